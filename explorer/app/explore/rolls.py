"""The Rolls tab: what each roll or card is worth, the maps, and the chance of one event, which can be guessed first."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from itertools import islice
from random import Random

from traitlets import Bool, Int, Unicode

from explorer.analysis import exact
from explorer.analysis.experiment import CAPTURE, HIT, LAND, ChanceEvent, Experiment, awaiting_draw, before_chance
from explorer.analysis.one_roll import MOST_TURNS_AHEAD, OneRoll
from explorer.analysis.placement import is_ours
from explorer.analysis.several_turns import PieceChances
from explorer.analysis.winning import Consequence
from explorer.app.explore.board import AnalysisBoard, Tab
from explorer.app.play.session import any_seed
from explorer.classroom.shared.screens import Pooled
from explorer.draw import Scene, chances, last_moves, pieces_of, scene_of
from explorer.draw.chances import roll_of
from explorer.engine import PRIVATE, Draw, Game
from explorer.engine.evaluator import steps_home
from explorer.files import positions
from explorer.kits.cards import Cards
from explorer.lessons.chances import Answer, read_chance
from explorer.ui import TUPLE, Job, Model, Steps, Value, stored

BATCHES = (10, 100, 1000)
MOST_TRIES = 100_000
MOST_POINTS = 300  # of the curve
MOST_KEPT = 12  # earlier questions
_WORK = ("key", "typed", "guessed", "seed", "curve", "last", "explained")


class Trial(Model):
    key = stored("key", Unicode())  # the experiment's; empty while there is none
    typed = stored("typed", Unicode())
    guessed = stored("guessed", Unicode())  # as it was typed
    seed = stored("seed", Int(0))
    # Tries, and successes so far; it ends with the latest.
    curve = stored("curve", Value[tuple[tuple[int, int], ...]](()), TUPLE)
    # The latest try, and whether it succeeded.
    last = stored("last", Value[tuple[tuple[Draw, ...], bool] | None](None), TUPLE)
    explained = stored("explained", Bool(False))
    # The `_WORK` on other questions, the latest first.
    earlier = stored("earlier", Value[tuple[tuple[object, ...], ...]](()), TUPLE)
    pooled = Value[Pooled | None](None)  # for a class to set

    def __init__(self) -> None:
        super().__init__()
        self.on_batch: Callable[[str, int, int], object] | None = None  # told the key, the tries and the successes

    @property
    def tries(self) -> int:
        return self.curve[-1][0] if self.curve else 0

    @property
    def successes(self) -> int:
        return self.curve[-1][1] if self.curve else 0

    @property
    def answer(self) -> Answer | None:
        return read_chance(self.guessed) if self.guessed else None

    @property
    def under_way(self) -> bool:
        """Whether there is a guess or a try that has not been checked yet."""
        return bool(self.typed.strip() or self.curve) and not self.explained

    def begin(self, key: str) -> None:
        """Turn to this experiment. One that was met before goes on where it was."""
        if key == self.key:
            return
        left = [tuple(getattr(self, name) for name in _WORK)] if self.key and (self.typed or self.curve) else []
        kept = next((work for work in self.earlier if work[0] == key), (key, "", "", any_seed(), (), None, False))
        self.earlier = (*left, *(work for work in self.earlier if work is not kept))[:MOST_KEPT]
        for name, value in zip(_WORK, kept, strict=True):
            self.set_trait(name, value)
        self.pooled = None

    def guess(self) -> None:
        read_chance(self.typed)
        self.guessed = self.typed.strip()

    def keep_typed(self) -> None:
        """A guess that is typed counts, whether or not its button was pressed."""
        if self.typed.strip() and not self.explained:
            self.guess()

    def run(self, experiment: Experiment, count: int) -> None:
        before, successes, curve = self.successes, self.successes, list(self.curve)
        count = min(count, MOST_TRIES - self.tries)
        tried = list(islice(experiment.tries(Random(f"{self.seed}/{self.tries}")), count))
        if not tried:
            return
        for n, (_, happened) in enumerate(tried, self.tries + 1):
            successes += happened
            curve.append((n, successes))
        self.curve, self.last = _thinned(curve), (tuple(tried[-1][0]), tried[-1][1])
        if self.on_batch:
            self.on_batch(self.key, count, successes - before)


def _thinned(curve: list[tuple[int, int]]) -> tuple[tuple[int, int], ...]:
    """Evenly spaced points, and the last. The spacing doubles, so those kept before are the ones needed."""
    step = 1
    while curve[-1][0] > step * MOST_POINTS:
        step *= 2
    return (*(point for point in curve[:-1] if point[0] % step == 0), curve[-1])


WORTH, REACH, THREAT, AHEAD, EACH = "rolls", "reach", "threat", "ahead", "each"


def before_this_roll(game: Game) -> Game:
    """The same pieces and cards, with the dice not yet thrown. A whole hand is one that waits for its draw."""
    kit, alone = game.rules.kit, Game(game.rules, game.state, game.seed)
    if isinstance(kit, Cards):
        return awaiting_draw(alone) if len(game.hand) >= kit.hand_size else alone
    return before_chance(alone)


class RollsTab(Tab):
    view = stored("view", Unicode(WORTH))
    by = stored("by", Unicode())  # one opponent, or else all of them
    turns = stored("turns", Int(2))  # that a piece is followed for
    # These are about one position, whose digest this is.
    position = stored("position", Unicode())
    shown = stored("shown", Value[Draw | None](None), TUPLE)  # a throw, or a rank
    piece = stored("piece", Unicode())  # the square of the one whose reach is shown
    event = stored("event", Unicode())  # the question, with its square
    square = stored("square", Value[str | None](None))
    guessing = stored("guessing", Bool(False))  # whether its answer is held back

    def __init__(self, board: AnalysisBoard, job: Job) -> None:
        super().__init__(board, job)
        self.trial, self.facts = self.own(Trial()), OneRoll(before_this_roll(board.game))

    @property
    def ready(self) -> bool:
        """There is no next roll once the game is over, or while a turn is half played."""
        return not (self.game.winners or self.game.state.rest)

    def read(self) -> None:
        if not self.ready:
            return
        start = before_this_roll(self.game)
        position = positions.digest(start)
        known = positions.digest(self.facts.game), self.facts.game.state.where, self.facts.ending
        if (position, start.state.where, self.board.ending) != known:
            self.facts = OneRoll(start, self.board.ending)
        if position != self.position:
            self.position, self.shown, self.piece = position, None, ""
            self.event, self.square, self.guessing = "", None, False
        self.by = self.by if self.by in exact.opponents(start) else ""
        self.job.start(self._counting())

    # What is asked for. Each change starts whatever work it needs.

    def _choose(self, **choices: object) -> None:
        for name, value in choices.items():
            self.set_trait(name, value)
        self.count()

    def look(self, view: str) -> None:
        self._choose(view=view, shown=None, event="", square=None, piece="", guessing=False)

    def set_opponent(self, by: str) -> None:
        self._choose(by=by, shown=None)

    def set_more_turns(self, more: int) -> None:
        self._choose(turns=max(1, min(1 + more, MOST_TURNS_AHEAD)))

    def show(self, draw: Draw) -> None:
        self._choose(shown=None if draw == self.shown else draw, piece="")

    def ask(self, event: str, square: str | None = None) -> None:
        self._choose(event=event, square=square, shown=None)

    def guess(self, event: str = CAPTURE, square: str | None = None) -> None:
        """A question to guess, try and check. A map would give its answer away."""
        self._choose(view=WORTH, event=event, square=square, shown=None, guessing=True)

    def drop_question(self) -> None:
        self._choose(event="", square=None, shown=None, guessing=False)

    @property
    def explained(self) -> bool:
        return self.trial.explained or not self.guessing

    @property
    def source(self) -> str:
        """The piece that is followed for several turns: by default, the most advanced one that is not home."""
        rules, state = self.game.rules, self.game.state
        steps = steps_home(rules)[state.turn]
        own = [state.where[piece] for piece in rules.pieces[state.turn]]
        return self.piece or rules.board.ids[min(own, key=lambda square: steps.get(square) or len(rules.board.ids))]

    def click(self, square: str) -> None:
        """One's own piece is chosen where a piece is wanted. Otherwise the square is asked about."""
        if not self.ready:
            return self.board.click(square)
        if self.guessing and self.trial.under_way:  # a stray tap must not take a pupil's question away
            return None
        rules, place = self.game.rules, self.game.rules.board.index[square]
        ours = is_ours(rules, self.game.state, place)
        if self.view == AHEAD:
            self._choose(piece=square if ours else self.piece, square=None if ours else square)
        elif ours and self.shown is not None and not self.event:
            self._choose(piece="" if square == self.piece else square)
        else:
            exposed = ours and rules.board.kind[place] not in PRIVATE
            self.ask(HIT if self.view == THREAT or (exposed and self.view == WORTH) else LAND, square)

    def hover(self, square: str | None) -> None:
        if not self.ready:
            self.board.hover(square)

    def attempt(self, count: int) -> None:
        if question := self.experiment:
            self.trial.keep_typed()
            self.trial.run(question, count)

    def explain(self) -> None:
        self.trial.keep_typed()
        self.trial.explained = True
        self._choose(shown=None)

    # The answers. Each is None until it has been worked out.

    def count(self) -> None:
        self.job.begin(self._counting())

    def _counting(self) -> Steps:
        facts = self.facts
        if self.view == AHEAD:
            yield from facts.find_piece(self.source)
        elif self.view == THREAT:
            yield from facts.find_barred()
            for opponent in self.opponents():
                yield from facts.find_danger(opponent)
        elif self.view != EACH:
            yield from facts.find_reaches()
        for chance_event in self.chance_events():
            yield from facts.find_experiment(chance_event)
        self.trial.begin(self.experiment.key if self.guessing and self.experiment else "")
        if (experiment := self.experiment) and self.explained and self.shown is not None:
            yield from facts.find_example(experiment, roll_of(self.shown))
        if self.view == WORTH and not self.event and self.coached:
            yield from facts.find_consequences()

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
        found = list(map(self.facts.experiments.get, self.chance_events()))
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
    def consequence(self) -> Consequence | None:
        """Of the throw or card on show."""
        every = self.facts.consequences if self.coached else None
        return every.of(roll_of(self.shown)) if every and self.shown is not None else None

    @property
    def example(self) -> Game | None:
        """The moves with which the throw or card on show makes the event happen."""
        if not (self.experiment and self.explained and self.shown):
            return None
        return self.facts.examples.get((self.experiment.chance_event, roll_of(self.shown)))

    def chances(self) -> dict[str, Fraction] | None:
        """The map."""
        facts = self.facts
        if self.view == REACH:
            return facts.odds.reach if facts.odds else None
        if piece := self.piece_chances:
            return piece.reach(self.turns)
        known = self.view == THREAT and all(by in facts.dangers for by in self.opponents())
        return facts.threat_map(self.opponents()) if known else None

    def scene(self, lang: str) -> Scene:
        if not self.ready:
            return self.board.scene(lang)
        game, experiment, star = self.facts.game, self.experiment, self.square
        if self.example and experiment:
            return scene_of(experiment.game, lang, (), paths=last_moves(self.example), star=star)
        if self.shown is not None and experiment:
            lit = chances.lit(experiment.thrower, self.shown, experiment.reaches[roll_of(self.shown)], lang)
            return replace(lit, star=star)
        if self.shown is not None and self.view == WORTH and not self.event:
            return self._one_roll(self.shown, lang)
        selected = self.source if self.view == AHEAD else None
        scene = scene_of(experiment.thrower if experiment else game, lang, (), star=star, selected=selected)
        if (mapped := self.chances()) is None:
            return scene
        several = self.view == AHEAD or (self.view == THREAT and len(self.opponents()) > 1)
        heat = chances.heat(mapped, lang, several and game.rules.kit.hands)
        if self.view == THREAT:
            heat = chances.safe_or_barred(game, self.facts.barred or {}, lang) | heat
        return replace(scene, pieces=pieces_of(game), heat=heat, warm=self.view == THREAT)

    def _one_roll(self, draw: Draw, lang: str) -> Scene:
        """One piece's squares; or the best play; or, while the coach has said nothing, all that can be reached."""
        game, reach = self.facts.game, self.facts.reaches.get(roll_of(draw))
        if self.piece:
            return chances.one_piece(game, draw, self.piece, lang)
        if self.consequence:
            return scene_of(game, lang, (), paths=self.consequence.moves)
        return chances.lit(game, draw, reach, lang) if reach else scene_of(game, lang, ())
