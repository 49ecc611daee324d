"""The names of the seats."""

from typing import NamedTuple

from engine.play.table import check_player_count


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


def positions_at(players: int, *, small_blind: bool, dead_button: bool) -> list[Position]:
    """As `positions`, where the small blind's seat or the button's is empty."""
    first = 0 if small_blind else 1
    return positions(players + first + dead_button)[first : first + players]
