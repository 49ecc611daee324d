"""What happened in a step, with its sums and reasons."""

from typing import assert_never

from engine.cards.deck import faces
from engine.chips import Chips, show, total
from engine.explain import endings
from engine.explain.options import call_sum
from engine.explain.story import Story, moved
from engine.explain.words import (
    Explanation,
    Sum,
    added_up,
    agreed,
    all_do,
    capital,
    does,
    inside,
)
from engine.play import events
from engine.play.boards import street_of
from engine.play.events import Ending, Step
from engine.play.options import Option, Reason, counts_as_full
from engine.play.state import Phase, State, Street
from engine.play.table import Limit, Post, PostKind, Table
from engine.rulebook import Rule

_NUMBERS = {2: "two", 4: "four", 5: "five"}
_BIG_BLIND_DUES = (PostKind.BIG_BLIND, PostKind.BIG_BLIND_ANTE)
_POSTS = {
    PostKind.SMALL_BLIND: Explanation(
        "The seat left of the button must make this bet.", Rule.BLINDS
    ),
    PostKind.BIG_BLIND: Explanation("It sets the price of staying in this round.", Rule.BLINDS),
    PostKind.BIG_BLIND_ANTE: Explanation(
        "It is paid for the whole table, and does not count toward a call.", Rule.BIG_BLIND_ANTE
    ),
    PostKind.STRADDLE: Explanation("It sets a new price, and its owner acts last.", Rule.STRADDLE),
    PostKind.NEWCOMER: Explanation(
        "It counts as a bet. The order of play stays the same.", Rule.NEWCOMER
    ),
    PostKind.DEAD_BLIND: Explanation(
        "It goes in the pot, and does not count toward a call.", Rule.NEWCOMER
    ),
}


def tell(step: Step) -> Story:
    event, _, after = step
    match event:
        case events.Seated():
            return _seated(after)
        case events.Posted(posts, paid) if posts[0].kind is PostKind.ANTE:
            return _antes(step, posts, paid)
        case events.Posted(posts, paid):
            return _blind(step, posts[0], paid[0])
        case events.HolesDealt():
            count = _NUMBERS[after.table.game.hole_cards]
            reason = Explanation("Only their owner can use these hole cards.", Rule.DEAL)
            return Story(f"Each player is dealt {count} cards.", lines=[reason])
        case events.Acted():
            return _acted(step, event)
        case events.FoldedAbsent(seat):
            reason = Explanation(
                f"The {show(after.put_in(seat))} put in stays in the pot.", Rule.ABSENT
            )
            return Story(
                f"{does(after.names[seat], 'is')} away, and folded while all-in.", lines=[reason]
            )
        case events.RoundEnded(ending):
            return _round_ended(step, ending)
        case events.BoardDealt():
            return _board_dealt(step, event)
        case events.Refunded(refund):
            return endings.refunded(step, refund)
        case events.PotBuilt(index):
            return endings.pot_built(after, index)
        case events.Shown(seats):
            return endings.shown(step, seats)
        case events.Mucked(seat):
            return endings.mucked(after, seat)
        case events.Compared(contest):
            return endings.compared(after, contest)
        case events.Raked(shares):
            return endings.raked(after, shares)
        case events.Awarded(award, portions):
            return endings.awarded(step, award, portions)
        case events.Reconciled():
            return endings.reconciled(after)
        case _:
            assert_never(event)


def _board_dealt(step: Step, event: events.BoardDealt) -> Story:
    _, before, after = step
    street, lines = street_of(after, event.board), []
    where = f" of {endings.board_noun(after)} {event.board + 1}" if after.later_boards else ""
    if street is Street.FLOP and not event.board:
        lines = [Explanation("The dealer burns one card, and turns up three.", Rule.BURN)]
    if len(after.later_boards) > len(before.later_boards):
        times = "twice" if len(after.boards) == 2 else "three times"
        lines = [Explanation(f"The players agree to deal the rest {times}.", Rule.RUN_TWICE)]
    elif street is Street.FLOP and event.board and not after.table.boards.are_runs:
        lines = [Explanation("Each board plays for half of each pot.", Rule.SEVERAL_BOARDS)]
    elif before.phase is Phase.RUN_OUT and not after.later_boards:
        lines.append(Explanation("Nobody is left to bet against.", Rule.RUN_OUT))
    return Story(f"The {street.label}{where}: {faces(event.cards)}.", lines=lines)


