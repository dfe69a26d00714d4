"""The Review tab: each turn's luck and cost, along the first line of the game on show."""

from dataclasses import replace

from traitlets import Bool

from explorer.analysis.jobs import Work, part_of
from explorer.analysis.review import Review, ReviewedTurn, reviewing, turns_of
from explorer.analysis.winning import WholeTurn
from explorer.app.explore.board import AnalysisBoard, Tab
from explorer.draw import Scene
from explorer.engine import Game, turn_start
from explorer.ui import Job, Steps, Value


class ReviewTab(Tab):
    """To try a turn again is to play it on the board: that begins another line, and the review stays on the first."""

    turns = Value[Review](Review())  # as far as the work has got
    shows_best = Bool(False)

    def __init__(self, board: AnalysisBoard, job: Job) -> None:
        super().__init__(board, job)
        self.end = Game(board.game.rules, board.game.state)  # of the game under review; as yet, one with no turn
        self._played: list[tuple[Game, Game]] = []
        self._known: dict[Game, ReviewedTurn] = {}  # by the game after it
        board.observe(lambda _: self._forget(), "ending")

    def _forget(self) -> None:
        self.turns, self._known = Review(), {}

    def read(self) -> None:
        board, self.shows_best = self.board, False
        if (end := board.end_of(board.lines_of_part()[0])) is not self.end:
            self.end, self._played, self.turns = end, list(turns_of(end)), Review()
            self._known = {after: self._known[after] for _, after in self._played if after in self._known}
        if self.coached and not (self.finished and (not self.retried or self.last_turn)):
            self.job.start(self._reviewing())

    def _reviewing(self) -> Steps:
        if self.retried:
            yield from self.judging_last_turn()
        for n in range(len(self.turns), self.count):
            turn = yield from part_of(self._judging(*self._played[n]), n, self.count)
            self.turns = Review([*self.turns, turn])

    def _judging(self, before: Game, after: Game) -> Work[ReviewedTurn]:
        if after not in self._known:
            self._known[after] = yield from reviewing(before, after, before.state.turns + 1, self.board.ending)
        return self._known[after]

    @property
    def count(self) -> int:
        return len(self._played)

    @property
    def finished(self) -> bool:
        return len(self.turns) == self.count

    # What may be told.

    def is_open(self, turn: ReviewedTurn) -> bool:
        return not self.board.secret or turn.colour in (self.board.viewers or ())

    def costliest(self) -> list[ReviewedTurn]:
        """Those of the people, unless the computer has every seat."""
        people = set(self.end.players) - set(self.board.seats) or set(self.end.players)
        return Review(turn for turn in self.turns if turn.colour in people and self.is_open(turn)).costliest()

    # The moment on show.

    @property
    def on_the_line(self) -> bool:
        first = self.board.lines_of_part()[0]
        return first[self.board.index : self.board.index + 1] == (self.board.here,)

    @property
    def turn(self) -> ReviewedTurn | None:
        """The one that is about to be played."""
        length = self.board.here.length
        return next((turn for turn in self.turns if turn.after.length > length), None) if self.on_the_line else None

    @property
    def place(self) -> int:
        """How many of the reviewed turns lead to the moment on show."""
        history = set(self.board.here.history())
        return sum(after in history for _, after in self._played)

    @property
    def just_played(self) -> tuple[Game, Game] | None:
        """The turn that ends at the moment on show, from before its first move."""
        here = self.board.here
        if not here.event or here.event.kind == "chance" or (here.state.rest and not here.winners):
            return None
        return turn_start(here.undo()), here

    @property
    def retried(self) -> bool:
        return not self.on_the_line and self.just_played is not None

    @property
    def last_turn(self) -> ReviewedTurn | None:
        turn = self._known.get(self.board.here)
        return turn if turn and self.is_open(turn) else None

    def judging_last_turn(self) -> Steps:
        if played := self.just_played:
            yield from self._judging(*played)

    def go_to(self, number: int) -> None:
        """To the choice in the turn with this number. Past the last, to the end of the game."""
        board = self.board
        moment = self._played[max(1, number) - 1][0] if number <= self.count else self.end
        line = board.lines.index(board.lines_of_part()[0])
        board.go_to(board.index - board.here.length + moment.length, line)

    def scene(self, lang: str) -> Scene:
        """The turn that was played, or the best, until the user takes a piece."""
        scene, turn = self.board.scene(lang), self.turn
        if not turn or self.board.selected or self.board.pointed or self.game.state.rest or not self.coached:
            return scene
        end = turn.instead if self.shows_best and self.is_open(turn) else turn.after
        return replace(scene, paths=WholeTurn(turn.before, end).moves, trail=(), lit={}, moves=(), badges=())
