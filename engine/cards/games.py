"""The games on offer. The rules read a game's values, and never branch on its name."""

from enum import StrEnum
from typing import Self


class Game(StrEnum):
    label: str
    hole_cards: int
    must_play: int | None  # how many of them a hand has to use, or None for any number

    def __new__(cls, word: str, label: str, hole_cards: int, must_play: int | None) -> Self:
        game = str.__new__(cls, word)
        game._value_ = word
        game.label, game.hole_cards, game.must_play = label, hole_cards, must_play
        return game

    HOLDEM = "holdem", "Hold'em", 2, None
    OMAHA = "omaha", "Omaha", 4, 2
