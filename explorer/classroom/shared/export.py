"""A class as a spreadsheet, which can be opened again as a class.

The last column holds what the others cannot: in its heading the lessons, polls and quizzes, and below it each pupil's
work. So rows can be sorted or deleted, and names changed.
"""

import base64
import binascii
import csv
import io
import json
import re
import zlib
from dataclasses import replace
from typing import Any, NamedTuple

from explorer.classroom.shared.polls import Poll, Stage, read_poll
from explorer.classroom.shared.pupils import Bookmark, Pupil, read_pupil
from explorer.classroom.shared.state import LiveClass
from explorer.classroom.shared.teacher_role import TeacherRole, lesson_task
from explorer.draw.classes import ClassResults
from explorer.engine import limits, parsing
from explorer.engine.errors import InvalidInput, within
from explorer.files import disk
from explorer.lessons import own
from explorer.lessons.courses import every_course
from explorer.lessons.levels import Lesson
from explorer.lessons.progress import RULES, new_identity
from explorer.lessons.quiz import Quiz, read_quiz
from explorer.text import say

VERSION = 2
_TASK_KEYS = ("lesson", "code", "quiz", "practice", "page", "event", "square")
_PACKED = re.compile(r"RC(\d{1,3})-([A-Z2-7]*)")


def _pack(data: object) -> str:
    packed = zlib.compress(json.dumps(data, separators=(",", ":")).encode(), 9)
    return f"RC{VERSION}-{base64.b32encode(packed).decode().rstrip('=')}"


def _unpack(cells: str) -> Any:
    version, letters = _PACKED.findall(cells)[-1]
    parsing.version(version, VERSION)
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.b32decode(letters + "=" * (-len(letters) % 8)), limits.CODE_BYTES)
    except (zlib.error, binascii.Error):
        raise InvalidInput("damaged-code") from None
    if not unpacker.eof:
        raise InvalidInput("damaged-code")
    return parsing.mapping(disk.json_value(disk.decode(data)))


def report(live: LiveClass, pupils: list[Pupil], lang: str) -> ClassResults:
    return ClassResults(
        [replace(pupil.progress, name=pupil.name) for pupil in pupils],
        lang,
        live.lessons.values(),
        live.quizzes.values(),
    )


def _answer(poll: Poll, pupil: Pupil, lang: str) -> list[object]:
    if (answer := pupil.answers.get(poll.id)) is None:
        return ["", ""]
    told = " ".join(say(one, lang) if poll.kind == "judge" else one for one in answer)
    return [told or say("no-square", lang), int(poll.is_right(answer))]


def _whole(live: LiveClass) -> dict[str, object]:
    """What belongs to the class, and to no pupil."""
    info = live.info
    lessons = [live.lessons[name] for name in info.lessons if name in live.lessons]
    is_own_lesson = any(lesson.name == info.lesson and lesson_task(lesson) == info.task for lesson in lessons)
    return {
        "title": info.title,
        "lessons": list(map(own.lesson_data, lessons)),
        "polls": [poll.data() | {"id": poll.id} for poll in live.polls.values()],
        "quizzes": [quiz.code() for quiz in live.quizzes.values()],
        "lesson": info.lesson,
        "task": None if is_own_lesson else info.task,  # a spreadsheet's cell has no room for a lesson twice
        "tasks": info.tasks,
    }


def spreadsheet(live: LiveClass, lang: str) -> str:
    pupils = sorted(live.pupils.values(), key=lambda pupil: parsing.fold(pupil.name))
    polls = [poll for poll in live.polls.values() if not poll.withdrawn and any(poll.id in p.answers for p in pupils)]
    marked, results = [poll for poll in polls if poll.kind == "mark"], report(live, pupils, lang)
    (head, *rows), (more_head, *more_rows) = results.spreadsheet(), results.learning_columns()
    for poll in polls:
        head += [
            say("column-answer", lang, n=poll.id, task=poll.level.task(lang)),
            say("column-right", lang, n=poll.id),
        ]
    head += [*(say("column-credit", lang, n=poll.id) for poll in marked), *more_head]
    head += [say("column-code", lang), f"{say('column-reopen', lang)} {_pack(_whole(live))}"]
    for pupil, row, more in zip(pupils, rows, more_rows, strict=True):
        row += [cell for poll in polls for cell in _answer(poll, pupil, lang)]
        row += [round(poll.credit(pupil.answers[poll.id]), 2) if poll.id in pupil.answers else "" for poll in marked]
        row += [*more, replace(pupil.progress, name=pupil.name).code(), _pack(pupil.work())]
    return disk.csv_text([head, *rows], lang)


class Export(NamedTuple):
    title: str
    lessons: list[Lesson]  # the teacher's own
    polls: list[Poll]
    quizzes: list[Quiz]
    # As in `ClassInfo`.
    lesson: str
    task: dict[str, str]
    tasks: int
    pupils: list[Pupil]

    def restore(self, teacher: TeacherRole) -> None:
        """Copy it into a class that has just been started."""
        live = teacher.live
        with live.lock:
            live.save_info(
                lessons={lesson.name: own.lesson_data(lesson) for lesson in self.lessons},
                quizzes=tuple(quiz.code() for quiz in self.quizzes),
                lesson=self.lesson,
                task=self.task,
                tasks=self.tasks,
                last_id=len(self.pupils),
            )
            live.lessons = live.lessons | {lesson.name: lesson for lesson in self.lessons}
            live.quizzes = {quiz.name: quiz for quiz in self.quizzes}
            for poll in self.polls:
                live.save_poll(replace(poll, stage=Stage.OVER))
            for pupil in self.pupils:
                live.save_pupil(pupil)


