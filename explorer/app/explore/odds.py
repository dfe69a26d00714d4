"""The Odds page: the roll that is chosen, the event asked about, the maps, and a turn followed through."""

import hashlib
import json
from dataclasses import replace
from fractions import Fraction
from functools import reduce

from traitlets import Bool, Int, Unicode

from explorer.analysis import exact, several_turns
from explorer.analysis.experiment import HIT, HOME, LAND, LOSE, ChanceEvent, Experiment, before_chance
from explorer.analysis.one_roll import MOST_TURNS_AHEAD, OneRoll, after_turn
from explorer.analysis.placement import is_ours
from explorer.analysis.several_turns import PieceChances, PieceEvent
from explorer.analysis.winning import Consequence
from explorer.app.explore.trial import Trial
from explorer.app.play.session import Session
from explorer.draw import roll_scenes
from explorer.draw.chances import roll_of
from explorer.draw.scene import Scene, last_moves, scene_of
from explorer.engine.board import PRIVATE
from explorer.engine.evaluator import steps_home
from explorer.engine.game import Game
from explorer.engine.kit import Draw
from explorer.engine.moves import Move
from explorer.engine.spec import spec_of
from explorer.files import positions, records
from explorer.ui.jobs import Job, Steps
from explorer.ui.model import BoardModel, Value, batched
from explorer.ui.stored import TUPLE, stored

VIEWS = ROLLS, REACH, THREAT, AHEAD = "rolls", "reach", "threat", "ahead"


def _digest(game: Game) -> str:
    return hashlib.sha256(json.dumps(positions.position(game)).encode()).hexdigest()[:16]


