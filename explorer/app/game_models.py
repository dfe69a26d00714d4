"""A user's work on one game. Each part is made when it is first wanted."""

from functools import cached_property

from traitlets import Bool, Int

from explorer.app.explore.exploration import Exploration
from explorer.app.lab.lab import Lab, Readings
from explorer.app.learn.how_to_play import Tutorial
from explorer.app.learn.learner import Learner, unsolved
from explorer.app.learn.practice import Example, Practice
from explorer.app.play.forms import HouseRulesForm, NewGameForm
from explorer.app.play.game_in_play import GameInPlay
from explorer.app.teach.board_draft import BoardDraft
from explorer.engine.game import Game
from explorer.engine.rules import Rules
from explorer.engine.spec import GameSpec, spec_of
from explorer.files import positions
from explorer.lessons.courses import course
from explorer.lessons.levels import Lesson
from explorer.lessons.progress import Progress
from explorer.ui.jobs import Jobs
from explorer.ui.model import Model, Value
from explorer.ui.stored import SHARED, stored


class GameModels(Model):
    """The models of one of the games: the game in Play, the level, the drafts, the lab."""

    learner = Value[Learner | None](None)  # in the course, or in a teacher's lesson
    printed_for = stored("printed_for", Int(0))  # players on the printed board; 0 for as many as in the game
    comparing = stored("comparing", Bool(False))  # whether the lab was left on a comparison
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
        return self.own(Lab(self.jobs.new()))

    @cached_property
    def readings(self) -> Readings:
        return self.own(Readings(self.jobs.new(), self.jobs.new()))

    @cached_property
    def board(self) -> BoardDraft:
        return self.own(BoardDraft(self.play.game.rules.board_spec, self.spec.editor))
