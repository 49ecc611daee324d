"""Whose turn it is, and why."""

from engine.explain.words import Explanation, agreed, all_do, among, does, inside, own
from engine.play.options import spot_of
from engine.play.state import Phase, State, Street
from engine.play.table import PostKind
from engine.rulebook import Rule


def whose_turn(state: State) -> Explanation:
    spot = spot_of(state)
    table, name, seat = state.table, spot.name, spot.seat
    preflop, blind = state.street is Street.PREFLOP, table.last_blind
    order = table.order(preflop=preflop)
    if all(acted is None for acted in state.round.acted_at):
        return _first_to_act(state, name, order[: order.index(seat)])
    waited = state.round.acted_at[seat] is None
    if preflop and blind and blind.seat == seat and waited and not spot.owed:
        return Explanation(
            f"{does(name, 'is')} next: posting the {blind.kind.label} was not a turn.",
            Rule.STRADDLE if blind.kind is PostKind.STRADDLE else Rule.OPTION,
        )
    if waited:
        return Explanation(f"{does(name, 'is')} next, clockwise.", Rule.ORDER)
    return Explanation(f"{does(name, 'acts')} again: the bet has gone up.", Rule.ROUND_END)


def _first_to_act(state: State, name: str, passed: list[int]) -> Explanation:
    table, preflop = state.table, state.street is Street.PREFLOP
    blind = table.last_blind if preflop else None
    if len(table.names) == 2 and table.last_blind and table.last_blind.seat != table.button:
        role = "the button starts" if preflop else "the button now goes last"
        if not passed:
            return Explanation(
                f"{does(name, 'is')} first: with two players, {role}.", Rule.HEADS_UP
            )
    last = blind.kind.label if blind else "button"
    text = f"{does(name, 'is')} first: play starts left of the {last}"
    if passed:
        text += f", and {among(state.names, passed)} cannot act"
    return Explanation(f"{text}.", Rule.ORDER)


def cannot_act(state: State, seat: int) -> Explanation | None:
    """Why a player takes no more turns in this hand, if that is so."""
    name = state.names[seat]
    no_turns = f"and {agreed(name, 'takes')} no more turns"
    if seat in state.folded:
        return Explanation(f"{does(name, 'has')} folded, {no_turns}.", Rule.FOLD)
    if state.is_all_in(seat):
        return Explanation(f"{does(name, 'is')} all-in, {no_turns}.", Rule.ALL_IN)
    return None


def out_of_turn(state: State, seat: int) -> Explanation:
    name = state.names[seat]
    if state.finished:
        return Explanation(f"{name} cannot act: the hand is over.", Rule.ROUND_END)
    if reason := cannot_act(state, seat):
        return reason
    if state.to_act is not None:
        text = f"It is not {own(inside(name))} turn. {whose_turn(state).text}"
        return Explanation(text, Rule.OUT_OF_TURN)
    if state.phase is Phase.DEALING:
        waiting = [other for other, hole in enumerate(state.holes) if not hole]
        who = all_do(state.names, waiting, "has")
        return Explanation(f"{name} cannot act. {who} no cards yet.", Rule.DEAL)
    if state.phase is Phase.RUN_OUT:
        return Explanation(
            f"{does(name, 'gets')} no turn: nobody is left to bet against.", Rule.RUN_OUT
        )
    return Explanation(f"{name} cannot act: this betting round is over.", Rule.ROUND_END)
