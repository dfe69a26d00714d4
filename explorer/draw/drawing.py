"""A scene as SVG: the pieces and lights that lie over the artwork, the two together, and a game as it draws itself."""

from html import escape
from typing import NamedTuple

import networkx as nx

from explorer.draw import game_log, shapes
from explorer.draw.look import artwork, geometry_of, look_of, names_on
from explorer.draw.scene import Badge, Scene, last_moves, scene_of
from explorer.draw.shapes import GLOW, INK, LIGHT, PAINTS, RING, TRACE, WARNING, Geometry, box, circle, text
from explorer.engine import Board, Game, Move
from explorer.engine.moves import Tried
from explorer.text import say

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


ON_NODE = 0.62
OTHER_WAY = "#a23bd1"  # wider and lighter than the first way, so that both show where they overlap
_HALO = 'stroke="#fff" stroke-width="4" paint-order="stroke"'


def shape_of(scene: Scene) -> Geometry:
    return geometry_of(scene.board, scene.gaps)


def _on_node(scene: Scene, name: str, part: str) -> str:
    """On the graph, what marks a square is smaller, and leaves its edges in sight."""
    if not scene.graph:
        return part
    x, y = shape_of(scene).at[name]
    return shapes.placed((x, y), shapes.placed((-x, -y), part), ON_NODE)


def _outline(shape: Geometry, name: str, fill: str, stroke: str, width: float, more: str = "") -> str:
    if shape.round:
        return circle(shape.at[name], 20, fill, stroke, width, more)
    return box(shape.at[name], 76 if name in shape.wide else 36, 36, fill, stroke, width, more)


def _light(scene: Scene, shape: Geometry, name: str, capture: bool) -> str:
    """Flat and pale, so that it is never taken for a piece. A capture has a red sight, told by its shape too."""
    if capture:
        ticks = "M-27 0H-19M27 0H19M0-27V-19M0 27V19"
        sight = circle((0, 0), 21, "#ffd9d4", WARNING, 4) + f'<path d="{ticks}" stroke="{WARNING}" stroke-width="5"/>'
        return shapes.placed(shape.at[name], sight, 1.12 if shape.round else 0.92)
    # A coloured square keeps its colour, which the rules depend on.
    coloured = not shape.round and scene.board.colour[scene.board.index[name]]
    return _outline(shape, name, "none" if coloured else GLOW, LIGHT, 3.5 if coloured else 2)


def _badges(shape: Geometry, name: str, badges: tuple[Badge, ...], occupied: bool) -> str:
    """What reaches a square, in bare figures."""
    x, y = shape.at[name]
    label = badges[0].label if shape.round else "·".join(dict.fromkeys(badge.label for badge in badges))
    if occupied:
        return text((x + 14, y - 14), label, 19, INK, _HALO)
    return text((x, y), label, (26 if shape.round else 21) * (1 if len(label) < 2 else 0.8), "#00454f", _HALO)


def _trail(scene: Scene, shape: Geometry, move: Move) -> str:
    """Where a piece came from, the way that it went, and where it stopped."""
    # Outlines only: a tint would pass for a coloured square, or for an orange piece.
    ends = "".join(_on_node(scene, end, _outline(shape, end, "none", TRACE, 5)) for end in (move.source, move.target))
    way = shapes.line([shape.at[name] for name in move.path], "#9c6500", 3.5, 'stroke-dasharray=".1 8"')
    return ends + way + circle(shape.at[move.source], 5, "#9c6500")


def _scars(shape: Geometry, move: Move) -> list[str]:
    """A burst in the victim's colour where it was hit, and a ring where it went."""
    return [
        shapes.burst(shape.at[hit.source], PAINTS[hit.colour].fill, 1.15 if shape.round else 0.95)
        + circle(shape.at[hit.target], 23 if shape.round else 19, "#fff", WARNING, 3, 'stroke-dasharray="4 6"')
        for hit in move.hits
    ]


