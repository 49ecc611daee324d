"""The side-pot checker."""

from collections.abc import Sequence
from typing import Any

from engine.chips import Chips
from engine.errors import PokerError
from engine.explain import problem as wording
from engine.explain.errors import explain_error
from engine.explain.words import capital, named, pot_name, the_pot
from engine.formats.pot_table import read_pot_table
from engine.house import SWITCHES
from engine.input_limits import MAX_POT_ROWS
from engine.pots.problem import Solution, solve, with_best_hand
from lessons.checker.marking import check
from ui.forms.pot_form import PotForm, example
from ui.render import page_view, problem_view
from ui.sharing import share
from ui.spreadsheet import as_csv
from ui.view import Download, Request, View

TITLE = "Side-pot checker"


def view(request: Request) -> View:
    try:
        form = PotForm.from_link(request.get("p")) if request.get("p") else example()
        form, import_error = _act(_edited(form, request), request)
        link = {"p": form.to_link()} if request.params or request.upload is not None else {}
    except PokerError as error:
        return problem_view(TITLE, explain_error(error), request.params, "Start a new pot")
    solution, slip = _solve(form)
    message = explain_error(slip) if slip else ""
    values: dict[str, Any] = {
        "form": form,
        "solution": solution,
        "error": "" if solution else message,
        "cards_error": message if solution else "",
        "at_fault": form.at_fault(slip),
        "import_error": import_error,
        "odd_chips": SWITCHES["odd_chips"],
        "most_rows": MAX_POT_ROWS,
        "picture": bool(request.get("picture")),
        "share": share(request.address, link) if request.get("do") == "share" else None,
    }
    if not solution:
        return page_view("pages/pots/page.html", TITLE, values, link=link)
    values |= _answer(solution) | _asking(form, solution) | _marking(form, solution)
    values["hidden"] = hidden = bool(form["hide"] and not values["marked"])
    return page_view(
        "pages/pots/page.html",
        TITLE,
        values,
        link=link | ({"picture": "1"} if values["picture"] else {}),
        download=_download(solution) if request.get("do") == "csv" else None,
        charts=(lambda: _picture(solution)) if values["picture"] and not hidden else None,
    )


def _edited(before: PotForm, request: Request) -> PotForm:
    """An order of hands was not given for a newcomer, or for figures typed over the example."""
    form = before.updated(request.params)
    over_example = before.stakes == example().stakes != form.stakes
    joined = len(form.playing) > len(before.playing) > 0
    return form.without_ranks() if over_example or joined else form


def _act(form: PotForm, request: Request) -> tuple[PotForm, str]:
    action = request.get("do")
    if request.upload is not None or action == "import":
        data = request.get("paste").encode() if request.upload is None else request.upload
        try:
            return PotForm.from_table(read_pot_table(data)), ""
        except PokerError as error:
            return form, explain_error(error)
    match action:
        case "clear":
            return PotForm({"rows": "3", "hide": form["hide"]}), ""
        case "remove":
            return form.without_row(request.number("row", 0, 0, form.rows[-1])), ""
        case "rank-again":
            return form.without_ranks(), ""
    # A verdict on an answer holds only until the problem or the answer is edited.
    edited = "rows" in request.params and action not in ("check", "csv", "share", "picture")
    return form.updated({"checked": ""} if edited else {}), ""


def _solve(form: PotForm) -> tuple[Solution | None, PokerError | None]:
    """The pots do not wait for the cards, so a slip in those comes with a solution."""
    if len(form.playing) < 2:
        return None, None
    pots_only = None
    try:
        pots_only = solve(form.without_cards().problem())
        return solve(form.problem()), None
    except PokerError as error:
        return pots_only, error


def _answer(solution: Solution) -> dict[str, Any]:
    problem, count = solution.problem, len(solution.pots)
    winners = solution.awards[0].winners if 0 not in solution.undecided else ()
    others = [seat for seat in solution.pots[0].eligible if (seat,) != winners]
    return {
        "pots": [
            (capital(pot_name(index, count)), pot.amount, named(problem.names, pot.eligible, "or"))
            for index, pot in enumerate(solution.pots)
        ],
        "announcement": wording.announcement(solution),
        "working": wording.working(solution),
        "payouts": wording.payouts(solution),
        "balance": wording.balance(solution),
        "what_if": [
            (problem.names[seat], wording.announcement(with_best_hand(solution, seat)))
            for seat in others
        ],
    }


def _asking(form: PotForm, solution: Solution) -> dict[str, Any]:
    """Whose rank to ask for next: only those in a pot that has no winner yet."""
    places, rows = solution.places, form.playing
    last = max(places.values(), default=0)

    def unranked(index: int) -> list[int]:
        return [rows[seat] for seat in solution.pots[index].eligible if seat not in places]

    just_won = [a.pot for a in solution.awards if places.get(a.winners[0]) == last]
    open_pot = next(iter(solution.undecided), None)
    return {
        "order": [
            named(solution.problem.names, [seat for seat in places if places[seat] == place])
            for place in sorted(set(places.values()))
        ],
        "last_rank": last,
        "may_tie": unranked(just_won[0]) if just_won else [],
        "may_be_next": [] if open_pot is None else unranked(open_pot),
        "open_pot": the_pot(open_pot or 0, len(solution.pots)),
    }


def _marking(form: PotForm, solution: Solution) -> dict[str, Any]:
    marked, message = None, ""
    try:
        answer = form.answer() if form["checked"] else None
        if answer and answer.pushes and solution.undecided:
            message = "Payouts depend on the winners. Give those first, under “Who wins?”."
        elif answer and (marked := check(solution, answer)).unfinished:
            marked, message = None, "Right so far, but some chips are not accounted for yet."
    except PokerError as error:
        message = explain_error(error)
    return {"marked": marked, "check_error": message}


def _picture(solution: Solution) -> list[Any]:
    from ui.charts import layers_chart

    return [layers_chart(solution.problem.names, solution.pots, solution.returned)]


def _download(solution: Solution) -> Download:
    problem, count = solution.problem, len(solution.pots)
    pot_names = [pot_name(index, count) for index in range(count)]
    settled = not solution.undecided
    lines: list[Sequence[str | Chips]] = [
        [
            "player",
            "put_in",
            "dead",
            "folded",
            *(f"into {name}" for name in pot_names),
            "refund",
            "won",
            "net",
        ]
    ]
    for seat, row in enumerate(problem.rows):
        lines.append(
            [
                *(row.name, row.put_in, row.dead, "yes" if row.folded else "no"),
                *(pot.paid[seat] for pot in solution.pots),
                solution.returned[seat],
                solution.won[seat] if settled else "",
                solution.net[seat] if settled and not problem.earlier else "",
            ]
        )
    lines += [[], [f"Result: {wording.announcement(solution)}"]]
    return Download("pots.csv", as_csv(lines))
