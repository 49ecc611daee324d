"""Questions about refunds, pots and payouts, with the checker's mistakes as wrong answers."""

from engine.chips import ZERO, show
from engine.errors import PokerError
from engine.explain.house import rules_for_payouts
from engine.explain.pots import pot_sum, refund_reason
from engine.explain.problem import announcement
from engine.explain.words import Explanation, capital, listed, pot_name
from engine.play.as_problem import problem_of
from engine.play.events import Compared, RoundEnded
from engine.play.state import State
from engine.pots.builder import unmatched
from engine.pots.problem import Solution, solve
from engine.rulebook import Rule
from lessons.checker.mistakes import Mistake, Reworking, reworkings
from lessons.questions.question import Question, Reply, Veil, reply, wrong_amounts
from lessons.script.steps import LessonStep


def _solved(state: State) -> Solution | None:
    try:
        return solve(problem_of(state))
    except PokerError:  # such as a site's fold of the largest all-in
        return None


def _tip(wrong: Reworking) -> str:
    return f"That is what comes out when {wrong.mistake.title.lower()}. {wrong.mistake.hint}"


def pots(step: LessonStep) -> Question | None:
    if not isinstance(step.event, RoundEnded) or not (right := _solved(step.state)):
        return None
    names = [pot_name(index, len(right.pots)) for index in range(len(right.pots))]
    amounts = reply(pot.amount for pot in right.pots)
    feedback = {
        reply(wrong.pots): _tip(wrong)
        for wrong in reworkings(right)
        if len(wrong.pots) == len(names) and reply(wrong.pots) != amounts
    }
    sums = [
        pot_sum(step.state.names, pot, name) for pot, name in zip(right.pots, names, strict=True)
    ]
    return Question(
        "How big is the pot?" if len(names) == 1 else "How big is each pot?",
        amounts,
        listed(show(pot.amount) for pot in right.pots),
        [Explanation(f"{one}.", Rule.POTS) for one in sums],
        feedback,
        "side-pot",
        fields=[capital(name) for name in names],
        hint=(
            "Add up what everyone put in, less any part that nobody matched."
            if len(names) == 1
            else "Each pot takes chips from every player, up to the next all-in amount."
        ),
        veil=Veil(pots=True),
    )


def refund(step: LessonStep) -> Question | None:
    state = step.state
    back = unmatched(state.bets)
    if not isinstance(step.event, RoundEnded) or not back:
        return None
    slips = [
        (state.bets[back.seat], "That is the whole bet. Part of it was matched, and stays in."),
        (back.matched, "That is the part that was matched, which stays in the pot."),
        (state.pot, "That is everything on the table. Winning the pot is a separate matter."),
    ]
    return Question(
        f"How much of {state.names[back.seat]}'s bet goes straight back?",
        reply([back.amount]),
        show(back.amount),
        [refund_reason(state.names, back)],
        wrong_amounts(back.amount, slips),
        "unmatched-chips",
        fields=["Chips"],
        hint="Compare the largest bet with the second largest.",
    )


def payout(step: LessonStep) -> Question | None:
    state = step.state.but(returned=(ZERO,) * len(step.state.names))
    if not isinstance(step.event, Compared) or not (right := _solved(state)) or right.undecided:
        return None
    seats = state.contenders
    feedback: dict[Reply, str] = {
        reply(wrong.pushes[seat] for seat in seats): _tip(wrong)
        for wrong in reworkings(right)
        if wrong.pushes
        and not wrong.needs_pots
        and all(amount % state.table.house.chip == 0 for amount in wrong.pushes)
    }
    for award in right.awards:
        if any(award.odd):
            moved = list(right.won)
            for seat, had, gets in zip(award.winners, award.odd, award.odd[::-1], strict=True):
                moved[seat] += gets - had
            feedback[reply(moved[seat] for seat in seats)] = (
                f"{Mistake.ODD_CHIP.title}. {Mistake.ODD_CHIP.hint}"
            )
    amounts = reply(right.won[seat] for seat in seats)
    feedback.pop(amounts, None)
    rake = f", after a rake of {show(state.table.rake)}" if state.table.rake else ""
    return Question(
        f"How much does each player win{rake}?",
        amounts,
        listed(f"{state.names[seat]} {show(right.won[seat])}" for seat in seats),
        [Explanation(announcement(right), Rule.EACH_POT)],
        feedback,
        "side-pot",
        fields=[state.names[seat] for seat in seats],
        hint="Take one pot at a time, and give all of it to the best hand that can win it.",
        given=rules_for_payouts(right),
    )


def pots_and_payouts(right: Solution) -> Question:
    """The whole job at once. The checker marks it, so it lists no wrong replies."""
    names, live, count = right.problem.names, right.problem.live, len(right.pots)
    labels = [capital(pot_name(index, count)) for index in range(count)]
    labels += [f"To {names[seat]}" for seat in live]
    amounts = [*(pot.amount for pot in right.pots), *(right.pushes[seat] for seat in live)]
    lines = [refund_reason(names, right.refund)] if right.refund else []
    for pot, label in zip(right.pots, labels, strict=False):
        lines.append(Explanation(f"{pot_sum(names, pot, label)}.", Rule.POTS))
    return Question(
        "How big is each pot, and how much do you push to each player, refund included?",
        reply(amounts),
        "; ".join(f"{label} {show(n)}" for label, n in zip(labels, amounts, strict=True)),
        [*lines, Explanation(announcement(right), Rule.EACH_POT)],
        {},
        "several-side-pots",
        fields=labels,
        given=rules_for_payouts(right),
        veil=Veil(pots=True),
    )
