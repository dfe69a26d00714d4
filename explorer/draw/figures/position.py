"""One position as a figure."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from itertools import cycle
from typing import SupportsFloat

import plotly.graph_objects as go

from explorer.draw.drawing import shape_of
from explorer.draw.figures import frame, traces
from explorer.draw.figures.traces import Trace
from explorer.draw.scene import Heat, Scene, checked, reach_scene
from explorer.engine import DieOrCard, Game, InvalidInput, limits, parsing, quote, within
from explorer.text import language, number, percent, say


def figure(
    game: Game,
    source: str | None = None,
    *,
    die: int | None = None,
    card: DieOrCard | None = None,
    heat: Mapping[str, SupportsFloat] | None = None,
    edges: bool = False,
    path: str | Sequence[str] = (),
    crop: str | Sequence[str] = (),
    lang: str | None = None,
) -> go.Figure:
    """The board, the pieces, and the squares that can be reached now, by any piece or by the one on `source`.

    Before the throw or draw, `die` or `card` is supposed. `heat` paints a number on each of its squares, and `edges`
    draws the board's graph. `path` is squares to mark in order, and `crop` is squares to zoom in on.
    """
    lang = language(lang)
    checked(game, lang)
    written = die if card is None else card
    using = None if written is None else game.rules.kit.read_using(written)
    scene = replace(reach_scene(game, source, using, lang), graph=bool(edges))
    painted: list[Trace] = []
    if heat is not None:
        scene, painted = _painted(scene, heat)
    shape, way, close = shape_of(scene), _squares(scene, "path", path), _squares(scene, "crop", crop)
    window = shape.close_up(close) if close else shape.whole
    zoom = frame.zoom_of(window)
    *ground, tiles = traces.nodes(scene, zoom) if edges else traces.board(scene, zoom)
    data = [*ground, traces.with_labels(tiles | {"customdata": scene.board.ids}, scene), *painted]
    playable = [face for face in game.rules.kit.faces if any(move.using == face for move in scene.moves)]
    data += [traces.with_labels(trace, scene) for trace in (*lights(scene, playable), traces.pieces(scene))]
    data += [traces.capture_key(scene), *(traces.edges(scene, zoom) if edges else [])]
    if way and edges:
        marked = traces.line(shape, [shape.at[square] for square in way], "#ffe27a", 27 * zoom)
        data.insert(1, marked | {"mode": "lines+markers", "marker": {"size": 27 * zoom}})
    elif way:
        data.append(traces.arrows(scene, [way]))
    supposed = using if game.waiting else None
    layout = frame.frame(frame.heading(game, lang, supposed), lang)
    layout |= frame.axes(shape, toward="middle" if painted else "top", window=window)
    layout["height"] = min(frame.HEIGHT, round(window.height * zoom) + 70 + 40 * bool(painted))
    if edges:
        layout["title"]["text"] = say("figure-graph", lang, nodes=len(game.graph), edges=len(game.graph.edges))
    layout["margin"] |= {"t": layout["margin"]["t"] + 26 * bool(playable or edges), "b": 40 if painted else 4}
    return go.Figure(data, layout)


def _squares(scene: Scene, argument: str, names: str | Sequence[str]) -> list[str]:
    with within(argument):
        listed = names.split() if isinstance(names, str) else parsing.items(names, limits.EDGES)
        return [scene.board.ids[scene.board.square(name)] for name in listed]


def lights(scene: Scene, usings: Sequence[DieOrCard]) -> list[Trace]:
    """A trace for each of these dice or cards."""
    signs: dict[DieOrCard, dict[str, str]] = {using: {} for using in usings}
    marked = list(zip(scene.moves, scene.badges, strict=True))
    for move, badge in marked:
        signs[move.using].setdefault(move.target, badge.label)
    # A die keeps its light when the other has been played; cards take the lights in turn.
    dice = {move.using: traces.LAMPS[badge.second] for move, badge in marked if isinstance(move.using, int)}
    lamps = dict(zip([using for using in usings if signs[using]], cycle(traces.LAMPS), strict=False)) | dice
    found = []
    for using, lit in signs.items():
        sharing = {square: [other for other in usings if square in signs[other]] for square in lit}
        shares = {square: traces.Share(others.index(using), len(others)) for square, others in sharing.items()}
        trace = traces.reachable(scene, using, lit, lamps.get(using, traces.LAMPS[0]), shares)
        found.append(trace | {"name": traces.using_name(using, scene.lang), "showlegend": bool(lit)})
    return found


def _painted(scene: Scene, heat: Mapping[str, SupportsFloat]) -> tuple[Scene, list[Trace]]:
    """Exact chances are shown as percentages, and given as fractions under the pointer."""
    with within("heat"):
        given = _numbers(scene, heat)
    chances = all(0 <= float(value) <= 1 for value in given.values()) and Fraction in map(type, given.values())
    told = {}
    for square, value in given.items():
        short = percent(float(value), scene.lang, 0) if chances else _short(float(value), scene.lang)
        exact = f"{value} ≈ {short}" if isinstance(value, Fraction) else _short(float(value), scene.lang, 6)
        told[square] = Heat(0, number(100 * float(value), scene.lang, 0) if chances else short, exact)
    scene = replace(scene, heat=told)
    values = {square: float(value) for square, value in given.items()}
    return scene, [traces.with_labels(traces.heat(scene, values, chances), scene)] if values else []


def _numbers(scene: Scene, heat: Mapping[str, SupportsFloat]) -> dict[str, SupportsFloat]:
    """A square with no finite number is left unpainted."""
    if not hasattr(heat, "items"):
        raise InvalidInput("heat", value=quote(heat))
    found = {}
    for name, value in heat.items():
        square = scene.board.ids[scene.board.square(name)]
        if value is not None and (isinstance(value, str) or not hasattr(value, "__float__")):
            raise InvalidInput("heat-number", value=quote(value)).at(field=square)
        if value is not None and math.isfinite(value):
            found[square] = value
    return found


def _short(value: float, lang: str, digits: int = 2) -> str:
    """About that many digits, but never fewer than a whole number has."""
    if not 1e-4 <= abs(value) < 1e9:
        return f"{value:.{digits}g}"
    rounded = Decimal(f"{value:.{digits}g}")
    return number(value, lang, max(0, -int(rounded.as_tuple().exponent)))
