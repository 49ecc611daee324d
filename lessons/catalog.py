"""The lessons on offer, in order. A file `NNN-some-id.phh` is the lesson `some-id`."""

import re
from functools import cache
from pathlib import Path

from engine.errors import located
from engine.formats.text import decode
from lessons.lesson import Lesson, read_lesson

_COURSE = Path(__file__).parent / "course"


def lesson_files(folder: Path = _COURSE) -> dict[str, Path]:
    paths = sorted(path for path in folder.iterdir() if path.suffix.lower() in (".phh", ".phhs"))
    return {re.sub(r"^\d+-", "", path.stem): path for path in paths}


@cache
def course() -> dict[str, Lesson]:
    lessons = {}
    for lesson_id, path in lesson_files().items():
        with located(path.name):
            lessons[lesson_id] = read_lesson(lesson_id, decode(path.read_bytes()))
    return lessons


def lesson_after(lesson_id: str) -> Lesson | None:
    ids = list(course())
    later = ids[ids.index(lesson_id) + 1 :] if lesson_id in ids else []
    return course()[later[0]] if later else None
