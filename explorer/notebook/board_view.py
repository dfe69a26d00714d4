"""Parts of the app, for any notebook or box: its board, How to play, and a link to the whole."""

from collections.abc import Callable
from functools import partial

from explorer.app.learn.how_page import TutorialView
from explorer.app.learn.how_to_play import Tutorial
from explorer.app.play import turn
from explorer.app.play.session import Session
from explorer.engine.game import Game, a_game
from explorer.text.language import language
from explorer.ui.board import BoardWidget
from explorer.ui.boxes import GameBox
from explorer.ui.controls import Controls
from explorer.ui.model import BoardModel, Notices
from explorer.ui.panel import Panel, alert


class BoardBox(GameBox):
    """A board over one panel."""

    def __init__(self, game: Game, model: BoardModel, draw: Callable[[Controls], object], lang: str | None) -> None:
        lang, notices = language(lang), Notices()
        panels = Panel(model, draw, lang, notices), Panel(notices, partial(alert, notices), lang, notices)
        super().__init__(game, lang, notices, [BoardWidget(model, lang, notices), *panels])
        self.add_class("rx-board-view")


class BoardView(BoardBox):
    """A board to play on, over the dice or cards and the answer to each click. `game` can be set and observed."""

    def __init__(self, game: Game, *, lang: str | None = None) -> None:
        self.session = Session(a_game(game))
        super().__init__(game, self.session, self._draw, lang)
        self.session.watch(lambda: self.report(self.session.game))

    def _draw(self, ui: Controls) -> object:
        return turn.banner(ui, self.session), turn.tray(ui, self.session), turn.commentary(ui, self.session)

    def put(self, game: Game) -> None:
        if game is not self.session.game:
            self.session.advance(game)

    def _about(self) -> str:
        return f"{super()._about()}, {self.game.turn}"


class HowToPlay(BoardBox):
    """How to play `game`, on its board and by its rules. Set `game` to teach another."""

    def __init__(self, game: Game, *, lang: str | None = None) -> None:
        self.tutorial = Tutorial(a_game(game).rules)
        super().__init__(game, self.tutorial, TutorialView(self.tutorial).draw, lang)

    def put(self, game: Game) -> None:
        self.tutorial.follow(game.rules)
