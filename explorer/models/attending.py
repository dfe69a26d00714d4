"""A pupil's page in a live class: it follows the teacher, and reports the pupil's tries."""

from explorer.lessons.progress import Progress
from explorer.models.learner import Attempt
from explorer.models.model import together
from explorer.models.odds import ROLLS
from explorer.models.pooling import pool_throws
from explorer.models.presence import Presence
from explorer.models.seat import Seat
from explorer.models.workspace import Place, Workspace
from explorer.school.live_class import LiveClass
from explorer.school.member import Member
from explorer.school.pupils import Pupil
from explorer.school.screens import Screen, Wake
from explorer.school.visit import Visit
from explorer.view.scene import Scene


class Attending(Presence):
    def __init__(self, workspace: Workspace, visit: Visit | None, wake: Wake) -> None:
        super().__init__(workspace, visit, wake)
        self.enrolment = workspace.enrolment
        self._seat: Seat | None = None
        self._page = object()  # wrong codes are counted against it
        workspace.listeners.append(self._hear)

    @property
    def member(self) -> Member | None:
        """Whoever holds a good ticket: in the class, or at its door."""
        return self.visit.school.member(self.enrolment.joined, self.enrolment.ticket) if self.visit else None

    @property
    def inside(self) -> Member | None:
        member = self.member
        return member if member and member.pupil and member.live.register.running else None

    @property
    def seat(self) -> Seat | None:
        return self._seat if self._seat and self._seat.member == self.inside else None

    @together()
    def join(self) -> None:
        if self.visit and not self.member:
            enrolment = self.enrolment
            enrolment.hold(*self.visit.school.join(enrolment.code, enrolment.name, self._page, self.visit.sender))
            self.catch_up()

    @together()
    def leave(self) -> None:
        """The place stays in the class, for the teacher to give back."""
        if member := self.member:
            member.stop_knocking()
        self.enrolment.hold()
        self.enrolment.name = ""
        self.catch_up()

    @together()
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
        if isinstance(news, Attempt) and (member := self.inside):
            if news.solved:
                member.solve(news.lesson, news.level)
            else:
                member.miss(news.lesson, news.level, news.rule)

    @together()
    def catch_up(self) -> None:
        """Do whatever has been decided since we last looked."""
        workspace, member = self.workspace, self.inside
        was_in, self.enrolment.present = self.enrolment.present, bool(member)
        workspace.touch()
        if not member or not (pupil := member.pupil):
            self._seat = None
            if was_in:
                workspace.pupil = False
                workspace.go(Place.JOIN)
            return
        workspace.pupil = True
        if poll := member.live.poll:
            self.enrolment.ballot.follow(member.live.code, poll, pupil.answers.get(poll.id))
        try:
            self._follow_teacher(member.live, pupil)
            if table := self.enrolment.invited:
                self.enrolment.invited = self.enrolment.table = 0
                member.sit(table)
        finally:
            self._follow_table(member, pupil)

    def _follow_teacher(self, live: LiveClass, pupil: Pupil) -> None:
        register, enrolment = live.register, self.enrolment
        followed, enrolment.followed = enrolment.followed, register.tasks
        if followed < 0:
            self._bring_progress(pupil)
        if followed != register.tasks:
            self.workspace.follow(register.task)
            if event := register.task.get("event"):
                odds = self.workspace.desk.odds
                odds.follow(self.workspace.game)
                odds.look(ROLLS)
                odds.ask(event, register.task.get("square") or None)
        mark = pupil.bookmark
        if followed < 0 and mark and mark.task == register.tasks and mark.lesson in live.lessons:
            self.workspace.teach(live.lessons[mark.lesson], mark.level)

    def _bring_progress(self, pupil: Pupil) -> None:
        """On a shared computer, the last pupil's ticks must not pass for this one's."""
        mine = Progress(pupil.name)
        mine.merge(pupil.progress)
        here = self.workspace.progress
        self.workspace.take_up(mine.code(), instead=bool(here.name) and not here.is_surely(mine))

    def _follow_table(self, member: Member, pupil: Pupil) -> None:
        if not (table := member.live.table_of(pupil.id)):
            self._seat = None
            if self.workspace.place is Place.TABLE:
                self.workspace.go(Place.JOIN)
            return
        if self._seat and self._seat.member == member and self._seat.table.id == table.id:
            self._seat.follow(table)
        else:
            self._seat = self.workspace.own(Seat(table, member))
        if table.id != self.enrolment.table:
            self.enrolment.table = table.id
            if not table.game.winners:
                self.workspace.switch(table.game.name)
                self.workspace.go(Place.TABLE)

    def report(self, scene: Scene | None) -> None:
        """Tell the class what is on this screen."""
        member, place, learner = self.member, self.workspace.place, self.workspace.desk.learner
        self._move_to(member.live if member else None)
        if not member:
            return
        pupil = member.pupil if self.inside else None
        # At a table the lights would show the pupil's cards, so the teacher watches the table itself.
        table = member.live.table_of(pupil.id) if pupil else None
        scene, neighbours = None if place is Place.TABLE else scene, table.pupils() if table else ()
        poll, ballot = member.live.poll, self.enrolment.ballot
        marked = poll and poll.kind == "mark" and ballot.is_for(member.live.code, poll) and ballot.marks
        marks = (poll.id, tuple(ballot.marks)) if poll and marked else None
        experiment = pool_throws(self.workspace, member.live, pupil.id) if pupil else ""
        self._show(Screen(pupil.id if pupil else None, False, place, scene, marks, neighbours, experiment))
        if pupil and learner and place is Place.LEARN and self.enrolment.followed == member.live.register.tasks:
            member.turn_to(learner.lesson.name, learner.index)
