"""A scene in a Plotly figure.

Markers keep their size in pixels, and a layout shape for each square is slow. So the artwork and the pieces are
two SVG images, which scale, and one trace, never replaced, gives each square its hover label.
"""

from base64 import b64encode
from functools import lru_cache
from html import escape
from typing import Any

from explorer.text import square_name
from explorer.view import shapes
from explorer.view.artwork import artwork
from explorer.view.drawing import overlay, shape_of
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
        # Two layers, so that a move leaves the artwork's pixels alone.
        "images": [_IMAGE, _IMAGE | {"layer": "above"}],
        "paper_bgcolor": "rgba(0,0,0,0)",
        "plot_bgcolor": "rgba(0,0,0,0)",
        "hoverlabel": {"bgcolor": "#1d2433", "font": {"color": "#fff", "size": 14}},
        "showlegend": False,
        "dragmode": False,
    },
}


def _image(body: str, shape: Geometry) -> str:
    svg = shapes.document(body, shape.width, shape.height, more=f'width="{shape.width}" height="{shape.height}"')
    return "data:image/svg+xml;base64," + b64encode(svg.encode()).decode()


_still_image = lru_cache(maxsize=4)(_image)


def layout_of(scene: Scene) -> dict[str, Any]:
    shape = shape_of(scene)
    found: dict[str, Any] = {"xaxis.range": [0, shape.width], "yaxis.range": [shape.height, 0]}
    sources = _still_image(artwork(scene.board, shape, scene.graph), shape), _image(overlay(scene), shape)
    for n, source in enumerate(sources):
        found |= {f"images[{n}].source": source, f"images[{n}].sizex": shape.width, f"images[{n}].sizey": shape.height}
    return found


def stand_in(scene: Scene) -> str:
    """The figure's images, with no Plotly."""
    shape, layout = shape_of(scene), layout_of(scene)
    images = (
        f'<image href="{layout[f"images[{n}].source"]}" width="{shape.width}" height="{shape.height}"/>' for n in (0, 1)
    )
    return shapes.document("".join(images), shape.width, shape.height)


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
