"""A pupil in a class: a name and answers, and nothing else about the child."""

import hashlib
from collections.abc import Callable, Iterable, Mapping
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from explorer.engine import limits, parsing
from explorer.engine.errors import InvalidInput
from explorer.files.names import clean_name
from explorer.lessons.levels import Lesson
from explorer.lessons.progress import Progress, QuizResult, new_identity, read_progress, read_progress_data

STUCK = 2  # mistakes on a level that is still unsolved
Answer = tuple[str, ...]  # the squares marked, the option chosen, or the chance given


def digest(ticket: str) -> str:
    """The key that the class stores for a browser's random ticket. The ticket cannot be found from it."""
    return hashlib.sha256(ticket.encode(errors="replace")).hexdigest()


def request_number(key: str) -> int:
    """Two digits that a waiting pupil and the teacher both see."""
    return 10 + int(key[:8], 16) % 90


def read_name(typed: object) -> str:
    if not (name := clean_name(typed, limits.NICKNAME)) or not parsing.fold(parsing.text(name, len(name))):
        raise InvalidInput("no-name")
    return name


class Mistakes(NamedTuple):
    """A pupil's mistakes on one level."""

    times: int
    rule: str  # the last one broken


class Bookmark(NamedTuple):
    """The level that a pupil was last on."""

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
    requests: tuple[str, ...] = ()  # the keys of other devices, which wait for the teacher to give them this place

    def _with_progress(self, change: Callable[[Progress], object]) -> "Pupil":
        change(progress := deepcopy(self.progress))
        return replace(self, progress=progress)

    def with_solution(self, lesson: Lesson, index: int) -> "Pupil":
        return self._with_progress(lambda progress: progress.solve(lesson, lesson.levels[index]))

    def with_help(self, lesson: Lesson, index: int) -> "Pupil":
        return self._with_progress(lambda progress: progress.note_help(lesson, lesson.levels[index]))

    def with_quiz(self, name: str, result: QuizResult) -> "Pupil":
        return self._with_progress(lambda progress: progress.add_quiz(name, result))

    def with_missed_rule(self, rule: str) -> "Pupil":
        return replace(self, progress=replace(self.progress, missed=self.progress.missed | {rule} - {""}))

    def with_mistake(self, lesson: Lesson, index: int, rule: str) -> "Pupil":
        times = self.mistakes_on(lesson, index).times + 1
        mistakes = {**self.mistakes, (lesson.name, lesson.levels[index].number): Mistakes(times, rule)}
        return replace(self.with_missed_rule(rule).with_help(lesson, index), mistakes=mistakes)

    def mistakes_on(self, lesson: Lesson, index: int) -> Mistakes:
        return self.mistakes.get((lesson.name, lesson.levels[index].number), Mistakes(0, ""))

    def stuck_on(self, lesson: Lesson, index: int) -> bool:
        return self.mistakes_on(lesson, index).times >= STUCK and not self.progress.has(lesson, lesson.levels[index])

    def work(self) -> dict[str, object]:
        """What an export carries: all but the name and the devices."""
        return {
            "progress": self.progress.data(),
            "mistakes": [[*level, *mistakes] for level, mistakes in self.mistakes.items()],
            "answers": [[poll, answer] for poll, answer in self.answers.items()],
            "bookmark": self.bookmark,
        }

    def data(self) -> dict[str, object]:
        return {"name": self.name, "key": self.key, "requests": self.requests} | self.work()


def _version_1_progress(code: str, mistakes: Iterable[tuple[str, int]]) -> Progress:
    """Version 1 stored a progress code. A mistake on a level that is still unsolved was surely help."""
    progress = replace(read_progress(code), identity=new_identity())
    for lesson, number in mistakes:
        if number in range(limits.LEVELS) and not progress.done.get(lesson, 0) >> number & 1:
            progress.helped[lesson] = progress.helped.get(lesson, 0) | 1 << number
    return read_progress_data(progress.data())


def read_pupil(number: int, data: Mapping[str, Any]) -> Pupil:
    mistakes = {(str(lesson), int(n)): Mistakes(int(times), str(rule)) for lesson, n, times, rule in data["mistakes"]}
    stored, mark = data["progress"], data.get("bookmark")
    return Pupil(
        number,
        read_name(data["name"]),
        str(data.get("key", "")),
        _version_1_progress(stored, mistakes) if isinstance(stored, str) else read_progress_data(stored),
        mistakes,
        {int(poll): tuple(map(str, answer)) for poll, answer in data["answers"]},
        Bookmark(int(mark[0]), str(mark[1]), int(mark[2])) if mark else None,
        tuple(map(str, data.get("requests", ()))),
    )
