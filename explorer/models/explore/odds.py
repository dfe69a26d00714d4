"""The page for one roll: the roll that is chosen, the event asked about, the maps, and a turn followed through."""

import hashlib
import json
from dataclasses import replace
from fractions import Fraction
from functools import reduce

from traitlets import Bool, Unicode

from explorer.analysis import exact
from explorer.analysis.experiment import HIT, LAND, LOSE, ChanceEvent, Experiment, before_chance
from explorer.analysis.one_roll import OneRoll, after_turn
from explorer.analysis.placement import is_ours
from explorer.engine.board import PRIVATE
from explorer.engine.game import Game
from explorer.engine.kit import Draw
from explorer.engine.moves import Move
from explorer.engine.spec import spec_of
from explorer.files import positions, records
from explorer.models.explore.trial import Trial
from explorer.models.jobs import Job, Steps
from explorer.models.model import BoardModel, Value, batched
from explorer.models.play.session import Session
from explorer.view import roll_scenes
from explorer.view.chances import roll_of
from explorer.view.scene import Scene, last_moves, scene_of

VIEWS = ROLLS, REACH, THREAT = "rolls", "reach", "threat"


def _digest(game: Game) -> str:
    return hashlib.sha256(json.dumps(positions.position(game)).encode()).hexdigest()[:16]


