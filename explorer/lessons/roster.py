"""The progress codes in a form's CSV or in pasted messages, sorted into pupils, and how far each has come."""

import hashlib
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations, groupby
from typing import NamedTuple

from explorer.engine import InvalidInput, featured, limits
from explorer.engine.lines import cells_of, separator_of
from explorer.files.disk import without_apostrophe
from explorer.files.pupils import (
    Sender,
    clean_name,
    is_heading,
    looks_like_name,
    name_cells,
    name_columns,
    near,
    plain,
    sender_in,
)
from explorer.lessons.courses import course
from explorer.lessons.levels import Lesson
from explorer.lessons.progress import Heading, Progress, find_codes

_CODE = "\ufffc"  # stands where a code stood


class HandedIn(NamedTuple):
    """One code, with its name and what was written around it."""

    progress: Progress
    line: int = 0
    name_is_sure: bool = True
    context: str = ""  # what may tell two pupils of one name apart: an address, a class, the line above


@dataclass
class _Line:
    number: int
    text: str
    codes: list[Progress | InvalidInput] = field(default_factory=list)


def _lines(text: str) -> list[_Line]:
    """Each code is shrunk to one mark, even if it was wrapped."""
    text = re.sub(r"\r\n?", "\n", text.replace(_CODE, " "))
    if text.count("\n") > limits.LINES:
        raise InvalidInput("many-lines", limit=limits.LINES)
    lines, number, seen = [_Line(1, "")], 1, 0
    for start, end, found in [*find_codes(text), (len(text), len(text), None)]:
        first, *others = (text[seen:start] + (_CODE if found else "")).split("\n")
        lines[-1].text += first
        lines += [_Line(n, other) for n, other in enumerate(others, number + 1)]
        number, seen = number + text.count("\n", seen, end), end
        if found:
            lines[-1].codes.append(found)
    return lines


def _whole_rows(lines: list[_Line]) -> Iterator[_Line]:
    """A quoted cell that runs over several lines stays in its row, unless that would put two codes in one row."""
    while lines:
        line = lines.pop(0)
        if line.text.count('"') % 2 and re.search(r'(^|[,;\t])"[^"]*$', line.text):
            end = next((n + 1 for n, later in enumerate(lines[:20]) if '"' in later.text), 0)
            row = [line, *lines[:end]]
            codes = [code for part in row for code in part.codes]
            if row[-1].text.count('"') % 2 and len(codes) < 2:
                line, lines = _Line(line.number, " ".join(part.text for part in row), codes), lines[end:]
        yield line


class _Header(NamedTuple):
    separator: str
    columns: Sequence[int]  # of the name
    cells: Sequence[str]


def _header(line: _Line) -> _Header | None:
    if line.codes or not (separator := separator_of([line.text])):
        return None
    cells = cells_of(line.text, separator)
    headed = sum(map(bool, cells)) > 1 and any(map(is_heading, cells))
    return _Header(separator, name_columns(cells), cells) if headed else None


def _entry(code: Progress | InvalidInput, line: _Line, sender: Sender, context: str) -> HandedIn | InvalidInput:
    if isinstance(code, InvalidInput):
        return code.at(line.number)
    context = " ".join(context.replace(code.name or sender.name, "").split())
    if code.name:
        return HandedIn(code, line.number, True, context)
    return HandedIn(replace(code, name=sender.name), line.number, sender.sure, context)


def _row(line: _Line, header: _Header) -> Iterator[HandedIn | InvalidInput]:
    cells = cells_of(line.text, header.separator)
    typed = " ".join(cell for cell in name_cells(cells, header.columns, header.cells) if _CODE not in cell)
    name = clean_name(without_apostrophe(typed)[: limits.NAME], limits.NAME)
    others = [plain(cell) for n, cell in enumerate(cells) if n not in header.columns and _CODE not in cell]
    if not line.codes:
        yield InvalidInput("not-progress").at(line.number)
    besides = [part for cell in cells for part in cell.split(_CODE)[:-1]] + [""] * len(line.codes)
    for code, beside in zip(line.codes, besides, strict=False):
        sender = Sender(name) if name else sender_in(beside)
        if not sender.name:  # no column is known to hold names
            sender = Sender(sender_in(" ".join(others)).name, False)
        yield _entry(code, line, sender, " ".join(filter(None, others)))


def _senders(line: _Line) -> list[Sender]:
    """One for each code of the line: from the words before it, or else after it."""
    senders = [sender_in(part) for part in line.text.split(_CODE)]
    return senders[:-1] if senders[0].name else senders[1:]


