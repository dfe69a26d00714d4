"""What every die, roll or rank can reach, at a glance."""

import math
from base64 import b64encode
from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import pairwise
from math import ceil
from typing import NamedTuple

import plotly.graph_objects as go

from explorer.draw import shapes
from explorer.draw.drawing import shape_of
from explorer.draw.figures import frame, traces
from explorer.draw.figures.frame import Layout
from explorer.draw.figures.traces import Bar, Trace, bars, on_square
from explorer.draw.results import draw_text
from explorer.draw.scene import Scene, checked, face_of, reach_scene
from explorer.draw.shapes import FAINT, GREY, INK, LIGHT, WARNING, Point, Window, toward, window_round
from explorer.engine import DieOrCard, Game, Move, parsing, turn_start, within
from explorer.text import language, say

CARD_WIDTH, CARD_HEIGHT, BAND = 35, 41, 25
BAND_COLOURS = (("#00707f", "#fff"), ("#ffc94d", INK), ("#7a4fc0", "#fff"), ("#b5e3e8", INK))  # fill and ink


@dataclass
class Rank:
    """What is drawn for one rank: a sign for each hole, a band under those of a split, and stems to the others."""

    scene: Scene  # with this rank's moves
    signs: dict[str, Bar] = field(default_factory=dict)
    band: list[Point | None] = field(default_factory=list)
    band_colour: str = ""
    stems: list[Point | None] = field(default_factory=list)

    def traces(self, rank: str, zoom: float) -> list[Trace]:
        """The last is the one that names the holes."""
        scene, shape, found = self.scene, shape_of(self.scene), []
        if self.stems:
            found.append(traces.line(shape, self.stems, GREY, 1.5))
        if self.band:
            width, name = BAND * zoom - 1, say("figure-split", scene.lang, face=face_of(rank, scene.lang))
            round_ends = {"mode": "lines+markers", "marker": {"size": width}}
            found.append(traces.line(shape, self.band, self.band_colour, width) | round_ends)
            found.append(traces.key(name, "circle", self.band_colour, self.band_colour))
        if captures := traces.captures_of(scene):
            rings = [Bar(shape.at[square], 48, 48, "#ffd9d4", WARNING, 2.5) for square in sorted(captures)]
            found.append(bars(shape, rings, traces.BOARD, round_ends=True) | {"zorder": -1})
        signs = bars(shape, list(self.signs.values()), {"role": "reachable", "using": rank}, round_ends=False)
        sizes = [max(1, round(zoom * (24 if sign.line else 18))) for sign in self.signs.values()]
        signs["textfont"]["size"] = sizes or None
        return [*found, signs | {"customdata": list(self.signs)}]


def lay_out(scenes: list[Scene]) -> list[Rank]:
    """A scene for each rank. No card hides a piece, a band or another card."""
    ranks, scene = [Rank(scene) for scene in scenes], scenes[0]
    at = shape_of(scene).at
    for n, rank in enumerate(rank for rank in ranks if any(move.step.rest for move in rank.scene.moves)):
        _lay_band(rank, n)
    # A card may cover a start or goal hole that is empty and out of reach.
    in_use = {*scene.pieces, *(move.target for one in scenes for move in one.moves)}
    holes = zip(scene.board.ids, scene.board.colour, strict=True)
    taken = [at[hole] for hole, colour in holes if hole in in_use or not colour]
    taken += [sign.at for rank in ranks for sign in rank.signs.values()]
    piles: dict[str, dict[int, Move]] = {}  # for each hole, a whole move of each rank that has one
    for n, rank in enumerate(ranks):
        for move in rank.scene.moves:
            if not move.step.rest:
                piles.setdefault(move.target, {}).setdefault(n, move)
    for hole, pile in piles.items():
        places = [] if hole in scene.pieces else [at[hole]]
        places += _row_beside(scene, hole, len(pile) - len(places), taken)
        taken += places
        for (n, move), place in zip(pile.items(), places, strict=True):
            ranks[n].signs[hole] = _card(move, place, scene.lang)
            ranks[n].stems += [at[hole], place, None] if place != at[hole] else []
    return ranks


