"""Questions about outs and pot odds. They are arithmetic, and never say what to do."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from engine.cards.deck import DECK
from engine.chips import Chips
from engine.explain.odds import chance_of_an_out, outs_listed, percent, share_of_the_pot
from engine.explain.words import Explanation, does, inside
from engine.odds.outs import Outs, outs
from engine.odds.pot_odds import pot_odds
from lessons.questions.betting import spot_at
from lessons.questions.question import Choice, Question, how_much, one_of
from lessons.script.steps import LessonStep


def outs_of(step: LessonStep, seat: int) -> Outs | None:
    """For a hand that is behind and can get ahead, with every hand still in face up."""
    state, hands = step.state, step.state.hands()
    if len(state.board) not in (3, 4) or seat not in hands or len(hands) < len(state.contenders):
        return None
    if state.is_split:
        return None
    holes = [state.holes[one] for one in sorted(hands, key=lambda one: one != seat)]
    found = outs(state.table.game, holes, state.board)
    # A folded hand that lies face up would leave it unclear which cards are unseen.
    folded_up = any(card.known for one in state.folded for card in state.holes[one])
    return found if found.winning and not (found.leading or folded_up) else None


def count_outs(step: LessonStep, seat: int) -> Question | None:
    if not (found := outs_of(step, seat)):
        return None
    name, count = step.state.names[seat], len(found.winning)
    slips = [
        (
            Chips(count + len(found.tying)),
            "Counted ties as outs",
            "Some of those cards would only tie.",
        ),
        (
            Chips(found.unseen),
            "Counted every card",
            "That is every unseen card. Count only those that help enough.",
        ),
    ]
    asked = how_much(
        f"How many cards would put {inside(name)} ahead, if dealt next?",
        Chips(count),
        outs_listed(name, found),
        slips,
        "Try each suit and each rank, and leave out the cards on the table.",
        unit="Cards",
    )
    return replace(asked, needs_cards=step.state.contenders)


def _which_share(
    prompt: str, right: Fraction, why: Explanation, slips: Mapping[Fraction, tuple[str, str]]
) -> Question:
    """A slip is a name and its feedback. The choices run from low to high, to tell nothing."""
    named = {**{share: slip for share, slip in slips.items() if 0 < share < 1}, right: ("", "")}
    shown = {Choice(percent(share), percent(share)): named[share] for share in sorted(named)}
    choices = {choice: text for choice, (_, text) in shown.items()}
    asked = one_of(prompt, Choice(percent(right), percent(right)), why, choices)
    return replace(asked, mistakes={(choice.id,): name for choice, (name, _) in shown.items()})


def out_chance(step: LessonStep, seat: int) -> Question | None:
    if not (found := outs_of(step, seat)):
        return None
    count, name = len(found.winning), inside(step.state.names[seat])
    slips = {
        Fraction(count, len(DECK)): (
            "Divided by the whole deck",
            "That divides by the whole deck. Seen cards cannot come.",
        ),
        Fraction(count, 100): (
            "Gave the count as a percentage",
            "That is the number of outs, not their share of the unseen cards.",
        ),
        Fraction(found.unseen - count, found.unseen): (
            "Gave the chance of missing",
            "That is the chance of missing.",
        ),
    }
    prompt = f"What is the chance that the next card puts {name} ahead?"
    asked = _which_share(prompt, found.chance, chance_of_an_out(found), slips)
    given = f"A deck has {len(DECK)} cards."
    return replace(asked, given=given, needs_cards=step.state.contenders)


def call_share(step: LessonStep) -> Question | None:
    if not (spot := spot_at(step)) or not 0 < spot.owed <= spot.stack:
        return None
    state = spot.state
    if state.pot < spot.owed or len(state.pots(with_bets=False)) > 1:
        return None
    odds = pot_odds(state.pot, spot.owed)
    price, pot = Fraction(odds.price), Fraction(odds.winnable)
    slips = {
        price / pot: (
            "Left the call out of the pot",
            "That leaves the call out of the pot that it would make.",
        ),
        price / (pot + 2 * price): (
            "Counted the bet twice",
            "That counts the bet twice. It is in the pot already.",
        ),
        1 - odds.break_even: (
            "Gave the other share",
            "That is the share that is in the pot already.",
        ),
    }
    prompt = f"If {does(inside(spot.name), 'calls')}, what share of the pot is that call?"
    return _which_share(prompt, odds.break_even, share_of_the_pot(odds), slips)
