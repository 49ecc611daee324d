"""Drills. The link holds the set and the replies so far, and the engine marks them."""

import re
from collections.abc import Sequence
from typing import Any

from engine.chips import ZERO, plain
from engine.errors import PokerError, UnreadableError
from engine.explain.errors import explain_error
from engine.explain.words import listed
from engine.formats.numbers import read_number
from lessons.catalog import course
from lessons.drills.cases import DRILLS, LEVELS
from lessons.drills.sets import SET_SIZE, Item, drill_item
from lessons.questions.question import NO_VEIL, Question, Reply
from ui.forms.amounts import typed_amount
from ui.forms.drill_link import chosen_set, set_title
from ui.player.felt import felt
from ui.render import href, page_view, problem_view
from ui.sharing import share
from ui.view import Request, View


def view(request: Request) -> View:
    if not request.get("drill"):
        return page_view("pages/drills/page.html", "Drills", {"drills": DRILLS, "levels": LEVELS})
    try:
        return _drill(request)
    except PokerError as error:
        return problem_view("Drills", explain_error(error), request.params, "See all the drills")


def _drill(request: Request) -> View:
    kind, level, the_set = chosen_set(request)
    chosen = sorted({int(digit) for digit in re.findall("[0-9]", request.get("only"))})
    indexes = chosen or list(range(SET_SIZE))
    items = [drill_item(kind, level, the_set["seed"], index) for index in indexes]
    written = request.get("replies").split("_")[: len(items)] if request.get("replies") else []
    at = request.number("at", len(written), 0, len(written))
    error = ""
    if request.get("do") == "answer" and at == len(written) < len(items):
        try:
            written.append(_typed_reply(items[at], request))
        except PokerError as refused:
            error = explain_error(refused)
    replies = [_read_reply(item.question, text) for item, text in zip(items, written, strict=False)]
    marks = [given == item.question.right for item, given in zip(items, replies, strict=False)]
    link = the_set | {
        "only": "".join(map(str, chosen)),
        "replies": "_".join(written),
        "at": str(at),
    }
    misses = "".join(str(index) for index, right in zip(indexes, marks, strict=False) if not right)
    values: dict[str, Any] = {
        "marks": marks,
        "count": len(items),
        "at": at,
        "error": error,
        "request": request,
        "retry": href(**the_set, only=misses) if misses else "",
        "worksheet": href("worksheet", **the_set),
        "another": href(drill=kind, level=level),
        "harder": href(drill=kind, level=level + 1) if level < len(LEVELS) else "",
        "share": share(request.address, the_set) if request.get("do") == "share" else None,
    }
    if at < len(items):
        values |= _item_values(items[at], replies[at : at + 1])
    return page_view(
        "pages/drills/question.html",
        set_title(kind, level),
        values,
        link={k: text for k, text in link.items() if text},
    )


def _item_values(item: Item, given: Sequence[Reply]) -> dict[str, Any]:
    step, question = item.step, item.question
    veil = NO_VEIL if given and not item.solution else question.veil
    values = {"step": step, "question": question, "given": given[0] if given else None}
    return values | {
        "felt": felt(step.state, step.event, veil=veil),
        "checked": item.checked(given[0]) if given else None,
        "lesson": course()[question.lesson],
    }


def _typed_reply(item: Item, request: Request) -> str:
    """As the link carries it: the number of a choice, or amounts with ~ between them."""
    question = item.question
    if question.choices:
        return str(request.number("choice", 0, 0, len(question.choices) - 1))
    labels = {f"reply{index}": label for index, label in enumerate(question.fields)}
    if not any(request.get(name).strip() for name in labels):
        raise UnreadableError("type your answer first")
    pots = list(labels.items())[: len(item.solution.pots)] if item.solution else []
    if blank := [label.lower() for name, label in pots if not request.get(name).strip()]:
        raise UnreadableError(f"fill in every pot first. Still empty: {listed(blank)}")
    if pots and not any(request.get(name).strip() for name in list(labels)[len(pots) :]):
        raise UnreadableError("fill in what you push to the players too. An empty box means 0")
    amounts = (typed_amount(request.params, *field, blank=ZERO) for field in labels.items())
    return "~".join(map(plain, amounts))


def _read_reply(question: Question, text: str) -> Reply:
    if question.choices and text in map(str, range(len(question.choices))):
        return (question.choices[int(text)].id,)
    if len(text.split("~")) != len(question.fields):
        raise UnreadableError("the answers in the link do not fit this set")
    return tuple(plain(read_number(amount)) for amount in text.split("~"))
