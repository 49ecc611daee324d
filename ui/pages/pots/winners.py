"""What "Who wins?" shows, and what it asks next."""

from typing import Any

from engine.cards.contests import Contest
from engine.explain.portions import contest_name
from engine.explain.words import listed, the_pot
from engine.pots.problem import Solution, best_in
from ui.forms.pot_form import PotForm, no_low_field


def asking(form: PotForm, solution: Solution) -> dict[str, Any]:
    newcomer = next(iter(form.newcomers), None)
    return {
        "contests": [_contest(form, solution, contest) for contest in form.contests],
        "newcomer": newcomer,
        "newcomer_first": {f"rank{row}": rank + 1 for row, rank in form.ranks.items()}
        | {f"rank{newcomer}": 1},
        "still_needed": _still_needed(form) if form["by"] and solution.undecided else "",
    }


def _contest(form: PotForm, solution: Solution, contest: Contest) -> dict[str, Any]:
    """A rank is asked for only of those in a pot that has no winner yet."""
    places, rows, ranks = form.places_in(contest), form.playing, form.ranks_in(contest)
    last = max(places.values(), default=0)
    best = {
        index: best_in(solution, pot, contest)
        for index, pot in enumerate(solution.pots)
        if len(pot.eligible) > 1
    }

    def taps(pot: int | None, rank: int) -> list[tuple[str, dict[str, int]]]:
        seats = () if pot is None else solution.pots[pot].eligible
        unranked = (rows[seat] for seat in seats if rows[seat] not in places)
        return [(form.name(row), {form.rank_field(contest, row): rank}) for row in unranked]

    just_won = (pot for pot, seats in best.items() if seats and places.get(rows[seats[0]]) == last)
    open_pot = None if form.newcomers else next((n for n in best if best[n] is None), None)
    name, no_low = contest_name(contest, form.contests), no_low_field(contest)
    return {
        "name": name,
        "title": f"Best {name}" if len(form.contests) > 1 else "",
        "order": [
            listed(form.name(row) for row in places if places[row] == place)
            for place in range(1, last + 1)
        ],
        "may_tie": taps(next(just_won, None), max((ranks[row] for row in places), default=0)),
        "may_be_next": taps(open_pot, max(ranks.values(), default=0) + 1),
        "open_pot": the_pot(open_pot or 0, len(solution.pots)),
        "nobody": {no_low: 1} if contest.low else None,
        "has_no_more": bool(contest.low and form[no_low]),
    }


def _still_needed(form: PotForm) -> str:
    hidden = [r for r in form.in_hand if not form[f"cards{r}"].strip() and not form[f"mucked{r}"]]
    boards = [name for name in form.board_fields if not form[name].strip()]
    needed = ["the board" if len(form.board_fields) == 1 else "every board"] if boards else []
    needed += [f"the cards of {listed(map(form.name, hidden))}"] if hidden else []
    return f"Still needed: {', and '.join(needed)}." if needed else ""
