"""A teacher's page on a live class. Every action goes through `teacher`, which takes the teacher's secret."""

import time
from collections.abc import Mapping
from dataclasses import replace
from datetime import date

from explorer.app.explore.exploration import LEVEL, Original
from explorer.app.page_id import EXPLORING, PageId
from explorer.app.play.session import any_seed
from explorer.app.workspace import Workspace
from explorer.classroom.connection import TEACHER, ClassConnection, pool_throws
from explorer.classroom.forms import AS_IN_PLAY, GRID, INVITE, OWN_LESSON, QUIZ, ClassCopy
from explorer.classroom.shared.export import read_backup
from explorer.classroom.shared.polls import Stage
from explorer.classroom.shared.registry import ClassRegistry, Visitor
from explorer.classroom.shared.roles import TeacherRole
from explorer.classroom.shared.screens import Notify, Screen
from explorer.classroom.shared.state import LiveClass, Taught
from explorer.classroom.table_session import TableSession
from explorer.draw import Scene, scene_of
from explorer.engine import DieOrCard, Game, InvalidInput, Rules, featured, spec_of
from explorer.engine.spec import GameLength
from explorer.files import positions
from explorer.files.positions import reseated
from explorer.files.records import Saved
from explorer.lessons import PROBABILITY, Lesson, Level, Quiz, Skill, entrances, every_skill, stages, with_courses
from explorer.lessons.practice import make_quiz, skills_taught, stage_levels
from explorer.ui import BoardModel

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
        self.form = workspace.teacher_form
        self.watched: TableSession | PupilBoard | None = None
        self.sent: object = None  # what was on screen when a position was last sent
        self._copy_due, self._copied_at = False, 0.0

    @property
    def registry(self) -> ClassRegistry:
        if not (self.visitor and self.visitor.teacher):
            raise InvalidInput("not-teacher")
        return self.visitor.registry

    @property
    def last_class(self) -> LiveClass | None:
        """The class that this page last showed, if it is a teacher's."""
        teacher = self.registry.teacher(self.form.code) if self.is_teacher else None
        return teacher.live if teacher else None

    @property
    def live(self) -> LiveClass | None:
        """The same, while it is running."""
        return live if (live := self.last_class) and live.info.running else None

    @property
    def teacher(self) -> TeacherRole:
        if not (teacher := self.registry.teacher(self.form.code)):
            raise InvalidInput("class-code")
        self.workspace.touch()
        return teacher

    def addresses(self) -> list[str]:
        return self.visitor.addresses() if self.visitor and self.live else []

    def arrive(self, asked: Mapping[str, str]) -> None:
        """On a page opened by the teacher's link. The browser may hand it the work of a tab that played a pupil."""
        workspace = self.workspace
        if not self.is_teacher or asked.keys() - {"lang", "page"}:
            return
        if workspace.pupil or (workspace.enrolment.joined and not workspace.enrolment.with_friends):
            code = self.form.code or workspace.enrolment.joined
            workspace.enrolment.joined = ""
            workspace.pupil, workspace.enrolment.present, self.form.code = False, False, code
            if "page" not in asked:
                workspace.go(PageId.CLASS if self.live else PageId.HOME)

    # Classes.

    def start(self) -> None:
        self.reopen(self.registry.start(self.form.title).live.code)
        self.form.title = ""

    def reopen(self, code: str) -> None:
        form = self.form
        form.code, form.sending, form.game, form.quiz, form.skills, form.entered = code, "", "", "", None, {}
        self.teacher.begin_period()
        self.show_view(INVITE)

    def show_view(self, view: str) -> None:
        form = self.form
        form.view, form.to_confirm, form.projected, form.names_until = view, "", True, 0
        form.pupil, form.new_name, form.standings = 0, "", False
        self.workspace.go(PageId.CLASS)

    def restore(self, text: str) -> None:
        self.reopen(self.registry.restore(read_backup(text)).live.code)

    def copies_to_offer(self) -> list[ClassCopy]:
        """The browser's copies of classes that this server does not have."""
        return [copy for copy in self.workspace.class_copies.copies if not self.registry.teacher(copy.code)]

    def restore_copy(self, copy: ClassCopy) -> None:
        self.restore(copy.backup)
        self.workspace.class_copies.remove(copy.code)
        self.workspace.class_copies.update(self.teacher.live)

    def update_copy(self) -> None:
        """Call this often where the server keeps nothing. It does nothing unless the class may have changed."""
        if self._copy_due and time.monotonic() - self._copied_at >= COPY_INTERVAL and (live := self.live):
            self.workspace.class_copies.update(live)
            self._copy_due, self._copied_at = False, time.monotonic()

    def end(self) -> None:
        if self._copied_at:
            self.workspace.class_copies.update(self.teacher.live)
        self.teacher.end()
        self.form.topic = self.form.sending = ""

    def delete(self, code: str) -> None:
        self.registry.delete(code)
        self.workspace.class_copies.remove(code)

    def pause(self, paused: bool) -> None:
        self.teacher.pause(paused)

    def allow_joining(self, joining_allowed: bool) -> None:
        self.teacher.allow_joining(joining_allowed)

    # Pupils.

    def add_pupil(self) -> None:
        self.teacher.add(self.form.new_name)
        self.form.new_name = ""

    def undo_arrival(self, pupil: int) -> None:
        self.teacher.undo_arrival(pupil)
        self.form.pupil = 0

    def watch(self, pupil: int = 0, table: int = 0) -> None:
        self.form.pupil, self.form.table, self.form.new_name, self.form.to_confirm = pupil, table, "", ""
        self.workspace.go(PageId.WATCH)
        self.catch_up()

    def rename(self) -> None:
        self.teacher.rename(self.form.pupil, self.form.new_name)
        self.form.new_name = ""

    def remove(self, pupil: int) -> None:
        self.teacher.remove(pupil)

    # What has been taught: as the class has it, or with no class as this browser does.

    def _history(self) -> tuple[int, Taught]:
        """This period's number, and all that was taught."""
        if known := self.last_class:
            return known.info.period + (not known.info.running), known.info.taught
        return date.today().toordinal(), self.form.taught

    def weeks(self) -> tuple[int, list[str]]:
        """This week's number, and what was taught before it."""
        now, taught = self._history()
        earlier = [(period, what) for period, what in taught if period < now]
        return 1 + len({period for period, _ in earlier}), [what for _, what in earlier if what not in ("", QUIZ)]

    def taught_today(self) -> list[str]:
        now, taught = self._history()
        return [what for period, what in taught if period == now and what]

    def note_taught(self, what: str) -> None:
        form = self.form
        if self.live:
            self.teacher.note_taught(what)
        elif (entry := (date.today().toordinal(), what)) not in form.taught[-1:]:
            form.code, form.taught, form.skills = "", (*form.taught, entry), None

    def own_lessons(self) -> dict[str, Lesson]:
        """The lesson being written, then the others that this class was sent, latest first."""
        draft, known = self.workspace.lesson, self.last_class
        written = {OWN_LESSON: draft.lesson()} if draft.levels else {}
        names = [name for name in reversed(list(known.info.lessons)) if name in known.lessons] if known else []
        others = [name for name in names if not written or name != written[OWN_LESSON].name]
        return written | {name: known.lessons[name] for name in others if known}

    def lessons(self) -> list[str]:
        """All that can be sent: own lessons, then stages. Those of the game on the table come first."""
        games = sorted(with_courses(), key=lambda game: game != self.workspace.game_name)
        return [*self.own_lessons(), *(f"{game}-{stage}" for game in games for stage in stages(game)), PROBABILITY]

    def usual_lesson(self, among: list[str]) -> str:
        """The teacher's choice; or today's; or a lesson just written; or the first stage that earlier weeks left."""
        own, earlier = self.own_lessons(), self.weeks()[1]
        fresh = [OWN_LESSON] if OWN_LESSON in own and not {OWN_LESSON, own[OWN_LESSON].name} & {*earlier} else []
        left = [name for name in among if name not in own and name not in earlier]
        likely = (self.form.sending, *fresh, *reversed(self.taught_today()), *left, among[-1])
        return next(name for name in likely if name in among)

    def _levels(self, taught: str) -> list[Level]:
        if taught in entrances():
            return stage_levels(taught)
        lessons = self.own_lessons() | (self.last_class.lessons if self.last_class else {})
        return list(lessons[taught].levels) if taught in lessons else []

    def levels_taught(self) -> list[Level]:
        """Those that were last sent today; or else the last ones of the game on the table; or else its first stage."""
        game = self.workspace.game_name if self.workspace.game_name in with_courses() else with_courses()[0]
        for taught in reversed(self.taught_today()):
            if levels := self._levels(taught):
                return levels
        for taught in reversed(self.weeks()[1]):
            if (levels := self._levels(taught)) and levels[0].game.name == game:
                return levels
        return stage_levels(game)

    # Sending and asking.

    def send(self, name: str = OWN_LESSON) -> None:
        """Send one of `lessons`."""
        if name in entrances():
            self.teacher.send_course(name)
        else:
            self.teacher.send_lesson(self.own_lessons().get(name) or self.workspace.lesson.lesson())
        self.form.game, self.form.skills = "", None
        self.show_view(GRID)

    def share_lesson(self, name: str) -> None:
        lesson = self.own_lessons().get(name)
        self.note_taught(name if name in entrances() else OWN_LESSON)
        self.form.projected = True
        self.workspace.sharing.offer_lesson(name, lesson)
        self.workspace.go(PageId.SHARE)

    def quiz_skills(self) -> list[Skill]:
        levels, keys = self.levels_taught(), self.form.skills
        if keys is None:
            return skills_taught(levels)
        return [skill for skill in every_skill() if skill.key in keys and skill.game in ("", levels[0].game.name)]

    def choose_skill(self, skill: Skill, wanted: bool) -> None:
        others = [one.key for one in self.quiz_skills() if one != skill]
        self.form.skills = (*others, skill.key) if wanted else tuple(others)

    def _quiz(self, seed: int) -> Quiz:
        return make_quiz(self.levels_taught(), seed, self.quiz_skills())

    @property
    def quiz_sent(self) -> bool:
        """Whether the class has had a quiz since the last lesson was sent."""
        return bool(self.live) and QUIZ in self.taught_today()[-1:]

    def start_quiz(self) -> None:
        self.teacher.send_quiz(self._quiz(any_seed()))
        self.form.quiz = ""
        self.show_view(QUIZ)

    def share_quiz(self) -> None:
        """The same link each time, so that the whole class takes one quiz."""
        self.form.quiz_seed, self.form.projected = self.form.quiz_seed or any_seed(), True
        self.workspace.share_quiz(self._quiz(self.form.quiz_seed).code())

    def share_new_quiz(self) -> None:
        self.form.quiz_seed = 0
        self.share_quiz()

    def send_practice(self, game: str, skill: str = "") -> None:
        self.teacher.send_practice(game, skill)

    def compose(self, game: Game, scene: Scene, using: DieOrCard | None, about: Mapping[str, str]) -> None:
        """Make a question of this position, on the analysis board."""
        workspace, back = self.workspace, self.workspace.page_id
        if game.winners:
            raise InvalidInput("level-over")
        if back not in EXPLORING:
            workspace.explore(None if back is PageId.PLAY else Original(LEVEL, Saved(game)), PageId.ASK)
        question = workspace.models.exploration.question
        question.suggest(scene.selected, about.get("square") or scene.star or scene.refused, using)
        question.event, question.back = about.get("event") or question.event, back
        workspace.go(PageId.ASK)

    def ask(self, kind: str) -> None:
        self.teacher.ask(self.workspace.models.exploration.question.for_class(kind))
        self.form.picked = None

    def show(self, stage: Stage) -> None:
        self.teacher.show(stage)
        if stage is Stage.OVER:
            self.stop_asking()

    def withdraw(self) -> None:
        self.teacher.withdraw_poll()
        self.stop_asking()

    def stop_asking(self) -> None:
        self.workspace.go(PageId.read(self.workspace.models.exploration.question.back or PageId.CLASS))

    # Tables.

    def table_rules(self, players: int) -> Rules:
        """For a table outside the league: those of the teacher's own game."""
        return reseated(self.workspace.game.rules, players=players)

    def league_games(self) -> dict[str, tuple[str, GameLength]]:
        """Each game's lengths, by name, the shortest first. The league may also play AS_IN_PLAY."""
        games = dict.fromkeys([self.workspace.game_name, *featured()])
        lengths = {game: sorted(spec_of(game).teaching.lengths, key=lambda one: one.turns) for game in games}
        return {f"{game}/{length.name}": (game, length) for game in games for length in lengths[game]}

    def league_game(self) -> str:
        """By default a short one, which fits in a period; unless the teacher has set up a board or rules in Play."""
        games, rules = self.league_games(), self.workspace.game.rules
        if self.form.league_game in (*games, AS_IN_PLAY):
            return self.form.league_game
        set_up = rules.changes() or rules.board_spec != positions.make_rules(rules.game).board_spec
        return AS_IN_PLAY if set_up or not spec_of(rules).teaching.lengths else next(iter(games))

    def league_rules(self) -> Rules:
        if (name := self.league_game()) == AS_IN_PLAY:
            return self.table_rules(2)
        game, length = self.league_games()[name]
        options = {"preset": length.preset} if length.preset else None
        return reseated(positions.make_rules(game, length.board, 2, None, options))

    def players(self) -> list[int]:
        """For the league's next round: those who are here, or on paper everyone, unless the teacher says otherwise."""
        form, pupils = self.form, self.live.pupils if self.live else {}
        return [n for n, pupil in pupils.items() if form.entered.get(n, bool(pupil.key) or form.on_paper)]

    def choose_player(self, pupil: int, plays: bool) -> None:
        self.form.entered = self.form.entered | {pupil: plays}

    def next_round(self) -> None:
        self.form.to_confirm, self.form.standings = "", False
        self.teacher.next_round(self.league_rules(), self.players(), self.form.on_paper)

    def set_winner(self, rounds: int, player: int, winner: int | None) -> None:
        self.teacher.set_winner(rounds, player, winner)

    def clear_league(self) -> None:
        self.teacher.clear_league()

    def pair(self) -> None:
        self.teacher.pair(self.table_rules(self.form.players))

    def hand_over(self, table: int, colour: str, computer: bool) -> None:
        self.teacher.hand_over(table, colour, computer)
        self.catch_up()

    def clear_tables(self) -> None:
        self.teacher.clear_tables()

    def catch_up(self) -> None:
        """Bring the watched pupil or table up to date."""
        self.workspace.touch()
        self._copy_due = True
        live, pupil, watched = self.live, self.form.pupil, self.watched
        if not live or self.workspace.page_id is not PageId.WATCH:
            self.watched = None
            return
        screen = live.screens.of_pupils().get(pupil)
        # The class knows who sits where, so a pupil's number must not lead to a table.
        at_table = screen and screen.page_id == PageId.TABLE and self.form.names_shown
        table = live.table_of(pupil) if at_table else live.tables.get(self.form.table)
        if table and isinstance(watched, TableSession) and watched.table.id == table.id:
            watched.follow(table)
        elif table:
            self.watched = TableSession(table)
        elif pupil not in live.pupils:
            self.watched = None
        elif isinstance(watched, PupilBoard) and watched.pupil == pupil:
            watched.touch()
        else:
            self.watched = PupilBoard(live, pupil, self.workspace.game)

    def report(self) -> None:
        """Tell the class that this page is open, and whose board it watches."""
        self._move_to(live := self.live)
        watching = self.form.pupil if self.watched else 0
        self._show(Screen(teacher=True, page_id=self.workspace.page_id, watching=watching))
        if live and not self.workspace.pupil:
            pool_throws(self.workspace, live, TEACHER)
