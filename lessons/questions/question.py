"""A question as plain data, so that a script which only compares can mark it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from engine.cards.deck import Cards
from engine.chips import ZERO, Chips, plain, show
from engine.explain.words import Explanation, listed
from engine.rulebook import Rule

Reply = tuple[str, ...]  # ids of choices and plain amounts, as its `Task` says


class Task(StrEnum):
    """What the reader does, and so what a reply holds."""

    CHOOSE = "choose"  # one choice
    TYPE = "type"  # an amount for each field
    ORDER = "order"  # every choice, in order
    PICK = "pick"  # several choices, sorted by id
    MOVE = "move"  # one choice, and for a bet or raise of a set size, its amount
    SHARE_OUT = "share-out"  # for each player's piles in turn, an amount for each field


class Choice(NamedTuple):
    id: str
    label: str
    cards: Cards = ()


YES, NO = Choice("yes", "Yes"), Choice("no", "No")


class Veil(NamedTuple):
    """What must stay out of sight while a question is open."""

    turn: bool = False
    hands: bool = False
    pots: bool = False


NO_VEIL = Veil()


class Band(NamedTuple):
    """Feedback for any amount under `below` that no earlier band has taken."""

    below: Chips
    text: str


class Sizing(NamedTuple):
    """The amount that goes with one of a move's choices."""

    choice: str
    word: str  # on its button, before the amount
    start: Chips
    step: Chips
    all_in: Chips
    bands: Sequence[Band]


class Piles(NamedTuple):
    owner: str
    amounts: Sequence[Chips]


@dataclass(frozen=True)
class Question:
    prompt: str
    right: Reply
    answer: str
    working: Sequence[Explanation]
    feedback: Mapping[Reply, str]  # for the likely wrong replies
    rule: Rule  # what it tests
    choices: Sequence[Choice] = ()
    task: Task = Task.CHOOSE
    fields: Sequence[str] = ()
    hint: str = ""  # for any other wrong reply
    veil: Veil = NO_VEIL
    given: str = ""  # the house rules that the answer turns on
    also_right: Sequence[Reply] = ()
    chip: Chips = ZERO  # if set, an amount that is no multiple of it gets `uncut`
    sizing: Sizing | None = None
    piles: Sequence[Piles] = ()
    needs_cards: Sequence[int] = ()  # the seats whose cards the reader must see
    lit: Cards = ()  # the cards to mark once it is answered
    acted_out: bool = False  # the hand's next step is the answer

    @property
    def uncut(self) -> str:
        return f"Chips cannot be cut, and the smallest here is {show(self.chip)}."

    def in_words(self, given: Reply) -> str:
        labels = {choice.id: choice.label for choice in self.choices}
        return listed(labels[part] if labels else show(Chips(part)) for part in given)

    def feedback_on(self, given: Reply) -> str:
        """For a wrong reply that was chosen or typed."""
        if self.fields and self.chip and any(Chips(part) % self.chip for part in given):
            return self.uncut
        return self.feedback.get(given, self.hint)


def seat_choices(names: Sequence[str]) -> list[Choice]:
    return [Choice(f"p{seat + 1}", name) for seat, name in enumerate(names)]


def reply(amounts: Iterable[Chips]) -> Reply:
    return tuple(map(plain, amounts))


def how_much(
    prompt: str,
    right: Chips,
    working: Explanation,
    slips: Iterable[tuple[Chips, str]],
    hint: str,
    *,
    field: str = "Chips",
) -> Question:
    """Where two slips give one amount, the first listed is the likelier."""
    feedback: dict[Reply, str] = {}
    for amount, text in slips:
        if amount != right and amount > 0:
            feedback.setdefault(reply([amount]), text)
    return Question(
        prompt,
        reply([right]),
        show(right),
        [working],
        feedback,
        working.rule,
        task=Task.TYPE,
        fields=[field],
        hint=hint,
    )


def one_of(prompt: str, right: Choice, why: Explanation, choices: Mapping[Choice, str]) -> Question:
    """`choices` has the feedback for each. What it has for the right one is never shown."""
    feedback: dict[Reply, str] = {(one.id,): text for one, text in choices.items() if one != right}
    return Question(prompt, (right.id,), right.label, [why], feedback, why.rule, list(choices))


def yes_or_no(prompt: str, yes: bool, why: Explanation) -> Question:
    return one_of(prompt, YES if yes else NO, why, {YES: why.text, NO: why.text})
