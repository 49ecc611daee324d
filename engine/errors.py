"""The ways input is refused. Every message is written for the user."""

from collections.abc import Iterator
from contextlib import contextmanager

from engine.rulebook import Rule


class PokerError(ValueError):
    """Something in the input was refused."""

    @property
    def message(self) -> str:
        """The error as a whole sentence."""
        text = str(self)
        return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".")


class UnreadableError(PokerError):
    """The input is malformed, or past a limit."""


class IllegalError(PokerError):
    """The input is readable, but breaks a rule."""

    def __init__(self, reason: str, rule: Rule) -> None:
        super().__init__(f"{reason} Rule: {rule.citation}.")
        self.reason = reason
        self.rule = rule

    @property
    def message(self) -> str:
        return str(self)  # it may open with a name, whose case must stay


def quote(value: object, most: int = 40) -> str:
    """The user's own input for a message, cut short so that it cannot flood the screen."""
    text = str(value)
    return f"“{text[:most]}…”" if len(text) > most else f"“{text}”"


@contextmanager
def located(place: str) -> Iterator[None]:
    """Put the place in front of any refusal raised inside."""
    try:
        yield
    except PokerError as error:
        raise UnreadableError(f"{place}: {error}") from None
