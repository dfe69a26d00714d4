"""A class's progress codes as they arrive, from messages or a form, and how far each pupil has come."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from explorer.engine import limits, parsing
from explorer.engine.errors import InvalidInput
from explorer.engine.spec import featured
from explorer.files.pupils import Header, filled_lines, header_of, name_in
from explorer.lessons.courses import course
from explorer.lessons.levels import Lesson
from explorer.lessons.progress import Heading, Progress, find_codes

_CODE = "\ufffc"  # stands where a code stood
_Found = Progress | InvalidInput


def _lines(text: str) -> tuple[list[tuple[int, str]], dict[int, list[_Found]]]:
    """The numbered lines, each code shrunk to one mark even if it was wrapped; and the codes of each line."""
    text = re.sub(r"\r\n?", "\n", text.replace(_CODE, " "))
    if text.count("\n") > limits.LINES:
        raise InvalidInput("many-lines", limit=limits.LINES)
    lines, number, seen = [(1, "")], 1, 0
    codes: dict[int, list[_Found]] = {}
    for start, end, found in [*find_codes(text), (len(text), len(text), None)]:
        first, *others = (text[seen:start] + (_CODE if found else "")).split("\n")
        lines[-1] = lines[-1][0], lines[-1][1] + first
        lines += enumerate(others, number + 1)
        number, seen = number + text.count("\n", seen, end), end
        if found:
            codes.setdefault(lines[-1][0], []).append(found)
    return lines, codes


def _names(line: str, header: Header | None, above: str) -> list[str]:
    """A name for each code of the line: from its column, or the words before the code, or after it, or above it."""
    if header and name_in(name := header.name(line)) and _CODE not in name:  # or it is a message, below a table
        return [name] * line.count(_CODE)
    parts = [name_in(part) for part in line.split(_CODE)]
    return parts[:-1] if parts[0] else [parts[1] or above, *parts[2:]]


def _entries(text: str) -> Iterator[_Found]:
    lines, codes = _lines(text)
    waiting = [(number, found) for number, on_line in codes.items() for found in on_line]
    header: Header | None = None
    idle: list[tuple[int, str]] = []  # lines with no code, since the last that had one
    for number, line in filled_lines(lines):
        if _CODE not in line:
            if (found_header := header_of(line)) and (found_header.columns or found_header.separator in line):
                header, idle = found_header, idle if header else []  # above the first header, it was a title
            elif name := name_in(line):
                idle.append((number, name))
            continue
        alone = not header and not any(map(name_in, line.split(_CODE)))
        above = idle.pop()[1] if alone and idle and idle[-1][0] == number - 1 else ""
        yield from (InvalidInput("not-progress").at(n) for n, _ in idle)
        idle, waiting = [], [(n, found) for n, found in waiting if n >= number]
        for name, (_, found) in zip(_names(line, header, above), waiting, strict=False):
            yield found.at(number) if isinstance(found, InvalidInput) else replace(found, name=name)
    yield from (InvalidInput("not-progress").at(n) for n, _ in idle)


def read_codes(text: str) -> tuple[list[Progress], list[InvalidInput]]:
    """Every code with its pupil's name. A bad line is reported, and does not spoil the others."""
    entries = list(_entries(text))
    return [one for one in entries if isinstance(one, Progress)], [e for e in entries if isinstance(e, InvalidInput)]


def each_once(codes: Iterable[Progress]) -> tuple[list[Progress], list[str]]:
    """The codes of one name, added together; and the names whose codes disagree, which may be two pupils'."""
    pupils: dict[object, Progress] = {}
    doubtful: dict[str, None] = {}
    for n, code in enumerate(codes):
        pupil = pupils.setdefault(parsing.fold(code.name) or n, Progress(code.name))
        if not (code.includes(pupil) or pupil.includes(code)):
            doubtful[pupil.name] = None
        pupil.merge(replace(code, name=""))
    if len(pupils) > limits.PUPILS:
        raise InvalidInput("many-pupils", limit=limits.PUPILS)
    return list(pupils.values()), list(doubtful)


class Outline(NamedTuple):
    """A course or a teacher's lesson, as far as progress codes tell of it."""

    name: str
    title: str
    numbers: Sequence[int]  # of its levels, in order; none if only a version 1 code speaks of it

    def solved(self, pupil: Progress) -> int:
        return pupil.done.get(self.name, 0).bit_count()

    def stop(self, pupil: Progress) -> int | None:
        """The index of the level after the last one solved, or else of the first skipped. None if there is none."""
        done = [bool(pupil.done.get(self.name, 0) >> number & 1) for number in self.numbers]
        if all(done) or not any(done):
            return None
        return done.index(False) if done[-1] else len(done) - done[::-1].index(True)


def course_outlines() -> list[Outline]:
    return [Outline(game, "", [level.number for level in course(game).levels]) for game in featured()]


def lesson_outlines(pupils: Sequence[Progress], at_hand: Iterable[Lesson] = ()) -> list[Outline]:
    """The teachers' lessons that these pupils have begun."""
    headings = {name: heading for pupil in pupils for name, heading in pupil.headings.items()}
    headings |= {lesson.name: Heading(lesson.title, len(lesson.levels)) for lesson in at_hand if lesson.title}
    outlines = []
    for name in dict.fromkeys(name for pupil in pupils for name in pupil.done if name not in featured()):
        title, total = headings.get(name, ("", 0))
        outlines.append(Outline(name, title, range(total)))
    return outlines