def _pieces(scene: Scene, shape: Geometry) -> list[str]:
    """The rings first, and the pieces that have just moved last, so that they pass over the others."""
    rings = []
    for name in scene.pieces:
        if name == scene.selected:
            rings.append(_on_node(scene, name, circle(shape.at[name], 25 if shape.round else 20.5, "#fff", INK, 4)))
        elif name in scene.movable:
            rings.append(_on_node(scene, name, circle(shape.at[name], 27 if shape.round else 21, RING, LIGHT, 2)))
    moved = {move.target for move in scene.trail} | {hit.target for move in scene.trail for hit in move.hits}
    size = ON_NODE if scene.graph else 1.12 if shape.round else 0.88
    return rings + [
        f'<g data-piece="{escape(name)}">{shapes.piece(shape.at[name], scene.pieces[name], size)}</g>'
        for name in sorted(scene.pieces, key=lambda name: name in moved)
    ]


def _path(shape: Geometry, move: Move, stroke: str, width: float) -> str:
    points = [shape.at[name] for name in move.path]
    points[0] = shapes.toward(points[0], points[1], 14)
    return shapes.arrow(points, "#fff", width + 3, 13) + shapes.arrow(points, stroke, width, 14)


def _ghost(shape: Geometry, colour: str, path: tuple[str, ...]) -> str:
    """A faint piece that travels the path, rests, and starts again. The style sheet hides it for reduced motion."""
    way = "M" + "L".join("{:.0f} {:.0f}".format(*shape.at[name]) for name in path)
    seconds = min(7, 1.2 + 0.3 * len(path))
    travel = (
        f'dur="{seconds:.1f}s" repeatCount="indefinite" keyPoints="0;0;1;1" keyTimes="0;.15;.8;1" calcMode="linear"'
    )
    piece = shapes.piece((0, 0), colour, 1.05 if shape.round else 0.85)
    return f'<g class="rx-ghost" opacity=".7">{piece}<animateMotion path="{way}" {travel}/></g>'


def _route(shape: Geometry, route: tuple[str, ...]) -> str:
    points = [shape.at[name] for name in route]
    return shapes.arrow(points, "#fff", 9, 3) + shapes.arrow(points, TRACE, 5.5, 5)


def overlay(scene: Scene) -> list[str]:
    """One part for each thing drawn, from the bottom up, so that a browser can keep those that have not changed."""
    shape = shape_of(scene)
    parts = [box((shape.at[name]), 34, 34, "none", "#8fa3bb", 1, 'stroke-dasharray="3 4"') for name, _, _ in scene.gaps]
    parts += filter(None, ["" if scene.gaps or scene.graph else names_on(scene.board, scene.lang)])
    parts += [_route(shape, route) for route in scene.routes]
    for name, heat in scene.heat.items():
        far = (240, 120, 60) if scene.warm else (60, 170, 220)
        fill = "rgb({:.0f},{:.0f},{:.0f})".format(*(255 + (c - 255) * (0.12 + 0.88 * heat.strength) for c in far))
        # A coloured square keeps a frame of its colour, which the rules depend on.
        colour = None if shape.round else scene.board.colour[scene.board.index[name]]
        frame = (PAINTS[colour].fill, 3) if colour else (INK if shape.round else "none", 1)
        parts += [_outline(shape, name, fill, *frame, 'fill-opacity=".9"')] if heat.strength else []
    for move in scene.trail:
        parts += [_trail(scene, shape, move), *_scars(shape, move)]
    captures = {move.target for move in scene.moves if move.hits}
    parts += [
        _on_node(scene, name, _light(scene, shape, name, name in captures)) for name in (*scene.lit, *scene.marks)
    ]
    parts += _pieces(scene, shape)
    for name, badges in () if scene.refusal else scene.lit.items():  # a refusal has numbers of its own
        parts.append(_on_node(scene, name, _badges(shape, name, badges, name in scene.pieces)))
    for name, heat in scene.heat.items():
        x, y = shape.at[name]
        parts.append(text((x, y + 12 * (name in scene.pieces)), heat.label, 16 if shape.round else 13, INK, _HALO))
    parts += [_path(shape, move, OTHER_WAY, 7) for move in scene.other_paths]
    for move in scene.paths:
        parts.append(_path(shape, move, INK, 4))
        for hit in move.hits:
            away = [shape.at[hit.source], shape.at[hit.target]]
            parts.append(shapes.arrow(away, WARNING, 2.5, 16, 'stroke-dasharray="3 7"'))
            parts.append(circle(away[0], 22, "none", WARNING, 4))
    parts += [shapes.placed(shape.at[name], _TICK) for name in scene.marks]
    if scene.star:
        x, y = shape.at[scene.star]
        taken = scene.star in (*scene.pieces, *scene.lit, *scene.heat, scene.refused)
        parts.append(shapes.placed((x + 13, y - 13), shapes.star((0, 0)), 0.7) if taken else shapes.star((x, y)))
    parts += fault_parts(scene, shape)
    return parts + [_ghost(shape, colour, path) for colour, path in scene.ghosts]


