"""A moment at a real table, from the few facts that a host can give."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from engine.chips import UNKNOWN_STACK, ZERO, Chips, default_chip, show
from engine.errors import Field, PokerError, UnreadableError, located
from engine.house import HouseRules
from engine.play.state import Increase, Phase, Round, State, Street
from engine.play.table import Limit, Table
from engine.rulings.decisions import Decision, decide, refuse_fixed_limit
from engine.rulings.gestures import Gesture, Word

PLAYER, BETTOR = 0, 1  # their seats


class Fact(StrEnum):
    """What a ruling may turn on, beyond the blinds and the bet."""

    POT = "pot"
    STACK = "stack"
    OUT = "out"
    HEADS_UP = "heads_up"
    CLOSED = "closed"


@dataclass(frozen=True)
class Situation:
    name: str
    small_blind: Chips
    big_blind: Chips
    limit: Limit = Limit.NO_LIMIT
    bet: Chips = ZERO
    last_raise: Chips = ZERO  # what the last full raise added, if there was one
    early: bool = False
    pot: Chips | None = None  # this round's bets included
    stack: Chips = UNKNOWN_STACK
    out: Chips = ZERO  # the player's own, from earlier in this round
    heads_up: bool = False
    closed: bool = False  # the player may not raise

    @property
    def is_raised(self) -> bool:
        return 0 < self.last_raise < self.bet

    @property
    def increment(self) -> Chips:
        return self.last_raise if self.is_raised else max(self.bet, self.big_blind)

    def before_the_flop(self) -> "Situation":
        """The big blind is then the first bet, and any more is a raise of it."""
        bet, big = max(self.bet, self.big_blind), self.big_blind
        first_raise = max(big, bet - big) if bet > big else ZERO
        return replace(self, bet=bet, last_raise=self.last_raise or first_raise)


def _refuse(field: str, message: str) -> None:
    with located(field=Field(field)):
        raise UnreadableError(message)


def check(situation: Situation) -> None:
    bet, big, last = situation.bet, situation.big_blind, situation.last_raise
    refuse_fixed_limit(situation.limit)
    if not big:
        _refuse("big", "the big blind must be more than 0")
    if situation.small_blind > big:
        _refuse("small", "the small blind cannot be larger than the big blind")
    if last > bet:
        _refuse("last", f"a raise cannot have added {show(last)} to make a bet of {show(bet)}")
    if situation.is_raised and last < big:
        _refuse(
            "last",
            f"a full raise adds at least the big blind, {show(big)}. If the last one was a smaller "
            "all-in, give the full bet or raise before it",
        )
    if situation.out > bet:
        _refuse("out", f"the chips already out cannot be more than the bet of {show(bet)}")
    if not situation.stack:
        _refuse("stack", "a player with no chips has no move to make")
    if situation.pot is not None and situation.pot < bet + situation.out:
        _refuse(
            "pot", f"the pot counts this round's bets, so is at least {show(bet + situation.out)}"
        )


def state_of(situation: Situation, gesture: Gesture) -> State:
    """It is set after the flop, where a blind is like any other first bet."""
    check(situation)
    bet, out, increment = situation.bet, situation.out, situation.increment
    players = 2 if situation.heads_up else 3

    def by_seat(own: Chips, bettors: Chips, others: Chips = ZERO) -> tuple[Chips, ...]:
        return (own, bettors, others)[:players]

    pot = bet + out if situation.pot is None else situation.pot
    amounts = [situation.small_blind, situation.big_blind, bet, increment, out, pot]
    amounts += [
        *gesture.chips,
        *gesture.then,
        situation.stack if situation.stack.is_finite() else ZERO,
    ]
    table = Table(
        (situation.name, "The bettor", "Another player")[:players],
        by_seat(situation.stack + out, UNKNOWN_STACK, UNKNOWN_STACK),
        (),
        situation.big_blind,
        limit=situation.limit,
        house=HouseRules(default_chip(amounts)),
    )
    increases = (Increase(BETTOR, bet, min(increment, bet), True),) if bet else ()
    closed = situation.closed and out < bet
    acted_at = (bet if closed else None, None, None)[:players]
    zeros = by_seat(ZERO, ZERO)
    return State(
        table,
        Round(bet, increment, bet, len(increases), acted_at, increases),
        by_seat(situation.stack, UNKNOWN_STACK, UNKNOWN_STACK),
        bets=by_seat(out, bet),
        staked=by_seat(out, bet),
        dead=by_seat(ZERO, pot - bet - out),
        returned=zeros,
        won=zeros,
        holes=((),) * players,
        street=Street.FLOP,
        phase=Phase.BETTING,
        to_act=BETTOR if situation.early else PLAYER,
    )


def decide_in(situation: Situation, gesture: Gesture) -> Decision:
    return decide(state_of(situation, gesture), gesture)


def _outcome(situation: Situation, gesture: Gesture) -> object:
    try:
        decision = decide_in(situation, gesture)
    except PokerError:
        return None
    counts_as = decision.reading.counts_as
    to_move = (decision.change, decision.to_add) if gesture.pushed else ()
    return (counts_as.low, *to_move) if counts_as else decision.reading.choices


def _alternatives(situation: Situation, gesture: Gesture) -> Iterator[tuple[Fact, Situation]]:
    """For each fact, other values that it could well have had."""
    bet, big = situation.bet, situation.big_blind
    yield Fact.POT, replace(situation, pot=None)
    yield Fact.POT, replace(situation, pot=10_000 * (bet + big))
    said = gesture.amount if gesture.amount and gesture.amount > max(bet, big) else ZERO
    for stack in (UNKNOWN_STACK, gesture.pushed, said - situation.out):
        if stack > 0:
            yield Fact.STACK, replace(situation, stack=stack)
    if bet and (situation.is_raised or bet == big):  # nobody has chips out under a first bet
        blinds = (situation.small_blind, big)
        for out in (ZERO, *blinds, bet - situation.increment):
            yield Fact.OUT, replace(situation, out=out, pot=situation.pot and situation.pot + out)
    yield Fact.HEADS_UP, replace(situation, heads_up=not situation.heads_up)
    yield Fact.CLOSED, replace(situation, closed=not situation.closed)


def turns_on(situation: Situation, gesture: Gesture) -> list[Fact]:
    """The facts that could change this ruling."""
    if gesture.word is Word.ALL_IN and not situation.stack.is_finite():
        return [Fact.STACK]
    now = _outcome(situation, gesture)
    found = {
        fact
        for fact, other in _alternatives(situation, gesture)
        if _outcome(other, gesture) not in (now, None)
    }
    return [fact for fact in Fact if fact in found]


def missing(situation: Situation, gesture: Gesture) -> Fact | None:
    """A fact without which there is no ruling. The others have a usual value."""
    if gesture.word is Word.ALL_IN and not situation.stack.is_finite():
        return Fact.STACK
    return Fact.POT if situation.pot is None and Fact.POT in turns_on(situation, gesture) else None
