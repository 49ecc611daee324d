"""The first screen, which lists the course, and the player for its lessons."""

from functools import cache
from itertools import groupby

from engine.errors import quote
from lessons.catalog import course, lesson_after
from ui.player.felt import felt
from ui.player.lesson_view import Showing, lesson_view
from ui.render import href, page_view, problem_view
from ui.view import Request, View


def view(request: Request) -> View:
    lesson_id = request.get("lesson")
    if not lesson_id:
        return _home()
    if lesson_id not in course():
        message = f"There is no lesson called {quote(lesson_id)}."
        return problem_view("Lessons", message, request.params, "See all the lessons")
    return lesson_view(showing(lesson_id), request)


@cache
def showing(lesson_id: str) -> Showing:
    following = lesson_after(lesson_id)
    onward = (href(), "All lessons")
    if following:
        onward = (href(lesson=following.id), f"Next lesson: {following.title}")
    return Showing(course()[lesson_id], {"lesson": lesson_id}, onward)


@cache
def _home() -> View:
    lessons = list(course().values())
    sample = next(step for step in showing("side-pot").steps if step.name == "flop-1")
    chapters = [(name, list(group)) for name, group in groupby(lessons, lambda one: one.chapter)]
    values = {"chapters": chapters, "first": lessons[0], "felt": felt(sample.state, None)}
    return page_view("home", "Learn the rules of poker", values)
