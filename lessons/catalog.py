"""The lessons on offer, in order. A file `NNN-some-id.phh` is the lesson `some-id`."""

import os
import re
from dataclasses import replace
from functools import cache
from pathlib import Path

from engine.errors import UnreadableError, located, quote
from engine.formats.text import decode
from engine.hand import replay
from engine.limits import MAX_FILE_BYTES
from lessons.lesson import Lesson, read_lesson
from lessons.questions.asking import question_at
from lessons.questions.automatic import with_questions
from lessons.steps import lesson_steps

EXTRA_FOLDER = "POKERSTEPS_LESSONS"  # the environment variable that names a teacher's folder
_COURSE = Path(__file__).parent / "course"


def lesson_files() -> dict[str, Path]:
    files: dict[str, Path] = {}
    for folder in filter(None, (str(_COURSE), os.environ.get(EXTRA_FOLDER))):
        for path in _lesson_paths(Path(folder)):
            lesson_id = re.sub(r"\W+", "-", re.sub(r"^\d+[-_ ]", "", path.stem).lower())
            if lesson_id in (*files, "index"):
                raise UnreadableError(
                    f"the id {quote(lesson_id)} is taken: rename {quote(path.name)}"
                )
            files[lesson_id] = path
    return files


def _lesson_paths(folder: Path) -> list[Path]:
    try:
        paths = [p for p in folder.iterdir() if p.suffix.lower() in (".phh", ".phhs")]
    except OSError as error:
        raise UnreadableError(f"cannot read {quote(folder, 200)}: {error.strerror}") from None
    if not paths:
        raise UnreadableError(f"{quote(folder, 200)} holds no .phh or .phhs file")
    # Numbers sort as numbers, so that 2 comes before 10.
    visible = (path for path in paths if not path.name.startswith("."))
    return sorted(visible, key=lambda path: re.sub(r"\d+", lambda n: n[0].zfill(12), path.name))


@cache
def course() -> dict[str, Lesson]:
    lessons = {}
    for lesson_id, path in lesson_files().items():
        with located(f"in {quote(path.name, 200)}"):
            lesson = read_lesson(lesson_id, _read(path))
            lessons[lesson_id] = lesson if path.parent == _COURSE else _extra(lesson)
    return lessons


def _read(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return decode(file.read(MAX_FILE_BYTES + 1))
    except OSError as error:
        raise UnreadableError(f"it cannot be read: {error.strerror}") from None


def _extra(lesson: Lesson) -> Lesson:
    """A teacher's file is tried in full at the start, so that no slip waits for the class."""
    for number, scene in enumerate(lesson.scenes, 1):
        if refusal := replay(scene.hand).refusal:
            raise UnreadableError(f"scene {number}: {refusal.message}")
    for step in lesson_steps(lesson):
        question_at(step)
    return replace(with_questions(lesson), chapter=lesson.chapter or "From your teacher")


def lesson_after(lesson_id: str) -> Lesson | None:
    ids = list(course())
    later = ids[ids.index(lesson_id) + 1 :] if lesson_id in ids else []
    return course()[later[0]] if later else None


def chapters() -> dict[str, list[Lesson]]:
    grouped: dict[str, list[Lesson]] = {}
    for lesson in course().values():
        grouped.setdefault(lesson.chapter, []).append(lesson)
    return grouped
