"""The mistakes of hi-lo and two-board pots."""

from decimal import Decimal

import pytest

from engine.formats.pot_table import read_pot_table
from engine.pots.problem import solve
from lessons.checker.kinds import Mistake
from lessons.checker.marking import Answer, check


def solved(columns, rows):
    lines = (
        f"{name},{row}"
        for name, row in zip(("Ann", "Ben", "Cy", "Dee"), rows.split(), strict=False)
    )
    return solve(
        read_pot_table("\n".join([f"player,put_in,rank,{columns}", *lines]).encode()).problem
    )


NAMED = [
    (Mistake.LOW_OVERLOOKED, "low_rank", "100,1, 100,2,1", [200, 0], "100, is for Ben"),
    (Mistake.HALVED_WITH_NO_LOW, "low_rank", "100,1, 100,2,", [100, 100], "Nobody in it has a low"),
    (Mistake.HALVED_WITH_NO_LOW, "low_rank", "40,3,1 100,1, 100,2,", [60, 120, 60], "the side pot"),
    (
        Mistake.LOW_TO_AN_OUTSIDER,
        "low_rank",
        "40,1,1 100,2, 100,3,2",
        [180, 60, 0],
        "Ann paid nothing",
    ),
    (
        Mistake.QUARTERED_WRONGLY,
        "low_rank",
        "100,1, 100,2,1 100,3,1",
        [100, 100, 100],
        "low half, 150",
    ),
    (Mistake.QUARTERED_WRONGLY, "low_rank", "150,1,1 150,2,1", [200, 100], "low half, 150"),
    (Mistake.POOLED, "low_rank", "40,1, 100,2, 100,3,1", [120, 0, 120], "all 240"),
    (Mistake.POOLED, "rank_2", "50,1,3 200,3,1 200,2,2", [225, 225, 0], "all 450"),
    (Mistake.ODD_CHIP_TO_LOW, "low_rank", "35,1, 35,2,1 35,3,", [52, 53, 0], "which is 53"),
    (Mistake.ODD_CHIP_TO_LATER_BOARD, "rank_2", "35,1,2 35,2,1 35,3,3", [52, 53, 0], "first board"),
]


@pytest.mark.parametrize(("mistake", "columns", "rows", "pushes", "words"), NAMED)
def test_each_mistake_is_named_alone(mistake, columns, rows, pushes, words):
    right = solved(columns, rows)
    marked = check(right, Answer(pushes=[*map(Decimal, pushes)]))
    assert [cause.mistake for cause in marked.causes] == [mistake]
    assert words in marked.why
    assert check(right, Answer(pushes=right.pushes)).correct


def test_figures_that_no_mistake_gives_are_not_blamed_on_one():
    right = solved("low_rank", "100,1, 100,2,1 100,3,1")
    assert check(right, Answer(pushes=[*map(Decimal, (170, 70, 60))])).causes == []
