"""CSV, TSV, pasted text and xlsx, each as numbered rows of cells."""

import csv
import io
import re
import unicodedata
import warnings
from collections.abc import Iterator
from decimal import Decimal
from typing import Any, NamedTuple, TypeAlias

from engine.errors import PokerError, UnreadableError
from engine.formats.text import check_size, decode_with_name
from engine.input_limits import MAX_FILE_BYTES

Cell: TypeAlias = str | Decimal  # a workbook's numbers need no guessing

MOST_ROWS = 1000  # that are not blank
_MOST_SPACED_TEXT = 200_000
_MOST_COLUMNS = 60
_MOST_SHEETS = 20
_LAST_WORKSHEET_ROW = 2**20


class Sheet(NamedTuple):
    rows: list[tuple[int, list[Cell]]]  # the rows that are not blank, each with its number
    decimal_mark: str | None = None  # what the separator suggests
    encoding: str = ""
    whole: bool = True  # False if it goes on past what was read


def readings(data: bytes) -> Iterator[Sheet]:
    """Each way to read the data as a table: by every separator, or every sheet of a workbook."""
    check_size(len(data))
    if is_workbook(data):
        yield from _workbook(data, MOST_ROWS)
        return
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise UnreadableError("this is an old or locked Excel file: save it as .xlsx or CSV")
    text, encoding = decode_with_name(data)
    for separator in "\t;,|":
        rows = _delimited(text, separator)
        yield Sheet(rows, "," if separator == ";" else None, encoding, len(rows) <= MOST_ROWS)
    for gap in (r" {2,}", r" +"):
        rows = _delimited(re.sub(gap, "\t", text[:_MOST_SPACED_TEXT]), "\t")
        whole = len(rows) <= MOST_ROWS and not text[_MOST_SPACED_TEXT:].strip()
        yield Sheet(rows, None, encoding, whole)


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def workbook_as_text(data: bytes) -> str:
    """Its first sheet, as CSV."""
    check_size(len(data))
    text = io.StringIO()
    for sheet in _workbook(data, _LAST_WORKSHEET_ROW)[:1]:
        csv.writer(text, lineterminator="\n").writerows(cells[:8] for _, cells in sheet.rows)
    return text.getvalue()


def _clean(cell: str) -> str:
    return " ".join(unicodedata.normalize("NFC", cell).replace("\u200b", "").split())


def _delimited(text: str, separator: str) -> list[tuple[int, list[Cell]]]:
    # Spreadsheets pad a table with empty rows, sometimes by the thousand.
    lines = io.StringIO(text.rstrip(f"\n {separator}"))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    rows: list[tuple[int, list[Cell]]] = []
    try:
        for cells in reader:
            if "".join(cells).strip():
                rows.append((reader.line_num, [_clean(cell) for cell in cells[:_MOST_COLUMNS]]))
            if len(rows) > MOST_ROWS:
                break
    except csv.Error:
        raise UnreadableError(f"row {reader.line_num} has a cell too long to be read") from None
    return rows


def _workbook(data: bytes, most_rows: int) -> list[Sheet]:
    import zipfile

    import openpyxl  # both are slow to import, and seldom needed

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_FILE_BYTES:
                raise UnreadableError(
                    f"the workbook unpacks to more than the limit of {MAX_FILE_BYTES // 2**20} MB"
                )
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            return [_worksheet(sheet, most_rows) for sheet in book.worksheets[:_MOST_SHEETS]]
    except PokerError:
        raise
    except Exception:  # a damaged workbook can fail anywhere in the library
        raise UnreadableError("this file is not an xlsx workbook, or it is damaged") from None


def _worksheet(sheet: Any, most_rows: int) -> Sheet:
    sheet.reset_dimensions()  # some programs state a size that leaves rows out
    found = enumerate(sheet.iter_rows(max_col=_MOST_COLUMNS, values_only=True), 1)
    rows: list[tuple[int, list[Cell]]] = []
    for number, values in found:
        if len(rows) > most_rows or number > _LAST_WORKSHEET_ROW:
            return Sheet(rows, whole=False)
        if values.count(None) < len(values) and set(cells := [*map(_cell, values)]) != {""}:
            rows.append((number, cells))
    return Sheet(rows)


def _cell(value: object) -> Cell:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return Decimal(f"{value:.15g}")  # the digits that a spreadsheet itself keeps
    return "" if value is None else _clean(str(value))