def _card(move: Move, at: Point, lang: str) -> Bar:
    fill, ink = (INK, "#fff") if move.step.length < 0 else ("#fff", INK)
    edge, line = (WARNING, 2.5) if move.hits else (INK, 1.2)
    return Bar(at, CARD_WIDTH, CARD_HEIGHT, fill, edge, line, face_of(move.using, lang), ink)


def _lay_band(rank: Rank, n: int) -> None:
    """The nth band from the track. It breaks at a hole that no part of the split may end on."""
    scene, distance = rank.scene, CARD_HEIGHT / 2 + 5 + BAND * (n + 0.5)
    splits = [move for move in scene.moves if move.step.rest]
    rank.band_colour, ink = BAND_COLOURS[n % len(BAND_COLOURS)]
    spots = {move.target: _beside(scene, move.target, distance) for move in splits}
    for hole, at in spots.items():
        rank.signs[hole] = Bar(at, 36, 36, line=0, sign=face_of(splits[0].using, scene.lang), ink=ink)
        rank.band += [at, None]
    for a, b in dict.fromkeys(step for move in splits for step in pairwise(move.path)):
        if a in spots and b in spots and math.dist(spots[a], spots[b]) < 3 * distance:
            rank.band += [spots[a], spots[b], None]


def _row_beside(scene: Scene, hole: str, cards: int, taken: list[Point]) -> list[Point]:
    """Free places across the track from a hole: inside it, unless the row is much shorter outside."""
    rows = []
    for side in (-1, 1):
        row: list[Point] = []
        distance = 36
        while len(row) < cards:
            x, y = _beside(scene, hole, side * distance)
            if all(abs(x - a) > CARD_WIDTH + 2 or abs(y - b) > CARD_HEIGHT - 2 for a, b in taken + row):
                row.append((x, y))
            distance += 3
        rows.append((distance + 20 * side, row))
    return min(rows)[1]


def _beside(scene: Scene, hole: str, distance: float) -> Point:
    """To the left of the way that pieces go there; to its right if `distance` is negative."""
    at, graph = shape_of(scene).at, scene.board.graph
    ahead = [after for after, edge in graph.succ[hole].items() if edge["kind"] != "backward"]
    behind = [before for before, edge in graph.pred[hole].items() if edge["kind"] != "backward"]
    (ax, ay), (x, y), (bx, by) = at[behind[0] if behind else hole], at[hole], at[ahead[0] if ahead else hole]
    left = (by - ay, ax - bx) if (ax, ay) != (bx, by) else (0, -1)
    # A band runs straight beside a track that zigzags, clear of its outer holes.
    base = ((ax + 2 * x + bx) / 4, (ay + 2 * y + by) / 4) if ahead and behind and distance > 0 else (x, y)
    return toward(base, (base[0] + left[0], base[1] + left[1]), distance + math.dist(base, (x, y)))


GROUPS = {"dice": ("die", "roll"), "cards": ("rank",)}
PALE = "#b5e3e8"  # what only the other pieces reach
# Pixels: the title and legend; the coordinates; a panel's caption and coordinates; a slider or the rolls' buttons.
TOP, SIDE, CAPTION, PICKER = 64, 22, 48, 108
ROLLS_IN_A_ROW = 7  # as many as fit a phone
TALLEST = 600


class Case(NamedTuple):
    """One die, roll or rank, and what it lights."""

    using: DieOrCard | list[int]
    name: str
    short: str
    scene: Scene


