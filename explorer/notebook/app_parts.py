"""Parts of the app, for any notebook or box: its board, How to play, and a link to the whole."""

import os
from collections.abc import Callable
from functools import partial

from explorer.app.learn.how_page import TutorialView
from explorer.app.learn.how_to_play import Tutorial
from explorer.app.play import turn
from explorer.app.play.session import Session
from explorer.draw import tag
from explorer.draw.shapes import LIGHT
from explorer.engine import Game, a_game
from explorer.text import language, say
from explorer.ui import BoardModel, Controls, Notices
from explorer.ui.base import Panel, alert
from explorer.ui.board import BoardWidget, GameBox
from explorer.web.links import APP_PATH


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


BUTTON = f"display:inline-block;padding:.5em 1em;border-radius:.5em;background:{LIGHT};color:#fff;font-weight:700"


class AppLink:
    def _repr_html_(self) -> str:
        """Binder and JupyterHub tell a kernel where its server is. Elsewhere that is at the root."""
        address = os.environ.get("JUPYTERHUB_SERVICE_PREFIX", "/") + APP_PATH
        return str(tag("a", say("app-link", language()), href=address, target="_blank", style=BUTTON))

    def __repr__(self) -> str:
        return say("app-link-unrun", language())


def app_link() -> AppLink:
    """As a cell's result, a button that opens the app in a new tab."""
    return AppLink()
