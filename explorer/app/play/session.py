"""A game being explored: its history, what is selected, and what the last click was told."""

import secrets
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from traitlets import Bool, Int

from explorer.analysis.strategies import computer_turn
from explorer.app.play.branches import alike, covers, fork, grafted, start_of, trimmed
from explorer.draw.scene import Scene, last_turn, scene_of
from explorer.engine.game import Game, turn_start
from explorer.engine.intent import aims_at_a_piece
from explorer.engine.moves import DieOrCard, IllegalMove, Move, Refusal
from explorer.engine.spec import spec_of
from explorer.files.positions import new_game
from explorer.files.records import Saved
from explorer.ui.model import BoardModel, Value, batched
from explorer.ui.stored import SHARED, TUPLE, Codec, many, row, simple, stored

PERSON = "person"
MOST_PATHS = 4


def any_seed() -> int:
    return secrets.randbelow(10**6)


class SeatChoices(NamedTuple):
    """Which colours the computer plays, and whether hands are face up."""

    seats: dict[str, str]
    open_hands: bool


def by_game(item: Codec) -> Codec:
    pairs = many(row(SHARED, item), dict)
    return Codec(lambda values, key_of: pairs.write(values.items(), key_of), pairs.decode)


SEAT_CHOICES = simple(SeatChoices._asdict, lambda data: SeatChoices(**data))
LINE = Codec(lambda line, key_of: key_of(line[-1]), lambda key, value_of: value_of(key).history())


