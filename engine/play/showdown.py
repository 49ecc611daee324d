"""The end of a hand: counting out the pots, showing, and paying the winners."""

from engine.cards.contests import Contest
from engine.cards.ranking import places
from engine.play.events import Awarded, Compared, PotBuilt, Raked, Reconciled, Shown, Trace
from engine.play.state import Phase, State, Street
from engine.pots.builder import Pot, Winners, award_pots, awards_of, best_low_of, best_of, winnings


def count_out_pots(trace: Trace) -> None:
    """A step for each pot that has changed since it was last counted."""
    counted, pots = [pot.amount for pot in trace.state.built], trace.state.pots()
    for index, pot in enumerate(pots):
        if counted[index : index + 1] != [pot.amount]:
            trace.add(PotBuilt(index), trace.state.but(built=pots[: index + 1]))
    trace.state = trace.state.but(built=pots)


def river_aggressor(state: State) -> int | None:
    increases = state.round.increases
    return increases[-1].seat if increases and state.street is Street.RIVER else None


def shows_at_once(state: State) -> bool:
    return any(map(state.is_all_in, state.live))


def show_order(state: State) -> list[int]:
    first = river_aggressor(state) or 0
    return sorted(state.live, key=lambda seat: (seat < first, seat))


def contenders_for(state: State, pot: Pot) -> list[int]:
    """Who still claims this pot. If all of them mucked, the last to do so was unopposed."""
    claiming = [seat for seat in pot.eligible if seat not in state.mucked]
    return claiming or [max(pot.eligible, key=state.mucked.index)]


def pot_winners(state: State) -> list[list[Winners]]:
    """For each pot and each board, who holds the best hands as the cards lie."""
    contested = state.contests if len(state.contenders) > 1 else []
    orders = {contest: places(state.hands_in(contest)) for contest in contested}

    def winners(seats: list[int], board: int) -> Winners:
        lows = orders.get(Contest(board, low=True))
        high = best_of(seats, orders[Contest(board)])
        return Winners(high, None if lows is None else best_low_of(seats, lows))

    return [
        [winners(seats, board) for board in range(len(state.boards))]
        if len(seats) > 1
        else [Winners(tuple(seats))]
        for seats in (contenders_for(state, pot) for pot in state.built)
    ]


def settle_if_ready(trace: Trace) -> None:
    state = trace.state
    if state.to_act is not None or state.phase is not Phase.SHOWDOWN:
        return
    contenders = state.contenders
    if len(contenders) == 1 or all(s in state.shown and state.hand(s) for s in contenders):
        _settle(trace)


def conclude(state: State) -> Trace:
    """Play out the showdown, if nothing else is left and the cards are known."""
    trace = Trace(state)
    if state.phase is Phase.RUN_OUT and len(state.contenders) == 1:
        _settle(trace)
    elif state.phase is Phase.SHOWDOWN and all(map(state.hand, state.contenders)):
        show_hands(trace)
        _settle(trace)
    return trace


def show_hands(trace: Trace) -> None:
    """Turn up the hands that are still hidden, in the order that the rules ask for."""
    state = trace.state
    hidden = [s for s in show_order(state) if s not in state.shown and s not in state.mucked]
    groups = [hidden] if hidden and shows_at_once(state) else [[seat] for seat in hidden]
    for seats in groups:
        trace.add(Shown(tuple(seats)), trace.state.but(shown=trace.state.shown | set(seats)))


def _settle(trace: Trace) -> None:
    state = trace.state
    for contest in state.contests if len(state.contenders) > 1 else ():
        trace.add(Compared(contest), state)
    table, pots = state.table, range(len(state.built))
    awards = award_pots(state.built, pot_winners(state), table.house, table.rake, table.rake_by_pot)
    if state.table.rake:
        shares = tuple(awards_of(awards, pot)[0].rake for pot in pots)
        trace.add(Raked(shares), state.but(raked=state.table.rake))
    for pot in reversed(pots):
        portions, later_pots = awards_of(awards, pot), trace.state.awards
        for count, award in enumerate(portions, 1):
            paid = (*portions[:count], *later_pots)
            won = winnings(paid, len(state.names))
            stacks = tuple(stack + gain for stack, gain in zip(state.stacks, won, strict=True))
            trace.add(
                Awarded(award, tuple(portions)),
                trace.state.but(won=won, stacks=stacks, awards=paid),
            )
    trace.add(Reconciled(), trace.state.but(phase=Phase.FINISHED))
