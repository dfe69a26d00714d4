"""Scenes, as SVG, as HTML, as Plotly figures and on paper. These are the names that the other parts use most."""

from explorer.draw.html import Html, join, tag
from explorer.draw.rulebook import board_name, options_told
from explorer.draw.scene import Scene, last_moves, pieces_of, scene_of
