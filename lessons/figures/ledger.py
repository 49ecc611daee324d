"""Every chip of a hand, by player and street."""

from collections.abc import Sequence

import pandas as pd

from engine.chips import ZERO, total
from engine.play.events import Posted, Refunded, Step


def ledger(steps: Sequence[Step]) -> pd.DataFrame:
    """A row for each player and one of totals. Start − payments + returned + won = end."""
    last = steps[-1].after
    seats = last.table.seats
    columns = {"Start": list(last.table.stacks)}
    for event, before, after in steps:
        paid = [after.put_in(seat) - before.put_in(seat) for seat in seats]
        if isinstance(event, Posted):
            column = "Blinds" if event.posts[0].kind.live else "Antes"
        elif after.to_act is not None or (any(paid) and not isinstance(event, Refunded)):
            column = after.street.label.capitalize()
        else:
            continue
        so_far = columns.get(column, [ZERO] * len(paid))
        columns[column] = [old + new for old, new in zip(so_far, paid, strict=True)]
    columns |= {"Returned": list(last.returned), "Won": list(last.won), "End": list(last.stacks)}
    for amounts in columns.values():
        amounts.append(total(amounts))
    return pd.DataFrame(
        columns, index=pd.Index([*last.names, "Total"], name="Player"), dtype=object
    )
