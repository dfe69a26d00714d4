"""Exact solutions for one position: a lone piece, and a small ending."""

from explorer.analysis.ending import Ending, solving
from explorer.analysis.lone_pawn import expecting
from explorer.engine.game import Game
from explorer.models.jobs import Job, Steps
from explorer.models.model import BoardModel, Value, batched
from explorer.text import number
from explorer.view.scene import Heat, Scene, last_moves, scene_of


class Solver(BoardModel):
    game = Value[Game]()
    turns = Value[dict[str, float] | None](None)
    square = Value[str | None](None)
    ending = Value[Ending | None](None)
    _table: Game | None = None

    def __init__(self, job: Job) -> None:
        super().__init__()
        self.job = self.own(job)

    @batched()
    def follow(self, table: Game) -> None:
        """An example stays on show until the game on the table moves on."""
        if table is not self._table:
            self._table = table
            self.show(table)
        if self.turns is None and not self.job.running:
            self.map_out()

    @batched()
    def show(self, game: Game) -> None:
        if game is not self.game:
            self.turns, self.game, self.square, self.ending = None, game, None, None
            self.map_out()

    def map_out(self) -> None:
        self.job.begin(self._mapping())

    def _mapping(self) -> Steps:
        self.turns = yield from expecting(self.game)

    def moment(self) -> object:
        return self.game

    def click(self, square: str) -> None:
        self.square = square

    def solve(self) -> None:
        self.job.start(self._solving())

    def _solving(self) -> Steps:
        yield from self._mapping()
        self.ending = yield from solving(self.game)

    def best(self) -> Game | None:
        """The game after the best turn, once the ending is solved and there is a turn to play."""
        playing = not self.game.waiting and not self.game.winners
        return self.ending.best(self.game) if self.ending and playing else None

    def scene(self, lang: str) -> Scene:
        if self.ending:
            best = self.best()
            return scene_of(self.game, lang, (), paths=last_moves(best) if best else ())
        turns = self.turns or {}
        most = max(turns.values(), default=1) or 1
        heat = {s: Heat(n / most, number(n, lang), number(n, lang, 6)) for s, n in turns.items() if n}
        return Scene(self.game.rules.board, lang, heat=heat) if heat else scene_of(self.game, lang, ())
