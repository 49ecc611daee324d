"""Refused input as a message: the place, the cause, and the rule if one is broken."""

from engine.chips import show
from engine.errors import IllegalError, PokerError, quote
from engine.explain.options import refusal, why
from engine.explain.turns import out_of_turn
from engine.explain.words import Explanation, capital
from engine.play.history import Refusal
from engine.play.refusals import ForbiddenMoveError, OutOfTurnError, WrongCallError


def broken_rule(error: PokerError) -> Explanation | None:
    """None if the input could not even be read."""
    match error:
        case OutOfTurnError(state=state, seat=seat):
            return out_of_turn(state, seat)
        case WrongCallError(spot=spot, verdict=verdict):
            text, rule = why(spot, verdict)
            must = f"{spot.name} must call {show(spot.call)}, no more and no less."
            return Explanation(f"{must} {text}", rule)
        case ForbiddenMoveError(spot=spot, verdict=verdict):
            return refusal(spot, verdict)
        case IllegalError(rule=rule):
            return Explanation(str(error), rule)
    return None


def explain_error(error: PokerError) -> str:
    broken = broken_rule(error)
    cause = f"{broken.text} Rule: {broken.rule.citation}." if broken else str(error)
    if broken and not error.places:
        return cause  # it may open with a name, whose case must stay
    text = capital(": ".join((*error.places, cause)))
    return text if text.endswith((".", "?")) else f"{text}."


def explain_refusal(stopped: Refusal) -> str:
    if stopped.action is None:
        return explain_error(stopped.error)
    written = f", {quote(stopped.written, 80)}" if stopped.written else ""
    return f"Action {stopped.action}{written}: {explain_error(stopped.error)}"
