"""The traces of a scene, as plain dicts. Each one's `meta` gives its role."""

from collections.abc import Mapping, Sequence
from html import escape
from typing import NamedTuple

from explorer.draw.drawing import shape_of
from explorer.draw.figures.bars import Bar, Trace, bars, on_square, points
from explorer.draw.look import sketch_of
from explorer.draw.palette import INK, LIGHT, PAINTS, WARNING, edge_style
from explorer.draw.scene import Scene
from explorer.draw.shapes import Point, toward
from explorer.engine.moves import DieOrCard, Move
from explorer.text import has, say

BOARD = {"role": "board"}
# Fill and ink for each die or card. None is a player's colour.
LAMPS = (("#5ff0ff", INK), (LIGHT, "#fff"), ("#c8f751", INK), ("#ffffff", INK), (INK, "#fff"), ("#a9b4c6", INK))
HEAT = [[0, "#e9e0f5"], [0.5, "#a98bd0"], [1, "#3f007d"]]
BOLD, SIGN = "#00b4d0", "rgba(29,36,51,0.5)"


class Share(NamedTuple):
    """A die's or a card's place among those that reach one square."""

    place: int
    among: int


def board(scene: Scene, printed: bool = True) -> list[Trace]:
    """The board, its squares, and unless it is too small to be `printed` on, its signs and coordinates."""
    shape, sketch = shape_of(scene), sketch_of(scene.board)
    line: Trace = {"type": "scatter", "mode": "lines", "meta": BOARD, "showlegend": False, "hoverinfo": "skip"}
    line["zorder"] = -1  # or a line would lie over the bars
    fill = "#f4f6f9" if scene.graph else sketch.fill
    plate = {"fill": "toself", "fillcolor": fill, "line": {"color": sketch.edge, "width": 2}}
    squares = [
        on_square(shape, tile.square, tile.size)._replace(
            fill=tile.fill, edge=tile.edge, sign=tile.sign * (printed and not scene.graph), ink=SIGN
        )
        for tile in sketch.tiles
    ]
    tiles = bars(shape, squares, BOARD)
    tiles["opacity"] = 0.45 if scene.graph else 0.6 if shape.round and not printed else 1
    tiles["marker"]["line"]["width"] = 1 if shape.round or scene.graph else 0
    traces = [line | plate | points(shape, [*sketch.outline, sketch.outline[0]])]
    if printed:
        route = points(shape, [] if scene.graph else sketch.route)
        traces.append(line | route | {"line": {"color": sketch.edge, "width": 1.5}})
        traces.append(_labels(scene))
    return [*traces, tiles]


def _labels(scene: Scene) -> Trace:
    labels = [
        Bar(label.at, label.size * (len(label.words) + 2), label.size * 1.3 + 10, sign=label.words, ink=label.ink)
        for label in sketch_of(scene.board).labels
    ]
    trace = bars(shape_of(scene), labels, BOARD, round_ends=False)
    trace["textfont"] |= {"weight": 400} | ({"color": "#59647a"} if scene.graph else {})
    return trace


def pieces(scene: Scene, printed: bool = True) -> Trace:
    shape, drawn = shape_of(scene), []
    for square, colour in scene.pieces.items():
        paint, size = PAINTS[colour], 38 if shape.round else 33
        edge, line = (INK, 4 if square == scene.selected else 1.2) if printed else ("#fff", 0.8)
        drawn.append(Bar(shape.at[square], size, size, paint.fill, edge, line, paint.glyph * printed, paint.ink))
    trace = bars(shape, drawn, {"role": "pieces"}, round_ends=True)
    return (
        trace
        | {"name": say("figure-pieces", scene.lang), "customdata": list(scene.pieces)}
        | ({"zorder": 1} if scene.graph else {})
    )


def reachable(
    scene: Scene,
    using: DieOrCard | list[int],
    signs: Mapping[str, str],
    lamp: tuple[str, str] = LAMPS[0],
    shares: Mapping[str, Share] | None = None,
) -> Trace:
    """The squares of `signs`, lit. A capture has a red outline."""
    shape, captures = shape_of(scene), _captures(scene)
    # The legend copies the first square, so quiet moves go first.
    squares = sorted(signs, key=lambda square: square in captures)
    drawn = []
    for square in squares:
        bar = on_square(shape, square, _lit_size(scene, square))._replace(sign=signs[square], ink=lamp[1])
        bar = bar._replace(edge=WARNING, line=3) if square in captures else bar._replace(edge=LIGHT)
        drawn.append(_part(bar, shares[square], shape.round) if shares and square not in scene.pieces else bar)
    trace = bars(shape, drawn, {"role": "reachable", "using": using})
    trace["marker"]["color"] = lamp[0]
    return trace | {"customdata": squares}


