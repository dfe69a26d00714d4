"""Everything that one user is working on. Watch it to hear of any change, anywhere in it."""

from collections.abc import Callable
from functools import cached_property

from traitlets import Bool, Int, Unicode

from explorer.app.explore.exploration import LINK, Exploration, Original, of_play, of_table
from explorer.app.lab.lab import Lab, variants
from explorer.app.learn.how_to_play import Tutorial
from explorer.app.learn.learner import Example, Learner, Practice, QuizAttempt, unsolved
from explorer.app.page_id import EXPLORING, PageId
from explorer.app.play.forms import HouseRulesForm, NewGameForm
from explorer.app.play.session import any_seed
from explorer.app.play.timeline import SAVED, GameInPlay
from explorer.app.teach.drafts import BoardDraft, LessonDraft, ProgressCodes, WorksheetForm
from explorer.classroom.forms import ClassCopies, Enrolment, TeacherForm
from explorer.classroom.table_session import TableSession
from explorer.engine import Game, GameSpec, Rules, featured, parsing, spec_of
from explorer.engine.spec import game_name
from explorer.files import positions
from explorer.files.records import Saved
from explorer.lessons import PROBABILITY, Lesson, Progress, course, new_identity
from explorer.lessons.courses import PROBABILITY_CODE
from explorer.text import LANGUAGES
from explorer.ui import SHARED, TUPLE, Jobs, Model, Value, batched, stored
from explorer.ui.model import Removal, simple

POSITION, GAME, COURSE, HOME, OWN_LESSON = "position", "game", "lesson", "home", "own"
QUIZ = "quiz"
_SUBJECTS = {PageId.HOME: HOME, PageId.LEARN: COURSE, PageId.LESSON: OWN_LESSON, PageId.PLAY: GAME}


class Sharing(Model):
    """The form on the Share page."""

    # One of the above, and for a course its stage, if any.
    subject = stored("subject", Value[tuple[str, str]]((HOME, "")), TUPLE)
    game = stored("game", Value[Saved | None](None), SAVED)  # that the page was about
    # A teacher's that is being played, in place of the one being made.
    lesson = stored("lesson", Value[Lesson | None](None), SHARED)
    quiz = stored("quiz", Unicode())  # its code
    host = stored("host", Unicode())
    base = stored("base", Unicode())

    def offer(self, page_id: PageId, learner: Learner | None, game: Saved) -> None:
        """Begin with what that page shows."""
        subject = _SUBJECTS.get(page_id, POSITION)
        self.game = game
        self.lesson = None
        if page_id is PageId.LEARN and learner:
            if learner.lesson.name == PROBABILITY_CODE:
                subject = PROBABILITY
            elif not learner.level.stage:
                subject, self.lesson = OWN_LESSON, learner.lesson
        self.subject = subject, ""

    def offer_lesson(self, entrance: str, own: Lesson | None) -> None:
        """A teacher's lesson, or else a course's stage."""
        self.game, self.lesson = None, own
        subject = OWN_LESSON if own else PROBABILITY if entrance == PROBABILITY else COURSE
        self.subject = subject, entrance.rpartition("-")[2] if subject == COURSE else ""


class GameModels(Model):
    """The models of one of the games: the game in Play, the level, the drafts, the lab."""

    learner = Value[Learner | None](None)  # in the course, or in a teacher's lesson
    printed_for = stored("printed_for", Int(0))  # players on the printed board; 0 for as many as in the game
    # A new game with the board and rules of a link, for the pages to use until the user goes back to Play.
    linked = stored("linked", Value[Game | None](None), SHARED)

    def __init__(self, game: Game, progress: Progress, jobs: Jobs) -> None:
        super().__init__()
        self.progress, self.jobs = progress, jobs
        self.play = self.own(GameInPlay(game, jobs.new()))

    @property
    def spec(self) -> GameSpec:
        return spec_of(self.play.game)

    def use_rules(self, rules: Rules) -> None:
        """Have the rulebook, practice and the like follow these, and leave any game in Play as it is."""
        if rules is self.play.game.rules:
            self.linked = None
        elif self.play.begun:
            self.linked = positions.new_game(rules)
        else:
            self.play.take_rules(rules)

    def has(self, part: object) -> bool:
        """Whether this part, such as `GameModels.lab`, has been made yet."""
        return isinstance(part, cached_property) and part.attrname in vars(self)

    def teach(self, lesson: Lesson, index: int) -> Learner:
        if self.learner and self.learner.lesson.name != lesson.name and not self.learner.level.stage:
            with self.learner.undoable("lesson", "session"):  # a teacher's lesson is nowhere else in the app
                self.learner.start(lesson, index)
        elif self.learner:
            self.learner.start(lesson, index)
        else:
            self.learner = self.own(Learner(lesson, index, self.progress))
        return self.learner

    def resume_course(self) -> Learner:
        """At its first unsolved level."""
        lesson = course(self.spec.name)
        return self.teach(lesson, min(unsolved(lesson, self.progress), default=0))

    @cached_property
    def tutorial(self) -> Tutorial:
        return self.own(Tutorial(self.play.game.rules))

    @cached_property
    def practice(self) -> Practice:
        return self.own(Practice(self.progress, self.jobs.new()))

    @cached_property
    def example(self) -> Example:
        return self.own(Example(self.jobs.new()))

    @cached_property
    def new_game(self) -> NewGameForm:
        return self.own(NewGameForm())

    @cached_property
    def house_rules(self) -> HouseRulesForm:
        return self.own(HouseRulesForm())

    @cached_property
    def exploration(self) -> Exploration:
        return self.own(Exploration(self.play.game, self.jobs))

    @cached_property
    def lab(self) -> Lab:
        return self.own(Lab(self.jobs.new(), self.jobs.new()))

    @cached_property
    def board(self) -> BoardDraft:
        return self.own(BoardDraft(self.play.game.rules.board_spec, self.spec.editor))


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
        if page_id is PageId.COMPARE:
            page_id, lab = PageId.LAB, self.models.lab
            lab.follow(self.game.rules)
            lab.compare(lab.variant or next(iter(variants(lab.rules)), None))
        if page_id is PageId.PLAY:
            self.models.linked = None
        self.page_id, self.removals = page_id, self.removals if page_id is self.page_id else ()

    def announce(self, news: object) -> None:
        self.removals = (*self.removals, news) if isinstance(news, Removal) else self.removals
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
            self.sharing.offer(self.page_id, self.models.learner, self.on_screen())
            self.go(PageId.SHARE)

    @batched()
    def share_quiz(self, code: str) -> None:
        self.sharing.quiz, self.sharing.subject = code, (QUIZ, "")
        self.go(PageId.SHARE)
