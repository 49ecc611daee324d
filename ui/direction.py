"""Names in Hebrew or Arabic, kept from reordering the sums and lists around them."""

import re

_LETTER = "\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U0001e800-\U0001efff"
_NAME = re.compile(f"[{_LETTER}]+(?:[ \u200c\u200d-][{_LETTER}]+)*")
_OVERRIDES = re.compile("[\u200f\u202a-\u202e\u2066-\u2069]")
# A teacher's own paragraph has its own direction, and is left as it is.
_NOT_TEXT = re.compile(r'(<p[^<>]* dir="auto">.*?</p>|<[^<>]*>)', re.S)
_LEFT_TO_RIGHT_MARK = "\u200e"


def isolated_html(html: str) -> str:
    """`html` is already escaped."""
    if not (_NAME.search(html) or _OVERRIDES.search(html)):
        return html
    parts = _NOT_TEXT.split(html)
    parts[::2] = [_NAME.sub(r"<bdi>\g<0></bdi>", _OVERRIDES.sub("", text)) for text in parts[::2]]
    return "".join(parts)


def isolated_text(text: str) -> str:
    return _NAME.sub(rf"\g<0>{_LEFT_TO_RIGHT_MARK}", text)
