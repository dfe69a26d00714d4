"""The layout round a board: axes, title and legend."""

from typing import Any

from explorer.draw import game_log
from explorer.draw.figures.hover import with_a
from explorer.draw.geometry import Geometry
from explorer.draw.palette import INK
from explorer.engine.game import Game
from explorer.engine.moves import DieOrCard
from explorer.text import number, say

Layout = dict[str, Any]
HEIGHT = 540  # what a notebook shows at once on a 768-pixel screen
FONT = "'Trebuchet MS', 'DejaVu Sans', Verdana, sans-serif"


def frame(title: str, lang: str, subtitle: str = "") -> Layout:
    """With no width, a figure takes that of its page."""
    text = f'{title}<br><span style="font-size:11px">{subtitle}</span>' if subtitle else title
    place = {"x": 0.5, "y": 1, "yref": "container", "yanchor": "top", "pad": {"t": 22 if subtitle else 10}}
    return {
        "template": {},
        "height": HEIGHT,
        "margin": {"l": 2, "r": 2, "t": 50 if subtitle else 34, "b": 4},
        "font": {"family": FONT, "color": INK, "size": 13},
        "separators": number(0, lang)[1] + " ",
        "title": place | {"text": text, "font": {"size": 16}},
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


def axes(shape: Geometry, n: int = 1, toward: str = "middle") -> Layout:
    """The nth pair of axes, in the graph's coordinates. They keep a square square at any size."""
    left, top = shape.in_graph((-2, -2))
    right, bottom = shape.in_graph((shape.width + 2, shape.height + 2))
    suffix, hidden = "" if n == 1 else n, {"visible": False, "constrain": "domain"}
    across = {"range": [left, right], "anchor": f"y{suffix}"}
    down = {"range": [bottom, top], "anchor": f"x{suffix}", "scaleanchor": f"x{suffix}", "constraintoward": toward}
    return {f"xaxis{suffix}": hidden | across, f"yaxis{suffix}": hidden | down}


def heading(game: Game, lang: str, supposed: DieOrCard | None = None) -> str:
    """Whose turn it is, and with what."""
    if supposed is None:
        return game_log.whose_turn(game, lang)
    return f"{say('to-play', lang, colour=game.turn)} · {with_a(supposed, lang)}"


def note(game: Game, lang: str) -> str:
    return say("figure-reconstruction", lang) if game.rules.board_spec.reconstruction else ""
