"""A refused move carries its verdict, and leaves the sentence to `explain/`."""

from engine.errors import PokerError
from engine.play.options import Spot, Verdict
from engine.play.state import State


class OutOfTurnError(PokerError):
    def __init__(self, state: State, seat: int) -> None:
        super().__init__(seat)
        self.state = state
        self.seat = seat


class ForbiddenMoveError(PokerError):
    def __init__(self, spot: Spot, verdict: Verdict) -> None:
        super().__init__(verdict)
        self.spot = spot
        self.verdict = verdict


class WrongCallError(ForbiddenMoveError):
    """A record states another amount than the call that the verdict allows."""
