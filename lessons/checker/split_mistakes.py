"""The usual ways to get a hi-lo or two-board pot wrong, each reworked to its figures."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from engine.chips import Chips, show, total
from engine.explain.words import among, inside, named, the_pot
from engine.pots.builder import Award, Half, Winners, awards_of, divide, equal_parts, split
from engine.pots.problem import Solution, winners_for
from lessons.checker.kinds import Mistake, Reworking


def split_reworkings(right: Solution) -> Iterator[Reworking]:
    if right.undecided:
        return
    found = (
        *_wrong_lows(right),
        *_overlooked(right),
        *_quartered(right),
        *_pooled(right),
        *_odd_chips(right),
    )
    yield from (one for one in found if one.pushes != right.pushes)


def _paid(right: Solution, mistake: Mistake, step: str, awards: Sequence[Award]) -> Reworking:
    pots = [pot.amount for pot in right.pots]
    return Reworking(
        mistake, step, pots, replace(right, awards=tuple(awards)).pushes, payouts_only=True
    )


def _after_rake(right: Solution, index: int) -> Chips:
    return total(award.amount for award in awards_of(right.awards, index))


def _redivided(right: Solution, winners: Sequence[Sequence[Winners]]) -> list[Award]:
    house = right.problem.house
    return [
        award
        for index, boards in enumerate(winners)
        for award in divide(index, _after_rake(right, index), boards, house)
    ]


def _wrong_lows(right: Solution) -> Iterator[Reworking]:
    names, count = right.problem.names, len(right.pots)
    winners = [winners_for(right, pot) for pot in right.pots]
    lacking = [award.pot for award in right.awards if award.portion.half is Half.NO_LOW]
    for seat in right.pots[lacking[0]].eligible if lacking else ():
        step = (
            f"It goes wrong at {the_pot(lacking[0], count)}. Nobody in it has a low, so no half of "
            f"it is for {inside(names[seat])}: it is not halved at all."
        )
        wrong = [
            [
                won._replace(low=(seat,)) if won.low == () and seat in pot.eligible else won
                for won in boards
            ]
            for pot, boards in zip(right.pots, winners, strict=True)
        ]
        yield _paid(right, Mistake.HALVED_WITH_NO_LOW, step, _redivided(right, wrong))
    best_lows = [won.low for won in winners[0]]
    for index, pot in enumerate(right.pots):
        outside = [seat for low in best_lows for seat in low or () if seat not in pot.eligible]
        if outside and len(pot.eligible) > 1:
            step = (
                f"It goes wrong at {the_pot(index, count)}. {named(names, dict.fromkeys(outside))} "
                f"paid nothing into it, so can have none of its {show(pot.amount)}, even with the "
                "best low."
            )
            wrong = [
                [won._replace(low=low) for won, low in zip(boards, best_lows, strict=False)]
                for boards in winners
            ]
            yield _paid(right, Mistake.LOW_TO_AN_OUTSIDER, step, _redivided(right, wrong))
            return


def _overlooked(right: Solution) -> Iterator[Reworking]:
    for _, low in _halved(right.awards)[:1]:
        step = (
            f"It goes wrong at {the_pot(low.pot, len(right.pots))}. Its low half, "
            f"{show(low.amount)}, is for {among(right.problem.names, low.winners)}."
        )
        highs = [[won._replace(low=None) for won in winners_for(right, p)] for p in right.pots]
        yield _paid(right, Mistake.LOW_OVERLOOKED, step, _redivided(right, highs))


def _halved(awards: Sequence[Award]) -> list[tuple[Award, Award]]:
    """Each high half with its low."""
    return [pair for pair in pairwise(awards) if pair[0].portion.half is Half.HIGH]


def _quartered(right: Solution) -> Iterator[Reworking]:
    tied = [
        (high, low) for high, low in _halved(right.awards) if len(high.winners + low.winners) > 2
    ]
    if not tied:
        return
    names, house = right.problem.names, right.problem.house
    shared = max(tied[0], key=lambda award: len(award.winners))
    step = (
        f"It goes wrong where {the_pot(shared.pot, len(right.pots))} is cut into equal shares. "
        f"Halve it first: {among(names, shared.winners)} share only the {shared.portion.half} "
        f"half, {show(shared.amount)}."
    )
    others = [award for award in right.awards if all(award not in pair for pair in tied)]
    for by_player in (True, False):  # or else a share for each winning hand
        equal = []
        for high, low in tied:
            seats = (*high.winners, *low.winners)
            sharing = sorted(set(seats)) if by_player else seats
            parts = equal_parts(high.amount + low.amount, len(sharing), house.chip)
            equal += [
                split(high.pot, part, [seat], house)
                for seat, part in zip(sharing, parts, strict=True)
            ]
        yield _paid(right, Mistake.QUARTERED_WRONGLY, step, [*others, *equal])._replace(
            slack=2 * house.chip
        )


def _pooled(right: Solution) -> Iterator[Reworking]:
    if len(right.pots) < 2:
        return
    everything = total(award.amount for award in right.awards)
    step = (
        f"It goes wrong where all {show(everything)} is divided as one. The main pot is "
        f"{show(right.pots[0].amount)}, and each pot is divided on its own, among those who paid "
        "into it."
    )
    awards = divide(0, everything, winners_for(right, right.pots[0]), right.problem.house)
    found = _paid(right, Mistake.POOLED, step, awards)
    yield found
    yield found._replace(pots=[everything + right.problem.rake], payouts_only=False)


def _odd_chips(right: Solution) -> Iterator[Reworking]:
    house, count = right.problem.house, len(right.pots)
    if odd := [pair for pair in _halved(right.awards) if pair[0].amount != pair[1].amount]:
        high, low = odd[0]
        step = (
            f"Only the odd chip is wrong. In {the_pot(high.pot, count)} it goes to the high half, "
            f"which is {show(high.amount)}, and the low half is {show(low.amount)}."
        )
        swapped = {one: other.amount for pair in odd for one, other in (pair, pair[::-1])}
        awards = [split(a.pot, swapped.get(a, a.amount), a.winners, house) for a in right.awards]
        yield _paid(right, Mistake.ODD_CHIP_TO_LOW, step, awards)
    if right.problem.board_count > 1:
        step = "Only the odd chip is wrong. What is left over goes to the first board's share."
        backwards = [winners_for(right, pot)[::-1] for pot in right.pots]
        yield _paid(right, Mistake.ODD_CHIP_TO_LATER_BOARD, step, _redivided(right, backwards))
