"""A teacher's lesson being written."""

from traitlets import Int, Unicode

from explorer.draw.levels import answer_scene
from explorer.draw.scene import Scene, scene_of
from explorer.engine.game import Game
from explorer.lessons import own
from explorer.lessons.levels import Lesson, Level
from explorer.ui.model import BoardModel, Value, batched
from explorer.ui.stored import SHARED, many, stored


class LessonDraft(BoardModel):
    title = stored("title", Unicode())
    levels = stored("levels", Value[tuple[Level, ...]](()), many(SHARED))
    chosen = stored("chosen", Int(0))
    incoming = Value[Lesson | None](None)  # would take this one's place, if the teacher agrees; a new one has no levels
    backdrop = Value[Game]()  # on the board until there is a level

    def moment(self) -> object:
        return self.levels

    def lesson(self) -> Lesson:
        return own.make_lesson(self.title, self.levels)

    @batched()
    def add(self, level: Level) -> None:
        """A level that is already there is not added twice."""
        self.replace_level(level, level)

    def place_of(self, level: Level) -> int:
        """Past the end, if it has been removed."""
        found = [n for n, other in enumerate(self.levels) if own.level_data(other) == own.level_data(level)]
        return self.chosen if self.chosen in found else next(iter(found), len(self.levels))

    @batched()
    def replace_level(self, old: Level, new: Level) -> None:
        self.chosen = n = self.place_of(old)
        self.levels = own.make_lesson("", (*self.levels[:n], new, *self.levels[n + 1 :])).levels

    @batched()
    def offer(self, lesson: Lesson) -> None:
        """Open a lesson's file. If there is work here, the teacher is first asked what to do with it."""
        self.incoming = lesson
        if not self.levels:
            self.replace()

    def offer_new(self) -> None:
        self.incoming = Lesson("", ())

    @batched()
    def replace(self) -> None:
        if lesson := self.incoming:
            self.title, self.levels, self.chosen, self.incoming = lesson.title, lesson.levels, 0, None

    @batched()
    def extend(self) -> None:
        if lesson := self.incoming:
            self.levels = own.make_lesson("", self.levels + lesson.levels).levels
            self.title, self.incoming = self.title or lesson.title, None

    def set_rule(self, rule: str) -> None:
        """Of the chosen level. With none, it is derived from the goal."""
        n = self.chosen
        self.levels = (*self.levels[:n], own.about(self.levels[n], rule), *self.levels[n + 1 :])

    @batched()
    def move_up(self) -> None:
        if n := self.chosen:
            levels = self.levels
            self.levels, self.chosen = (*levels[: n - 1], levels[n], levels[n - 1], *levels[n + 1 :]), n - 1

    def remove(self) -> None:
        n = self.chosen
        with self.undoable("levels"):
            self.levels, self.chosen = self.levels[:n] + self.levels[n + 1 :], max(0, n - 1)

    def scene(self, lang: str) -> Scene:
        return answer_scene(self.levels[self.chosen], lang) if self.levels else scene_of(self.backdrop, lang, ())
