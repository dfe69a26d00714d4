"""Explore: one analysis board, what it is a copy of, and the tabs that read it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from traitlets import Bool, Unicode

from explorer.app.explore.board import AnalysisBoard, PositionEditor, Tab, as_seen
from explorer.app.explore.moves import MovesTab, ReviewTab
from explorer.app.explore.question import QuestionTab
from explorer.app.explore.rolls import RollsTab
from explorer.app.play.session import any_seed
from explorer.app.play.timeline import SAVED, GameInPlay, with_set_aside
from explorer.draw import Scene
from explorer.engine import Game, Rules
from explorer.files import positions, records
from explorer.files.records import Saved
from explorer.lessons import Level
from explorer.ui import BoardModel, Jobs, Value, many, stored

PLAY, TABLE, LEVEL, LINK, HAND = "play", "table", "level", "link", "hand"


class Original(NamedTuple):
    """What the board can be a copy of."""

    source: str
    saved: Saved
    viewers: tuple[str, ...] | None = None  # if hands are secret, the colours whose cards may be shown
    against_people: bool = False

    def digest(self) -> str:
        """It changes whenever a copy would."""
        game = self.saved.shown
        return positions.digest(game, self.source, game.length, self.viewers, self.saved.seats, self.saved.names)


def empty_board(rules: Rules) -> Original:
    """Every piece at the start, and no card dealt."""
    data = positions.setting(rules) | {"pieces": positions.fill(rules, {}), "turn": rules.players[0]}
    return Original(HAND, Saved(positions.read_position(data, any_seed())))


def of_play(play: GameInPlay) -> Original:
    """Moves that were taken back are branches of the copy."""
    if not play.begun:
        return empty_board(play.game.rules)
    saved = play.saved()
    if not play.at_end:
        saved = replace(saved, end=play.game, branches=(*saved.branches, saved.end))
    secret = play.game.rules.kit.hands and not play.game.winners
    return Original(PLAY, saved, play.viewers if secret else None, play.against_people)


def of_table(game: Game, colour: str | None, names: Mapping[str, str]) -> Original:
    """Until a table's game is over, its past and its seed stay on the server."""
    shown = game if game.winners else as_seen(game, [colour] if colour else [])
    return Original(TABLE, Saved(shown, names=names), against_people=not game.winners)


class Exploration(BoardModel):
    source = stored("source", Unicode(HAND))
    silent = stored("silent", Bool(False))  # whether it is of an unfinished game against people
    # The digest of the user's own game when this copy was made, whatever it is a copy of.
    made_at = stored("made_at", Unicode())
    earlier = stored("earlier", Value[tuple[Saved, ...]](()), many(SAVED))  # work that a new copy set aside
    asking_opponent = Bool(False)  # for Play from here

    def __init__(self, game: Game, jobs: Jobs) -> None:
        super().__init__()
        self.board = board = self.own(AnalysisBoard(game))
        self.editor = self.own(PositionEditor(board))
        self.review = self.own(ReviewTab(board, jobs.new()))
        self.moves = self.own(MovesTab(board, jobs.new(), self.review))
        self.rolls = self.own(RollsTab(board, jobs.new()))
        self.question = self.own(QuestionTab(board, jobs.new()))
        self.tab: Tab | None = None
        board.observe(lambda _: self._read(), "game")

    # Copying.

    def copy(self, original: Original, own: Original) -> None:
        """`own` is the user's own game as it stands now, in Play or at a table."""
        board = self.board
        board.go_to(len(board.line))  # the last part of its line is the user's latest work
        earlier = tuple(saved for saved in self.earlier if saved is not original.saved)
        self.earlier = with_set_aside(earlier, board.saved()) if board.changed or self.source == LINK else earlier
        self.source, self.silent, self.made_at = original.source, original.against_people, own.digest()
        board.viewers, board.own_luck, board.changed = original.viewers, original.source in (PLAY, TABLE), False
        self.editor.on = False
        self.question.forget()
        self.moves.stop_predicting()
        board.load(original.saved)
        self._read()

    def is_behind(self, own: Original) -> bool:
        """Whether the user's own game has moved on since the copy was made."""
        return own.digest() != self.made_at

    def wants_to_follow(self, own: Original) -> bool:
        """An untouched copy gives way to the user's own game when that moves on; but a link not to others' moves."""
        if self.board.changed or (own.source == TABLE and self.source in (LINK, LEVEL)):
            return False
        return self.is_behind(own)

    def follow(self, own: Original) -> None:
        if self.wants_to_follow(own):
            editing = self.editor.on
            self.copy(own, own)
            self.editor.on = editing

    def clear(self, own: Original) -> None:
        self.copy(empty_board(self.board.game.rules), own)
        self.editor.on = True

    def edit_level(self, level: Level, own: Original) -> None:
        self.copy(Original(LEVEL, Saved(level.game)), own)
        self.question.take(level)
        self.board.changed = True  # so that it waits for Save or Cancel

    def leave_level(self, own: Original) -> None:
        self.board.changed = False
        self.copy(own, own)

    # The open tab.

    def open(self, tab: Tab) -> None:
        self.tab, self.asking_opponent = tab, False
        self._read()

    def _read(self) -> None:
        if self.tab:
            self.tab.job.stop()
            self.tab.coached = not self.silent
            if not self.board.fault:
                self.tab.read()

    @property
    def _on_board(self) -> BoardModel:
        if self.editor.on:
            return self.editor
        return self.board if self.board.fault or not self.tab else self.tab

    def moment(self) -> object:
        return self.board.game, self._on_board

    def click(self, square: str) -> None:
        self._on_board.click(square)

    def hover(self, square: str | None) -> None:
        self._on_board.hover(square)

    def scene(self, lang: str) -> Scene:
        return replace(self._on_board.scene(lang), graph=self.board.graph)

    # Leaving.

    def to_play(self, level: str | None) -> Saved:
        """The moment on show as a game against the computer at this level, or with none, between people."""
        board = self.board
        if board.fault:
            raise board.fault
        game = board.here
        if not (game.opening or game.state.turns):  # a position that was set has no luck of its own
            game = records.turn_so_far(game, any_seed())
        others = [colour for colour in game.players if colour != game.turn]
        known = {colour: kind for colour, kind in board.seats.items() if colour in game.players}
        seats = (known or dict.fromkeys(others, level)) if level else {}
        names = {colour: name for colour, name in board.names.items() if colour in game.players and colour not in seats}
        return Saved(game, seats=seats, names=names)
