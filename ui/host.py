"""The one place that speaks to Streamlit. It hands a page its Request and shows the View."""

import base64
import binascii
import json
from collections.abc import Callable, Mapping
from functools import cache, lru_cache, partial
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


@lru_cache(maxsize=1)
def _components(runtime: object) -> tuple[Callable[..., Any], Callable[..., Any]]:
    """The script and styles, and the page. Registered once in the runtime's own registry."""
    register = partial(st.components.v2.component, isolate_styles=False)
    shell = register("poker_steps_shell", css=assets.styles(), js=assets.script("online.js"))
    return shell, register("poker_steps", js=assets.relay())


def _show(build: Callable[[Request], View]) -> None:
    shell, component = _components(st.runtime.get_instance() if st.runtime.exists() else None)
    shell(key="shell")
    _answer(build, component)


@st.fragment  # so that a tap sends back the page alone, without the script and styles
def _answer(build: Callable[[Request], View], component: Callable[..., Any]) -> None:
    sent = st.session_state.get(_KEY, {}).get("request")
    sent = sent if isinstance(sent, Mapping) else {"params": st.query_params.to_dict()}
    body = st.container()
    bars: list[Any] = []

    def progress(done: float, text: str) -> None:
        if not bars:
            bars.append(st.empty())
        bars[0].progress(done, text)

    view = build(_request(sent, progress))
    figures = view.charts() if view.charts else []
    for bar in bars:
        bar.empty()
    data = {
        "serial": sent.get("serial", 0),
        "title": view.title,
        "html": view.html,
        "link": view.link,
        "tips": view.tips,
    }
    if view.download:
        name, content = view.download
        data["download"] = {"name": name, "content": base64.b64encode(content).decode()}
    # Two lines of JSON, as bytes, which Streamlit passes on without encoding them again.
    payload = f"{json.dumps(data)}\n{view.deck}".encode()
    with body:
        component(key=_KEY, data=payload, on_request_change=lambda: None)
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
