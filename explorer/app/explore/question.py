"""A question about the moment on show: a level of a teacher's lesson, or one put to the class."""

from collections import Counter
from random import Random

from traitlets import Bool, Unicode

from explorer.analysis.experiment import LAND, before_chance
from explorer.analysis.placement import around
from explorer.app.explore.board import Tab, as_seen
from explorer.draw import Scene, pieces_of, scene_of
from explorer.engine import DieOrCard, InvalidInput, Move, Refusal
from explorer.files import positions
from explorer.lessons import CHANCE, Goal, Level, own
from explorer.ui import SHARED, Value, stored

FEW = 10  # squares
NEAR = 8  # steps from the piece, within which a square is chosen if the teacher has chosen none


class QuestionTab(Tab):
    """A click rings one of the player's pieces, or places the star. Nothing is lit, since a class may be watching."""

    kind = stored("kind", Unicode("land"))
    event = stored("event", Unicode(LAND))  # for a chance
    by = stored("by", Unicode())  # for the chance of a hit, as a level gave it
    source = stored("source", Unicode())
    target = stored("target", Unicode())
    chosen = stored("using", Value[DieOrCard | None](None))
    caption = stored("caption", Unicode())
    editing = stored("editing", Value[Level | None](None), SHARED)  # the level of the lesson that this will replace
    added = stored("added", Bool(False))
    back = stored("back", Unicode())  # the page that the class was asked from

    def forget(self) -> None:
        self.source = self.target = self.by = ""
        self.chosen, self.editing, self.added = None, None, False

    def take(self, level: Level) -> None:
        goal = level.goal
        self.kind, self.event, self.by = goal.kind, goal.event or LAND, goal.by
        self.source, self.target = goal.source, goal.target
        self.chosen, self.caption, self.editing = goal.using, level.caption, level

    def suggest(self, source: str | None, target: str | None, using: DieOrCard | None) -> None:
        """For the class: start from what was chosen, and choose the rest, so that one more click asks."""
        if self.game.winners:
            raise InvalidInput("level-over")
        while self.game.waiting:
            self.board.receive()
        moves = [move for move in self.game.moves() if using in (None, move.using)]
        likely = [source, *(move.source for move in moves if move.target == target), *(move.source for move in moves)]
        self.source = next(square for square in (*likely, *self._own()) if square in self._own())
        self.target = target or ""
        self.chosen = using if using in self.dice_or_cards() else self._usual_using()

    @property
    def ring(self) -> str:
        return self.source if self.source in self._own() else ""

    @property
    def star(self) -> str:
        return self.target if self.target in self.game.rules.board.index else ""

    @property
    def using(self) -> DieOrCard | None:
        return self.chosen if self.chosen in self.dice_or_cards() else None

    def _own(self) -> list[str]:
        return list(filter(self.board.holds_own, pieces_of(self.game)))

    def dice_or_cards(self) -> list[DieOrCard]:
        return self.game.rules.kit.dice_or_cards(self.game.state)

    def _usual_using(self) -> DieOrCard | None:
        """Either die, if that leaves few squares to mark; else the die or card that reaches the fewest."""
        moves = self.game.moves(self.source)
        if not self.game.hand and len({move.target for move in moves}) <= FEW:
            return None
        counts = Counter(move.using for move in moves)
        return min(counts, key=counts.__getitem__, default=self.dice_or_cards()[0])

    def click(self, square: str) -> None:
        """A second click on the ringed piece makes it the star, for a question about landing on one's own."""
        self.added = False
        if square == self.star:
            self.target = ""
        elif square == self.ring:
            self.source, self.target = "", square
        elif square in self._own():
            self.source = square
        else:
            self.target = square

    def hover(self, square: str | None) -> None:
        pass

    def scene(self, lang: str) -> Scene:
        return scene_of(self.game, lang, (), selected=self.ring or None, star=self.star or None)

    def _made(self, goal: Goal, caption: str = "") -> Level:
        """It keeps no other player's cards. A hand that is waiting for its draw is played as it is."""
        game = before_chance(self.game) if goal.kind == CHANCE else self.game
        game = as_seen(game, [game.turn])
        if goal.kind != CHANCE and game.waiting and game.hand:
            game = positions.read_position(positions.position(game) | {"hand": game.hand, "stage": "play"})
        # A position does not say which holes of a start area are filled, and a level moves the ring to one that is.
        return own.make_level(game, Level(game, goal).goal, caption)

    def level(self) -> Level:
        if self.game.state.rest:
            raise InvalidInput("level-mid-turn")
        by = self.by if self.by in self.game.players else ""
        level = self._made(Goal(self.kind, self.ring, self.star, self.using, event=self.event, by=by), self.caption)
        return own.about(level, self.editing.rule) if self.editing and self.editing.rule_chosen else level

    def for_class(self, kind: str) -> Level:
        """With no star, one is chosen."""
        if not self.ring or self.game.waiting:
            self.suggest(self.ring, self.star, self.using)
        if kind == CHANCE:
            return self._made(
                Goal(kind, target=(self.star or self._landing()) * (self.event == LAND), event=self.event)
            )
        target = "" if kind == "mark" else self.star or self._telling_target(kind)
        return self._made(Goal(kind, self.ring, target, self.using))

    def _landing(self) -> str:
        """A square that the ringed piece can reach, or else that any could."""
        games = [self.game, *map(self.game.given, self.game.draws())]
        return next((move.target for game in games for source in (self.ring, None) for move in game.moves(source)), "")

    def _telling_target(self, kind: str) -> str:
        """One of the nearest misses; or, half of the times that it is asked whether a move is legal, a legal one."""
        game, board = self.game, self.game.rules.board
        near = {board.ids[square] for square in around(board, board.index[self.ring], NEAR)}
        near |= {move.target for move in game.moves(self.ring)}
        rulings = {square: game.ways(self.ring, square, self.using)[0] for square in sorted(near - {self.ring})}
        legal = [square for square, ruling in rulings.items() if isinstance(ruling, Move)]
        closeness = {square: no.closeness for square, no in rulings.items() if isinstance(no, Refusal)}
        misses = [square for square in closeness if closeness[square] == max(closeness.values())]
        luck = Random()
        chosen = legal if kind == "judge" and legal and luck.random() < 0.5 else misses or legal
        return luck.choice(chosen) if chosen else ""
