"""A pot problem worked as a dealer would, step by step."""

from collections.abc import Sequence

from engine.cards.contests import FIRST, Contest, Hand
from engine.chips import show, signed, total
from engine.explain import portions, pots
from engine.explain.endings import ranked
from engine.explain.lows import why_no_low
from engine.explain.story import Grid, Story
from engine.explain.words import (
    Explanation,
    all_do,
    among,
    capital,
    inside,
    named,
    pot_name,
    the_pot,
    verb,
)
from engine.pots.builder import WHOLE, Award, Half, awards_of, rake_shares
from engine.pots.problem import Solution
from engine.rulebook import Rule


def working(solution: Solution) -> list[Story]:
    """The refund, the rake and each pot, with its winners where they are known."""
    problem, stories = solution.problem, []
    if refund := solution.refund:
        title = f"First, {show(refund.amount)} goes back to {inside(problem.names[refund.seat])}."
        stories.append(Story(title, lines=[pots.refund_reason(problem.names, refund)]))
    stories += [_pot(solution, index) for index in range(len(solution.pots))]
    if problem.rake:
        shares = rake_shares(solution.pots, problem.rake, problem.rake_by_pot)
        sums = pots.rake_sums(solution.pots, shares)
        reason = Explanation("It comes off the main pot first, before anyone is paid.", Rule.RAKE)
        reason = pots.RAKE_AS_RECORDED if tuple(shares) == problem.rake_by_pot else reason
        stories.append(Story(f"The rake is {show(problem.rake)}.", sums, [reason]))
    for index in reversed(range(len(solution.pots))):
        awards = awards_of(solution.awards, index)
        stories += [
            _award(solution, one) if one.portion == WHOLE else _portion(solution, awards, one)
            for one in awards
        ]
    return stories


def _pot(solution: Solution, index: int) -> Story:
    problem, pot, count = solution.problem, solution.pots[index], len(solution.pots)
    folded = [seat for seat, row in enumerate(problem.rows) if row.folded]
    later = solution.pots[index + 1].eligible if index + 1 < count else pot.eligible
    closed_by = [seat for seat in pot.eligible if seat not in later]
    lines = pots.layer_reasons(
        problem.names, pot, folded, closed_by if any(pot.paid) or not pot.carried else []
    )
    return Story(
        f"{capital(the_pot(index, count))} is {show(pot.amount)}.",
        [pots.pot_sum(problem.names, pot, pot_name(index, count))],
        lines,
    )


def _announce(solution: Solution, award: Award) -> str:
    contested = len(solution.pots[award.pot].eligible) > 1
    hand = solution.held.get(FIRST, {}).get(award.winners[0]) if contested else None
    return pots.announce_awards(solution.problem.names, [award], len(solution.pots), hand)


def _held(solution: Solution, pot: int) -> dict[Contest, dict[int, Hand]]:
    eligible = solution.pots[pot].eligible
    return {
        contest: {seat: hands[seat] for seat in eligible if seat in hands}
        for contest, hands in solution.held.items()
    }


def _division(solution: Solution, awards: Sequence[Award]) -> portions.Division:
    problem, held = solution.problem, _held(solution, awards[0].pot)
    noun = "run" if problem.are_runs else "board"
    return portions.Division(problem.names, awards, len(solution.pots), held, problem.house, noun)


def _portion(solution: Solution, of_its_pot: Sequence[Award], award: Award) -> Story:
    division, problem = _division(solution, of_its_pot), solution.problem
    lines = portions.why_best(division, award) + portions.reasons(division, award)
    contest = portions.contests_of(award.portion)[-1]
    lows = division.held.get(contest._replace(low=True))
    if lows is not None and award.portion.half is not Half.HIGH:
        board = problem.boards[contest.board]
        lacking = [seat for seat in division.held[FIRST] if seat not in lows]
        why = (why_no_low(problem.names[s], problem.rows[s].cards, board) for s in lacking)
        lines += dict.fromkeys(why)
    hands = division.held.get(contest, {})
    title = f"{portions.heading(division)} {portions.clause(division, award)}"
    return Story(title, lines=lines, hands=ranked(hands) if award.pot == 0 else [])


def _award(solution: Solution, award: Award) -> Story:
    names, eligible = solution.problem.names, solution.pots[award.pot].eligible
    hands = _held(solution, award.pot).get(FIRST, {})
    if len(eligible) == 1:
        lines = [Explanation("Nobody else can win it.", Rule.LAST_HAND)]
    elif len(hands) > 1:
        lines = pots.showdown_reasons(names, award.winners, hands)
    elif len(award.winners) == len(eligible):
        lines = [Explanation(f"{named(names, award.winners)} have equal hands.", Rule.EACH_POT)]
    else:
        who = all_do(names, award.winners, verb(award.winners, "has", "shares"))
        lines = [Explanation(f"{who} the best hand of those who can win it.", Rule.EACH_POT)]
    lines += pots.split_reasons(names, award, solution.problem.house)
    shown = ranked(hands) if len(hands) > 1 and award.pot == 0 else []
    return Story(f"{_announce(solution, award)}.", lines=lines, hands=shown)


def announcement(solution: Solution) -> str:
    """The answer as a dealer would say it aloud."""
    names, count = solution.problem.names, len(solution.pots)
    awards = {award.pot: award for award in solution.awards}
    parts = []
    if solution.refund:
        seat, amount, _ = solution.refund
        parts.append(f"{show(amount)} goes back to {inside(names[seat])}")
    if solution.problem.rake:
        parts.append(f"The rake is {show(solution.problem.rake)}")
    for index, pot in enumerate(solution.pots):
        if index not in awards:
            who = among(names, pot.eligible, "or")
            parts.append(f"{capital(the_pot(index, count))} is {show(pot.amount)}, for {who}")
        elif awards[index].portion != WHOLE:
            parts.append(_portions_aloud(solution, awards_of(solution.awards, index)))
        elif len(awards[index].winners) > 1:
            shares = pots.shares_aloud(names, awards[index])
            parts.append(f"{_announce(solution, awards[index])}: {shares}")
        else:
            parts.append(_announce(solution, awards[index]))
    return ". ".join(parts) + "."


def _portions_aloud(solution: Solution, awards: Sequence[Award]) -> str:
    division = _division(solution, awards)
    parts = [portions.heading(division)]
    for award in awards:
        clause, shares = portions.clause(division, award), pots.shares_aloud(division.names, award)
        parts.append(f"{clause[:-1]}: {shares}." if len(award.winners) > 1 else clause)
    return " ".join(parts)[:-1]


def payouts(solution: Solution) -> Grid:
    """With earlier pots, what each player paid into them is unknown, so there is no net."""
    rows = zip(solution.problem.rows, solution.returned, solution.won, solution.net, strict=True)
    header = ["Player", "Put in", "Refund", "Won", "Net"]
    cells = [
        [row.name, *map(show, (row.put_in + row.dead, back, won)), signed(net)]
        for row, back, won, net in rows
    ]
    if solution.problem.earlier:
        return Grid(["Player", "Bet now", "Refund", "Won"], [row[:-1] for row in cells])
    return Grid(header, cells)


def balance(solution: Solution) -> Explanation:
    parts = (
        (total(solution.won), "won"),
        (total(solution.returned), "refunded"),
        (solution.problem.rake, "rake"),
    )
    out = " + ".join(f"{show(amount)} {what}" for amount, what in parts if amount)
    return Explanation(
        f"Chips in: {show(solution.problem.chips_in)}. Chips out: {out}.", Rule.CHIP_COUNT
    )
