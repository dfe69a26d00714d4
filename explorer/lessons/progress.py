"""A pupil's progress, and the short code that carries it."""

import base64
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from explorer.engine import limits, parsing
from explorer.engine.errors import InvalidInput
from explorer.files.pupils import name_in
from explorer.files.version1 import PROGRESS_COURSES, PROGRESS_RULES
from explorer.lessons.levels import Lesson, Level

RULES = PROGRESS_RULES
LATEST = 2
_MOST_LESSONS = 40
_LONGEST = 24_000  # characters, enough for so many lessons with the longest titles
# What mail and chat put inside a code: dashes of any kind, line ends, quoting marks, and marks that do not show.
_DASH = "\\-\u2010-\u2015\u2212\ufe63\uff0d"
_GAP = f"{_DASH}\\s>=\u00ad\u200b-\u200f\u2060"
_START = re.compile(rf"R[{_GAP}]{{0,9}}P[{_GAP}]{{0,9}}([0-9]{{1,3}})([{_DASH}])?", re.IGNORECASE)
_BODY = re.compile(rf"[A-Za-z0-8{_GAP}]{{0,{_LONGEST}}}")
_WORD = re.compile(rf"[A-Za-z0-9{_DASH}]*")


class Heading(NamedTuple):
    """What a code says of a teacher's lesson, so that it can be shown where the lesson is not at hand."""

    title: str
    total: int


@dataclass
class Progress:
    name: str = ""
    done: dict[str, int] = field(default_factory=dict)  # lesson -> a bit for each level solved
    missed: set[str] = field(default_factory=set)
    headings: dict[str, Heading] = field(default_factory=dict)

    def has(self, lesson: Lesson, level: Level) -> bool:
        return level.number >= 0 and bool(self.done.get(lesson.name, 0) >> level.number & 1)

    def solve(self, lesson: Lesson, level: Level) -> None:
        if level.number >= 0:
            self.done[lesson.name] = self.done.get(lesson.name, 0) | 1 << level.number
            if lesson.name not in PROGRESS_COURSES:
                self.headings[lesson.name] = Heading(lesson.title, len(lesson.levels))

    def includes(self, other: "Progress") -> bool:
        """Whether this could be the same pupil, later."""
        return other.missed <= self.missed and all(
            not mask & ~self.done.get(lesson, 0) for lesson, mask in other.done.items()
        )

    def is_surely(self, other: "Progress") -> bool:
        """Whether a code can be merged into this with no risk of mixing two pupils' work."""
        if self.name and other.name:
            return parsing.fold(self.name) == parsing.fold(other.name)
        return other.includes(self)

    def merge(self, other: "Progress") -> None:
        self.name = other.name or self.name
        self.missed |= other.missed
        self.headings |= other.headings
        for lesson, mask in other.done.items():
            self.done[lesson] = self.done.get(lesson, 0) | mask

    def clear(self) -> None:
        self.name, self.done, self.missed, self.headings = "", {}, set(), {}

    def code(self) -> str:
        """The name in clear, then the rules missed, the levels solved and a check, in base 32.

        Version 2 adds each lesson's heading, and is written only when there is one.
        """
        own = [name for name in self.done if name not in PROGRESS_COURSES][-_MOST_LESSONS:]
        version = 2 if self.headings.keys() & own else 1
        data = _mask(sum(1 << n for n, rule in enumerate(RULES) if rule in self.missed))
        data += b"".join(_mask(self.done.get(name, 0)) for name in PROGRESS_COURSES)
        for name in own:
            data += bytes.fromhex(name) + _mask(self.done[name])
            if version == 2:
                title, total = self.headings.get(name, ("", 0))
                data += bytes([total]) + _sized(title.encode())
        letters = base64.b32encode(data + zlib.crc32(data, version - 1).to_bytes(4)[:3]).decode().rstrip("=")
        return f"{self.name} RP{version}-{'-'.join(letters[n : n + 5] for n in range(0, len(letters), 5))}".strip()


def _sized(data: bytes) -> bytes:
    return bytes([len(data)]) + data


def _mask(bits: int) -> bytes:
    return _sized(bits.to_bytes((bits.bit_length() + 7) // 8, "little"))


def _unpack(packed: bytes, version: int) -> Progress:
    data = bytearray(packed)

    def take(size: int) -> bytes:
        if len(data) < size:
            raise InvalidInput("damaged-code")
        taken, data[:size] = bytes(data[:size]), b""
        return taken

    def sized() -> bytes:
        return take(take(1)[0])

    def mask() -> int:
        return int.from_bytes(sized(), "little")

    missed, done, headings = mask(), {name: mask() for name in PROGRESS_COURSES}, {}
    while data:
        name = take(4).hex()
        done[name] = mask()
        if version == 2:
            total, title = take(1)[0], sized().decode(errors="replace")
            if total:
                headings[name] = Heading(parsing.text(title[: limits.NAME], limits.NAME), total)
    rules = {rule for n, rule in enumerate(RULES) if missed >> n & 1}
    return Progress("", {name: bits for name, bits in done.items() if bits}, rules, headings)


def _read(text: str, start: int, version: int) -> tuple[Progress, int]:
    """The code whose letters begin at `start`, and where it ends. Only its check can tell it from the next words."""
    body = _BODY.match(text, start)
    assert body
    places = [start + n for n, letter in enumerate(body[0]) if letter.isalnum()]
    # Base 32 has no 0, 1 or 8, so those can only be an O, I or B copied by hand.
    letters = "".join(text[n] for n in places).upper().translate(str.maketrans("018", "OIB"))
    data = base64.b32decode(letters + "A" * (-len(letters) % 8))[: len(letters) * 5 // 8]
    check = zlib.crc32(data[:3], version - 1)
    for size in range(3, len(data) - 2):
        if check.to_bytes(4)[:3] == data[size : size + 3]:
            return _unpack(data[:size], version), places[((size + 3) * 8 - 1) // 5] + 1
        check = zlib.crc32(data[size : size + 1], check)
    raise InvalidInput("damaged-code")


def find_codes(text: str) -> Iterator[tuple[int, int, Progress | InvalidInput]]:
    """Each code in a text, however it was wrapped or quoted: where it starts and ends, and what it holds."""
    end = 0
    for _ in range(limits.LINES):
        if not (found := _START.search(text, end)):
            return
        try:
            progress, end = _read(text, found.end(), parsing.version(found[1], LATEST))
            yield found.start(), end, progress
        except InvalidInput as error:
            rest = _WORD.match(text, found.end())
            assert rest
            end = rest.end()
            if found[2] and not text[: found.start()][-1:].isalnum():  # or it is some other word
                yield found.start(), end, error
    raise InvalidInput("long-list", limit=limits.LINES)


def read_progress(text: str) -> Progress:
    """The first code in a text, with the name beside it."""
    for start, end, progress in find_codes(text):
        if isinstance(progress, InvalidInput):
            raise progress
        before = text[:start].rstrip("> \n").rpartition("\n")[2]
        progress.name = name_in(before) or name_in(text[end:].partition("\n")[0])
        return progress
    raise InvalidInput("not-progress")
