"""The names of lows, why one beats another, and why a hand has none."""

from engine.cards.deck import RANK_NAMES, Cards
from engine.cards.lows import LowHand, low_rank, low_ranks
from engine.explain.words import Explanation, does, inside, listed, own
from engine.rulebook import Rule

_ORDINALS = ("top", "second", "third", "fourth", "fifth")
_FROM_THE_BOARD, _FROM_THE_HAND = 3, 2


def low_name(low: LowHand) -> str:
    """Such as "7-5-4-2-A"."""
    return "-".join(card.corner for card in low.cards)


def differing_position(first: LowHand, second: LowHand) -> int | None:
    pairs = enumerate(zip(first.ranks, second.ranks, strict=True))
    return next((position for position, (ours, theirs) in pairs if ours != theirs), None)


def low_comparison(name: str, low: LowHand, other_name: str, other: LowHand) -> Explanation:
    """Why the first low beats or ties the second."""
    at = differing_position(low, other)
    if at is None:
        return low_tie(f"{name} and {inside(other_name)}", low)
    lower, higher = (RANK_NAMES[one.cards[at].rank] for one in (low, other))
    text = f"{does(name, 'beats')} {inside(other_name)} on the {_ORDINALS[at]} card"
    return Explanation(f"{text}: {lower} is lower than {higher}.", Rule.LOW_HAND)


def low_tie(names: str, low: LowHand) -> Explanation:
    return Explanation(f"{names} tie for low: each has {low_name(low)}.", Rule.LOW_HAND)


def _few(count: int) -> str:
    return ("no rank", "only one rank", "only two ranks")[count]


def board_allows_no_low(board: Cards) -> Explanation | None:
    if (count := len(low_ranks(board))) >= _FROM_THE_BOARD:
        return None
    text = f"The board has {_few(count)} of eight or lower, and a low needs three from it."
    return Explanation(text, Rule.LOW_HAND)


def why_no_low(name: str, hole: Cards, board: Cards) -> Explanation:
    if barred := board_allows_no_low(board):
        return barred
    if (count := len(low_ranks(hole))) < _FROM_THE_HAND:
        text = f"{does(name, 'holds')} {_few(count)} of eight or lower, and a low needs two."
    else:
        repeated = listed(str(card) for card in hole if low_rank(card) in low_ranks(board))
        text = f"The board pairs {own(inside(name))} {repeated}, which leaves too few low ranks."
    return Explanation(text, Rule.LOW_HAND)
