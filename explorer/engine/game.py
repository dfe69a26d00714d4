"""A game at one moment. It never changes: each throw, draw or move gives a new one that remembers the last."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from copy import deepcopy
from fractions import Fraction
from random import Random
from typing import Any, ClassVar, NamedTuple

import networkx as nx

from explorer.engine import limits
from explorer.engine.errors import InvalidInput, quote
from explorer.engine.intent import meant, most_likely_first
from explorer.engine.kit import Draw, Opening, State
from explorer.engine.moves import DieOrCard, Hit, IllegalMove, Move, Refusal, Step
from explorer.engine.rules import Rules
from explorer.engine.seating import Pieces

# Far back in a game, only one moment in so many keeps its state. That makes a game of cards six times smaller, which
# counts on a class's server.
_STRIDE = 32


class Event(NamedTuple):
    """`chance` with the roll or card, `move` with the Move, or `skip` with the card discarded, if any."""

    kind: str
    colour: str
    value: Any


class Game:
    """A position, whose turn it is, the dice or cards, and how it came to be."""

    # The package supplies the drawing, so that the engine need not know about display.
    draw_svg: ClassVar[Callable[[Game], str]]

    __slots__ = ("_graph", "_state", "chances", "event", "length", "opening", "previous", "rules", "seed")

    def __init__(self, rules: Rules, state: State, seed: int = 0, opening: Opening | None = None) -> None:
        self.rules, self.seed, self.opening = rules, seed, opening or []
        self._state: State | None = state
        self._graph: nx.DiGraph[str] | None = None
        self.previous: Game | None = None
        self.event: Event | None = None
        self.length = self.chances = 0

    @property
    def state(self) -> State:
        if self._state is None:
            self._state = self._replayed()
        return self._state

    @property
    def name(self) -> str:
        return self.rules.game

    @property
    def graph(self) -> nx.DiGraph[str]:
        """The board. Many games share one, so this is a copy: an attribute set on it changes nothing else."""
        if self._graph is None:
            self._graph = self.rules.board.graph.copy()
            self._graph.graph = deepcopy(self._graph.graph)
            nx.freeze(self._graph)
        return self._graph

    @property
    def players(self) -> tuple[str, ...]:
        return self.rules.players

    @property
    def pieces(self) -> Pieces:
        return self.rules.named(self.state)

    @property
    def turn(self) -> str:
        return self.players[self.state.turn]

    @property
    def winners(self) -> tuple[str, ...]:
        """The winning player or team; empty while the game goes on."""
        return self.rules.sides[self.state.winner] if self.state.winner >= 0 else ()

    @property
    def waiting(self) -> bool:
        """Whether a throw or a draw comes next."""
        return self.state.winner < 0 and self.rules.kit.waiting(self.state)

    @property
    def roll(self) -> tuple[int, ...]:
        return self.state.roll

    @property
    def hand(self) -> tuple[str, ...]:
        return self.state.hand

    @property
    def may_skip(self) -> bool:
        """Whether the player may lose the turn or discard."""
        return self._playing() and self.rules.may_skip(self.state)

    def throw(self, *dice: int | list[int] | tuple[int, ...]) -> Game:
        """Throw the dice, or set them."""
        return self.receive(dice[0] if dice and isinstance(dice[0], list | tuple) else list(dice) or None)

    def draw(self, card: DieOrCard | None = None) -> Game:
        """Draw a card, or name the card drawn."""
        return self.receive(card)

    def receive(self, value: object = None) -> Game:
        """The next throw or card. The seed decides it unless `value` is given."""
        kit, state = self.rules.kit, self.state
        if state.winner >= 0:
            raise IllegalMove(self._over())
        if state.rest or (value is None and not kit.waiting(state)):
            raise IllegalMove(self.rules.no(self.rules.TURN_RULE, "finish-turn", mark="sheet"))
        if value is None:
            value = kit.sample(state, Random(f"{self.seed}/{self.chances}").random)
        state = state.copy()
        return self._then(state, "chance", kit.receive(state, value))

    def draws(self) -> dict[Draw, Fraction]:
        """The exact chance of each next roll, low die first, or of each rank, as the player to move sees it."""
        return self.rules.kit.draws(self.state)

    def supposing(self, using: DieOrCard) -> Game:
        """This position, with that one die or card as all there is to play. It has no history."""
        return Game(self.rules, self.rules.kit.suppose(self.state.copy(), self.rules.kit.read_using(using)), self.seed)

    def given(self, draw: Draw) -> Game:
        """This position at the start of a turn, with that whole roll or that card to play. It has no history."""
        state = self.state.copy()
        state.rest, state.moved = 0, -1
        return Game(self.rules, self.rules.kit.give(state, draw), self.seed)

    def moves(self, source: str | None = None) -> list[Move]:
        """The legal next moves, of every piece or of the one on `source`."""
        if not self._playing():
            return []
        if source is None:
            return self._listed(self.rules.steps(self.state))
        return self._listed([step for p in self._on(source)[:1] for step in self.rules.steps(self.state, p)])

    def ask(
        self, source: str | None, target: str, *, die: int | None = None, card: DieOrCard | None = None
    ) -> Move | Refusal:
        """Yes, by this Move; or no, with this Refusal. Before the throw or draw, the die or card is supposed.

        With no `source`, the answer is for the piece whose move would end nearest the target.
        """
        using = die if card is None else card
        game = self.supposing(using) if using is not None and self.waiting else self
        return game.ways(source, target, using)[0]

    def why_not(
        self, source: str | None, target: str, *, die: int | None = None, card: DieOrCard | None = None
    ) -> Refusal | None:
        answer = self.ask(source, target, die=die, card=card)
        return answer if isinstance(answer, Refusal) else None

    def why_stuck(self, source: str, using: DieOrCard | None = None) -> Refusal | None:
        """Why the piece on `source` may not move at all, wherever it is aimed; None if that depends on the square."""
        if any(using in (None, move.using) for move in self.moves(source)):
            return None
        refusals = [way for way in self.ways(source, source, using) if isinstance(way, Refusal)]
        return refusals[0] if refusals and all(no.check in ("", "check_piece") for no in refusals) else None

    def ways(self, source: str | None, target: str, using: DieOrCard | None = None) -> list[Move] | list[Refusal]:
        """Every legal move from `source` to `target`, or else a refusal for each die or card, the likeliest first."""
        rules, state = self.rules, self.state
        pieces = [] if source is None else self._on(source)
        rules.locate(target, pieces[0] if pieces else rules.pieces[state.turn][0])
        if self.winners:
            return [self._over()]
        if source is not None and not pieces:
            return [rules.no(rules.TURN_RULE, "empty", mark="sheet", square=rules.name(rules.locate(source, 0)))]
        if self.waiting:
            return [rules.no(rules.TURN_RULE, "wait", mark="sheet")]
        dice_or_cards = rules.kit.dice_or_cards(state) if using is None else [rules.kit.read_using(using)]
        if source is None:
            steps, refusals = meant(rules, state, target, dice_or_cards)
            return self._listed(steps) or refusals
        by_piece = []
        for piece in pieces:
            answers = [rules.answer(state, piece, rules.locate(target, piece), one) for one in dice_or_cards]
            if steps := [step for answer in answers if isinstance(answer, list) for step in answer]:
                return self._listed(steps)
            its_own = [answer for answer in answers if isinstance(answer, Refusal)]
            by_piece.append(most_likely_first(rules, state, piece, rules.locate(target, piece), its_own))
        by_piece.sort(key=lambda refusals: -max(refusal.closeness for refusal in refusals))
        return [refusal for refusals in by_piece for refusal in refusals]

    def legal_ways(self, source: str, target: str, using: DieOrCard | None = None) -> list[Move]:
        """Every legal move from `source` to `target`, by the fast path. With none, it raises the laws' refusal."""
        rules, pieces = self.rules, self._on(source)
        for piece in pieces if self._playing() else ():
            square, wanted = rules.locate(target, piece), None if using is None else rules.kit.read_using(using)
            if steps := [s for s in rules.steps(self.state, piece) if s.target == square and wanted in (None, s.using)]:
                return self._listed(steps)
        ways = self.ways(source, target, using)
        if isinstance(ways[0], Refusal):
            raise IllegalMove(ways[0])
        return [way for way in ways if isinstance(way, Move)]

    def play(
        self, source: Move | str, target: str = "", *, die: int | None = None, card: DieOrCard | None = None
    ) -> Game:
        """Make one move: a whole turn, or one of its two parts."""
        if not isinstance(source, Move):
            move = self.legal_ways(source, target, die if card is None else card)[0]
        elif source.origin is self:
            move = source
        else:
            ways = self.legal_ways(source.source, source.target, source.using)
            move = next((way for way in ways if way.step[3:] == source.step[3:]), ways[0])
        state = self.state.copy()
        self.rules.apply(state, move.step)
        return self._then(state, "move", move)

    def skip(self, card: DieOrCard | None = None) -> Game:
        """Lose the turn, or discard `card`, where the rules allow it."""
        rules = self.rules
        if not self._playing():
            raise IllegalMove(self._over() if self.winners else rules.no(rules.TURN_RULE, "wait", mark="sheet"))
        if not rules.may_skip(self.state) and (refusal := rules.refuse_skip(self.state)):
            raise IllegalMove(refusal)
        using = None if card is None else rules.kit.read_using(card)
        state = self.state.copy()
        try:
            rules.skip(state, using)
        except InvalidInput as error:
            raise error.at(field="card") from None
        return self._then(state, "skip", using)

    def outcomes(self) -> list[Pieces]:
        """Each distinct position that the rest of this turn can lead to."""
        if not self._playing():
            return []
        distinct = {self.rules.key(after): after for _, after in self.rules.whole_turns(self.state)}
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
        return self._listed([step])[0]

    def after(self, *steps: Step) -> Game:
        """The game after steps that `rules.steps` listed."""
        game = self
        for step in steps:
            game = game.play(game.move(step))
        return game

    def _listed(self, steps: Iterable[Step]) -> list[Move]:
        """A Move for each of these legal steps."""
        rules, state, names, moves = self.rules, self.state, self.rules.board.ids, []
        for step in steps:
            path = tuple([names[square] for square in rules.path(state, step)])
            colour = rules.players[rules.seat[step.piece]]
            move = Move(colour, path[0], names[step.target], step.using, path, (), rules.game, step)
            if displaced := rules.displaced(state, step):
                move.hits = tuple(Hit(rules.colour_of(p), names[state.where[p]], names[now]) for p, now in displaced)
                move.sent_back = tuple(hit for hit in move.hits if rules.board.is_start(hit.target))
            move.origin = self
            moves.append(move)
        return moves

    def _playing(self) -> bool:
        state = self.state
        return state.winner < 0 and not self.rules.kit.waiting(state)

    def _then(self, state: State, kind: str, value: Any) -> Game:
        if self.length >= limits.EVENTS:
            raise InvalidInput("long-game", limit=limits.EVENTS)
        game = Game(self.rules, state, self.seed, self.opening)
        game.previous, game.event = self, Event(kind, self.turn, value)
        game.length, game.chances = self.length + 1, self.chances + (kind == "chance")
        if not game.length % _STRIDE:
            game._thin()
        return game

    def _thin(self) -> None:
        """Drop the states of the stride before last: they are most of a long game's memory."""
        moment = self
        while moment.previous and moment.length > self.length - 2 * _STRIDE:
            if moment.length % _STRIDE and moment.length < self.length - _STRIDE:
                moment._state = None
            moment = moment.previous

    def _replayed(self) -> State:
        """This moment's state, from the nearest earlier one that was kept."""
        moment, events = self, []
        while moment._state is None:
            assert moment.previous and moment.event
            events.append(moment.event)
            moment = moment.previous
        state = moment._state.copy()
        for kind, _, value in reversed(events):
            if kind == "chance":
                self.rules.kit.receive(state, value)
            elif kind == "skip":
                self.rules.skip(state, value)
            else:
                self.rules.apply(state, value.step)
        return state

    def _on(self, source: str) -> list[int]:
        """The pieces that `source` can mean, one a colour, the player's first: each colour has its own "start"."""
        rules, state = self.rules, self.state
        if not isinstance(source, str):
            raise InvalidInput("square", value=quote(source))
        if (square := rules.board.index.get(source)) is not None:
            return [state.at[square]] if square in state.at else []
        found: dict[int, int] = {}
        for piece, square in enumerate(state.where):
            if rules.locate(source, piece) == square:
                found.setdefault(rules.seat[piece], piece)
        return [found[seat] for seat in sorted(found, key=lambda seat: (seat - state.turn) % len(self.players))]

    def _over(self) -> Refusal:
        return self.rules.no(self.rules.WIN_RULE, "over")

    def _repr_svg_(self) -> str:
        return Game.draw_svg(self)

    def __repr__(self) -> str:
        status = f"won by {' and '.join(self.winners)}" if self.winners else f"{self.turn} to play"
        return f"<{self.name}: {status}; " + "; ".join(f"{c} {' '.join(s)}" for c, s in self.pieces.items()) + ">"


class Replay(Game):
    """The last moment of a game that others played. `caption` says who, and why it ended there.

    It is for watching: a stepper does not play it on.
    """

    __slots__ = ("caption",)

    def __init__(self, game: Game, caption: str) -> None:
        super().__init__(game.rules, game.state, game.seed, game.opening)
        self.previous, self.event, self.length, self.chances = game.previous, game.event, game.length, game.chances
        self.caption = caption

    def __repr__(self) -> str:
        return f"{super().__repr__()} {self.caption}"


def a_game(value: object) -> Game:
    """For public functions: the argument, if it is a game."""
    if isinstance(value, Game):
        return value
    name = getattr(value, "__name__", "") if callable(value) else ""
    raise InvalidInput("wrong-game", value=quote(name or value), function="yes" if name else "no")


def turn_start(game: Game) -> Game:
    """The position before this turn's first move."""
    return game.undo() if game.state.rest else game
