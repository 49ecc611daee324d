"""Bytes as people save them, turned into plain text."""

import codecs
import re
from collections.abc import Iterator

from engine.errors import UnreadableError
from engine.input_limits import MAX_FILE_BYTES

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise UnreadableError(f"the input is over the limit of {MAX_FILE_BYTES // 2**20} MB")


def decode(data: bytes) -> str:
    """Read UTF-8, UTF-16, Windows-1252 or Windows-1251, with any line ends."""
    return decode_with_name(data)[0]


def decode_with_name(data: bytes) -> tuple[str, str]:
    check_size(len(data))
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text.rstrip("\0"):
            return tidy(text), encoding
    raise UnreadableError("this is not a text file, or it is damaged")


def tidy(text: str) -> str:
    if "\x1b" in text:  # copied from a terminal, with its colours
        text = re.sub(r"\x1b\[[0-9;]*m", "", text)
    # Joining saved files leaves byte-order marks in the middle, and old tools end with Ctrl-Z.
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\0\x1a")


def unfenced(text: str) -> str:
    """Without the Markdown fence that it was copied with."""
    return re.sub(r"\A\s*```\w*$|^```\s*\Z", "", text, flags=re.M) if "```" in text else text


def _likely_encodings(data: bytes) -> Iterator[str]:
    head = data[:200]
    if marked := next((name for mark, name in _MARKS if data.startswith(mark)), None):
        yield marked
    elif head.count(0) > len(head) // 4:
        yield "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    else:
        yield "utf-8"
        yield "windows-1251" if _looks_cyrillic(data[:1_000_000]) else "windows-1252"


def _looks_cyrillic(data: bytes) -> bool:
    """Western accents sit among plain letters. A Cyrillic word has no plain letter in it."""
    words = [word for word in re.findall(rb"[A-Za-z\xc0-\xff]{2,}", data) if not word.isascii()]
    return 2 * sum(min(word) >= 0xC0 for word in words) > len(words)
