"""The class's templates as HTML."""

from functools import lru_cache
from typing import Any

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
