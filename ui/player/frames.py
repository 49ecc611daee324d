"""Lesson steps drawn as frames of HTML, and packed into a deck for the script to step through."""

import hashlib
import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, NamedTuple

from engine.explain.options import is_surprising, label, why
from engine.explain.turns import whose_turn
from engine.explain.words import Explanation
from engine.play.options import spot_of, verdicts
from engine.play.state import State
from lessons.questions.asking import question_at
from lessons.questions.question import NO_VEIL, Question, Veil
from lessons.script.lesson import Lesson
from lessons.script.steps import LessonStep
from ui.direction import isolated_html, isolated_text
from ui.player.felt import felt
from ui.render import render


class OptionRow(NamedTuple):
    legal: bool
    name: str
    label: str
    why: Explanation
    surprising: bool


class Jump(NamedTuple):
    """A button of the street bar, and the steps (counted from 1) that it stands for."""

    label: str
    first: int
    last: int
    scene: int


@dataclass(frozen=True)
class Staging:
    """What is the same in every frame of a deck."""

    anchor: str = ""
    you: str = ""
    scene_titles: Sequence[str] = ()
    takeaway: str = ""
    ending: str = ""  # HTML for the last frame: where to go next
    can_try: bool = False
    links: Callable[[LessonStep], Mapping[str, str]] | None = None  # for the Tools menu
    with_options: bool = True
    editable: bool = False  # each frame carries its step's name and note, for the builder


def lesson_staging(lesson: Lesson) -> Staging:
    return Staging(
        anchor=lesson.scenes[0].hand.table.names[-1],
        scene_titles=[scene.title for scene in lesson.scenes],
        takeaway=lesson.takeaway,
    )


def option_rows(state: State) -> list[OptionRow]:
    spot = spot_of(state)
    return [
        OptionRow(v.legal, v.option.label, label(spot, v), why(spot, v), is_surprising(spot, v))
        for v in verdicts(spot).values()
    ]


def _draw(template: str, step: LessonStep, staging: Staging, veil: Veil, **values: Any) -> str:
    titles, scene = staging.scene_titles, ""
    if len(titles) > 1:
        scene = f"Scene {step.scene + 1} of {len(titles)}: {titles[step.scene]}".rstrip(": ")
    table = felt(step.state, step.event, anchor=staging.anchor, you=staging.you, veil=veil)
    html = render(template, step=step, staging=staging, felt=table, scene=scene, **values)
    return isolated_html(html)


def _marks(question: Question) -> str:
    wrong = [(reply, isolated_text(text)) for reply, text in question.feedback.items()]
    return json.dumps(
        {"right": question.right, "wrong": wrong, "hint": isolated_text(question.hint)}
    )


def deck_id(name: str) -> str:
    """`name` must differ whenever the frames do. It can be a whole link, so it is shortened."""
    return hashlib.sha256(name.encode()).hexdigest()[:16]


def build_deck(name: str, steps: Sequence[LessonStep], staging: Staging) -> dict[str, Any]:
    parts, frames = _frames(steps, range(len(steps)), staging)
    return {"id": deck_id(name), "parts": parts, "frames": list(frames.values())}


def deck_changes(
    name: str, steps: Sequence[LessonStep], staging: Staging, held: Sequence[LessonStep]
) -> dict[str, Any]:
    """The deck as changes to the one that the browser has, which was made from `held`."""
    before, after = _what_is_drawn(held), _what_is_drawn(steps)
    changed = [index for index, one in enumerate(after) if before[index : index + 1] != [one]]
    parts, frames = _frames(steps, changed, staging)
    return {"id": deck_id(name), "parts": parts, "changed": frames, "count": len(steps)}


def _what_is_drawn(steps: Sequence[LessonStep]) -> list[tuple[LessonStep, bool, bool]]:
    """All that a frame depends on, given the staging."""
    layered = _scenes_with_layers(steps)
    return [(step, step.scene in layered, step is steps[-1]) for step in steps]


def _frames(
    steps: Sequence[LessonStep], indexes: Iterable[int], staging: Staging
) -> tuple[list[str], dict[int, dict[str, Any]]]:
    """Frames repeat most of their lines, so each is a list of indexes into the distinct lines."""
    parts: dict[str, int] = {}

    def packed(html: str) -> list[int]:
        return [parts.setdefault(line.strip(), len(parts)) for line in str(html).split("\n")]

    drawn, frames = _what_is_drawn(steps), {}
    for index in indexes:
        step, layers, last = drawn[index]
        question = question_at(step)
        shared: dict[str, Any] = {"question": question, "layers": layers}
        shown = _draw(
            "player/frame.html",
            step,
            staging,
            NO_VEIL,
            turn=whose_turn(step.state) if step.shows_options else None,
            options=option_rows(step.state) if step.shows_options and staging.with_options else [],
            number=index + 1,
            last=last,
            **shared,
        )
        frame: dict[str, Any] = {"stage": step.stage.label, "shown": packed(shown)}
        if not step.state.awards and not set(step.state.contenders) <= step.state.shown:
            # For presenting with each hand hidden until it is shown.
            frame |= {"unshown": True, "asksAboutCards": bool(question and question.veil.hands)}
        if staging.editable:
            frame |= {"name": step.name, "note": step.note}
        if staging.links:
            frame["links"] = packed(render("player/step_links.html", links=staging.links(step)))
        if question:
            marks = _marks(question)
            asked = _draw(
                "player/question.html", step, staging, question.veil, marks=marks, **shared
            )
            frame["asked"] = packed(asked)
        frames[index] = frame
    return list(parts), frames


def _scenes_with_layers(steps: Sequence[LessonStep]) -> set[int]:
    """Those with side pots, and few enough pots and players to list under the table."""
    last_states = {step.scene: step.state for step in steps}
    return {
        scene
        for scene, state in last_states.items()
        if len(state.built) in (2, 3) and len(state.names) <= 6
    }


def jumps(steps: Sequence[LessonStep]) -> list[Jump]:
    found = []
    for (scene, stage), run in groupby(enumerate(steps, 1), lambda n: (n[1].scene, n[1].stage)):
        numbers = [number for number, _ in run]
        found.append(Jump(stage.label, numbers[0], numbers[-1], scene))
    return found
