"""The coach's ranking of one position's turns, and any two of them side by side."""

from fractions import Fraction

from traitlets import Bool, Int

from explorer.analysis.coach import Advice, advise, preparing_advice
from explorer.analysis.jobs import part_of
from explorer.analysis.playouts import rollouts
from explorer.analysis.results import Estimate
from explorer.analysis.risks import risks
from explorer.engine.game import Game
from explorer.engine.moves import Move
from explorer.models.jobs import Job, Steps
from explorer.models.model import BoardModel, Model, Value, batched
from explorer.models.play.session import Session
from explorer.view.scene import Scene, last_moves, scene_of

ROLLOUTS = 200
MOST_COMPARED = 60


class Ranking(Model):
    """The coach's best turns for one position, worked out in slices."""

    game = Value[Game]()
    advice = Value[list[Advice]]()
    ranked = Bool(False)

    def __init__(self, job: Job) -> None:
        super().__init__()
        self.job = self.own(job)

    @batched()
    def rank(self) -> None:
        self.advice, self.ranked = [], False
        self.job.begin(self._ranking())

    def _ranking(self) -> Steps:
        raise NotImplementedError


class Coaching(Ranking, BoardModel):
    chosen = Int(0)
    wins = Value[tuple[Estimate, ...]](())  # for the first turns, as far as the rollouts have got

    @batched()
    def follow(self, game: Game) -> None:
        if game is not self.game:
            self.game, self.chosen, self.wins = game, 0, ()
            self.rank()
        elif not (self.ranked or self.job.running):
            self.rank()

    def _ranking(self) -> Steps:
        yield from preparing_advice(self.game)
        self.advice = advise(self.game, discards=True)
        self.ranked = True

    def moment(self) -> object:
        return self.game

    def roll_out(self) -> None:
        if not self.job.running:
            self.job.start(self._rolling_out())

    def _rolling_out(self) -> Steps:
        for n in range(len(self.wins), len(self.advice)):
            yield n / len(self.advice)
            estimate = rollouts(self.advice[n].game, self.game.turn, ROLLOUTS)
            self.wins = (*self.wins, estimate)

    def scene(self, lang: str) -> Scene:
        return scene_of(self.game, lang, (), paths=self.advice[self.chosen].moves if self.advice else ())


def _tried(session: Session) -> list[Game]:
    """The turns that the user has played from here and taken back."""
    game, found = session.game, []
    for end in (session.line[-1], *session.branches[::-1]):
        line = end.history()[game.length :]
        if line and line[0] is game:
            found += [moment for moment in line if moment.state.turns > game.state.turns][:1]
    return [moment for moment in dict.fromkeys(found) if last_moves(moment) or game.hand]


class TwoTurns(Ranking):
    tried = Value[list[Game]]()
    left = Int(0)
    right = Int(0)
    risks = Value[dict[Game, dict[str, Fraction]]]()  # after each turn, to the pieces of the side that played it
    _wanted = 0

    def __init__(self, session: Session, job: Job) -> None:
        super().__init__(job)
        self.session = session

    @property
    def turns(self) -> list[Game]:
        return self.tried + [advice.game for advice in self.advice]

    @batched()
    def follow(self) -> None:
        game, tried = self.session.game, _tried(self.session)
        if (game, tried) != (self.game, self.tried):
            self.game, self.tried, self.risks = game, tried, {}
            self.rank()
        elif not self.job.running:
            self.go_on()

    def go_on(self) -> None:
        if self.ranked:
            self.job.begin(self._weighing())
        else:
            self.rank()

    def _ranking(self) -> Steps:
        yield from preparing_advice(self.game)
        self.advice = advise(self.game, MOST_COMPARED, discards=True)
        self._pair_up()
        self.ranked = True
        yield from self._weighing()

    def _weighing(self) -> Steps:
        rules, turn = self.game.rules, self.game.state.turn
        for n, after in enumerate([self.turns[self.left], self.turns[self.right]] if self.advice else ()):
            if after not in self.risks:
                table = after.state.copy()
                table.turn = turn
                self.risks = self.risks | {after: (yield from part_of(risks(Game(rules, table)), n, 2))}

    @batched()
    def choose(self, side: str, n: int) -> None:
        """Put this turn on the "left" or the "right"."""
        self.set_trait(side, n)
        self.go_on()

    def moves_to(self, after: Game) -> tuple[Move, ...]:
        """What this turn plays from here: in the middle of a turn, only its second move."""
        return last_moves(after)[bool(self.game.state.rest and self.game.event) :]

    def advice_on(self, after: Game) -> Advice | None:
        def outcome(game: Game) -> object:
            return game.rules.key(game.state), game.rules.kit.describe(game.state).get("discards")

        return next((advice for advice in self.advice if outcome(advice.game) == outcome(after)), None)

    @batched()
    def start_from(self, rank: int) -> None:
        """Set this turn of the coach's beside the user's own, or else beside the coach's best other one."""
        self._wanted = rank
        if self.ranked:
            self._pair_up()

    def _pair_up(self) -> None:
        last = len(self.turns) - 1
        self.left, self.right = 0, min(len(self.tried) + self._wanted or 1, last)

    @batched()
    def play(self, chosen: Game, other: Game) -> None:
        """Play one, and keep the other as a branch."""
        if other is not chosen and other not in self.tried:
            self.session.keep(other)
        self.session.advance(chosen)
