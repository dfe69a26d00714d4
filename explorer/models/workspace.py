"""Everything that one user is working on. Watch it to hear of any change, anywhere in it."""

from collections.abc import Iterable
from enum import StrEnum

from traitlets import Bool, Unicode

from explorer.engine import limits, words
from explorer.engine.game import Game
from explorer.engine.spec import featured, game_name
from explorer.files import codes, positions, records
from explorer.lessons import own
from explorer.lessons.levels import Lesson
from explorer.lessons.progress import Progress, read_progress
from explorer.models import sharing
from explorer.models.classroom import Classroom
from explorer.models.desk import Desk
from explorer.models.forms import WorksheetForm
from explorer.models.jobs import Jobs
from explorer.models.lesson_draft import LessonDraft
from explorer.models.model import Model, Value, together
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

    @classmethod
    def read(cls, name: object) -> "Place":
        return cls(words.one_of(name, [place.value for place in cls]))


class Workspace(Model):
    lang = Unicode("en")
    place = Value[Place](Place.HOME)
    projector = Bool(False)
    game_name = Unicode()
    desks = Value[dict[str, Desk]]()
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
        self.place = place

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
        self.desk.teach(lesson, index)
        self.go(Place.LEARN)

    def open(self, text: str) -> None:
        """A game, position or lesson, from a file or a code. It is read whole before anything changes."""
        data = codes.read_data(text)
        if own.is_lesson(data):
            self.teach(own.read_lesson(data))
        else:
            game, *branches = records.read_lines(data)
            self.play(game, branches)

    @together()
    def share(self) -> None:
        """Offer to share what is on screen."""
        if self.place is not Place.SHARE:
            subjects = {Place.HOME: sharing.HOME, Place.LEARN: sharing.COURSE, Place.LESSON: sharing.OWN_LESSON}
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
            self.progress.clear()
        self.progress.merge(restored)
        self.progress_code = self.doubtful_code = ""
        for name, desk in self.desks.items():
            if desk.learner and desk.learner.lesson.name == name:
                desk.resume_course()
        self.touch()
