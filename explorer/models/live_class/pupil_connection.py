"""A pupil's page in a live class: it follows the teacher, and reports the pupil's tries."""

from explorer.lessons.progress import Progress
from explorer.live_class.pupil_role import PupilRole
from explorer.live_class.pupils import Pupil
from explorer.live_class.screens import Notify, Screen
from explorer.live_class.state import LiveClass
from explorer.live_class.visitor import Visitor
from explorer.models.explore.odds import ROLLS
from explorer.models.learn.learner import LevelAttempt
from explorer.models.live_class.connection import ClassConnection, pool_throws
from explorer.models.live_class.table_session import TableSession
from explorer.models.model import batched
from explorer.models.opening import open_link
from explorer.models.page_id import PageId
from explorer.models.workspace import Workspace
from explorer.view.scene import Scene


class PupilConnection(ClassConnection):
    def __init__(self, workspace: Workspace, visitor: Visitor | None, notify: Notify) -> None:
        super().__init__(workspace, visitor, notify)
        self.enrolment = workspace.enrolment
        self._table_session: TableSession | None = None
        self._page = object()  # wrong codes are counted against it
        workspace.listeners.append(self._hear)

    @property
    def role(self) -> PupilRole | None:
        """The role of this ticket, if its holder is in the class or waits to be let in."""
        return self.visitor.registry.pupil(self.enrolment.joined, self.enrolment.ticket) if self.visitor else None

    @property
    def admitted(self) -> PupilRole | None:
        role = self.role
        return role if role and role.pupil and role.live.info.running else None

    @property
    def table_session(self) -> TableSession | None:
        return self._table_session if self._table_session and self._table_session.role == self.admitted else None

    @batched()
    def join(self) -> None:
        if self.visitor and not self.role:
            enrolment = self.enrolment
            enrolment.hold(*self.visitor.registry.join(enrolment.code, enrolment.name, self._page, self.visitor.sender))
            self.catch_up()

    @batched()
    def leave(self) -> None:
        """The place stays in the class, for the teacher to give back."""
        if role := self.role:
            role.cancel_request()
        self.enrolment.hold()
        self.enrolment.name = ""
        self.catch_up()

    @batched()
    def sit(self, table: int) -> None:
        if role := self.admitted:
            role.sit(table)
            self.enrolment.table = 0
            self.catch_up()

    def answer(self, poll: int, *given: str) -> None:
        if role := self.admitted:
            self.workspace.touch()
            role.answer(poll, given)

    def _hear(self, news: object) -> None:
        if isinstance(news, LevelAttempt) and (role := self.admitted):
            if news.solved:
                role.solve(news.lesson, news.level)
            else:
                role.miss(news.lesson, news.level, news.rule)

    @batched()
    def catch_up(self) -> None:
        """Do whatever has been decided since we last looked."""
        workspace, role = self.workspace, self.admitted
        was_in, self.enrolment.present = self.enrolment.present, bool(role)
        workspace.touch()
        if not role or not (pupil := role.pupil):
            self._table_session = None
            if was_in:
                workspace.pupil = False
                workspace.go(PageId.JOIN)
            return
        workspace.pupil = True
        if poll := role.live.poll:
            self.enrolment.poll_answer.follow(role.live.code, poll, pupil.answers.get(poll.id))
        try:
            self._follow_teacher(role.live, pupil)
            if table := self.enrolment.invited:
                self.enrolment.invited = self.enrolment.table = 0
                role.sit(table)
        finally:
            self._follow_table(role, pupil)

    def _follow_teacher(self, live: LiveClass, pupil: Pupil) -> None:
        info, enrolment = live.info, self.enrolment
        followed, enrolment.followed = enrolment.followed, info.tasks
        if followed < 0:
            self._bring_progress(pupil)
        if followed != info.tasks:
            open_link(self.workspace, info.task)
            if event := info.task.get("event"):
                odds = self.workspace.models.odds
                odds.follow(self.workspace.game)
                odds.look(ROLLS)
                odds.ask(event, info.task.get("square") or None)
        mark = pupil.bookmark
        if followed < 0 and mark and mark.task == info.tasks and mark.lesson in live.lessons:
            self.workspace.teach(live.lessons[mark.lesson], mark.level)

    def _bring_progress(self, pupil: Pupil) -> None:
        """On a shared computer, the last pupil's ticks must not pass for this one's."""
        mine = Progress(pupil.name)
        mine.merge(pupil.progress)
        here = self.workspace.progress
        self.workspace.take_up(mine.code(), instead=bool(here.name) and not here.is_surely(mine))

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
            if not table.game.winners:
                self.workspace.switch(table.game.name)
                self.workspace.go(PageId.TABLE)

    def report(self, scene: Scene | None) -> None:
        """Tell the class what is on this screen."""
        role, page_id, learner = self.role, self.workspace.page_id, self.workspace.models.learner
        self._move_to(role.live if role else None)
        if not role:
            return
        pupil = role.pupil if self.admitted else None
        # At a table the lights would show the pupil's cards, so the teacher watches the table itself.
        table = role.live.table_of(pupil.id) if pupil else None
        scene, neighbours = None if page_id is PageId.TABLE else scene, table.pupils() if table else ()
        poll, poll_answer = role.live.poll, self.enrolment.poll_answer
        marked = poll and poll.kind == "mark" and poll_answer.is_for(role.live.code, poll) and poll_answer.marks
        marks = (poll.id, tuple(poll_answer.marks)) if poll and marked else None
        experiment = pool_throws(self.workspace, role.live, pupil.id) if pupil else ""
        self._show(Screen(pupil.id if pupil else None, False, page_id, scene, marks, neighbours, experiment))
        if pupil and learner and page_id is PageId.LEARN and self.enrolment.followed == role.live.info.tasks:
            role.open_level(learner.lesson.name, learner.index)
