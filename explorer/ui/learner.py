"""A pupil at work on a level. No widgets here."""

from dataclasses import replace

from explorer.engine.moves import Move, Refusal
from explorer.lessons.levels import MOVING, Lesson, Level
from explorer.lessons.progress import Progress
from explorer.models.session import Session
from explorer.view import levels as shown
from explorer.view.scene import Scene

TRYING, SOLVED, WRONG = "trying", "solved", "wrong"


class Learner:
    def __init__(self, lesson: Lesson, index: int, progress: Progress) -> None:
        self.lesson, self.index, self.progress = lesson, index, progress
        self.level: Level = lesson.levels[index]
        self.hints = 0
        self.retry()

    def retry(self) -> None:
        self.session = Session(self.level.game)
        self.session.predict = True
        self.state = TRYING
        self.marks: set[str] = set()
        self.refusal: Refusal | None = None
        self.refused: str | None = None
        self.missing = 0

    def _end(self, solved: bool) -> None:
        self.state = SOLVED if solved else WRONG
        if solved:
            self.progress.solve(self.lesson, self.level)
        else:
            self.progress.missed.add(
                self.refusal.rule if self.refusal and self.refusal.closeness >= 2 else self.level.rule
            )

    def click(self, square: str) -> None:
        kind = self.level.goal.kind
        if kind == "mark" and self.state != SOLVED:
            self.marks ^= {square}
            self.state, self.refusal, self.refused, self.missing = TRYING, None, None, 0
        elif kind in MOVING and self.state == TRYING:
            self.session.click(square)
            self.review()

    def review(self) -> None:
        """Judge what the session has just done. An illegal try is explained; a legal but wrong one is played out."""
        session, level = self.session, self.level
        if session.refusal and session.selected and session.refusal.closeness:
            self.progress.missed.add(session.refusal.rule if session.refusal.closeness >= 2 else level.rule)
        if session.game is not level.game:
            if level.met(session.game):
                self._end(True)
            elif not session.game.table.rest:
                self._end(False)

    def check_marks(self) -> None:
        right = {move.target for move in self.level.reached()}
        self.missing, self.refused = len(right - self.marks), min(self.marks - right, default=None)
        verdict = self.level.verdict(self.refused) if self.refused else None
        self.refusal = verdict if isinstance(verdict, Refusal) else None
        self._end(self.marks == right)

    def answer(self, option: str) -> None:
        if self.state == TRYING and option in self.level.options():
            self._end(option in self.level.right_options())

    def scene(self, lang: str) -> Scene:
        level, session, kind = self.level, self.session, self.level.goal.kind
        if kind in MOVING:
            session.revealed = self.state == TRYING and (self.hints > 1 or bool(session.selected or session.using))
            return session.scene(lang, star=level.goal.target or None, movable=frozenset())
        if self.state == SOLVED or (self.state == WRONG and kind != "mark"):
            scene = shown.answer_scene(level, lang)
            legal = kind == "judge" and isinstance(level.verdict(), Move)
            return replace(scene, star=level.goal.target) if legal else scene
        scene = replace(
            shown.question_scene(level, lang), marks=frozenset(self.marks - {self.refused}), refused=self.refused
        )
        if self.hints > 1 and level.goal.source:
            return replace(scene, paths=tuple(level.reached()[:1]))
        return scene
