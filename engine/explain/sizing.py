"""A usual size of bet or raise, shown as a sum."""

from engine.chips import show
from engine.explain.options import smallest_wager
from engine.play.options import Spot
from engine.play.sizing import Size, exact_total, sized, wanted_total


def size_working(spot: Spot, size: Size) -> str:
    """For a player who may bet or raise."""
    wanted, legal = wanted_total(spot, size), sized(spot, size).low
    if size is Size.MIN:
        working = smallest_wager(spot).text
    elif size is Size.ALL_IN and not spot.in_front:
        working = f"The whole stack is {show(wanted)}."
    elif size is Size.ALL_IN:
        working = f"{show(spot.stack)} stack + {show(spot.in_front)} already in = {show(wanted)}."
    else:
        pot = f"{show(spot.counted_pot)} pot"
        if spot.owed:
            pot = f"({pot} + {show(spot.owed)} call)"
        share = pot if size is Size.POT else f"½ × {pot}"
        working = f"{show(spot.bet)} bet + {share}" if spot.bet else share
        equals = " =" if wanted == exact_total(spot, size) else ", rounded down, is"
        working += f"{equals} {show(wanted)}."
        if size is Size.POT and not spot.bet:
            working = f"The pot is {show(wanted)}."
    if legal != wanted:
        working += f" The {'least' if legal > wanted else 'most'} allowed here is {show(legal)}."
    return working
