"""A teacher's page on a live class. Every action goes through `teacher`, which takes the teacher's secret."""

import time
from collections.abc import Mapping
from dataclasses import replace

from explorer.app.page_id import PageId
from explorer.app.play.forms import reseated
from explorer.app.play.session import any_seed
from explorer.app.workspace import Workspace
from explorer.classroom.connection import TEACHER, ClassConnection, pool_throws
from explorer.classroom.shared import export
from explorer.classroom.shared.polls import Stage
from explorer.classroom.shared.registry import ClassRegistry, Visitor
from explorer.classroom.shared.screens import Notify, Screen
from explorer.classroom.shared.state import LiveClass
from explorer.classroom.shared.teacher_role import TeacherRole
from explorer.classroom.tables.table_session import TableSession
from explorer.classroom.teacher.form import GRID, INVITE, QUIZ, ClassCopy
from explorer.draw.scene import Scene, scene_of
from explorer.engine.errors import InvalidInput
from explorer.engine.game import Game
from explorer.engine.moves import DieOrCard
from explorer.engine.rules import Rules
from explorer.lessons.courses import course, entrances, with_courses
from explorer.lessons.levels import Level
from explorer.lessons.quiz import make_quiz, stage_levels, taught
from explorer.ui.model import BoardModel, batched

COPY_INTERVAL = 5  # the fewest seconds between two copies of a class that is running


class PupilBoard(BoardModel):
    """What a pupil's board shows, or last showed. It takes no click."""

    def __init__(self, live: LiveClass, pupil: int, game: Game) -> None:
        super().__init__()
        self.live, self.pupil, self._scene = live, pupil, scene_of(game, "en", ())

    def scene(self, lang: str) -> Scene:
        screen = self.live.screens.of_pupils().get(self.pupil)
        self._scene = screen.scene if screen and screen.scene else self._scene
        return replace(self._scene, lang=lang, handles=frozenset())