class OddsMap(BoardModel):
    followed_game = Value[Game]()  # perhaps in the middle of a turn
    # A digest of it before its throw or draw, to tell whether stored choices still apply.
    position = stored("position", Unicode())
    view = stored("view", Unicode(ROLLS))
    shown = stored("shown", Value[Draw | None](None), TUPLE)  # a throw, or a rank
    event = stored("event", Unicode())  # the question, with the next two
    square = stored("square", Value[str | None](None))
    by = stored("by", Unicode())  # one opponent, or else all of them
    doubles = stored("doubles", Bool(False))
    piece = stored("piece", Unicode())  # the square of the one whose reach is shown
    turns = stored("turns", Int(2))  # that it is followed for
    # A question that a click on the board has replaced.
    interrupted = stored("interrupted", Value[tuple[str, str | None] | None](None), TUPLE)
    # Whether the chart matters more than the board, where there is room for only one.
    charted = stored("charted", Bool(False))
    turn = Value[Session | None](None)  # one that is being followed through
    # The same, to store: from where, with what, and its events.
    followed = stored("followed", Value[tuple[str, Draw, str] | None](None), TUPLE)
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
    def follow(self, game: Game) -> None:
        if game is not self.followed_game:
            start = before_chance(game)
            self.followed_game, self.turn, self._start = game, None, OneRoll(start)
            self._turn_to(self._start)
            self.by = self.by if self.by in exact.opponents(start) else ""
            self.doubles &= self.offers_doubles
            followed, self.followed, start = self.followed, None, self._start.game
            if followed and followed[0] == _digest(start):  # as after a reload
                self._take_up(followed[1], reduce(records.replay, json.loads(followed[2]), start.given(followed[1])))
        self.count()

    def _turn_to(self, facts: OneRoll) -> None:
        position = _digest(facts.game)
        if position != self.position:
            self.shown, self.event, self.square, self.piece, self.interrupted = None, "", None, "", None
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
        self._choose(view=view, shown=None, event="", square=None, piece="", interrupted=None)

    def set_opponent(self, by: str) -> None:
        self._choose(by=by, shown=None)

    def set_doubles(self, doubles: bool) -> None:
        self._choose(doubles=doubles)

    def set_turns(self, turns: int) -> None:
        self._choose(turns=max(1, min(turns, MOST_TURNS_AHEAD)), shown=None)

    def choose_piece(self, square: str) -> None:
        self._choose(piece="" if square == self.piece and self.view != AHEAD else square)

    def show(self, draw: Draw) -> None:
        piece = self.piece if self.view == AHEAD else ""
        self._choose(shown=None if draw == self.shown else draw, charted=False, piece=piece)

    def ask(self, event: str, square: str | None = None) -> None:
        self._choose(event=event, square=square, shown=None, charted=False, interrupted=None)

    def drop_question(self) -> None:
        self.ask("")

    def go_back(self) -> None:
        if self.interrupted:
            self.ask(*self.interrupted)

    def own_pieces(self) -> list[str]:
        """The squares of the side's pieces that may still move, the leader first. One stands for a start area."""
        rules, state = self.game.rules, self.game.state
        steps, found = steps_home(rules), dict[tuple[int, str], int]()
        for seat in rules.team[state.turn]:
            for square in sorted(
                (state.where[piece] for piece in rules.pieces[seat]), key=lambda s: steps[seat].get(s, 0)
            ):
                if steps[seat].get(square):
                    found.setdefault((seat, rules.name(square)), square)
        return [rules.board.ids[square] for square in found.values()]

    @property
    def source(self) -> str:
        """The piece that is followed for several turns: by default, the most advanced one that is not home."""
        board, homes = self.game.rules.board, self.game.rules.board.homes(self.game.turn)
        own = self.own_pieces() or [board.ids[self.game.state.where[self.game.rules.pieces[self.game.state.turn][0]]]]
        return self.piece or next((square for square in own if board.index[square] not in homes), own[0])

    @batched()
    def click(self, square: str) -> None:
        """One's own piece is chosen where a piece is wanted. Otherwise the square is asked about."""
        rules, number = self.game.rules, self.game.rules.board.index[square]
        ours = is_ours(rules, self.game.state, number)
        if self.playing and self.turn:
            self.turn.click(square)
            self._review()
        elif ours and not self.event and (self.view == AHEAD or self.shown is not None):
            self.choose_piece(square)
        elif not self.game.winners:
            exposed = ours and rules.board.kind[number] not in PRIVATE
            left = (self.event, self.square) if self.event and self.trial.under_way else self.interrupted
            self.ask(HIT if self.view == THREAT or (exposed and self.view == ROLLS) else LAND, square)
            self.interrupted = None if left == (self.event, self.square) else left

    @batched()
    def attempt(self, count: int) -> None:
        if question := self.question:
            self.trial.keep_typed()
            self.trial.run(question, count)
            self.charted = True

    @batched()
    def explain(self) -> None:
        self.trial.keep_typed()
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
        if self.question or not self.event:
            self._begin_trial()
        if not self.game.winners:
            self.job.begin(self._counting())

    def _begin_trial(self) -> None:
        self.trial.begin(self.question.key if self.question else "")
        self.trial.explained |= bool(self.question) and self.view in (REACH, THREAT)  # the map has given it away

    def _counting(self) -> Steps:
        facts = self.facts
        if self.view == AHEAD:
            yield from facts.find_piece(self.source)
        elif self.view == THREAT:
            yield from facts.find_barred()
            for opponent in self.opponents():
                yield from facts.find_danger(opponent, self.doubles)
        else:
            yield from facts.find_reaches()
        if self.view == REACH:
            yield from facts.find_experiment(ChanceEvent(LOSE))
        for chance_event in self.chance_events():
            yield from facts.find_experiment(chance_event, self.with_extra_throw)
        self._begin_trial()
        if (experiment := self.experiment) and self.trial.explained and self.shown is not None:
            yield from facts.find_example(experiment, roll_of(self.shown))
        if self.view == ROLLS and not self.event:
            yield from facts.find_consequences()

    @property
    def with_extra_throw(self) -> bool:
        return self.doubles and self.view == THREAT

    def opponents(self) -> list[str]:
        """Those who are counted on the threat map."""
        return [self.by] if self.by else exact.opponents(self.game)

    def chance_events(self) -> list[ChanceEvent]:
        """The question: for a hit, once for each opponent who plays before the player's next turn."""
        if self.view == AHEAD:
            return []
        if self.event != HIT:
            return [ChanceEvent(self.event, self.square or "")] if self.event else []
        if self.square and not self.facts.can_stand(self.square):
            return []
        return [ChanceEvent(HIT, self.square or "", opponent) for opponent in exact.opponents(self.game)]

    @property
    def experiments(self) -> list[Experiment]:
        found = [
            self.facts.experiments.get((chance_event, self.with_extra_throw)) for chance_event in self.chance_events()
        ]
        return list(filter(None, found)) if all(found) else []

    @property
    def experiment(self) -> Experiment | None:
        """For a hit, that of the chosen opponent, or else of the first who has any chance."""
        chosen = [one for one in self.experiments if not self.by or one.chance_event.by in ("", self.by)]
        return next((one for one in chosen if one.chance), chosen[0]) if chosen else None

    @property
    def piece_chances(self) -> PieceChances | None:
        return self.facts.pieces.get(self.source) if self.view == AHEAD else None

    @property
    def piece_event(self) -> PieceEvent | None:
        if not (self.event and (piece := self.piece_chances)):
            return None
        target = several_turns.HOME if self.event == HOME else self.game.rules.board.index[self.square or ""]
        return PieceEvent(piece, target, self.turns)

    @property
    def question(self) -> Experiment | PieceEvent | None:
        """What is guessed and tried."""
        return self.experiment or self.piece_event

    @property
    def consequence(self) -> Consequence | None:
        """Of the throw or card on show."""
        every = self.facts.consequences
        return every.of(roll_of(self.shown)) if every and self.shown is not None else None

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
            return facts.reach_map() if (ChanceEvent(LOSE), False) in facts.experiments else None
        if piece := self.piece_chances:
            return piece.reach(self.turns) if not self.event or self.trial.explained else None
        known = self.view == THREAT and all((by, self.doubles) in facts.dangers for by in self.opponents())
        return facts.threat_map(self.opponents(), self.doubles) if known else None

    def scene(self, lang: str) -> Scene:
        if self.playing and self.turn:
            return self.turn.scene(lang)
        experiment, star = self.experiment, self.square if self.event else None
        if self.example and experiment:
            return scene_of(experiment.game, lang, (), paths=last_moves(self.example), star=star)
        if self.shown is not None and experiment:
            lit = roll_scenes.lit(experiment.thrower, self.shown, experiment.reaches[roll_of(self.shown)], lang)
            return replace(lit, star=star)
        if self.shown is not None and self.view == ROLLS and not self.event:
            if self.piece:
                return roll_scenes.one_piece(self.game, self.shown, self.piece, lang)
            return scene_of(self.game, lang, (), paths=self.consequence.moves if self.consequence else ())
        trail, selected = last_moves(self.turn.game) if self.turn else (), self.source if self.view == AHEAD else None
        scene = scene_of(
            experiment.thrower if experiment else self.game, lang, (), star=star, trail=trail, selected=selected
        )
        if (chances := self.chances()) is None:
            return scene
        several = self.view == AHEAD or (self.view == THREAT and len(self.opponents()) > 1)
        heat = roll_scenes.heat(chances, lang, several and self.game.rules.kit.hands)
        if self.view == THREAT:
            heat = roll_scenes.safe_or_barred(self.game, self.facts.barred or {}, lang) | heat
        return replace(scene, pieces=scene_of(self.game, lang, ()).pieces, heat=heat, warm=self.view == THREAT)
