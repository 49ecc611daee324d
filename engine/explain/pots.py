"""How a pot is built and paid, for hands and pot problems alike."""

from collections.abc import Collection, Mapping, Sequence

from engine.cards.contests import Hand
from engine.cards.ranking import places
from engine.chips import Chips, show, total
from engine.explain.hands import comparison, tie, winning_with
from engine.explain.words import (
    Explanation,
    Sum,
    all_do,
    among,
    capital,
    inside,
    is_numbered,
    listed,
    named,
    own,
    pot_name,
    the_pot,
    verb,
)
from engine.house import HouseRules
from engine.pots.builder import Award, Pot, Refund
from engine.rulebook import Rule

RAKE_AS_RECORDED = Explanation("The record says how much came off each pot.", Rule.RAKE)


def refund_reason(names: Sequence[str], refund: Refund) -> Explanation:
    matched, amount = show(refund.matched), show(refund.amount)
    put_in = show(refund.matched + refund.amount)
    if not refund.matched:
        text = f"Nobody matched any of {own(inside(names[refund.seat]))} {amount}."
        return Explanation(f"{text} It is a refund, not winnings.", Rule.REFUND)
    return Explanation(
        f"Only {matched} of {own(inside(names[refund.seat]))} {put_in} was matched: "
        f"{put_in} − {matched} = {amount}. It is a refund, not winnings.",
        Rule.REFUND,
    )


def pot_sum(names: Sequence[str], pot: Pot, label: str) -> Sum:
    terms = [
        f"{show(paid)} from {inside(names[seat])}" for seat, paid in enumerate(pot.paid) if paid
    ]
    if pot.carried:
        terms.insert(0, f"{show(pot.carried)} from earlier rounds")
    if pot.dead:
        terms.append(f"{show(pot.dead)} dead money")
    return Sum(capital(label), " + ".join(terms), pot.amount)


def layer_reasons(
    names: Sequence[str], pot: Pot, folded: Collection[int], closed_by: Sequence[int]
) -> list[Explanation]:
    """Where the pot stops, who can win it, and why the others cannot."""
    lines = []
    floor, ceiling = show(pot.floor), show(pot.ceiling)
    if closed_by:
        who = f"{all_do(names, closed_by, 'is')} all-in"
        takes = f"up to {ceiling}"
        if pot.floor:
            takes = f"up to {ceiling} − {floor} = {show(pot.ceiling - pot.floor)}"
        text = f"{who} for {ceiling}, so this pot takes {takes} from each player."
        if not pot.ceiling:
            text = f"{who} with no bet to be matched, so this pot holds only the dead money."
        lines.append(Explanation(text, Rule.POTS))
    elif pot.floor:
        lines.append(
            Explanation(f"This pot holds what each player put in above {floor}.", Rule.POTS)
        )
    can_win = f"{named(names, pot.eligible)} can win it."
    if len(pot.eligible) == 1:
        can_win = f"Only {among(names, pot.eligible)} can win it."
    if short := [s for s in range(len(names)) if s not in pot.eligible and s not in folded]:
        can_win += f" {named(names, short)} paid nothing into it, so cannot."
    lines.append(Explanation(can_win, Rule.POTS))
    if gave_up := [seat for seat in sorted(folded) if pot.paid[seat]]:
        left = show(total(pot.paid[seat] for seat in gave_up))
        text = f"{named(names, gave_up)} folded, but the {left} paid into this pot stays in it."
        lines.append(Explanation(text, Rule.FOLDED_CHIPS))
    return lines


def showdown_reasons(
    names: Sequence[str], winners: Sequence[int], hands: Mapping[int, Hand]
) -> list[Explanation]:
    """Why these winners have the best of these hands."""
    best = hands[winners[0]]
    lines = [tie(named(names, winners), best)] if len(winners) > 1 else []
    if losers := [seat for seat in hands if seat not in winners]:
        closest = min(losers, key=places(hands).__getitem__)
        lines.append(comparison(names[winners[0]], best, names[closest], hands[closest]))
    return lines


def split_reasons(names: Sequence[str], award: Award, house: HouseRules) -> list[Explanation]:
    if len(award.winners) == 1:
        return []
    left_over = total(award.odd)
    text = f"{show(award.amount)} ÷ {len(award.winners)} = {show(award.each)} each"
    if not left_over:
        return [Explanation(f"{text}.", Rule.EACH_POT)]
    lucky = [seat for seat, odd in zip(award.winners, award.odd, strict=True) if odd]
    if left_over == house.chip:
        odd = (
            f"The odd chip goes to {inside(names[lucky[0]])}, the first winner left of the button."
        )
    elif house.odd_chips_to_first:
        odd = (
            f"Here all the odd chips go to {inside(names[lucky[0]])}, the first winner left of the "
        )
        odd += "button. Houses differ: others hand them out one each."
    else:
        odd = f"The odd chips go one each to {among(names, lucky)}, clockwise from the button. "
        odd += "Houses differ: others give them all to the first."
    smallest = f"The smallest chip in this house is {show(house.chip)}."
    return [
        Explanation(f"{text}, with {show(left_over)} left over. {smallest}", Rule.EACH_POT),
        Explanation(odd, Rule.ODD_CHIP),
    ]


def rake_sums(pots: Sequence[Pot], shares: Sequence[Chips]) -> list[Sum]:
    return [
        Sum(
            capital(pot_name(index, len(pots))),
            f"{show(pot.amount)} − {show(share)} rake",
            pot.amount - share,
        )
        for index, (pot, share) in enumerate(zip(pots, shares, strict=True))
        if share
    ]


def announce_awards(
    names: Sequence[str], awards: Sequence[Award], pots: int, hand: Hand | None
) -> str:
    """One clause for awards that have the same winners."""
    winners = awards[0].winners
    what = listed(_pot_and_amount(award, pots) for award in awards)
    if len(awards) > 2:
        what = f"{len(awards)} pots, {show(total(award.amount for award in awards))} in all"
        what += "," if hand else ""
    how = f" with {winning_with(hand)}" if hand else ""
    return f"{all_do(names, winners, verb(winners, 'wins', 'splits'))} {what}{how}"


def _pot_and_amount(award: Award, pots: int) -> str:
    pot, amount = the_pot(award.pot, pots), show(award.amount) + " after rake" * bool(award.rake)
    return f"{pot} ({amount})" if is_numbered(award.pot, pots) else f"{pot} of {amount}"


def shares_aloud(names: Sequence[str], award: Award) -> str:
    return listed(f"{show(amount)} to {inside(names[seat])}" for seat, amount in award.won.items())
