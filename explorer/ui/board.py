"""The playing board, in plain SVG. It knows no rule and no app: it draws a model's scene, and reports squares."""

from collections.abc import Sequence

import traitlets

from explorer.draw import Scene, html, shapes
from explorer.draw.drawing import overlay, shape_of
from explorer.draw.look import artwork
from explorer.draw.scene import Flight, flights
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
