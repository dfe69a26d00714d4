"""A pupil in a class: a name and answers, and nothing else about the child."""

import hashlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from explorer.engine import InvalidInput, limits, parsing
from explorer.files.pupils import clean_name
from explorer.lessons import Lesson, Progress, new_identity
from explorer.lessons.progress import read_progress, read_progress_data, work_out_skills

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
    key: str = ""  # of the device that has this place in this period; none until the pupil is here
    progress: Progress = field(default_factory=Progress)  # never changed in place
    mistakes: Mapping[tuple[str, int], Mistakes] = field(default_factory=dict)  # by lesson and level's number
    answers: Mapping[int, Answer] = field(default_factory=dict)  # by poll
    bookmark: Bookmark | None = None
    brought: Progress = field(default_factory=Progress)  # the levels and skills in `progress` that came from outside
    before: Mapping[str, Any] | None = None  # the `work` as that device found it, in case it is someone else's

    def with_progress(self, change: Callable[[Progress], object]) -> "Pupil":
        change(progress := self.progress.copy())
        progress.name = ""  # a name stands in one place, so that renaming leaves no trace
        return replace(self, progress=progress)

    def with_work(self, done: Progress) -> "Pupil":
        return self.with_progress(lambda progress: progress.merge(done))

    def with_work_from_outside(self, done: Progress) -> "Pupil":
        mine, now, brought = self.progress, self.with_work(done), self.brought.copy()
        levels = {lesson: new for lesson, bits in done.done.items() if (new := bits & ~mine.done.get(lesson, 0))}
        skills = {key: record for key, record in now.progress.skills.items() if record != mine.skills.get(key)}
        brought.merge(Progress(done=levels, skills=skills))
        return replace(now, brought=brought)

    def with_mistake(self, lesson: Lesson, index: int, rule: str) -> "Pupil":
        made = Mistakes(self.mistakes_on(lesson, index).times + 1, rule)
        return replace(self, mistakes={**self.mistakes, (lesson.name, lesson.levels[index].number): made})

    def mistakes_on(self, lesson: Lesson, index: int) -> Mistakes:
        return self.mistakes.get((lesson.name, lesson.levels[index].number), Mistakes(0, ""))

    def stuck_on(self, lesson: Lesson, index: int) -> bool:
        return self.mistakes_on(lesson, index).times >= STUCK and not self.progress.has(lesson, lesson.levels[index])

    def work(self) -> dict[str, object]:
        return {
            "progress": self.progress.data(),
            "mistakes": [[*level, *mistakes] for level, mistakes in self.mistakes.items()],
            "answers": [[poll, answer] for poll, answer in self.answers.items()],
            "bookmark": self.bookmark,
            "brought": self.brought.data(),
        }

    def data(self) -> dict[str, object]:
        return {"name": self.name, "key": self.key, "before": self.before} | self.work()


def _version_1_progress(code: str, mistakes: Iterable[tuple[str, int]]) -> Progress:
    """Version 1 stored a progress code. A mistake on a level that is still unsolved was surely help."""
    progress = replace(read_progress(code), identity=new_identity())
    for lesson, number in mistakes:
        if number in range(limits.LEVELS) and not progress.done.get(lesson, 0) >> number & 1:
            progress.helped[lesson] = progress.helped.get(lesson, 0) | 1 << number
    work_out_skills(progress)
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
        read_progress_data(data["brought"]) if "brought" in data else Progress(),
        data.get("before"),
    )