def reachable_in_panel(scene: Scene, using: DieOrCard | list[int]) -> Trace:
    """On a small board the lights are bolder, and bear no sign."""
    shape, captures = shape_of(scene), _captures(scene)
    drawn = []
    for square in scene.lit:
        size = max(52, shape.width / 20) if shape.round else 38
        size += 16 * (square in scene.pieces)
        drawn.append(on_square(shape, square, size)._replace(fill=WARNING if square in captures else BOLD, edge=INK))
    trace = bars(shape, drawn, {"role": "reachable", "using": using})
    trace["marker"]["line"]["width"] = 0.5
    return trace | {"customdata": list(scene.lit)}


def _captures(scene: Scene) -> set[str]:
    return {move.target for move in scene.moves if move.hits}


def _lit_size(scene: Scene, square: str) -> float:
    """A light shows round a piece, and lies inside a coloured square, whose colour the rules depend on."""
    shape = shape_of(scene)
    if square in scene.pieces:
        return 54 if shape.round else 45
    if shape.round:
        return 42
    return 27 if scene.board.colour[scene.board.index[square]] or square in scene.heat else 37


def _part(bar: Bar, share: Share, hole: bool) -> Bar:
    """Lights on one square lie side by side; on one hole, in rings."""
    if hole:
        size = bar.width + 7 * min(2, share.among - 1 - share.place)
        return bar._replace(width=size, height=size)
    width = bar.width / share.among
    return bar._replace(at=(bar.at[0] - bar.width / 2 + width * (share.place + 0.5), bar.at[1]), width=width)


def capture_key(scene: Scene) -> Trace:
    """The legend's entry for the red outline."""
    marker = {"symbol": "circle-open" if shape_of(scene).round else "square-open", "color": WARNING, "size": 12}
    return {
        "type": "scatter",
        "mode": "markers",
        "meta": BOARD,
        "x": [None],
        "y": [None],
        "name": say("figure-capture", scene.lang),
        "marker": marker | {"line": {"width": 3}},
        "showlegend": any(move.hits for move in scene.moves),
        "legendrank": 2000,
        "hoverinfo": "skip",
    }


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


def edges(scene: Scene) -> list[Trace]:
    """A trace of arrows for each kind of edge."""
    shape, graph = shape_of(scene), scene.board.graph
    kinds: dict[str, list[Point | None]] = {}
    for (source, target), edge in graph.edges.items():
        a, b = shape.edge(source, target, two_way=graph.has_edge(target, source))
        kinds.setdefault(edge["kind"], []).extend([toward(a, b, 6), toward(b, a, 6), None])
    traces = []
    for kind, ends in kinds.items():
        colour, dashes = edge_style(kind)
        dash = "solid" if dashes == "none" else ",".join(f"{length}px" for length in dashes.split())
        traces.append(
            {"type": "scatter", "mode": "lines+markers", "meta": {"role": "edges", "kind": kind}, "hoverinfo": "skip"}
            | {"name": say(f"edge-{kind}", scene.lang) if has(f"edge-{kind}") else escape(kind), "showlegend": True}
            | {"line": {"color": colour, "width": 1.2, "dash": dash}}
            | {"marker": _arrowheads(colour, [0, 7, 0] * (len(ends) // 3))}
            | points(shape, ends)
        )
    return traces


def _arrowheads(colour: str, sizes: list[int]) -> Trace:
    marker = {"symbol": "arrow", "angleref": "previous", "color": colour, "opacity": 1, "line": {"width": 0}}
    return marker | {"size": sizes or 0}


def arrows(scene: Scene, moves: Sequence[Move]) -> Trace:
    """The way that each of `moves` takes."""
    shape = shape_of(scene)
    places: list[Point | None] = []
    sizes: list[int] = []
    for move in moves:
        way = [shape.at[square] for square in move.path]
        places += [*way[:-1], toward(way[-1], way[-2], 13), None]
        sizes += [0] * (len(way) - 1) + [12, 0]
    style = {"line": {"color": "#7b879c", "width": 3}, "marker": _arrowheads("#7b879c", sizes)}
    quiet = {"type": "scatter", "mode": "lines+markers", "meta": BOARD, "showlegend": False, "hoverinfo": "skip"}
    return quiet | style | points(shape, places)


def refused(scene: Scene) -> Trace:
    """A cross on the square that was just refused."""
    shape = shape_of(scene)
    marker = {"symbol": "x", "size": 17, "color": WARNING, "line": {"color": "#fff", "width": 1.5}}
    quiet = {"type": "scatter", "mode": "markers", "meta": BOARD, "showlegend": False, "hoverinfo": "skip"}
    return quiet | {"marker": marker} | points(shape, [shape.at[scene.refused]] if scene.refused else [])


def targets(scene: Scene) -> Trace:
    """An unseen point on each square. Plotly hovers over the nearest one, so a finger can miss a small hole."""
    shape = shape_of(scene)
    unseen = {"type": "scatter", "mode": "lines", "meta": BOARD, "showlegend": False, "line": {"width": 0}}
    return unseen | {"customdata": list(shape.at)} | points(shape, list(shape.at.values()))
