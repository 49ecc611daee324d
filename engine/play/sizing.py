"""The usual sizes of a bet or raise, each kept legal and shown as a sum."""

from enum import StrEnum
from typing import NamedTuple

from engine.chips import Chips, show
from engine.explain.options import smallest_wager
from engine.play.options import Spot
from engine.rulings.attempts import closest_wager


class Size(StrEnum):
    MIN = "min"
    HALF_POT = "half"
    POT = "pot"
    ALL_IN = "all"


class Sized(NamedTuple):
    total: Chips
    working: str


def wanted_total(spot: Spot, size: Size) -> Chips:
    """Before the limits are applied. Pot sizes add the call first."""
    if size in (Size.MIN, Size.ALL_IN):
        return spot.smallest if size is Size.MIN else spot.everything
    after_call = spot.counted_pot + spot.owed
    wanted = spot.bet + (after_call if size is Size.POT else after_call / 2)
    return wanted - wanted % spot.state.table.house.chip


def sized(spot: Spot, size: Size) -> Sized:
    """For a player who may bet or raise."""
    wanted = wanted_total(spot, size)
    legal = closest_wager(spot, wanted).low
    if size is Size.MIN:
        working = smallest_wager(spot).text
    elif size is Size.ALL_IN:
        working = f"{show(spot.stack)} stack + {show(spot.in_front)} already in = {show(wanted)}."
    else:
        pot = f"{show(spot.counted_pot)} pot"
        if spot.owed:
            pot = f"({pot} + {show(spot.owed)} call)"
        share = pot if size is Size.POT else f"½ × {pot}"
        exact = size is Size.POT or 2 * (wanted - spot.bet) == spot.counted_pot + spot.owed
        working = f"{show(spot.bet)} bet + {share}" if spot.bet else share
        working += f"{' =' if exact else ', rounded down, is'} {show(wanted)}."
    if legal != wanted:
        working += f" The {'least' if legal > wanted else 'most'} allowed here is {show(legal)}."
    return Sized(legal, working)
