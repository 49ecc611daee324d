"""The side-pot form exactly as typed, so that a slip stays on screen and in the link."""

import re
from collections.abc import Mapping
from functools import cache
from urllib.parse import parse_qsl, urlencode

from engine.cards.deck import codes, parse_cards
from engine.chips import ONE, ZERO, Chips, plain, total
from engine.errors import Field, PokerError, UnreadableError, located
from engine.formats.numbers import decimal_mark
from engine.formats.pot_table import PotTable
from engine.house import SWITCHES, HouseRules, switched
from engine.input_limits import MAX_POT_ROWS
from engine.play.as_problem import problem_of
from engine.play.history import replay
from engine.play.state import State
from engine.pots.problem import EarlierPot, PotProblem, Row
from lessons.catalog import course
from lessons.checker.marking import Answer
from ui import links
from ui.forms.amounts import typed_amount

# A row's fields end in its index: name0, amount0. `out2_0` bars row 0 from earlier pot 2.
_ROW_FIELDS = ("name", "amount", "dead", "folded", "rank", "cards", "mucked", "push")
_SINGLE_FIELDS = "rows|pots|mode|by|board|dead|rake|chip|odd|button|hide|checked"
_FIELD = re.compile(rf"{_SINGLE_FIELDS}|({'|'.join(_ROW_FIELDS)}|pot|mine|out\d\d?_)\d\d?")
_INPUTS = {"put_in": "amount"}  # where a problem's field and its input differ in name
_LONGEST_FIELD = 120


