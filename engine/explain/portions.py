"""How a pot divides by board, and into high and low, for hands and pot problems alike."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.cards.contests import Contest, Hand
from engine.chips import Chips, show, total
from engine.explain.hands import winning_with
from engine.explain.pots import showdown_reasons, split_reasons
from engine.explain.words import Explanation, all_do, among, capital, listed, pot_name, verb
from engine.house import HouseRules
from engine.pots.builder import Award, Half, Portion
from engine.rulebook import Rule

_HALVES = {Half.HIGH: "high", Half.LOW: "low", Half.BOTH: "high and low", Half.NO_LOW: "no low"}


class Division(NamedTuple):
    """One pot that has portions."""

    names: Sequence[str]
    portions: Sequence[Award]
    pots: int  # how many there are in all
    held: Mapping[Contest, Mapping[int, Hand]]  # by those who can win it, if the cards are known
    house: HouseRules
    noun: str = "board"  # or "run"

    @property
    def amount(self) -> Chips:
        return total(award.amount for award in self.portions)


def contests_of(portion: Portion) -> list[Contest]:
    sides = {Half.LOW: [True], Half.BOTH: [False, True]}.get(portion.half or Half.HIGH, [False])
    return [Contest(portion.board or 0, low) for low in sides]


def portion_name(portion: Portion, noun: str = "board") -> str:
    board = "" if portion.board is None else f"{noun} {portion.board + 1}"
    return ", ".join(filter(None, (board, _HALVES[portion.half] if portion.half else "")))


def contest_name(contest: Contest, every: Sequence[Contest], noun: str = "board") -> str:
    """Such as "low", "hand on board 2" or "high hand"."""
    side = "low" if contest.low else "high hand" if every[-1].low else "hand"
    return f"{side} on {noun} {contest.board + 1}" if every[-1].board else side


def heading(division: Division) -> str:
    first = division.portions[0]
    after_rake = " after rake" * bool(first.rake)
    return f"{capital(pot_name(first.pot, division.pots))} {show(division.amount)}{after_rake}."


def clause(division: Division, award: Award) -> str:
    """Such as "High 151 to Ann, with a flush."."""
    name, amount = capital(portion_name(award.portion, division.noun)), show(award.amount)
    plain_half = award.portion.board is None and award.portion.half in (Half.HIGH, Half.LOW)
    what = f"{name} {amount}" if plain_half else f"{name}: {amount}"
    hands = [division.held.get(one, {}).get(award.winners[0]) for one in contests_of(award.portion)]
    made = [winning_with(hand) for hand in hands if hand]
    who = among(division.names, award.winners)
    if len(award.winners) > 1:
        return f"{what}, shared by {who}" + (f" with {listed(made)}." if made else ".")
    return f"{what} to {who}" + (f", with {listed(made)}." if made else ".")


def announce(division: Division) -> str:
    return " ".join([heading(division), *(clause(division, one) for one in division.portions)])


def reasons(division: Division, award: Award) -> list[Explanation]:
    """Why this portion is this size, and how its winners share it."""
    first = award == division.portions[0] and award.portion.board is not None
    lines = [_by_board(division)] if first else []
    if halved := _by_half(division, award):
        lines.append(halved)
    return lines + split_reasons(division.names, award, division.house)


def why_best(division: Division, award: Award) -> list[Explanation]:
    lines = []
    for contest in contests_of(award.portion):
        if hands := division.held.get(contest):
            lines += showdown_reasons(division.names, award.winners, hands)
    return lines


def _on_board(division: Division, board: int | None) -> Chips:
    return total(one.amount for one in division.portions if one.portion.board == board)


def _by_board(division: Division) -> Explanation:
    boards = list(dict.fromkeys(award.portion.board for award in division.portions))
    shares, noun = [_on_board(division, board) for board in boards], division.noun
    text = f"{show(division.amount)} ÷ {len(shares)} = {show(shares[-1])} for each {noun}"
    if odd := division.amount - len(shares) * shares[-1]:
        first = f"the first {noun}" if shares[1] == shares[-1] else f"the first two {noun}s"
        text += f", and {show(odd)} over. That goes to {first}"
    return Explanation(f"{text}.", Rule.SEVERAL_BOARDS)


def _by_half(division: Division, award: Award) -> Explanation | None:
    whole = _on_board(division, award.portion.board)
    match award.portion.half:
        case Half.NO_LOW:
            text = "Nobody who can win it has a low, so it is not halved."
        case Half.BOTH:
            wins = all_do(division.names, award.winners, verb(award.winners, "wins", "shares"))
            text = f"{wins} both halves, so there is no need to halve it."
        case Half.HIGH:
            low = whole - award.amount
            text = f"{show(whole)} ÷ 2 = {show(low)} for each half."
            if odd := award.amount - low:
                text = f"{text[:-1]}, and {show(odd)} over. That goes to the high."
        case Half.LOW:
            high = whole - award.amount
            text = f"The low has the rest: {show(whole)} − {show(high)} = {show(award.amount)}."
        case _:
            return None
    return Explanation(text, Rule.HI_LO)
