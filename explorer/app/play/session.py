"""A position that is played by clicks. Play, Explore, the lessons, the tables and the stepper all build on it."""

import secrets
from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from traitlets import Bool

from explorer.draw import Scene, pieces_of, scene_of
from explorer.draw.scene import last_turn
from explorer.engine import DieOrCard, Game, Move, Refusal
from explorer.engine.intent import aims_at_a_piece
from explorer.engine.moves import IllegalMove
from explorer.ui import BoardModel, Value, stored

MOST_PATHS = 4


def any_seed() -> int:
    return secrets.randbelow(10**6)


class Session(BoardModel):
    """One position, what is selected in it, and what the last click was told."""

    # Otherwise it is a real game: hands are secret, cards are drawn for the player, and rules are not cited by id.
    open_hands: ClassVar[bool] = True

    game = Value[Game]()
    seats = stored("seats", Value[Mapping[str, str]]({}))  # colour -> strategy; the others are people
    names = stored("names", Value[Mapping[str, str]]({}))  # colour -> what its player is called
    as_text = stored("as_text", Bool(False))
    revealed = stored("revealed", Bool(True))  # whether the legal moves are lit
    all_moves = False  # whether every piece's squares are lit at once
    plays = True  # otherwise a click on a legal move only shows it

    # What has been done with the position on show.
    selected = stored("selected", Value[str | None](None))
    using = stored("using", Value[DieOrCard | None](None))
    refusal = Value[Refusal | None](None)
    refusals = Value[tuple[Refusal, ...]](())  # the same click's, for each die or card
    refused = Value[str | None](None)
    choices = Value[list[Move]]()
    preview = Value[list[Move]]()
    pointed = Value[str | None](None)  # the piece under the pointer, if it can move

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.show(game)

    def resume(self, traits: Mapping[str, object]) -> None:
        super().resume(traits)
        if self.selected and not self.may_select(self.selected):  # a start area's holes are not stored
            self.selected = None

    def moment(self) -> object:
        return self.game

    def show(self, game: Game) -> None:
        self.selected = self.using = self.pointed = None
        self._moves: dict[str | None, list[Move]] = {}
        self.may_skip = game.may_skip
        self.quiet()
        self.game = game

    def quiet(self) -> None:
        self.refusal, self.refusals, self.refused = None, (), None
        self.choices, self.preview = [], []

    def advance(self, game: Game) -> None:
        """Go on to a game that follows from the one on show."""
        self.show(game)

    # Who may act.

    @property
    def computer_to_play(self) -> bool:
        return False

    @property
    def hand_hidden(self) -> bool:
        return False

    @property
    def lights_on(self) -> bool:
        return self.revealed and not self.hand_hidden

    @property
    def must_discard(self) -> bool:
        """In a real game, a click on a card then discards it."""
        return self.may_skip and bool(self.game.hand) and not self.open_hands and not self.moves_of(None)

    # Moves.

    def moves_of(self, source: str | None) -> list[Move]:
        """The legal moves of one piece, or of all. A repaint asks several times."""
        if source not in self._moves:
            self._moves[source] = self.find_moves(source)
        return self._moves[source]

    def find_moves(self, source: str | None) -> list[Move]:
        return self.game.moves(source)

    def moves(self) -> list[Move]:
        """The legal moves, narrowed to the selected piece and die or card."""
        return [move for move in self.moves_of(self.selected) if self.using in (None, move.using)]

    def lit_moves(self) -> list[Move]:
        return self.moves() if self.lights_on else []

    def receive(self) -> None:
        """Throw the dice, or draw until the hand is full."""
        game = self.game
        while game.waiting and game.turn == self.game.turn:
            game = self.with_next_draw(game)
        self.advance(game)

    def with_next_draw(self, game: Game) -> Game:
        return game.receive()

    def play(self, move: Move) -> None:
        self.advance(self.game.play(move))

    def pick(self, using: DieOrCard) -> None:
        self.using = None if using == self.using else using
        self.quiet()

    def discard(self, card: DieOrCard) -> None:
        self.using = card
        self.skip()

    def skip(self) -> None:
        try:
            only = self.game.hand[0] if len(set(self.game.hand)) == 1 else None
            self.advance(self.game.skip((self.using or only) if self.game.hand else None))
        except IllegalMove as error:
            self.refusal = error.refusal

    # Clicks.

    def hover(self, square: str | None) -> None:
        self.pointed = square if any(move.source == square for move in self.lit_moves()) else None
        if not self.choices:
            self.preview = [move for move in self.lit_moves() if move.target == square]

    def click(self, square: str) -> None:
        if self.hand_hidden or self.computer_to_play:
            return
        ways = [move for move in self.moves() if move.target == square]
        self.quiet()
        if self.holds_own(square) and not self.game.winners:
            self._pick_up(square, ways)
        elif len(ways) == 1 and self.plays:
            self.play(ways[0])
        elif ways:
            self.choices = ways
        else:
            self.refuse(square, self._why_not(square))
        self.preview = self.choices

    def refuse(self, square: str, refusals: tuple[Refusal, ...]) -> None:
        self.refusals, self.refused, self.refusal = refusals, square, next(iter(refusals), None)

    def holds_own(self, square: str) -> bool:
        rules, state = self.game.rules, self.game.state
        piece = state.at.get(rules.board.index[square])
        return piece is not None and rules.side[rules.seat[piece]] == rules.side[state.turn]

    def may_select(self, square: str) -> bool:
        return self.holds_own(square)

    def _pick_up(self, square: str, ways: list[Move]) -> None:
        """Landing on one's own piece is rare and costly, so it is only offered."""
        if self.selected not in (None, square) and not self.game.waiting:
            self.choices = ways
            refusal = None if ways else next(iter(self._why_not(square)), None)
            colours = pieces_of(self.game)
            deliberate = self.using is not None or colours[square] != colours[str(self.selected)]
            if refusal and (refusal.reached or (deliberate and self._is_aimed_at(refusal))):
                self.refusal = refusal
        self.selected = None if square == self.selected else square
        if self.selected and not self.choices and not self.refusal and not self.moves():
            self.refusal = self.game.why_stuck(square, self.using)

    def _is_aimed_at(self, refusal: Refusal) -> bool:
        """Whether a click on a piece was meant as a move onto it."""
        return refusal.reached or aims_at_a_piece(self.game.rules, self.game.state, refusal)

    def _why_not(self, square: str) -> tuple[Refusal, ...]:
        """For the selected piece, or else for the one most likely meant. An opponent's out of reach is itself meant."""
        game = self.game
        ways = game.ways(self.selected, square, self.using)
        occupied = game.rules.board.index[square] in game.state.at
        if not self.selected and occupied and isinstance(ways[0], Refusal) and not self._is_aimed_at(ways[0]):
            ways = game.ways(square, square, self.using)
        return tuple(way for way in ways if isinstance(way, Refusal))

    def ask_about(self, using: DieOrCard) -> None:
        """Show the last click's refusal for another die or card."""
        self.refusal = next((refusal for refusal in self.refusals if refusal.using == using), self.refusal)

    def _in_focus(self, moves: list[Move]) -> list[Move]:
        """The moves of one piece: the chosen one, the one pointed at, or the only one that has any."""
        if self.all_moves or len({move.step.piece for move in moves}) == 1:
            return moves
        return [move for move in moves if move.source == self.pointed]

    def scene(self, lang: str) -> Scene:
        game, moves = self.game, self.lit_moves()
        scene = scene_of(game, lang, self._in_focus(moves))
        playing = not (game.waiting or game.winners or self.hand_hidden or self.computer_to_play)
        return replace(
            scene,
            movable=frozenset(move.source for move in moves),
            handles=frozenset(filter(self.holds_own, scene.pieces) if playing else ()),
            winners=game.winners,
            selected=self.selected,
            paths=tuple(self.preview[:MOST_PATHS]),
            refused=self.refused,
            refusal=self.refusal,
            trail=last_turn(game),
        )
