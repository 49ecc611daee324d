"""The comparisons that decide a pot: one for each board, and in hi-lo a low one as well."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from engine.cards.deck import Cards
from engine.cards.games import Game
from engine.cards.lows import LowHand, best_low
from engine.cards.ranking import RankedHand, best_hand

Hand: TypeAlias = RankedHand | LowHand


class Contest(NamedTuple):
    board: int = 0
    low: bool = False


FIRST = Contest()  # the only one that most hands have


def contests(boards: int, *, has_low: bool) -> list[Contest]:
    sides = (False, True) if has_low else (False,)
    return [Contest(board, low) for board in range(boards) for low in sides]


def hands_in(game: Game, holes: Mapping[int, Cards], board: Cards, *, low: bool) -> dict[int, Hand]:
    """Whoever has no low is left out of a low contest."""
    best = best_low if low else best_hand
    return {seat: hand for seat, hole in holes.items() if (hand := best(game, hole, board))}
