"""What a reader can ask for under the player: the ledger and the charts."""

from collections.abc import Sequence
from typing import Any

from engine.chips import show
from engine.explain.story import Grid
from engine.play.history import HandHistory, replay
from lessons.script.steps import LessonStep
from ui.spreadsheet import as_csv
from ui.view import Download

# pandas and plotly take a second to import, so each is loaded only when it is asked for.


def _ledger_rows(hand: HandHistory, step: LessonStep) -> list[list[Any]]:
    """From the start of the hand, which a scene may leave out, up to the table as it stands."""
    from lessons.figures.ledger import ledger

    played = replay(hand).steps
    count = next((n for n, one in enumerate(played, 1) if one.after == step.state), len(played))
    table = ledger(played[:count]).reset_index()
    return [list(table.columns), *table.to_numpy().tolist()]


def ledger_grid(hand: HandHistory, step: LessonStep) -> Grid:
    header, *rows = _ledger_rows(hand, step)
    return Grid(
        header, [[cell if isinstance(cell, str) else show(cell) for cell in row] for row in rows]
    )


def ledger_download(hand: HandHistory, step: LessonStep) -> Download:
    return Download("ledger.csv", as_csv(_ledger_rows(hand, step)))


def hand_charts(shown: Sequence[LessonStep], first_number: int) -> list[Any]:
    from ui import charts

    now = shown[-1].state
    # As on the table, this round's bets are in no pot until the round is over.
    layers = charts.layers_chart(now.names, now.pots(with_bets=False), now.returned, now.bets)
    return [charts.stacks_chart(shown, first_number), layers]
