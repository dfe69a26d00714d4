"""The analysis board: lines of play on which any piece can be asked about, and any roll or card given by hand."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from random import random

from traitlets import Bool, Unicode

from explorer.analysis.ending import Ending
from explorer.analysis.experiment import before_chance
from explorer.app.play.session import any_seed
from explorer.app.play.timeline import Timeline
from explorer.draw import Scene, pieces_of, scene_of
from explorer.draw.scene import last_turn
from explorer.engine import DieOrCard, Game, InvalidInput, Move, Refusal, spec_of, turn_start
from explorer.engine.intent import aims_at_a_piece
from explorer.files import positions, records
from explorer.files.records import Saved
from explorer.kits.cards import Cards
from explorer.ui import TUPLE, BoardModel, Job, Value, batched, stored


def as_seen(game: Game, viewers: Collection[str]) -> Game:
    """The position with only these colours' cards. It has no past and no seed, which would give the others away."""
    data = positions.position(game)
    if "hands" in data:
        data["hands"] = {colour: hand for colour, hand in data["hands"].items() if colour in viewers}
    if game.turn not in viewers and data.pop("hand", None) and game.state.rest:  # the card being split is face up
        data["hand"] = game.rules.kit.dice_or_cards(game.state)
    start = positions.read_position(data)
    return records.replay(start, records.events_of([game])[0]) if game.state.rest else start


