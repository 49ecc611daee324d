"""The rules on one printed page."""

from functools import cache
from math import comb

from engine.cards.deck import DECK, parse_cards
from engine.cards.frequencies import five_card_counts
from engine.cards.ranking import rank_hand
from engine.explain.hands import kind_title, recipe
from engine.explain.options import smallest_wager
from engine.explain.problem import working
from engine.play.options import spot_of
from engine.pots.problem import solve
from engine.rulebook import Rule
from lessons.catalog import course
from lessons.script.steps import lesson_steps
from ui.forms.pot_form import example
from ui.render import page_view
from ui.view import Request, View

_EXAMPLES = (
    "9h8h7h6h5h QsQhQdQc4s KsKhKd8c8s AdJd8d6d2d Tc9d8s7h6c 7s7h7dKc2s JsJd4h4cAs TsThKd7c3s "
    "AsQd9c6h3s"
)


def view(request: Request) -> View:
    return _sheet()


@cache
def _sheet() -> View:
    hands = sorted((rank_hand(parse_cards(text)) for text in _EXAMPLES.split()), reverse=True)
    every = comb(len(DECK), 5)
    rankings = [
        {
            "hand": hand,
            "title": kind_title(hand.category),
            "recipe": recipe(hand.category),
            "count": f"{five_card_counts()[hand.category]:,}",
            "one_in": f"{round(every / five_card_counts()[hand.category], 1):,.6g}",
        }
        for hand in hands
    ]
    reraise = [step for step in lesson_steps(course()["smallest-raise"]) if step.ask][-1]
    pots = solve(example().problem())
    values = {
        "rankings": rankings,
        "every": f"{every:,}",
        "rules": Rule,
        "raise_example": [*reraise.so_far, smallest_wager(spot_of(reraise.state)).text],
        "pot_rows": pots.problem.rows,
        "pot_example": working(pots)[: len(pots.pots)],
    }
    return page_view("pages/cheat_sheet/page.html", "Cheat sheet", values)
