"""A ruling on words and chips, as its box shows it."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.explain.decisions import (
    choice_labels,
    deciding_rule,
    headline,
    how_to_raise,
    reasons,
    settling_up,
    what_was_done,
)
from engine.explain.words import Explanation
from engine.rulebook import Rule
from engine.rulings.decisions import Decision


class RulingView(NamedTuple):
    done: str
    headline: str
    choices: Sequence[str]
    settling: str
    reasons: Sequence[Explanation]
    to_raise: Explanation | None
    rules: Sequence[Rule]  # the deciding one first


def ruling_view(decision: Decision) -> RulingView:
    lines = reasons(decision)
    return RulingView(
        what_was_done(decision.state, decision.gesture),
        headline(decision),
        choice_labels(decision),
        settling_up(decision),
        lines,
        how_to_raise(decision),
        list(dict.fromkeys([deciding_rule(decision), *(line.rule for line in lines)])),
    )
