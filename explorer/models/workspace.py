"""Everything that one user is working on. Watch it to hear of any change, anywhere in it."""

from collections.abc import Callable, Iterable, Mapping
from copy import deepcopy
from enum import StrEnum
from functools import partial

from traitlets import Bool, Unicode

from explorer.analysis.strategies import STRATEGIES
from explorer.engine import limits, words
from explorer.engine.game import Game
from explorer.engine.spec import featured, game_name
from explorer.files import boards, codes, disk, house_rules, positions, records
from explorer.lessons import own
from explorer.lessons.courses import PROBABILITY, PROBABILITY_CODE, course, entrances
from explorer.lessons.levels import Lesson
from explorer.lessons.progress import Progress, read_progress
from explorer.models import sharing
from explorer.models.branches import alike, start_of
from explorer.models.classroom import Classroom
from explorer.models.desk import Desk
from explorer.models.enrolment import Enrolment, Lectern
from explorer.models.forms import WorksheetForm
from explorer.models.jobs import Jobs
from explorer.models.lesson_draft import LessonDraft
from explorer.models.model import Model, Removal, Value, together
from explorer.models.opening import Kind, kind_of
from explorer.models.session import Session, any_seed
from explorer.text import LANGUAGES


class Place(StrEnum):
    """The pages, by the names that links use."""

    HOME = "home"
    LEARN = "learn"
    PRACTICE = "practice"
    RULEBOOK = "rulebook"
    PROGRESS = "progress"
    PLAY = "play"
    NEW = "new"
    HOUSE = "house"
    FILES = "files"
    ODDS = "odds"
    COACH = "coach"
    WHAT_IF = "whatif"
    SOLVE = "solve"
    LAB = "lab"
    READINGS = "readings"
    POSITION = "position"
    LESSON = "lesson"
    PRINT = "print"
    CLASS = "class"
    BOARD = "board"
    SHARE = "share"
    JOIN = "join"
    TABLE = "table"
    ASK = "ask"
    WATCH = "watch"
    GUESSES = "guesses"

    @classmethod
    def read(cls, name: object) -> "Place":
        return cls(words.one_of(name, [place.value for place in cls]))


