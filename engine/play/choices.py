"""From a wish to a legal verdict, and from a verdict to its move."""

from engine.chips import Chips
from engine.play.actions import CheckOrCall, Fold, Move, Wager
from engine.play.options import Option, Spot, Verdict, verdict, verdict_on_size


def as_move(spot: Spot, allowed: Verdict) -> Move:
    """The action that carries out a legal verdict, at its smallest size."""
    if allowed.option is Option.FOLD:
        return Fold(spot.seat)
    return Wager(spot.seat, allowed.low) if allowed.low > spot.bet else CheckOrCall(spot.seat)


def stay_in(spot: Spot) -> Verdict:
    return verdict(spot, Option.CALL if spot.owed else Option.CHECK)


def closest_wager(spot: Spot, wanted: Chips) -> Verdict:
    """The legal bet or raise nearest to this total, or a check or call if there is none."""
    allowed = verdict(spot, spot.wager)
    if not allowed.legal:
        return stay_in(spot)
    wager = max(allowed.low, min(wanted, allowed.high))
    return verdict_on_size(spot, spot.wager, wager - wager % spot.state.table.house.chip)
