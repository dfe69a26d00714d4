"""A game being explored: its history, what is selected, and what the last click was told. No widgets here."""

import secrets
from typing import Any

from explorer.analysis.strategies import computer_turn
from explorer.engine import limits
from explorer.engine.game import Game
from explorer.engine.moves import IllegalMove, Move, Refusal, Using
from explorer.view.scene import Scene, last_moves, scene_of

PERSON = "person"


def any_seed() -> int:
    return secrets.randbelow(10**6)


class Session:
    def __init__(self, game: Game) -> None:
        self.line = game.history()
        self.index = game.length
        self.branches: list[Game] = []  # the ends of the lines set aside
        self.seats: dict[str, str] = {}  # colour -> strategy; the others are people
        self.open_hands = True
        self.predict = self.careful = self.graph = self.automatic = False
        self._arrive()

    @property
    def game(self) -> Game:
        return self.line[self.index]

    def _arrive(self) -> None:
        self.selected: str | None = None
        self.using: Using | None = None
        self.hand_shown = self.revealed = False
        self._moves: dict[str | None, list[Move]] = {}
        self.may_skip = self.game.may_skip
        self.quiet()

    def quiet(self) -> None:
        self.refusal: Refusal | None = None
        self.refused: str | None = None
        self.choices: list[Move] = []
        self.preview: list[Move] = []

    def go_to(self, index: int) -> None:
        self.index = max(0, min(index, len(self.line) - 1))
        self._arrive()

    def advance(self, game: Game) -> None:
        """Show `game`. If that leaves the current line, the line is kept as a branch, so nothing is lost."""
        fresh, shared = [], game
        while not (shared.length < len(self.line) and self.line[shared.length] is shared):
            fresh.append(shared)
            if shared.previous is None:
                break
            shared = shared.previous
        shown = self.hand_shown and game.table.turns == self.game.table.turns
        if fresh:
            kept = fresh[-1].length
            self.branches = [end for end in self.branches if end is not game]
            if kept < len(self.line):
                self.keep(self.line[-1])
            self.line[kept:] = fresh[::-1]
        self.go_to(game.length)
        self.hand_shown = shown

    def keep(self, end: Game) -> None:
        self.branches = [*(other for other in self.branches if other is not end), end][-limits.BRANCHES :]

    def undo(self) -> None:
        """Take back the last move or pass that a person made, and whatever came after it."""
        self.automatic, game = False, self.game
        while game.previous and game.event and (game.event.kind == "chance" or game.event.colour in self.seats):
            game = game.previous
        self.go_to(game.length - 1)

    @property
    def computer_to_play(self) -> bool:
        return self.game.turn in self.seats and not self.game.winners

    @property
    def lone_person(self) -> str | None:
        """The colour of the only person at the table, whose hand need never be hidden."""
        people = [colour for colour in self.game.players if colour not in self.seats]
        return people[0] if len(people) == 1 else None

    @property
    def hand_hidden(self) -> bool:
        if self.open_hands or self.game.name != "pegs":
            return False
        return self.game.turn in self.seats or not (self.lone_person or self.hand_shown)

    @property
    def lights_on(self) -> bool:
        return not self.hand_hidden and (self.revealed or not self.predict)

    @property
    def wants_tick(self) -> bool:
        """The computer plays only at the end of the line, so that one can look back in peace."""
        at_end = self.index == len(self.line) - 1
        return not self.game.winners and (self.automatic or (at_end and self.computer_to_play))

    def tick(self) -> None:
        """One visible step of automatic play: replay the next event, throw or draw, or play."""
        if self.index < len(self.line) - 1:
            self.go_to(self.index + 1)
        elif self.game.waiting:
            self.receive()
        else:
            self.advance(computer_turn(self.game, self.seats.get(self.game.turn, "coach")))
        self.automatic &= not self.game.winners

    def moves_of(self, source: str | None) -> list[Move]:
        """The legal moves of one piece, or of all. A repaint asks several times."""
        if source not in self._moves:
            self._moves[source] = self.game.moves(source)
        return self._moves[source]

    def moves(self) -> list[Move]:
        """The legal moves, narrowed to the selected piece and die or card."""
        return [move for move in self.moves_of(self.selected) if self.using in (None, move.using)]

    def receive(self, value: object = None) -> None:
        game = self.game
        if value is not None:
            game = (game.undo() if game.table.rest else game).receive(value)
        while game.waiting and game.turn == self.game.turn:
            game = game.receive()
        self.advance(game)

    def pick(self, using: Using) -> None:
        self.using = None if using == self.using else using
        self.quiet()

    def skip(self) -> None:
        try:
            only = self.game.hand[0] if len(set(self.game.hand)) == 1 else None
            self.advance(self.game.skip((self.using or only) if self.game.hand else None))
        except IllegalMove as error:
            self.refusal = error.refusal

    def play(self, move: Move) -> None:
        self.advance(self.game.play(move))

    def hover(self, square: str | None) -> None:
        if not self.choices:
            self.preview = [move for move in self.moves() if move.target == square] if self.lights_on else []

    def click(self, square: str) -> None:
        game, offered = self.game, self.choices
        self.quiet()
        if self.hand_hidden:
            return
        ways = [move for move in self.moves() if move.target == square]
        piece = game.table.at.get(game.rules.board.index[square])
        own = piece is not None and game.rules.side[game.rules.seat[piece]] == game.rules.side[game.table.turn]
        if own and not game.winners:
            # A click on one's own piece picks it up. Landing on it is rare and costly, so it is only offered.
            if self.selected not in (None, square) and not game.waiting:
                self.choices = ways
                if not ways and (no := self._why_not(square)) and no.closeness >= 9:
                    self.refusal = no
            self.selected = None if square == self.selected else square
            if self.selected and not self.choices and not self.refusal and not self.moves():
                self.refusal = self._why_stuck(square)
        elif len(ways) == 1 and (not self.careful or offered == ways):
            self.play(ways[0])
        elif ways:
            self.choices = ways
        else:
            self.refusal, self.refused = self._why_not(square), square
        self.preview = self.choices

    def _why_not(self, square: str) -> Refusal | None:
        """For the selected piece; or else for the piece that came closest."""
        game = self.game
        answer = game.ways(self.selected, square, self.using)[0]
        occupied = game.rules.board.index[square] in game.table.at
        if not self.selected and occupied and isinstance(answer, Refusal) and not answer.reached:
            answer = game.ways(square, square, self.using)[0]
        return answer if isinstance(answer, Refusal) else None

    def _why_stuck(self, square: str) -> Refusal | None:
        return self.game.why_stuck(square, self.using)

    def scene(self, lang: str, **more: Any) -> Scene:
        moves = self.moves() if self.lights_on else []
        shown = {"selected": self.selected, "paths": tuple(self.preview[:4]), "refused": self.refused}
        return scene_of(
            self.game, lang, moves, **{**shown, "trail": last_moves(self.game), "graph": self.graph, **more}
        )
