"""A question as plain data, so that a script which only compares can mark it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.chips import Chips, plain
from engine.explain.words import Explanation

Reply = tuple[str, ...]  # one choice, or one plain amount for each field


class Veil(NamedTuple):
    """What must stay out of sight while a question is open."""

    turn: bool = False
    hands: bool = False
    pots: bool = False


NO_VEIL = Veil()


@dataclass(frozen=True)
class Question:
    prompt: str
    right: Reply
    answer: str
    working: Sequence[Explanation]
    feedback: Mapping[Reply, str]  # for the likely wrong replies
    lesson: str  # the id of the lesson that teaches it
    choices: Sequence[str] = ()
    fields: Sequence[str] = ()
    hint: str = ""  # for any other wrong reply
    veil: Veil = NO_VEIL


def reply(amounts: Iterable[Chips]) -> Reply:
    return tuple(map(plain, amounts))


def wrong_amounts(right: Chips, slips: Iterable[tuple[Chips, str]]) -> dict[Reply, str]:
    """Feedback by amount. Where two slips give one amount, the first listed is the likelier."""
    feedback: dict[Reply, str] = {}
    for amount, text in slips:
        if amount != right and amount > 0:
            feedback.setdefault(reply([amount]), text)
    return feedback


def yes_or_no(prompt: str, yes: bool, why: Explanation, lesson: str) -> Question:
    right, wrong = ("Yes", "No") if yes else ("No", "Yes")
    return Question(prompt, (right,), right, [why], {(wrong,): why.text}, lesson, ("Yes", "No"))
