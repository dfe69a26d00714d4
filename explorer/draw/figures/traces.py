"""The traces of a scene, as plain dicts. Each one's `meta` gives its role."""

import textwrap
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from html import escape
from typing import Any, NamedTuple

from explorer.draw.drawing import shape_of
from explorer.draw.look import Label, edge_name, sketch_of
from explorer.draw.scene import Scene
from explorer.draw.shapes import (
    FAINT,
    GREY,
    INK,
    LIGHT,
    NODE,
    PAINTS,
    PLATE,
    TRACE,
    WARNING,
    Geometry,
    Point,
    edge_style,
    toward,
)
from explorer.engine import DieOrCard, Move
from explorer.text import capital, say, square_name

# Markers keep their size in pixels, so they overlap on a phone and get lost on a projector. A floating bar with round
# corners scales with the board, shrinks its text to fit, and is still one point of data for each square.

Trace = dict[str, Any]
CLEAR = "rgba(0,0,0,0)"


class Bar(NamedTuple):
    """Sizes are in the picture's units."""

    at: Point
    width: float
    height: float
    fill: str | float = CLEAR
    edge: str = CLEAR
    line: float = 1
    sign: str = ""
    ink: str = INK


def on_square(shape: Geometry, square: str, size: float) -> Bar:
    return Bar(shape.at[square], size + 40 * (square in shape.wide), size)


def points(shape: Geometry, places: Sequence[Point | None]) -> Trace:
    """`x` and `y` in the graph's coordinates. None breaks a line."""
    found = [shape.in_graph(place) if place else None for place in places]
    return {axis: [round(point[n], 4) if point else None for point in found] for n, axis in enumerate("xy")}


def bars(
    shape: Geometry, drawn: Sequence[Bar], meta: dict[str, Any], round_ends: bool | None = None, font: float = 26
) -> Trace:
    """`font` is the most pixels that a sign takes."""

    def measured(lengths: Sequence[float]) -> list[float]:
        return [round(length / shape.scale, 4) for length in lengths]

    bottoms = points(shape, [(bar.at[0], bar.at[1] + bar.height / 2) for bar in drawn])
    return {
        "type": "bar",
        "meta": meta,
        "x": bottoms["x"],
        "base": bottoms["y"],
        "y": measured([bar.height for bar in drawn]),
        "width": measured([bar.width for bar in drawn]),
        # With an offset of its own, a bar stays in place whatever the barmode of the figure that it is copied to.
        "offset": measured([-bar.width / 2 for bar in drawn]),
        "marker": {
            "color": _shared([bar.fill for bar in drawn]),
            "line": {"color": _shared([bar.edge for bar in drawn]), "width": _shared([bar.line for bar in drawn])},
            "cornerradius": "50%" if (shape.round if round_ends is None else round_ends) else "14%",
        },
        "text": [bar.sign for bar in drawn],
        "textfont": {"color": _shared([bar.ink for bar in drawn]), "size": max(1, round(font)), "weight": 700},
        "textposition": "inside",
        "insidetextanchor": "middle",
        "textangle": 0,
        "showlegend": False,
        "hoverinfo": "skip",
    }


def _shared(values: list[Any]) -> object:
    """Plotly checks each colour of a list, which is slow, so one that all share is given once."""
    if len(set(values)) == 1 and isinstance(values[0], str):
        return values[0]
    return values or None


MOST_WAYS = 6
WIDTH = 42  # characters: a label must fit a phone


def using_name(using: DieOrCard, lang: str) -> str:
    """A die or a card, as a legend names it."""
    return with_a(using, lang) if isinstance(using, int) else capital(say("card-name", lang, rank=using))


@lru_cache(maxsize=64)
def with_a(using: DieOrCard, lang: str) -> str:
    return say("figure-with", lang, face=f"face{using}", n=str(using))


def plain(words: str) -> str:
    """Plotly reads tags and mathematics in its labels, and names are the user's text."""
    return escape(words, quote=False).replace("$", "&#36;")


def _way(move: Move, lang: str) -> str:
    return _wrapped(with_a(move.using, lang), move.say(lang), lang)


@lru_cache(maxsize=2048)
def _wrapped(label: str, move: str, lang: str) -> str:
    told = say("labelled", lang, label=label, value=move)
    return "<br>".join(map(plain, textwrap.wrap(told, WIDTH, subsequent_indent="  ")))


