"""Someone going through How to play: a few steps, and then a guided game against a gentle computer."""

from collections.abc import Mapping
from dataclasses import replace

from traitlets import Int, Unicode

from explorer.analysis.strategies import computer_turn
from explorer.app.play.session import Session, any_seed
from explorer.app.play.timeline import GameInPlay
from explorer.draw import Scene
from explorer.engine import Game, Rules
from explorer.files.records import Saved
from explorer.lessons.how_to_play import GENTLE, TutorialStep, guided_game, rules_that_matter, steps
from explorer.ui import SHARED, TUPLE, BoardModel, Value, stored


class Tutorial(BoardModel):
    """`index` is one of the steps; one past the last, it is the guided game."""

    rules = stored("rules", Value[Rules](), SHARED)
    index = stored("step", Int(0))
    attempt = Value[Session]()  # at the step's move
    told = stored("told", Value[tuple[str, ...]](()), TUPLE)  # the rules that the guided game has told
    new_rule = stored("new_rule", Unicode())  # the one that it is telling this turn
    new_rule_turn = stored("new_rule_turn", Int(-1))

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self.guided = self.own(GameInPlay(guided_game(rules, any_seed())))
        self.guided.observe(lambda _: self._find_new_rule(), "game")
        self.follow(rules)

    def follow(self, rules: Rules) -> None:
        """Other rules have other steps, so it starts again."""
        if not self.rules or (rules.board_spec, rules.options) != (self.rules.board_spec, self.rules.options):
            self.rules, self.told = rules, ()
            self.go_to(0)
            self.play_again()

    def resume(self, traits: Mapping[str, object]) -> None:
        super().resume(traits)
        self.go_to(self.index)

    @property
    def steps(self) -> tuple[TutorialStep, ...]:
        return steps(self.rules)

    @property
    def step(self) -> TutorialStep | None:
        return self.steps[self.index] if self.index < len(self.steps) else None

    @property
    def session(self) -> Session:
        return self.attempt if self.step else self.guided

    @property
    def solved(self) -> bool:
        return self.step is not None and self.attempt.game is not self.step.game and self.step.met(self.attempt.game)

    @property
    def missed(self) -> bool:
        """Whether a whole turn was played, and was not the one asked for."""
        game = self.attempt.game
        return self.step is not None and game.state.turns > self.step.game.state.turns and not self.solved

    @property
    def wants_move(self) -> bool:
        return bool(self.step and self.step.goal) and not (self.solved or self.missed)

    def moment(self) -> object:
        return self.index, self.session.game

    def go_to(self, index: int) -> None:
        self.index = max(0, min(index, len(self.steps)))
        if self.step:
            self.attempt = self.own(Session(self.step.game))

    def show_move(self) -> None:
        """Make the step's move for the learner."""
        if (step := self.step) and step.move:
            game = step.game.play(step.move) if self.attempt.game is step.game else self.attempt.game
            self.attempt.advance(computer_turn(game, "greedy") if game.state.rest else game)

    def play_again(self) -> None:
        self.new_rule, self.new_rule_turn = "", -1
        game = guided_game(self.rules, any_seed())
        self.guided.begin(Saved(game, seats={game.players[1]: GENTLE}))
        self.guided.earlier = ()
        self._find_new_rule()

    def _find_new_rule(self) -> None:
        """At most one a turn."""
        game: Game = self.guided.game
        if game.state.turns == self.new_rule_turn or game.turn in self.guided.seats:
            return
        self.new_rule = next((rule for rule in rules_that_matter(game) if rule not in self.told), "")
        if self.new_rule:
            self.told, self.new_rule_turn = (*self.told, self.new_rule), game.state.turns

    def click(self, square: str) -> None:
        if self.wants_move or not self.step:
            self.session.click(square)

    def hover(self, square: str | None) -> None:
        if self.wants_move or not self.step:
            self.session.hover(square)

    def scene(self, lang: str) -> Scene:
        scene, step = self.session.scene(lang), self.step
        if not step:
            return scene
        if not self.wants_move:
            still = replace(scene, lit={}, moves=(), badges=(), movable=frozenset(), handles=frozenset(), winners=())
            return replace(still, routes=step.routes, ghosts=tuple((step.game.turn, way) for way in step.routes))
        assert step.goal
        assert step.move
        if self.attempt.game is not step.game:  # the turn's second move
            return scene
        ghosts = () if scene.selected else ((step.move.colour, step.move.path),)
        lit = scene.lit if scene.selected else {}
        scene = replace(scene, lit=lit, movable=frozenset([step.move.source]), star=step.goal.target or None)
        return replace(scene, routes=step.routes, ghosts=ghosts)
