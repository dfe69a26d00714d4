"""A position being set up, a move to be checked in it, and the question that a level would ask about it."""

from collections.abc import Sequence
from dataclasses import replace

from traitlets import Bool, Unicode

from explorer.app.keep.shared import goal_data, read_goal
from explorer.app.play.forms import reseated
from explorer.app.play.session import Session, any_seed
from explorer.draw.scene import Scene, pieces_of, scene_of
from explorer.engine import parsing
from explorer.engine.errors import InvalidInput
from explorer.engine.game import Game, turn_start
from explorer.engine.moves import DieOrCard, Move, Refusal
from explorer.engine.rules import Rules
from explorer.engine.spec import spec_of
from explorer.files import positions, records
from explorer.lessons import own
from explorer.lessons.levels import Goal, Level
from explorer.ui.model import BoardModel, Value, batched, undoable
from explorer.ui.stored import SHARED, simple, stored

RING, STAR, ASK = "source", "target", "ask"


class PositionDraft(BoardModel):
    """Each change is tried on a copy: an impossible one raises InvalidInput and leaves the draft as it was."""

    game = stored("game", Value[Game](), SHARED)
    edited = stored("edited", Bool(False))
    tool = stored("tool", Unicode())  # a colour, RING, STAR or ASK
    held = stored("held", Value[str | None](None))
    aimed = stored("aimed", Value[str | None](None))  # the square that a ruling is asked for
    asking = stored("asking", Bool(False))
    goal = stored("goal", Value[Goal](Goal("land")), simple(goal_data, read_goal))
    caption = stored("caption", Unicode())
    added = stored("added", Bool(False))
    using = Value[DieOrCard | None](None)  # that the ruling is about, if not the likeliest
    based_on = stored("based_on", Value[Rules | None](None), SHARED)  # the game's rules when it was last looked at
    # The level of the teacher's lesson that this will replace.
    editing = stored("editing", Value[Level | None](None), SHARED)

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.copy(game)

    @batched()
    def copy(self, game: Game, hide_hand: bool = False) -> None:
        """Take this position, with any half of the turn that is played, and with no other player's cards."""
        start = turn_start(game)
        self.game = positions.read_position(positions.position(start))
        if spec_of(game).kit.hands:
            visible = [game.rules.dice_or_cards(game.state)[0]] if game.state.rest else []
            self.set_hand(list(map(str, visible if hide_hand else start.hand)))
        if start is not game:
            self.game = records.replay(self.game, records.events_of([game])[0])
        self.tool, self.held, self.aimed, self.goal = game.turn, None, None, Goal(self.goal.kind)
        self.tool = ASK if game.state.rest else self.tool
        self.edited, self.added, self.editing = False, False, None

    def copy_game(self, session: Session) -> None:
        self.copy(session.game, session.hand_hidden)

    @undoable
    def start_again(self, session: Session) -> None:
        self.copy_game(session)

    @batched()
    def show_example(self, game: Game) -> None:
        """If that replaces a position of the user's, it can be undone."""
        if self.edited:
            self._replace(game)
        else:
            self.copy(game)
        self.edited = True

    @undoable
    def _replace(self, game: Game) -> None:
        self.copy(game)

    @batched()
    def follow(self, session: Session) -> None:
        """Keep up with the game in Play. An edited position stays, but under the rules of any game begun since."""
        rules, before = session.game.rules, self.based_on
        self.based_on = rules
        if not self.edited:
            self.copy_game(session)
        elif before and positions.setting(before) != positions.setting(rules) and not self.editing:
            self._take_rules(session)

    def _take_rules(self, session: Session) -> None:
        """The pieces stay where they are, if they can stand there in the new game."""
        rules = session.game.rules
        kept = {colour: squares for colour, squares in self.game.pieces.items() if colour in rules.players}
        setting = dict.fromkeys(["board", "rules", "teams"]) | positions.setting(rules)
        turn = self.game.turn if self.game.turn in rules.players else rules.players[0]
        try:
            self._change(**setting, pieces=positions.fill(rules, kept), turn=turn)
        except InvalidInput:
            self.start_again(session)
        else:
            self.take_tool(turn if self.tool in parsing.COLOURS else self.tool)

    @undoable
    def edit_level(self, level: Level) -> None:
        self.copy(level.game)
        self.goal, self.caption, self.asking, self.edited = level.goal, level.caption, True, True
        self.editing = level

    @batched()
    def _change(self, **changes: object) -> None:
        """In mid-turn the pieces stay as they are shown, and a whole turn begins."""
        data = positions.position(self.game) | {"pieces": self.game.pieces} | changes
        self.game = positions.read_position({key: value for key, value in data.items() if value})
        self.edited, self.using = True, None

    @batched()
    def seat(self, players: int, teams: int) -> None:
        """The pieces stay where they are, if they can stand there on the new board."""
        rules = reseated(self.game.rules, players=players, teams=teams)
        kept = {colour: squares for colour, squares in self.game.pieces.items() if colour in rules.players}
        setting = dict.fromkeys(["teams", "hands", "discards", "stage"]) | positions.setting(rules)
        try:
            self._change(**setting, pieces=positions.fill(rules, kept), turn=rules.players[0])
        except InvalidInput:
            self.clear()  # which can be undone
            self._change(**setting, pieces=positions.fill(rules, {}), turn=rules.players[0])
        self.goal = Goal(self.goal.kind)
        self.take_tool(rules.players[0])

    @batched()
    def give(self, face: DieOrCard, n: int = 0) -> None:
        """This card, or this face of die `n`, is the one in question: the next click asks where it may go."""
        if isinstance(face, str):
            self.set_hand([face])
        else:
            self.set_die(n, face)
        if self.tool != ASK and not self.asking:
            self.take_tool(ASK)

    def rulings(self) -> Sequence[Move | Refusal]:
        """On the move in question, which is not played. With no piece chosen, they are for the likeliest."""
        if self.tool != ASK:
            return []
        if self.aimed:
            return self.game.ways(self.held, self.aimed)
        return [stuck] if self.held and (stuck := self.game.why_stuck(self.held)) else []

    def ruling(self) -> Move | Refusal | None:
        rulings = self.rulings()
        return next((one for one in rulings if one.using == self.using), next(iter(rulings), None))

    def ask_about(self, using: DieOrCard) -> None:
        self.using = using

    def _ask(self, square: str) -> None:
        """A second piece of the player's side is the target if the first could get there; else it is chosen."""
        self.using = None
        if square == self.held:
            self.held = self.aimed = None
        elif square in self._own() and not (self.held and self._reaches(self.held, square)):
            self.held, self.aimed = square, None
        else:
            self.aimed = square

    def _reaches(self, source: str, target: str) -> bool:
        answer = self.game.ways(source, target)[0]
        return isinstance(answer, Move) or answer.reached

    def _own(self) -> frozenset[str]:
        side = self.game.rules.sides[self.game.rules.side[self.game.state.turn]]
        return frozenset(square for square, colour in pieces_of(self.game).items() if colour in side)

    def set_turn(self, colour: str) -> None:
        self._change(turn=colour, hands=None, stage=None)

    def set_die(self, n: int, value: int) -> None:
        """0 takes the roll away."""
        roll = list(self.game.roll or [value] * spec_of(self.game).kit.count)
        roll[n] = value
        self._change(roll=roll if value else None)

    def set_hand(self, hand: list[str]) -> None:
        self._change(hand=hand, hands=None, discards=None, stage=None)

    def add_card(self, card: str) -> None:
        self.set_hand([*self.game.hand, card])

    @undoable
    def drop_card(self, n: int) -> None:
        self.set_hand([*self.game.hand[:n], *self.game.hand[n + 1 :]])

    @undoable
    def clear(self) -> None:
        self.held = self.aimed = None
        self._change(pieces=positions.fill(self.game.rules, {}))

    @batched()
    def take_tool(self, tool: str) -> None:
        self.tool, self.held, self.aimed = tool, None, None

    @batched()
    def click(self, square: str) -> None:
        self.added = False
        if self.tool == ASK:
            self._ask(square)
        elif self.tool == RING:
            if square != self.goal.source:
                self._check_ring(square)
            self.goal, self.edited = replace(self.goal, source="" if self.goal.source == square else square), True
        elif self.tool == STAR:
            self.goal, self.edited = replace(self.goal, target="" if self.goal.target == square else square), True
        else:
            self.place(square, self.tool)

    def _check_ring(self, square: str) -> None:
        if square not in self._own():
            raise InvalidInput("level-not-own", colour=self.game.turn)

    @batched()
    def place(self, square: str, colour: str) -> None:
        """Pick a piece up or put it down; on an empty square with none held, bring one of `colour` from the start."""
        rules, state, board = self.game.rules, self.game.state, self.game.rules.board
        target, where = board.index[square], list(state.where)
        if self.held is None and target in state.at:
            self.held = square
            return
        piece = self._waiting(colour) if self.held is None else state.at[board.index[self.held]]
        where[piece] = target
        # Pieces that wait in a start area are alike, so its own holes go by one name.
        alike = rules.starts[rules.seat[piece]] if spec_of(rules).start_area else ()
        names = [rules.name(at) if at in alike else board.ids[at] for at in where]
        self._change(pieces={c: [names[p] for p in own] for c, own in zip(rules.players, rules.pieces, strict=True)})
        self.held = None

    def _waiting(self, colour: str) -> int:
        rules, where = self.game.rules, self.game.state.where
        pieces = rules.pieces[rules.seat_of(colour)]
        waiting = [piece for piece in pieces if rules.board.kind[where[piece]] == "start"]
        if not waiting:
            raise InvalidInput("piece-count", colour=colour, n=len(pieces) + 1, wanted=len(pieces))
        return waiting[-1]

    def put_back(self) -> None:
        rules, state = self.game.rules, self.game.state
        if self.held is not None:
            seat = rules.seat[state.at[rules.board.index[self.held]]]
            free = [square for square in rules.starts[seat] if square not in state.at]
            self.place(rules.board.ids[free[0]] if free else self.held, rules.players[seat])

    def dice_or_cards(self) -> list[DieOrCard]:
        return [] if self.game.waiting else self.game.rules.dice_or_cards(self.game.state)

    @batched()
    def toggle_level(self) -> None:
        self.asking = not self.asking
        if self.tool not in self.game.players:
            self.take_tool(self.game.turn)

    def set_kind(self, kind: str) -> None:
        self.goal = replace(self.goal, kind=kind)

    def set_event(self, event: str) -> None:
        self.goal = replace(self.goal, event=event)

    def set_using(self, using: DieOrCard | None) -> None:
        self.goal = replace(self.goal, using=using)

    def possible(self) -> Game:
        if fault := self.game.rules.impossible(self.game.state):
            raise fault
        return self.game

    @batched()
    def play(self, session: Session) -> None:
        """Begin a game from here, with new luck and the same seats. An untouched copy just leads back to its game."""
        if self.edited:
            seats, open_hands = session.seats, session.open_hands
            session.begin(records.turn_so_far(self.possible(), any_seed()))
            session.seats = {colour: strategy for colour, strategy in seats.items() if colour in self.game.players}
            session.open_hands = open_hands
        self.edited = False

    def level(self) -> Level:
        if self.game.state.rest:
            raise InvalidInput("level-mid-turn")
        using = self.goal.using if self.goal.using in self.dice_or_cards() else None
        level = own.make_level(self.possible(), replace(self.goal, using=using), self.caption)
        if level.goal.source:
            self._check_ring(level.goal.source)
        return own.about(level, self.editing.rule) if self.editing and self.editing.rule_chosen else level

    def scene(self, lang: str) -> Scene:
        ringed, star = (self.goal.source, self.goal.target) if self.asking else ("", "")
        scene = scene_of(self.game, lang, (), selected=self.held or ringed or None, star=star or None)
        if self.tool in self.game.players:
            return replace(scene, handles=frozenset([self.held] if self.held else scene.pieces))
        return self._ruled(lang) if self.tool == ASK else scene

    def _ruled(self, lang: str) -> Scene:
        ruling, moves = self.ruling(), self.game.moves(self.held) if self.held else []
        scene = scene_of(self.game, lang, moves, selected=self.held, handles=self._own())
        if isinstance(ruling, Move):
            return replace(scene, selected=ruling.source, paths=(ruling,))
        return replace(scene, refused=self.aimed)
