"""The smallest-raise coach, as the practice table's link carries it."""

import re
from collections.abc import Sequence
from typing import Any

from engine.chips import Chips, plain
from engine.errors import PokerError
from engine.explain.errors import explain_error
from lessons.practice import coach
from lessons.practice.game import PlayedHand, Settings
from ui.forms.amounts import typed_amount
from ui.view import Request

_GUESS = re.compile(r"([0-9]{1,3})~([0-9]{1,3})~([0-9]{1,13}(?:\.[0-9]{2})?)")


def coaching(
    request: Request, settings: Settings, moves: Sequence[str], played: PlayedHand
) -> tuple[dict[str, Any], dict[str, str]]:
    """What to show, and what to keep in the link. `coach` is the hand at which it began."""
    first = request.number("coach", 0, 0, played.number)
    nth, state = played.number - first + 1, played.live.state
    if not first:
        return {}, {}
    found = _GUESS.findall(request.get("guesses"))[:500]
    guesses = {(int(hand), int(turn)): Chips(amount) for hand, turn, amount in found}
    here = (played.number, len(played.turns) - 1)
    ended = nth > coach.HANDS
    asked = coach.question_for(played, here[1]) if state.to_act is not None and not ended else None
    values: dict[str, Any] = {"hand": nth, "hands": coach.HANDS, "error": "", "typed": ""}
    if asked and here not in guesses and request.get("do") == "guess":
        try:
            guesses[here] = typed_amount(request.params, "guess")
        except PokerError as error:
            values |= {"error": explain_error(error), "typed": request.get("guess")}
    over = state.finished and not ended and (nth == coach.HANDS or not played.next_seating)
    values |= {
        "question": asked[1] if asked and here not in guesses else None,
        "mark": coach.Marked(here[0], *asked, guesses[here]) if asked and here in guesses else None,
        "results": list(coach.marked(settings, moves, guesses)),
        "over": over,
        "ended": ended,
    }
    written = "_".join(f"{hand}~{turn}~{plain(amount)}" for (hand, turn), amount in guesses.items())
    return values, {"coach": str(first), "guesses": written}
