"""The smallest-raise coach: ten practice hands in which the user names each minimum."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from engine.chips import Chips
from lessons.practice.game import PlayedHand, Settings, latest_hand
from lessons.questions.betting import min_raise
from lessons.questions.question import Question, reply
from lessons.script.steps import LessonStep, step_at

HANDS = 10

Guesses = Mapping[tuple[int, int], Chips]  # by the number of the hand and of the user's turn


class Marked(NamedTuple):
    hand: int
    step: LessonStep
    question: Question
    guess: Chips

    @property
    def correct(self) -> bool:
        return reply([self.guess]) == self.question.right


def question_for(played: PlayedHand, turn: int) -> tuple[LessonStep, Question] | None:
    """Only where the user faces a bet and may raise."""
    step = step_at(played.live.steps, played.turns[turn] - 1)
    question = (
        min_raise(step) if step.state.round.bet > step.state.bets[step.state.to_act or 0] else None
    )
    return (step, question) if question else None


def marked(settings: Settings, moves: Sequence[str], guesses: Guesses) -> Iterator[Marked]:
    for (number, turn), guess in guesses.items():
        if 1 <= number <= len(moves):
            played = latest_hand(settings, moves[:number])
            if turn < len(played.turns) and (asked := question_for(played, turn)):
                yield Marked(number, *asked, guess)
