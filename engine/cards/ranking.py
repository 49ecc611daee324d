"""Which five cards make a player's hand, and which hand is better."""

from collections import Counter
from collections.abc import Iterator, Mapping
from enum import IntEnum
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement
from typing import Any, NamedTuple, Protocol, TypeAlias, TypeVar

from engine.cards.deck import ACE, RANK_LETTERS, Cards
from engine.cards.games import Game

T = TypeVar("T")

HAND_SIZE = 5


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


Strength: TypeAlias = tuple[Category, tuple[int, ...]]  # larger is better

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
    def strength(self) -> Strength:
        return self.category, self.ranks

    @property
    def has_low_ace(self) -> bool:
        return self.ranks[-1] == 1

    def is_kicker(self, position: int) -> bool:
        return position >= _NAMING_CARDS.get(self.category, 5)


def rank_hand(cards: Cards) -> RankedHand:
    category, ranks = strength_of(cards)
    ordered = sorted(cards, key=lambda card: ranks.index(card.rank) if card.rank in ranks else 5)
    return RankedHand(category, ranks, tuple(ordered))


def strength_of(cards: Cards) -> Strength:
    ranks, suits = zip(*cards, strict=True)
    return strength_of_ranks(tuple(sorted(ranks)), suits.count(suits[0]) == 5)


@cache
def strength_of_ranks(ranks: tuple[int, ...], flush: bool) -> Strength:
    copies = Counter(ranks)
    ranks = tuple(sorted(ranks, key=lambda rank: (copies[rank], rank), reverse=True))
    if len(copies) < 5:
        largest, second, *_ = *sorted(copies.values(), reverse=True), 1
        return _BY_LARGEST_GROUPS[largest, second], ranks
    if ranks == _LOW_STRAIGHT:
        ranks = (*ranks[1:], 1)
    if ranks[0] - ranks[4] == 4:
        return Category.STRAIGHT_FLUSH if flush else Category.STRAIGHT, ranks
    return Category.FLUSH if flush else Category.HIGH_CARD, ranks


def five_card_classes() -> Iterator[tuple[tuple[int, ...], bool]]:
    """The 7,462 hands that differ in strength: their ranks, and whether of one suit."""
    for ranks in combinations_with_replacement(RANK_LETTERS, 5):
        if ranks[0] != ranks[4]:
            yield ranks, False
    for ranks in combinations(RANK_LETTERS, 5):
        yield ranks, True


def selections(game: Game, hole: tuple[T, ...], board: tuple[T, ...]) -> Iterator[tuple[T, ...]]:
    """Every way in which the game lets a player choose a hand."""
    if game.must_play:
        for own in combinations(hole, game.must_play):
            for shared in combinations(board, min(5 - game.must_play, len(board))):
                yield own + shared
    else:
        # Board first, so that a hole card is named only when it improves on the board.
        yield from combinations(board + hole, min(5, len(board + hole)))


@lru_cache(maxsize=4096)
def best_hand(game: Game, hole: Cards, board: Cards) -> RankedHand:
    return rank_hand(max(selections(game, hole, board), key=strength_of))


def deciding_position(first: RankedHand, second: RankedHand) -> int | None:
    """Where two hands of one category first differ. None for a tie or different categories."""
    if first.category is not second.category:
        return None
    pairs = enumerate(zip(first.ranks, second.ranks, strict=True))
    return next((position for position, (ours, theirs) in pairs if ours != theirs), None)


class Comparable(Protocol):
    @property
    def strength(self) -> tuple[Any, ...]: ...


def places(hands: Mapping[int, Comparable]) -> dict[int, int]:
    """Each seat's place: 1 is the best, and equal hands share a place."""
    strengths = sorted({hand.strength for hand in hands.values()}, reverse=True)
    return {seat: strengths.index(hand.strength) + 1 for seat, hand in hands.items()}


def best_seats(hands: Mapping[int, Comparable]) -> list[int]:
    """Who holds the best hand: several in a tie."""
    return [seat for seat, place in places(hands).items() if place == 1]