class AnalysisBoard(Timeline):
    """Before the throw, or for a colour that is not to play, a click is answered but nothing is played."""

    # If hands are secret, the colours whose cards may be shown. That is only ever so in the lines' first part.
    viewers = stored("viewers", Value[tuple[str, ...] | None](None), TUPLE)
    own_luck = stored("own_luck", Bool(False))  # the seed of a real game would tell what it will bring
    changed = stored("changed", Bool(False))
    graph = stored("graph", Bool(False))
    ending = Value[Ending | None](None)  # one that the user has had solved
    allowed = Value[tuple[Move, ...]](())  # the ways in which the last click was legal

    @property
    def secret(self) -> bool:
        return self.viewers is not None and self.here.length == self.index

    @property
    def fault(self) -> InvalidInput | None:
        """Why no real game could come to this position."""
        return self.game.rules.impossible(self.game.state)

    def show(self, game: Game) -> None:
        super().show(as_seen(game, self.viewers or ()) if self.lines and self.secret else game)

    def quiet(self) -> None:
        super().quiet()
        self.allowed = ()

    def saved(self) -> Saved:
        return Saved(self.game, seats=self.seats, names=self.names) if self.secret else super().saved()

    # Changes.

    def advance(self, game: Game) -> None:
        if self.secret:
            self.extend(game.history())
        else:
            super().advance(game)

    @batched()
    def extend(self, moments: Sequence[Game]) -> None:
        """A throw or an edit of the user's that nothing was played after is replaced, and not kept as a line."""
        later = self.line[self.index + 1 :]
        if moments and self.changed and all(not moment.event or moment.event.kind == "chance" for moment in later):
            self.lines = tuple(line[: self.index + 1] if line is self.line else line for line in self.lines)
        self.changed |= bool(moments)
        super().extend(moments)

    def set_up(self, changes: Mapping[str, object], own_step: bool = False) -> None:
        """Show this position with some of its keys changed. In mid-turn, a whole turn begins from what is shown.

        Changes in a row are one step of the line, unless one asks for its `own_step`.
        """
        data = positions.position(self.game) | {"pieces": self.game.pieces} | dict(changes)
        game = positions.read_position({key: value for key, value in data.items() if value}, any_seed())
        if self.index and self.at_end and not self.here.length and not own_step:
            self.lines = tuple(line[:-1] if line is self.line else line for line in self.lines)
            self.index -= 1
        self.extend([game])

    def with_next_draw(self, game: Game) -> Game:
        return game.receive(game.rules.kit.sample(game.state, random) if self.own_luck else None)

    def give(self, draw: list[int] | str) -> None:
        """This roll or card comes, in place of any that came this turn."""
        if self.game.winners:
            return
        selected, start = self.selected, before_chance(self.game)
        start = start if start in self.game.history() else turn_start(self.game)
        given = start.receive(draw)
        if not self.secret:
            self.index -= self.game.length - start.length
        self.advance(given)
        self.selected = selected if selected in pieces_of(self.game) else None

    def give_die(self, n: int, face: int) -> None:
        """Until the other die is chosen, it is taken to be a double."""
        roll = list(self.game.roll or [face] * self.game.rules.kit.count)
        roll[n] = face
        self.give(roll)

    def give_card(self, card: str) -> None:
        """It joins a short hand. For a whole hand, it is this turn's draw."""
        game, kit, selected = turn_start(self.game), self.game.rules.kit, self.selected
        assert isinstance(kit, Cards)
        if len(game.hand) >= kit.hand_size or game.rules.kit.drawing_after(game.state):
            self.give(card)
        else:
            self.set_hand([*game.hand, card])
        self.selected = selected if selected in pieces_of(self.game) else None

    def set_hand(self, hand: list[str]) -> None:
        """A whole hand is the one before the draw. A shorter one is all that there is to play."""
        kit, turn = self.game.rules.kit, self.game.turn
        assert isinstance(kit, Cards)
        hands = self.game.rules.kit.describe(self.game.state).get("hands", {})
        whole = len(hand) >= kit.hand_size
        hands = {colour: held for colour, held in hands.items() if colour != turn} | ({turn: hand} if whole else {})
        self.set_up({"hands": hands, "hand": None if whole else hand, "stage": None})

    # Rulings.

    def may_select(self, square: str) -> bool:
        return self.game.rules.board.index[square] in self.game.state.at

    def _supposed(self, source: str | None) -> list[Game]:
        """If this piece cannot move now, the positions in which it could: its turn, with each die or card."""
        game, rules = self.game, self.game.rules
        own = source is None or self.holds_own(source)
        if game.winners or (own and not game.waiting):
            return []
        state = game.state.copy()
        state.rest, state.moved = 0, -1
        if source and not own:
            state.turn = rules.seat[state.at[rules.board.index[source]]]
        held: Sequence[DieOrCard] = rules.kit.dice_or_cards(game.state) or rules.kit.faces
        return [Game(rules, state).supposing(using) for using in held]

    def find_moves(self, source: str | None) -> list[Move]:
        supposed = self._supposed(source) if source else []
        return [move for game in supposed or [self.game] for move in game.moves(source)]

    def play(self, move: Move) -> None:
        super().play(move)
        self.allowed = (move,)

    def click(self, square: str) -> None:
        if self.fault:
            return
        source, is_piece = self.selected, self.may_select(square)
        answered = [self.refused, *(move.target for move in self.preview if self.allowed)]
        if is_piece and (source in (None, square) or square in answered):  # a second click asks about that piece
            self._select(square)
        elif not self._supposed(source):
            super().click(square)
        elif self.rule_on(square) and is_piece and (colours := pieces_of(self.game))[square] == colours[str(source)]:
            self.quiet()  # one of the same colour, and out of reach: it is the piece that is asked about
            self.selected = square

    def _select(self, square: str) -> None:
        if self.holds_own(square) and not self._supposed(square):
            super().click(square)
        else:
            self.quiet()
            self.selected = None if square == self.selected else square

    def rule_on(self, square: str) -> bool:
        """Answer for a move there, and play nothing. The result is whether the square is simply out of reach."""
        games = [game for game in self._supposed(self.selected) if self.using in (None, _using(game))] or [self.game]
        ways = [way for game in games for way in game.ways(self.selected, square, self.using)]
        self.quiet()
        if moves := [way for way in ways if isinstance(way, Move)]:
            self.allowed, self.preview = tuple(moves), moves[:1]
            return False
        refusals = [way for way in ways if isinstance(way, Refusal)]
        self.refuse(square, tuple(self._nearest_first(refusals, games, square) if len(games) > 1 else refusals))
        leaps = all(aims_at_a_piece(self.game.rules, games[0].state, refusal) for refusal in refusals)
        return not (leaps or any(refusal.reached for refusal in refusals))

    def _nearest_first(self, refusals: list[Refusal], games: list[Game], square: str) -> list[Refusal]:
        """A die or card that gets there, and is refused for another reason; or else the one that ends nearest."""
        board = self.game.rules.board
        gaps, far = board.gaps(board.index[square]), len(board.ids)
        misses: dict[DieOrCard | None, int] = {}
        for game in games:
            counted = (move.step for move in game.moves(self.selected) if move.step.length and not move.step.rest)
            misses[_using(game)] = min((gaps.get(step.target, far) for step in counted), default=far)
        return sorted(refusals, key=lambda no: (not no.reached, misses.get(no.using, far), -no.closeness))

    def hover(self, square: str | None) -> None:
        if not self.allowed or not self.preview:  # a ruling's path stays
            super().hover(square)

    def scene(self, lang: str) -> Scene:
        scene = super().scene(lang)
        if self.game.waiting:  # every die is supposed, and there is room only for the lowest that gets there
            scene = replace(scene, lit={square: badges[:1] for square, badges in scene.lit.items()})
        return replace(scene, trail=last_turn(self.here), handles=frozenset(scene.pieces), winners=())


def _using(supposed: Game) -> DieOrCard:
    return supposed.rules.kit.dice_or_cards(supposed.state)[0]


