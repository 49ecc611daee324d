"""A table of who put in what, as people save it, turned into rows of a pot problem."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple

from engine.cards.deck import parse_cards
from engine.chips import ZERO, Chips, checked, show, total
from engine.errors import UnreadableError, located, quote
from engine.formats.numbers import decimal_mark, read_number
from engine.formats.sheets import Cell, Sheet, readings
from engine.input_limits import MAX_POT_ROWS
from engine.pots.problem import Row

_SPELLINGS = {
    "player": "player players name names playername who",
    "put_in": "putin amount bet bets totalbet total chips chipsin in invested contribution "
    "contributed committed paid stake",
    "folded": "folded fold folds hasfolded out",
    "rank": "rank ranks ranking handrank place order",
    "cards": "cards hand holecards hole",
    "dead": "dead deadmoney deadchips",
    "my_answer": "myanswer answer",
}
_AMOUNT_COLUMNS = ("put_in", "dead", "my_answer")
_YES = {
    "yes",
    "y",
    "true",
    "x",
    "1",
    "✓",
    "✔",
    "☑",
    "fold",
    "folded",
    "ja",
    "oui",
    "sí",
    "si",
    "wahr",
    "vrai",
}
_NO = {"no", "n", "false", "0", "☐", "in", "live", "nein", "non", "falsch", "faux"}
_BLANK = {"", "-", "–", "—", "n/a", "#n/a", "na", "none", "null", "nan"}
_TOTAL = re.compile(r"(grand |sub)?(totals?|sum|summe|gesamt)( pot| chips)?:?|pot:?", re.I)

Cells = Mapping[str, Cell]


class PotTable(NamedTuple):
    rows: tuple[Row, ...]
    answers: tuple[Chips, ...] | None  # the `my_answer` column, if it is filled in


def read_pot_table(data: bytes) -> PotTable:
    sheet, lines = _find_table(data)
    amounts = [cells.get(column, "") for _, cells in lines for column in _AMOUNT_COLUMNS]
    mark = decimal_mark((cell for cell in amounts if isinstance(cell, str)), sheet.decimal_mark)
    rows: list[Row] = []
    answers: list[Chips | None] = []
    for number, cells in lines:
        name = str(cells["player"])
        with located(f"row {number} ({name[:40]})" if name else f"row {number}"):
            if _is_total(cells, rows, mark, last=number == lines[-1][0]):
                continue
            if len(rows) == MAX_POT_ROWS:
                raise UnreadableError(f"a pot table has up to {MAX_POT_ROWS} players")
            rows.append(_row(number, cells, mark))
            answers.append(_amount(cells, "my_answer", mark))
    answered = any(answer is not None for answer in answers)
    return PotTable(tuple(rows), tuple(a or ZERO for a in answers) if answered else None)


def _find_table(data: bytes) -> tuple[Sheet, list[tuple[int, Cells]]]:
    headless = None
    for sheet in readings(data):
        for index, (_, header) in enumerate(sheet.rows):
            columns = _columns(header)
            if {"player", "put_in"} <= columns.keys():
                return sheet, _lines(sheet, index, columns)
        headless = headless or (sheet if _is_names_and_amounts(sheet) else None)
    if not headless:
        raise UnreadableError(
            "no header row was found: the table needs the columns “player” and “put_in”"
        )
    return headless, [(n, {"player": row[0], "put_in": row[1]}) for n, row in headless.rows]


def _is_names_and_amounts(sheet: Sheet) -> bool:
    return len(sheet.rows) > 1 and all(
        _width(row) == 2 and re.search(r"\d", str(row[1])) and not re.search(r"[,;\t]", str(row[0]))
        for _, row in sheet.rows
    )


def _width(row: list[Cell]) -> int:
    return max((index + 1 for index, cell in enumerate(row) if cell != ""), default=0)


def _columns(header: list[Cell]) -> dict[str, int]:
    """Where each column is. Of several spellings, the one nearest the contract's wins."""
    words = [re.sub(r"[(\[].*|[\W_]", "", str(cell)[:60].lower()) for cell in header]
    columns = {}
    for column, spellings in _SPELLINGS.items():
        if word := next((word for word in spellings.split() if word in words), None):
            columns[column] = words.index(word)
            if words.count(word) > 1 and len(set(words)) > 1:
                raise UnreadableError(f"the header has two columns for “{column}”")
    return columns


def _lines(sheet: Sheet, header_index: int, columns: Mapping[str, int]) -> list[tuple[int, Cells]]:
    previous, header = sheet.rows[header_index]
    lines: list[tuple[int, Cells]] = []
    for number, row in sheet.rows[header_index + 1 :]:
        filled = [str(cell) for cell in row if cell != ""]
        cells = {column: row[at] if at < len(row) else "" for column, at in columns.items()}
        set_apart = number > previous + 1 or bool(
            lines and _TOTAL.fullmatch(str(lines[-1][1]["player"]))
        )
        is_note = len(filled) == 1 and (
            filled[0][0] == "#" or (set_apart and filled[0].count(" ") > 1)
        )
        if (
            row == header
            or is_note
            or all(re.fullmatch(r"[-:=+ ]+|```\w*", text) for text in filled)
        ):
            continue
        if _width(row) > len(header):
            raise UnreadableError(
                f"row {number} has more cells than the header. "
                "Put a name or a number that holds a comma in quotes"
            )
        lines.append((number, cells))
        previous = number
    return lines


def _is_total(cells: Cells, above: list[Row], mark: str | None, *, last: bool) -> bool:
    name = str(cells["player"])
    if len(above) < 2 or not (_TOTAL.fullmatch(name) or (last and not name)):
        return False
    stated, added = _amount(cells, "put_in", mark), total(row.put_in for row in above)
    if stated in (None, added):
        return True
    if name and last:
        raise UnreadableError(f"this total is not what the rows above add up to, {show(added)}")
    return False


def _row(number: int, cells: Cells, mark: str | None) -> Row:
    if cells["player"] == "":
        raise UnreadableError("the player has no name")
    put_in = _amount(cells, "put_in", mark)
    if put_in is None:
        raise UnreadableError("“put_in” is empty: write 0 for a player who put nothing in")
    shown = _text(cells, "cards")
    mucked = shown.startswith("muck") or _text(cells, "rank").startswith("muck")
    return Row(
        str(cells["player"]),
        put_in,
        _folded(_text(cells, "folded")),
        None if mucked else _rank(_text(cells, "rank")),
        () if mucked else parse_cards(shown),
        _amount(cells, "dead", mark) or ZERO,
        number,
        mucked,
    )


def _text(cells: Cells, column: str) -> str:
    text = str(cells.get(column, "")).lower()
    return "" if text in _BLANK else text


def _amount(cells: Cells, column: str, mark: str | None) -> Chips | None:
    if not _text(cells, column):
        return None
    cell = cells[column]
    with located(f"“{column}”"):
        return checked(cell) if isinstance(cell, Decimal) else read_number(cell, mark)


def _folded(text: str) -> bool:
    text = re.sub(r"[.,]0+$|\ufe0f", "", text)
    if text and text not in _YES | _NO:
        raise UnreadableError(f"“folded” must be yes or no, not {quote(text)}")
    return text in _YES


def _rank(text: str) -> int | None:
    match = re.fullmatch(r"[#=]?([0-9]{1,2})(?:[.,]0*|st|nd|rd|th)?", text)
    if text and not (match and int(match[1])):
        raise UnreadableError(
            f"“rank” must be 1 for the best hand, then 2 and so on, not {quote(text)}"
        )
    return int(match[1]) if match else None
