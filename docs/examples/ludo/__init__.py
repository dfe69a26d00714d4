"""Ludo, by the rules of Mensch ärgere Dich nicht: a game registered from outside the explorer.

from ludo import ludo
game = ludo(players=4).throw()
"""

from pathlib import Path

from explorer import GameSpec, register
from explorer.authoring import Dice

from .board import draw_board
from .laws import LAWS

SPEC = GameSpec(
    name="ludo",
    laws=LAWS,
    kit=Dice(1),
    board=draw_board(),
    words=Path(__file__).parent / "words",
    start_area=True,
)
ludo = register(SPEC)