class Tab(BoardModel):
    """While it is open, the board's clicks and its picture pass through it."""

    coached = True  # otherwise it says nothing of winning chances

    def __init__(self, board: AnalysisBoard, job: Job) -> None:
        super().__init__()
        self.board, self.job = board, self.own(job)

    @property
    def game(self) -> Game:
        return self.board.game

    def read(self) -> None:
        """It has been opened, or another moment is on show."""

    def click(self, square: str) -> None:
        self.board.click(square)

    def hover(self, square: str | None) -> None:
        self.board.hover(square)

    def scene(self, lang: str) -> Scene:
        return self.board.scene(lang)


NO_CARDS = dict.fromkeys(["hand", "hands", "discards", "stage", "discards_in_a_row"])


class PositionEditor(BoardModel):
    """A change that is impossible raises InvalidInput, and leaves the board as it was."""

    on = stored("on", Bool(False))
    chosen = stored("colour", Unicode())  # whose piece a click on an empty square brings
    held = stored("held", Value[str | None](None))  # the piece that has been picked up

    def __init__(self, board: AnalysisBoard) -> None:
        super().__init__()
        self.board = board
        board.observe(lambda _: self.set_trait("held", None), "game")

    @property
    def colour(self) -> str:
        return self.chosen if self.chosen in self.board.game.players else self.board.game.turn

    def switch(self, on: bool) -> None:
        self.on, self.held = on, None
        self.board.selected = None
        self.board.quiet()

    def choose(self, colour: str) -> None:
        self.chosen, self.held = colour, None

    def click(self, square: str) -> None:
        """Pick a piece up or put it down. With none held, a click on an empty square brings one from the start."""
        game = self.board.game
        rules, state, board = game.rules, game.state, game.rules.board
        target, where = board.index[square], list(state.where)
        if square == self.held or (self.held is None and target in state.at):
            self.held = None if self.held else square
            return
        where[self._waiting() if self.held is None else state.at[board.index[self.held]]] = target
        # Pieces that wait in a start area are alike, so its holes go by one name.
        areas = rules.starts if spec_of(rules).start_area else [()] * len(rules.players)
        pieces = {
            colour: [rules.name(where[piece]) if where[piece] in area else board.ids[where[piece]] for piece in own]
            for colour, own, area in zip(rules.players, rules.pieces, areas, strict=True)
        }
        self.board.set_up({"pieces": pieces})

    def _waiting(self) -> int:
        rules, where = self.board.game.rules, self.board.game.state.where
        pieces = rules.pieces[rules.seat_of(self.colour)]
        waiting = [piece for piece in pieces if rules.board.kind[where[piece]] == "start"]
        if not waiting:
            raise InvalidInput("piece-count", colour=self.colour, n=len(pieces) + 1, wanted=len(pieces))
        return waiting[-1]

    def put_back(self) -> None:
        """Send the piece that is held to the start."""
        rules, state = self.board.game.rules, self.board.game.state
        if self.held is not None:
            seat = rules.seat[state.at[rules.board.index[self.held]]]
            free = [square for square in rules.starts[seat] if square not in state.at]
            self.click(rules.board.ids[free[0]] if free else self.held)

    def set_turn(self, colour: str) -> None:
        """The roll or the hand passes to that colour."""
        hand = list(self.board.game.hand)
        with batched():
            self.board.set_up({"turn": colour} | ({"hand": None, "hands": None, "stage": None} if hand else {}))
            if hand:
                self.board.set_hand(hand)

    def drop_card(self, n: int) -> None:
        hand = self.board.game.hand
        self.board.set_hand([*hand[:n], *hand[n + 1 :]])

    def seat(self, players: int, teams: int) -> None:
        """The pieces stay where they are, if they can stand there on the new board."""
        game = self.board.game
        spec, options = game.rules.board_spec, game.rules.changes()
        wanted = list(dict.fromkeys([*game.players, *spec.colours()]))[:players]
        rules = positions.make_rules(game.name, spec, [c for c in spec.colours() if c in wanted], teams, options)
        kept = {colour: squares for colour, squares in game.pieces.items() if colour in rules.players}
        setting = NO_CARDS | {"teams": None, "turn": rules.players[0]} | positions.setting(rules)
        try:
            self.board.set_up(setting | {"pieces": positions.fill(rules, kept)}, own_step=True)
        except InvalidInput:
            self.board.set_up(setting | {"pieces": positions.fill(rules, {})}, own_step=True)

    def scene(self, lang: str) -> Scene:
        scene = scene_of(self.board.game, lang, (), selected=self.held)
        return replace(scene, handles=frozenset([self.held] if self.held else scene.pieces))