def _paragraph(lines: list[_Line], above: str) -> Iterator[HandedIn | InvalidInput]:
    """A paragraph with one code is a message. In one with several, a line with no code heads those below it."""
    message = sum(len(line.codes) for line in lines) == 1
    unused = {n for n, line in enumerate(lines) if not line.codes}
    for n, line in enumerate(lines):
        if not line.codes:
            above = plain(line.text) if n and lines[n - 1].codes else f"{above} {plain(line.text)}"
        for code, sender in zip(line.codes, _senders(line), strict=True):
            beside = [k for k in (n - 1, n + 1) if k in unused and _is_signature(lines[k].text)]
            if beside and (
                not sender.name or (isinstance(code, Progress) and code.name == plain(lines[beside[0]].text))
            ):
                sender = Sender(sender_in(lines[beside[0]].text).name, False)
                unused.remove(beside[0])
            below = [later.text for later in lines[n + 1 :]] if message else []
            words = [above, *map(plain, [line.text.replace(_CODE, " "), *below])]
            yield _entry(code, line, sender, " ".join(words))
    for n in sorted(unused):
        if not (message and lines[n].text.rstrip().endswith((",", "!", "?", ":"))):  # or it is a greeting
            yield InvalidInput("not-progress").at(lines[n].number)


def _is_signature(text: str) -> bool:
    return looks_like_name(plain(text)) and not text.rstrip().endswith(",")


def _entries(text: str) -> Iterator[HandedIn | InvalidInput]:
    header: _Header | None = None
    above = ""  # the last paragraph that had no code
    lines = [line for line in _whole_rows(_lines(text)) if not re.fullmatch(r'"?sep=."?', line.text)]
    for filled, group in groupby(lines, lambda line: bool(line.codes or plain(line.text))):
        prose: list[_Line] = []
        for line in group if filled else ():
            if found := _header(line):
                header = found
            elif header and _is_row(line, header):
                yield from _row(line, header)
            elif not is_heading(line.text) or line.codes:
                prose.append(line)
        yield from _paragraph(prose, above)
        if prose and not any(line.codes for line in prose):
            above = " ".join(plain(line.text) for line in prose)


def _is_row(line: _Line, header: _Header) -> bool:
    """Or else it is a message that was pasted below the table."""
    cells = cells_of(line.text, header.separator)
    named = [cells[n] for n in header.columns if n < len(cells)]
    return len(cells) > 1 and not any(_CODE in cell or (cell.strip() and not plain(cell)) for cell in named)


def read_codes(text: str) -> tuple[list[HandedIn], list[InvalidInput]]:
    """Every code, and a problem for each damaged code and each line that may be a pupil's but has none."""
    entries = list(_entries(text))
    problems = [one for one in entries if isinstance(one, InvalidInput)]
    first_header = next((line.number for line in _lines(text) if _header(line)), 0)
    first_code = min((one.line or 0 for one in entries if not _has_no_code(one)), default=0)
    titles = first_header if first_header < first_code else 0
    codes = sorted((one for one in entries if isinstance(one, HandedIn)), key=lambda one: one.line)
    return codes, sorted((one for one in problems if (one.line or 0) > titles), key=lambda one: one.line or 0)


def _has_no_code(entry: HandedIn | InvalidInput) -> bool:
    return isinstance(entry, InvalidInput) and entry.key == "not-progress"


@dataclass(frozen=True)
class Corrections:
    """The teacher's, by the keys of `RosterEntry`."""

    names: Mapping[str, str] = field(default_factory=dict)
    merged: Mapping[str, str] = field(default_factory=dict)  # into that other entry
    parted: Collection[str] = ()  # each of its codes is a pupil of its own


@dataclass
class RosterEntry:
    """One pupil."""

    key: str  # stays the same as more codes are handed in
    codes: list[HandedIn] = field(default_factory=list)
    progress: Progress = field(default_factory=Progress)  # all the codes together
    unsure_name: bool = False
    merged_by_name: bool = False  # with no identity to say that the codes are one pupil's
    alike: list["RosterEntry"] = field(default_factory=list, compare=False, repr=False)  # who may be the same pupil

    @property
    def codes_disagree(self) -> bool:
        pairs = combinations((code.progress for code in self.codes), 2)
        return self.merged_by_name and any(not (a.includes(b) or b.includes(a)) for a, b in pairs)

    @property
    def doubtful(self) -> bool:
        return self.unsure_name or bool(self.alike) or self.codes_disagree


