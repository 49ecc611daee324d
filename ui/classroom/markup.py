"""The class's templates as HTML."""

from functools import lru_cache
from typing import Any

from engine.explain.words import YOU
from ui.direction import isolated_html
from ui.render import render

Parts = dict[str, str]  # HTML, by the `data-part` that it fills


def markup(template: str, **values: Any) -> str:
    return isolated_html(str(render(f"classroom/{template}.html", **values))).strip()


@lru_cache(maxsize=4096)
def heading(title: str, status: str) -> str:
    return markup("heading", title=title, status=status)


@lru_cache(maxsize=1024)
def message(title: str, text: str) -> str:
    return markup("message", title=title, text=text)


def seconds_until(due: float | None, now: float) -> str:
    """The page counts down from there by itself."""
    return "" if due is None else f"{max(0, due - now):.1f}"


def poll_prompt(name: str) -> str:
    return "Choose your move." if name == YOU else f"Choose a move for {name}."