def reach_figure(
    game: Game, source: str | None = None, *, by: str | None = None, slider: bool = False, lang: str | None = None
) -> go.Figure:
    """The squares that any piece, or the one on `source`, could reach with this turn's first move.

    Each die has a panel, the cards share one board, and with `by="roll"` each roll has a button. With `slider`, each
    is a step of a slider.
    """
    lang = language(lang)
    start = turn_start(checked(game, lang))
    groups = GROUPS[game.rules.kit.kind]
    with within("by"):
        by = parsing.one_of(groups[0] if by is None else by, groups, {game.rules.kit.thing: groups[0]})
    cases = _by_roll(start, source, lang) if by == "roll" else _by_face(start, source, lang)
    if by == "die" and not slider:
        data, layout = _in_panels(cases)
    elif by == "rank" and not slider:
        data, layout, _ = _cards(cases, together=True)
    else:
        data, layout, groups_of_traces = _cards(cases, together=False) if by == "rank" else _dice(cases)
        thrown = [n for n, case in enumerate(cases) if case.using == sorted(start.roll)]
        shown = thrown[0] if thrown else 0 if slider else len(cases) // 2
        steps = _steps(cases, data, groups_of_traces, shown)
        layout |= _slider(steps, shown, say("figure-slider", lang, by=by)) if slider else _buttons(steps, shown)
        layout["height"] += PICKER
    whole = frame.frame(frame.heading(game, lang) if game.winners else say("figure-reach", lang, by=by), lang)
    whole["margin"] = {"l": SIDE, "r": SIDE, "t": TOP, "b": SIDE + PICKER * (slider or by == "roll")}
    whole["legend"] |= {"yref": "container", "y": 1 - 34 / layout["height"], "yanchor": "top"}
    whole["legend"] |= {"itemclick": False, "itemdoubleclick": False}
    return go.Figure(data, whole | {"showlegend": True} | layout)


def _by_face(game: Game, source: str | None, lang: str) -> list[Case]:
    cases = []
    for face in game.rules.kit.faces:
        scene = reach_scene(game.supposing(face), source, face, lang)
        cases.append(Case(face, traces.using_name(face, lang), face_of(face, lang), scene))
    return cases


def _by_roll(game: Game, source: str | None, lang: str) -> list[Case]:
    cases = []
    for roll in game.draws():
        dice, scene = [int(die) for die in roll], reach_scene(game.given(roll), source, None, lang)
        cases.append(Case(dice, draw_text(roll, lang), "·".join(map(str, dice)), scene))
    return cases


def _named(trace: Trace, case: Case) -> Trace:
    return traces.with_labels(trace, case.scene) | {"name": case.name}


def _overall(cases: list[Case]) -> Scene:
    """The position, with the moves of every case."""
    return replace(cases[0].scene, moves=tuple(move for case in cases for move in case.scene.moves))


# Dice


def _following(cases: list[Case]) -> list[Case]:
    """With no piece chosen, the eye is given one to follow: that which has the most moves."""
    scene = _overall(cases)
    if scene.selected or not scene.moves:
        return cases
    busiest = Counter(move.source for move in scene.moves).most_common(1)[0][0]
    return [case._replace(scene=replace(case.scene, selected=busiest)) for case in cases]


def _where_things_happen(scene: Scene) -> Window:
    shape = shape_of(scene)
    squares = {square for move in scene.moves for square in move.path}
    return shape.close_up(squares, more=1 if len(squares) < 12 else 0) if squares else shape.close_up(shape.at)


def _lit(case: Case, zoom: float, numbered: bool) -> list[Trace]:
    """The followed piece's paths, and the squares reached: dark for that piece, pale for the others."""
    scene, shape = case.scene, shape_of(case.scene)
    followed = [move for move in scene.moves if move.source == scene.selected]
    captures, drawn = traces.captures_of(scene), []
    for square, badges in scene.lit.items():
        dice = sorted({int(move.using) for move in followed if move.target == square})
        second = isinstance(case.using, list) and dice and dice[0] != case.using[0]
        fill, ink = ("#27345f" if second else LIGHT, "#fff") if dice else (PALE, LIGHT)
        sign = "·".join(map(str, dice) if dice else (badge.label for badge in badges)) if numbered else ""
        bar = on_square(shape, square, 46 if square in scene.pieces else 35)
        bar = bar._replace(fill=fill, sign=sign, ink=ink, edge=LIGHT, line=0.6)
        drawn.append(bar._replace(fill="#ffd9d4", edge=WARNING, line=2.5) if square in captures else bar)
    lit = bars(shape, drawn, {"role": "reachable", "using": case.using}, font=20 * zoom)
    steps = dict.fromkeys(step for move in followed for step in pairwise(move.path))
    places = [place for a, b in steps for place in (shape.at[a], shape.at[b], None)]
    paths = traces.line(shape, places, "#8cc7ce", round(max(1, 2.5 * zoom), 1))
    return [paths, _named(lit | {"customdata": list(scene.lit)}, case)]


