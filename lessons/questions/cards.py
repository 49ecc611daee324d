"""Questions about what the cards make."""

from engine.cards.deck import faces
from engine.cards.games import Game
from engine.cards.ranking import Category, RankedHand, best_hand, best_seats
from engine.explain.hands import hand_name, kind, kind_title, made_from, recipe
from engine.explain.pots import showdown_reasons
from engine.explain.words import Explanation, capital, named
from engine.play.events import Awarded, Compared, Reconciled, Shown
from engine.play.state import State
from engine.rulebook import Rule
from lessons.questions.question import Choice, Question, Reply, Veil, seat_choices
from lessons.script.steps import LessonStep

_TIE = Choice("tie", "It is a tie")
_KINDS = {category: Choice(category.name.lower(), kind_title(category)) for category in Category}
_COUNTS = (Choice("0", "Neither"), Choice("1", "One"), Choice("2", "Two"))
_HIDDEN = Veil(hands=True)


def _holding(name: str, hand: RankedHand) -> Explanation:
    return Explanation(f"{name} has {hand_name(hand)}: {faces(hand.cards)}.", Rule.BEST_FIVE)


def _lesson(state: State, otherwise: str) -> str:
    return "omaha" if state.table.game.must_play else otherwise


def _still_open(step: LessonStep) -> bool:
    """Whether the board is out, and the step does not itself announce the hands."""
    return len(step.state.board) >= 3 and not isinstance(
        step.event, Shown | Compared | Awarded | Reconciled
    )


def who_wins(step: LessonStep) -> Question | None:
    state, names = step.state, step.state.names
    hands = state.hands()
    if not _still_open(step) or len(hands) < max(2, len(state.contenders)):
        return None
    best = best_seats(hands)
    players = seat_choices(names)
    right = players[best[0]] if len(best) == 1 else _TIE
    feedback: dict[Reply, str] = {
        (_TIE.id,): "One hand is better. Compare the best five cards, right down to the fifth."
    }
    for seat, hand in hands.items():
        rest = "Can anyone match that?" if seat in best else "That is not the best here."
        feedback[players[seat].id,] = f"{_holding(names[seat], hand).text} {rest}"
    del feedback[right.id,]
    return Question(
        f"Who has the best hand{'' if len(state.board) == 5 else ' so far'}?",
        (right.id,),
        right.label if len(best) == 1 else f"A tie between {named(names, best)}",
        [*(_holding(names[s], h) for s, h in hands.items()), *showdown_reasons(names, best, hands)],
        feedback,
        _lesson(state, "kickers" if len(best) == 1 else "split-pot"),
        (*(players[seat] for seat in hands), _TIE),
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
            feedback[_KINDS[category].id,] = f"{name} can do better than {kind(category)}."
        elif hand.category < category == any_five:
            feedback[_KINDS[category].id,] = (
                f"{needs}, from exactly two hole cards and three board cards."
            )
        elif category > hand.category:
            feedback[_KINDS[category].id,] = f"{needs}. {name}'s cards do not make that."
    return Question(
        f"What is the best kind of hand that {name} can make?",
        (_KINDS[hand.category].id,),
        capital(hand_name(hand)),
        [_holding(name, hand), made_from(state.table.game, hand, hole)],
        feedback,
        _lesson(state, "hand-ranks"),
        list(_KINDS.values()),
        veil=_HIDDEN,
    )


def hole_cards_used(step: LessonStep, seat: int) -> Question | None:
    state = step.state
    if state.table.game.must_play or not _still_open(step) or not (hand := state.hands().get(seat)):
        return None
    name, hole = state.names[seat], state.holes[seat]
    used = sum(card in hole for card in hand.cards)
    feedback: dict[Reply, str] = {
        (one.id,): f"{name}'s best five take {'fewer' if count < used else 'more'} from the board."
        for count, one in enumerate(_COUNTS)
        if count != used
    }
    return Question(
        f"How many of {name}'s hole cards are among the best five?",
        (_COUNTS[used].id,),
        _COUNTS[used].label,
        [_holding(name, hand), made_from(state.table.game, hand, hole)],
        feedback,
        _lesson(state, "best-five"),
        _COUNTS,
        veil=_HIDDEN,
    )
