"""A class as files: a backup that opens again, and a spreadsheet of results for people to read."""

import base64
import binascii
import csv
import io
import json
import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from explorer.classroom.shared.polls import Poll, read_poll
from explorer.classroom.shared.pupils import Bookmark, Pupil, read_pupil
from explorer.classroom.shared.state import ClassInfo, LiveClass, read_info
from explorer.classroom.shared.tables import Match, standings
from explorer.draw.classes import ClassResults
from explorer.engine import InvalidInput, limits, parsing, within
from explorer.engine.lines import separator_of
from explorer.files import disk
from explorer.lessons import Lesson, new_identity, own, read_quiz
from explorer.lessons.courses import every_course
from explorer.text import say

FORMAT, VERSION = "rules-explorer-class", 3
_PACKED = re.compile(r"RC(\d{1,3})-([A-Z2-7]*)")


class Backup(NamedTuple):
    info: ClassInfo
    polls: list[Poll]
    pupils: list[Pupil]


def backup_text(live: LiveClass) -> str:
    with live.lock:
        data = {
            "format": FORMAT,
            "version": VERSION,
            "class": live.info.data(),
            "polls": [poll.data() | {"id": poll.id} for poll in live.polls.values()],
            "pupils": [pupil.data() | {"id": pupil.id, "before": None} for pupil in live.pupils.values()],
        }
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def read_backup(text: str) -> Backup:
    """Read and check all of it, in any version."""
    text = disk.decode(text, limits.GAME_BYTES)
    try:
        return _read_json(disk.json_value(text)) if text.lstrip().startswith("{") else _read_csv(text)
    except InvalidInput:
        raise
    except (AttributeError, LookupError, TypeError, ValueError):  # data that we did not write
        raise InvalidInput("not-a-class") from None


def _read_polls(written: object) -> list[Poll]:
    polls = enumerate(parsing.items(written, limits.POLLS), 1)
    return [read_poll(parsing.whole(data.get("id", n), 1, 10**6), data) for n, data in polls]


def _lessons(info: ClassInfo) -> list[Lesson]:
    return [*every_course(), *map(own.read_lesson, parsing.items(list(info.lessons.values()), limits.CLASS_LESSONS))]


def _add(found: Backup, pupil: Pupil, lessons: list[Lesson]) -> None:
    if len(found.pupils) >= limits.PUPILS:
        raise InvalidInput("many-pupils", limit=limits.PUPILS)
    if any(parsing.fold(other.name) == parsing.fold(pupil.name) for other in found.pupils):
        raise InvalidInput("name-taken", name=pupil.name)
    if any(other.progress.identity == pupil.progress.identity for other in found.pupils):  # a row was copied
        pupil = replace(pupil, progress=replace(pupil.progress, identity=new_identity()))
    answers = {poll.id: poll.read(pupil.answers[poll.id]) for poll in found.polls if poll.id in pupil.answers}
    found.pupils.append(replace(pupil, answers=answers, bookmark=_bookmark(pupil, lessons)))


def _read_json(data: dict[str, Any]) -> Backup:
    if data.get("format") != FORMAT:
        raise InvalidInput("not-a-class")
    parsing.version(data["version"], VERSION)
    found = Backup(read_info(data["class"]), _read_polls(data["polls"]), [])
    lessons = _lessons(found.info)
    for code in parsing.items(list(found.info.quizzes), limits.QUIZZES):
        read_quiz(code)
    for written in data["pupils"]:
        _add(found, read_pupil(parsing.whole(written["id"], 1, found.info.last_id), written), lessons)
    return found


# Versions 1 and 2 are a CSV of results with a last column of packed JSON: the class in its heading, and a pupil's work
# in each row. A spreadsheet may have sorted or deleted rows, and changed names.


def _unpack(cells: str) -> Any:
    version, letters = _PACKED.findall(cells)[-1]
    parsing.version(version, 2)
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.b32decode(letters + "=" * (-len(letters) % 8)), limits.CODE_BYTES)
    except (zlib.error, binascii.Error):
        raise InvalidInput("damaged-code") from None
    if not unpacker.eof:
        raise InvalidInput("damaged-code")
    return parsing.mapping(disk.json_value(disk.decode(data)))


