"""Questions about the options of the player to act."""

from collections.abc import Iterable

from engine.chips import Chips, show
from engine.explain.attempts import why_ruled
from engine.explain.house import rules_for_sizes
from engine.explain.options import label, pot_limit, smallest_wager, why
from engine.explain.words import Explanation
from engine.play.choices import stay_in
from engine.play.options import Option, Reason, Spot, spot_of, verdict, verdict_on_size
from engine.play.table import Limit
from engine.rulebook import Rule
from engine.rulings.attempts import Gesture, rule_on
from lessons.questions.question import Choice, Question, Reply, reply, wrong_amounts, yes_or_no
from lessons.script.steps import LessonStep

_COUNTS_AS = {
    Option.CHECK: "A check",
    Option.CALL: "A call",
    Option.BET: "A bet",
    Option.RAISE: "A raise",
}


def _spot(step: LessonStep) -> Spot | None:
    return spot_of(step.state) if step.shows_options else None


def _how_much(
    prompt: str,
    right: Chips,
    working: Explanation,
    slips: Iterable[tuple[Chips, str]],
    hint: str,
    lesson: str,
    given: str = "",
) -> Question:
    feedback = wrong_amounts(right, slips)
    return Question(
        prompt,
        reply([right]),
        show(right),
        [working],
        feedback,
        lesson,
        fields=["Chips"],
        hint=hint,
        given=given,
    )


def call(step: LessonStep) -> Question | None:
    if not (spot := _spot(step)) or not spot.owed:
        return None
    state, name = spot.state, spot.name
    earlier = state.put_in(spot.seat) - spot.in_front
    slips = [
        (spot.owed, f"That is what is owed, but {name} does not have that much."),
        (spot.bet, f"That is the whole bet. {name} already has {show(spot.in_front)} of it in."),
        (
            spot.owed - earlier,
            f"The {show(earlier)} that {name} paid earlier is not part of this bet.",
        ),
        (max(state.bets) - spot.in_front, "A short blind does not lower the price for the others."),
        (
            state.round.bet - spot.in_front,
            "With nobody else able to bet, only the real all-in is owed.",
        ),
        (state.round.increment, "That is the size of a raise. A call matches the whole bet."),
        (state.pot, "That is the pot. A call matches only the largest bet of this round."),
    ]
    return _how_much(
        f"How much must {name} put in to call?",
        spot.call,
        why(spot, verdict(spot, Option.CALL)),
        slips,
        f"Compare what {name} owes with what {name} has."
        if spot.call < spot.owed
        else f"Take the bet, and subtract what {name} has put in during this round.",
        "calling-for-less" if spot.call < spot.owed else "three-players",
    )


def min_raise(step: LessonStep) -> Question | None:
    if not (spot := _spot(step)) or not (allowed := verdict(spot, spot.wager)).legal:
        return None
    working = why(spot, allowed) if allowed.reason is Reason.ONLY_ALL_IN else smallest_wager(spot)
    state, name, bet = spot.state, spot.name, spot.bet
    increment, min_bet = state.round.increment, state.table.min_bet
    if not bet:
        slips = [(post.amount, f"That is the {post.kind.label}.") for post in state.table.posts]
        slips.append((state.pot, "That is the pot, which has no say in the smallest bet."))
        hint = "Bets in earlier rounds make no difference to it."
        prompt = f"What is the smallest bet that {name} may make?"
        return _how_much(prompt, allowed.low, working, slips, hint, "smallest-bet")
    slips = [
        (spot.smallest, f"That would be a full raise, but {name} does not have that much."),
        (bet, "That only matches the bet, so it is a call."),
        (bet + increment, "An all-in of under half a bet is completed, not raised."),
        (2 * bet, "That doubles the bet. A raise need only repeat the last full increase."),
        *(
            (bet + short.added, "A short all-in does not lower the size of a raise.")
            for short in state.round.increases
            if not short.full
        ),
        (bet + min_bet, "That adds just one big blind. The bet has grown by more than that."),
        (spot.smallest - spot.in_front, "That is what leaves the stack. Give the total."),
        (increment, "That is how much a raise adds. Give the new total."),
    ]
    hint = "Add the last full bet or raise of this round to the bet that stands now."
    if allowed.reason is Reason.COMPLETES:
        hint = "Bring the all-in up to one full bet."
    elif allowed.reason is Reason.ONLY_ALL_IN:
        hint = f"Look at how much {name} has."
    prompt = f"What is the smallest total that {name} may raise to?"
    given = rules_for_sizes(spot, largest=False)
    return _how_much(prompt, allowed.low, working, slips, hint, "smallest-raise", given)


