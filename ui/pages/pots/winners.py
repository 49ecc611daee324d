"""What "Who wins?" shows, and what it asks next."""

from typing import Any

from engine.explain.words import listed, the_pot
from engine.pots.problem import Solution
from ui.forms.pot_form import PotForm


def asking(form: PotForm, solution: Solution) -> dict[str, Any]:
    """A rank is asked for only of those in a pot that has no winner yet."""
    places, rows, ranks = form.places, form.playing, form.ranks
    last = max(places.values(), default=0)

    def unranked(pot: int) -> list[int]:
        return [rows[seat] for seat in solution.pots[pot].eligible if rows[seat] not in places]

    just_won = [a.pot for a in solution.awards if places.get(rows[a.winners[0]]) == last]
    open_pot = next(iter(solution.undecided), None)
    newcomer = next(iter(form.newcomers), None)
    return {
        "order": [
            listed(form.name(row) for row in places if places[row] == place)
            for place in range(1, last + 1)
        ],
        "last_rank": max((ranks[row] for row in places), default=0),
        "next_rank": max(ranks.values(), default=0) + 1,
        "may_tie": unranked(just_won[0]) if just_won else [],
        "may_be_next": [] if open_pot is None or form.newcomers else unranked(open_pot),
        "open_pot": the_pot(open_pot or 0, len(solution.pots)),
        "newcomer": newcomer,
        "newcomer_first": {f"rank{row}": rank + 1 for row, rank in ranks.items()}
        | {f"rank{newcomer}": 1},
        "still_needed": _still_needed(form) if form["by"] and solution.undecided else "",
    }


def _still_needed(form: PotForm) -> str:
    hidden = [r for r in form.in_hand if not form[f"cards{r}"].strip() and not form[f"mucked{r}"]]
    needed = [] if form["board"].strip() else ["the board"]
    needed += [f"the cards of {listed(map(form.name, hidden))}"] if hidden else []
    return f"Still needed: {', and '.join(needed)}." if needed else ""
