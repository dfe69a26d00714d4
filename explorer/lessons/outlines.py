"""How far pupils have come in each course and lesson, from their progress alone."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from explorer.engine.spec import featured
from explorer.lessons.courses import course
from explorer.lessons.levels import Lesson
from explorer.lessons.progress import Heading, Progress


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