class Workspace(Model):
    HELD = ("progress",)
    lang = Unicode("en")
    place = Value[Place](Place.HOME)
    projector = Bool(False)
    pupil = Bool(False)  # came by a lesson's link, and sees no teacher's tools
    game_name = Unicode()
    desks = Value[dict[str, Desk]]()
    link = Unicode()  # a digest of the last one followed
    removals = Value[tuple[Removal, ...]](())  # on this page
    # Typed, and not yet opened.
    share_code = Unicode()
    progress_code = Unicode()
    doubtful_code = Unicode()  # a progress code that may be another pupil's, until the user says what to do with it

    def __init__(self, game: Game | None = None) -> None:
        super().__init__()
        self.desks, self.progress, self.jobs = {}, Progress(), Jobs()
        self.lesson = self.own(LessonDraft())
        self.worksheets = self.own(WorksheetForm(self.jobs.new()))
        self.classroom = self.own(Classroom())
        self.sharing = self.own(sharing.Sharing())
        self.enrolment, self.lectern = self.own(Enrolment()), self.own(Lectern())
        self.listeners: list[Callable[[object], None]] = []
        self.switch(game.name if game else featured()[0], game)

    @property
    def desk(self) -> Desk:
        return self.desks[self.game_name]

    @property
    def session(self) -> Session:
        return self.desk.session

    @property
    def game(self) -> Game:
        return self.session.game

    def go(self, place: Place) -> None:
        with together():
            self.place, self.removals = place, self.removals if place is self.place else ()

    def removed(self, removal: Removal) -> None:
        self.removals = (*self.removals, removal)

    def announce(self, news: object) -> None:
        for listener in self.listeners:
            listener(news)

    def last_removal(self) -> Removal | None:
        return self.removals[-1] if self.removals and self.removals[-1].possible() else None

    @together()
    def bring_back(self) -> None:
        if removal := self.last_removal():
            self.removals = self.removals[:-1]
            removal.undo()

    def speak(self, lang: str) -> None:
        self.lang = words.one_of(lang, LANGUAGES)

    @together()
    def switch(self, name: str, first: Game | None = None) -> None:
        """Turn to a game's desk. A new desk starts with `first`, or else with a new game."""
        name = game_name(name)
        if name not in self.desks:
            first = first or positions.new_game(positions.make_rules(name), any_seed())
            self.desks = self.desks | {name: self.own(Desk(first, self.progress, self.jobs))}
        self.game_name = name

    @together()
    def show(self, game: Game) -> None:
        """Put `game` on the table. Under the same rules the seats stay as they are."""
        self.switch(game.name, game)
        if game.rules is self.game.rules:
            self.session.advance(game)
        else:
            self.session.begin(game)

    @together()
    def play(self, game: Game, branches: Iterable[Game] = (), place: Place = Place.PLAY) -> None:
        """Begin `game`, with a person in every seat."""
        self.switch(game.name, game)
        self.session.begin(game)
        for branch in branches:
            self.session.keep(branch)
        self.go(place)

    @together()
    def teach(self, lesson: Lesson, index: int = 0) -> None:
        self.switch(lesson.levels[index].game.name)
        self.go(Place.LEARN)
        self.desk.teach(lesson, index)

    @together()
    def open(self, text: str, expected: Kind = Kind.GAME) -> None:
        """Any of our files, codes or links, on its own page. It is read whole before anything changes."""
        kind = kind_of(text, self.game_name, expected)
        if kind is Kind.GAME:
            self._open_game(records.read_saved(codes.read_data(text), STRATEGIES))
        elif kind is Kind.LESSON:
            lesson = own.read_lesson(codes.read_data(text))
            (self.lesson.extend if expected is Kind.LESSON else self.teach)(lesson)
        elif kind is Kind.LINK:
            self.follow(codes.asked_by(text))
        elif kind is Kind.BOARD:
            self._open_board(disk.decode(text))
        elif kind is Kind.RULES:
            self._open_rules(disk.decode(text))
        elif kind is Kind.PROGRESS:
            self.restore(disk.decode(text))
            self.go(Place.PROGRESS)
        else:
            self.classroom.add(disk.decode(text))
            self.go(Place.CLASS)

    def _open_game(self, saved: records.Saved) -> None:
        self.switch(saved.end.name, saved.end)
        self.session.load(saved)
        self.go(Place.PLAY)

    def _open_board(self, text: str) -> None:
        """A board for another game goes to that game's editor. A faulty one can be mended, unless it is too large."""
        plan = boards.read_plan(text)
        for fault in plan.faults():
            if fault.key == "many-squares":
                raise fault
        if not self.desk.spec.plays_on(plan):
            self.switch(plan.game)
        self.desk.board.set(plan)
        self.go(Place.BOARD)

    def _open_rules(self, text: str) -> None:
        game, options = house_rules.read_rules(text, self.game_name)
        if game != self.game_name:
            positions.make_rules(game, options=options)
            self.switch(game)
        form = self.desk.house_rules
        form.follow(self.game.rules)
        form.with_options(options)
        self.go(Place.HOUSE)
        form.replace(options)

    @together()
    def follow(self, asked: Mapping[str, str], again: bool = False) -> None:
        """Open what a link asks for. If it is the same link `again`, a game or lesson that is under way goes on."""
        if "game" in asked:
            self.switch(asked["game"])
        if "lesson" in asked:
            name, index = entrances()[words.one_of(asked["lesson"], entrances())]
            self._take_lesson(course(name), index, again)
        for key in sorted(asked.keys() & {"code", "position"}):
            if own.is_lesson(data := codes.read_data(asked[key])):
                self._take_lesson(own.read_lesson(data), 0, again)
                continue
            saved = records.read_saved(data, STRATEGIES)
            self.switch(saved.end.name, saved.end)
            if not (again and alike(self.session.line[0], start_of(saved.end))):
                self.session.load(saved)
            self.go(Place.PLAY)
        if "class" in asked:
            table = words.whole(asked.get("table", 0), 0, 10**6)
            self.enrolment.invite(words.text(asked["class"], limits.NAME), table)
            self.go(Place.JOIN)
        if "page" in asked:
            self.go(Place.read(asked["page"]))

    def _take_lesson(self, lesson: Lesson, index: int, again: bool) -> None:
        self.switch(lesson.levels[index].game.name)
        if again and self.desk.learner and self.desk.learner.lesson.name == lesson.name:
            self.go(Place.LEARN)
        else:
            self.teach(lesson, index)

    @together()
    def share(self) -> None:
        """Offer to share what is on screen."""
        if self.place is not Place.SHARE:
            subjects = {Place.HOME: sharing.HOME, Place.LEARN: sharing.COURSE, Place.LESSON: sharing.OWN_LESSON}
            if self.desk.learner and self.desk.learner.lesson.name == PROBABILITY_CODE:
                subjects[Place.LEARN] = PROBABILITY
            self.sharing.subject = subjects.get(self.place, sharing.POSITION), ""
            self.sharing.position = self.desk.position.game if self.place is Place.POSITION else None
            self.go(Place.SHARE)

    def rename(self, name: str) -> None:
        self.progress.name = words.text(name, limits.NAME)
        self.touch()

    @together()
    def restore(self, code: str) -> None:
        """Take up a progress code, unless it may be another pupil's."""
        if self.progress.is_surely(read_progress(code)):
            self.take_up(code)
        else:
            self.doubtful_code = code

    @together()
    def take_up(self, code: str, instead: bool = False) -> None:
        """Add a progress code to what is solved here, and take each course up where it then stands."""
        restored = read_progress(code)
        if instead:
            self.removed(Removal("progress", partial(self._put_progress, deepcopy(self.progress)), lambda: True))
            self.progress.clear()
        self.progress.merge(restored)
        self.progress_code = self.doubtful_code = ""
        for name, desk in self.desks.items():
            if desk.learner and desk.learner.lesson.name == name:
                desk.resume_course()
        self.touch()

    def _put_progress(self, progress: Progress) -> None:
        self.progress.clear()
        self.progress.merge(progress)
        self.touch()
