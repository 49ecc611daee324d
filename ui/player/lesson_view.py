"""The player page for any lesson, from the course or from a visitor's own hand."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from engine.errors import PokerError
from engine.hand import replay
from lessons.lesson import Lesson
from lessons.steps import LessonStep, hand_steps, lesson_steps
from ui.player.branch_view import branch_view
from ui.player.extras import hand_charts, ledger_download, ledger_grid
from ui.player.frames import Staging, build_deck, jumps
from ui.player.tool_links import tool_links
from ui.render import page_view, problem_view, render
from ui.view import Request, View


@dataclass(frozen=True)
class Showing:
    """A lesson made ready for the player. The course keeps these, so a class shares the work."""

    lesson: Lesson
    link: Mapping[str, str]  # what names this lesson in an address
    onward: tuple[str, str] = ("./", "All lessons")  # where the last step leads, and its label

    @cached_property
    def steps(self) -> list[LessonStep]:
        return lesson_steps(self.lesson)

    def links_at(self, step: LessonStep) -> dict[str, str]:
        return tool_links(step, self.link.get("lesson", ""))

    @cached_property
    def staging(self) -> Staging:
        lesson = self.lesson
        offered = {label: to for step in self.steps for label, to in self.links_at(step).items()}
        return Staging(
            anchor=lesson.scenes[0].hand.table.names[-1],
            scene_titles=[scene.title for scene in lesson.scenes],
            takeaway=lesson.takeaway,
            can_try=True,
            links=self.links_at,
            ending=render("ending.html", onward=self.onward, links=offered),
        )

    @cached_property
    def deck(self) -> dict[str, Any]:
        deck = build_deck(str(self.link), self.steps, self.staging)
        return deck | {"lesson": self.link.get("lesson")}

    @cached_property
    def plain_view(self) -> View:
        return self.view_with({})

    def view_with(self, extras: Mapping[str, Any], **rest: Any) -> View:
        values = {"lesson": self.lesson, "jumps": jumps(self.steps), "onward": self.onward}
        return page_view(
            "lesson",
            self.lesson.title,
            values | dict(extras),
            deck=self.deck,
            link=self.link,
            **rest,
        )


def lesson_view(showing: Showing, request: Request) -> View:
    if request.get("try"):
        return _branch(showing, request)
    number = request.number("step", 1, 1, len(showing.steps))
    view = _with_ledger(showing, request, number) if request.get("ledger") else showing.plain_view
    return replace(view, link={**view.link, "step": str(number)})


def _branch(showing: Showing, request: Request) -> View:
    lesson, number = showing.lesson, request.number("try", 1, 1, len(showing.steps))
    left_at = showing.steps[number - 1]
    script = lesson.scenes[left_at.scene].hand
    try:
        return branch_view(lesson.title, showing.link, script, left_at, number, request)
    except PokerError as error:
        return problem_view(lesson.title, error.message, request.params, "Start again")


def _with_ledger(showing: Showing, request: Request, number: int) -> View:
    scenes = showing.lesson.scenes
    index = request.number("ledger", 1, 1, len(scenes)) - 1
    if request.get("ledger") == "here":
        index = showing.steps[number - 1].scene
    hand = scenes[index].hand
    whole = hand_steps(hand, replay(hand))
    shown = [step for step in showing.steps if step.scene == index]
    first_number = showing.steps.index(shown[0]) + 1
    view = showing.view_with(
        {"ledger": ledger_grid(whole), "ledger_scene": index + 1},
        charts=lambda: hand_charts(shown, first_number),
        download=ledger_download(whole) if request.get("do") == "ledger-csv" else None,
    )
    return replace(view, link={**view.link, "ledger": str(index + 1)})