def max_raise(step: LessonStep) -> Question | None:
    if not (spot := _spot(step)) or spot.state.table.limit is not Limit.POT_LIMIT:
        return None
    allowed, pot = verdict(spot, spot.wager), spot.counted_pot
    if not allowed.legal or allowed.high != spot.largest:
        return None
    slips = [
        (pot, "That is only the pot. Imagine calling, and then add the pot that this makes."),
        (spot.bet + pot, "That leaves the call out of the pot. The call goes in first."),
        (spot.largest - spot.in_front, "That is what leaves the stack. Give the total."),
        (2 * spot.bet + pot, f"The call is less than the bet: {spot.name} has chips in already."),
        (spot.largest - spot.state.short_blinds, "Before the flop a short blind counts as full."),
        (spot.everything, "That is the whole stack, which is more than the pot allows."),
    ]
    prompt = f"What is the most that {spot.name} may {'raise to' if spot.bet else 'bet'}?"
    hint = "Add up the bet, the pot (with this round's bets) and the call."
    given = rules_for_sizes(spot, largest=True)
    return _how_much(prompt, spot.largest, pot_limit(spot), slips, hint, "pot-limit", given)


def raise_cost(step: LessonStep, wager: Chips) -> Question | None:
    if not (spot := _spot(step)) or not verdict_on_size(spot, Option.RAISE, wager).legal:
        return None
    cost, already = wager - spot.in_front, show(spot.in_front)
    slips = [
        (wager, f"That is the total. {spot.name} already has {already} of it in."),
        (wager - spot.bet, "That is how much the bet grows. The call must be paid as well."),
        (wager + spot.owed, "That would raise by the amount. “Raise to” names the total."),
    ]
    return _how_much(
        f"If {spot.name} raises to {show(wager)}, how much leaves the stack?",
        cost,
        Explanation(
            f"{show(wager)} total − {already} already in = {show(cost)}.", Rule.BET_OR_RAISE
        ),
        slips,
        "Take the total, and subtract what is already in for this round.",
        "raise-to",
    )


def may_raise(step: LessonStep) -> Question | None:
    if not (spot := _spot(step)) or not spot.bet:
        return None
    found = verdict(spot, Option.RAISE)
    return yes_or_no(f"May {spot.name} raise?", found.legal, why(spot, found), "short-all-in")


def may_check(step: LessonStep) -> Question | None:
    if not (spot := _spot(step)):
        return None
    found = verdict(spot, Option.CHECK)
    return yes_or_no(f"May {spot.name} check?", found.legal, why(spot, found), "five-actions")


def counts_as(step: LessonStep) -> Question | None:
    if not step.attempt or not isinstance(step.attempt.kind, Gesture):
        return None
    ruling = rule_on(step.state, step.attempt)
    if not ruling.instead:
        return None
    spot = spot_of(step.state)
    choices = [
        Choice(option.value, _COUNTS_AS[option]) for option in (stay_in(spot).option, spot.wager)
    ]
    right, wrong = choices[::-1] if ruling.instead.option is spot.wager else choices
    feedback: dict[Reply, str] = {(wrong.id,): why_ruled(ruling).text}
    answer = label(spot, ruling.instead)
    return Question(
        "What does that count as?",
        (right.id,),
        answer,
        [why_ruled(ruling)],
        feedback,
        "table-manners",
        choices,
    )
