"""Questions about whose turn it is."""

from engine.explain.endings import who_shows_first
from engine.explain.steps import round_over
from engine.explain.turns import cannot_act, whose_turn
from engine.explain.words import Explanation
from engine.play.betting import round_ending
from engine.play.events import Acted, BoardDealt, HolesDealt
from engine.play.positions import next_seating
from engine.play.showdown import river_aggressor, show_order, shows_at_once
from engine.play.state import Phase, State, Street
from engine.play.table import PostKind, blind_seats
from engine.rulebook import Rule
from lessons.questions.question import Choice, Question, Reply, Veil, seat_choices
from lessons.script.steps import LessonStep

_NOBODY = Choice("nobody", "Nobody: the round is over")


def who_acts(step: LessonStep) -> Question | None:
    state = step.state
    if (
        not isinstance(step.event, Acted | BoardDealt | HolesDealt)
        or state.phase is not Phase.BETTING
    ):
        return None
    players = seat_choices(state.names)
    feedback: dict[Reply, str] = {
        (player.id,): _not_their_turn(state, seat) for seat, player in enumerate(players)
    }
    feedback[_NOBODY.id,] = "Someone still owes a turn, or part of the bet."
    if state.to_act is None:
        right, why = _NOBODY, round_over(state, round_ending(state))
    else:
        right, why = players[state.to_act], whose_turn(state)
    del feedback[right.id,]
    return Question(
        "Who acts next?",
        (right.id,),
        right.label,
        [why],
        feedback,
        "order-of-play",
        (*players, _NOBODY),
        veil=Veil(turn=True),
    )


def _not_their_turn(state: State, seat: int) -> str:
    name, acted = state.names[seat], state.round.acted_at
    if reason := cannot_act(state, seat):
        return reason.text
    if state.to_act is None and acted[seat] is None:
        return f"{name} has nobody left to bet against."
    if state.to_act is None or acted[seat] == state.round.bet:
        return f"{name} has had a turn, and owes nothing more."
    if any(turn is not None for turn in acted):
        return f"{name}'s turn will come, but going clockwise someone else is first."
    if len(state.names) == 2:
        return "With two players, the button is first before the flop, and last after it."
    blind = state.table.last_blind
    if state.street is Street.PREFLOP and blind:
        return f"Not {name}. Before the flop, look to the left of the {blind.kind.label}."
    return f"Not {name}. From the flop on, look for the first player still in, left of the button."


def _big_blind_question(state: State, prompt: str, seating: list[int], rule: Rule) -> Question:
    small, big = (seating[seat] for seat in blind_seats(len(seating)))
    names, players, button = state.names, seat_choices(state.names), seating[-1]
    feedback: dict[Reply, str] = {
        (key,): f"{name} is not in a blind's seat. Count from the button." for key, name in players
    }
    feedback[players[button].id,] = f"{names[button]} has the button for that hand."
    feedback[players[small].id,] = f"{names[small]} posts the small blind in that hand."
    del feedback[players[big].id,]
    why = f"With {names[button]} on the button, {names[small]} posts the small blind and "
    line = Explanation(f"{why}{names[big]} the big blind.", rule)
    return Question(
        prompt, (players[big].id,), names[big], [line], feedback, "button-moves", players
    )


def big_blind(step: LessonStep) -> Question | None:
    state = step.state
    posted = state.table.post(PostKind.BIG_BLIND)
    if step.name != "start" or not posted or posted.seat != blind_seats(len(state.names))[1]:
        return None
    return _big_blind_question(
        state, "Who posts the big blind?", list(state.table.seats), Rule.BLINDS
    )


def next_big_blind(step: LessonStep) -> Question | None:
    state = step.state
    staying = [seat for seat in state.table.seats if state.stacks[seat]]
    if not state.finished or len(staying) < 2:
        return None
    seating = next_seating(len(state.names), staying)
    return _big_blind_question(
        state, "Who posts the big blind in the next hand?", seating, Rule.BUTTON
    )


def shows_first(step: LessonStep) -> Question | None:
    state = step.state
    undecided = state.phase is Phase.SHOWDOWN and not (state.shown or state.mucked or state.awards)
    if not undecided or len(state.live) < 2 or shows_at_once(state):
        return None
    first, names, players = show_order(state)[0], state.names, seat_choices(state.names)
    slip = "Look at who made the last bet or raise on the river."
    if river_aggressor(state) is None:
        slip = "Nobody bet on the river, and earlier bets do not count. Look left of the button."
    feedback: dict[Reply, str] = {
        (players[seat].id,): f"Not {names[seat]}. {slip}" for seat in state.live if seat != first
    }
    choices = [players[seat] for seat in state.live]
    prompt = "Who must show first?"
    return Question(
        prompt,
        (players[first].id,),
        names[first],
        [who_shows_first(state)],
        feedback,
        "showing",
        choices,
    )
