"""A pupil's progress, which lives only in a short code that the pupil keeps."""

import base64
import binascii
import re
import zlib
from dataclasses import dataclass, field

from explorer.engine import limits, words
from explorer.engine.errors import InvalidInput
from explorer.files.version1 import PROGRESS_COURSES, PROGRESS_RULES
from explorer.lessons.levels import Lesson, Level

RULES = PROGRESS_RULES
_CODE = re.compile(r"\bRP(\d{1,3})((?:-[A-Z0-9]{1,5}){1,600})\b", re.IGNORECASE | re.ASCII)
_MOST_LESSONS = 40


def _sized(mask: int) -> bytes:
    size = (mask.bit_length() + 7) // 8
    return bytes([size]) + mask.to_bytes(size, "little")


@dataclass
class Progress:
    name: str = ""
    done: dict[str, int] = field(default_factory=dict)  # lesson -> a bit for each level solved
    missed: set[str] = field(default_factory=set)

    def has(self, lesson: Lesson, level: Level) -> bool:
        return level.number >= 0 and bool(self.done.get(lesson.name, 0) >> level.number & 1)

    def solve(self, lesson: Lesson, level: Level) -> None:
        if level.number >= 0:
            self.done[lesson.name] = self.done.get(lesson.name, 0) | 1 << level.number

    def merge(self, other: "Progress") -> None:
        self.name = other.name or self.name
        self.missed |= other.missed
        for lesson, mask in other.done.items():
            self.done[lesson] = self.done.get(lesson, 0) | mask

    def code(self) -> str:
        """The name in clear, then the rules missed, the levels solved and a check, in base 32."""
        data = _sized(sum(1 << n for n, rule in enumerate(RULES) if rule in self.missed))
        data += b"".join(_sized(self.done.get(name, 0)) for name in PROGRESS_COURSES)
        own = [name for name in self.done if name not in PROGRESS_COURSES][-_MOST_LESSONS:]
        data += b"".join(bytes.fromhex(name) + _sized(self.done[name]) for name in own)
        letters = base64.b32encode(data + zlib.crc32(data).to_bytes(4)[:3]).decode().rstrip("=")
        return f"{self.name} RP1-{'-'.join(letters[n : n + 5] for n in range(0, len(letters), 5))}".strip()


def read_progress(line: str) -> Progress:
    found = _CODE.search(line[:5000])
    if not found:
        raise InvalidInput("not-progress")
    words.version(found[1])
    # Base 32 has no 0, 1 or 8, so those can only be an O, I or B copied by hand.
    letters = found[2].replace("-", "").upper().translate(str.maketrans("018", "OIB"))
    try:
        packed = base64.b32decode(letters + "=" * (-len(letters) % 8))
    except binascii.Error:
        raise InvalidInput("damaged-code") from None
    data = bytearray(packed[:-3])
    if len(data) < 3 or zlib.crc32(data).to_bytes(4)[:3] != packed[-3:]:
        raise InvalidInput("damaged-code")

    def take(size: int) -> bytes:
        if len(data) < size:
            raise InvalidInput("damaged-code")
        taken, data[:size] = bytes(data[:size]), b""
        return taken

    def mask() -> int:
        return int.from_bytes(take(take(1)[0]), "little")

    missed, done = mask(), {name: mask() for name in PROGRESS_COURSES}
    while data:
        name = take(4).hex()
        done[name] = mask()
    around = re.sub(r'[\t;,"]+', " ", f"{line[: found.start()]} {line[found.end() :]}").strip(" :-")
    name = words.text(around[: limits.NAME], limits.NAME)
    return Progress(name, {k: v for k, v in done.items() if v}, {r for n, r in enumerate(RULES) if missed >> n & 1})


def read_class(text: str) -> tuple[list[Progress], list[InvalidInput]]:
    """One pupil to a line. A bad line is reported, and does not spoil the others."""
    lines = [(n, line) for n, line in enumerate(text.splitlines(), 1) if line.strip(' \t;,"')]
    if len(lines) > limits.PUPILS:
        raise InvalidInput("many-lines", limit=limits.PUPILS)
    pupils, faults = [], []
    for number, line in lines:
        try:
            pupils.append(read_progress(line))
        except InvalidInput as error:
            faults.append(error.at(number))
    return pupils, faults
