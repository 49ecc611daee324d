"""A question as plain data, so that a script which only compares can mark it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.chips import Chips, plain, show
from engine.explain.words import Explanation, listed

Reply = tuple[str, ...]  # the id of one choice, or one plain amount for each field


class Choice(NamedTuple):
    id: str
    label: str


YES, NO = Choice("yes", "Yes"), Choice("no", "No")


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
    choices: Sequence[Choice] = ()
    fields: Sequence[str] = ()
    hint: str = ""  # for any other wrong reply
    veil: Veil = NO_VEIL
    given: str = ""  # the house rules that the answer turns on

    def in_words(self, given: Reply) -> str:
        labels = dict(self.choices)
        return listed(labels[part] if labels else show(Chips(part)) for part in given)


def seat_choices(names: Sequence[str]) -> list[Choice]:
    return [Choice(f"p{seat + 1}", name) for seat, name in enumerate(names)]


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
    right, wrong = (YES, NO) if yes else (NO, YES)
    feedback: dict[Reply, str] = {(wrong.id,): why.text}
    return Question(prompt, (right.id,), right.label, [why], feedback, lesson, (YES, NO))
