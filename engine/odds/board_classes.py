"""Every hand's strength on every possible board, at once, with numpy.

Boards that no hand can tell apart are counted together. Apart from flushes, a board is only its
five ranks; and a flush needs three board cards of one suit, which only one suit can have. So
1,712,304 boards come down to about 100,000 classes, each with a weight.

The rules stay in `ranking`: its strengths fill the tables, and its selections pick the cards.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.cards.deck import DECK, RANK_LETTERS, SUIT_SYMBOLS, Cards
from engine.cards.games import Game
from engine.cards.ranking import five_card_classes, selections, strength_of_ranks

Integers = NDArray[np.int64]

# Summed over five cards these never carry, so the sum identifies the ranks.
_KEY = {rank: 8 ** (rank - 2) for rank in RANK_LETTERS}


class BoardClasses(NamedTuple):
    weights: Integers  # how many boards each class stands for
    strengths: NDArray[np.int16]  # by hand and class; larger is better


class _Table(NamedTuple):
    keys: Integers  # sorted
    strengths: NDArray[np.int16]


@cache
def _tables() -> tuple[_Table, _Table]:
    """The strength of any five cards: not of one suit, and of one suit."""
    ordered = sorted(five_card_classes(), key=lambda entry: strength_of_ranks(*entry))
    tables = []
    for suited in (False, True):
        rows = [
            (sum(map(_KEY.__getitem__, ranks)), number)
            for number, (ranks, flush) in enumerate(ordered, 1)
            if flush is suited
        ]
        keys, numbers = np.array(sorted(rows), dtype=np.int64).T
        tables.append(_Table(np.ascontiguousarray(keys), numbers.astype(np.int16)))
    return tables[0], tables[1]


@cache
def _rank_choices(count: int) -> tuple[Integers, Integers]:
    """Each way to draw this many ranks: as rows of keys, and as copies of each rank."""
    drawn = list(combinations_with_replacement(_KEY.values(), count))
    rows = np.array(drawn, dtype=np.int64).reshape(len(drawn), count)
    rows = rows[np.argsort(rows.sum(axis=1))]
    return rows, (rows[:, :, None] == np.array([*_KEY.values()])).sum(axis=1)


def _draws(cards: Cards, count: int) -> tuple[Integers, Integers]:
    """The rows of ranks that can be drawn from these cards, and in how many ways each."""
    rows, copies = _rank_choices(count)
    left = Counter(card.rank for card in cards)
    ways = np.array([[comb(left[rank], taken) for taken in range(6)] for rank in _KEY])
    weights = ways[np.arange(len(_KEY)), copies].prod(axis=1)
    return rows[weights > 0], weights[weights > 0]


def _with_known(known: Cards, drawn: Integers) -> Integers:
    keys = np.array([_KEY[card.rank] for card in known], dtype=np.int64)
    return np.hstack([np.tile(keys, (len(drawn), 1)), drawn])


def _best(game: Game, hole: Cards, boards: Integers, table: _Table) -> NDArray[np.int16]:
    """The hand's best five cards on each board, or 0 where there are not five."""
    own = tuple(np.full(len(boards), _KEY[card.rank], dtype=np.int64) for card in hole)
    best = np.zeros(len(boards), dtype=np.int16)
    for five in selections(game, own, tuple(np.ascontiguousarray(boards.T))):
        if len(five) == 5:
            keys = five[0] + five[1] + five[2] + five[3] + five[4]
            np.maximum(best, table.strengths[np.searchsorted(table.keys, keys)], out=best)
    return best


def _suited(cards: Cards, suit: str, *, wanted: bool = True) -> Cards:
    return tuple(card for card in cards if (card.suit == suit) is wanted)


def _flush_boards(board: Cards, deck: Cards) -> Iterator[tuple[str, Integers, Integers, Integers]]:
    """For each suit and count: its ranks on the board, the other ranks' keys, and their ways."""
    missing = 5 - len(board)
    for suit in SUIT_SYMBOLS:
        known = _suited(board, suit)
        for count in range(max(0, 3 - len(known)), missing + 1):
            drawn = list(combinations([_KEY[card.rank] for card in _suited(deck, suit)], count))
            others, ways = _draws(_suited(deck, suit, wanted=False), missing - count)
            rows = np.array(drawn, dtype=np.int64).reshape(len(drawn), count)
            other_keys = _with_known(_suited(board, suit, wanted=False), others).sum(axis=1)
            yield suit, _with_known(known, rows), other_keys, ways


def board_classes(
    game: Game, holes: Sequence[Cards], board: Cards, dead: Cards = ()
) -> BoardClasses:
    plain, flushes = _tables()
    gone = {*board, *dead, *(card for hole in holes for card in hole)}
    deck = tuple(card for card in DECK if card not in gone)
    drawn, flushless = _draws(deck, 5 - len(board))
    boards = _with_known(board, drawn)
    board_keys = boards.sum(axis=1)
    by_ranks = np.array([_best(game, hole, boards, plain) for hole in holes])
    weights, strengths = [], []
    for suit, suited, other_keys, ways in _flush_boards(board, deck):
        index = np.searchsorted(board_keys, np.add.outer(suited.sum(axis=1), other_keys).ravel())
        as_flush = np.array([_best(game, _suited(hole, suit), suited, flushes) for hole in holes])
        strengths.append(np.maximum(by_ranks[:, index], as_flush.repeat(len(ways), axis=1)))
        weights.append(np.tile(ways, len(suited)))
        np.subtract.at(flushless, index, weights[-1])
    return BoardClasses(np.concatenate([flushless, *weights]), np.hstack([by_ranks, *strengths]))
