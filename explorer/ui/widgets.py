"""Our three small widgets, and the board: one Plotly figure for the life of the page."""

from typing import Any

import ipywidgets
import traitlets

from explorer.text import say
from explorer.ui.patience import PatientWidget, asset, module
from explorer.view import figure, shapes
from explorer.view.drawing import overlay, shape_of
from explorer.view.scene import Scene


class Panel(PatientWidget):
    """HTML with buttons in it: dice, cards, and lists that change at each click."""

    _esm = module("panel.js")
    html = traitlets.Unicode().tag(sync=True)
    live = traitlets.Bool().tag(sync=True)


class Timeline(PatientWidget):
    _esm = module("timeline.js")
    index = traitlets.Int().tag(sync=True)
    last = traitlets.Int().tag(sync=True)
    label = traitlets.Unicode().tag(sync=True)


class Bridge(PatientWidget):
    """The pieces and lights, clicks, keys, timers, downloads and the page's address."""

    _esm = module("layers.js", "pointer.js", "bridge.js")
    _css = asset("app.css")
    spots: Any = traitlets.List().tag(sync=True)
    notes: Any = traitlets.Dict().tag(sync=True)
    labels: Any = traitlets.Dict().tag(sync=True)
    alarm: Any = traitlets.List([0, 0]).tag(sync=True)
    sheet = traitlets.Unicode(shapes.document("", 1, 1)).tag(sync=True)  # the empty picture that the parts go into
    parts: Any = traitlets.List().tag(sync=True)
    still = traitlets.Unicode().tag(sync=True)
    relabel = traitlets.Int().tag(sync=True)
    width = traitlets.Int(1).tag(sync=True)
    revision = traitlets.Int().tag(sync=True)


class BoardFigure:
    """Plotly's script is 5 MB. Until it has loaded, the figure's image stands in for it, and takes the clicks."""

    def __init__(self, bridge: Bridge) -> None:
        from explorer.ui.plot import Plot  # slow, so not on importing this module

        self.bridge = bridge
        self._kind: Any = Plot
        self.figure: Any = None
        self.widget = ipywidgets.Box().add_class("rx-board")
        self.scene: Scene | None = None
        self._sent: dict[str, Any] = {}
        self._ready = False

    def load(self) -> None:
        if self.figure is None:
            self.figure = self._kind(figure.BLANK)
            self.figure._config = {"displayModeBar": False, "responsive": True, "doubleClick": False, "showTips": False}
            self.widget.children = [self.figure.add_class("rx-figure")]

    def drawn(self) -> None:
        """The browser has a new, empty view of the figure, which missed all that was sent before."""
        if self.figure is None:
            return
        if self._ready:
            self.figure.plotly_update(
                {"x": [[]], "y": [[]], "hovertext": [[]]}, dict.fromkeys(self._sent.keys() - {"x", "y", "hovertext"})
            )
        self._ready, self._sent, scene, self.scene = True, {}, self.scene, None
        if scene:
            self.show(scene)

    def show(self, scene: Scene) -> None:
        if scene == self.scene:
            return
        before, self.scene = self.scene, scene
        with self.bridge.hold_sync():
            self.bridge.parts, self.bridge.notes = overlay(scene), _notes(scene)
            if before is None or _setting(before) != _setting(scene):
                self._set_up(scene)

    def _set_up(self, scene: Scene) -> None:
        bridge, shape = self.bridge, shape_of(scene)
        names = figure.names_of(shape, scene.lang)
        bridge.spots = [
            [name, round(x), round(y), names[name], name in shape.wide] for name, (x, y) in shape.at.items()
        ]
        bridge.width, bridge.sheet = shape.width, shapes.document("", shape.width, shape.height)
        bridge.still = "" if self._ready else figure.stand_in(scene)
        if self._unsent(figure.layout_of(scene)):
            self.plot()
        else:
            bridge.relabel += 1  # hover labels cost a replot, so they wait until the map is on the screen

    def _unsent(self, part: dict[str, Any]) -> dict[str, Any]:
        return {key: value for key, value in part.items() if self._sent.get(key) != value}

    def plot(self) -> None:
        """Bring the figure's artwork and hover labels up to date."""
        if not (self._ready and self.scene):
            return
        trace, layout = self._unsent(figure.trace_of(self.scene)), self._unsent(figure.layout_of(self.scene))
        self._sent |= trace | layout
        if trace:
            self.figure.plotly_update({key: [value] for key, value in trace.items()}, layout)
        elif layout:
            self.figure.plotly_relayout(layout)


def _setting(scene: Scene) -> object:
    """All that the artwork and the hover labels depend on. A move changes none of it."""
    return scene.board, scene.gaps, scene.graph, scene.lang, scene.heat


def _notes(scene: Scene) -> dict[str, str]:
    """What a screen reader says of a square, after its name."""
    lang = scene.lang
    notes = {name: heat.detail for name, heat in scene.heat.items()}
    notes |= {name: say("note-marked", lang) for name in scene.marks} | ({scene.star: "★"} if scene.star else {})
    notes |= {name: say("note-lit", lang, n=" ".join(b.label for b in badges)) for name, badges in scene.lit.items()}
    return notes | {name: f"{say(f'player-{c}', lang)} {notes.get(name, '')}" for name, c in scene.pieces.items()}
