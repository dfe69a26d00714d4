"""Each colour has a symbol too, so that colour is never the only cue."""

from typing import NamedTuple


class Paint(NamedTuple):
    fill: str
    tint: str
    ink: str
    symbol: str  # an SVG path, within 10 of the origin
    glyph: str  # the same symbol as a character


INK, PAPER, LIGHT, WARNING = "#1d2433", "#fffdf6", "#00707f", "#b3141b"
RING, GLOW, TRACE = "#3df0ff", "#b9f4f7", "#f59300"  # who can move, where to, and where the last move went
PAINTS = {
    "red": Paint("#d42a20", "#f5a79d", "#fff", "M0 9C-15-1-7-13 0-5C7-13 15-1 0 9Z", "♥"),
    "blue": Paint("#1b6ae0", "#a5c6f7", "#fff", "M-7-7H7V7H-7Z", "■"),
    "yellow": Paint("#ffe033", "#fdec8c", INK, "M0-9L9.5 7H-9.5Z", "▲"),
    "green": Paint("#22a884", "#a2ddc0", "#fff", "M0-10L8.5 0L0 10L-8.5 0Z", "◆"),
    "orange": Paint("#f79416", "#fbcd92", INK, "M-3-9H3V-3H9V3H3V9H-3V3H-9V-3H-3Z", "✚"),
    "purple": Paint(
        "#53208c", "#cab0e8", "#fff", "M0-10L2.9-3.6L9.6-3L4.6 1.7L6 8.6L0 5L-6 8.6L-4.6 1.7L-9.6-3L-2.9-3.6Z", "★"
    ),
    "brown": Paint("#4f2d16", "#c9ab92", "#fff", "M-7.5 0A7.5 7.5 0 1 0 7.5 0A7.5 7.5 0 1 0-7.5 0Z", "●"),
    "pink": Paint("#fdb4dc", "#fdd9ec", INK, "M-8-8H8L2 0L8 8H-8L-2 0Z", "✖"),
}
PLATE, FAINT, GREY = "#f3f5f9", "#c5cddb", "#667289"  # a faded board, its lines and its words
# A colour and dashes for each kind of edge. They differ in greyscale too.
EDGES = {
    "forward": ("#1565d8", "none"),
    "sideways": ("#f08a00", "none"),
    "backward": ("#c2185b", "3 2"),
    "lane": ("#3d0f7a", "none"),
    "finish": ("#00795c", "3 2"),
}


def edge_style(kind: str) -> tuple[str, str]:
    return EDGES.get(kind, (INK, "7 3"))
