"""A pupil's progress, and the short code that carries it."""

import base64
import hashlib
import json
import re
import secrets
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from explorer.engine import InvalidInput, limits, parsing
from explorer.files.codes import PROGRESS_COURSES, PROGRESS_RULES
from explorer.files.pupils import clean_name, near, sender_in
from explorer.lessons.courses import SHAKY, Skill, SkillRecord, every_course, every_skill, skill_of, skills, topic_of
from explorer.lessons.levels import CHANCE, Lesson, Level
from explorer.lessons.own import level_data

LATEST = 4
FULL_SCORE = 100
_TOPICS = (CHANCE, *PROGRESS_RULES)
_MOST_LESSONS, _MOST_QUIZZES = 40, 5  # in a code, the latest
_LONGEST = 28_000  # characters, enough for so many lessons with the longest titles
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


class QuizResult(NamedTuple):
    rules: tuple[str, ...]  # of each question, in the order that this pupil got them
    scores: tuple[int, ...] = ()  # of those answered so far, out of FULL_SCORE

    def scores_on(self, skill: Skill) -> list[int]:
        return [score for asked, score in zip(self.rules, self.scores, strict=False) if asked in skill.topics]


def new_identity() -> str:
    return secrets.token_hex(5)


def _is_set(masks: dict[str, int], lesson: Lesson, level: Level) -> bool:
    return level.number >= 0 and bool(masks.get(lesson.name, 0) >> level.number & 1)


def _add(masks: dict[str, int], lesson: str, bits: int) -> None:
    masks[lesson] = masks.get(lesson, 0) | bits


