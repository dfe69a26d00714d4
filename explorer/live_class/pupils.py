"""A pupil in a class: a name and answers, and nothing else about the child."""

import hashlib
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from explorer.engine import limits, parsing
from explorer.engine.errors import InvalidInput
from explorer.lessons.levels import Lesson
from explorer.lessons.progress import Progress, read_progress

STUCK = 2  # mistakes on a level that is still unsolved
Answer = tuple[str, ...]  # the squares marked, the option chosen, or the chance given


def digest(ticket: str) -> str:
    """A pupil's browser holds a random ticket. The class holds only this, which opens nothing."""
    return hashlib.sha256(ticket.encode(errors="replace")).hexdigest()


def request_number(key: str) -> int:
    """Two digits that a waiting pupil and the teacher both see."""
    return 10 + int(key[:8], 16) % 90


def read_name(typed: object) -> str:
    if not (name := parsing.text(typed, limits.NICKNAME)) or not parsing.fold(name):
        raise InvalidInput("no-name")
    return name


class Mistakes(NamedTuple):
    """On one level."""

    times: int
    rule: str  # the last one broken


class Bookmark(NamedTuple):
    task: int  # how many things the teacher had sent by then
    lesson: str
    level: int  # its index


@dataclass(frozen=True)
class Pupil:
    id: int
    name: str
    key: str = ""  # the digest of the ticket; none in a class opened from its export
    progress: Progress = field(default_factory=Progress)  # never changed in place
    mistakes: Mapping[tuple[str, int], Mistakes] = field(default_factory=dict)  # by lesson and level's number
    answers: Mapping[int, Answer] = field(default_factory=dict)  # by poll
    bookmark: Bookmark | None = None

    def solving(self, lesson: Lesson, index: int) -> "Pupil":
        progress = deepcopy(self.progress)
        progress.solve(lesson, lesson.levels[index])
        return replace(self, progress=progress)

    def missing(self, rule: str) -> "Pupil":
        return replace(self, progress=replace(self.progress, missed=self.progress.missed | {rule} - {""}))

    def failing(self, lesson: Lesson, index: int, rule: str) -> "Pupil":
        times = self.mistakes_on(lesson, index).times + 1
        level = lesson.name, lesson.levels[index].number
        return replace(self.missing(rule), mistakes={**self.mistakes, level: Mistakes(times, rule)})

    def mistakes_on(self, lesson: Lesson, index: int) -> Mistakes:
        return self.mistakes.get((lesson.name, lesson.levels[index].number), Mistakes(0, ""))

    def stuck_on(self, lesson: Lesson, index: int) -> bool:
        return self.mistakes_on(lesson, index).times >= STUCK and not self.progress.has(lesson, lesson.levels[index])

    def work(self) -> dict[str, object]:
        """What an export carries."""
        return {
            "progress": self.progress.code(),
            "mistakes": [[*level, *mistakes] for level, mistakes in self.mistakes.items()],
            "answers": [[poll, answer] for poll, answer in self.answers.items()],
        }

    def data(self) -> dict[str, object]:
        return {"name": self.name, "key": self.key, "bookmark": self.bookmark} | self.work()


def read_pupil(number: int, data: Mapping[str, Any]) -> Pupil:
    return Pupil(
        number,
        read_name(data["name"]),
        data.get("key", ""),
        read_progress(data["progress"]),
        {(str(lesson), int(n)): Mistakes(int(times), str(rule)) for lesson, n, times, rule in data["mistakes"]},
        {int(poll): tuple(map(str, answer)) for poll, answer in data["answers"]},
        Bookmark(*data["bookmark"]) if data.get("bookmark") else None,
    )
