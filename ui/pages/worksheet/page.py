"""A lesson's or a drill's questions on paper, and their answer key."""

from engine.errors import PokerError, UnreadableError, quote
from engine.explain.errors import explain_error
from lessons.catalog import course
from lessons.drills.sets import SET_SIZE, Item, drill_item
from lessons.questions.asking import question_at
from ui.forms.drill_link import chosen_set, set_title
from ui.player.felt import felt
from ui.player.frames import lesson_staging
from ui.player.showings import showing, showing_for
from ui.render import href, page_view, problem_view
from ui.view import Request, View


def view(request: Request) -> View:
    try:
        title, items, link, anchor = _questions(request)
    except PokerError as error:
        return problem_view(
            "Worksheet", explain_error(error), request.params, "See the lessons", "./"
        )
    is_key = bool(request.get("key"))
    values = {
        "subject": title,
        "is_key": is_key,
        "items": [
            (step, asked, felt(step.state, step.event, anchor=anchor, veil=asked.veil))
            for step, asked, _ in items
        ],
        "other": href(**link, key="" if is_key else "1"),
    }
    heading = f"{'Answer key' if is_key else 'Worksheet'}: {title}"
    return page_view(
        "pages/worksheet/page.html", heading, values, link=link | ({"key": "1"} if is_key else {})
    )


def _questions(request: Request) -> tuple[str, list[Item], dict[str, str], str]:
    """The title, the questions, their link, and who sits at the foot of the table."""
    if request.get("drill"):
        kind, level, link = chosen_set(request)
        items = [drill_item(kind, level, link["seed"], index) for index in range(SET_SIZE)]
        return f"{set_title(kind, level)} · set {link['seed']}", items, link, ""
    if request.get("h"):
        shown = showing_for(request.get("h"))
    elif request.get("lesson") in course():
        shown = showing(request.get("lesson"))
    else:
        raise UnreadableError(f"there is no lesson called {quote(request.get('lesson'))}")
    items = [Item(step, asked) for step in shown.steps if (asked := question_at(step))]
    return shown.lesson.title, items, dict(shown.link), lesson_staging(shown.lesson).anchor
