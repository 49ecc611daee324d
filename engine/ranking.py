"""Which five cards make a player's hand, and which hand is better."""

from collections import Counter
from collections.abc import Iterator, Mapping
from enum import IntEnum
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from engine.cards import ACE, Cards
from engine.table import Game


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8


_BY_LARGEST_GROUPS = {
    (4, 1): Category.FOUR_OF_A_KIND,
    (3, 2): Category.FULL_HOUSE,
    (3, 1): Category.THREE_OF_A_KIND,
    (2, 2): Category.TWO_PAIR,
    (2, 1): Category.PAIR,
    (1, 1): Category.HIGH_CARD,
}
# How many leading cards give the hand its name. The rest are kickers.
_NAMING_CARDS = {
    Category.HIGH_CARD: 1,
    Category.PAIR: 2,
    Category.TWO_PAIR: 4,
    Category.THREE_OF_A_KIND: 3,
    Category.FOUR_OF_A_KIND: 4,
}
_LOW_STRAIGHT = (ACE, 5, 4, 3, 2)


class RankedHand(NamedTuple):
    """Five cards, or fewer before the flop, in the order in which they are compared."""

    category: Category
    ranks: tuple[int, ...]  # a low ace is 1
    cards: Cards

    @property
    def strength(self) -> tuple[Category, tuple[int, ...]]:
        return self.category, self.ranks

    @property
    def has_low_ace(self) -> bool:
        return self.ranks[-1] == 1

    def is_kicker(self, position: int) -> bool:
        return position >= _NAMING_CARDS.get(self.category, 5)


def rank_hand(cards: Cards) -> RankedHand:
    copies = Counter(card.rank for card in cards)
    ordered = tuple(sorted(cards, key=lambda card: (copies[card.rank], card.rank), reverse=True))
    ranks = tuple(card.rank for card in ordered)
    if len(copies) < 5:
        largest, second, *_ = *sorted(copies.values(), reverse=True), 1
        return RankedHand(_BY_LARGEST_GROUPS[largest, second], ranks, ordered)
    if ranks == _LOW_STRAIGHT:
        ranks, ordered = (*ranks[1:], 1), (*ordered[1:], ordered[0])
    flush = len({card.suit for card in cards}) == 1
    if ranks[0] - ranks[4] == 4:
        return RankedHand(Category.STRAIGHT_FLUSH if flush else Category.STRAIGHT, ranks, ordered)
    return RankedHand(Category.FLUSH if flush else Category.HIGH_CARD, ranks, ordered)


def selections(game: Game, hole: Cards, board: Cards) -> Iterator[Cards]:
    """Every way in which the game lets a player choose a hand."""
    if game is Game.OMAHA:
        for two in combinations(hole, 2):
            for three in combinations(board, min(3, len(board))):
                yield two + three
    else:
        # Board first, so that a hole card is named only when it improves on the board.
        yield from combinations(board + hole, min(5, len(board + hole)))


@lru_cache(maxsize=4096)
def best_hand(game: Game, hole: Cards, board: Cards) -> RankedHand:
    return max(map(rank_hand, selections(game, hole, board)), key=lambda hand: hand.strength)


def deciding_position(first: RankedHand, second: RankedHand) -> int | None:
    """Where two hands of one category first differ. None for a tie or different categories."""
    if first.category is not second.category:
        return None
    pairs = enumerate(zip(first.ranks, second.ranks, strict=True))
    return next((position for position, (ours, theirs) in pairs if ours != theirs), None)


def places(hands: Mapping[int, RankedHand]) -> dict[int, int]:
    """Each seat's place: 1 is the best, and equal hands share a place."""
    strengths = sorted({hand.strength for hand in hands.values()}, reverse=True)
    return {seat: strengths.index(hand.strength) + 1 for seat, hand in hands.items()}
