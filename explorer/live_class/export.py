"""A class as a spreadsheet, which can be opened again as a class.

The last column holds what the others cannot: in its heading the lessons and questions, and below it each pupil's work.
So rows can be sorted or deleted, and names changed.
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

from explorer.engine import limits, parsing
from explorer.engine.errors import InvalidInput, within
from explorer.files import disk
from explorer.lessons import own
from explorer.lessons.levels import Lesson
from explorer.lessons.progress import RULES
from explorer.live_class.polls import Poll, Stage, read_poll
from explorer.live_class.pupils import Pupil, read_pupil
from explorer.live_class.state import LiveClass
from explorer.live_class.teacher_role import TeacherRole
from explorer.text import say
from explorer.view.classes import Report

VERSION = 1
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


def report(live: LiveClass, pupils: list[Pupil], lang: str) -> Report:
    return Report([replace(pupil.progress, name=pupil.name) for pupil in pupils], lang, live.lessons.values())


def _answer(poll: Poll, pupil: Pupil, lang: str) -> list[object]:
    if (answer := pupil.answers.get(poll.id)) is None:
        return ["", ""]
    told = " ".join(say(one, lang) if poll.kind == "judge" else one for one in answer)
    return [told or say("no-square", lang), int(poll.is_right(answer))]


def spreadsheet(live: LiveClass, lang: str) -> str:
    pupils, polls = sorted(live.pupils.values(), key=lambda pupil: parsing.fold(pupil.name)), live.polls.values()
    answered = [poll for poll in polls if any(poll.id in pupil.answers for pupil in pupils)]
    head, *rows = report(live, pupils, lang).spreadsheet()
    for poll in answered:
        head += [
            say("column-answer", lang, n=poll.id, task=poll.level.task(lang)),
            say("column-right", lang, n=poll.id),
        ]
    whole = {"title": live.info.title, "lessons": list(live.info.lessons.values())}
    whole |= {"polls": [poll.data() for poll in polls]}
    head += [say("column-code", lang), f"{say('column-reopen', lang)} {_pack(whole)}"]
    for pupil, row in zip(pupils, rows, strict=True):
        row += [cell for poll in answered for cell in _answer(poll, pupil, lang)]
        row += [pupil.progress.code(), _pack(pupil.work())]
    return disk.csv_text([head, *rows], lang)


class Export(NamedTuple):
    title: str
    lessons: list[Lesson]
    polls: list[Poll]
    pupils: list[Pupil]

    def restore(self, teacher: TeacherRole) -> None:
        """Into a class that has just been started."""
        live = teacher.live
        with live.lock:
            lessons = {lesson.name: own.lesson_data(lesson) for lesson in self.lessons}
            live.save_info(lessons=lessons, lesson=next(reversed(lessons), ""), last_id=len(self.pupils))
            live.lessons = live.lessons | {lesson.name: lesson for lesson in self.lessons}
            for poll in self.polls:
                live.save_poll(replace(poll, stage=Stage.OVER))
            for pupil in self.pupils:
                live.save_pupil(pupil)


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


def _pupil(number: int, name: str, cells: str, polls: list[Poll]) -> Pupil:
    if not _PACKED.search(cells):
        raise InvalidInput("not-a-pupil")
    name = re.sub(r"^'(?=\s*[=+\-@＝＋－＠])", "", name.strip())
    pupil = read_pupil(number, {**_unpack(cells), "name": name, "key": "", "bookmark": None})
    answers = {poll.id: poll.read(pupil.answers[poll.id]) for poll in polls if poll.id in pupil.answers}
    known = {level: made for level, made in pupil.mistakes.items() if made.rule in (*RULES, "")}
    return replace(pupil, answers=answers, mistakes=known)


def read_export(text: str) -> Export:
    """All of it is read before anything is changed."""
    (line, head), rows = _rows(disk.decode(text))
    if len(rows) > limits.PUPILS:
        raise InvalidInput("many-pupils", limit=limits.PUPILS)
    pupils: dict[str, Pupil] = {}
    try:
        with within(line=line):
            whole = _unpack(head)
            title = parsing.text(whole["title"], limits.NAME)
            lessons = list(map(own.read_lesson, parsing.items(whole["lessons"], limits.CLASS_LESSONS)))
            polls = [read_poll(n, data) for n, data in enumerate(parsing.items(whole["polls"], limits.POLLS), 1)]
        for number, (line, name, cells) in enumerate(rows, 1):
            with within(line=line):
                pupil = _pupil(number, name, cells, polls)
                if pupils.setdefault(parsing.fold(pupil.name), pupil) is not pupil:
                    raise InvalidInput("name-taken", name=pupil.name)
    except InvalidInput:
        raise
    except (KeyError, TypeError, ValueError):  # data that we did not write
        raise InvalidInput("not-a-class").at(line) from None
    return Export(title, lessons, polls, list(pupils.values()))
