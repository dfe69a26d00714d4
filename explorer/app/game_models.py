"""A user's work on one game. Each part is made when it is first wanted."""

from functools import cached_property

from traitlets import Bool, Int

from explorer.app.explore.coaching import Coaching
from explorer.app.explore.odds import OddsMap
from explorer.app.explore.position_draft import PositionDraft
from explorer.app.explore.reviewing import Reviewing
from explorer.app.lab.lab import Lab, Readings
from explorer.app.learn.how_to_play import Tutorial
from explorer.app.learn.learner import Learner, unsolved
from explorer.app.learn.practice import Example, Practice
from explorer.app.play.computer import Computer
from explorer.app.play.forms import HouseRulesForm, NewGameForm
from explorer.app.play.session import Session
from explorer.app.teach.board_draft import BoardDraft
from explorer.engine.game import Game
from explorer.engine.spec import GameSpec, spec_of
from explorer.lessons.courses import course
from explorer.lessons.levels import Lesson
from explorer.lessons.progress import Progress
from explorer.ui.jobs import Jobs
from explorer.ui.model import Model, Value, undoable
from explorer.ui.stored import SHARED, stored


class GameModels(Model):
    """The models of one of the games: the game in Play, the level, the drafts, the lab."""

    learner = Value[Learner | None](None)  # in the course, or in a teacher's lesson
    printed_for = stored("printed_for", Int(0))  # players on the printed board; 0 for as many as in the game
    comparing = stored("comparing", Bool(False))  # whether the lab was left on a comparison
    # The moment in Play at which Check a move was last opened.
    checked_at = stored("checked_at", Value[Game | None](None), SHARED)

    def __init__(self, game: Game, progress: Progress, jobs: Jobs) -> None:
        super().__init__()
        self.progress, self.jobs = progress, jobs
        self.session = self.own(Session(game))

    @property
    def spec(self) -> GameSpec:
        return spec_of(self.session.game)

    @property
    def explored(self) -> Game:
        """What Odds and the coach are about: a position set in Check a move, until the game in Play moves on."""
        edited = self.has(GameModels.position) and self.position.edited
        return self.position.game if edited and self.checked_at is self.session.game else self.session.game

    def has(self, part: object) -> bool:
        """Whether this part, such as `GameModels.lab`, has been made yet."""
        return isinstance(part, cached_property) and part.attrname in vars(self)

    def teach(self, lesson: Lesson, index: int) -> Learner:
        if self.learner and self.learner.lesson.name != lesson.name and not self.learner.level.stage:
            undoable(Learner.start)(self.learner, lesson, index)  # a teacher's lesson is nowhere else in the app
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
        return self.own(Tutorial(self.session.game.rules))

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
    def odds(self) -> OddsMap:
        return self.own(OddsMap(self.jobs.new()))

    @cached_property
    def computer(self) -> Computer:
        return self.own(Computer(self.session, self.jobs.new()))

    @cached_property
    def coaching(self) -> Coaching:
        return self.own(Coaching(self.jobs.new()))

    @cached_property
    def reviewing(self) -> Reviewing:
        return self.own(Reviewing(self.session, self.jobs.new()))

    @cached_property
    def lab(self) -> Lab:
        return self.own(Lab(self.jobs.new()))

    @cached_property
    def readings(self) -> Readings:
        return self.own(Readings(self.jobs.new(), self.jobs.new()))

    @cached_property
    def position(self) -> PositionDraft:
        return self.own(PositionDraft(self.session.game))

    @cached_property
    def board(self) -> BoardDraft:
        return self.own(BoardDraft(self.session.game.rules.board_spec, self.spec.editor))