def labels(scene: Scene, squares: Iterable[str]) -> list[str]:
    """Each square's name and piece, and which piece gets there, with what, and whom it hits."""
    lang = scene.lang
    ways: dict[str, dict[str, None]] = {}
    for move in scene.moves:
        ways.setdefault(move.target, {})[_way(move, lang)] = None
    found = []
    for square in squares:
        lines = [f"<b>{plain(square_name(square, lang))}</b>"]
        if square in scene.pieces:
            lines[0] += " · " + say(f"player-{scene.pieces[square]}", lang)
        if square in scene.heat:
            lines.append(plain(scene.heat[square].detail))
        told = list(ways.get(square, ()))
        lines += told[:MOST_WAYS]
        if len(told) > MOST_WAYS:
            lines.append(say("figure-more-ways", lang, n=len(told) - MOST_WAYS))
        found.append("<br>".join(lines))
    return found


def with_labels(trace: Trace, scene: Scene) -> Trace:
    return trace | {"hoverinfo": "text", "hovertext": labels(scene, trace["customdata"])}


BOARD = {"role": "board"}
QUIET: Trace = {"type": "scatter", "meta": BOARD, "showlegend": False, "hoverinfo": "skip"}
# Fill and ink for each die or card. None is a player's colour.
LAMPS = (("#5ff0ff", INK), (LIGHT, "#fff"), ("#c8f751", INK), ("#ffffff", INK), (INK, "#fff"), ("#a9b4c6", INK))
HEAT = [[0, "#e9e0f5"], [0.5, "#a98bd0"], [1, "#3f007d"]]
SIGN = "rgba(29,36,51,0.55)"


class Share(NamedTuple):
    """A die's or a card's place among those that reach one square."""

    place: int
    among: int


def line(shape: Geometry, places: Sequence[Point | None], colour: str, width: float) -> Trace:
    """A line that is only there to be seen. It lies under the squares. None breaks it."""
    style = {"line": {"color": colour, "width": width}, "zorder": -1}
    return QUIET | {"mode": "lines"} | style | points(shape, places)


def _plate(scene: Scene, fill: str, edge: str) -> Trace:
    outline = sketch_of(scene.board).outline
    return line(shape_of(scene), [*outline, outline[0]], edge, 2) | {"fill": "toself", "fillcolor": fill, "zorder": -2}


def _words(shape: Geometry, labels: Sequence[Label]) -> Trace:
    drawn = [Bar(at, size * (len(words) + 2), size * 1.3 + 10, sign=words, ink=ink) for at, words, size, ink in labels]
    trace = bars(shape, drawn, BOARD, round_ends=False)
    trace["textfont"]["weight"] = 400
    return trace


def board(scene: Scene, zoom: float) -> list[Trace]:
    """The board as it is printed. The last trace is its squares."""
    shape, sketch = shape_of(scene), sketch_of(scene.board)
    squares = [
        on_square(shape, tile.square, tile.size)._replace(fill=tile.fill, edge=tile.edge, sign=tile.sign, ink=SIGN)
        for tile in sketch.tiles
    ]
    words = _words(shape, [*sketch.labels, *sketch.columns, *sketch.rows])
    return [
        _plate(scene, sketch.fill, sketch.edge),
        words,
        bars(shape, squares, BOARD, font=(14 if shape.round else 18) * zoom),
    ]


def faded_board(scene: Scene, zoom: float) -> list[Trace]:
    """The same in pale greys. A square keeps a hint of its colour, which the rules depend on."""
    shape, drawn = shape_of(scene), []
    for tile, colour in zip(sketch_of(scene.board).tiles, scene.board.colour, strict=True):
        square = on_square(shape, tile.square, 30 if shape.round else 37)
        fill = _paler(PAINTS[colour].tint) if colour else "#fff" if shape.round else PLATE
        edge = FAINT if shape.round else CLEAR
        drawn.append(square._replace(fill=fill, edge=edge, sign=tile.sign * (zoom > 0.45), ink="#9aa5b8"))
    squares = bars(shape, drawn, BOARD, font=(12 if shape.round else 15) * zoom)
    squares["zorder"] = -1
    squares["textfont"]["weight"] = 400
    return [_plate(scene, PLATE, PLATE), squares] if shape.round else [squares]


