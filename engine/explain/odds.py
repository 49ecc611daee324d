"""Showdown odds as a table, and pot odds as a sum, a percentage and a ratio."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction

from engine.cards.deck import Cards, faces
from engine.chips import show
from engine.explain.story import Grid
from engine.explain.words import Explanation, inside
from engine.odds.outs import Outs
from engine.odds.pot_odds import PotOdds
from engine.odds.showdown import Odds
from engine.rulebook import Rule


def rounded(value: Fraction, decimals: int) -> Decimal:
    return Decimal(round(value * 10**decimals)).scaleb(-decimals)


def percent(share: Fraction) -> str:
    """Only a certainty reads as 0% or 100%."""
    figure = rounded(100 * share, 1)
    if figure in (0, 100) and share not in (0, 1):
        return "under 0.1%" if figure == 0 else "over 99.9%"
    return f"{figure.normalize():f}%"


def ratio(odds: PotOdds) -> str:
    figure = rounded(odds.to_one, 2)
    return f"{'' if figure == odds.to_one else 'about '}{figure.normalize():,f} to 1"


def break_even_working(odds: PotOdds) -> list[str]:
    pot, price, winnable = map(show, odds)
    lines = [f"The pot holds {pot}, with the bet counted in."]
    if odds.winnable < odds.pot:
        beyond = show(odds.pot - odds.winnable)
        lines.append(
            f"You can match only {price}, so {beyond} is out of your reach: "
            f"{pot} − {beyond} = {winnable} can be won."
        )
    return [
        *lines,
        f"You pay {price} to win {winnable}. That is {ratio(odds)}.",
        f"Your call is {price} ÷ ({winnable} + {price}) = {percent(odds.break_even)} of the pot "
        "that you would play for. Winning that share, on average, gets the call back.",
    ]


def share_of_the_pot(odds: PotOdds) -> Explanation:
    _, price, winnable = map(show, odds)
    working = f"{price} call ÷ ({winnable} pot + {price} call) = {percent(odds.break_even)}."
    return Explanation(working, Rule.POT_ODDS)


def outs_listed(name: str, outs: Outs) -> Explanation:
    return Explanation(f"These put {inside(name)} ahead: {faces(outs.winning)}.", Rule.OUTS)


def chance_of_an_out(outs: Outs) -> Explanation:
    working = f"{len(outs.winning)} outs ÷ {outs.unseen} unseen cards = {percent(outs.chance)}."
    return Explanation(working, Rule.OUTS)


def odds_grid(holes: Sequence[Cards], odds: Odds) -> Grid:
    rows = [
        [faces(hole), f"{wins:,}", f"{ties:,}", percent(equity)]
        for hole, (wins, ties, equity) in zip(holes, odds.hands, strict=True)
    ]
    return Grid(["Hand", "Wins", "Ties", "Equity"], rows)