class PotForm:
    def __init__(self, fields: Mapping[str, str]) -> None:
        self.fields = {
            name: text[:_LONGEST_FIELD]
            for name, text in fields.items()
            if text and _FIELD.fullmatch(name)
        }

    @classmethod
    def from_link(cls, token: str) -> "PotForm":
        form = cls(dict(parse_qsl(links.unpack(token))))
        if not form["rows"]:
            raise UnreadableError(links.DAMAGED)
        return form

    @classmethod
    def from_table(cls, table: PotTable) -> "PotForm":
        by_cards = any(row.cards for row in table.rows)
        fields = {"rows": str(len(table.rows)), "by": "cards" * by_cards}
        for index, row in enumerate(table.rows):
            values = {
                "name": row.name,
                "amount": plain(row.put_in),
                "dead": plain(row.dead) if row.dead else "",
                "folded": "1" * row.folded,
                "rank": str(row.rank or ""),
                "cards": codes(row.cards, " "),
                "mucked": "1" * row.mucked,
                "push": plain(table.answers[index]) if table.answers else "",
            }
            fields |= {f"{name}{index}": text for name, text in values.items()}
        return cls(fields | {"checked": "1" * bool(table.answers)})

    @classmethod
    def from_hand(cls, state: State) -> "PotForm":
        problem = problem_of(state)
        rows = tuple(row for row in problem.rows if row.put_in or row.dead)
        house = {
            "rake": plain(problem.rake) if problem.rake else "",
            "chip": plain(problem.house.chip) if problem.house.chip != ONE else "",
            "odd": SWITCHES["odd_chips"].word(problem.house),
        }
        return cls.from_table(PotTable(rows, None)).updated(house)

    def to_link(self) -> str:
        return links.pack(urlencode(sorted((self.fields | {"rows": str(len(self.rows))}).items())))

    def __getitem__(self, name: str) -> str:
        return self.fields.get(name, "")

    def updated(self, changes: Mapping[str, str]) -> "PotForm":
        return PotForm({**self.fields, **changes})

    def _count(self, name: str, least: int) -> range:
        count = int(self[name]) if re.fullmatch("[0-9]{1,2}", self[name]) else least
        return range(max(least, min(count, MAX_POT_ROWS)))

    @property
    def rows(self) -> range:
        return self._count("rows", 2)

    @property
    def earlier(self) -> range:
        return self._count("pots", 1) if self["mode"] == "rounds" else range(0)

    @property
    def own_pots(self) -> range:
        """One box more than is filled in, so that their number gives nothing away."""
        filled = [index for index in range(MAX_POT_ROWS) if self[f"mine{index}"]]
        return range(min(MAX_POT_ROWS, max(filled, default=0) + 2))

    @property
    def has_dead_by_row(self) -> bool:
        return any(self[f"dead{row}"] for row in self.rows)

    def name(self, row: int) -> str:
        return " ".join(self[f"name{row}"].split()) or f"Player {row + 1}"

    @property
    def playing(self) -> list[int]:
        """The rows that count, in order. With earlier pots, a name alone is an earlier all-in."""
        typed = ("amount", "name") if self.earlier else ("amount",)
        return [row for row in self.rows if any(self[f"{key}{row}"].strip() for key in typed)]

    def barred(self, pot: int) -> list[int]:
        """The rows still in that cannot win this earlier pot."""
        return [row for row in self.playing if self[f"out{pot}_{row}"] and not self[f"folded{row}"]]

    @property
    def stakes(self) -> list[tuple[str, str]]:
        return [(self.name(row), self[f"amount{row}"]) for row in self.playing]

    def without_ranks(self) -> "PotForm":
        return self.updated({f"rank{row}": "" for row in self.rows})

    def without_row(self, gone: int) -> "PotForm":
        kept = [row for row in self.rows if row != gone]
        prefixes = [*_ROW_FIELDS, *(f"out{pot}_" for pot in range(MAX_POT_ROWS))]
        fields = {f"{prefix}{self.rows[-1]}": "" for prefix in prefixes}
        for new, old in enumerate(kept):
            fields |= {f"{prefix}{new}": self[f"{prefix}{old}"] for prefix in prefixes}
        button = next((str(new) for new, old in enumerate(kept) if str(old) == self["button"]), "")
        return self.updated(fields | {"rows": str(len(kept)), "button": button})

    def rank(self, row: int) -> int | None:
        text = self[f"rank{row}"]
        return int(text) if re.fullmatch("[1-9][0-9]?", text) and not self["by"] else None

    def _amount(self, name: str, place: str) -> Chips:
        others = (text for key, text in self.fields.items() if key.startswith(("amount", "pot")))
        return typed_amount(self.fields, name, place, blank=ZERO, mark=decimal_mark(others))

    def at_fault(self, error: PokerError | None) -> str:
        """The name of the input that an error is about, if it is about one."""
        if not error or not error.field:
            return ""
        name, row = error.field
        return name if row is None else f"{_INPUTS.get(name, name)}{row - 1}"

    def problem(self) -> PotProblem:
        playing = self.playing
        with located("the board", Field("board")):
            board = parse_cards(self["board"]) if self["by"] else ()
        earlier = [
            EarlierPot(
                self._amount(f"pot{pot}", f"earlier pot {pot + 1}"),
                frozenset(seat for seat, row in enumerate(playing) if not self[f"out{pot}_{row}"]),
            )
            for pot in self.earlier
        ]
        before_button = [row for row in playing if self["button"] in map(str, self.rows[row:])]
        problem = PotProblem(
            tuple(map(self._row, playing)),
            tuple(pot for pot in earlier if pot.amount),
            board,
            self._amount("dead", "dead money"),
            self._amount("rake", "rake"),
            len(before_button) - 1,
            switched(HouseRules(), {"odd_chips": self["odd"]} if self["odd"] else {}),
        )
        return problem.with_chip(
            self._amount("chip", "smallest chip") if self["chip"].strip() else None
        )

    def _row(self, row: int) -> Row:
        blank = Row(self.name(row), ZERO, bool(self[f"folded{row}"]), self.rank(row), line=row + 1)
        mucked = bool(self["by"] and self[f"mucked{row}"])
        with located(blank.place, Field(f"cards{row}")):
            shown = self["by"] and not (blank.folded or mucked)
            cards = parse_cards(self[f"cards{row}"]) if shown else ()
        return blank._replace(
            put_in=self._amount(f"amount{row}", blank.place),
            dead=self._amount(f"dead{row}", blank.place),
            cards=cards,
            mucked=mucked,
        )

    def without_cards(self) -> "PotForm":
        return self.updated({"board": "", **{f"cards{row}": "" for row in self.rows}})

    def answer(self) -> Answer:
        pots = [self._amount(f"mine{pot}", f"your pot {pot + 1}") for pot in self.own_pots]
        pushes = [self._amount(f"push{row}", f"chips to {self.name(row)}") for row in self.playing]
        if not total(pots + pushes):
            raise UnreadableError("type your pots, your payouts or both, and then check them")
        return Answer([pot for pot in pots if pot] or None, pushes if any(pushes) else None)


@cache
def example() -> PotForm:
    return PotForm.from_hand(replay(course()["side-pot"].scenes[0].hand).state)
