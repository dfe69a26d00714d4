"""The coach's table: one position's turns ranked by winning chance, with the user's own, and ways to test them."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from traitlets import Bool, Int

from explorer.analysis import ending
from explorer.analysis.coach import Advice, advice_on, distinct_turns
from explorer.analysis.lone_pawn import expecting
from explorer.analysis.playouts import Comparison
from explorer.analysis.risks import risks
from explorer.analysis.search import outcome
from explorer.analysis.winning import EXACT, played, preparing_valuer, valuer_of, winning_chances
from explorer.app.play.session import Session
from explorer.draw.scene import Heat, Scene, scene_of
from explorer.engine.game import Game, turn_start
from explorer.text import number
from explorer.ui.jobs import Job, Steps
from explorer.ui.model import BoardModel, Value, batched

BEST_SHOWN = 5
BATCH = 108  # pairs of games that one check plays: three for each first throw
FEW_PIECES = 4  # an ending with no more in play may be small enough to solve


class Row(NamedTuple):
    rank: int
    advice: Advice
    yours: bool


def tried_in(session: Session, game: Game) -> list[Game]:
    """The turns that were played from this moment of the game, on its line or on a branch."""
    found = []
    for end in (session.line[-1], *session.branches[::-1]):
        line = end.history()[game.length :]
        if line and line[0] is game:
            found += [moment for moment in line if moment.state.turns > game.state.turns or moment.winners][:1]
    # A turn with other dice, set by hand, is no way to play this one.
    return [
        after
        for after in found
        if all(m.event and m.event.kind != "chance" for m in after.history()[game.length + 1 :])
    ]


class Coaching(BoardModel):
    game = Value[Game]()
    basis = Value[str | None](None)  # how sure the figures are; None until there are any
    win = Value[float](0.0)  # the chance of the player to move
    rows = Value[tuple[Row, ...]](())
    count = Int(0)  # of the distinct turns
    chosen = Int(0)  # among the rows
    yours = Value[tuple[Game, ...]](())  # the user's turns
    board = Value[Session]()  # on which the user plays one
    risks = Value[dict[Game, dict[str, Fraction]]]()  # after a turn, to the pieces of the side that played it
    comparisons = Value[dict[tuple[Game, Game], Comparison]]()
    checking = Bool(False)
    lone_turns = Value[dict[str, float] | None](None)  # that a lone piece needs from each square
    square = Value[str | None](None)  # on that map
    shows_lone_map = False
    solved: ending.Ending | None = None

    def __init__(self, job: Job) -> None:
        super().__init__()
        self.job = self.own(job)

    def moment(self) -> object:
        return self.game, self.board and self.board.game

    @batched()
    def follow(self, game: Game, tried: list[Game], lone_map: bool = False) -> None:
        if game is not self.game:
            self.game, self.basis, self.rows, self.chosen, self.yours = game, None, (), 0, ()
            self.risks, self.comparisons, self.lone_turns, self.square = {}, {}, None, None
            self._clear_board()
        if new := [after for after in tried if after not in self.yours]:
            self.yours, self.basis = (*self.yours, *new), None
        self.shows_lone_map = lone_map
        self.go_on()

    def _clear_board(self) -> None:
        self.board = self.own(Session(self.game))
        self.board.watch(self._take_turn_played)

    @batched()
    def _take_turn_played(self) -> None:
        after = self.board.game
        if after.state.turns > self.game.state.turns or (after.winners and after is not self.game):
            self.yours = (*self.yours, after)
            self._clear_board()
            self._rank()
            self.choose(next(n for n, row in enumerate(self.rows) if self._same(row.advice.game, after)))

    def _same(self, one: Game, other: Game) -> bool:
        rules, seat = self.game.rules, self.game.state.turn
        return outcome(rules, one.state, seat) == outcome(rules, other.state, seat)

    @batched()
    def go_on(self) -> None:
        self.checking = False
        self.job.begin(self._working())

    def _working(self) -> Steps:
        yield from preparing_valuer(self.game)
        if self.basis is None:
            self._rank()
        if self.shows_lone_map and self.lone_turns is None:
            self.lone_turns = yield from expecting(self.game)
        if self.rows and (after := self.rows[self.chosen].advice.game) not in self.risks:
            state = after.state.copy()
            state.turn = self.game.state.turn
            self.risks = self.risks | {after: (yield from risks(Game(after.rules, state)))}
        if self.basis != EXACT and ending.is_quick(self.game):
            yield from self._solving()

    @batched()
    def _rank(self) -> None:
        game, rules, seat = self.game, self.game.rules, self.game.state.turn
        valuer, rows = valuer_of(game, self.solved), []
        turns = [] if game.waiting or game.winners else distinct_turns(game, valuer)
        yours = {outcome(rules, after.state, seat): after for after in self.yours if turns}
        for rank, turn in enumerate(turns, 1):
            after = yours.pop(outcome(rules, turn.after, seat), None)
            if after or rank <= BEST_SHOWN:
                rows.append(Row(rank, advice_on(game, after or played(game, turn), valuer), bool(after)))
        for after in yours.values():  # on a large board, not every turn is searched
            advice = advice_on(game, after, valuer)
            rows.append(Row(1 + sum(turn.log_odds > advice.score for turn in turns), advice, True))
        self.rows, self.count = tuple(sorted(rows, key=lambda row: -row.advice.score)), len(turns)
        self.chosen = min(self.chosen, max(0, len(rows) - 1))
        self.basis, self.win = valuer.basis, winning_chances(game, ending=self.solved)[game.turn]

    @batched()
    def choose(self, n: int) -> None:
        self.chosen = n
        self._clear_board()
        self.go_on()

    # Exact answers.

    @property
    def may_solve(self) -> bool:
        game = self.game
        in_play = sum(
            square not in game.rules.board.homes(game.rules.colour_of(piece))
            for piece, square in enumerate(game.state.where)
        )
        return self.basis != EXACT and bool(game.rules.kit.count) and len(game.players) == 2 and in_play <= FEW_PIECES

    def solve(self) -> None:
        self.job.start(self._solving())

    def _solving(self) -> Steps:
        self.solved = yield from ending.solving(turn_start(self.game))
        self._rank()

    # Playing two turns out.

    @property
    def pair(self) -> tuple[Row, Row] | None:
        """The best turn, and the chosen one; or else the user's own, or the second best."""
        others = [row for n, row in enumerate(self.rows) if n and (n == self.chosen or (row.yours and not self.chosen))]
        if len(self.rows) < 2 or self.basis == EXACT:
            return None
        return self.rows[0], others[0] if others else self.rows[1]

    @property
    def comparison(self) -> Comparison | None:
        return self.comparisons.get((pair[0].advice.game, pair[1].advice.game)) if (pair := self.pair) else None

    @batched()
    def check(self) -> None:
        if pair := self.pair:
            comparison = self.comparison or Comparison(pair[0].advice, pair[1].advice)
            self.comparisons = self.comparisons | {(comparison.first.game, comparison.second.game): comparison}
            self.job.start(comparison.playing(BATCH * (comparison.games // BATCH + 1)))
            self.checking = True

    # The board.

    def click(self, square: str) -> None:
        if self.shows_lone_map:
            self.square = square
        elif self.rows:
            self.board.click(square)

    def hover(self, square: str | None) -> None:
        self.board.hover(square)

    def scene(self, lang: str) -> Scene:
        if self.shows_lone_map and (turns := self.lone_turns):
            most = max(turns.values()) or 1
            heat = {s: Heat(n / most, number(n, lang), number(n, lang, 6)) for s, n in turns.items() if n}
            return Scene(self.game.rules.board, lang, heat=heat)
        if not self.rows:
            return scene_of(self.game, lang, ())
        scene = self.board.scene(lang)
        if self.board.selected or self.board.pointed or self.board.game is not self.game:
            return scene
        return replace(scene, paths=self.rows[self.chosen].advice.moves, trail=(), lit={}, moves=(), badges=())
