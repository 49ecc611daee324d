"""Teaching text whose step has gone is set aside in `_spare`, and returns when the step does."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from engine.errors import PokerError
from engine.play.history import HandHistory, replay
from lessons.questions.asking import ask
from lessons.script.lesson import Scene
from lessons.script.steps import LessonStep, hand_steps, tried_steps

Teaching = dict[str, Sequence[str]]  # by kind and step: "notes.flop-1", "ask.deal", "from.deal"


def notes_of(scene: Scene) -> dict[str, str]:
    """The scene's notes, with the comments on its actions among them."""
    notes = dict(scene.notes)
    for step in hand_steps(scene.hand, replay(scene.hand)):
        if step.note:
            notes[step.name] = f"{notes.get(step.name, '')} {step.note}".lstrip()
    return notes


def _teaching_of(scene: Scene) -> Teaching:
    return {
        **scene.spare,
        **{f"notes.{step}": [note] for step, note in notes_of(scene).items()},
        **{f"ask.{step}": [asked] for step, asked in scene.asks.items()},
        **{f"try.{step}": tries for step, tries in scene.tries.items()},
        **{
            f"{kind}.{step}": [step]
            for kind, step in (("from", scene.first), ("to", scene.last))
            if step
        },
    }


def with_hand(scene: Scene, hand: HandHistory) -> Scene:
    """The scene's teaching on another hand, which has no comments of its own."""
    teaching = _teaching_of(scene)
    steps = {step.name: step for step in _steps_with_tries(hand, teaching)}
    fitting = {key: texts for key, texts in teaching.items() if _fits(key, texts, steps)}

    def of_kind(kind: str) -> dict[str, Sequence[str]]:
        parts = ((*key.partition("."), texts) for key, texts in fitting.items())
        return {step: texts for one, _, step, texts in parts if one == kind}

    return replace(
        scene,
        hand=hand,
        notes={step: texts[0] for step, texts in of_kind("notes").items()},
        asks={step: texts[0] for step, texts in of_kind("ask").items()},
        tries=of_kind("try"),
        first=next(iter(of_kind("from")), ""),
        last=next(iter(of_kind("to")), ""),
        spare={key: texts for key, texts in teaching.items() if key not in fitting},
    )


def _steps_with_tries(hand: HandHistory, teaching: Teaching) -> Iterator[LessonStep]:
    for step in hand_steps(hand, replay(hand)):
        yield step
        try:
            yield from tried_steps(step, teaching.get(f"try.{step.name}", ()))
        except PokerError:
            continue


def _fits(key: str, texts: Sequence[str], steps: Mapping[str, LessonStep]) -> bool:
    kind, _, name = key.partition(".")
    if name not in steps or not texts:
        return False
    try:
        if kind == "ask":
            return ask(steps[name], texts[0].partition("#")[0]) is not None
    except PokerError:
        return False
    return f"{name}-try" in steps if kind == "try" else kind in ("notes", "from", "to")
