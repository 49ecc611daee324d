"""The usual sizes of a bet or raise."""

from enum import StrEnum

from engine.chips import Chips
from engine.play.choices import closest_wager
from engine.play.options import Spot, Verdict


class Size(StrEnum):
    MIN = "min"
    HALF_POT = "half"
    POT = "pot"
    ALL_IN = "all"


def exact_total(spot: Spot, size: Size) -> Chips:
    """Before any rounding, and before the limits are applied."""
    match size:
        case Size.MIN:
            return spot.smallest
        case Size.HALF_POT:
            return spot.bet + spot.pot_after_call / 2
        case Size.POT:
            return spot.pot_sized
        case Size.ALL_IN:
            return spot.everything


def wanted_total(spot: Spot, size: Size) -> Chips:
    """Rounded down to whole chips."""
    exact = exact_total(spot, size)
    return exact - exact % spot.state.table.house.chip if size is Size.HALF_POT else exact


def sized(spot: Spot, size: Size) -> Verdict:
    """The legal choice nearest to this size."""
    return closest_wager(spot, wanted_total(spot, size))