@dataclass
class Progress:
    """`done`, `first_time` and `helped` have, for each lesson, a bit for each level's number.

    A level that is done but in neither of the others was solved before first tries were recorded.
    """

    name: str = ""
    done: dict[str, int] = field(default_factory=dict)
    missed: set[str] = field(default_factory=set)  # every rule ever broken, for the `progress` command's JSON
    headings: dict[str, Heading] = field(default_factory=dict)
    identity: str = ""  # random, in hexadecimal; codes before version 3 have none
    first_time: dict[str, int] = field(default_factory=dict)  # solved with no mistake and no hint
    helped: dict[str, int] = field(default_factory=dict)  # a mistake or a hint came first
    quizzes: dict[str, QuizResult] = field(default_factory=dict)  # by the quiz's name
    skills: dict[str, SkillRecord] = field(default_factory=dict)  # by the skill's key
    game: str = ""  # of the last question answered
    questions: dict[str, list[str]] = field(default_factory=dict)  # for a teacher's lesson, a digest of each level

    def record(self, skill: Skill) -> SkillRecord:
        return self.skills.get(skill.key, SkillRecord())

    def note_answer(self, topic: str, right: bool, game: str = "") -> None:
        """Call this only for a first answer that had no hint."""
        if skill := skill_of(topic, game):
            self.skills[skill.key] = self.record(skill).after(right)
            self.game = game or skill.game or self.game

    def to_practise(self, game: str) -> list[Skill]:
        """The game's shaky skills, the shakiest first."""
        shaky = [skill for skill in skills(game) if self.record(skill).standing == SHAKY]
        return sorted(shaky, key=lambda skill: -self.record(skill).wrong)

    def has_tried(self, lesson: Lesson, level: Level) -> bool:
        return self.has(lesson, level) or self.was_helped(lesson, level)

    def has(self, lesson: Lesson, level: Level) -> bool:
        return _is_set(self.done, lesson, level)

    def was_helped(self, lesson: Lesson, level: Level) -> bool:
        return _is_set(self.helped, lesson, level)

    def solve(self, lesson: Lesson, level: Level) -> None:
        if level.number >= 0:
            if not self.has(lesson, level) and not self.was_helped(lesson, level):
                _add(self.first_time, lesson.name, 1 << level.number)
            _add(self.done, lesson.name, 1 << level.number)
            if lesson.name not in PROGRESS_COURSES:
                self.headings[lesson.name] = Heading(lesson.title, len(lesson.levels))

    def note_help(self, lesson: Lesson, level: Level) -> None:
        """Record a hint, or the explanation of a mistake. Once the level is solved, it changes nothing."""
        if level.number >= 0 and not self.has(lesson, level):
            _add(self.helped, lesson.name, 1 << level.number)

    def carry_over(self, lesson: Lesson) -> None:
        """A teacher's lesson gets another name when it is edited. Its unchanged levels keep what was done in them."""
        if not lesson.name or lesson.levels[0].stage or lesson.name in self.questions:
            return
        questions = [_digest(level) for level in lesson.levels]
        for earlier, asked in self.questions.items():
            same = [(asked.index(question), n) for n, question in enumerate(questions) if question in asked]
            for masks in (self.done, self.first_time, self.helped):
                if bits := sum(1 << now for before, now in same if masks.get(earlier, 0) >> before & 1):
                    _add(masks, lesson.name, bits)
        self.questions[lesson.name] = questions
        if lesson.name in self.done:
            self.headings[lesson.name] = Heading(lesson.title, len(lesson.levels))

    def add_quiz(self, name: str, result: QuizResult) -> None:
        """A question that has a score keeps it, since each has one try."""
        before = self.quizzes.get(name, result)
        more = result.scores[len(before.scores) :] if result.rules == before.rules else ()
        self.quizzes[name] = QuizResult(before.rules, before.scores + more)

    @property
    def has_work(self) -> bool:
        return bool(self.done or self.missed or self.helped or self.quizzes or self.skills)

    def includes(self, other: "Progress") -> bool:
        """Whether this could be the same pupil, later."""
        return other.missed <= self.missed and all(
            not mask & ~self.done.get(lesson, 0) for lesson, mask in other.done.items()
        )

    def is_surely(self, other: "Progress") -> bool:
        """Whether `other` can be merged into this with no risk of mixing two pupils' work."""
        named = bool(self.name and other.name)
        if self.identity and self.identity == other.identity:
            return not named or near(self.name, other.name)
        if self.identity and other.identity and self.has_work:
            return False
        return self.name.casefold() == other.name.casefold() if named else other.includes(self)

    def merge(self, other: "Progress") -> None:
        """Add the other's work, and take its name and identity. A level that had help in either had help."""
        self.name, self.identity = other.name or self.name, other.identity or self.identity
        self.missed |= other.missed
        self.headings |= other.headings
        self.questions |= other.questions
        self.game = other.game or self.game
        for key, record in other.skills.items():
            self.skills[key] = max(record, self.skills.get(key, record))
        for mine, theirs in ((self.done, other.done), (self.first_time, other.first_time), (self.helped, other.helped)):
            for lesson, bits in theirs.items():
                _add(mine, lesson, bits)
        unhelped = {lesson: bits & ~self.helped.get(lesson, 0) for lesson, bits in self.first_time.items()}
        self.first_time = {lesson: bits for lesson, bits in unhelped.items() if bits}
        for name, result in other.quizzes.items():
            self.add_quiz(name, result)

    def copy(self) -> "Progress":
        copy = Progress()
        copy.merge(self)
        return copy

    def become(self, other: "Progress") -> None:
        """In place, since several models hold this object."""
        vars(self).update(vars(other.copy()))

    def data(self) -> dict[str, object]:
        """As JSON, for the browser's storage and a live class's."""
        return {
            "name": self.name,
            "done": self.done,
            "missed": sorted(self.missed),
            "headings": {lesson: list(heading) for lesson, heading in self.headings.items()},
            "identity": self.identity,
            "first_time": self.first_time,
            "helped": self.helped,
            "quizzes": [[name, list(one.rules), list(one.scores)] for name, one in self.quizzes.items()],
            "skills": self.skills,
            "game": self.game,
            "questions": self.questions,
        }

    def code(self) -> str:
        """The name in clear, for people; then everything, the name too, and a check, in base 32."""
        data = _sized(bytes.fromhex(self.identity)) + _sized(self.name.encode())
        data += _mask(sum(1 << n for n, rule in enumerate(PROGRESS_RULES) if rule in self.missed))
        data += b"".join(self._masks(name) for name in PROGRESS_COURSES)
        quizzes = [(name, one) for name, one in self.quizzes.items() if set(one.rules) <= set(_TOPICS)]
        data += bytes([len(quizzes[-_MOST_QUIZZES:])])
        for name, result in quizzes[-_MOST_QUIZZES:]:
            data += bytes.fromhex(name) + _sized(bytes(map(_TOPICS.index, result.rules))) + _sized(bytes(result.scores))
        data += bytes([("", *PROGRESS_COURSES).index(self.game) if self.game in PROGRESS_COURSES else 0])
        data += _sized(b"".join(_packed(skill, self.record(skill)) for skill in _coded() if skill.key in self.skills))
        for name in [name for name in self.helped | self.done if name not in PROGRESS_COURSES][-_MOST_LESSONS:]:
            title, total = self.headings.get(name, ("", 0))
            data += bytes.fromhex(name) + self._masks(name) + bytes([total]) + _sized(title.encode())
        letters = base64.b32encode(data + zlib.crc32(data, LATEST - 1).to_bytes(4)[:3]).decode().rstrip("=")
        return f"{self.name} RP{LATEST}-{'-'.join(letters[n : n + 5] for n in range(0, len(letters), 5))}".strip()

    def _masks(self, lesson: str) -> bytes:
        return b"".join(_mask(masks.get(lesson, 0)) for masks in (self.done, self.first_time, self.helped))


