"""Every poker word, searchable, each with a step that shows it."""

import re
from functools import cache

from lessons.catalog import course
from lessons.glossary import Term, glossary
from lessons.script.steps import lesson_steps
from ui.render import page_view
from ui.view import Request, View


@cache
def _step_numbers(lesson_id: str) -> dict[str, int]:
    steps = lesson_steps(course()[lesson_id])
    return {f"{step.scene + 1} {step.name}": number for number, step in enumerate(steps, 1)}


def step_showing(term: Term) -> int:
    return _step_numbers(term.lesson)[term.step if " " in term.step else f"1 {term.step}"]


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.casefold())


def view(request: Request) -> View:
    query = request.get("q")[:100]
    wanted = _letters(query)
    by_word = [
        term
        for term in glossary()
        if wanted in _letters(term.word) or re.fullmatch(term.pattern, query.strip(), re.I)
    ]
    by_meaning = [t for t in glossary() if t not in by_word and wanted in _letters(t.meaning)]
    entries = [
        (term, course()[term.lesson].title, step_showing(term)) for term in by_word + by_meaning
    ]
    values = {"query": query, "entries": entries}
    return page_view(
        "pages/glossary/page.html", "Glossary", values, link={"q": query} if query else {}
    )
