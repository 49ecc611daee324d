"""The games on offer. The rules read a game's values, and never branch on its name."""

from enum import StrEnum
from typing import Self


class Game(StrEnum):
    label: str
    hole_cards: int
    must_play: int | None  # how many of them a hand has to use, or None for any number
    has_low: bool  # the best low takes half of each pot

    def __new__(
        cls, word: str, label: str, hole_cards: int, must_play: int | None, has_low: bool = False
    ) -> Self:
        game = str.__new__(cls, word)
        game._value_ = word
        game.label, game.hole_cards, game.must_play = label, hole_cards, must_play
        game.has_low = has_low
        return game

    HOLDEM = "holdem", "Hold'em", 2, None
    OMAHA = "omaha", "Omaha", 4, 2
    OMAHA_HI_LO = "omaha-hi-lo", "Omaha hi-lo", 4, 2, True
    OMAHA_5 = "omaha-5", "Five-card Omaha", 5, 2
    OMAHA_5_HI_LO = "omaha-5-hi-lo", "Five-card Omaha hi-lo", 5, 2, True


def game_with(hole_cards: int, *, has_low: bool = False) -> Game | None:
    fitting = (game for game in Game if (game.hole_cards, game.has_low) == (hole_cards, has_low))
    return next(fitting, None)


class Boards(StrEnum):
    """How many boards a hand can have, and when the others are dealt."""

    label: str
    most: int
    are_runs: bool  # the others come only once the betting is over, and share what is out by then

    def __new__(cls, word: str, label: str, most: int, are_runs: bool) -> Self:
        boards = str.__new__(cls, word)
        boards._value_ = word
        boards.label, boards.most, boards.are_runs = label, most, are_runs
        return boards

    ONE = "one", "One board", 1, False
    DOUBLE = "double", "Two boards", 2, False
    TWICE = "twice", "Run it twice", 2, True
    THRICE = "three-times", "Run it three times", 3, True
