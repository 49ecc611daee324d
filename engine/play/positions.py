"""The names of the seats, and how the button moves between hands."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.play.table import blind_seats, check_player_count


class Position(NamedTuple):
    short: str
    name: str


_BUTTON = Position("BTN", "Button")
_BEFORE_BUTTON = (Position("LJ", "Lojack"), Position("HJ", "Hijack"), Position("CO", "Cutoff"))


def positions(players: int) -> list[Position]:
    """By seat, from the left of the button."""
    check_player_count(players)
    big_blind = Position("BB", "Big blind")
    if players == 2:
        return [big_blind, Position("BTN/SB", "Button and small blind")]
    between = players - 3
    late = _BEFORE_BUTTON[max(0, 4 - between) :]
    early = [
        Position(f"UTG+{n}", f"Under the gun + {n}") if n else Position("UTG", "Under the gun")
        for n in range(between - len(late))
    ]
    return [Position("SB", "Small blind"), big_blind, *early, *late, _BUTTON]


def next_seating(players: int, staying: Sequence[int]) -> list[int]:
    """This hand's seats in the order of the next hand, whose button comes last."""
    button = min(staying)
    seating = [*(seat for seat in sorted(staying) if seat != button), button]
    big_blind = blind_seats(players)[1]
    if len(seating) == 2 and seating[blind_seats(2)[1]] == big_blind:
        seating.reverse()  # nobody is the big blind twice running
    return seating
