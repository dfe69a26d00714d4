"""The layout round a board: axes, title and legend."""

from typing import Any

from explorer.draw import game_log
from explorer.draw.drawing import shape_of
from explorer.draw.figures.traces import with_a
from explorer.draw.look import sketch_of
from explorer.draw.scene import Scene
from explorer.draw.shapes import GREY, INK, Geometry, Window
from explorer.engine import DieOrCard, Game
from explorer.text import number, say

Layout = dict[str, Any]
WIDTH, HEIGHT = 700, 540  # what a notebook shows at once on a small laptop
LARGEST_ZOOM = 1.5
FONT = "'Trebuchet MS', 'DejaVu Sans', Verdana, sans-serif"


def frame(title: str, lang: str, subtitle: str = "") -> Layout:
    """With no width, a figure takes that of its page."""
    text = f'{title}<br><span style="font-size:12px;color:{GREY}">{subtitle}</span>' if subtitle else title
    place = {"x": 0.5, "y": 1, "yref": "container", "yanchor": "top", "pad": {"t": 22 if subtitle else 10}}
    return {
        "template": {},
        "height": HEIGHT,
        "margin": {"l": 2, "r": 2, "t": 50 if subtitle else 34, "b": 4},
        "font": {"family": FONT, "color": INK, "size": 13},
        "separators": number(0, lang)[1] + " ",
        "title": place | {"text": text, "font": {"size": 17, "weight": 700}},
        "legend": {"orientation": "h", "x": 0.5, "xanchor": "center", "y": 1, "yanchor": "bottom"},
        "paper_bgcolor": "#fff",
        "plot_bgcolor": "#fff",
        "barmode": "overlay",
        "hovermode": "closest",
        "hoverlabel": {"bgcolor": "#fff", "bordercolor": INK, "align": "left", "font": {"color": INK, "family": FONT}},
        "dragmode": False,  # so that a finger scrolls the page
        "modebar": {
            "remove": ["select", "lasso", "autoscale", "sendChartToCloud"],
            "orientation": "v",
            "bgcolor": "rgba(0,0,0,0)",
            "color": "#8d99ae",
        },
    }


def axes(shape: Geometry, n: int = 1, toward: str = "middle", window: Window | None = None) -> Layout:
    """The nth pair of axes, in the graph's coordinates. They keep a square square at any size."""
    window = window or shape.whole
    left, top = shape.in_graph((window.left, window.top))
    right, bottom = shape.in_graph((window.left + window.width, window.top + window.height))
    suffix, hidden = "" if n == 1 else n, {"visible": False, "constrain": "domain"}
    across = {"range": [left, right], "anchor": f"y{suffix}"}
    down = {"range": [bottom, top], "anchor": f"x{suffix}", "scaleanchor": f"x{suffix}", "constraintoward": toward}
    return {f"xaxis{suffix}": hidden | across, f"yaxis{suffix}": hidden | down}


def axes_with_coordinates(scene: Scene, window: Window, n: int = 1, size: int = 12) -> Layout:
    """The board's letters and numbers are the axes' ticks, so that they stay in sight however it is cropped."""
    shape, sketch = shape_of(scene), sketch_of(scene.board)
    pair = axes(shape, n, window=window)
    for which, (axis, labels) in enumerate(zip(pair.values(), (sketch.columns, sketch.rows), strict=True)):
        axis |= {"visible": bool(labels), "showgrid": False, "zeroline": False, "ticks": "", "tickangle": 0}
        axis["tickfont"] = {"size": size, "color": GREY}
        axis["tickvals"] = [shape.in_graph(label.at)[which] for label in labels]
        axis["ticktext"] = [label.words for label in labels]
    return pair


def zoom_of(window: Window, width: float = WIDTH, height: float = HEIGHT - 90) -> float:
    """About how many pixels one unit of the picture takes. Plotly's text and lines are sized in pixels."""
    return min(LARGEST_ZOOM, width / window.width, height / window.height)


def heading(game: Game, lang: str, supposed: DieOrCard | None = None) -> str:
    """Whose turn it is, and with what."""
    if supposed is None:
        return game_log.whose_turn(game, lang)
    return f"{say('to-play', lang, colour=game.turn)} · {with_a(supposed, lang)}"
