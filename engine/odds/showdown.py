"""How often each hand wins a showdown, over every board that can still come."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from threading import Lock
from typing import NamedTuple

from engine.cards.deck import DECK, Cards
from engine.cards.games import Game
from engine.cards.ranking import best_hand, best_seats
from engine.odds.board_classes import board_classes

# One count at a time, so that a class asking together needs the memory of one.
_COUNTING = Lock()


class HandOdds(NamedTuple):
    wins: int
    ties: int
    equity: Fraction  # the average share of the pot


class Odds(NamedTuple):
    boards: int
    hands: tuple[HandOdds, ...]


class Outs(NamedTuple):
    """The next cards after which a hand would be the best, alone or tied."""

    leading: bool  # already, before that card
    winning: Cards
    tying: Cards
    unseen: int


def showdown_odds(game: Game, holes: Sequence[Cards], board: Cards, dead: Cards = ()) -> Odds:
    with _COUNTING:
        return _odds(game, tuple(holes), board, dead)


@lru_cache(maxsize=512)
def _odds(game: Game, holes: tuple[Cards, ...], board: Cards, dead: Cards) -> Odds:
    weights, strengths = board_classes(game, holes, board, dead)
    best = strengths == strengths.max(axis=0)
    sharing, boards = best.sum(axis=0), int(weights.sum())
    hands = []
    for is_best in best:
        ways, among = weights[is_best], sharing[is_best]
        counts = [int(ways[among == count].sum()) for count in range(1, len(holes) + 1)]
        share = sum((Fraction(n, count) for count, n in enumerate(counts, 1)), Fraction())
        hands.append(HandOdds(counts[0], sum(counts[1:]), share / boards))
    return Odds(boards, tuple(hands))


def outs(game: Game, holes: Sequence[Cards], board: Cards) -> Outs:
    """For the first hand, on the flop or the turn."""

    def best_on(cards: Cards) -> list[int]:
        return best_seats({seat: best_hand(game, hole, cards) for seat, hole in enumerate(holes)})

    unseen = [card for card in DECK if all(card not in cards for cards in (board, *holes))]
    after = {card: best_on((*board, card)) for card in unseen}
    winning = tuple(card for card, best in after.items() if best == [0])
    tying = tuple(card for card, best in after.items() if 0 in best and len(best) > 1)
    return Outs(best_on(board) == [0], winning, tying, len(unseen))
