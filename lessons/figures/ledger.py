"""Every chip of a hand, by player and street."""

from collections.abc import Sequence

import pandas as pd

from engine.chips import ZERO, Chips, total
from engine.play.events import Posted, Refunded, Step
from engine.play.table import PostKind

_POSTED = {
    PostKind.ANTE: "Antes",
    PostKind.BIG_BLIND_ANTE: "Antes",
    PostKind.DEAD_BLIND: "Dead blind",
}


def ledger(steps: Sequence[Step]) -> pd.DataFrame:
    """Start − payments + returned + won = now, for each player. With the chips that are in no
    stack, the last column adds up to the first."""
    last = steps[-1].after
    seats = last.table.seats
    columns: dict[str, list[Chips]] = {"Start": list(last.table.stacks)}
    for event, before, after in steps:
        paid = [after.put_in(seat) - before.put_in(seat) for seat in seats]
        if isinstance(event, Posted):
            column = _POSTED.get(event.posts[0].kind, "Blinds")
        elif after.to_act is not None or (any(paid) and not isinstance(event, Refunded)):
            column = after.street.label.capitalize()
        else:
            continue
        so_far = columns.get(column, [ZERO] * len(paid))
        columns[column] = [old + new for old, new in zip(so_far, paid, strict=True)]
    end = "End" if last.finished else "Now"
    columns |= {"Returned": list(last.returned), "Won": list(last.won), end: list(last.stacks)}
    outside = [
        (name, chips) for name, chips in (("In the pot", last.pot), ("Rake", last.raked)) if chips
    ]
    rows: list[list[Chips | str]] = [[*row] for row in zip(*columns.values(), strict=True)]
    rows += [[*[""] * (len(columns) - 1), chips] for _, chips in outside]
    columns[end] += [chips for _, chips in outside]
    rows.append([total(amounts) for amounts in columns.values()])
    names = pd.Index([*last.names, *(name for name, _ in outside), "Total"], name="Player")
    return pd.DataFrame(rows, index=names, columns=list(columns), dtype=object)
