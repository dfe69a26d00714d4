"""A pupil's page in a live class: it follows the teacher, and reports the pupil's tries."""

from explorer.lessons.progress import Progress
from explorer.live_class.pupil_role import PupilRole
from explorer.live_class.pupils import Pupil
from explorer.live_class.screens import Screen, Wake
from explorer.live_class.state import LiveClass
from explorer.live_class.visitor import Visitor
from explorer.models.explore.odds import ROLLS
from explorer.models.learn.learner import LevelAttempt
from explorer.models.live_class.connection import ClassConnection
from explorer.models.live_class.pooling import pool_throws
from explorer.models.live_class.table_session import TableSession
from explorer.models.model import batched
from explorer.models.opening import open_link
from explorer.models.page_id import PageId
from explorer.models.workspace import Workspace
from explorer.view.scene import Scene


class PupilConnection(ClassConnection):
    def __init__(self, workspace: Workspace, visitor: Visitor | None, wake: Wake) -> None:
        super().__init__(workspace, visitor, wake)
        self.enrolment = workspace.enrolment
        self._seat: TableSession | None = None
        self._page = object()  # wrong codes are counted against it
        workspace.listeners.append(self._hear)

    @property
    def member(self) -> PupilRole | None:
        """Whoever holds a good ticket: in the class, or at its door."""
        return self.visitor.registry.member(self.enrolment.joined, self.enrolment.ticket) if self.visitor else None

    @property
    def inside(self) -> PupilRole | None:
        member = self.member
        return member if member and member.pupil and member.live.info.running else None

    @property
    def seat(self) -> TableSession | None:
        return self._seat if self._seat and self._seat.member == self.inside else None

    @batched()
    def join(self) -> None:
        if self.visitor and not self.member:
            enrolment = self.enrolment
            enrolment.hold(*self.visitor.registry.join(enrolment.code, enrolment.name, self._page, self.visitor.sender))
            self.catch_up()

    @batched()
    def leave(self) -> None:
        """The place stays in the class, for the teacher to give back."""
        if member := self.member:
            member.stop_knocking()
        self.enrolment.hold()
        self.enrolment.name = ""
        self.catch_up()

    @batched()
    def sit(self, table: int) -> None:
        if member := self.inside:
            member.sit(table)
            self.enrolment.table = 0
            self.catch_up()

    def answer(self, poll: int, *given: str) -> None:
        if member := self.inside:
            self.workspace.touch()
            member.answer(poll, given)

    def _hear(self, news: object) -> None:
        if isinstance(news, LevelAttempt) and (member := self.inside):
            if news.solved:
                member.solve(news.lesson, news.level)
            else:
                member.miss(news.lesson, news.level, news.rule)

    @batched()
    def catch_up(self) -> None:
        """Do whatever has been decided since we last looked."""
        workspace, member = self.workspace, self.inside
        was_in, self.enrolment.present = self.enrolment.present, bool(member)
        workspace.touch()
        if not member or not (pupil := member.pupil):
            self._seat = None
            if was_in:
                workspace.pupil = False
                workspace.go(PageId.JOIN)
            return
        workspace.pupil = True
        if poll := member.live.poll:
            self.enrolment.poll_answer.follow(member.live.code, poll, pupil.answers.get(poll.id))
        try:
            self._follow_teacher(member.live, pupil)
            if table := self.enrolment.invited:
                self.enrolment.invited = self.enrolment.table = 0
                member.sit(table)
        finally:
            self._follow_table(member, pupil)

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

    def _follow_table(self, member: PupilRole, pupil: Pupil) -> None:
        if not (table := member.live.table_of(pupil.id)):
            self._seat = None
            if self.workspace.page_id is PageId.TABLE:
                self.workspace.go(PageId.JOIN)
            return
        if self._seat and self._seat.member == member and self._seat.table.id == table.id:
            self._seat.follow(table)
        else:
            self._seat = self.workspace.own(TableSession(table, member))
        if table.id != self.enrolment.table:
            self.enrolment.table = table.id
            if not table.game.winners:
                self.workspace.switch(table.game.name)
                self.workspace.go(PageId.TABLE)

    def report(self, scene: Scene | None) -> None:
        """Tell the class what is on this screen."""
        member, page_id, learner = self.member, self.workspace.page_id, self.workspace.models.learner
        self._move_to(member.live if member else None)
        if not member:
            return
        pupil = member.pupil if self.inside else None
        # At a table the lights would show the pupil's cards, so the teacher watches the table itself.
        table = member.live.table_of(pupil.id) if pupil else None
        scene, neighbours = None if page_id is PageId.TABLE else scene, table.pupils() if table else ()
        poll, poll_answer = member.live.poll, self.enrolment.poll_answer
        marked = poll and poll.kind == "mark" and poll_answer.is_for(member.live.code, poll) and poll_answer.marks
        marks = (poll.id, tuple(poll_answer.marks)) if poll and marked else None
        experiment = pool_throws(self.workspace, member.live, pupil.id) if pupil else ""
        self._show(Screen(pupil.id if pupil else None, False, page_id, scene, marks, neighbours, experiment))
        if pupil and learner and page_id is PageId.LEARN and self.enrolment.followed == member.live.info.tasks:
            member.turn_to(learner.lesson.name, learner.index)
