"""Someone's own file or paste: one lesson, or a list of hands to choose from."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.errors import PokerError
from engine.explain.endings import result_line
from engine.explain.errors import explain_error, explain_refusal
from engine.explain.recorded import differs
from engine.formats.records import Record
from engine.play.history import replay
from lessons.script.lesson import MOST_SCENES


class Summary(NamedTuple):
    title: str
    outcome: str
    refused: bool = False
    differs: bool = False  # from the result that the file records
    opens: bool = True  # at least part of it can be played


def is_one_lesson(records: Sequence[Record]) -> bool:
    """Several hands are the scenes of a lesson if the first, and only the first, has a title."""
    if len(records) == 1:
        return True
    titled = ["\n_title" in record.text for record in records[: MOST_SCENES + 1]]
    return len(records) <= MOST_SCENES and titled[0] and not any(titled[1:])


def summarise(records: Sequence[Record], progress: Callable[[str], None]) -> list[Summary]:
    summaries = []
    for done, record in enumerate(records):
        if done % 200 == 199:
            progress(f"Playing hand {done + 1:,} of {len(records):,}…")
        summaries.append(_summary(record))
    return summaries


def _summary(record: Record) -> Summary:
    try:
        hand, fields = record.read()
        title = (
            fields.get("_title", "")[:100]
            or f"{hand.table.label}: {', '.join(hand.table.names)[:80]}"
        )
    except PokerError as error:
        return Summary(
            f"From line {record.first_line:,}", explain_error(error), refused=True, opens=False
        )
    played = replay(hand)
    if played.refusal:
        return Summary(title, explain_refusal(played.refusal), refused=True)
    if not played.state.finished:
        return Summary(title, "The hand stops before the end.")
    return Summary(title, result_line(played.state), differs=differs(hand, played.state))
