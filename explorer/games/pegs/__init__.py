"""Pegs & Marbles. Begin with laws.py."""

from pathlib import Path

from explorer.engine import GameSpec
from explorer.engine.spec import BoardReader
from explorer.games.pegs.board import TrackEditor, read_graph, read_track
from explorer.games.pegs.fast import FastPegs, danger
from explorer.games.pegs.laws import LAWS, TheDecks
from explorer.games.pegs.look import PegsLook
from explorer.games.pegs.options import OPTIONS, PRESETS, PegsOptions
from explorer.games.pegs.quick import QuickPegs
from explorer.games.pegs.teaching import PegsRefusalOrder, PegsTeaching
from explorer.kits.cards import Cards

SPEC = GameSpec(
    name="pegs",
    laws=LAWS,
    kit=Cards(decks=TheDecks.decks),
    board="pegs",
    words=Path(__file__).parent / "words",
    aliases=("pegs_&_marbles", "pegs_and_marbles"),
    most_players=8,
    teams=True,
    start_area=True,
    options=PegsOptions(OPTIONS, PRESETS),
    refusal_order=PegsRefusalOrder(),
    reader=BoardReader("pegs", read_track, read_graph, telltales=("holes", "trous", "marbles", "billes")),
    look=PegsLook(),
    editor=TrackEditor(),
    teaching=PegsTeaching(),
    fast=FastPegs,
    judge=QuickPegs,
    danger=danger,
)