def _dice_keys(scene: Scene) -> list[Trace]:
    keys = [traces.capture_key(scene)]
    if any(move.source != scene.selected for move in scene.moves):
        keys.insert(0, traces.key(say("figure-others", scene.lang), "square", PALE, LIGHT))
    if scene.selected:
        followed = traces.plain(say("figure-followed", scene.lang, source=scene.selected))
        keys.insert(0, traces.key(followed, "square", LIGHT, LIGHT))
    return keys


def _in_panels(cases: list[Case]) -> tuple[list[Trace], Layout]:
    cases = _following(cases)
    scene = _overall(cases)
    window = _where_things_happen(scene)

    def zoom_with(columns: int) -> float:
        height = (TALLEST - TOP) / ceil(len(cases) / columns) - CAPTION
        return min(1, frame.zoom_of(window, (frame.WIDTH - SIDE) / columns - SIDE, height))

    columns = max((3, 2), key=zoom_with)
    rows, zoom = ceil(len(cases) / columns), zoom_with(columns)
    tall = window.height * zoom
    inner = rows * (tall + CAPTION) - SIDE
    ground, pieces = traces.faded_board(scene, zoom), traces.pieces(scene)
    data = _dice_keys(scene)
    layout: Layout = {"annotations": [], "images": [], "height": round(TOP + inner + SIDE)}
    for n, case in enumerate(cases, 1):
        row, column = divmod(n - 1, columns)
        x, y = ("x", "y") if n == 1 else (f"x{n}", f"y{n}")
        data += [trace | {"xaxis": x, "yaxis": y} for trace in (*ground, *_lit(case, zoom, numbered=False), pieces)]
        across, down = (pair := frame.axes_with_coordinates(scene, window, n, size=9)).values()
        gap = SIDE / frame.WIDTH
        across["domain"] = [column * (1 + gap) / columns, min(1, (column + 1) * (1 + gap) / columns - gap)]
        bottom = (rows - 1 - row) * (tall + CAPTION) / inner
        down["domain"] = [bottom, bottom + tall / inner]
        layout |= pair
        above = {"xref": f"{x} domain", "yref": f"{y} domain", "x": 0.5, "y": 1, "yanchor": "bottom"}
        words = {"text": case.name, "showarrow": False, "xanchor": "right", "xshift": -14, "yshift": 2}
        layout["annotations"].append(above | words)
        layout["images"].append(
            above | {"source": _die(case.using), "xanchor": "center", "sizex": 1, "sizey": 24 / tall}
        )
    return data, layout


def _die(value: object) -> str:
    svg = shapes.document(shapes.die((22, 22), int(str(value))), 44, 48, more='width="44" height="48"')
    return f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"


# One board


def _one_board(
    scene: Scene, window: Window, zoom: float, groups: list[list[Trace]], keys: list[Trace]
) -> tuple[list[Trace], Layout, list[list[Trace]]]:
    lit = [trace for group in groups for trace in group]
    height = {"height": round(TOP + window.height * zoom + SIDE)}
    data = [*traces.faded_board(scene, zoom), *lit, traces.pieces(scene), *keys]
    return data, frame.axes_with_coordinates(scene, window) | height, groups


def _dice(cases: list[Case]) -> tuple[list[Trace], Layout, list[list[Trace]]]:
    cases = _following(cases)
    scene = _overall(cases)
    window = _where_things_happen(scene)
    zoom = frame.zoom_of(window, frame.WIDTH - 2 * SIDE, TALLEST - TOP - SIDE - PICKER)
    return _one_board(scene, window, zoom, [_lit(case, zoom, numbered=True) for case in cases], _dice_keys(scene))


