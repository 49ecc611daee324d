"""The low hand: five different ranks, eight or lower, with the ace as one."""

from functools import lru_cache
from typing import NamedTuple

from engine.cards.deck import ACE, Card, Cards
from engine.cards.games import Game
from engine.cards.ranking import HAND_SIZE, selections

HIGHEST_LOW_RANK = 8


class LowHand(NamedTuple):
    """From the top card down, which is the order in which lows are compared."""

    ranks: tuple[int, ...]
    cards: Cards

    @property
    def strength(self) -> tuple[int, ...]:
        """Larger is better, as for any hand."""
        return tuple(-rank for rank in self.ranks)


def low_rank(card: Card) -> int:
    return 1 if card.rank == ACE else card.rank


def low_ranks(cards: Cards) -> set[int]:
    """The different ranks among these that a low could use."""
    return {rank for rank in map(low_rank, cards) if rank <= HIGHEST_LOW_RANK}


def as_low(five: Cards) -> LowHand | None:
    if len(low_ranks(five)) < HAND_SIZE:
        return None
    cards = tuple(sorted(five, key=low_rank, reverse=True))
    return LowHand(tuple(map(low_rank, cards)), cards)


@lru_cache(maxsize=4096)
def best_low(game: Game, hole: Cards, board: Cards) -> LowHand | None:
    return min(filter(None, map(as_low, selections(game, hole, board))), default=None)
