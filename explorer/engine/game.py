"""A game at one moment. It never changes: each throw, draw or move gives a new one that remembers the last."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from explorer.engine import limits
from explorer.engine.errors import InvalidInput, quote, within
from explorer.engine.moves import Hit, IllegalMove, Move, Refusal, Step, Using
from explorer.engine.rules import Opening, Pieces, Rules, Table

if TYPE_CHECKING:
    import networkx as nx

_STRIDE = 32  # far back in a game, only one moment in so many keeps its table


class Event(NamedTuple):
    """`chance` with the roll or card, `move` with the Move, or `skip` with the card discarded, if any."""

    kind: str
    colour: str
    value: Any


class Game:
    """A position, whose turn it is, the dice or cards, and how it came to be."""

    # The package supplies the drawing, so that the engine need not know about display.
    draw_svg: ClassVar[Callable[[Game], str]]

    __slots__ = ("_table", "chances", "event", "length", "opening", "previous", "rules", "seed")

    def __init__(self, rules: Rules[Any], table: Table, seed: int = 0, opening: Opening | None = None) -> None:
        self.rules, self.seed, self.opening = rules, seed, opening or []
        self._table: Table | None = table
        self.previous: Game | None = None
        self.event: Event | None = None
        self.length = self.chances = 0

    @property
    def table(self) -> Table:
        if self._table is None:
            self._table = self._replayed()
        return self._table

    @property
    def name(self) -> str:
        return self.rules.game

    @property
    def graph(self) -> nx.DiGraph[str]:
        return self.rules.board.graph

    @property
    def players(self) -> tuple[str, ...]:
        return self.rules.players

    @property
    def pieces(self) -> Pieces:
        return self.rules.named(self.table)

    @property
    def turn(self) -> str:
        return self.players[self.table.turn]

    @property
    def winners(self) -> tuple[str, ...]:
        """The winning player or team; empty while the game goes on."""
        return self.rules.sides[self.table.winner] if self.table.winner >= 0 else ()

    @property
    def waiting(self) -> bool:
        """Whether a throw or a draw comes next."""
        return not self.winners and self.rules.waiting(self.table)

    @property
    def roll(self) -> tuple[int, ...]:
        return tuple(getattr(self.table, "roll", ()))

    @property
    def hand(self) -> tuple[str, ...]:
        hands = getattr(self.table, "hands", None)
        return tuple(hands[self.table.turn]) if hands else ()

    @property
    def may_skip(self) -> bool:
        """Whether the player may lose the turn or discard."""
        return not self.winners and not self.waiting and self.rules.refuse_skip(self.table) is None

    def throw(self, *dice: int) -> Game:
        """Throw the dice, or set them."""
        return self.receive(list(dice) or None)

    def draw(self, card: Using | None = None) -> Game:
        """Draw a card, or name the card drawn."""
        return self.receive(card)

    def receive(self, value: object = None) -> Game:
        """The next throw or card. The seed decides it unless `value` is given."""
        if self.winners:
            raise IllegalMove(self._over())
        if self.table.rest or (value is None and not self.waiting):
            raise IllegalMove(self.rules.no(self.rules.TURN_RULE, "finish-turn", mark="sheet"))
        if value is None:
            value = self.rules.sample(self.table, Random(f"{self.seed}/{self.chances}").random)
        table = self.table.copy()
        return self._then(table, "chance", self.rules.receive(table, value))

    def moves(self, source: str | None = None) -> list[Move]:
        """The legal next moves, of every piece or of the one on `source`."""
        if self.winners or self.waiting:
            return []
        if source is not None:
            return [self.move(step) for piece in self._on(source)[:1] for step in self.rules.steps(self.table, piece)]
        return [self.move(step) for step in self.rules.steps(self.table)]

    def ask(self, source: str, target: str, *, die: int | None = None, card: Using | None = None) -> Move | Refusal:
        """Yes, by this Move; or no, with this Refusal. Before the throw or draw, the die or card is supposed."""
        using = die if card is None else card
        if using is not None and self.waiting:
            supposed = self.table.copy()
            return Game(self.rules, self.rules.suppose(supposed, self.rules.read_using(using))).ways(
                source, target, using
            )[0]
        return self.ways(source, target, using)[0]

    def why_not(self, source: str, target: str, *, die: int | None = None, card: Using | None = None) -> Refusal | None:
        answer = self.ask(source, target, die=die, card=card)
        return answer if isinstance(answer, Refusal) else None

    def ways(self, source: str, target: str, using: Using | None = None) -> list[Move] | list[Refusal]:
        """Every legal move from `source` to `target`, or else every refusal, the most telling first."""
        rules, table = self.rules, self.table
        pieces = self._on(source)
        rules.locate(target, pieces[0] if pieces else rules.pieces[table.turn][0])
        if self.winners:
            return [self._over()]
        if not pieces:
            return [rules.no(rules.TURN_RULE, "empty", mark="sheet", square=rules.name(rules.locate(source, 0)))]
        if self.waiting:
            return [rules.no(rules.TURN_RULE, "wait", mark="sheet")]
        means = rules.means(table) if using is None else [rules.read_using(using)]
        refusals = []
        for piece in pieces:
            square = rules.locate(target, piece)
            if steps := [s for s in rules.steps(table, piece) if s.target == square and s.using in means]:
                return [self.move(step) for step in steps]
            refusals += [rules.refuse(table, piece, square, one) for one in means]
        return sorted(refusals, key=lambda refusal: -refusal.closeness)

    def play(self, source: Move | str, target: str = "", *, die: int | None = None, card: Using | None = None) -> Game:
        """Make one move: a whole turn, or one of its two parts."""
        if isinstance(source, Move):
            ways = self.ways(source.source, source.target, source.using)
            answer = next((w for w in ways if isinstance(w, Move) and w.step[3:] == source.step[3:]), ways[0])
        else:
            answer = self.ways(source, target, die if card is None else card)[0]
        if isinstance(answer, Refusal):
            raise IllegalMove(answer)
        return self.after(answer.step)

    def skip(self, card: Using | None = None) -> Game:
        """Lose the turn, or discard `card`, where the rules allow it."""
        rules = self.rules
        if self.winners or self.waiting:
            raise IllegalMove(self._over() if self.winners else rules.no(rules.TURN_RULE, "wait", mark="sheet"))
        if refusal := rules.refuse_skip(self.table):
            raise IllegalMove(refusal)
        using = None if card is None else rules.read_using(card)
        table = self.table.copy()
        with within("card"):
            rules.skip(table, using)
        return self._then(table, "skip", using)

    def outcomes(self) -> list[Pieces]:
        """Each distinct position that the rest of this turn can lead to."""
        if self.winners or self.waiting:
            return []
        distinct = {self.rules.key(after): after for _, after in self.rules.whole_turns(self.table)}
        return [self.rules.named(after) for after in distinct.values()]

    def undo(self) -> Game:
        """The game before the last throw, draw or move."""
        return self.previous or self

    def history(self) -> list[Game]:
        """Every moment of the game, from its start to now."""
        line = [self]
        while line[-1].previous is not None:
            line.append(line[-1].previous)
        return line[::-1]

    def move(self, step: Step) -> Move:
        """A legal step, in names."""
        return self._played(step)[0]

    def after(self, *steps: Step) -> Game:
        """The game after steps that `rules.steps` listed."""
        game = self
        for step in steps:
            move, table = game._played(step)
            game = game._then(table, "move", move)
        return game

    def _played(self, step: Step) -> tuple[Move, Table]:
        rules, before, ids = self.rules, self.table, self.rules.board.ids
        after = before.copy()
        rules.apply(after, step)
        hits = tuple(
            Hit(rules.colour_of(piece), ids[was], ids[now])
            for piece, (was, now) in enumerate(zip(before.where, after.where, strict=True))
            if was != now and piece != step.piece
        )
        path = tuple(ids[square] for square in rules.path(before, step))
        return Move(rules.colour_of(step.piece), path[0], path[-1], step.using, path, hits, self.name, step), after

    def _then(self, table: Table, kind: str, value: Any) -> Game:
        if self.length >= limits.EVENTS:
            raise InvalidInput("long-game", limit=limits.EVENTS)
        game = Game(self.rules, table, self.seed, self.opening)
        game.previous, game.event = self, Event(kind, self.turn, value)
        game.length, game.chances = self.length + 1, self.chances + (kind == "chance")
        if not game.length % _STRIDE:
            game._thin()
        return game

    def _thin(self) -> None:
        """Let go of the tables of the stride before last: they are most of a long game's memory."""
        moment = self
        while moment.previous and moment.length > self.length - 2 * _STRIDE:
            if moment.length % _STRIDE and moment.length < self.length - _STRIDE:
                moment._table = None
            moment = moment.previous

    def _replayed(self) -> Table:
        """This moment's table, from the nearest earlier one that was kept."""
        moment, events = self, []
        while moment._table is None:
            assert moment.previous and moment.event
            events.append(moment.event)
            moment = moment.previous
        table = moment._table.copy()
        for kind, _, value in reversed(events):
            if kind == "chance":
                self.rules.receive(table, value)
            elif kind == "skip":
                self.rules.skip(table, value)
            else:
                self.rules.apply(table, value.step)
        return table

    def _on(self, source: str) -> list[int]:
        """The pieces that `source` can mean, one a colour, the player's first: each colour has its own "start"."""
        rules, table = self.rules, self.table
        if not isinstance(source, str):
            raise InvalidInput("square", value=quote(source))
        if (square := rules.board.index.get(source)) is not None:
            return [table.at[square]] if square in table.at else []
        found: dict[int, int] = {}
        for piece, square in enumerate(table.where):
            if rules.locate(source, piece) == square:
                found.setdefault(rules.seat[piece], piece)
        return [found[seat] for seat in sorted(found, key=lambda seat: (seat - table.turn) % len(self.players))]

    def _over(self) -> Refusal:
        return self.rules.no(self.rules.WIN_RULE, "over")

    def _repr_svg_(self) -> str:
        return Game.draw_svg(self)

    def __repr__(self) -> str:
        state = f"won by {' and '.join(self.winners)}" if self.winners else f"{self.turn} to play"
        return f"<{self.name}: {state}; " + "; ".join(f"{c} {' '.join(s)}" for c, s in self.pieces.items()) + ">"