def _key(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:12]


def _keys(codes: Sequence[HandedIn]) -> list[str]:
    """Codes with one key are taken for one pupil's."""
    names: dict[str, list[str]] = {}  # by identity. On a shared device, the next pupil may only change the name
    keys = []
    for n, code in enumerate(codes):
        identity, name = code.progress.identity, code.progress.name
        if identity:
            known = names.setdefault(identity, [])
            same = next((k for k, other in enumerate(known) if not (name and other) or near(name, other)), len(known))
            if same == len(known):
                known.append(name)
            elif len(name) >= len(known[same]):  # later codes are compared with the fullest spelling
                known[same] = name
            keys.append(_key(identity, same))
        else:
            keys.append(_key(name, code.context) if name else _key(n, code.progress.code()))
    return keys


def _may_be_one(one: RosterEntry, other: RosterEntry) -> bool:
    identities = [{code.progress.identity for code in entry.codes} - {""} for entry in (one, other)]
    return near(one.progress.name, other.progress.name) or bool(identities[0] & identities[1])


def make_roster(codes: Sequence[HandedIn], corrections: Corrections | None = None) -> list[RosterEntry]:
    """Each code is in exactly one entry."""
    corrections, entries = corrections or Corrections(), dict[str, RosterEntry]()
    seen = Counter[str]()
    for first_key, code in zip(_keys(codes), codes, strict=True):
        seen[first_key] += 1
        key = f"{first_key}/{seen[first_key]}" if first_key in corrections.parted else first_key
        entry = entries.setdefault(into := corrections.merged.get(key, key), RosterEntry(into))
        entry.codes.append(code)
        entry.merged_by_name |= key == first_key and seen[key] > 1 and not code.progress.identity
        entry.unsure_name |= not code.name_is_sure and key == into and into not in corrections.names
        name = entry.progress.name
        entry.progress.merge(code.progress)
        entry.progress.name = corrections.names.get(into) or (name if name and key != into else entry.progress.name)
    if len(entries) > limits.PUPILS:
        raise InvalidInput("many-pupils", limit=limits.PUPILS)
    for one, other in combinations(entries.values(), 2):
        both_named_by_teacher = {one.key, other.key} <= corrections.names.keys()
        if _may_be_one(one, other) and not (both_named_by_teacher and one.progress.name != other.progress.name):
            one.alike.append(other)
            other.alike.append(one)
    return list(entries.values())


class Outline(NamedTuple):
    """A course or a teacher's lesson, as far as progress codes tell of it."""

    name: str
    title: str
    numbers: Sequence[int]  # of its levels, in order; none if only a version 1 code speaks of it

    def solved(self, pupil: Progress) -> int:
        return pupil.done.get(self.name, 0).bit_count()

    def begun(self, pupil: Progress) -> bool:
        return bool(pupil.done.get(self.name) or pupil.helped.get(self.name))

    def first_time(self, pupil: Progress) -> int:
        return pupil.first_time.get(self.name, 0).bit_count()

    def after_help(self, pupil: Progress) -> int:
        return (pupil.done.get(self.name, 0) & pupil.helped.get(self.name, 0)).bit_count()

    def stop(self, pupil: Progress) -> int | None:
        """The index of the level after the last one solved, or else of the first skipped. None if there is none."""
        done = [bool(pupil.done.get(self.name, 0) >> number & 1) for number in self.numbers]
        if not any(done):  # a pupil may be stuck on the first level that they tried
            helped = pupil.helped.get(self.name, 0)
            return next((index for index, number in enumerate(self.numbers) if helped >> number & 1), None)
        if all(done):
            return None
        return done.index(False) if done[-1] else len(done) - done[::-1].index(True)


def course_outlines() -> list[Outline]:
    return [Outline(game, "", [level.number for level in course(game).levels]) for game in featured()]


def lesson_outlines(pupils: Sequence[Progress], at_hand: Iterable[Lesson] = ()) -> list[Outline]:
    """The teachers' lessons that these pupils have begun."""
    headings = {name: heading for pupil in pupils for name, heading in pupil.headings.items()}
    headings |= {lesson.name: Heading(lesson.title, len(lesson.levels)) for lesson in at_hand if lesson.title}
    outlines = []
    for name in dict.fromkeys(name for pupil in pupils for name in pupil.done | pupil.helped if name not in featured()):
        title, total = headings.get(name, ("", 0))
        outlines.append(Outline(name, title, range(total)))
    return outlines
