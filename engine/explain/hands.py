"""The names of hands, and why one beats another."""

from typing import NamedTuple

from engine.cards.contests import Hand
from engine.cards.deck import ACE, RANK_NAMES, Cards
from engine.cards.games import Game
from engine.cards.lows import LowHand
from engine.cards.ranking import Category, RankedHand, deciding_position
from engine.explain.lows import differing_position, low_comparison, low_name, low_tie
from engine.explain.words import Explanation, capital, does, inside
from engine.rulebook import Rule


class _Kind(NamedTuple):
    title: str
    in_sentence: str
    recipe: str


_KINDS = {
    Category.HIGH_CARD: _Kind(
        "High card", "high card", "no matching ranks, no straight and no flush"
    ),
    Category.PAIR: _Kind("Pair", "a pair", "two cards of one rank"),
    Category.TWO_PAIR: _Kind("Two pair", "two pair", "two different pairs"),
    Category.THREE_OF_A_KIND: _Kind(
        "Three of a kind", "three of a kind", "three cards of one rank"
    ),
    Category.STRAIGHT: _Kind("Straight", "a straight", "five ranks in a row"),
    Category.FLUSH: _Kind("Flush", "a flush", "five cards of one suit"),
    Category.FULL_HOUSE: _Kind(
        "Full house", "a full house", "three of one rank and two of another"
    ),
    Category.FOUR_OF_A_KIND: _Kind(
        "Four of a kind", "four of a kind", "all four cards of one rank"
    ),
    Category.STRAIGHT_FLUSH: _Kind(
        "Straight flush", "a straight flush", "five in a row, all of one suit"
    ),
}
_ORDINALS = ("highest", "second", "third", "fourth", "fifth")


def kind(category: Category) -> str:
    """As it follows "wins with": "a flush"."""
    return _KINDS[category].in_sentence


def kind_title(category: Category) -> str:
    return _KINDS[category].title


def recipe(category: Category) -> str:
    return _KINDS[category].recipe


def _plural(rank: int) -> str:
    return "sixes" if rank == 6 else f"{RANK_NAMES[rank]}s"


def _article(rank: int) -> str:
    return "an" if rank in (8, ACE) else "a"


def _article_and_name(hand: RankedHand) -> tuple[str, str]:
    first = hand.ranks[0]
    match hand.category:
        case Category.HIGH_CARD:
            return "", f"{RANK_NAMES[first]} high"
        case Category.PAIR:
            return "a ", f"pair of {_plural(first)}"
        case Category.TWO_PAIR:
            return "", f"two pair, {_plural(first)} and {_plural(hand.ranks[2])}"
        case Category.THREE_OF_A_KIND:
            return "", f"three {_plural(first)}"
        case Category.FULL_HOUSE:
            return "", f"{_plural(first)} full of {_plural(hand.ranks[3])}"
        case Category.FOUR_OF_A_KIND:
            return "", f"four {_plural(first)}"
        case Category.STRAIGHT_FLUSH if first == ACE:
            return "a ", "royal flush"
        case _:
            return (
                f"{_article(first)} ",
                f"{RANK_NAMES[first]}-high {kind_title(hand.category).lower()}",
            )


def hand_name(hand: Hand) -> str:
    """As it follows "has": "a pair of kings"."""
    if isinstance(hand, LowHand):
        return low_name(hand)
    return "".join(_article_and_name(hand))


def hand_title(hand: Hand) -> str:
    """As a label: "Pair of kings"."""
    if isinstance(hand, LowHand):
        return f"Low {low_name(hand)}"
    return capital(_article_and_name(hand)[1])


def made_from(game: Game, hand: Hand, hole: Cards) -> Explanation:
    """Which of the player's own cards are among the five."""
    used = [card for card in hand.cards if card in hole]
    if game.must_play:
        return Explanation(f"It uses {used[0]} and {used[1]}, and three board cards.", Rule.OMAHA)
    if not used:
        return Explanation(
            "All five cards are on the board: neither hole card helps.", Rule.BEST_FIVE
        )
    if len(used) == 1:
        return Explanation(
            f"It uses one hole card, {used[0]}, and four board cards.", Rule.BEST_FIVE
        )
    return Explanation("It uses both hole cards and three board cards.", Rule.BEST_FIVE)


def winning_with(hand: Hand) -> str:
    """As it follows "wins with"."""
    return low_name(hand) if isinstance(hand, LowHand) else kind(hand.category)


def deciding_card(first: Hand, second: Hand) -> int | None:
    if isinstance(first, LowHand) and isinstance(second, LowHand):
        return differing_position(first, second)
    assert isinstance(first, RankedHand)
    assert isinstance(second, RankedHand)
    return deciding_position(first, second)


def comparison(name: str, hand: Hand, other_name: str, other: Hand) -> Explanation:
    """Why the first hand beats or ties the second. Both are highs, or both are lows."""
    if isinstance(hand, LowHand) and isinstance(other, LowHand):
        return low_comparison(name, hand, other_name, other)
    assert isinstance(hand, RankedHand)
    assert isinstance(other, RankedHand)
    beats = f"{does(name, 'beats')} {inside(other_name)}"
    if hand.category is not other.category:
        return Explanation(
            f"{beats}: {kind(hand.category)} is higher than {kind(other.category)}.",
            Rule.BEST_FIVE,
        )
    position = deciding_position(hand, other)
    if position is None:
        return tie(f"{name} and {inside(other_name)}", hand)
    ranks = _higher_rank(hand, hand.cards[position].rank, other.cards[position].rank)
    text = f"{beats}. Both have {kind(hand.category)}, "
    decider = _decider(hand, position)
    text += f"so {decider} decides: {ranks}." if decider else f"and {ranks}."
    if other.has_low_ace:
        return Explanation(f"{text} The ace counts low in A 2 3 4 5.", Rule.LOW_ACE)
    return Explanation(text, Rule.TIE_BREAK)


def _higher_rank(hand: RankedHand, higher: int, lower: int) -> str:
    """Without suits, which never decide."""
    if hand.ranks.count(higher) > 1:
        return f"{_plural(higher)} beat {_plural(lower)}"
    return f"{_one(higher)} beats {_one(lower)}"


def _one(rank: int) -> str:
    return f"{_article(rank)} {RANK_NAMES[rank]}"


def tie(names: str, hand: Hand) -> Explanation:
    if isinstance(hand, LowHand):
        return low_tie(names, hand)
    ranks = " ".join(card.corner for card in hand.cards)
    return Explanation(
        f"{names} tie: each has {ranks}. Suits and a sixth card never count.", Rule.TIE_BREAK
    )


def _decider(hand: RankedHand, position: int) -> str:
    """Empty where it is the very cards that give the hand its name."""
    if hand.category in (Category.HIGH_CARD, Category.FLUSH):
        return f"the {_ORDINALS[position]} card"
    if hand.is_kicker(position):
        before = sum(map(hand.is_kicker, range(position)))
        return f"the {_ORDINALS[before]} kicker" if before else "the kicker"
    match hand.category:
        case Category.STRAIGHT | Category.STRAIGHT_FLUSH:
            return "the top card"
        case Category.TWO_PAIR:
            return "the lower pair" if position else "the higher pair"
        case Category.FULL_HOUSE:
            return "the pair" if position else "the three of a kind"
        case _:
            return ""
