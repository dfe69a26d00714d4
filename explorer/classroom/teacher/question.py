"""A question being made of a position, for the whole class. Nothing is lit, since the class is watching."""

from collections import Counter
from random import Random

from traitlets import Unicode

from explorer.analysis.experiment import LAND, ChanceEvent
from explorer.analysis.random_positions import around
from explorer.draw.scene import Scene, pieces_of, scene_of
from explorer.engine.errors import InvalidInput
from explorer.engine.game import Game
from explorer.engine.moves import DieOrCard, Move, Refusal
from explorer.files import records
from explorer.lessons import own
from explorer.lessons.levels import CHANCE, Goal, Level
from explorer.ui.model import BoardModel, Value, batched
from explorer.ui.stored import SHARED, stored

FEW = 10  # squares
NEAR = 8  # steps from the piece, within which a square is chosen if the teacher has chosen none


class Question(BoardModel):
    game = stored("game", Value[Game | None](None), SHARED)
    # Before any throw that was made for the question's sake.
    origin = stored("origin", Value[Game | None](None), SHARED)
    event = stored("event", Unicode(LAND))  # for a chance
    source = stored("source", Unicode())
    target = stored("target", Unicode())
    using = stored("using", Value[DieOrCard | None](None))
    back = stored("back", Unicode())  # the page that it was asked from

    @batched()
    def begin(self, game: Game, source: str | None, target: str | None, using: DieOrCard | None) -> None:
        """Start from what was chosen on the page, and choose the rest, so that one more click asks the question."""
        if game.winners:
            raise InvalidInput("level-over")
        self.origin = game
        while game.waiting:
            game = game.receive()
        self.game = game = records.turn_so_far(game)
        moves = [move for move in game.moves() if using in (None, move.using)]
        source = Level(game, Goal("mark", source or "")).goal.source  # which follows a marble within its start area
        likely = [source, *(move.source for move in moves if move.target == target), *(move.source for move in moves)]
        self.source = next((square for square in likely if square in self._own()), self._own()[0])
        self.target = target or ""
        self.using = using if using in self.dice_or_cards() else self._usual_means()

    @property
    def position(self) -> Game:
        assert self.game
        return self.game

    def _own(self) -> list[str]:
        rules = self.position.rules
        side = rules.sides[rules.side[self.position.state.turn]]
        return [square for square, colour in pieces_of(self.position).items() if colour in side]

    def dice_or_cards(self) -> list[DieOrCard]:
        return self.position.rules.dice_or_cards(self.position.state)

    def _usual_means(self) -> DieOrCard | None:
        """Either die, if that leaves few squares to mark; else the die or card that reaches the fewest."""
        moves = self.position.moves(self.source)
        if not self.position.hand and len({move.target for move in moves}) <= FEW:
            return None
        counts = Counter(move.using for move in moves)
        return min(counts, key=counts.__getitem__, default=self.dice_or_cards()[0])

    @batched()
    def click(self, square: str) -> None:
        if square == self.target:
            self.target = ""
        elif square in self._own():
            self.source = square
            self.using = self.using or self._usual_means()
        else:
            self.target = square

    def _telling_target(self, kind: str) -> str:
        """One of the nearest misses; or, half of the times that it is asked whether a move is legal, a legal one."""
        game, board = self.position, self.position.rules.board
        near = {board.ids[square] for square in around(board, board.index[self.source], NEAR)}
        near |= {move.target for move in game.moves(self.source)}
        verdicts = {square: game.ways(self.source, square, self.using)[0] for square in sorted(near - {self.source})}
        legal = [square for square, verdict in verdicts.items() if isinstance(verdict, Move)]
        closeness = {square: no.closeness for square, no in verdicts.items() if isinstance(no, Refusal)}
        misses = [square for square in closeness if closeness[square] == max(closeness.values())]
        luck = Random()
        chosen = legal if kind == "judge" and legal and luck.random() < 0.5 else misses or legal
        return luck.choice(chosen) if chosen else ""

    def level(self, kind: str) -> Level:
        if kind == CHANCE:
            return self._chance()
        target = "" if kind == "mark" else self.target or self._telling_target(kind)
        return own.make_level(self.position, Goal(kind, self.source, target, self.using))

    def _chance(self) -> Level:
        """With no star, it is about a square that the ringed piece can reach, or else that any could."""
        assert self.origin
        games = [self.position, *map(self.position.given, self.position.draws())]
        landing = (move.target for game in games for source in (self.source, None) for move in game.moves(source))
        square = (self.target or next(landing, "")) if self.event == LAND else ""
        return own.chance_level(self.origin, ChanceEvent(self.event, square))

    def scene(self, lang: str) -> Scene:
        return scene_of(self.position, lang, (), selected=self.source, star=self.target or None)
