"""Anything a player might try at the table, and how the dealer rules on it."""

from enum import StrEnum
from typing import NamedTuple

from engine.chips import ZERO, Chips, show
from engine.explain import options as wording
from engine.explain.turns import out_of_turn
from engine.explain.words import Explanation
from engine.play.actions import CheckOrCall, Fold, Move, Wager
from engine.play.options import Option, Reason, Spot, Verdict, spot_of, verdict, verdict_on_size
from engine.play.state import State
from engine.rulebook import Rule


class Gesture(StrEnum):
    """Chips put in without a word."""

    ONE_CHIP = "chip"
    STRING_BET = "string"


class Attempt(NamedTuple):
    seat: int
    kind: Option | Gesture
    amount: Chips = ZERO  # the total of a bet or raise, or the chips first put in
    second: Chips = ZERO  # the chips of a string bet's second motion


class Ruling(NamedTuple):
    stands: bool
    title: str
    reason: Explanation
    instead: Verdict | None  # the attempt itself if it stands, else the nearest legal choice


def rule_on(state: State, attempt: Attempt) -> Ruling:
    title = f"{state.names[attempt.seat]} {_described(attempt)}."
    if state.to_act != attempt.seat:
        return Ruling(False, title, out_of_turn(state, attempt.seat), None)
    spot = spot_of(state)
    if isinstance(attempt.kind, Gesture):
        return _rule_on_gesture(spot, attempt, title)
    tried = verdict(spot, attempt.kind)
    if attempt.kind in (Option.BET, Option.RAISE):
        tried = verdict_on_size(spot, attempt.kind, attempt.amount)
    nearest = tried if tried.legal else _nearest(spot, tried, attempt.amount)
    return Ruling(tried.legal, title, wording.why(spot, tried), nearest)


def as_move(spot: Spot, allowed: Verdict) -> Move:
    """The action that carries out a legal verdict, at its smallest size."""
    if allowed.option is Option.FOLD:
        return Fold(spot.seat)
    return Wager(spot.seat, allowed.low) if allowed.low > spot.bet else CheckOrCall(spot.seat)


def stay_in(spot: Spot) -> Verdict:
    return verdict(spot, Option.CALL if spot.owed else Option.CHECK)


def closest_wager(spot: Spot, wanted: Chips) -> Verdict:
    """The legal bet or raise nearest to this total, or a check or call if there is none."""
    allowed = verdict(spot, spot.wager)
    if not allowed.legal:
        return stay_in(spot)
    wager = max(allowed.low, min(wanted, allowed.high))
    return verdict_on_size(spot, spot.wager, wager - wager % spot.state.table.house.chip)


def _nearest(spot: Spot, tried: Verdict, amount: Chips) -> Verdict:
    if tried.option in (Option.CHECK, Option.CALL) or tried.reason is Reason.STACK_UNKNOWN:
        return stay_in(spot)
    if tried.option is Option.ALL_IN:
        return closest_wager(spot, spot.everything)
    return stay_in(spot) if spot.bet and amount == spot.bet else closest_wager(spot, amount)


def _described(attempt: Attempt) -> str:
    amount = show(attempt.amount)
    match attempt.kind:
        case Gesture.ONE_CHIP:
            return f"puts in one chip worth {amount}, without a word"
        case Gesture.STRING_BET:
            return f"puts in {amount}, then goes back for {show(attempt.second)} more"
        case option:
            return f"tries to {wording.doing(option, attempt.amount)}"


def _rule_on_gesture(spot: Spot, attempt: Attempt, title: str) -> Ruling:
    one_chip = attempt.kind is Gesture.ONE_CHIP
    if spot.owed and (one_chip or attempt.amount <= spot.owed):
        counts_as = stay_in(spot)
    else:
        counts_as = closest_wager(spot, spot.in_front + attempt.amount)
    if not one_chip:
        text = (
            f"No amount was spoken, so the second motion, {show(attempt.second)}, does not count."
        )
        return Ruling(False, title, Explanation(text, Rule.STRING_BET), counts_as)
    if not spot.owed:
        text = "With nothing owed, the chip is a bet or raise of what it is worth."
        return Ruling(False, title, Explanation(text, Rule.ONE_CHIP), counts_as)
    text = f"Against a bet, one silent chip is a call of {show(spot.call)}, not a raise."
    if attempt.amount > spot.call:
        text += f" The other {show(attempt.amount - spot.call)} comes back as change."
    return Ruling(False, title, Explanation(text, Rule.ONE_CHIP), counts_as)