def _paler(colour: str) -> str:
    return "rgb({},{},{})".format(*(round(255 - (255 - part) * 0.4) for part in bytes.fromhex(colour[1:])))


def nodes(scene: Scene, zoom: float) -> list[Trace]:
    """The squares as the nodes of a graph, with their names where there is room."""
    shape, drawn = shape_of(scene), []
    for square, colour in zip(scene.board.ids, scene.board.colour, strict=True):
        name = plain(square) if len(square) <= 4 and zoom > 1 else PAINTS[colour].glyph if colour else ""
        fill = PAINTS[colour].tint if colour else "#fff"
        drawn.append(Bar(shape.at[square], NODE, NODE, fill, GREY, sign=name, ink=INK if zoom > 1 else SIGN))
    trace = bars(shape, drawn, BOARD, round_ends=True, font=8 * zoom)
    trace["textfont"]["weight"] = 400
    sketch = sketch_of(scene.board)
    coordinates = [label._replace(ink=GREY) for label in (*sketch.columns, *sketch.rows) if zoom <= 1]
    return [_plate(scene, PLATE, PLATE), _words(shape, coordinates), trace]


def pieces(scene: Scene) -> Trace:
    shape, drawn = shape_of(scene), []
    for square, colour in scene.pieces.items():
        paint, size = PAINTS[colour], NODE + 2 if scene.graph else 38 if shape.round else 33
        width = 3 if square == scene.selected else 1
        drawn.append(Bar(shape.at[square], size, size, paint.fill, INK, width, paint.glyph, paint.ink))
    trace = bars(shape, drawn, {"role": "pieces"}, round_ends=True)
    return trace | {"name": say("figure-pieces", scene.lang), "customdata": list(scene.pieces)}


def reachable(
    scene: Scene,
    using: DieOrCard | list[int],
    signs: Mapping[str, str],
    lamp: tuple[str, str] = LAMPS[0],
    shares: Mapping[str, Share] | None = None,
) -> Trace:
    """The squares of `signs`, lit. A capture has a red outline."""
    shape, captures = shape_of(scene), captures_of(scene)
    rim = "#fff" if shape.round and lamp[1] == "#fff" else LIGHT  # a dark light would be lost on a dark board
    # The legend copies the first square, so quiet moves go first.
    squares = sorted(signs, key=lambda square: square in captures)
    drawn = []
    for square in squares:
        bar = on_square(shape, square, _lit_size(scene, square))._replace(sign=signs[square], ink=lamp[1])
        if scene.graph:
            bar = bar._replace(width=bar.height)
        bar = bar._replace(edge=WARNING, line=3) if square in captures else bar._replace(edge=rim)
        drawn.append(_part(bar, shares[square], shape.round) if shares and square not in scene.pieces else bar)
    trace = bars(shape, drawn, {"role": "reachable", "using": using}, round_ends=shape.round or scene.graph)
    trace["marker"]["color"] = lamp[0]
    return trace | {"customdata": squares}


def captures_of(scene: Scene) -> set[str]:
    return {move.target for move in scene.moves if move.hits}


def _lit_size(scene: Scene, square: str) -> float:
    """A light shows round a piece, and lies inside a coloured square, whose colour the rules depend on.

    The lights of all the pieces together are small too, or they would hide the board.
    """
    shape = shape_of(scene)
    if scene.graph:
        return NODE + 9 if square in scene.pieces else NODE + 2
    if square in scene.pieces:
        return 54 if shape.round else 45
    if shape.round:
        return 42
    coloured = scene.board.colour[scene.board.index[square]] or square in scene.heat
    return 27 if coloured or not scene.selected else 37


def _part(bar: Bar, share: Share, hole: bool) -> Bar:
    """Lights on one square lie side by side; on one hole, in rings."""
    if hole:
        size = bar.width + 7 * min(2, share.among - 1 - share.place)
        return bar._replace(width=size, height=size)
    width = bar.width / share.among
    return bar._replace(at=(bar.at[0] - bar.width / 2 + width * (share.place + 0.5), bar.at[1]), width=width)


