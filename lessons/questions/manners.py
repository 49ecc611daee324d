"""Questions about handling real chips and cards."""

from dataclasses import replace

from engine.cards.deck import all_known
from engine.chips import show
from engine.explain.attempts import why_ruled
from engine.explain.decisions import reasons
from engine.explain.endings import must_show_all
from engine.explain.turns import cannot_act, whose_turn
from engine.explain.words import Explanation, does, inside
from engine.play.events import Acted, Shown
from engine.play.options import Option
from engine.play.state import Phase
from engine.rulebook import Rule
from engine.rulings.attempts import Attempt, rule_on
from engine.rulings.decisions import decide
from engine.rulings.gestures import Gesture
from lessons.questions.question import Choice, Question, one_of
from lessons.script.steps import LessonStep

_NOW, _WAIT = Choice("now", "Fold now"), Choice("wait", "Wait")


def wait(step: LessonStep, seat: int) -> Question | None:
    state = step.state
    if not step.shows_options or seat not in state.table.seats or cannot_act(state, seat):
        return None
    if not (owed := state.round.bet - state.bets[seat]):
        return None
    name, ruling = state.names[seat], rule_on(state, Attempt(seat, Option.FOLD))
    why = Explanation(whose_turn(state).text, Rule.OUT_OF_TURN)
    return one_of(
        f"{does(name, 'does')} not want to pay {show(owed)}. What now?",
        _NOW if ruling.stands else _WAIT,
        why,
        {_NOW: why_ruled(ruling).text, _WAIT: f"The table is waiting. {why.text}"},
    )


def _raise_ahead(step: LessonStep) -> Acted | None:
    made = step.next_move
    return made if made and made.spot.owed and made.verdict.option is Option.RAISE else None


def say_it(step: LessonStep) -> Question | None:
    if not (made := _raise_ahead(step)):
        return None
    spot, total = made.spot, show(made.verdict.low)
    silent = decide(step.state, Gesture(spot.seat, chips=(made.paid,)))
    spoken = Choice("say", f"Say “raise to {total}” first")
    asked = one_of(
        f"{does(spot.name, 'raises')} to {total} with one chip. How?",
        spoken,
        Explanation(f"What is said first stands: a raise to {total}.", Rule.ONE_CHIP),
        {Choice("silent", "Put it in silently"): reasons(silent)[0].text, spoken: ""},
    )
    return replace(asked, acted_out=True)


def push_once(step: LessonStep) -> Question | None:
    if not (made := _raise_ahead(step)):
        return None
    spot, rest = made.spot, made.paid - made.spot.owed
    string = decide(step.state, Gesture(spot.seat, chips=(spot.owed,), then=(rest,)))
    at_once = Choice("once", f"Push all {show(made.paid)} at once")
    in_two = Choice("twice", f"Push {show(spot.owed)}, then {show(rest)}")
    asked = one_of(
        f"{does(spot.name, 'raises')} to {show(made.verdict.low)} without a word. How?",
        at_once,
        Explanation(f"It is one motion, so all {show(made.paid)} counts.", Rule.STRING_BET),
        {at_once: "", in_two: f"{reasons(string)[0].text} It would be only a call."},
    )
    return replace(asked, acted_out=True)


def show_cards(step: LessonStep, seat: int) -> Question | None:
    state = step.state
    claims = seat in state.contenders and seat not in state.shown and len(state.contenders) > 1
    if state.phase is not Phase.SHOWDOWN or not claims or not all_known(state.holes[seat]):
        return None
    hole, why = state.holes[seat], must_show_all(state, seat)
    every = Choice("all", "Both cards" if len(hole) == 2 else "Every card")
    singles = {
        Choice(card.code, f"Only {card}"): f"That is not enough. {why.text}" for card in hole[:2]
    }
    prompt = f"What must {inside(state.names[seat])} show, to win the pot?"
    shows_next = step.following is not None and step.following.event == Shown((seat,))
    asked = one_of(prompt, every, why, singles | {every: ""})
    return replace(asked, needs_cards=[seat], acted_out=shows_next)
