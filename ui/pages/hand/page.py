"""Open or paste your own hands, PHH or PokerStars, and play one as a lesson."""

from typing import Any

from engine.errors import PokerError, UnreadableError
from engine.explain.errors import explain_error
from engine.formats.records import split_records
from engine.formats.text import decode
from engine.input_limits import MAX_FILE_BYTES, MAX_LINK_BYTES
from lessons.authoring.importing import is_one_lesson, summarise
from ui import links
from ui.player.lesson_view import Showing, lesson_view
from ui.player.showings import own_showing, showing_for
from ui.render import page_view, problem_view
from ui.view import Request, View

TITLE = "Your own hand"
_PAGE_SIZE = 40


def view(request: Request) -> View:
    try:
        if request.get("h"):
            return lesson_view(showing_for(request.get("h"), request.get("table")), request)
        if request.get("held") and "held" in request.memory:
            return lesson_view(request.memory["held"], request)
    except PokerError as error:
        return problem_view(TITLE, explain_error(error), request.params, "Open another hand")
    error_text = ""
    try:
        if text := _chosen_text(request):
            return lesson_view(_opened(text, request), Request({}, request.address))
    except PokerError as error:
        error_text = explain_error(error)
    if request.get("held"):
        error_text = "That hand was too long for a link, so it was not kept. Open its file again."
    values = {"error": error_text, "most_bytes": MAX_FILE_BYTES, **_listing(request)}
    link = {name: request.get(name) for name in ("page", "odd") if request.get(name)}
    return page_view("pages/hand/page.html", TITLE, values, link=link)


def _opened(text: str, request: Request) -> Showing:
    if len(text.encode()) <= MAX_LINK_BYTES:
        return showing_for(links.pack(text))
    request.memory["held"] = showing = own_showing(text, {"held": "1"})
    return showing


def _chosen_text(request: Request) -> str:
    """The hand to open now. A file of many is kept, for this visitor alone, to choose from."""
    if request.upload is not None or request.get("do") == "open":
        text = decode(request.get("paste").encode() if request.upload is None else request.upload)
        request.memory.pop("file", None)
        records = split_records(text)
        if is_one_lesson(records):
            return text
        request.memory["file"] = (records, summarise(records, request.progress))
    elif request.get("pick"):
        if "file" not in request.memory:
            raise UnreadableError("the list is no longer here: open the file again")
        records, _ = request.memory["file"]
        return str(records[request.number("pick", 1, 1, len(records)) - 1].text)
    return ""


def _listing(request: Request) -> dict[str, Any]:
    _, summaries = request.memory.get("file", ((), ()))
    every = list(enumerate(summaries, 1))
    odd = [(number, one) for number, one in every if one.refused or one.differs]
    rows = odd if request.get("odd") and odd else every
    pages = max(1, -(-len(rows) // _PAGE_SIZE))
    page = request.number("page", 1, 1, pages)
    return {
        "count": len(every),
        "refused": sum(one.refused for _, one in odd),
        "differing": sum(one.differs for _, one in odd),
        "only_odd": rows is odd,
        "rows": rows[(page - 1) * _PAGE_SIZE : page * _PAGE_SIZE],
        "page": page,
        "pages": pages,
    }
