"""A pupil's page in a live class: it follows the teacher, and reports the pupil's tries."""

from dataclasses import replace

from explorer.app.explore.odds import ROLLS
from explorer.app.keep.opening import open_link
from explorer.app.learn import own_progress
from explorer.app.learn.learner import HintTaken, LevelAttempt
from explorer.app.learn.quiz import QuizAnswered
from explorer.app.page_id import PageId
from explorer.app.workspace import Workspace
from explorer.classroom.connection import ClassConnection, pool_throws
from explorer.classroom.pupil.enrolment import MarksChanged
from explorer.classroom.shared.polls import Stage
from explorer.classroom.shared.pupil_role import PupilRole
from explorer.classroom.shared.pupils import Pupil
from explorer.classroom.shared.registry import Visitor
from explorer.classroom.shared.screens import Notify, Screen
from explorer.classroom.shared.state import LiveClass
from explorer.classroom.tables.table_session import TableSession
from explorer.draw.scene import Scene
from explorer.ui.model import batched


class PupilConnection(ClassConnection):
    def __init__(self, workspace: Workspace, visitor: Visitor | None, notify: Notify) -> None:
        super().__init__(workspace, visitor, notify)
        self.enrolment = workspace.enrolment
        self._table_session: TableSession | None = None
        self._page = object()  # wrong codes are counted against it
        self._reported_level: object = None
        workspace.listeners.append(self._pass_on)

    @property
    def role(self) -> PupilRole | None:
        """The role of this ticket, if its holder is in the class or waits to be let in."""
        return self.visitor.registry.pupil(self.enrolment.joined, self.enrolment.ticket) if self.visitor else None

    @property
    def member(self) -> PupilRole | None:
        """The role, once it has a place in a running class or in a game among friends."""
        role = self.role
        return role if role and role.pupil and role.live.info.running else None

    @property
    def admitted(self) -> PupilRole | None:
        """The same, in a class only."""
        role = self.member
        return role if role and not role.live.info.friends else None

    @property
    def table_session(self) -> TableSession | None:
        return self._table_session if self._table_session and self._table_session.role == self.member else None

    @batched()
    def join(self) -> None:
        if self.visitor and not self.role:
            enrolment = self.enrolment
            enrolment.set_ticket(
                *self.visitor.registry.join(enrolment.code, enrolment.name, self._page, self.visitor.sender)
            )
            self.catch_up()

    @batched()
    def leave(self) -> None:
        """Take this device out of the class. The pupil's place stays, for the teacher to give back."""
        if role := self.role:
            role.cancel_request()
            role.leave_game()
        self.enrolment.set_ticket()
        self.enrolment.name, self.enrolment.with_friends = "", False
        self.catch_up()

    @batched()
    def sit(self, table: int) -> None:
        if role := self.admitted:
            role.sit(table)
            self.catch_up()
            self._go_to_table()

    def answer(self, poll: int, *given: str) -> None:
        if role := self.admitted:
            self.workspace.touch()
            role.answer(poll, given)

    def _pass_on(self, news: object) -> None:
        """Tell the class what the pupil has just done."""
        if not isinstance(news, LevelAttempt | HintTaken | QuizAnswered | MarksChanged) or not (role := self.admitted):
            return
        if isinstance(news, MarksChanged):
            role.mark(news.poll, news.marks)
        elif isinstance(news, QuizAnswered):
            role.answer_quiz(news.name, news.result)
        elif isinstance(news, HintTaken):
            role.take_hint(news.lesson, news.level)
        elif news.solved:
            role.solve(news.lesson, news.level)
        else:
            role.miss(news.lesson, news.level, news.rule)

    @batched()
    def catch_up(self) -> None:
        """Bring this page up to date with the class."""
        workspace, enrolment, role = self.workspace, self.enrolment, self.member
        was_in, enrolment.present = enrolment.present, bool(role)
        returning, enrolment.returning = enrolment.returning, False
        workspace.touch()
        if not role or not (pupil := role.pupil):
            self._table_session = None
            if was_in:
                workspace.pupil = False
                workspace.go(PageId.JOIN)
            return
        enrolment.with_friends = role.live.info.friends
        if enrolment.with_friends:
            self._follow_table(role, pupil)
            if workspace.page_id is PageId.JOIN:
                self._go_to_table()
            return
        workspace.pupil = True
        self._follow_poll(role, pupil)
        self._share_progress(role, pupil)
        invited, enrolment.invited = enrolment.invited, 0
        if returning:
            enrolment.table = 0
        try:
            self._follow_teacher(role.live, pupil, returning)
            if invited:
                role.sit(invited)
        finally:
            self._follow_table(role, pupil)
        if invited:
            self._go_to_table()

    def _follow_poll(self, role: PupilRole, pupil: Pupil) -> None:
        live, poll_answer = role.live, self.enrolment.poll_answer
        if not (poll := live.poll):
            return
        poll_answer.follow(live.code, poll, pupil.answers.get(poll.id))
        if poll.kind == "mark" and poll.stage is Stage.OPEN:
            if pupil.id in live.marks:  # they may have been made in another tab
                poll_answer.marks = frozenset(live.marks[pupil.id])
            elif poll_answer.marks or pupil.answers.get(poll.id):  # a server that was restarted has lost them
                role.mark(poll.id, poll_answer.marks)

    def _share_progress(self, role: PupilRole, pupil: Pupil) -> None:
        """Add the class's record to this device's. On a shared computer, the last pupil's work is put aside."""
        here, mine = self.workspace.progress, replace(pupil.progress, name=pupil.name)
        if here.identity == mine.identity:
            here.merge(mine)
        else:
            another_pupil = bool(here.name) and here.name.casefold() != mine.name.casefold()
            own_progress.adopt(self.workspace, mine, instead=another_pupil)
        for name, result in here.quizzes.items():
            if result != mine.quizzes.get(name):  # answered from its link, outside the class
                role.answer_quiz(name, result)

    def _follow_teacher(self, live: LiveClass, pupil: Pupil, returning: bool) -> None:
        info, enrolment, mark = live.info, self.enrolment, pupil.bookmark
        followed, enrolment.followed = enrolment.followed, info.tasks
        if followed < 0 and mark and mark.lesson in live.lessons:  # a new device
            self.workspace.teach(live.lessons[mark.lesson], mark.level)
            if mark.task == info.tasks and "quiz" not in info.task:
                return
        if followed != info.tasks:
            self._open_task(live, again=False)
        elif returning:
            self.back_to_task()

    def back_to_task(self) -> None:
        """Go on with what the teacher sent last, or else with the course."""
        if (role := self.admitted) and role.live.info.task:
            self._open_task(role.live, again=True)
        elif role and role.pupil and role.pupil.bookmark:
            self.workspace.go(PageId.LEARN)

    def unfinished_quiz(self) -> str:
        """The code of the class's latest quiz, if this pupil is part way through it."""
        workspace, role = self.workspace, self.admitted
        if not role or not role.live.quizzes:
            return ""
        quiz = next(reversed(role.live.quizzes.values()))
        result = workspace.progress.quizzes.get(quiz.name)
        on_screen = workspace.page_id is PageId.QUIZ and workspace.quiz.code == quiz.code()
        return quiz.code() if (len(result.scores) < quiz.size if result else on_screen) else ""

    def back_to_quiz(self) -> None:
        if code := self.unfinished_quiz():
            open_link(self.workspace, {"quiz": code}, True)

    def _open_task(self, live: LiveClass, again: bool) -> None:
        task = live.info.task
        if "practice" in task and self.unfinished_quiz() == task["quiz"]:  # its results lead on to practice
            task = {"quiz": task["quiz"]}
        open_link(self.workspace, task, again)
        if event := task.get("event"):
            odds = self.workspace.models.odds
            odds.follow(self.workspace.game)
            odds.look(ROLLS)
            odds.ask(event, task.get("square") or None)

    def _follow_table(self, role: PupilRole, pupil: Pupil) -> None:
        if not (table := role.live.table_of(pupil.id)):
            self._table_session = None
            if self.workspace.page_id is PageId.TABLE:
                self.workspace.go(PageId.JOIN)
            return
        if self._table_session and self._table_session.role == role and self._table_session.table.id == table.id:
            self._table_session.follow(table)
        else:
            self._table_session = self.workspace.own(TableSession(table, role))
        if table.id != self.enrolment.table:
            self.enrolment.table = table.id
            if not table.game.winners and table.id > role.live.info.last_table_before_task:
                self._go_to_table()

    def _go_to_table(self) -> None:
        if self._table_session:
            self.workspace.switch(self._table_session.game.name)
            self.workspace.go(PageId.TABLE)

    def report(self, scene: Scene | None) -> None:
        """Tell the class what is on this screen."""
        role, page_id, learner = self.role, self.workspace.page_id, self.workspace.models.learner
        self._move_to(role.live if role else None)
        if not role:
            return
        pupil = role.pupil if self.member else None
        # At a table the lights would show the pupil's cards, so the teacher watches the table itself.
        table = role.live.table_of(pupil.id) if pupil else None
        scene, neighbours = None if page_id is PageId.TABLE else scene, table.pupils() if table else ()
        experiment = pool_throws(self.workspace, role.live, pupil.id) if pupil and self.admitted else ""
        self._show(Screen(pupil.id if pupil else None, False, page_id, scene, neighbours, experiment))
        if pupil and learner and page_id is PageId.LEARN and self.enrolment.followed == role.live.info.tasks:
            level = role.key, self.enrolment.followed, learner.lesson.name, learner.index
            if level != self._reported_level:  # a tab that is left open must not keep taking the bookmark back
                self._reported_level = level
                role.open_level(learner.lesson.name, learner.index)
