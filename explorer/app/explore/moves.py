"""The tabs that judge turns: Moves, with a class's guesses at where a piece can go, and Review."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from traitlets import Bool

from explorer.analysis.coach import Advice, TurnGroup, grouping_turns
from explorer.analysis.ending import solving
from explorer.analysis.jobs import Work, part_of
from explorer.analysis.playouts import Comparison
from explorer.analysis.review import Review, ReviewedTurn, ends_a_turn, reviewing, turns_of
from explorer.analysis.winning import EXACT, WholeTurn, WinningChances, winning_chances
from explorer.app.explore.board import AnalysisBoard, Tab
from explorer.draw import Scene, chances, pieces_of
from explorer.engine import Game, turn_start
from explorer.files import positions, records
from explorer.ui import TUPLE, Job, Steps, Value, stored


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
    def retried(self) -> bool:
        return not self.on_the_line and ends_a_turn(self.board.here)

    @property
    def last_turn(self) -> ReviewedTurn | None:
        turn = self._known.get(self.board.here)
        return turn if turn and self.is_open(turn) else None

    def judging_last_turn(self) -> Steps:
        if ends_a_turn(here := self.board.here):
            yield from self._judging(turn_start(here.undo()), here)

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


BATCH = 108  # pairs of games that one check plays: three for each first throw
MOST_CHECKS = 12  # that are kept
FEW_PIECES = 4  # an ending with no more in play may be small enough to solve


class MovesTab(Tab):
    on_request = False  # a pupil is to think first, so the coach waits to be asked
    asked = Bool(False)
    chances = Value[WinningChances | None](None)  # None until the coach has looked
    groups = Value[list[TurnGroup]]([])
    yours = Value[tuple[Game, ...]](())  # the games after the turns that the board's lines play from here
    chosen = Value[Advice | None](None)
    checks = stored("checks", Value[dict[str, list[int]]]({}))  # the games that were played out, for each pair
    checking = Bool(False)
    # Predict, then reveal.
    predicting = stored("predicting", Bool(False))
    guesses = stored("guesses", Value[tuple[str, ...]](()), TUPLE)  # where the class says the selected piece can go

    def __init__(self, board: AnalysisBoard, job: Job, review: ReviewTab) -> None:
        super().__init__(board, job)
        self.review = review
        board.observe(lambda _: self.stop_predicting(), "game")

    def read(self) -> None:
        self.chances, self.groups, self.chosen = None, [], None
        self.checking = self.asked = False
        if self.coached and not self.on_request:
            self.ask_coach()

    def ask_coach(self) -> None:
        self.asked = True
        if not self.game.winners:
            self.job.start(self._ranking())

    def _ranking(self) -> Steps:
        game, ending = self.game, self.board.ending
        self.yours = () if game.waiting else tuple(self._played_from_here())
        self.groups = yield from grouping_turns(game, self.yours, ending)
        self.chosen = self.groups[0].turns[0] if self.groups else None
        self.chances = winning_chances(game, ending=ending)
        if game.waiting:
            yield from self.review.judging_last_turn()

    def _played_from_here(self) -> Iterator[Game]:
        """With these very dice or cards."""
        board = self.board
        for line in board.lines:
            if line[board.index : board.index + 1] == (board.here,):
                game = self.game
                for moment in line[board.index + 1 : board.index + 3]:
                    if not moment.event or moment.event.kind == "chance":
                        break
                    game = records.replay(game, records.events_of([moment])[0])
                    if game.winners or not game.state.rest:
                        yield game
                        break

    def choose(self, advice: Advice) -> None:
        self.job.stop()
        self.chosen, self.checking, self.board.selected, self.board.using = advice, False, None, None
        self.board.quiet()

    def play_chosen(self) -> None:
        if self.chosen:
            self.board.advance(self.chosen.game)

    # Two turns, side by side.

    @property
    def pair(self) -> tuple[Advice, Advice] | None:
        """The best turn, and the chosen one; or else the user's own, or the best of the next group."""
        if not self.chosen:
            return None
        best, *others = (advice for group in self.groups for advice in group.turns)
        leaders = [group.turns[0] for group in self.groups[1:]]
        wanted = [self.chosen, *(advice for advice in others if advice.game in self.yours), *leaders, *others]
        return next(((best, advice) for advice in wanted if advice is not best), None)

    def _check_key(self, pair: tuple[Advice, Advice]) -> str:
        return positions.digest(pair[0].game, positions.position(pair[1].game))

    @property
    def comparison(self) -> Comparison | None:
        gaps = self.checks.get(self._check_key(pair)) if (pair := self.pair) else None
        return None if pair is None or gaps is None else Comparison(*pair, gaps=list(gaps))

    def check(self) -> None:
        if pair := self.pair:
            self.checking = True
            self.job.start(self._checking(self._check_key(pair), self.comparison or Comparison(*pair)))

    def _checking(self, key: str, comparison: Comparison) -> Steps:
        others = [item for item in self.checks.items() if item[0] != key][1 - MOST_CHECKS :]
        try:
            yield from comparison.playing(BATCH * (comparison.games // BATCH + 1))
        finally:
            self.checks, self.checking = dict(others) | {key: comparison.gaps}, False

    # Exact answers.

    @property
    def may_solve(self) -> bool:
        game, rules = self.game, self.game.rules
        in_play = sum(square not in rules.board.homes(rules.colour_of(n)) for n, square in enumerate(game.state.where))
        estimated = self.chances is not None and self.chances.basis != EXACT
        return estimated and bool(rules.kit.count) and len(game.players) == 2 and in_play <= FEW_PIECES

    def solve(self) -> None:
        self.job.start(self._solving())

    def _solving(self) -> Steps:
        self.board.ending = yield from solving(turn_start(self.game))
        yield from self._ranking()

    # Predict, then reveal.

    def predict(self) -> None:
        self.board.quiet()
        self.predicting, self.guesses, self.board.revealed = True, (), False

    def stop_predicting(self) -> None:
        if self.predicting:
            self.predicting, self.guesses, self.board.revealed = False, (), True

    def unguess(self) -> None:
        self.guesses = self.guesses[:-1]

    @property
    def right_guesses(self) -> int:
        reached = {move.target for move in self.board.moves()}
        return sum(square in reached for square in self.guesses)

    def click(self, square: str) -> None:
        """Before the reveal, a click is one more guess, and gives nothing away. After it, one is ruled on."""
        board, pieces = self.board, pieces_of(self.game)
        if not self.predicting:
            board.click(square)
        elif board.revealed:
            board.rule_on(square)
        elif not self.guesses and square in pieces and pieces[board.selected or square] == pieces[square]:
            board.selected = None if square == board.selected else square
        elif board.selected not in (None, square):
            self.guesses = (*self.guesses, square)

    def scene(self, lang: str) -> Scene:
        board, scene = self.board, self.board.scene(lang)
        if self.predicting:
            heat = chances.counts(Counter(self.guesses), lang)
            right = frozenset(heat.keys() & scene.lit.keys())
            if board.revealed:
                heat = {square: one._replace(label=chances.BARRED) for square, one in heat.items()}
            wrong = {square: one for square, one in heat.items() if square not in right}
            return replace(scene, heat=wrong, marks=right, handles=frozenset())
        if not self.chosen or board.selected or board.pointed or board.refused or board.using or board.allowed:
            return scene
        first, second = self.pair or (self.chosen, None)
        scene = replace(scene, trail=(), lit={}, moves=(), badges=())
        return replace(scene, paths=first.moves, other_paths=second.moves if second else ())
