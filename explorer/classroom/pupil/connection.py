"""A pupil's page in a live class: it follows the teacher, and reports the pupil's tries."""

import secrets
from dataclasses import replace

from explorer.app.keep.opening import open_link, practise
from explorer.app.learn import own_progress
from explorer.app.learn.learner import LevelAttempt
from explorer.app.page_id import PageId
from explorer.app.workspace import Workspace
from explorer.classroom.connection import ClassConnection, pool_throws
from explorer.classroom.forms import Invited, MarksChanged
from explorer.classroom.shared.polls import Stage
from explorer.classroom.shared.pupils import Pupil
from explorer.classroom.shared.registry import Visitor, read_code
from explorer.classroom.shared.roles import PupilRole
from explorer.classroom.shared.screens import Notify, Screen
from explorer.classroom.shared.state import LiveClass
from explorer.classroom.table_session import TableSession
from explorer.draw import Scene
from explorer.engine import InvalidInput
from explorer.files.pupils import near
from explorer.lessons import Progress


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
        """The role of this ticket, if its device has been in the class or waits to be let in."""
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

    @property
    def friends_game(self) -> PupilRole | None:
        """The role in a game among friends that this device can go back to."""
        role = self.role if self.enrolment.with_friends else None
        unfinished = role and not all(table.game.winners for table in role.live.tables.values())
        return role if role and unfinished and (role.live.info.running or self.is_teacher) else None

    def join(self) -> None:
        if self.visitor and not self.member:
            enrolment, code = self.enrolment, read_code(self.enrolment.code)
            enrolment.ticket = enrolment.ticket or secrets.token_urlsafe(24)
            self.visitor.registry.join(code, enrolment.name, enrolment.ticket, self._page, self.visitor.sender)
            enrolment.joined, enrolment.had_place = code, True
            self.catch_up()

    def join_as(self, name: str) -> None:
        """With a name that was on offer."""
        self.workspace.touch()
        if (role := self.role) and not self.member:
            if role.live.pupil_named(name) not in role.not_yet_here():
                raise InvalidInput("already-here", name=name)
            role.join(name)
            self.catch_up()

    def leave(self) -> None:
        """Give up this device's place, or stop waiting for one."""
        if role := self.role:
            if role.pupil and not role.live.info.friends:
                self._put_work_aside()
            role.leave()
        self.enrolment.name = ""
        self.catch_up()
        self.enrolment.had_place = False

    def _put_work_aside(self) -> None:
        """Whoever takes the device next must not work under the last pupil's name."""
        if self.visitor and self.visitor.registry.has_pupil(self.workspace.progress.identity):
            own_progress.change_pupil(self.workspace)

    def answer(self, poll: int, *given: str) -> None:
        if role := self.admitted:
            self.workspace.touch()
            role.answer(poll, given)

    def _pass_on(self, news: object) -> None:
        """Tell the class what the pupil has just done."""
        if isinstance(news, Invited):
            self.leave()
        elif isinstance(news, MarksChanged) and (role := self.admitted):
            role.mark(news.poll, news.marks)
        elif isinstance(news, LevelAttempt) and (role := self.admitted):
            role.report(self.workspace.progress, news.lesson, news.level, news.broken)

    def catch_up(self) -> None:
        """Bring this page up to date with the class."""
        workspace, enrolment, role = self.workspace, self.enrolment, self.member
        was_in, enrolment.present = enrolment.present, bool(role)
        new_period = self._follow_class()
        workspace.touch()
        if not role or not (pupil := role.pupil):
            self._table_session, enrolment.followed, enrolment.table = None, -1, 0
            if (was_in or new_period) and not (self.role and self.role.pupil) and not enrolment.with_friends:
                self._put_work_aside()
            if was_in or new_period:
                workspace.pupil, enrolment.had_place = False, not new_period
                workspace.go(PageId.JOIN)
            return
        enrolment.name, enrolment.asking = "", False
        if enrolment.with_friends:
            self._follow_table(role, pupil)
            if workspace.page_id is PageId.JOIN:
                self._go_to_table()
            return
        workspace.pupil = True
        self._share_progress(role, pupil)
        self._follow_poll(role, pupil)
        self._follow_league(role.live, pupil)
        try:
            self._follow_teacher(role.live, pupil)
        finally:
            self._follow_table(role, pupil)

    def _follow_class(self) -> bool:
        """Whether a period has begun since this page last looked."""
        enrolment, role = self.enrolment, self.role
        if not role:
            return False
        if mistaken := role.take_undone():
            for copy in own_progress.everyone(self.workspace):
                if copy.identity == mistaken.progress.identity:
                    copy.become(replace(mistaken.progress, name=mistaken.name))
        info = role.live.info
        before, enrolment.period, enrolment.with_friends = enrolment.period, info.period, info.friends
        return info.running and before != info.period and not role.waiting

    def _follow_league(self, live: LiveClass, pupil: Pupil) -> None:
        """A game on paper has no table to go to: the class's page names the opponent."""
        before, self.enrolment.round = self.enrolment.round, len(live.info.league)
        on_paper = [match for match in live.info.matches if not match.table and match.winner is None]
        if before != self.enrolment.round and any(pupil.id in match.players for match in on_paper):
            self.workspace.go(PageId.JOIN)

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

    def unclaimed(self, name: str) -> list[Progress]:
        """The work on this device that a pupil of this name would bring. No class has it yet."""
        here, visitor = self.workspace.progress, self.visitor
        found = [one for one in self.workspace.put_aside if name and one.name.casefold() == name.casefold()]
        if here.has_work and (near(here.name, name) if here.name else self.enrolment.brings):
            found.append(here)
        return [one for one in found if visitor and not visitor.registry.has_pupil(one.identity)]

    def _share_progress(self, role: PupilRole, pupil: Pupil) -> None:
        """Give the class and this device each other's record of the pupil. The last pupil's is put aside."""
        workspace, mine = self.workspace, replace(pupil.progress, name=pupil.name)
        if workspace.progress.identity != mine.identity:
            brought = [one.identity for one in self.unclaimed(pupil.name)]
            own_progress.change_pupil(workspace, mine.identity)
            own_progress.take_over(workspace, brought)
            workspace.progress.merge(mine)
            own_progress.start_again(workspace)
            self.enrolment.brings, self.enrolment.poll_answer.about = True, ""
        if workspace.progress != mine:
            workspace.progress.merge(mine)
            role.bring(workspace.progress)

    def _follow_teacher(self, live: LiveClass, pupil: Pupil) -> None:
        info, enrolment, mark = live.info, self.enrolment, pupil.bookmark
        followed, enrolment.followed = enrolment.followed, info.tasks
        if followed < 0 and mark and mark.lesson in live.lessons:  # the pupil has just come
            self.workspace.teach(live.lessons[mark.lesson], mark.level)
            if mark.task == info.tasks and "quiz" not in info.task:
                return
        if followed != info.tasks:
            self._open_task(live, again=False)

    def back_to_task(self) -> None:
        """Go on with what the teacher sent last."""
        if (role := self.admitted) and role.live.info.task:
            self._open_task(role.live, again=True)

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
        if "practice" in task and self.unfinished_quiz() and self.workspace.page_id is PageId.QUIZ:
            return  # its results lead on to practice
        open_link(self.workspace, task, again)
        if "practice" in task:
            taught = [quiz.rules for quiz in live.quizzes.values() if quiz.rules.game == self.workspace.game_name]
            practise(self.workspace, task["practice"], taught[-1] if taught else self.workspace.game.rules)
        if event := task.get("event"):
            exploration = self.workspace.models.exploration
            exploration.open(exploration.rolls)
            exploration.rolls.guess(event, task.get("square") or None)

    def _follow_table(self, role: PupilRole, pupil: Pupil) -> None:
        table = role.live.table_of(pupil.id)
        if table and role.live.awarded(table):
            table, self.enrolment.table = None, 0
        if not table or (table.game.winners and table.id <= role.live.info.last_table_before_task):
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
        hosting = role.live.info.friends and self.is_teacher
        self._show(Screen(pupil.id if pupil else None, hosting, page_id, scene, neighbours, experiment))
        if pupil and learner and page_id is PageId.LEARN and self.enrolment.followed == role.live.info.tasks:
            level = pupil.id, self.enrolment.followed, learner.lesson.name, learner.index
            if level != self._reported_level:  # a tab that is left open must not keep taking the bookmark back
                self._reported_level = level
                role.report(self.workspace.progress, learner.lesson.name, learner.index)
