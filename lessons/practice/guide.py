"""The coach for a beginner's first hands. It says what is allowed, and never what is wise."""

from engine.cards.ranking import best_seats
from engine.chips import show
from engine.explain.endings import result_line
from engine.explain.pots import showdown_reasons
from engine.explain.words import listed
from engine.play.options import Spot, verdict
from engine.play.state import State

GUIDED_HANDS = 3


def your_choices(spot: Spot) -> str:
    """To the player whose turn it is."""
    owing = "You owe nothing."
    choices = ["check for free"]
    if spot.owed:
        owing = f"You owe {show(spot.owed)}."
        stay = "go all-in" if spot.call == spot.stack else "call"
        choices = ["fold", f"{stay} to stay in"]
    if (wager := verdict(spot, spot.wager)).legal:
        more = " or more" if wager.high > wager.low else ""
        choices.append(f"{'raise to' if spot.bet else 'bet'} {show(wager.low)}{more}")
    return f"{owing} You may {listed(choices, 'or')}."


def how_it_ended(state: State) -> str:
    hands = state.hands()
    if len(state.contenders) < 2:
        return f"Everyone else folded. {result_line(state)}"
    if state.is_split:
        return result_line(state)
    reasons = showdown_reasons(state.names, best_seats(hands), hands)
    return " ".join((result_line(state), *(line.text for line in reasons)))