_TICK = "".join(
    f'<path d="M-9 1L-3 8L10-8" fill="none" stroke="{c}" stroke-width="{w}"/>' for c, w in (("#fff", 8), (INK, 4))
)


def describe(scene: Scene) -> str:
    """The position in words, for a screen reader."""
    places: dict[str, list[str]] = {}
    for square, colour in scene.pieces.items():
        places.setdefault(colour, []).append(say("a-square", scene.lang, square=square))
    told = [
        say("labelled", scene.lang, label=say(f"player-{c}", scene.lang), value=", ".join(s)) for c, s in places.items()
    ]
    return ". ".join(told) or say("a-board", scene.lang)


def picture(scene: Scene, more: str = "") -> str:
    shape = shape_of(scene)
    body = artwork(scene.board, shape, scene.graph) + "".join(overlay(scene))
    return shapes.document(body, shape.width, shape.height, describe(scene), more)


BANNER = 56
ROOM = (560, 460)  # pixels: a notebook shows an SVG at the size that it states, whatever its style says


def banner(game: Game, lang: str, width: float) -> str:
    """A strip `width` long, with the player on the left and the dice or cards on the right."""
    middle = BANNER / 2
    told = game_log.winners(game, lang) if game.winners else say("to-play", lang, colour=game.turn)
    held = () if game.winners else game.roll or game.hand
    step = min(46 if game.roll else 36, width * 0.5 / max(1, len(held)))
    left = width - 6 - step * len(held)
    parts = [shapes.box((width / 2, middle), width, BANNER - 2, "#f4f1e8", rx=10)]
    parts.append(shapes.piece((26, middle), game.winners[0] if game.winners else game.turn, 0.9))
    size = min(22, (left - 54) / len(told) / 0.64)
    parts.append(shapes.text((50, middle), told, size, INK, 'text-anchor="start"'))
    for n, using in enumerate(held):
        at = (left + step * (n + 0.5), middle)
        if isinstance(using, int):
            spent = game.state.rest and (using != game.state.rest or (n == 0 and len(set(held)) == 1))
            parts.append(f'<g opacity="{0.3 if spent else 1}">{shapes.die(at, using, second=using != held[0])}</g>')
        else:
            parts.append(shapes.card(at, say("card-face", lang, rank=using)))
    return "".join(parts)


def game_picture(game: Game, lang: str = "en") -> str:
    scene = scene_of(game, lang, trail=last_moves(game))
    shape = shape_of(scene)
    # The banner keeps its size on the screen, however large the board.
    shrink = min(ROOM[0] / shape.width, (ROOM[1] - BANNER) / shape.height, 1.2)
    width = max(360, shape.width * shrink)
    board = artwork(scene.board, shape) + "".join(overlay(scene))
    body = banner(game, lang, width) + shapes.placed(((width - shape.width * shrink) / 2, BANNER), board, shrink)
    height = BANNER + shape.height * shrink
    told = f"{game_log.whose_turn(game, lang)}. {describe(scene)}"
    return shapes.document(body, width, height, told, f'width="{width:.0f}" height="{height:.0f}"')