def _read_whole(whole: dict[str, Any]) -> Export:
    """With no pupils yet. Version 1 has only the title, the lessons and the polls."""
    lessons = list(map(own.read_lesson, parsing.items(whole["lessons"], limits.CLASS_LESSONS)))
    polls = enumerate(parsing.items(whole["polls"], limits.POLLS), 1)
    name, task = str(whole.get("lesson", lessons[-1].name if lessons else "")), whole.get("task", {})
    if task is None:
        task = lesson_task({lesson.name: lesson for lesson in lessons}[name])
    return Export(
        parsing.text(whole["title"], limits.NAME),
        lessons,
        [read_poll(parsing.whole(data.get("id", n), 1, 10**6), data) for n, data in polls],
        [read_quiz(str(code)) for code in parsing.items(whole.get("quizzes", []), limits.QUIZZES)],
        name,
        {key: str(value) for key, value in parsing.fields(task, _TASK_KEYS).items()},
        parsing.whole(whole.get("tasks", 0), 0, 10**6),
        [],
    )


def _rows(text: str) -> tuple[tuple[int, str], list[tuple[int, str, str]]]:
    """The heading, and each row's name and other cells, by line. A spreadsheet may have changed the separator."""
    lines = text.split("\n")
    first = next((n for n, line in enumerate(lines) if _PACKED.search(line)), None)
    if first is None:
        raise InvalidInput("not-a-class")
    heading = _PACKED.sub("", lines[first])  # which can be longer than the csv module allows
    separator = next((mark for mark in "\t;" if mark in re.sub(r'"[^"]*"', "", heading)), ",")
    reader = csv.reader(
        io.StringIO("\n".join([heading, *lines[first + 1 :]])), delimiter=separator, skipinitialspace=True
    )
    try:
        titles = [parsing.fold(title) for title in next(reader)]
        column = next((n for n, title in enumerate(titles) if title in parsing.spellings("name")), None)
        if column is None:
            raise InvalidInput("no-names").at(first + 1)
        return (first + 1, lines[first]), [
            (first + reader.line_num, "".join(row[column : column + 1]), " ".join(row[:column] + row[column + 1 :]))
            for row in reader
            if "".join(row).strip()
        ]
    except csv.Error:
        raise InvalidInput("not-a-class").at(first + reader.line_num) from None


def _bookmark(pupil: Pupil, lessons: list[Lesson]) -> Bookmark | None:
    """Version 1 has none, so the pupil goes on from the furthest level that they tried."""
    if mark := pupil.bookmark:
        return (
            mark if any(one.name == mark.lesson and mark.level in range(len(one.levels)) for one in lessons) else None
        )
    for lesson in reversed(lessons):
        solved = [pupil.progress.has(lesson, level) for level in lesson.levels]
        if tried := [n + done for n, done in enumerate(solved) if done or pupil.mistakes_on(lesson, n).times]:
            return Bookmark(0, lesson.name, min(max(tried), len(solved) - 1))
    return None


def _pupil(name: str, cells: str, found: Export) -> Pupil:
    """The next pupil of the class."""
    if not _PACKED.search(cells):
        raise InvalidInput("not-a-pupil")
    name = re.sub(r"^'(?=\s*[=+\-@＝＋－＠])", "", name.strip())
    pupil = read_pupil(len(found.pupils) + 1, {**_unpack(cells), "name": name, "key": "", "requests": ()})
    if any(parsing.fold(other.name) == parsing.fold(pupil.name) for other in found.pupils):
        raise InvalidInput("name-taken", name=pupil.name)
    if any(other.progress.identity == pupil.progress.identity for other in found.pupils):  # a row was copied
        pupil = replace(pupil, progress=replace(pupil.progress, identity=new_identity()))
    answers = {poll.id: poll.read(pupil.answers[poll.id]) for poll in found.polls if poll.id in pupil.answers}
    known = {level: made for level, made in pupil.mistakes.items() if made.rule in (*RULES, "")}
    bookmark = _bookmark(pupil, [*every_course(), *found.lessons])
    return replace(pupil, answers=answers, mistakes=known, bookmark=bookmark)


def read_export(text: str) -> Export:
    """Read and check all of it. Nothing is changed until `Export.restore`."""
    (line, head), rows = _rows(disk.decode(text))
    if len(rows) > limits.PUPILS:
        raise InvalidInput("many-pupils", limit=limits.PUPILS)
    try:
        with within(line=line):
            found = _read_whole(_unpack(head))
        for line, name, cells in rows:
            with within(line=line):
                found.pupils.append(_pupil(name, cells, found))
    except InvalidInput:
        raise
    except (AttributeError, LookupError, TypeError, ValueError):  # data that we did not write
        raise InvalidInput("not-a-class").at(line) from None
    return found
