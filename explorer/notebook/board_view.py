"""The app's board alone, for any notebook or box."""

from explorer.app.play import turn
from explorer.app.play.session import Session
from explorer.draw.html import tag
from explorer.engine.game import Game, a_game
from explorer.text.language import language
from explorer.ui.board import BoardWidget
from explorer.ui.boxes import GameBox, display_with_stand_in, stand_in
from explorer.ui.controls import Controls
from explorer.ui.model import Notices
from explorer.ui.panel import Alert, FunctionPanel


class BoardView(GameBox):
    """A board to play on, over the dice or cards and the answer to each click. `game` can be set and observed."""

    def __init__(self, game: Game, *, lang: str | None = None) -> None:
        self._lang = lang = language(lang)
        self.session, notices = Session(a_game(game)), Notices()
        board = BoardWidget(self.session, lang=lang, notices=notices)
        parts = [board, FunctionPanel(self.session, self._draw, lang=lang, notices=notices)]
        super().__init__(game, notices, [*parts, Alert(notices, lang=lang, notices=notices)])
        self.add_class("rx-board-view")
        self.session.watch(lambda: self.report(self.session.game))

    def _draw(self, ui: Controls) -> object:
        session = self.session
        tray = tag("div.row.tray", turn.dice_or_cards(ui, session), turn.next_step(ui, session))
        return turn.banner(ui, session), None if session.game.winners else tray, turn.commentary(ui, session)

    def put(self, game: Game) -> None:
        if game is not self.session.game:
            self.session.advance(game)

    def _ipython_display_(self) -> None:
        display_with_stand_in(self, stand_in(self.game, self._lang))

    def __repr__(self) -> str:
        return f"<BoardView: {self.game.name}, {self.game.turn}{', FAILED' * bool(self.failures)}>"
