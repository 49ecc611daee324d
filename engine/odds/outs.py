"""The cards that would put a hand ahead."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from engine.cards.deck import DECK, Cards
from engine.cards.games import Game
from engine.cards.ranking import best_hand, best_seats


class Outs(NamedTuple):
    """The next cards after which a hand would be the best, alone or tied."""

    leading: bool  # already, before that card
    winning: Cards
    tying: Cards
    unseen: int

    @property
    def chance(self) -> Fraction:
        return Fraction(len(self.winning), self.unseen)


def outs(game: Game, holes: Sequence[Cards], board: Cards, dead: Cards = ()) -> Outs:
    """For the first hand, on the flop or the turn."""

    def best_on(cards: Cards) -> list[int]:
        return best_seats({seat: best_hand(game, hole, cards) for seat, hole in enumerate(holes)})

    unseen = [card for card in DECK if all(card not in cards for cards in (board, dead, *holes))]
    after = {card: best_on((*board, card)) for card in unseen}
    winning = tuple(card for card, best in after.items() if best == [0])
    tying = tuple(card for card, best in after.items() if 0 in best and len(best) > 1)
    return Outs(best_on(board) == [0], winning, tying, len(unseen))
