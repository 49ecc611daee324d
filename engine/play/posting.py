"""The start of a hand: seating and forced bets."""

from engine.chips import ZERO, total
from engine.play.events import Posted, Seated, Trace
from engine.play.state import Round, State, plus
from engine.play.table import Limit, Post, PostKind, Table


def start(table: Table) -> Trace:
    """Seat the players and take the forced bets. The dealer is next."""
    zeros = (ZERO,) * len(table.names)
    state = State(
        table,
        _first_round(table),
        table.stacks,
        bets=zeros,
        staked=zeros,
        dead=zeros,
        returned=zeros,
        won=zeros,
        holes=((),) * len(zeros),
        later_boards=((),) * (table.boards_from_the_flop - 1),
    )
    trace = Trace(state)
    trace.add(Seated(), state)
    if antes := tuple(post for post in table.posts if post.kind is PostKind.ANTE):
        _take(trace, antes)
    for post in _blinds_in_order(table):
        _take(trace, (post,))
    return trace


def _first_round(table: Table) -> Round:
    bet = max((post.amount for post in table.posts if post.kind.live), default=ZERO)
    increment = table.min_bet
    if table.limit is not Limit.FIXED_LIMIT:
        blind = table.last_blind if table.house.straddle_doubles else table.post(PostKind.BIG_BLIND)
        increment = max(increment, blind.amount if blind else ZERO)
    return Round(bet, increment, bet, 1 if bet else 0, (None,) * len(table.names))


def _blinds_in_order(table: Table) -> list[Post]:
    order = list(PostKind)
    if table.house.ante_before_blind:
        order.remove(PostKind.BIG_BLIND_ANTE)
        order.insert(order.index(PostKind.BIG_BLIND), PostKind.BIG_BLIND_ANTE)
    blinds = [post for post in table.posts if post.kind is not PostKind.ANTE]
    return sorted(blinds, key=lambda post: order.index(post.kind))


def _take(trace: Trace, posts: tuple[Post, ...]) -> None:
    state = trace.state
    payments = tuple(min(post.amount, state.stacks[post.seat]) for post in posts)
    for (seat, kind, amount), paid in zip(posts, payments, strict=True):
        bet, short = (paid, amount - paid) if kind.live else (ZERO, ZERO)
        staked = min(paid, state.table.matched_ante) if kind is PostKind.ANTE else bet
        state = state.but(
            bets=plus(state.bets, seat, bet),
            short_blinds=state.short_blinds + short,
            stacks=plus(state.stacks, seat, -paid),
            staked=plus(state.staked, seat, staked),
            dead=plus(state.dead, seat, paid - staked),
        )
    if posts[0].kind in (PostKind.ANTE, PostKind.BIG_BLIND_ANTE):
        state = state.but(antes=state.antes + total(payments))
    trace.add(Posted(posts, payments), state)
