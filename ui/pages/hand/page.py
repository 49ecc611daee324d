"""Open or paste your own hands, PHH or PokerStars, and play one as a lesson."""

import secrets
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import urlencode

from engine.errors import PokerError
from engine.explain.errors import explain_error
from engine.formats.text import decode
from engine.input_limits import MAX_LINK_BYTES
from ui import links
from ui.pages.hand.shelf import HandFile, discard, read_file, shelve, shelved
from ui.player.lesson_view import lesson_view
from ui.player.showings import own_showing, showing_for
from ui.render import page_view, problem_view
from ui.view import Request, View

TITLE = "Your own hand"
_PAGE_SIZE = 40
_NAME_LENGTH = 6  # how much of a kept file's key is in the link, to tell it from others
_GONE = "That file is no longer here, or was opened in another browser. Open it again."


class _Open(NamedTuple):
    key: str
    file: HandFile

    @property
    def link(self) -> dict[str, str]:
        return {"file": self.key[:_NAME_LENGTH]}


def view(request: Request) -> View:
    try:
        if request.get("h"):
            showing = showing_for(request.get("h"), request.get("table"), request.get("list"))
            return lesson_view(showing, request)
        return _files(request)
    except PokerError as error:
        return problem_view(TITLE, explain_error(error), request.params, "Open another hand")


def _files(request: Request) -> View:
    kept = _kept(request)
    if request.get("do") == "forget":
        if kept:
            discard(kept.key)
        return _listing(Request({}), None)
    try:
        if kept and request.upload is not None and not request.upload.strip():
            return _listing(request, kept)  # Open, pressed after a file was chosen
        if request.upload is not None or request.get("do") == "open":
            return _uploaded(request)
        is_one_hand = kept and request.get("file") and not kept.file.summaries
        if kept and (request.get("pick") or request.get("held") or is_one_hand):
            return _picked(kept, request)
    except PokerError as error:
        return _listing(request, kept, explain_error(error))
    if kept:
        return _listing(request, kept)
    if any(request.get(name) for name in ("file", "pick", "held")):
        return replace(_listing(request, None, _GONE), wants_kept=bool(request.kept))
    # Sending a large file again takes a while, so it waits until it is asked for.
    return _listing(request, None, last=request.kept.key[:_NAME_LENGTH] if request.kept else "")


def _kept(request: Request) -> _Open | None:
    if not request.kept:
        return None
    key, content = request.kept
    file = shelved(key)
    if not file and content is not None:
        shelve(key, file := read_file(decode(content), request.progress))
    return _Open(key, file) if file else None


def _uploaded(request: Request) -> View:
    data = request.get("paste").encode() if request.upload is None else request.upload
    opened = _Open(secrets.token_hex(20), read_file(decode(data), request.progress))
    fresh = Request({}, request.address)
    shown = _listing(fresh, opened) if opened.file.summaries else _picked(opened, fresh)
    if "file" not in shown.link:
        return shown
    shelve(*opened)
    return replace(shown, keep_upload_as=opened.key)


def _picked(opened: _Open, request: Request) -> View:
    """A hand lives in its own link, unless it is too long for one."""
    number = request.number("pick", 1, 1, len(opened.file.spans))
    text = opened.file.text(number - 1)
    place = opened.link | _place_in_list(request) | {"at": str(number)}
    way_back = request.get("list") or (urlencode(place) if opened.file.summaries else "")
    if len(text.encode()) <= MAX_LINK_BYTES:
        return lesson_view(showing_for(links.pack(text), "", way_back), request)
    link = (
        opened.link | {"pick": str(number), "held": "1"} | ({"list": way_back} if way_back else {})
    )
    return lesson_view(own_showing(text, link), request)


def _place_in_list(request: Request) -> dict[str, str]:
    return {
        name: request.get(name)[:100] for name in ("file", "q", "page", "odd") if request.get(name)
    }


def _listing(request: Request, opened: _Open | None, error: str = "", last: str = "") -> View:
    """`last` names a file that the browser has, and the server does not."""
    every = list(enumerate(opened.file.summaries if opened else (), 1))
    odd = [(number, one) for number, one in every if one.refused or one.differs]
    only_odd, words = bool(request.get("odd") and odd), request.get("q")[:100].split()
    rows = [(number, one) for number, one in (odd if only_odd else every) if one.matches(words)]
    pages = max(1, -(-len(rows) // _PAGE_SIZE))
    page = request.number("page", 1, 1, pages)
    link = _place_in_list(request)
    link |= opened.link if opened and every else {}
    values = {
        "error": error,
        "last": last,
        "place": link,
        "query": link.get("q", ""),
        "found": len(rows),
        "at": request.number("at", 0, 0, len(every)),
        "count": len(every),
        "refused": sum(one.refused for _, one in odd),
        "differing": sum(one.differs for _, one in odd),
        "only_odd": only_odd,
        "rows": rows[(page - 1) * _PAGE_SIZE : page * _PAGE_SIZE],
        "page": page,
        "pages": pages,
    }
    return page_view("pages/hand/page.html", TITLE, values, link=link)
