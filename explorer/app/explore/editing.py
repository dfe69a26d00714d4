"""Setting a position up by hand, on the analysis board."""

from dataclasses import replace

from traitlets import Bool, Unicode

from explorer.app.explore.board import AnalysisBoard
from explorer.draw.scene import Scene, scene_of
from explorer.engine.errors import InvalidInput
from explorer.engine.spec import spec_of
from explorer.files import positions
from explorer.ui.model import BoardModel, Value, batched
from explorer.ui.stored import stored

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

    @batched()
    def switch(self, on: bool) -> None:
        self.on, self.held = on, None
        self.board.selected = None
        self.board.quiet()

    @batched()
    def choose(self, colour: str) -> None:
        self.chosen, self.held = colour, None

    @batched()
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
