"""A move that a player names exactly, as with a button: whether it stands, and what is nearest."""

from typing import NamedTuple

from engine.chips import ZERO, Chips
from engine.play.choices import closest_wager, stay_in
from engine.play.options import Option, Reason, Spot, Verdict, spot_of, verdict, verdict_on_size
from engine.play.state import State


class Attempt(NamedTuple):
    seat: int
    kind: Option
    amount: Chips = ZERO  # the total of a bet or raise


class Ruling(NamedTuple):
    state: State
    attempt: Attempt
    tried: Verdict | None = None  # None out of turn
    instead: Verdict | None = None  # the attempt itself if it stands, else the nearest legal choice

    @property
    def stands(self) -> bool:
        return bool(self.tried and self.tried.legal)


def rule_on(state: State, attempt: Attempt) -> Ruling:
    if state.to_act != attempt.seat:
        return Ruling(state, attempt)
    spot = spot_of(state)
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