def key(name: str, symbol: str, fill: str, edge: str, width: float = 1) -> Trace:
    """An entry of the legend that has no trace of its own."""
    marker = {"symbol": symbol, "color": fill, "size": 13, "line": {"color": edge, "width": width}}
    shown = {"name": name, "showlegend": True, "legendrank": 2000}
    return QUIET | {"mode": "markers", "x": [None], "y": [None], "marker": marker} | shown


def capture_key(scene: Scene) -> Trace:
    symbol = "circle" if shape_of(scene).round else "square"
    return key(say("figure-capture", scene.lang), symbol, "#fff", WARNING, 3) | {"showlegend": bool(captures_of(scene))}


def heat(scene: Scene, values: Mapping[str, float], as_percent: bool) -> Trace:
    """A coloured square keeps a frame of its colour, since it protects."""
    shape, drawn = shape_of(scene), []
    for square, value in values.items():
        colour = scene.board.colour[scene.board.index[square]]
        size = 52 if shape.round and square in scene.pieces else 27 if colour else 38
        bar = on_square(shape, square, size)._replace(fill=value, sign=scene.heat[square].label)
        drawn.append(bar._replace(edge=PAINTS[colour].fill, line=2) if colour else bar._replace(edge=INK, line=0.5))
    trace = bars(shape, drawn, {"role": "heat"})
    del trace["textfont"]["color"]  # Plotly picks black or white to suit each fill
    scale = {"orientation": "h", "y": 0, "yanchor": "top", "ypad": 2, "thickness": 12, "len": 0.6, "outlinewidth": 0}
    trace["marker"] |= {"colorscale": HEAT, "showscale": True, "colorbar": scale | {"tickformat": ".0%" * as_percent}}
    if as_percent:
        trace["marker"] |= {"cmin": 0, "cmax": max(values.values()) or 1}
    return trace | {"customdata": list(values)}


def edges(scene: Scene, zoom: float) -> list[Trace]:
    """A trace of arrows for each kind of edge."""
    shape, graph = shape_of(scene), scene.board.graph
    kinds: dict[str, list[Sequence[Point]]] = {}
    for (source, target), edge in graph.edges.items():
        kinds.setdefault(edge["kind"], []).append(shape.edge(source, target, two_way=graph.has_edge(target, source)))
    traces = []
    for kind, ends in kinds.items():
        colour, dashes = edge_style(kind)
        trace = _arrows(shape, ends, colour, round(max(1, 1.5 * zoom), 1), round(max(5, 7.5 * zoom)))
        trace["line"]["dash"] = "solid" if dashes == "none" else ",".join(f"{n}px" for n in dashes.split())
        named = {"meta": {"role": "edges", "kind": kind}, "name": plain(edge_name(kind, scene.lang))}
        traces.append(trace | named | {"showlegend": True, "zorder": -1})
    return traces


def _arrows(shape: Geometry, ways: Sequence[Sequence[Point]], colour: str, width: float, head: int) -> Trace:
    places = [place for way in ways for place in (*way, None)]
    sizes = [size for way in ways for size in (*[0] * (len(way) - 1), head, 0)]
    marker = {"symbol": "arrow", "angleref": "previous", "color": colour, "opacity": 1, "line": {"width": 0}}
    style = {"line": {"color": colour, "width": width}, "marker": marker | {"size": sizes or 0}}
    return QUIET | {"mode": "lines+markers"} | style | points(shape, places)


def arrows(scene: Scene, paths: Sequence[Sequence[str]], colour: str = TRACE) -> Trace:
    """An arrow along each of these lists of squares."""
    shape = shape_of(scene)
    ways = [[shape.at[square] for square in path] for path in paths if len(path) > 1]
    ways = [[toward(way[0], way[1], 16), *way[1:-1], toward(way[-1], way[-2], 14)] for way in ways]
    return _arrows(shape, ways, colour, 3.5, 13)


def targets(scene: Scene) -> Trace:
    """An unseen point on each square. Plotly hovers over the nearest one, so a finger can miss a small hole."""
    shape = shape_of(scene)
    unseen = {"type": "scatter", "mode": "lines", "meta": BOARD, "showlegend": False, "line": {"width": 0}}
    return unseen | {"customdata": list(shape.at)} | points(shape, list(shape.at.values()))
