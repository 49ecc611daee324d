"""Anything a player might try at the table, and how the dealer rules on it."""

from enum import StrEnum
from typing import NamedTuple

from engine.chips import ZERO, Chips
from engine.play.choices import closest_wager, stay_in
from engine.play.options import Option, Reason, Spot, Verdict, spot_of, verdict, verdict_on_size
from engine.play.state import State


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
    state: State
    attempt: Attempt
    tried: Verdict | None = None  # None for a gesture, and for anything out of turn
    instead: Verdict | None = None  # the attempt itself if it stands, else the nearest legal choice

    @property
    def stands(self) -> bool:
        return bool(self.tried and self.tried.legal)


def rule_on(state: State, attempt: Attempt) -> Ruling:
    if state.to_act != attempt.seat:
        return Ruling(state, attempt)
    spot = spot_of(state)
    if isinstance(attempt.kind, Gesture):
        return Ruling(state, attempt, instead=_counts_as(spot, attempt))
    tried = verdict(spot, attempt.kind)
    if attempt.kind in (Option.BET, Option.RAISE):
        tried = verdict_on_size(spot, attempt.kind, attempt.amount)
    nearest = tried if tried.legal else _nearest(spot, tried, attempt.amount)
    return Ruling(state, attempt, tried, nearest)


def _nearest(spot: Spot, tried: Verdict, amount: Chips) -> Verdict:
    if tried.option in (Option.CHECK, Option.CALL) or tried.reason is Reason.STACK_UNKNOWN:
        return stay_in(spot)
    if tried.option is Option.ALL_IN:
        return closest_wager(spot, spot.everything)
    return stay_in(spot) if spot.bet and amount == spot.bet else closest_wager(spot, amount)


def _counts_as(spot: Spot, gesture: Attempt) -> Verdict:
    if spot.owed and (gesture.kind is Gesture.ONE_CHIP or gesture.amount <= spot.owed):
        return stay_in(spot)
    return closest_wager(spot, spot.in_front + gesture.amount)
