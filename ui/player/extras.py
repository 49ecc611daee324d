"""What a reader can ask for under the player: the ledger and the charts."""

from collections.abc import Sequence
from typing import Any

from engine.chips import show
from engine.explain.story import Grid
from lessons.script.steps import LessonStep
from ui.spreadsheet import as_csv
from ui.view import Download

# pandas and plotly take a second to import, so each is loaded only when it is asked for.


def _ledger_rows(steps: Sequence[LessonStep]) -> list[list[Any]]:
    from lessons.figures.ledger import ledger

    table = ledger([step.step for step in steps if step.step]).reset_index()
    return [list(table.columns), *table.to_numpy().tolist()]


def ledger_grid(steps: Sequence[LessonStep]) -> Grid:
    header, *rows = _ledger_rows(steps)
    return Grid(header, [[name, *map(show, amounts)] for name, *amounts in rows])


def ledger_download(steps: Sequence[LessonStep]) -> Download:
    return Download("ledger.csv", as_csv(_ledger_rows(steps)))


def hand_charts(shown: Sequence[LessonStep], first_number: int) -> list[Any]:
    from ui import charts

    last = shown[-1].state
    return [
        charts.stacks_chart(shown, first_number),
        charts.layers_chart(last.names, last.pots(), last.returned),
    ]
