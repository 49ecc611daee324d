"""The rules on which card rooms differ, each a named switch."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from engine.chips import ONE, Chips
from engine.errors import UnreadableError, quote


@dataclass(frozen=True)
class HouseRules:
    chip: Chips = ONE
    odd_chips_to_first: bool = False
    raise_cap: int | None = 4
    straddle_doubles: bool = True
    ante_before_blind: bool = False
    short_ante_wins_all: bool = False
    antes_in_pot_limit: bool = True
    caps_heads_up: bool = True
    rounds_small_blind_up: bool = False
    may_stop_at_cover: bool = False


class Setting(NamedTuple):
    value: bool | int | None
    label: str


class Switch(NamedTuple):
    label: str
    attribute: str
    settings: Mapping[str, Setting]

    def word(self, house: HouseRules) -> str:
        value = getattr(house, self.attribute)
        return next(word for word, setting in self.settings.items() if setting.value == value)


SWITCHES = {
    "odd_chips": Switch(
        "Several odd chips",
        "odd_chips_to_first",
        {
            "one-each": Setting(False, "One each, clockwise"),
            "all-to-first": Setting(True, "All to the first winner"),
        },
    ),
    "raise_cap": Switch(
        "Fixed-limit raises in a round",
        "raise_cap",
        {"4": Setting(4, "Four"), "3": Setting(3, "Three"), "none": Setting(None, "No cap")},
    ),
    "heads_up_cap": Switch(
        "A fixed-limit round that starts heads-up",
        "caps_heads_up",
        {"capped": Setting(True, "Is capped"), "none": Setting(False, "Has no cap")},
    ),
    "straddle_raise": Switch(
        "Smallest raise over a straddle",
        "straddle_doubles",
        {
            "double": Setting(True, "Double the straddle"),
            "big-blind": Setting(False, "Add one big blind"),
        },
    ),
    "covering_raise": Switch(
        "A raise that only covers the opponents",
        "may_stop_at_cover",
        {"full": Setting(False, "Must be a full one"), "short": Setting(True, "May be smaller")},
    ),
    "short_big_blind": Switch(
        "Short of blind and big-blind ante",
        "ante_before_blind",
        {
            "blind-first": Setting(False, "Pay the blind first"),
            "ante-first": Setting(True, "Pay the ante first"),
        },
    ),
    "short_ante": Switch(
        "A player short of the ante wins",
        "short_ante_wins_all",
        {"matched": Setting(False, "Only matched antes"), "all": Setting(True, "All the antes")},
    ),
    "pot_limit_antes": Switch(
        "Antes in the pot limit before the flop",
        "antes_in_pot_limit",
        {"counted": Setting(True, "Counted"), "left-out": Setting(False, "Left out")},
    ),
    "pot_limit_small_blind": Switch(
        "The small blind in the pot limit",
        "rounds_small_blind_up",
        {"as-posted": Setting(False, "As posted"), "rounded-up": Setting(True, "Rounded up")},
    ),
}


def switched(house: HouseRules, words: Mapping[str, str]) -> HouseRules:
    """The house rules with some switches set by name."""
    changes: dict[str, Any] = {}
    for name, word in words.items():
        if name not in SWITCHES:
            raise UnreadableError(
                f"there is no house rule {quote(name)}: use chip, {', '.join(SWITCHES)}"
            )
        settings = SWITCHES[name].settings
        if word not in settings:
            raise UnreadableError(f"{name} cannot be {quote(word)}: use {' or '.join(settings)}")
        changes[SWITCHES[name].attribute] = settings[word].value
    return replace(house, **changes)
