"""The one place that speaks to Streamlit. It hands a page its Request and shows the View."""

import base64
import binascii
from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from typing import Any

import streamlit as st

from ui import assets
from ui.view import Request, View

_KEY = "page"


def page(path: str, title: str, module: str) -> Any:
    """A page whose module is imported on its first visit."""
    return st.Page(
        lambda: _show(import_module(module).view), title=title, url_path=path, default=not path
    )


def run(pages: list[Any]) -> None:
    st.set_page_config("Poker Steps", _favicon(), layout="wide")
    st.navigation(pages, position="hidden").run()


@cache
def _favicon() -> str:
    return (assets.FOLDER / "templates" / "favicon.svg").read_text(encoding="utf-8")


@cache
def _component(runtime: object) -> Callable[..., Any]:
    """Registered once for each runtime, which holds the registry."""
    return st.components.v2.component(
        "poker_steps", css=assets.styles(), js=assets.script("online.js"), isolate_styles=False
    )


def _show(build: Callable[[Request], View]) -> None:
    sent = st.session_state.get(_KEY, {}).get("request")
    sent = sent if isinstance(sent, Mapping) else {"params": st.query_params.to_dict()}
    body, bar = st.container(), st.empty()

    def progress(done: float, text: str) -> None:
        bar.progress(done, text)

    view = build(_request(sent, progress))
    figures = view.charts() if view.charts else []
    bar.empty()
    data = {
        "serial": sent.get("serial", 0),
        "title": view.title,
        "html": view.html,
        "link": view.link,
        "deck": view.deck,
        "tips": view.tips,
    }
    if view.download:
        name, content = view.download
        data["download"] = {"name": name, "content": base64.b64encode(content).decode()}
    with body:
        runtime = st.runtime.get_instance() if st.runtime.exists() else None
        _component(runtime)(key=_KEY, data=data, on_request_change=lambda: None)
    if figures:
        with st.container(key="charts"):
            for index, figure in enumerate(figures):
                st.plotly_chart(figure, key=f"chart-{index}", config={"displayModeBar": False})


def _request(sent: Mapping[str, Any], progress: Callable[[float, str], None]) -> Request:
    params = sent.get("params")
    params = params if isinstance(params, Mapping) else {}
    try:
        upload = base64.b64decode(str(sent["upload"])) if "upload" in sent else None
    except (binascii.Error, ValueError):
        upload = b""
    return Request(
        # Half of a surrogate pair, as a phone's backspace can leave, cannot be sent back.
        {name: str(text).encode(errors="replace").decode() for name, text in params.items()},
        str(sent.get("address") or st.context.url or ""),
        upload,
        st.session_state.setdefault("memory", {}),
        progress,
    )
