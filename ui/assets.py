"""The script and styles, joined from their files. The app and the offline export share them."""

import re
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent
_ENTRY_POINTS = ("online.js", "offline.js", "relay.js")


def _joined(paths: list[Path]) -> str:
    text = "\n".join(path.read_text(encoding="utf-8") for path in paths)
    # Every visitor is sent this, so leave out the indentation and whole-line comments.
    return re.sub(r"^ *(//.*\n|/\*.*\*/\n)?", "", text, flags=re.M)


@cache
def styles() -> str:
    return _joined(sorted((FOLDER / "styles").glob("*.css")))


@cache
def script(entry_point: str) -> str:
    paths = sorted((FOLDER / "scripts").glob("*.js"))
    shared = [path for path in paths if path.name not in _ENTRY_POINTS]
    return _joined([*shared, FOLDER / "scripts" / entry_point])


@cache
def relay() -> str:
    return _joined([FOLDER / "scripts" / "relay.js"])
