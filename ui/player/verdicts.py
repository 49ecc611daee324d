"""The six options of a turn, as the panel lists them."""

from typing import NamedTuple

from engine.explain.options import is_surprising, label, why
from engine.explain.words import Explanation
from engine.play.choices import stay_in
from engine.play.options import spot_of, verdicts
from lessons.script.steps import LessonStep


class OptionRow(NamedTuple):
    legal: bool
    name: str
    label: str
    why: Explanation
    surprising: bool
    matters: bool  # the one whose reason is open on a phone


def option_rows(step: LessonStep) -> list[OptionRow]:
    spot = spot_of(step.state)
    found = verdicts(spot).values()
    surprising = [one.option for one in found if is_surprising(spot, one)]
    likely = (step.next_move.verdict if step.next_move else stay_in(spot)).option
    matters = surprising[0] if surprising and likely not in surprising else likely
    return [
        OptionRow(
            one.legal,
            one.option.label,
            label(spot, one),
            why(spot, one),
            one.option in surprising,
            one.option is matters,
        )
        for one in found
    ]
