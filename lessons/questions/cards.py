"""Questions about what the cards make."""

from engine.cards.deck import faces
from engine.cards.games import Game
from engine.cards.ranking import Category, RankedHand, best_hand, best_seats
from engine.explain.hands import hand_name, kind, kind_title, made_from, recipe
from engine.explain.pots import showdown_reasons
from engine.explain.words import Explanation, capital, named
from engine.play.state import State
from engine.rulebook import Rule
from lessons.questions.question import Question, Reply, Veil
from lessons.script.steps import LessonStep

TIE = "It is a tie"
_HIDDEN = Veil(hands=True)


def _holding(name: str, hand: RankedHand) -> Explanation:
    return Explanation(f"{name} has {hand_name(hand)}: {faces(hand.cards)}.", Rule.BEST_FIVE)


def _lesson(state: State, otherwise: str) -> str:
    return "omaha" if state.table.game.must_play else otherwise


def _still_open(step: LessonStep) -> bool:
    """Whether the board is out, and the step does not itself announce the hands."""
    return len(step.state.board) >= 3 and not step.name.startswith(("show", "award", "result"))


def who_wins(step: LessonStep) -> Question | None:
    state, names = step.state, step.state.names
    hands = state.hands()
    if not _still_open(step) or len(hands) < max(2, len(state.contenders)):
        return None
    best = best_seats(hands)
    right = names[best[0]] if len(best) == 1 else TIE
    feedback: dict[Reply, str] = {
        (TIE,): "One hand is better. Compare the best five cards, right down to the fifth."
    }
    for seat, hand in hands.items():
        rest = "Can anyone match that?" if seat in best else "That is not the best here."
        feedback[names[seat],] = f"{_holding(names[seat], hand).text} {rest}"
    del feedback[right,]
    return Question(
        f"Who has the best hand{'' if len(state.board) == 5 else ' so far'}?",
        (right,),
        right if len(best) == 1 else f"A tie between {named(names, best)}",
        [*(_holding(names[s], h) for s, h in hands.items()), *showdown_reasons(names, best, hands)],
        feedback,
        _lesson(state, "kickers" if len(best) == 1 else "split-pot"),
        (*(names[seat] for seat in hands), TIE),
        veil=_HIDDEN,
    )


def hand_of(step: LessonStep, seat: int) -> Question | None:
    state = step.state
    if not _still_open(step) or not (hand := state.hands().get(seat)):
        return None
    name, hole = state.names[seat], state.holes[seat]
    any_five = best_hand(Game.HOLDEM, hole, state.board).category
    feedback: dict[Reply, str] = {}
    for category in Category:
        needs = f"{capital(kind(category))} needs {recipe(category)}"
        if category < hand.category:
            feedback[kind_title(category),] = f"{name} can do better than {kind(category)}."
        elif hand.category < category == any_five:
            feedback[kind_title(category),] = (
                f"{needs}, from exactly two hole cards and three board cards."
            )
        elif category > hand.category:
            feedback[kind_title(category),] = f"{needs}. {name}'s cards do not make that."
    return Question(
        f"What is the best kind of hand that {name} can make?",
        (kind_title(hand.category),),
        capital(hand_name(hand)),
        [_holding(name, hand), made_from(state.table.game, hand, hole)],
        feedback,
        _lesson(state, "hand-ranks"),
        [kind_title(category) for category in Category],
        veil=_HIDDEN,
    )


def hole_cards_used(step: LessonStep, seat: int) -> Question | None:
    state = step.state
    if state.table.game.must_play or not _still_open(step) or not (hand := state.hands().get(seat)):
        return None
    name, hole, choices = state.names[seat], state.holes[seat], ("Neither", "One", "Two")
    used = sum(card in hole for card in hand.cards)
    feedback: dict[Reply, str] = {
        (choice,): f"{name}'s best five take {'fewer' if count < used else 'more'} from the board."
        for count, choice in enumerate(choices)
        if count != used
    }
    return Question(
        f"How many of {name}'s hole cards are among the best five?",
        (choices[used],),
        choices[used],
        [_holding(name, hand), made_from(state.table.game, hand, hole)],
        feedback,
        _lesson(state, "best-five"),
        choices,
        veil=_HIDDEN,
    )
