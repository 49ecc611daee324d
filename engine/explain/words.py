"""Small parts that every explanation is made of."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.chips import Chips, show
from engine.rulebook import Rule


class Explanation(NamedTuple):
    """A sentence or two, and the general rule behind them."""

    text: str
    rule: Rule


class Sum(NamedTuple):
    label: str
    working: str  # everything left of the equals sign
    result: Chips

    def __str__(self) -> str:
        return f"{self.label}: {self.working} = {show(self.result)}"


def change(label: str, before: Chips, sign: str, amount: Chips, after: Chips) -> Sum:
    return Sum(label, f"{show(before)} {sign} {show(amount)}", after)


def added_up(amounts: Iterable[Chips]) -> str:
    return " + ".join(map(show, amounts))


def listed(words: Iterable[str], joiner: str = "and") -> str:
    *first, last = words
    return f"{', '.join(first)} {joiner} {last}" if first else last


def named(names: Sequence[str], seats: Iterable[int], joiner: str = "and") -> str:
    return listed((names[seat] for seat in seats), joiner)


def verb(subjects: Sequence[object], one: str, several: str) -> str:
    return one if len(subjects) == 1 else several


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def pot_name(index: int, count: int, *, capped: bool = False) -> str:
    """`capped` calls a lone pot the main pot, as a dealer does once an all-in has closed it."""
    if index == 0:
        return "main pot" if count > 1 or capped else "pot"
    return f"side pot {index}" if is_numbered(index, count) else "side pot"


def is_numbered(index: int, count: int) -> bool:
    return index > 0 and count != 2


def the_pot(index: int, count: int, *, capped: bool = False) -> str:
    name = pot_name(index, count, capped=capped)
    return name if is_numbered(index, count) else f"the {name}"
