"""The tool for words and chips, the short rulings, and the rules."""

from itertools import groupby

from engine.errors import quote
from engine.rulebook import Rule
from lessons.catalog import course, step_number
from lessons.citing import step_citing
from lessons.drills.topics import TOPICS
from lessons.what_if import WhatIf, what_ifs
from ui.pages.rulings.tool import tool_view
from ui.render import href, page_view, problem_view
from ui.view import Request, View

_RULES = {rule.id: rule for rule in Rule}


def view(request: Request) -> View:
    if name := request.get("ruling"):
        return _what_if(what_ifs()[name]) if name in what_ifs() else _unknown("ruling", name)
    if name := request.get("rule"):
        return _rule(_RULES[name]) if name in _RULES else _unknown("rule", name)
    if request.get("list") == "what-if":
        topics = groupby(what_ifs().values(), lambda one: one.topic)
        groups = {
            topic: [(one.question, href(ruling=one.id)) for one in run] for topic, run in topics
        }
        return _listed("What happens if…", "what-if", groups)
    if request.get("list") == "rules":
        return _listed("The rules", "rules", {"": [(one.title, href(rule=one.id)) for one in Rule]})
    return tool_view(request)


def _listed(title: str, tab: str, groups: dict[str, list[tuple[str, str]]]) -> View:
    values = {"groups": groups, "tab": tab}
    return page_view("pages/rulings/list.html", title, values, link={"list": tab})


def _unknown(what: str, name: str) -> View:
    message = f"There is no {what} called {quote(name)}."
    return problem_view("Rulings", message, {what: name}, "See all the rulings", "?list=what-if")


def _in_lesson(lesson: str, step: int) -> tuple[str, str]:
    return f"See it in “{course()[lesson].title}”", href("./", lesson=lesson, step=step)


def _what_if(one: WhatIf) -> View:
    lesson, _, step = one.see.partition(" ")
    see = _in_lesson(lesson, step_number(lesson, step)) if step else ("Try it", f".{one.see}")
    values = {
        "text": one.answer,
        "differs": one.differs,
        "cited": one,
        "see": see,
        "tab": "what-if",
    }
    return page_view("pages/rulings/one.html", one.question, values, link={"ruling": one.id})


def _rule(rule: Rule) -> View:
    found = step_citing(rule, TOPICS[rule].lesson if rule in TOPICS else "")
    see = _in_lesson(*found) if found else None
    values = {"text": rule.text, "differs": "", "cited": rule, "see": see, "tab": "rules"}
    return page_view("pages/rulings/one.html", rule.title, values, link={"rule": rule.id})