def _rows(text: str) -> tuple[tuple[int, str], list[tuple[int, str, str]]]:
    """The heading, and each row's name and other cells, by line. A spreadsheet may have changed the separator."""
    lines = text.split("\n")
    first = next((n for n, line in enumerate(lines) if _PACKED.search(line)), None)
    if first is None:
        raise InvalidInput("not-a-class")
    heading = _PACKED.sub("", lines[first])  # which can be longer than the csv module allows
    body = io.StringIO("\n".join([heading, *lines[first + 1 :]]))
    reader = csv.reader(body, delimiter=separator_of([heading]) or ",", skipinitialspace=True)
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
        known = any(one.name == mark.lesson and mark.level in range(len(one.levels)) for one in lessons)
        return mark if known else None
    for lesson in reversed(lessons):
        solved = [pupil.progress.has(lesson, level) for level in lesson.levels]
        if tried := [n + done for n, done in enumerate(solved) if done or pupil.mistakes_on(lesson, n).times]:
            return Bookmark(0, lesson.name, min(max(tried), len(solved) - 1))
    return None


def _read_csv(text: str) -> Backup:
    (line, head), rows = _rows(text)
    with within(line=line):
        whole = _unpack(head)
        written = [(own.read_lesson(data).name, data) for data in parsing.items(whole["lessons"], limits.CLASS_LESSONS)]
        quizzes = [read_quiz(str(code)).code() for code in parsing.items(whole.get("quizzes", []), limits.QUIZZES)]
        settings = {"title": parsing.text(whole["title"], limits.NAME), "last_id": len(rows), "quizzes": quizzes}
        settings |= {"lessons": written, "lesson": whole.get("lesson", written[-1][0] if written else "")}
        settings |= {"task": whole.get("task") or {}, "tasks": whole.get("tasks", 0)}
        found = Backup(read_info(settings), _read_polls(whole["polls"]), [])
    lessons = _lessons(found.info)
    for number, (line, name, cells) in enumerate(rows, 1):
        with within(line=line):
            if not _PACKED.search(cells):
                raise InvalidInput("not-a-pupil")
            unquoted = disk.without_apostrophe(name)
            _add(found, read_pupil(number, {**_unpack(cells), "name": unquoted, "key": ""}), lessons)
    return found


Column = list[object]  # its heading, then a cell for each pupil


def class_results(live: LiveClass, pupils: Sequence[Pupil], lang: str) -> ClassResults:
    progress = [replace(pupil.progress, name=pupil.name) for pupil in pupils]
    brought = [pupil.brought for pupil in pupils]
    return ClassResults(progress, lang, live.lessons.values(), live.quizzes.values(), brought)


def _league_columns(live: LiveClass, pupils: Sequence[Pupil], lang: str) -> Iterator[Column]:
    rounds = live.info.league
    rows = {pupil: row for row in standings(rounds, live.pupils) for pupil in row.pupils}

    def result(pupil: int, matches: Sequence[Match]) -> str:
        if not (match := next((match for match in matches if pupil in match.players), None)):
            return ""
        how = "unfinished" if match.winner is None else "won" if match.winner == pupil else "lost"
        return say(f"match-{how}", lang, name=live.name_of(match.opponent(pupil), lang))

    if rounds:
        yield [say("column-place", lang), *(rows[pupil.id].place if pupil.id in rows else "" for pupil in pupils)]
        yield [say("column-points", lang), *(rows[pupil.id].points if pupil.id in rows else "" for pupil in pupils)]
    for n, matches in enumerate(rounds, 1):
        yield [say("round-number", lang, n=n), *(result(pupil.id, matches) for pupil in pupils)]


def _poll_columns(poll: Poll, pupils: Sequence[Pupil], lang: str) -> Iterator[Column]:
    answers = [pupil.answers.get(poll.id) for pupil in pupils]

    def told(answer: Sequence[str]) -> str:
        words = " ".join(say(one, lang) if poll.kind == "judge" else one for one in answer)
        return words.replace("/", "\N{FRACTION SLASH}") or say("no-square", lang)  # Excel reads 1/3 as a date

    if not poll.withdrawn and any(answer is not None for answer in answers):
        heading = say("column-answer", lang, n=poll.id, task=poll.level.task(lang))
        yield [heading, *("" if answer is None else told(answer) for answer in answers)]
        credits = ("" if answer is None else round(poll.credit(answer), 2) for answer in answers)
        yield [say("column-credit", lang, n=poll.id), *credits]


def spreadsheet(live: LiveClass, lang: str) -> str:
    pupils = live.by_name()
    columns = [*class_results(live, pupils, lang).columns(), *_league_columns(live, pupils, lang)]
    columns += [column for poll in live.polls.values() for column in _poll_columns(poll, pupils, lang)]
    return disk.csv_text(zip(*columns, strict=True), lang)
