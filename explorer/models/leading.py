"""A teacher's page on a live class. Every action goes through `teacher`, which takes the teacher's secret."""

from collections.abc import Mapping
from dataclasses import replace

from explorer.engine.errors import InvalidInput
from explorer.engine.game import Game
from explorer.engine.moves import Using
from explorer.engine.rules import Rules
from explorer.models.enrolment import GRID, INVITE
from explorer.models.forms import reseated
from explorer.models.model import Scenic, together
from explorer.models.pooling import TEACHER, pool_throws
from explorer.models.presence import Presence
from explorer.models.seat import Seat
from explorer.models.workspace import Place, Workspace
from explorer.school import export
from explorer.school.live_class import LiveClass
from explorer.school.polls import Stage
from explorer.school.school import School
from explorer.school.screens import Screen, Wake
from explorer.school.teacher import Teacher
from explorer.school.visit import Visit
from explorer.view.scene import Scene, scene_of


class Mirror(Scenic):
    """What a pupil's board shows, or last showed. It takes no click."""

    def __init__(self, live: LiveClass, pupil: int, game: Game) -> None:
        super().__init__()
        self.live, self.pupil, self._scene = live, pupil, scene_of(game, "en", ())

    def scene(self, lang: str) -> Scene:
        screen = self.live.screens.of_pupils().get(self.pupil)
        self._scene = screen.scene if screen and screen.scene else self._scene
        return replace(self._scene, lang=lang, handles=frozenset())


class Leading(Presence):
    def __init__(self, workspace: Workspace, visit: Visit | None, wake: Wake) -> None:
        super().__init__(workspace, visit, wake)
        self.lectern = workspace.lectern
        self.watched: Seat | Mirror | None = None
        self.sent: object = None  # what was on screen when a position was last sent

    @property
    def school(self) -> School:
        if not self.visit:
            raise InvalidInput("not-teacher")
        return self.visit.staff

    @property
    def live(self) -> LiveClass | None:
        """The class on show, if this is a teacher's page and it has one."""
        teacher = self.school.teacher(self.lectern.code) if self.visit and self.visit.teacher else None
        return teacher.live if teacher and teacher.live.register.running else None

    @property
    def teacher(self) -> Teacher:
        if not (teacher := self.school.teacher(self.lectern.code)):
            raise InvalidInput("class-code")
        self.workspace.touch()
        return teacher

    def addresses(self) -> list[str]:
        return self.visit.addresses() if self.visit and self.live else []

    # Classes.

    @together()
    def start(self) -> None:
        self.reopen(self.school.start(self.lectern.title).live.code)
        self.lectern.title = ""

    @together()
    def reopen(self, code: str) -> None:
        lectern = self.lectern
        lectern.code, lectern.view, lectern.lesson, lectern.doomed = code, INVITE, "", ""
        self.teacher.reopen()

    @together()
    def restore(self, text: str) -> None:
        """An export becomes a new class, so it overwrites none."""
        found = export.read_export(text)
        teacher = self.school.start(found.title)
        found.restore(teacher)
        self.reopen(teacher.live.code)

    @together()
    def end(self) -> None:
        self.teacher.end()
        self.lectern.code = ""

    @together()
    def delete(self, code: str) -> None:
        self.school.delete(code)
        self.lectern.doomed = ""

    def pause(self, paused: bool) -> None:
        self.teacher.pause(paused)

    def open_door(self, door_open: bool) -> None:
        self.teacher.open_door(door_open)

    # Pupils.

    def answer_knocks(self, let_in: bool, *keys: str) -> None:
        for key in keys:
            self.teacher.answer_knock(key, let_in)

    @together()
    def watch(self, pupil: int = 0, table: int = 0) -> None:
        lectern = self.lectern
        lectern.pupil, lectern.table, lectern.new_name, lectern.doomed = pupil, table, "", ""
        self.workspace.go(Place.WATCH)
        self.catch_up()

    @together()
    def rename(self) -> None:
        self.teacher.rename(self.lectern.pupil, self.lectern.new_name)
        self.lectern.new_name = ""

    @together()
    def remove(self, pupil: int) -> None:
        self.teacher.remove(pupil)
        self.lectern.doomed = ""
        self.workspace.go(Place.CLASS)

    # Sending and asking.

    @together()
    def send(self, entrance: str) -> None:
        """A course's stage; or with none, the teacher's own lesson."""
        if entrance:
            self.teacher.send_course(entrance)
        else:
            self.teacher.send_lesson(self.workspace.lesson.lesson())
        self.lectern.view, self.lectern.lesson = GRID, ""

    def send_position(self, game: Game, about: Mapping[str, str]) -> None:
        self.teacher.send_position(game, about)

    @together()
    def compose(self, game: Game, scene: Scene, using: Using | None, about: Mapping[str, str]) -> None:
        question = self.lectern.question
        question.begin(game, scene.selected, about.get("square") or scene.star or scene.refused, using)
        question.event = about.get("event") or question.event
        question.back = self.workspace.place
        self.workspace.go(Place.ASK)

    @together()
    def ask(self, kind: str) -> None:
        self.teacher.ask(self.lectern.question.level(kind))
        self.lectern.picked = None

    @together()
    def show(self, stage: Stage) -> None:
        self.teacher.show(stage)
        if stage is Stage.OVER:
            self.stop_asking()

    def stop_asking(self) -> None:
        self.workspace.go(Place.read(self.lectern.question.back or Place.CLASS))

    # Tables.

    def table_rules(self) -> Rules:
        """The game, board and house rules are those of the teacher's own game."""
        return reseated(self.workspace.game.rules, players=self.lectern.players)

    def pair(self) -> None:
        self.teacher.pair(self.table_rules())

    def invite(self) -> None:
        self.watch(table=self.teacher.invite(self.table_rules()))

    @together()
    def hand_over(self, table: int, colour: str, computer: bool) -> None:
        self.teacher.hand_over(table, colour, computer)
        self.catch_up()

    @together()
    def clear_tables(self, *tables: int) -> None:
        self.teacher.clear_tables(*tables)
        self.lectern.doomed = ""

    # Keeping up.

    @together()
    def catch_up(self) -> None:
        self.workspace.touch()
        live, lectern, watched = self.live, self.lectern, self.watched
        if not live or self.workspace.place is not Place.WATCH:
            self.watched = None
            return
        screen = live.screens.of_pupils().get(lectern.pupil)
        at_table = screen and screen.place == Place.TABLE
        table = live.table_of(lectern.pupil) if at_table else live.tables.get(lectern.table)
        if table and isinstance(watched, Seat) and watched.table.id == table.id:
            watched.follow(table)
        elif table:
            self.watched = Seat(table)
        elif isinstance(watched, Mirror) and watched.pupil == lectern.pupil and lectern.pupil in live.pupils:
            watched.touch()
        else:
            self.watched = Mirror(live, lectern.pupil, self.workspace.game) if lectern.pupil in live.pupils else None

    def report(self) -> None:
        if self._move_to(live := self.live):
            self.addresses()  # which opens the server to the room
        self._show(Screen(teacher=True, watching=self.lectern.pupil if self.watched else 0))
        if live and not self.workspace.pupil:
            pool_throws(self.workspace, live, TEACHER)
