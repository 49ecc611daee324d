"""The reader makes the hand's next move, with the practice table's three buttons."""

from engine.chips import UNKNOWN_STACK, plain, show
from engine.explain.options import doing, label, smallest_wager, stay_label, why
from engine.explain.words import YOU, Explanation, capital
from engine.play.choices import stay_in
from engine.play.options import Option, Spot, Verdict, verdict, verdict_on_size
from engine.rulebook import Rule
from lessons.questions.question import Band, Choice, Question, Reply, Sizing, Task
from lessons.script.steps import LessonStep


def move(step: LessonStep) -> Question | None:
    if not step.next_move:
        return None
    spot, made = step.next_move.spot, step.next_move.verdict
    goal, stay, sized = _goal(spot, made), stay_in(spot), made.option is spot.wager
    buttons = {
        Option.FOLD: Option.FOLD.label,
        stay.option: stay_label(spot, stay),
        spot.wager: spot.wager.label,
    }
    feedback: dict[Reply, str] = {
        (option.value,): _not_that(spot, verdict(spot, option), goal)
        for option in buttons
        if option is not made.option
    }
    working = _working(spot, made)
    return Question(
        f"{capital(goal)}." if spot.name == YOU else f"Play for {spot.name}: {goal}.",
        (made.option.value, plain(made.low)) if sized else (made.option.value,),
        label(spot, made) if sized else buttons[made.option],
        [working],
        feedback,
        Rule.FOLD if made.option is Option.FOLD else working.rule,
        [Choice(option.value, text) for option, text in buttons.items()],
        Task.MOVE,
        chip=spot.state.table.house.chip,
        sizing=_sizing(spot, goal) if sized else None,
        acted_out=True,
    )


def _goal(spot: Spot, made: Verdict) -> str:
    """It leaves exactly one move, so that no other legal one is marked wrong unfairly."""
    if made.option is Option.FOLD:
        return "give up these cards"
    if made.option is not spot.wager:
        return "stay in as cheaply as you can"
    if made.low == spot.everything:
        return "put in every chip"
    if made.low == spot.smallest:
        return "make the smallest raise" if spot.bet else "make the smallest bet"
    return doing(made.option, made.low)


def _working(spot: Spot, made: Verdict) -> Explanation:
    if made.option is spot.wager and made.low == spot.everything:
        return why(spot, verdict(spot, Option.ALL_IN))
    if made.option is spot.wager and made.low > spot.smallest:
        text = f"That is more than the least allowed, {show(spot.smallest)}."
        return Explanation(text, smallest_wager(spot).rule)
    return smallest_wager(spot) if made.option is spot.wager else why(spot, made)


def _allowed_but(goal: str) -> str:
    return f"That is allowed, but the goal is to {goal}."


def _not_that(spot: Spot, tried: Verdict, goal: str) -> str:
    if not tried.legal:
        return why(spot, tried).text
    if tried.option is spot.wager:
        return f"It costs {show(tried.low - spot.in_front)} or more. {_allowed_but(goal)}"
    if tried.option is Option.FOLD and not spot.owed:
        return f"It gives up the hand for nothing. {_allowed_but(goal)}"
    return f"{why(spot, tried).text} {_allowed_but(goal)}"


def _sizing(spot: Spot, goal: str) -> Sizing:
    allowed, chip = verdict(spot, spot.wager), spot.state.table.house.chip
    too_small, too_large = (
        why(spot, verdict_on_size(spot, spot.wager, total)).text
        for total in (allowed.low - chip, allowed.high + chip)
    )
    bands = [
        Band(allowed.low, too_small),
        Band(allowed.high + chip, _allowed_but(goal)),
        Band(UNKNOWN_STACK, too_large),
    ]
    word, step = "Raise to" if spot.bet else "Bet", spot.state.table.min_bet
    return Sizing(spot.wager.value, word, spot.bet, step, spot.everything, bands)
