"""A file or paste of hands, cut into records that are each read on their own."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.errors import UnreadableError
from engine.formats import phh, toml
from engine.formats.fields import Fields
from engine.hand import Hand
from engine.limits import MAX_ACTIONS, MAX_HAND_BYTES, MAX_HANDS


class Record(NamedTuple):
    text: str
    first_line: int

    def read(self) -> tuple[Hand, Fields]:
        """The hand, and all its fields for whoever wants the teaching text."""
        if len(self.text) > MAX_HAND_BYTES:
            raise UnreadableError(
                f"one hand may hold up to {MAX_ACTIONS:,} actions and "
                f"{MAX_HAND_BYTES // 2**20} MB of text, and this one is larger"
            )
        fields = Fields(toml.parse(self.text, self.first_line))
        return phh.read_hand(fields), fields


def split_records(text: str) -> list[Record]:
    records = _numbered(toml.sections(text))
    if records and not toml.is_table(records[0].text):
        if "starting_stacks" in records[0].text and not _holds_hand(records[1:2]):
            return [Record(text, 1)]  # one hand, followed by tables of its own
        if toml.is_blank(records[0].text):
            del records[0]
    if not records:
        raise UnreadableError("there is no hand here: the input is empty")
    return records


def _holds_hand(records: list[Record]) -> bool:
    return any("starting_stacks" in record.text for record in records)


def _numbered(pieces: Iterable[str]) -> list[Record]:
    records: list[Record] = []
    line = hands = 0
    for piece in pieces:
        hands += bool(records) or not toml.is_blank(piece)
        if hands > MAX_HANDS:
            raise UnreadableError(f"the input has more than the limit of {MAX_HANDS:,} hands")
        records.append(Record(piece, line + 1))
        line += piece.count("\n")
    return records
