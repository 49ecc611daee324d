"""Bytes as people save them, turned into plain text."""

import codecs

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
    """Read UTF-8, UTF-16 or Windows-1252, with any line ends."""
    check_size(len(data))
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text.rstrip("\0"):
            return tidy(text)
    raise UnreadableError("this is not a text file, or it is damaged")


def tidy(text: str) -> str:
    # Joining saved files leaves byte-order marks in the middle, and old tools end with Ctrl-Z.
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\0\x1a")


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    head = data[:200]
    if head.count(0) > len(head) // 4:
        return ("utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be",)
    return ("utf-8", "cp1252")
