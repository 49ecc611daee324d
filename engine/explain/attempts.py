"""What a player tried, and why the dealer rules on it as they do."""

from engine.chips import show
from engine.explain.options import doing, why
from engine.explain.turns import out_of_turn
from engine.explain.words import Explanation, agreed, does
from engine.play.options import spot_of
from engine.rulebook import Rule
from engine.rulings.attempts import Gesture, Ruling


def what_was_tried(ruling: Ruling) -> str:
    seat, kind, amount, second = ruling.attempt
    name = ruling.state.names[seat]
    match kind:
        case Gesture.ONE_CHIP:
            return f"{does(name, 'puts')} in one chip worth {show(amount)}, without a word."
        case Gesture.STRING_BET:
            return (
                f"{does(name, 'puts')} in {show(amount)}, then {agreed(name, 'goes')} back for "
                f"{show(second)} more."
            )
        case option:
            return f"{does(name, 'tries')} to {doing(option, amount)}."


def why_ruled(ruling: Ruling) -> Explanation:
    state, attempt = ruling.state, ruling.attempt
    if state.to_act != attempt.seat:
        return out_of_turn(state, attempt.seat)
    spot = spot_of(state)
    if ruling.tried:
        return why(spot, ruling.tried)
    if attempt.kind is Gesture.STRING_BET:
        second = show(attempt.second)
        text = f"No amount was spoken, so the second motion, {second}, does not count."
        return Explanation(text, Rule.STRING_BET)
    if not spot.owed:
        text = "With nothing owed, the chip is a bet or raise of what it is worth."
        return Explanation(text, Rule.ONE_CHIP)
    text = f"Against a bet, one silent chip is a call of {show(spot.call)}, not a raise."
    if attempt.amount > spot.call:
        text += f" The other {show(attempt.amount - spot.call)} comes back as change."
    return Explanation(text, Rule.ONE_CHIP)
