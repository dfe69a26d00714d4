"""A scene as SVG: the pieces and lights that lie over the artwork, or the two together."""

from explorer.engine.moves import Move
from explorer.text import say
from explorer.view import shapes
from explorer.view.artwork import artwork
from explorer.view.geometry import Geometry
from explorer.view.look import geometry_of
from explorer.view.palette import INK, LIGHT, WARNING
from explorer.view.scene import Badge, Scene
from explorer.view.shapes import Point, box, circle, text


def shape_of(scene: Scene) -> Geometry:
    return geometry_of(scene.board, scene.gaps)


def _outline(shape: Geometry, name: str, fill: str, stroke: str, width: float, more: str = "") -> str:
    if shape.round:
        return circle(shape.at[name], 20, fill, stroke, width, more)
    return box(shape.at[name], 76 if name in shape.wide else 36, 36, fill, stroke, width, more)


def _badge(at: Point, badge: Badge, size: float) -> str:
    fill, ink = (INK, "#fff") if badge.second else ("#fff", INK)
    back = circle(at, size / 2 + 1, fill, "#fff") if badge.second else box(at, size, size, fill, INK, 1.5, rx=3)
    return back + text(at, badge.label, size * (0.8 if len(badge.label) < 2 else 0.62), ink)


def _badges(shape: Geometry, name: str, badges: tuple[Badge, ...], occupied: bool) -> str:
    x, y = shape.at[name]
    if shape.round:
        return _badge((x + 14, y - 14), badges[0], 22) if occupied else _badge((x, y), badges[0], 27)
    if len(badges) == 1 and not occupied and name not in shape.wide:
        return _badge((x, y), badges[0], 20)
    off = 11 if occupied or name in shape.wide else 8
    return "".join(_badge((x + off * (2 * b.second - 1), y + off * (2 * b.second - 1)), b, 16) for b in badges)


def _path(shape: Geometry, move: Move, stroke: str, width: float, more: str = "") -> str:
    points = [shape.at[name] for name in move.path]
    points[0] = shapes.toward(points[0], points[1], 14)
    return shapes.arrow(points, "#fff", width + 3, 13, more) + shapes.arrow(points, stroke, width, 14, more)


def overlay(scene: Scene) -> list[str]:
    """One part for each thing drawn, from the bottom up, so that a browser can keep those that have not changed."""
    shape = shape_of(scene)
    parts = [box((shape.at[name]), 34, 34, "none", "#8fa3bb", 1, 'stroke-dasharray="3 4"') for name, _, _ in scene.gaps]
    for name, heat in scene.heat.items():
        far = (240, 120, 60) if scene.warm else (60, 170, 220)
        fill = "rgb({:.0f},{:.0f},{:.0f})".format(*(255 + (c - 255) * (0.12 + 0.88 * heat.strength) for c in far))
        parts.append(_outline(shape, name, fill, INK if shape.round else "none", 1, 'fill-opacity=".9"'))
    for name in (*scene.lit, *scene.marks):
        # A coloured square keeps its colour, which the rules depend on.
        coloured = not shape.round and scene.board.colour[scene.board.index[name]]
        parts.append(_outline(shape, name, "none" if coloured else "#5ff0ff77", LIGHT, 3))
    parts += [_path(shape, move, "#59647a", 3) for move in scene.trail]
    for name, colour in scene.pieces.items():
        if name == scene.selected:
            parts.append(circle(shape.at[name], 25 if shape.round else 20.5, "#fff", INK, 4))
        elif name in scene.movable:
            parts.append(circle(shape.at[name], 23 if shape.round else 18, "#fff", LIGHT, 3, 'stroke-dasharray="5 5"'))
        parts.append(shapes.piece(shape.at[name], colour, 1.12 if shape.round else 0.88))
    parts += [_badges(shape, name, badges, name in scene.pieces) for name, badges in scene.lit.items()]
    for name, heat in scene.heat.items():
        x, y = shape.at[name]
        halo = 'stroke="#fff" stroke-width="4" paint-order="stroke"'
        parts.append(text((x, y + 12 * (name in scene.pieces)), heat.label, 18 if shape.round else 14, INK, halo))
    for move in scene.paths:
        parts.append(_path(shape, move, INK, 4))
        for hit in move.hits:
            away = [shape.at[hit.source], shape.at[hit.target]]
            parts += [
                shapes.arrow(away, WARNING, 2.5, 16, 'stroke-dasharray="3 7"'),
                circle(away[0], 22, "none", WARNING, 4),
            ]
    parts += [shapes.placed(shape.at[name], _TICK) for name in scene.marks]
    if scene.star:
        x, y = shape.at[scene.star]
        taken = scene.star in scene.pieces or scene.star in scene.lit or scene.star == scene.refused
        parts.append(shapes.placed((x + 13, y - 13), shapes.star((0, 0)), 0.7) if taken else shapes.star((x, y)))
    if scene.refused:
        parts.append(shapes.cross(shape.at[scene.refused], WARNING))
    return parts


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


def picture(scene: Scene, more: str = "", background: str | None = None) -> str:
    shape = shape_of(scene)
    if background is None:
        background = artwork(scene.board, shape, scene.graph)
    return shapes.document(background + "".join(overlay(scene)), shape.width, shape.height, describe(scene), more)
