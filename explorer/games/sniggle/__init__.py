"""Sniggle. Begin with laws.py."""

from pathlib import Path

from explorer.engine import GameSpec
from explorer.engine.options import Option, Options
from explorer.engine.spec import BoardReader
from explorer.games.sniggle.evaluator import SniggleEvaluator
from explorer.games.sniggle.fast import FastSniggle
from explorer.games.sniggle.graph import read_graph
from explorer.games.sniggle.last_pawns import solving
from explorer.games.sniggle.laws import LAWS
from explorer.games.sniggle.lone_pawn import best_play, expected_turns
from explorer.games.sniggle.look import SniggleLook
from explorer.games.sniggle.odds import Throws, danger
from explorer.games.sniggle.picture import PictureEditor, read_picture
from explorer.games.sniggle.teaching import SniggleRefusalOrder, SniggleTeaching
from explorer.kits.dice import Dice

OPTIONS = {"lone_die": Option("S7", ("either", "neither")), "land_on_own": Option("S9", ("send_back", "blocked"))}
SPEC = GameSpec(
    name="sniggle",
    laws=LAWS,
    kit=Dice(2),
    board="sniggle",
    words=Path(__file__).parent / "words",
    most_players=4,
    options=Options(OPTIONS),
    refusal_order=SniggleRefusalOrder(),
    reader=BoardReader("sniggle", read_picture, read_graph),
    look=SniggleLook(),
    editor=PictureEditor(),
    teaching=SniggleTeaching(),
    fast=FastSniggle,
    judge=SniggleEvaluator,
    survey=Throws,
    danger=danger,
    extra_throws=True,
    lone_piece=expected_turns,
    lone_play=best_play,
    ending=solving,
)
