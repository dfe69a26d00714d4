"""Everything that one user is working on. Watch it to hear of any change, anywhere in it."""

from collections.abc import Callable

from traitlets import Bool, Unicode

from explorer.app.explore.exploration import LINK, Original, of_play, of_table
from explorer.app.game_models import GameModels
from explorer.app.keep.sharing import QUIZ, Sharing
from explorer.app.learn.learner import QuizAttempt
from explorer.app.page_id import EXPLORING, PageId
from explorer.app.play.session import any_seed
from explorer.app.teach.lesson_draft import LessonDraft
from explorer.app.teach.progress_codes import ProgressCodes
from explorer.app.teach.worksheet_form import WorksheetForm
from explorer.classroom.pupil.enrolment import Enrolment
from explorer.classroom.tables.table_session import TableSession
from explorer.classroom.teacher.form import ClassCopies, TeacherForm
from explorer.engine import parsing
from explorer.engine.game import Game
from explorer.engine.spec import featured, game_name
from explorer.files import positions
from explorer.files.records import Saved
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
        self.seated_at: Callable[[], TableSession | None] = lambda: None  # a class's server sets it
        self.listeners: list[Callable[[object], None]] = []
        self.switch(game.name if game else featured()[0], game)

    @property
    def models(self) -> GameModels:
        return self.game_models[self.game_name]

    @property
    def table(self) -> TableSession | None:
        """The table of this game at which the user sits, if any."""
        table = self.seated_at()
        return table if table and table.game.name == self.game_name else None

    @property
    def game(self) -> Game:
        """What pages take their board and rules from: the user's table, a link that was just opened, or Play."""
        return table.game if (table := self.table) else self.models.linked or self.models.play.game

    def own_game(self) -> Original:
        """The same, as Explore may copy it."""
        return of_table(table.game, table.colour, table.names) if (table := self.table) else of_play(self.models.play)

    @batched()
    def go(self, page_id: PageId) -> None:
        if page_id is PageId.POSITION:
            page_id, exploration = PageId.COACH, self.models.exploration
            exploration.follow(self.own_game())
            exploration.editor.switch(True)
        elif page_id is not self.page_id and self.models.has(GameModels.exploration):
            self.models.exploration.editor.switch(False)
        if page_id is PageId.PLAY:
            self.models.linked = None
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
    def play(self, saved: Saved) -> None:
        """Begin this game in Play."""
        self.switch(saved.end.name, saved.end)
        self.models.play.begin(saved)
        self.go(PageId.PLAY)

    @batched()
    def explore(self, original: Original | None = None, page_id: PageId = PageId.COACH) -> None:
        """Put a copy of this on the analysis board; by default, of the user's own game."""
        if original:
            self.switch(original.saved.end.name)
            if original.source == LINK:
                self.models.use_rules(original.saved.end.rules)
        else:
            self.models.linked = None
        own = self.own_game()
        self.models.exploration.copy(original or own, own)
        self.go(page_id)

    @batched()
    def teach(self, lesson: Lesson, index: int = 0) -> None:
        self.switch(lesson.levels[index].game.name)
        self.go(PageId.LEARN)
        self.models.teach(lesson, index)

    def on_screen(self) -> Saved:
        """The game that the page is about: the analysis board's, or else the user's own."""
        if self.page_id in EXPLORING:
            return self.models.exploration.board.saved()
        return self.own_game().saved if self.table else self.models.play.saved()

    @batched()
    def share(self) -> None:
        """Offer to share what is on screen."""
        if self.page_id is not PageId.SHARE:
            self.sharing.offer(self.page_id, self.models, self.on_screen())
            self.go(PageId.SHARE)

    @batched()
    def share_quiz(self, code: str) -> None:
        self.sharing.quiz, self.sharing.subject = code, (QUIZ, "")
        self.go(PageId.SHARE)
