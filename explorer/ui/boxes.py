"""A box of widgets that has a game as a trait, and the picture that stands in for it when it has no kernel."""

from base64 import b64encode
from collections.abc import Iterable, Iterator

import ipywidgets
import traitlets

from explorer.draw import Html, tag
from explorer.draw.drawing import game_picture
from explorer.engine import Game
from explorer.text import say
from explorer.ui import batched
from explorer.ui.model import Notices


def box(kind: type[ipywidgets.Box], name: str, children: Iterable[ipywidgets.Widget] = ()) -> ipywidgets.Box:
    return kind(list(children)).add_class(f"rx-{name}")


def walk(widget: ipywidgets.Widget) -> Iterator[ipywidgets.Widget]:
    yield widget
    for child in getattr(widget, "children", ()):
        yield from walk(child)


def close_all(widgets: Iterable[ipywidgets.Widget]) -> None:
    """ipywidgets closes neither a box's children nor its layout."""
    for widget in widgets:
        if isinstance(widget, ipywidgets.Box):
            close_all([*widget.children, widget.layout])
        widget.close()


class GameBox(ipywidgets.VBox):  # type: ignore[misc]
    """Set `game` to show another, or observe it to hear of each throw, draw and move."""

    game = traitlets.Instance(Game)

    def __init__(self, game: Game, lang: str, notices: Notices, children: Iterable[ipywidgets.Widget]) -> None:
        self._lang, self.notices = lang, notices
        super().__init__(list(children), game=game)
        self.add_class("rx")
        self.observe(batched()(lambda _: self.put(self.game)), "game")

    def put(self, game: Game) -> None:
        """Show `game`, unless it is on screen already."""
        raise NotImplementedError

    def report(self, game: Game) -> None:
        """This game has come on screen. Users' observers run now, and one that fails is shown."""
        with self.notices.catching():
            self.game = game

    @property
    def failures(self) -> list[str]:
        return list(self.notices.failures)

    def close(self) -> None:
        if self.comm:
            close_all([*self.children, self.layout])
        super().close()

    def _ipython_display_(self) -> None:
        display_with_stand_in(self, stand_in(self.game, self._lang))

    def _about(self) -> str:
        return f"{type(self).__name__}: {self.game.name}"

    def __repr__(self) -> str:
        return f"<{self._about()}{', FAILED' * bool(self.failures)}>"


# The picture that stands in for a board when its notebook has a new kernel.
#
# A widget lives in its kernel, and JupyterLab shows only an error without it. So a board is displayed with a second
# output: a picture that says what to press. Its style shows it, in place of that error, only where no board is live. An
# untrusted notebook has neither widgets nor styles, and so shows the picture too.

NO_KERNEL = '.jp-NotebookPanel:has(> .jp-Toolbar [data-status="unknown"]) *'
NOT_LIVE = f".jp-OutputArea:has(.rx-stand-in):is(:not(:has(.rx)), :has(.jupyter-widgets-disconnected), {NO_KERNEL})"
STYLE = f"""
.rx-stand-in, .jp-OutputArea-child:has(.rx-stand-in) {{ display: none !important }}
{NOT_LIVE} .jp-OutputArea-child:has(.rx-stand-in) {{ display: flex !important }}
{NOT_LIVE} .rx-stand-in {{ display: block !important; animation: rx-wait 1s }}
{NOT_LIVE} .jp-OutputArea-child:has(+ * .rx-stand-in) {{ display: none }}
@keyframes rx-wait {{ from, to {{ visibility: hidden }} }}
"""
NOTICE = "margin:4px 0;font-size:13px;font-style:italic;opacity:.75"


def stand_in(game: Game, lang: str, autosaves: bool = False) -> str:
    source = f"data:image/svg+xml;base64,{b64encode(game_picture(game, lang).encode()).decode()}"
    words = say("stand-in", lang), " ", say("stand-in-autosaves", lang) if autosaves else None
    picture = tag("img", src=source, alt=say("a-board", lang), style="max-width:100%")
    return str(tag("style", Html(STYLE)) + tag("div.stand-in", picture, tag("p", words, style=NOTICE)))


def display_with_stand_in(widget: ipywidgets.Widget, html: str | None) -> None:
    from IPython.display import publish_display_data

    publish_display_data(widget._repr_mimebundle_())
    if html:
        publish_display_data({"text/html": html})