def _seated(state: State) -> Story:
    title = f"{len(state.names)} players sit down to {state.table.label}."
    lines, table = [has_the_button(state)], state.table
    big_blind = table.post(PostKind.BIG_BLIND)
    if big_blind and big_blind.seat == 0 and len(table.names) > 2 and len(table.posts) == 1:
        lines.append(
            Explanation("The small blind's seat is empty, so nobody pays it.", Rule.DEAD_BUTTON)
        )
    return Story(title, lines=lines)


def has_the_button(state: State) -> Explanation:
    owner = state.names[state.table.button]
    if state.table.dead_button:
        text = f"The button is dead: it is at an empty seat, just after {inside(owner)}."
        return Explanation(text, Rule.DEAD_BUTTON)
    return Explanation(f"{does(owner, 'has')} the button, marked D.", Rule.BUTTON)


def stakes(table: Table) -> str:
    """The forced bets in a few words: "Small blind 10, big blind 20"."""
    sizes = dict.fromkeys(f"{post.kind.label} {show(post.amount)}" for post in table.posts)
    return capital(", ".join(sizes)) or "No blinds"


def _antes(step: Step, posts: tuple[Post, ...], paid: tuple[Chips, ...]) -> Story:
    _, before, after = step
    same = len(posts) == len(after.names) and len({post.amount for post in posts}) == 1
    title = f"Everyone pays an ante of {show(posts[0].amount)}." if same else "The antes are paid."
    sums = [Sum("Pot", added_up(filter(None, (before.pot, *paid))), after.pot)]
    lines = [
        Explanation("Antes go straight into the pot, and never count toward a call.", Rule.ANTE)
    ]
    if short := [p.seat for p, amount in zip(posts, paid, strict=True) if amount < p.amount]:
        wins = "only the matched part of each ante" if after.table.matched_ante else "all the antes"
        who = all_do(after.names, short, "is")
        lines.append(
            Explanation(f"{who} all-in for less, and can win {wins}. Houses differ.", Rule.ANTE)
        )
    return Story(title, sums, lines)


def _blind(step: Step, post: Post, paid: Chips) -> Story:
    table, name = step.after.table, step.after.names[post.seat]
    what = f"the {post.kind.label} of {show(post.amount)}"
    lines = [_POSTS[post.kind]]
    if post.kind is PostKind.SMALL_BLIND and post.seat == table.button:
        lines = [
            Explanation(
                "Usually the seat left of the button pays it. With two players, the button does.",
                Rule.HEADS_UP,
            )
        ]
    title = f"{does(name, 'posts')} {what}{_and_all_in(step.after, post.seat)}."
    if paid < post.amount:
        title = (
            f"{does(name, 'has')} only {show(paid)} for {what}, and {agreed(name, 'is')} all-in."
        )
        if post.kind in (PostKind.BIG_BLIND, PostKind.STRADDLE):
            full = f"The price for the others is still {show(post.amount)}."
            if len(step.after.with_chips) < 2:
                full = f"Nobody is left to bet against, so only the {show(paid)} must be matched."
            lines = [Explanation(full, Rule.SHORT_BLIND)]
        if table.post(PostKind.BIG_BLIND_ANTE) and post.kind in _BIG_BLIND_DUES:
            first = "ante" if table.house.ante_before_blind else "blind"
            lines.append(
                Explanation(f"Here the {first} is paid first. Houses differ.", Rule.BIG_BLIND_ANTE)
            )
    return Story(title, moved(step, post.seat, paid), lines)


def _and_all_in(state: State, seat: int) -> str:
    return f" and {agreed(state.names[seat], 'is')} all-in" if state.is_all_in(seat) else ""