def read_progress_data(data: dict[str, Any]) -> Progress:
    """The reverse of `Progress.data`. The fields that came with versions 3 and 4 of the code may be absent."""

    def masks(key: str) -> dict[str, int]:
        return {lesson: parsing.whole(bits, 0, 2**limits.LEVELS) for lesson, bits in data.get(key, {}).items()}

    progress = Progress(
        clean_name(data["name"], limits.NAME),
        masks("done"),
        set(map(str, data["missed"])),
        {lesson: Heading(str(title), int(total)) for lesson, (title, total) in data["headings"].items()},
        data.get("identity", ""),
        masks("first_time"),
        masks("helped"),
        {name: QuizResult(tuple(rules), tuple(scores)) for name, rules, scores in data.get("quizzes", ())},
        {key: SkillRecord(int(n), tuple(map(bool, latest))) for key, (n, latest) in data.get("skills", {}).items()},
        str(data.get("game", "")),
        {lesson: list(map(str, asked)) for lesson, asked in data.get("questions", {}).items()},
    )
    if "skills" not in data:
        work_out_skills(progress)
    progress.code()  # which raises on whatever we could not have written
    return progress


def work_out_skills(progress: Progress) -> None:
    """For progress from before version 4, whose answers are taken in the courses' order, and then the quizzes'."""
    progress.skills = {}
    for lesson in every_course():
        for level in (level for level in lesson.levels if progress.has_tried(lesson, level)):
            unrecorded = not progress.was_helped(lesson, level) and level.rule not in progress.missed
            right = _is_set(progress.first_time, lesson, level) or unrecorded
            progress.note_answer(topic_of(level), right, level.game.name)
    for result in progress.quizzes.values():
        for topic, score in zip(result.rules, result.scores, strict=False):
            progress.note_answer(topic, score == FULL_SCORE)
    for rule in sorted(progress.missed):
        if (skill := skill_of(rule)) and skill.key not in progress.skills:
            progress.note_answer(rule, False)
    if progress.done.keys() & PROGRESS_COURSES:
        progress.game = max(PROGRESS_COURSES, key=lambda game: progress.done.get(game, 0).bit_count())


def _digest(level: Level) -> str:
    question = level_data(level) | {"caption": ""}
    return hashlib.sha256(json.dumps(question, sort_keys=True).encode()).hexdigest()[:8]


def _coded() -> list[Skill]:
    """The skills that a code has room for."""
    return [skill for skill in every_skill() if skill.game in ("", *PROGRESS_COURSES) and skill.topics[0] in _TOPICS]


def _packed(skill: Skill, record: SkillRecord) -> bytes:
    """Three bytes: one of the skill's rules, then the number of answers above a bit for each of the latest two."""
    bits = sum(right << n for n, right in enumerate(record.latest))
    return bytes([_TOPICS.index(skill.topics[0])]) + (min(record.answered, 2**14 - 1) << 2 | bits).to_bytes(2)


def _unpacked_skills(data: bytes) -> dict[str, SkillRecord]:
    keys = {_TOPICS.index(topic): skill.key for skill in _coded() for topic in skill.topics if topic in _TOPICS}
    found = {}
    for at in range(0, len(data), 3):
        if data[at] not in keys:
            raise InvalidInput("damaged-code")
        answered, bits = divmod(int.from_bytes(data[at + 1 : at + 3]), 4)
        found[keys[data[at]]] = SkillRecord(answered, (bool(bits & 1), bool(bits & 2))[:answered])
    return found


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

    def text() -> str:
        return clean_name(sized().decode(errors="replace")[: limits.NAME], limits.NAME)

    progress = Progress(identity=sized().hex(), name=text()) if version >= 3 else Progress()

    def take_levels(lesson: str) -> None:
        for masks in (progress.done, progress.first_time, progress.helped)[: 3 if version >= 3 else 1]:
            if bits := mask():
                masks[lesson] = bits

    missed = mask()
    progress.missed = {rule for n, rule in enumerate(PROGRESS_RULES) if missed >> n & 1}
    for name in PROGRESS_COURSES:
        take_levels(name)
    for _ in range(take(1)[0] if version >= 3 else 0):
        name, rules, scores = take(3).hex(), sized(), sized()
        if max(rules, default=0) >= len(_TOPICS) or max(scores, default=0) > FULL_SCORE:
            raise InvalidInput("damaged-code")
        progress.quizzes[name] = QuizResult(tuple(_TOPICS[n] for n in rules), tuple(scores))
    if version >= 4:
        progress.game = dict(enumerate(PROGRESS_COURSES, 1)).get(take(1)[0], "")
        progress.skills = _unpacked_skills(sized())
    while data:
        take_levels(name := take(4).hex())
        if version >= 2 and (heading := Heading(total=take(1)[0], title=text())).total:
            progress.headings[name] = heading
    if version < 4:
        work_out_skills(progress)
    return progress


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
    """The first code in a text. If it holds no name, it gets the one beside it."""
    for start, end, progress in find_codes(text):
        if isinstance(progress, InvalidInput):
            raise progress
        before = text[:start].rstrip("> \n").rpartition("\n")[2]
        progress.name = progress.name or sender_in(before).name or sender_in(text[end:].partition("\n")[0]).name
        return progress
    raise InvalidInput("not-progress")
