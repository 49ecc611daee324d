"""The lessons that a link can name, each made ready once."""

from functools import cache, lru_cache

from lessons.catalog import course, lesson_after, short_path
from lessons.questions.automatic import with_questions
from lessons.script.lesson import read_lesson
from ui import links
from ui.player.lesson_view import Showing
from ui.player.outline import COACHED_HANDS, onward_label
from ui.render import href


@cache
def showing(lesson_id: str) -> Showing:
    following = lesson_after(lesson_id)
    onward = (href(), "All lessons")
    if lesson_id == short_path()[-1]:
        onward = (COACHED_HANDS, "Play three coached hands")
    elif following:
        onward = (href(lesson=following.id), onward_label(following))
    return Showing(course()[lesson_id], {"lesson": lesson_id}, onward)


def own_showing(text: str, link: dict[str, str]) -> Showing:
    onward = (href(), "Open another hand")
    if "table" in link:
        onward = (f"practice?{link['table']}", "Back to the table")
    if "list" in link:
        onward = (f"?{link['list']}", "Back to the list")
    return Showing(read_lesson("", text), link, onward, with_questions)


@lru_cache(maxsize=32)
def showing_for(token: str, table: str = "", listing: str = "") -> Showing:
    """`table` and `listing` are the queries of the game or the list that the hand came from."""
    link = {"h": token, "table": table, "list": listing}
    return own_showing(links.unpack(token), {name: text for name, text in link.items() if text})