def _cards(cases: list[Case], together: bool) -> tuple[list[Trace], Layout, list[list[Trace]]]:
    """`together`, the cards make room for one another."""
    scene, shape = _overall(cases), shape_of(cases[0].scene)
    scenes = [case.scene for case in cases]
    ranks = lay_out(scenes) if together else [lay_out([one])[0] for one in scenes]
    spots = [shape.at[square] for move in scene.moves for square in move.path]
    spots += [bar.at for rank in ranks for bar in rank.signs.values()]
    window = window_round(spots, 50) if spots else shape.whole
    if window.width * window.height > shape.width * shape.height / 2:
        window = window_round([*spots, *shape.at.values()], 38)
    zoom = frame.zoom_of(window, frame.WIDTH - 2 * SIDE, TALLEST - TOP - SIDE - PICKER * (not together))
    groups = []
    for case, rank in zip(cases, ranks, strict=True):
        *under, faces = rank.traces(str(case.using), zoom)
        groups.append([*under, _named(faces, case)])
    keys = [traces.capture_key(scene)]
    if any(move.using == "joker" for move in scene.moves):
        keys.insert(0, traces.key(say("card-name", scene.lang, rank="joker"), "star", INK, INK))
    if any(move.step.length < 0 for move in scene.moves):
        keys.insert(0, traces.key(say("edge-backward", scene.lang), "square", INK, INK))
    return _one_board(scene, window, zoom, groups, keys)


# Picking one case. Plotly's own controls only show and hide traces, so they need no kernel.


def _steps(cases: list[Case], data: list[Trace], groups: list[list[Trace]], shown: int) -> list[Layout]:
    """Hides every group but one, and gives the step that shows each."""
    case_of = {id(trace): n for n, group in enumerate(groups) for trace in group}
    indexes = [index for index, trace in enumerate(data) if id(trace) in case_of]
    owners = [case_of[id(data[index])] for index in indexes]
    for index, owner in zip(indexes, owners, strict=True):
        data[index]["visible"] = owner == shown
    return [
        {"label": case.short, "method": "restyle", "args": [{"visible": [owner == n for owner in owners]}, indexes]}
        for n, case in enumerate(cases)
    ]


def _slider(steps: list[Layout], shown: int, label: str) -> Layout:
    value = {"xanchor": "center", "font": {"size": 16, "weight": 700}, "offset": 6, "prefix": f"{label} "}
    place = {"x": 0.5, "xanchor": "center", "len": 0.9, "pad": {"t": SIDE + 6}}
    colours = {"bgcolor": PALE, "bordercolor": LIGHT, "activebgcolor": LIGHT, "tickcolor": GREY}
    return {"sliders": [{"steps": steps, "active": shown, "currentvalue": value} | place | colours]}


def _buttons(steps: list[Layout], shown: int) -> Layout:
    """Each row is a menu of its own, so a button also releases those of the other rows."""
    rows, menus = ceil(len(steps) / ROLLS_IN_A_ROW), []
    for row in range(rows):
        release = {f"updatemenus[{other}].active": -1 for other in range(rows) if other != row}
        buttons = [
            step | {"method": "update", "args": [step["args"][0], release, step["args"][1]]}
            for step in steps[row * ROLLS_IN_A_ROW :][:ROLLS_IN_A_ROW]
        ]
        active = shown % ROLLS_IN_A_ROW if shown // ROLLS_IN_A_ROW == row else -1
        place = {"x": 0.5, "xanchor": "center", "y": 0, "yanchor": "top", "pad": {"t": SIDE + 2 + 35 * row}}
        look = {"type": "buttons", "direction": "right", "bgcolor": PALE, "bordercolor": FAINT}
        menus.append({"buttons": buttons, "active": active, "font": {"size": 13, "weight": 700}} | place | look)
    return {"updatemenus": menus}
