"""Each player's share of each pot, street by street through a hand."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from engine.odds.showdown import showdown_odds
from engine.play.events import RoundEnded
from engine.play.history import HandHistory, replay
from engine.play.state import State, Street


class PotEquity(NamedTuple):
    pot: int
    street: Street
    seat: int
    equity: Fraction


def street_states(hand: HandHistory) -> list[State]:
    """The table as each street's betting leaves it, while two known hands are still in."""
    states = {}
    for event, _, state in replay(hand).steps:
        known = len(state.hands()) == len(state.live) > 1 and not state.is_split
        if (
            known
            and not state.awards
            and (state.street not in states or isinstance(event, RoundEnded))
        ):
            states[state.street] = state
    return list(states.values())


def pot_equities(state: State) -> Iterator[PotEquity]:
    """Every card that has been seen, folded ones too, is taken out of the deck."""
    for index, pot in enumerate(state.pots()):
        if len(pot.eligible) < 2:
            continue
        holes = [state.holes[seat] for seat in pot.eligible]
        others = [hole for seat, hole in enumerate(state.holes) if seat not in pot.eligible]
        dead = tuple(card for hole in others for card in hole if card.known)
        odds = showdown_odds(state.table.game, holes, state.board, dead)
        for seat, hand in zip(pot.eligible, odds.hands, strict=True):
            yield PotEquity(index, state.street, seat, hand.equity)