class Session(BoardModel):
    """The game in Play: its `line` of moments, the one on show, other branches, and the selection."""

    line = stored("end", Value[list[Game]](), LINE)
    index = stored("at", Int(0))
    branches = stored("branches", Value[list[Game]](), many(SHARED, list))  # the ends of the lines set aside
    seats = stored("seats", Value[dict[str, str]]())  # colour -> strategy; the others are people
    names = stored("names", Value[dict[str, str]]({}))  # colour -> what its player is called
    # For the games among the branches, each by its start.
    seatings = stored("earlier_seats", Value[dict[Game, SeatChoices]](), by_game(SEAT_CHOICES))
    # The first line set aside, which is never pushed out.
    firsts = stored("first_lines", Value[dict[Game, Game]](), by_game(SHARED))

    # Switches, which last from move to move.
    open_hands = stored("open_hands", Bool(True))  # in any game, this is the analysis mode
    predict = stored("predict", Bool(False))
    careful = stored("careful", Bool(False))
    all_moves = stored("all_moves", Bool(False))  # light every piece's squares at once
    graph = stored("graph", Bool(False))
    automatic = stored("automatic", Bool(False))
    as_text = stored("as_text", Bool(False))
    more = stored("more", Bool(False))  # whether the switches themselves are shown
    chosen = stored("by_hand", Value[tuple[DieOrCard, ...]](()), TUPLE)  # the dice, or the card, to be set by hand

    # What has been done with the position on show.
    selected = stored("selected", Value[str | None](None))
    using = stored("using", Value[DieOrCard | None](None))
    hand_shown = Bool(False)
    revealed = stored("revealed", Bool(False))
    # Where the class says that the selected piece can go.
    guesses = stored("guesses", Value[tuple[str, ...]](()), TUPLE)
    refusal = Value[Refusal | None](None)
    refusals = Value[tuple[Refusal, ...]](())  # the same click's, for each die or card
    refused = Value[str | None](None)
    choices = Value[list[Move]]()
    preview = Value[list[Move]]()
    pointed = Value[str | None](None)  # the piece under the pointer, if it can move

    _moves: dict[str | None, list[Move]]

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.line, self.branches, self.seats = game.history(), [], {}
        self.seatings, self.firsts = {}, {}
        self.go_to(game.length)

    @batched()
    def resume(self, traits: Mapping[str, object]) -> None:
        super().resume(traits)
        self._moves, self.may_skip = {}, self.game.may_skip
        if self.selected and not self._holds_own(self.selected):  # a start area's holes are not stored
            self.selected = None

    @property
    def game(self) -> Game:
        return self.line[self.index]

    def moment(self) -> object:
        return self.game

    @batched()
    def quiet(self) -> None:
        self.refusal, self.refusals, self.refused = None, (), None
        self.choices, self.preview = [], []

    @batched()
    def go_to(self, index: int) -> None:
        self.index = max(0, min(index, len(self.line) - 1))
        self.selected = self.using = self.pointed = None
        self.hand_shown = self.revealed = False
        self.guesses = ()
        self._moves = {}
        self.may_skip = self.game.may_skip
        self.quiet()

    @batched()
    def scrub(self, index: int) -> None:
        """Look at another moment, which stops automatic play."""
        self.automatic = False
        self.go_to(index)

    def step(self, events: int) -> None:
        self.scrub(self.index + events)

    @batched()
    def advance(self, game: Game) -> None:
        """Show `game`. If that leaves the current line, the line is kept as a branch, so nothing is lost."""
        fresh, shared = [], game
        while not (shared.length < len(self.line) and self.line[shared.length] is shared):
            fresh.append(shared)
            if shared.previous is None:
                break
            shared = shared.previous
        shown = self.hand_shown and game.state.turns == self.game.state.turns
        if fresh:
            kept, left = fresh[-1].length, self.line
            self.line = line = left[:kept] + fresh[::-1]
            self.branches = [end for end in self.branches if not self._on_line(end)]
            if not kept:
                self.seatings = self.seatings | {left[0]: SeatChoices(self.seats, self.open_hands)}
                self.seats, self.open_hands = self.seatings.get(line[0], (self.seats, self.open_hands))
            if kept < len(left):
                self.keep(left[-1])
        self.go_to(game.length)
        self.hand_shown = shown

    def _on_line(self, end: Game) -> bool:
        return end.length < len(self.line) and alike(self.line[end.length], end)

    @batched()
    def begin(self, game: Game) -> None:
        """Begin another game. The one that it replaces stays among the branches, unless it is untouched."""
        replaced = self.line[-1]
        self.advance(game)
        if not replaced.length and replaced.opening:
            self.branches = [end for end in self.branches if end is not replaced]
        self.seats, self.names, self.automatic = {}, {}, False

    @batched()
    def rematch(self) -> None:
        """A new game, with the same rules and players."""
        seats, names = self.seats, self.names
        self.begin(new_game(self.game.rules, any_seed()))
        self.seats, self.names = seats, names
        self.draw_if_due()

    @property
    def analysing(self) -> bool:
        return self.open_hands

    @property
    def unbegun(self) -> bool:
        """Whether this is a fresh deal that nobody has chosen to play."""
        return len(self.line) == 1 and bool(self.game.opening) and self.analysing and not self.seats

    @batched()
    def keep(self, end: Game) -> None:
        """Set a line aside, unless another holds all of it."""
        if self._on_line(end) or any(covers(other, end) for other in self.branches):
            return
        firsts = {start_of(end): end} | self.firsts
        self.branches = trimmed([*(other for other in self.branches if not covers(end, other)), end], firsts.values())
        starts = {self.line[0], *map(start_of, self.branches)}
        self.firsts = {start: first for start, first in firsts.items() if start in starts}
        self.seatings = {start: seating for start, seating in self.seatings.items() if start in starts}

    def forks(self) -> list[tuple[Game, Game]]:
        """This game's branches: where each leaves the line, and where it ends."""
        found = [(left, end) for end in self.branches if (left := fork(self.line, end))]
        return sorted(found, key=lambda branch: branch[0].length)

    @batched()
    def take(self, branch: Game) -> None:
        self.automatic = False
        self.advance(branch)

    def saved(self) -> Saved:
        return Saved(self.line[-1], self.branches, self.index, self.seats, self.open_hands)

    @batched()
    def load(self, saved: Saved) -> None:
        """A game that is already here keeps its lines, and gains those of the file."""
        end, *others = grafted([saved.end, *saved.branches], [self.line[-1], *self.branches])
        self.begin(end)
        for branch in others:
            self.keep(branch)
        self.seats = dict(saved.seats)
        self.open_hands = self.open_hands if saved.open_hands is None else saved.open_hands
        self.go_to(saved.shown.length)

    def undo(self) -> None:
        """Take back the last move or pass that a person made, and whatever came after it."""
        game = self.game
        while game.previous and game.event and (game.event.kind == "chance" or game.event.colour in self.seats):
            game = game.previous
        self.scrub(game.length - 1)

    @property
    def computer_to_play(self) -> bool:
        return self.game.turn in self.seats and not self.game.winners

    @property
    def lone_person(self) -> str | None:
        """The colour of the only player who is a person, whose hand need never be hidden."""
        people = [colour for colour in self.game.players if colour not in self.seats]
        return people[0] if len(people) == 1 else None

    @property
    def hand_hidden(self) -> bool:
        if self.open_hands or not spec_of(self.game).kit.hands:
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

    @batched()
    def tick(self) -> None:
        """One visible step of automatic play: replay the next event, throw or draw, or play."""
        if self.index < len(self.line) - 1:
            self.go_to(self.index + 1)
        elif self.game.waiting:
            self.receive()
        else:
            self.advance(computer_turn(self.game, self.seats.get(self.game.turn, "coach")))
            self.draw_if_due()
        self.automatic &= not self.game.winners

    def moves_of(self, source: str | None) -> list[Move]:
        """The legal moves of one piece, or of all. A repaint asks several times."""
        if source not in self._moves:
            self._moves[source] = self.game.moves(source)
        return self._moves[source]

    def moves(self) -> list[Move]:
        """The legal moves, narrowed to the selected piece and die or card."""
        return [move for move in self.moves_of(self.selected) if self.using in (None, move.using)]

    def lit_moves(self) -> list[Move]:
        return self.moves() if self.lights_on else []

    def receive(self, value: object = None) -> None:
        game = self.game
        if value is not None:
            game = turn_start(game).receive(value)
        while game.waiting and game.turn == self.game.turn:
            game = game.receive()
        self.advance(game)

    def draw_if_due(self) -> None:
        """Outside the analysis mode, a person's cards are drawn for them."""
        while self.game.waiting and self.game.rules.kit.hands and not (self.analysing or self.computer_to_play):
            self.receive()

    @property
    def by_hand(self) -> tuple[DieOrCard, ...]:
        """What is chosen, if it suits this game's dice or cards."""
        kit = spec_of(self.game).kit
        usual = kit.faces[: kit.count or 1]
        return self.chosen if len(self.chosen) == len(usual) and set(self.chosen) <= set(kit.faces) else usual

    def choose_by_hand(self, n: int, face: DieOrCard) -> None:
        self.chosen = (*self.by_hand[:n], face, *self.by_hand[n + 1 :])

    def receive_by_hand(self) -> None:
        self.receive(self.by_hand[0] if spec_of(self.game).kit.hands else list(self.by_hand))

    @batched()
    def pick(self, using: DieOrCard) -> None:
        self.using = None if using == self.using else using
        self.quiet()

    @property
    def must_discard(self) -> bool:
        """Outside the analysis mode, a click on a card then discards it."""
        return self.may_skip and bool(self.game.hand) and not self.analysing and not self.moves_of(None)

    @batched()
    def discard(self, card: DieOrCard) -> None:
        self.using = card
        self.skip()

    @batched()
    def skip(self) -> None:
        try:
            only = self.game.hand[0] if len(set(self.game.hand)) == 1 else None
            self.advance(self.game.skip((self.using or only) if self.game.hand else None))
            self.draw_if_due()
        except IllegalMove as error:
            self.refusal = error.refusal

    @batched()
    def play(self, move: Move) -> None:
        self.advance(self.game.play(move))
        self.draw_if_due()

    @batched()
    def suggest(self, after: Game) -> None:
        """Select and show the first move, or the discard, that leads to `after`."""
        event = after.history()[self.game.length + 1].event
        assert event
        self.quiet()
        if event.kind == "move":
            self.selected, self.using, self.choices = event.value.source, event.value.using, [event.value]
            self.preview = self.choices
        else:
            self.selected, self.using = None, event.value

    @batched()
    def hover(self, square: str | None) -> None:
        self.pointed = square if any(move.source == square for move in self.lit_moves()) else None
        if not self.choices:
            self.preview = [move for move in self.lit_moves() if move.target == square]

    @property
    def guessing(self) -> bool:
        playing = not (self.game.waiting or self.game.winners or self.hand_hidden or self.computer_to_play)
        return playing and not self.lights_on

    @batched()
    def click(self, square: str) -> None:
        """While the answer is being predicted, a click is one more guess, and gives nothing away."""
        if not self.guessing:
            self.aim(square)
        elif self._holds_own(square) and not self.guesses:
            self.selected = None if square == self.selected else square
        elif self.selected not in (None, square):
            self.guesses = (*self.guesses, square)

    def unguess(self) -> None:
        self.guesses = self.guesses[:-1]

    @batched()
    def aim(self, square: str) -> None:
        if self.hand_hidden or self.computer_to_play:
            return
        offered, ways = self.choices, [move for move in self.moves() if move.target == square]
        self.quiet()
        if self._holds_own(square) and not self.game.winners:
            self._pick_up(square, ways)
        elif len(ways) == 1 and (not self.careful or offered == ways):
            self.play(ways[0])
        elif ways:
            self.choices = ways
        else:
            self.refusals, self.refused = self._why_not(square), square
            self.refusal = next(iter(self.refusals), None)
        self.preview = self.choices

    def _holds_own(self, square: str) -> bool:
        rules, state = self.game.rules, self.game.state
        piece = state.at.get(rules.board.index[square])
        return piece is not None and rules.side[rules.seat[piece]] == rules.side[state.turn]

    def _pick_up(self, square: str, ways: list[Move]) -> None:
        """Landing on one's own piece is rare and costly, so it is only offered."""
        if self.selected not in (None, square) and not self.game.waiting:
            self.choices = ways
            if not ways and (refusals := self._why_not(square)) and refusals[0].reached:
                self.refusal = refusals[0]
        self.selected = None if square == self.selected else square
        if self.selected and not self.choices and not self.refusal and not self.moves():
            self.refusal = self.game.why_stuck(square, self.using)

    def _why_not(self, square: str) -> tuple[Refusal, ...]:
        """For the selected piece, or else for the one most likely meant. An opponent's out of reach is itself meant."""
        game = self.game
        ways = game.ways(self.selected, square, self.using)
        occupied = game.rules.board.index[square] in game.state.at
        if not self.selected and occupied and isinstance(first := ways[0], Refusal):
            aimed_at = first.reached or aims_at_a_piece(game.rules, game.state, first)
            ways = ways if aimed_at else game.ways(square, square, self.using)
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
            handles=frozenset(filter(self._holds_own, scene.pieces) if playing else ()),
            winners=game.winners,
            selected=self.selected,
            paths=tuple(self.preview[:MOST_PATHS]),
            refused=self.refused,
            trail=last_turn(game),
            graph=self.graph,
        )
