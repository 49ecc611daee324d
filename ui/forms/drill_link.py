"""The link that names one set of a drill."""

from engine.errors import UnreadableError, quote
from lessons.drills.cases import DRILLS, LEVELS
from ui import links
from ui.links import new_seed
from ui.view import Request

VERSION = "1"


def chosen_set(request: Request) -> tuple[str, int, dict[str, str]]:
    """The drill, its level, and the link that names this set of it."""
    kind, level = request.get("drill"), request.number("level", 1, 1, len(LEVELS))
    if kind not in DRILLS:
        raise UnreadableError(f"there is no drill called {quote(kind)}")
    if request.get("v", VERSION) != VERSION:
        raise UnreadableError(links.NEWER)
    seed = request.get("seed")[:40] or new_seed()
    return kind, level, {"v": VERSION, "drill": kind, "level": str(level), "seed": seed}


def set_title(kind: str, level: int) -> str:
    return f"{DRILLS[kind].title} · {LEVELS[level - 1]}"