class OddsMap(BoardModel):
    table = Value[Game]()  # the game on the table, perhaps in the middle of a turn
    position = Unicode()  # a digest of it before its throw or draw, to tell whether stored choices still apply
    view = Unicode(ROLLS)
    shown = Value[Draw | None](None)  # a throw, or a rank
    event = Unicode()  # the question, with the next two
    square = Value[str | None](None)
    by = Unicode()  # one opponent, or else all of them
    doubles = Bool(False)
    counts = Bool(False)  # whether the table gives the number of positions that each roll leads to
    charted = Bool(False)  # whether the chart matters more than the board, where there is room for only one
    turn = Value[Session | None](None)  # one that is being followed through
    followed = Value[tuple[str, Draw, str] | None](None)  # the same, to store: from where, with what, and its events
    facts = Value[OneRoll]()  # of the position on show: before the roll, or after that turn

    def __init__(self, job: Job) -> None:
        super().__init__()
        self.job, self.trial = self.own(job), self.own(Trial())
        self._played: Draw = ()  # the roll or card that is being followed through

    @property
    def game(self) -> Game:
        return self.facts.game

    def moment(self) -> object:
        return self.facts, self.turn and self.turn.game

    @batched()
    def follow(self, table: Game) -> None:
        if table is not self.table:
            start = before_chance(table)
            self.table, self.turn, self._start = table, None, OneRoll(start)
            self._turn_to(self._start)
            self.by = self.by if self.by in exact.opponents(start) else ""
            self.doubles &= self.offers_doubles
            self.counts &= self.facts.countable
            followed, self.followed, start = self.followed, None, self._start.game
            if followed and followed[0] == _digest(start):  # as after a reload
                self._take_up(followed[1], reduce(records.replay, json.loads(followed[2]), start.given(followed[1])))
        self.count()

    def _turn_to(self, facts: OneRoll) -> None:
        position = _digest(facts.game)
        if position != self.position:
            self.shown, self.event, self.square = None, "", None
        self.facts, self.position = facts, position

    @property
    def offers_doubles(self) -> bool:
        return spec_of(self.game).extra_throws and self.facts.countable

    # What is asked for. Each change starts whatever work it needs.

    @batched()
    def _choose(self, **choices: object) -> None:
        for name, value in choices.items():
            self.set_trait(name, value)
        self.count()

    def look(self, view: str) -> None:
        self._choose(view=view, shown=None, event="", square=None)

    def set_opponent(self, by: str) -> None:
        self._choose(by=by, shown=None)

    def set_doubles(self, doubles: bool) -> None:
        self._choose(doubles=doubles)

    def toggle_counts(self) -> None:
        self._choose(counts=not self.counts)

    def show(self, draw: Draw) -> None:
        self._choose(shown=None if draw == self.shown else draw, charted=False)

    def ask(self, event: str, square: str | None = None) -> None:
        self._choose(event=event, square=square, shown=None, charted=False)

    def drop_question(self) -> None:
        self.ask("")

    @batched()
    def click(self, square: str) -> None:
        """One's own piece is asked about as a target, and so is any square of the threat map."""
        rules, number = self.game.rules, self.game.rules.board.index[square]
        if self.playing and self.turn:
            self.turn.click(square)
            self._review()
        elif not self.game.winners:
            exposed = is_ours(rules, self.game.state, number) and rules.board.kind[number] not in PRIVATE
            self.ask(HIT if self.view == THREAT or (exposed and self.view == ROLLS) else LAND, square)

    @batched()
    def attempt(self, count: int) -> None:
        if experiment := self.experiment:
            self.trial.run(experiment, count)
            self.charted = True

    @batched()
    def explain(self) -> None:
        self.trial.explained = True
        self._choose(shown=None, charted=False)

    # Following a roll through.

    @property
    def playing(self) -> bool:
        return self.turn is not None and self.facts is self._start

    @property
    def session(self) -> Session:
        assert self.turn
        return self.turn

    @property
    def may_play_through(self) -> bool:
        """A card with no move is followed as a discard, but not past a card in hand that can be played."""
        reaches, hand = self._start.reaches, self._start.game.hand
        if self.shown is None or not reaches:
            return False
        return bool(reaches[roll_of(self.shown)].squares) or not any(reaches[card].squares for card in hand)

    @batched()
    def play_through(self) -> None:
        if self.shown is not None and self.may_play_through:
            self.event, game = "", self._start.game.given(self.shown)
            self._take_up(self.shown, game if game.moves() else game.skip(next(iter(game.hand), None)))

    def _take_up(self, draw: Draw, game: Game) -> None:
        self._played, self.turn = draw, self.own(Session(game))
        self.turn.all_moves = True
        self._review()

    @batched()
    def play(self, move: Move) -> None:
        if self.turn:
            self.turn.play(move)
            self._review()

    def _review(self) -> None:
        if self.turn:
            events = records.events_of(self.turn.game.history()[1:])
            self.followed = _digest(self._start.game), self._played, json.dumps(events)
        if self.turn and self.turn.game.length and not self.turn.game.state.rest:
            self._turn_to(OneRoll(after_turn(self._start.game, self._played, self.turn.game)))
            self.view, self.shown = THREAT, None
        self.count()

    @batched()
    def take_back(self) -> None:
        self._turn_to(self._start)
        self._choose(turn=None, followed=None, view=ROLLS, event="", shown=self._played)

    # The answers. Each is None until it has been worked out.

    def count(self) -> None:
        self.job.stop()
        if self.experiment or not self.chance_events():
            self._begin_trial()
        if not self.game.winners:
            self.job.begin(self._counting())

    def _begin_trial(self) -> None:
        self.trial.begin(self.experiment.key if self.experiment else "")
        self.trial.explained |= bool(self.experiment) and self.view != ROLLS  # the map has given it away

    def _counting(self) -> Steps:
        facts = self.facts
        if self.view != THREAT:
            yield from facts.find_reaches()
        if self.view == REACH:
            yield from facts.find_experiment(ChanceEvent(LOSE))
        if self.view == THREAT:
            yield from facts.find_barred()
            for opponent in self.opponents():
                yield from facts.find_danger(opponent, self.doubles)
        for chance_event in self.chance_events():
            yield from facts.find_experiment(chance_event)
        if experiment := self.experiment:
            self._begin_trial()
            if self.trial.explained and self.shown is not None:
                yield from facts.find_example(experiment.chance_event, roll_of(self.shown))
        elif self.counts and self.view == ROLLS:
            yield from facts.find_prospects()

    def opponents(self) -> list[str]:
        """Those who are counted on the threat map."""
        return [self.by] if self.by else exact.opponents(self.game)

    def chance_events(self) -> list[ChanceEvent]:
        """The question: for a hit, once for each opponent who plays before the player's next turn."""
        if self.event != HIT:
            return [ChanceEvent(self.event, self.square or "")] if self.event else []
        if self.square and not self.facts.can_stand(self.square):
            return []
        return [ChanceEvent(HIT, self.square or "", opponent) for opponent in exact.opponents(self.game)]

    @property
    def experiments(self) -> list[Experiment]:
        found = [self.facts.experiments.get(chance_event) for chance_event in self.chance_events()]
        return list(filter(None, found)) if all(found) else []

    @property
    def experiment(self) -> Experiment | None:
        """For a hit, that of the chosen opponent, or else of the first who has any chance."""
        chosen = [one for one in self.experiments if not self.by or one.chance_event.by in ("", self.by)]
        return next((one for one in chosen if one.chance), chosen[0]) if chosen else None

    @property
    def example(self) -> Game | None:
        """The moves with which the throw or card on show makes the event happen."""
        if not (self.experiment and self.trial.explained and self.shown):
            return None
        return self.facts.examples.get((self.experiment.chance_event, roll_of(self.shown)))

    def chances(self) -> dict[str, Fraction] | None:
        """The map."""
        facts = self.facts
        if self.view == REACH:
            return facts.reach_map() if ChanceEvent(LOSE) in facts.experiments else None
        known = self.view == THREAT and all((by, self.doubles) in facts.dangers for by in self.opponents())
        return facts.threat_map(self.opponents(), self.doubles) if known else None

    def scene(self, lang: str) -> Scene:
        if self.playing and self.turn:
            return self.turn.scene(lang)
        experiment, star = self.experiment, self.square if self.event else None
        if self.example and experiment:
            return scene_of(experiment.game, lang, (), paths=last_moves(self.example), star=star)
        game, reaches = (experiment.thrower, experiment.reaches) if experiment else (self.game, self.facts.reaches)
        if self.shown is not None and reaches:
            return replace(roll_scenes.lit(game, self.shown, reaches[roll_of(self.shown)], lang), star=star)
        scene = scene_of(game, lang, (), star=star, trail=last_moves(self.turn.game) if self.turn else ())
        if (chances := self.chances()) is None:
            return scene
        estimated = self.view == THREAT and len(self.opponents()) > 1 and self.game.rules.kit.hands
        heat = roll_scenes.heat(chances, lang, estimated)
        if self.view == THREAT:
            heat = roll_scenes.safe_or_barred(self.game, self.facts.barred or {}, lang) | heat
        return replace(scene, pieces=scene_of(self.game, lang, ()).pieces, heat=heat, warm=self.view == THREAT)