class TeacherConnection(ClassConnection):
    def __init__(self, workspace: Workspace, visitor: Visitor | None, notify: Notify) -> None:
        super().__init__(workspace, visitor, notify)
        self.teacher_form = workspace.teacher_form
        self.watched: TableSession | PupilBoard | None = None
        self.sent: object = None  # what was on screen when a position was last sent
        self._copy_due, self._copied_at = False, 0.0

    @property
    def registry(self) -> ClassRegistry:
        if not self.visitor:
            raise InvalidInput("not-teacher")
        return self.visitor.registry_for_teacher

    @property
    def live(self) -> LiveClass | None:
        """The class on show, if this is a teacher's page and it has one."""
        teacher = self.registry.teacher(self.teacher_form.code) if self.visitor and self.visitor.teacher else None
        return teacher.live if teacher and teacher.live.info.running else None

    @property
    def teacher(self) -> TeacherRole:
        if not (teacher := self.registry.teacher(self.teacher_form.code)):
            raise InvalidInput("class-code")
        self.workspace.touch()
        return teacher

    def addresses(self) -> list[str]:
        return self.visitor.addresses() if self.visitor and self.live else []

    @batched()
    def arrive(self, asked: Mapping[str, str]) -> None:
        """On a page opened by the teacher's link. The browser may hand it the work of a tab that played a pupil."""
        workspace = self.workspace
        if not (self.visitor and self.visitor.teacher) or asked.keys() - {"lang", "page"}:
            return
        if workspace.pupil or (workspace.enrolment.ticket and not workspace.enrolment.with_friends):
            code = self.teacher_form.code or workspace.enrolment.joined
            workspace.enrolment.set_ticket()
            workspace.pupil, workspace.enrolment.present, self.teacher_form.code = False, False, code
            if "page" not in asked:
                workspace.go(PageId.CLASS if self.live else PageId.HOME)

    # Classes.

    @batched()
    def start(self) -> None:
        self.reopen(self.registry.start(self.teacher_form.title).live.code)
        self.teacher_form.title = ""

    @batched()
    def reopen(self, code: str) -> None:
        teacher_form = self.teacher_form
        teacher_form.code, teacher_form.view, teacher_form.lesson, teacher_form.to_confirm = code, INVITE, "", ""
        self.teacher.reopen()

    @batched()
    def restore(self, text: str) -> None:
        """Open an export as a new class, so that it overwrites none."""
        found = export.read_export(text)
        teacher = self.registry.start(found.title)
        found.restore(teacher)
        self.reopen(teacher.live.code)

    def copies_to_offer(self) -> list[ClassCopy]:
        """The browser's copies of classes that this server does not have."""
        return [copy for copy in self.workspace.class_copies.copies if not self.registry.teacher(copy.code)]

    @batched()
    def restore_copy(self, copy: ClassCopy) -> None:
        self.restore(copy.export)
        self.workspace.class_copies.remove(copy.code)
        self.workspace.class_copies.update(self.teacher.live, self.workspace.lang)

    def update_copy(self) -> None:
        """Call this often where the server keeps nothing. It does nothing unless the class may have changed."""
        if self._copy_due and time.monotonic() - self._copied_at >= COPY_INTERVAL and (live := self.live):
            self.workspace.class_copies.update(live, self.workspace.lang)
            self._copy_due, self._copied_at = False, time.monotonic()

    @batched()
    def end(self) -> None:
        if self._copied_at:
            self.workspace.class_copies.update(self.teacher.live, self.workspace.lang)
        self.teacher.end()
        self.teacher_form.code = ""

    @batched()
    def delete(self, code: str) -> None:
        self.registry.delete(code)
        self.workspace.class_copies.remove(code)
        self.teacher_form.to_confirm = ""

    def pause(self, paused: bool) -> None:
        self.teacher.pause(paused)

    def allow_joining(self, joining_allowed: bool) -> None:
        self.teacher.allow_joining(joining_allowed)

    # Pupils.

    def answer_requests(self, let_in: bool, *keys: str) -> None:
        for key in keys:
            self.teacher.answer_request(key, let_in)

    @batched()
    def watch(self, pupil: int = 0, table: int = 0) -> None:
        teacher_form = self.teacher_form
        teacher_form.pupil, teacher_form.table, teacher_form.new_name, teacher_form.to_confirm = pupil, table, "", ""
        self.workspace.go(PageId.WATCH)
        self.catch_up()

    @batched()
    def rename(self) -> None:
        self.teacher.rename(self.teacher_form.pupil, self.teacher_form.new_name)
        self.teacher_form.new_name = ""

    @batched()
    def remove(self, pupil: int) -> None:
        self.teacher.remove(pupil)
        self.teacher_form.to_confirm = ""
        self.workspace.go(PageId.CLASS)

    # Sending and asking.

    @batched()
    def send(self, entrance: str) -> None:
        """Send a course's stage, or an own lesson that the class has, by name; with none, the lesson being written."""
        teacher = self.teacher
        if entrance in teacher.live.info.lessons:
            teacher.send_lesson(teacher.live.lessons[entrance])
        elif entrance:
            self.teacher.send_course(entrance)
        else:
            self.teacher.send_lesson(self.workspace.lesson.lesson())
        self.teacher_form.view, self.teacher_form.lesson = GRID, ""

    def levels_taught(self) -> list[Level]:
        """Those that most pupils have tried in the last lesson. Until any has, the stage or lesson that was sent."""
        if not (live := self.live):
            raise InvalidInput("class-code")
        pupils, lesson = [pupil.progress for pupil in live.pupils.values()], live.lessons.get(live.info.lesson)
        game = self.workspace.game_name if self.workspace.game_name in with_courses() else with_courses()[0]
        if levels := taught(lesson or course(game), pupils):
            return levels
        if (entrance := live.info.task.get("lesson", "")) in entrances():
            return stage_levels(entrance)
        return list(lesson.levels) if lesson and lesson.name in live.info.lessons else stage_levels(game)

    @batched()
    def start_quiz(self) -> None:
        """Send every pupil a new quiz on the rules taught, and show its results as they come."""
        self.teacher.send_quiz(make_quiz(self.levels_taught(), any_seed()))
        self.teacher_form.view, self.teacher_form.quiz = QUIZ, ""
        self.workspace.go(PageId.CLASS)

    def send_practice(self, quiz: str, topic: str) -> None:
        self.teacher.send_practice(self.teacher.live.quizzes[quiz], topic)

    def send_position(self, game: Game, about: Mapping[str, str]) -> None:
        self.teacher.send_position(game, about)

    @batched()
    def compose(self, game: Game, scene: Scene, using: DieOrCard | None, about: Mapping[str, str]) -> None:
        question = self.teacher_form.question
        question.begin(game, scene.selected, about.get("square") or scene.star or scene.refused, using)
        question.event = about.get("event") or question.event
        question.back = self.workspace.page_id
        self.workspace.go(PageId.ASK)

    @batched()
    def ask(self, kind: str) -> None:
        self.teacher.ask(self.teacher_form.question.level(kind))
        self.teacher_form.picked = None

    @batched()
    def show(self, stage: Stage) -> None:
        self.teacher.show(stage)
        if stage is Stage.OVER:
            self.stop_asking()

    @batched()
    def withdraw(self) -> None:
        self.teacher.withdraw_poll()
        self.stop_asking()

    def stop_asking(self) -> None:
        self.workspace.go(PageId.read(self.teacher_form.question.back or PageId.CLASS))

    # Tables.

    def table_rules(self) -> Rules:
        """The rules for new tables: those of the teacher's own game, with the chosen number of players."""
        return reseated(self.workspace.game.rules, players=self.teacher_form.players)

    def pair(self) -> None:
        self.teacher.pair(self.table_rules())

    def invite(self) -> None:
        self.watch(table=self.teacher.invite(self.table_rules()))

    @batched()
    def hand_over(self, table: int, colour: str, computer: bool) -> None:
        self.teacher.hand_over(table, colour, computer)
        self.catch_up()

    @batched()
    def clear_tables(self, *tables: int) -> None:
        self.teacher.clear_tables(*tables)
        self.teacher_form.to_confirm = ""

    @batched()
    def catch_up(self) -> None:
        """Bring the watched pupil or table up to date."""
        self.workspace.touch()
        self._copy_due = True
        live, teacher_form, watched = self.live, self.teacher_form, self.watched
        if not live or self.workspace.page_id is not PageId.WATCH:
            self.watched = None
            return
        screen = live.screens.of_pupils().get(teacher_form.pupil)
        at_table = screen and screen.page_id == PageId.TABLE
        table = live.table_of(teacher_form.pupil) if at_table else live.tables.get(teacher_form.table)
        if table and isinstance(watched, TableSession) and watched.table.id == table.id:
            watched.follow(table)
        elif table:
            self.watched = TableSession(table)
        elif (
            isinstance(watched, PupilBoard)
            and watched.pupil == teacher_form.pupil
            and teacher_form.pupil in live.pupils
        ):
            watched.touch()
        else:
            self.watched = (
                PupilBoard(live, teacher_form.pupil, self.workspace.game) if teacher_form.pupil in live.pupils else None
            )

    def report(self) -> None:
        """Tell the class that this page is open, and whose board it watches."""
        if self._move_to(live := self.live):
            self.addresses()  # which opens the server to the room
        self._show(Screen(teacher=True, watching=self.teacher_form.pupil if self.watched else 0))
        if live and not self.workspace.pupil:
            pool_throws(self.workspace, live, TEACHER)
