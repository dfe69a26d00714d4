"""What every die, roll or rank can reach, at a glance."""

from math import ceil
from typing import NamedTuple

import plotly.graph_objects as go

from explorer.draw.drawing import shape_of
from explorer.draw.figures import frame, hover, traces
from explorer.draw.figures.bars import Trace
from explorer.draw.figures.frame import Layout
from explorer.draw.geometry import Geometry
from explorer.draw.reach import checked, reach_scene
from explorer.draw.scene import Scene, face_of
from explorer.engine import parsing
from explorer.engine.errors import within
from explorer.engine.game import Game, turn_start
from explorer.engine.moves import DieOrCard
from explorer.text import say
from explorer.text.language import language

GROUPS = {"dice": ("die", "roll"), "cards": ("rank",)}
NOTEBOOK = 800  # pixels of width, for which the grid of panels is chosen
CAPTION, MARGINS, TOOLBAR = 20, 56, 32  # pixels: above each panel, above and below them all, and on their right
# The least scale at which a board can be read: squares of 14 pixels, or holes of 8.
SMALLEST_SQUARES, SMALLEST_HOLES = 0.35, 0.19
FEWEST_COLUMNS = 3  # however large the board, or the figure would have no end


class Case(NamedTuple):
    """One die, roll or rank, and what it lights."""

    using: DieOrCard | list[int]
    name: str
    short: str
    scene: Scene


def reach_figure(
    game: Game, source: str | None = None, *, by: str | None = None, slider: bool = False, lang: str | None = None
) -> go.Figure:
    """A panel, or a step of a slider, for each die or rank, or with `by="roll"` for each roll.

    Each shows the squares that any piece, or the one on `source`, could reach with it in this turn's first move.
    """
    lang = language(lang)
    start = turn_start(checked(game, lang))
    groups = GROUPS[game.rules.kit.kind]
    with within("by"):
        by = parsing.one_of(groups[0] if by is None else by, groups, {game.rules.kit.thing: groups[0]})
    cases = _by_roll(start, source, lang) if by == "roll" else _by_face(start, source, lang)
    data, layout = _under_slider(cases, say("figure-slider", lang, by=by)) if slider else _in_panels(cases)
    title = say("figure-reach", lang, by=by)
    if game.winners:
        title = frame.heading(game, lang)
    who = say("to-play", lang, colour=start.turn) if not game.winners else ""
    whole = frame.frame(title, lang, " · ".join(filter(None, (who, frame.note(game, lang)))))
    whole["margin"] |= {"b": 80} if slider else {"r": TOOLBAR}
    return go.Figure(data, whole | layout)


def _by_face(game: Game, source: str | None, lang: str) -> list[Case]:
    cases = []
    for face in game.rules.kit.faces:
        scene = reach_scene(game.supposing(face), source, face, lang)
        cases.append(Case(face, hover.using_name(face, lang), face_of(face, lang), scene))
    return cases


def _by_roll(game: Game, source: str | None, lang: str) -> list[Case]:
    cases = []
    for roll in game.draws():
        dice, scene = [int(die) for die in roll], reach_scene(game.given(roll), source, None, lang)
        cases.append(Case(dice, hover.draw_name(roll, lang), "·".join(map(str, dice)), scene))
    return cases


def _named(trace: Trace, case: Case) -> Trace:
    return hover.with_labels(trace, case.scene) | {"name": case.name}


def _under_slider(cases: list[Case], label: str) -> tuple[list[Trace], Layout]:
    """Plotly's own slider only shows and hides traces, so it needs no kernel."""
    scene = cases[0].scene
    ground = traces.board(scene)
    lit = []
    for case in cases:
        signs = {square: "·".join(badge.label for badge in badges) for square, badges in case.scene.lit.items()}
        lit.append(_named(traces.reachable(case.scene, case.using, signs), case) | {"visible": case is cases[0]})
    indexes = list(range(len(ground), len(ground) + len(lit)))
    steps = [
        {"label": case.short, "method": "restyle", "args": [{"visible": [other is case for other in cases]}, indexes]}
        for case in cases
    ]
    shown = {"xanchor": "center", "font": {"size": 16}, "offset": 4, "prefix": f"{label} "}
    slider = {
        "steps": steps,
        "x": 0.5,
        "xanchor": "center",
        "len": 0.85,
        "pad": {"t": 0, "b": 6},
        "currentvalue": shown,
    }
    return [*ground, *lit, traces.pieces(scene)], frame.axes(shape_of(scene)) | {"sliders": [slider]}


def _in_panels(cases: list[Case]) -> tuple[list[Trace], Layout]:
    scene = cases[0].scene
    shape = shape_of(scene)
    columns, height = _grid(len(cases), shape)
    rows = ceil(len(cases) / columns)
    ground, pieces = traces.board(scene, printed=False), traces.pieces(scene, printed=False)
    data: list[Trace] = []
    layout: Layout = {"annotations": [], "height": height}
    for n, case in enumerate(cases, 1):
        row, column = divmod(n - 1, columns)
        x, y = ("x", "y") if n == 1 else (f"x{n}", f"y{n}")
        lit = _named(traces.reachable_in_panel(case.scene, case.using), case)
        data += [trace | {"xaxis": x, "yaxis": y} for trace in (*ground, lit, pieces)]
        across, down = (pair := frame.axes(shape, n)).values()
        across["domain"] = [(column + 0.015) / columns, (column + 0.985) / columns]
        down["domain"] = [1 - (row + 1) / rows, 1 - row / rows - CAPTION / (height - MARGINS)]
        layout |= pair
        above = {"xref": f"{x} domain", "yref": f"{y} domain", "x": 0.5, "y": 1, "yanchor": "bottom", "borderpad": 0}
        layout["annotations"].append(above | {"text": case.name, "showarrow": False, "font": {"size": 12}})
    return data, layout


def _grid(panels: int, shape: Geometry) -> tuple[int, int]:
    """The columns, and the figure's height: one screen, unless the boards would be too small to read."""

    def across(columns: int) -> float:
        return 0.97 * (NOTEBOOK - TOOLBAR) / columns / shape.width

    def on_one_screen(columns: int) -> float:
        return min(across(columns), ((frame.HEIGHT - MARGINS) / ceil(panels / columns) - CAPTION) / shape.height)

    smallest, choices = SMALLEST_HOLES if shape.round else SMALLEST_SQUARES, range(1, panels + 1)
    if on_one_screen(columns := max(choices, key=on_one_screen)) >= smallest:
        return columns, frame.HEIGHT
    columns = max([FEWEST_COLUMNS, *(columns for columns in choices if across(columns) >= smallest)])
    return columns, round(MARGINS + ceil(panels / columns) * (across(columns) * shape.height + CAPTION))