def _acted(step: Step, event: events.Acted) -> Story:
    spot, verdict, paid = event.spot, event.verdict, event.paid
    name, sums = spot.name, moved(step, spot.seat, paid)
    all_in = _and_all_in(step.after, spot.seat)
    match verdict.option:
        case Option.FOLD:
            lines = []
            if put_in := step.after.put_in(spot.seat):
                lines.append(
                    Explanation(f"The {show(put_in)} already put in stays in the pot.", Rule.FOLD)
                )
            if verdict.reason is Reason.CHECK_IS_FREE:
                lines.append(Explanation("A check was free, but the fold stands.", Rule.FREE_FOLD))
            return Story(f"{does(name, 'folds')}.", lines=lines)
        case Option.CHECK:
            return Story(f"{does(name, 'checks')}.")
        case Option.CALL:
            lines = [Explanation(f"{call_sum(spot)}.", Rule.CALL)] if spot.in_front else []
            if paid < spot.owed:
                short = f"That is less than the {show(spot.owed)} owed, but enough to stay in."
                lines = [Explanation(short, Rule.CALL_FOR_LESS)]
            return Story(f"{does(name, 'calls')} {show(paid)}{all_in}.", sums, lines)
        case Option.BET:
            return Story(f"{does(name, 'bets')} {show(paid)}{all_in}.", sums, _short_wager(event))
        case _:
            wager, lines = show(verdict.low), _short_wager(event)
            if spot.in_front:
                cost = f"{wager} total − {show(spot.in_front)} already in = {show(paid)} to pay."
                lines.insert(0, Explanation(cost, Rule.BET_OR_RAISE))
            move = does(name, "raises")
            if verdict.reason is Reason.COMPLETES:
                move = f"{does(name, 'completes')} the bet"
            return Story(f"{move} to {wager}{all_in}.", sums, lines)


def _short_wager(event: events.Acted) -> list[Explanation]:
    spot, wager = event.spot, event.verdict.low
    if wager >= spot.smallest:
        return []
    if wager < spot.everything:
        return [Explanation("It is under the minimum, but no opponent has more.", Rule.COVERING)]
    betting, full = spot.state.round, spot.is_full(wager)
    if spot.state.table.limit is Limit.FIXED_LIMIT:
        side = "at least" if full else "under"
        this = "With the earlier all-in, that" if spot.bet > betting.full_bet else "That"
        return [
            Explanation(
                f"{this} is {show(wager - betting.full_bet)} toward a bet of "
                f"{show(betting.increment)}: {side} half, so it "
                f"{'counts' if full else 'does not count'} as a full one.",
                Rule.HALF_BET,
            )
        ]
    return [
        Explanation(
            f"That adds {show(wager - spot.bet)}, short of a full {spot.wager.label.lower()} of "
            f"{show(counts_as_full(spot.state))}. Only an all-in may be this small.",
            Rule.SHORT_ALL_IN,
        )
    ]


def round_over(before: State, ending: Ending) -> Explanation:
    """Why nobody has another turn."""
    names = before.names
    match ending:
        case Ending.ONE_LEFT:
            return Explanation(
                f"Everyone but {inside(names[before.live[0]])} has folded.", Rule.LAST_HAND
            )
        case Ending.ALL_CHECKED:
            return Explanation(
                "Everyone who can act has had a turn, and nobody bet.", Rule.ROUND_END
            )
        case Ending.ALL_MATCHED:
            who = "Everyone still in"
            if any(map(before.is_all_in, before.live)):
                who = "Everyone who still has chips"
            bet = show(max(before.bets))
            return Explanation(
                f"{who} has had a turn and matched the bet of {bet}.", Rule.ROUND_END
            )
        case Ending.BOMB_POT:
            return Explanation("In a bomb pot, play starts on the flop.", Rule.BOMB_POT)
        case Ending.NO_MORE_BETTING:
            who = "Everyone still in is all-in"
            if before.with_chips:
                last = inside(names[before.with_chips[0]])
                who = f"Only {does(last, 'has')} chips left, and {agreed(last, 'owes')} nothing"
            return Explanation(f"{who}.", Rule.RUN_OUT)


def _round_ended(step: Step, ending: Ending) -> Story:
    _, before, after = step
    title = {
        Ending.ONE_LEFT: "Only one player is left.",
        Ending.BOMB_POT: "There is no betting yet.",
        Ending.NO_MORE_BETTING: "The betting is over for this hand.",
    }.get(ending, f"The {'last ' if after.street is Street.RIVER else ''}betting round is over.")
    sums = []
    bets = [bet for bet in before.bets if bet]
    middle = before.pot - total(bets)
    if len(bets) + bool(middle) > 1 and not any(after.bets):
        earlier = f"{show(middle)} from before + " if middle else ""
        sums.append(Sum("Pot", earlier + added_up(bets), after.pot))
    return Story(title, sums, [round_over(before, ending)])
