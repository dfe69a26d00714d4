"""The playing board, in plain SVG, and the box that holds it. It draws a model's scene, and reports squares."""

from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence

import ipywidgets
import traitlets

from explorer.draw import Html, Scene, html, shapes, tag
from explorer.draw.drawing import game_picture, overlay, shape_of
from explorer.draw.look import artwork
from explorer.draw.scene import Flight, flights
from explorer.engine import Game
from explorer.text import say, square_name
from explorer.ui import batched
from explorer.ui.base import Message, ModelWidget, asset, module
from explorer.ui.model import BoardModel, Notices, Value

Spot = tuple[str, int, int, str, bool]
"""A square's name, its place in the picture, its name in the language, and whether it is two squares wide."""


class BoardWidget(ModelWidget[BoardModel]):
    URGENT = True
    _esm = module("board.js")
    _css = asset("parts.css")
    # These change with the board or the language.
    artwork = traitlets.Unicode().tag(sync=True)
    spots = Value[Sequence[Spot]](()).tag(sync=True)
    label = traitlets.Unicode().tag(sync=True)
    # These change with a click.
    parts = Value[Sequence[str]](()).tag(sync=True)
    pieces = traitlets.Dict().tag(sync=True)
    notes = traitlets.Dict().tag(sync=True)
    tips = traitlets.Dict().tag(sync=True)
    handles = Value[Sequence[str]](()).tag(sync=True)  # the pieces that can be dragged
    likely = Value[Sequence[str]](()).tag(sync=True)  # the squares that a finger most likely means
    motion = Value[tuple[int, Sequence[Flight]]]((0, ())).tag(sync=True)  # numbered, so that a repeat is a change
    banner = traitlets.Unicode().tag(sync=True)

    def __init__(self, model: BoardModel, lang: str, notices: Notices) -> None:
        self.scene: Scene | None = None
        self._drawn: BoardModel | None = None
        super().__init__(model, lang, notices)

    def repaint(self) -> None:
        before, scene = self.scene, self.model.scene(self.lang)
        same_model, self._drawn = self._drawn is self.model, self.model
        if scene == before:
            return
        if before is None or _setting(before) != _setting(scene):
            self._set_up(scene)
        self.scene, self.parts, self.pieces, self.notes = scene, overlay(scene), dict(scene.pieces), _notes(scene)
        self.tips = {name: heat.detail for name, heat in scene.heat.items()}
        self.handles, self.likely = sorted(scene.handles), sorted({*scene.lit, *scene.movable} or scene.handles)
        self.banner = str(html.victory(scene.winners, scene.lang)) if scene.winners else ""
        if before and before.pieces != scene.pieces:
            self.motion = self.motion[0] + 1, flights(before, scene) if same_model else []

    def _set_up(self, scene: Scene) -> None:
        shape, lang = shape_of(scene), scene.lang
        self.artwork = shapes.document(artwork(scene.board, shape, scene.graph), shape.width, shape.height)
        self.spots = [
            (name, round(x), round(y), square_name(name, lang), name in shape.wide) for name, (x, y) in shape.at.items()
        ]
        self.label = say("board-keys", lang)

    def receive(self, message: Message, buffers: Sequence[memoryview | bytes] = ()) -> None:
        named, seen = message.get("square"), message.get("revision")
        square = named if isinstance(named, str) and self.scene and named in shape_of(self.scene).at else None
        if message.get("type") == "hover":
            if self.guard.admits("", seen):
                with batched():
                    self.model.hover(square)
        elif square and self.guard.admits(square, seen) and self._is_click(message, square):
            self.guard.outdate([square])
            with self.notices.acting():
                self.model.click(square)
            self.revision = self.guard.revision

    def _is_click(self, message: Message, square: str) -> bool:
        """A drag is two clicks: one on the piece, unless it is chosen already, and one where it is dropped."""
        assert self.scene
        if message.get("type") == "lift":
            return square in self.scene.handles and square != self.scene.selected
        if message.get("type") == "drop":
            return self.scene.selected is not None and self.scene.selected == message.get("source") != square
        return True


def _setting(scene: Scene) -> object:
    """All that the artwork and the squares' names depend on. A move changes none of it."""
    return scene.board, scene.gaps, scene.graph, scene.lang


def _notes(scene: Scene) -> dict[str, str]:
    """What a screen reader says of a square, after its name."""
    lang = scene.lang
    notes = {name: heat.detail for name, heat in scene.heat.items()}
    notes |= {name: say("note-marked", lang) for name in scene.marks} | ({scene.star: "★"} if scene.star else {})
    notes |= {name: say("note-lit", lang, n=" ".join(b.label for b in badges)) for name, badges in scene.lit.items()}
    return notes | {name: f"{say(f'player-{c}', lang)} {notes.get(name, '')}" for name, c in scene.pieces.items()}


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
