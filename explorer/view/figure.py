"""A scene in a Plotly figure.

Markers keep their size in pixels, and a layout shape for each square is slow. So the artwork is an SVG image, which
scales, and one trace, never replaced, gives each square its hover label. The pieces and lights go into the figure's
upper layer without a relayout (see layers.js): as an image they would cost a replot and a new document at each click.
"""

from base64 import b64encode
from functools import lru_cache
from html import escape
from typing import Any

from explorer.text import square_name
from explorer.view import shapes
from explorer.view.artwork import artwork
from explorer.view.drawing import shape_of
from explorer.view.geometry import Geometry
from explorer.view.scene import Scene

_AXIS = {"visible": False, "fixedrange": True, "constrain": "domain"}
_IMAGE = {"xref": "x", "yref": "y", "x": 0, "y": 0, "sizing": "stretch", "layer": "below"}
BLANK: dict[str, Any] = {
    "data": [{"type": "scatter", "mode": "none", "hoverinfo": "text"}],
    "layout": {
        "template": {},
        "margin": {"l": 0, "r": 0, "t": 0, "b": 0},
        "xaxis": _AXIS,
        "yaxis": _AXIS | {"scaleanchor": "x"},
        "images": [_IMAGE],
        "paper_bgcolor": "rgba(0,0,0,0)",
        "plot_bgcolor": "rgba(0,0,0,0)",
        "hoverlabel": {"bgcolor": "#1d2433", "font": {"color": "#fff", "size": 14}},
        "showlegend": False,
        "dragmode": False,
    },
}


@lru_cache(maxsize=4)
def _image(body: str, shape: Geometry) -> str:
    svg = shapes.document(body, shape.width, shape.height, more=f'width="{shape.width}" height="{shape.height}"')
    return "data:image/svg+xml;base64," + b64encode(svg.encode()).decode()


def _artwork(scene: Scene, shape: Geometry) -> str:
    return _image(artwork(scene.board, shape, scene.graph), shape)


def layout_of(scene: Scene) -> dict[str, Any]:
    shape = shape_of(scene)
    return {
        "xaxis.range": [0, shape.width],
        "yaxis.range": [shape.height, 0],
        "images[0].source": _artwork(scene, shape),
        "images[0].sizex": shape.width,
        "images[0].sizey": shape.height,
    }


def stand_in(scene: Scene) -> str:
    """The figure's image, with no Plotly."""
    shape = shape_of(scene)
    image = f'<image href="{_artwork(scene, shape)}" width="{shape.width}" height="{shape.height}"/>'
    return shapes.document(image, shape.width, shape.height)


@lru_cache(maxsize=8)
def names_of(shape: Geometry, lang: str) -> dict[str, str]:
    return {name: square_name(name, lang) for name in shape.at}


def trace_of(scene: Scene) -> dict[str, Any]:
    shape, heat = shape_of(scene), scene.heat
    labels = [
        f"{label}: {heat[name].detail}" if name in heat else label
        for name, label in names_of(shape, scene.lang).items()
    ]
    # Plotly reads tags in hover labels.
    return {
        "x": [round(x) for x, _ in shape.at.values()],
        "y": [round(y) for _, y in shape.at.values()],
        "hovertext": [escape(label, quote=False) for label in labels],
    }
