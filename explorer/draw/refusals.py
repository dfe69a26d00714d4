"""A refusal as a picture: the steps counted out, the forbidden step crossed, and the piece in the way ringed."""

from typing import NamedTuple

import networkx as nx

from explorer.draw import shapes
from explorer.draw.geometry import Geometry
from explorer.draw.look import look_of
from explorer.draw.scene import Scene
from explorer.draw.shapes import INK, WARNING
from explorer.engine.board import Board
from explorer.engine.moves import Tried

_RING = (("#fff", 9), (WARNING, 5))
MOST_EXTRA = 6  # steps beyond the die or card that are still worth counting


class Fault(NamedTuple):
    """`way` is counted from its first square. Its steps past `allowed` are too many."""

    way: tuple[str, ...] = ()
    allowed: int = 0
    crossed: tuple[str, str] | None = None
    ringed: tuple[str, ...] = ()

    def squares(self) -> list[str]:
        return [*self.way, *(self.crossed or ()), *self.ringed]


def fault_of(scene: Scene) -> Fault:
    no, board = scene.refusal, scene.board
    if no is None or (tried := no.tried) is None:
        return Fault()
    if no.check == "check_piece":
        return Fault(ringed=(tried.source,))
    path, steps = tried.path, abs(tried.steps)
    if step := look_of(board).forbidden_step(board, no, tried):
        return Fault(path[: path.index(step[0]) + 1] if step[0] in path else (), steps, step)
    if no.check != "check_route":
        in_the_way = [square for square in path[1:] if square in scene.pieces]
        in_the_way = [square for square in in_the_way if scene.pieces[square] == no.facts.get("other")]
        ringed = (tried.target,) if tried.target in in_the_way else tuple(in_the_way)
        return Fault(path if steps else (), steps, ringed=ringed)
    if back := [n for n in range(2, len(path)) if path[n] == path[n - 2]]:
        return Fault(path[: back[0]], steps, (path[back[0] - 1], path[back[0]]))
    return Fault(path, steps) if path and steps else _off_the_count(board, tried)


def _off_the_count(board: Board, tried: Tried) -> Fault:
    """No path of the right length ends on the target."""
    steps, straight = abs(tried.steps), (tried.source, tried.target)
    if tried.source == tried.target:
        return Fault(ringed=(tried.source,))
    if not steps:
        return Fault(crossed=straight)
    way, wrong_way = (_shortest(board, tried, backward) for backward in (tried.steps < 0, tried.steps > 0))
    if wrong_way and (not way or len(wrong_way) < len(way)):
        return Fault(crossed=straight if len(wrong_way) == 2 else (wrong_way[0], wrong_way[1]))
    if not way:
        return Fault(crossed=straight)
    return Fault(way if len(way) - 1 <= steps + MOST_EXTRA else way[: steps + 1], steps)


def _shortest(board: Board, tried: Tried, backward: bool) -> tuple[str, ...]:
    graph = board.graph
    one_way = nx.subgraph_view(graph, filter_edge=lambda a, b: (graph[a][b]["kind"] == "backward") == backward)
    return tuple(nx.single_source_shortest_path(one_way, tried.source).get(tried.target, ()))


def fault_parts(scene: Scene, shape: Geometry) -> list[str]:
    """As SVG, to lie over the pieces."""
    fault, at = fault_of(scene), shape.at
    parts = [shapes.circle(at[square], 24, "none", colour, width) for square in fault.ringed for colour, width in _RING]
    parts += counted(scene, shape, fault.way, fault.allowed)
    if fault.crossed:
        start, end = (at[square] for square in fault.crossed)
        ends = [shapes.toward(start, end, 12), end]
        parts += [shapes.line(ends, "#fff", 9), shapes.arrow(ends, WARNING, 4, 14)]
        parts.append(shapes.cross(end, WARNING))
    if scene.refused and not (fault.crossed and scene.refused == fault.crossed[1]):
        x, y = at[scene.refused]
        busy = scene.refused in fault.way or scene.refused in scene.pieces
        parts.append(shapes.cross((x + 15, y - 15), WARNING, 0.8) if busy else shapes.cross((x, y), WARNING))
    return parts


def counted(scene: Scene, shape: Geometry, way: tuple[str, ...], allowed: int, colour: str = INK) -> list[str]:
    """A number on each square of the way. One that holds a piece has it in a corner."""
    if len(way) < 2:
        return []
    points = [shape.at[square] for square in way]
    ends = [shapes.toward(points[0], points[1], 14), *points[1:-1], shapes.toward(points[-1], points[-2], 14)]
    parts = [shapes.line(ends, "#fff", 7), shapes.line(ends, colour, 3.5)]
    for n, (x, y) in enumerate(points[1:], 1):
        fill, ink, edge = (colour, "#fff", "#fff") if n <= allowed else ("#fff", WARNING, WARNING)
        disc = shapes.circle((0, 0), 13.5, fill, edge, 2) + shapes.text((0, 0), str(n), 19 if n < 10 else 15, ink)
        parts.append(
            shapes.placed((x - 13, y + 13), disc, 0.75) if way[n] in scene.pieces else shapes.placed((x, y), disc)
        )
    return parts
