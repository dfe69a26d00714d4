"""Everything that one user is working on. Watch it to hear of any change, anywhere in it."""

from collections.abc import Callable, Iterable

from traitlets import Bool, Unicode

from explorer.app.game_models import GameModels
from explorer.app.keep.sharing import QUIZ, Sharing
from explorer.app.learn.quiz import QuizAttempt
from explorer.app.page_id import PageId
from explorer.app.play.session import Session, any_seed
from explorer.app.teach.lesson_draft import LessonDraft
from explorer.app.teach.progress_codes import ProgressCodes
from explorer.app.teach.worksheet_form import WorksheetForm
from explorer.classroom.pupil.enrolment import Enrolment
from explorer.classroom.teacher.form import ClassCopies, TeacherForm
from explorer.engine import parsing
from explorer.engine.game import Game
from explorer.engine.spec import featured, game_name
from explorer.files import positions
from explorer.lessons.levels import Lesson
from explorer.lessons.progress import Progress, new_identity
from explorer.text import LANGUAGES
from explorer.ui.jobs import Jobs
from explorer.ui.model import Model, Removal, Value, batched
from explorer.ui.stored import simple, stored


class Workspace(Model):
    """One user's language, page, progress and drafts, and a GameModels for each game."""

    lang = stored("language", Unicode("en"))
    page_id = stored("page", Value[PageId](PageId.HOME), simple(str, PageId))
    projector = stored("projector", Bool(False))
    pupil = stored("pupil", Bool(False))  # came by a lesson's link, and sees no teacher's tools
    game_name = stored("game", Unicode())
    game_models = Value[dict[str, GameModels]]()
    link = stored("link", Unicode())  # a digest of the last one followed
    removals = Value[tuple[Removal, ...]](())  # on this page
    put_aside = Value[tuple[Progress, ...]](())  # the work of this device's other pupils, the latest first
    # Typed, and not yet opened.
    share_code = stored("typed_share_code", Unicode())
    progress_code = stored("typed_progress_code", Unicode())
    # A progress code that may be another pupil's, until the user says what to do with it.
    doubtful_code = stored("doubtful_code", Unicode())

    def __init__(self, game: Game | None = None) -> None:
        super().__init__()
        self.game_models, self.progress, self.jobs = {}, Progress(identity=new_identity()), Jobs()
        self.lesson = self.own(LessonDraft())
        self.worksheets = self.own(WorksheetForm(self.jobs.new()))
        self.progress_codes = self.own(ProgressCodes())
        self.quiz = self.own(QuizAttempt(self.progress, self.jobs.new()))
        self.sharing = self.own(Sharing())
        self.enrolment, self.teacher_form = self.own(Enrolment()), self.own(TeacherForm())
        self.class_copies = self.own(ClassCopies())
        self.game_given = game is not None
        self.listeners: list[Callable[[object], None]] = []
        self.switch(game.name if game else featured()[0], game)

    @property
    def models(self) -> GameModels:
        return self.game_models[self.game_name]

    @property
    def session(self) -> Session:
        return self.models.session

    @property
    def game(self) -> Game:
        return self.session.game

    def go(self, page_id: PageId) -> None:
        with batched():
            self.page_id, self.removals = page_id, self.removals if page_id is self.page_id else ()

    def removed(self, removal: Removal) -> None:
        self.removals = (*self.removals, removal)

    def announce(self, news: object) -> None:
        for listener in self.listeners:
            listener(news)

    def last_removal(self) -> Removal | None:
        return self.removals[-1] if self.removals and self.removals[-1].possible() else None

    @batched()
    def bring_back(self) -> None:
        if removal := self.last_removal():
            self.removals = self.removals[:-1]
            removal.undo()

    def speak(self, lang: str) -> None:
        self.lang = parsing.one_of(lang, LANGUAGES)

    @batched()
    def switch(self, name: str, first: Game | None = None) -> None:
        """Turn to another game. The first time, it starts with `first`, or else with a new game."""
        name = game_name(name)
        if name not in self.game_models:
            first = first or positions.new_game(positions.make_rules(name), any_seed())
            self.game_models = self.game_models | {name: self.own(GameModels(first, self.progress, self.jobs))}
        self.game_name = name

    @batched()
    def show(self, game: Game) -> None:
        """Show `game` in Play. Under the same rules the seats stay as they are."""
        self.switch(game.name, game)
        if game.rules is self.game.rules:
            self.session.advance(game)
        else:
            self.session.begin(game)

    @batched()
    def play(self, game: Game, branches: Iterable[Game] = (), page_id: PageId = PageId.PLAY) -> None:
        """Begin `game`, with a person in every seat."""
        self.switch(game.name, game)
        self.session.begin(game)
        self.session.open_hands = True
        for branch in branches:
            self.session.keep(branch)
        self.go(page_id)

    @batched()
    def teach(self, lesson: Lesson, index: int = 0) -> None:
        self.switch(lesson.levels[index].game.name)
        self.go(PageId.LEARN)
        self.models.teach(lesson, index)

    @batched()
    def share(self) -> None:
        """Offer to share what is on screen."""
        if self.page_id is not PageId.SHARE:
            self.sharing.offer(self.page_id, self.models)
            self.go(PageId.SHARE)

    @batched()
    def share_quiz(self, code: str) -> None:
        self.sharing.quiz, self.sharing.subject = code, (QUIZ, "")
        self.go(PageId.SHARE)
