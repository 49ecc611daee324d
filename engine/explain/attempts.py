"""What a player tried, and why the dealer rules on it as they do."""

from engine.explain.options import doing, why
from engine.explain.turns import out_of_turn
from engine.explain.words import Explanation, does
from engine.play.options import spot_of
from engine.rulings.attempts import Ruling


def what_was_tried(ruling: Ruling) -> str:
    seat, option, amount = ruling.attempt
    return f"{does(ruling.state.names[seat], 'tries')} to {doing(option, amount)}."


def why_ruled(ruling: Ruling) -> Explanation:
    if ruling.tried:
        return why(spot_of(ruling.state), ruling.tried)
    return out_of_turn(ruling.state, ruling.attempt.seat)
