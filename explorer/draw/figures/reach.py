"""What every die, roll or rank can reach, at a glance."""

from base64 import b64encode
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from math import ceil
from typing import NamedTuple

import plotly.graph_objects as go

from explorer.draw import shapes
from explorer.draw.drawing import shape_of
from explorer.draw.figures import frame, traces
from explorer.draw.figures.frame import Layout
from explorer.draw.figures.reach_cards import lay_out
from explorer.draw.figures.traces import Trace, bars, on_square
from explorer.draw.geometry import Window, window_round
from explorer.draw.scene import Scene, checked, face_of, reach_scene
from explorer.draw.shapes import FAINT, GREY, INK, LIGHT, WARNING
from explorer.draw.winning import draw_text
from explorer.engine import parsing
from explorer.engine.errors import within
from explorer.engine.game import Game, turn_start
from explorer.engine.moves import DieOrCard
from explorer.text import say
from explorer.text.language import language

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
