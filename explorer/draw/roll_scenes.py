"""What the board shows of one roll: the squares that it lights, or a chance on each square."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from explorer.draw.chances import exactly, roughly
from explorer.draw.scene import Badge, Heat, Scene, face_of, scene_of
from explorer.engine.board import PRIVATE
from explorer.engine.chances import Reach
from explorer.engine.game import Game
from explorer.engine.kit import Draw
from explorer.engine.moves import Refusal
from explorer.text import say

BARRED, LATER = "✕", "+"


def on_map(chance: Fraction) -> str:
    """Whole percents, with the sign that tells them from a hole's number."""
    if 0 < chance < Fraction(1, 200):
        return "<1%"
    return ">99%" if Fraction(199, 200) <= chance < 1 else f"{max(round(100 * chance), int(chance > 0))}%"


def counts(chosen: Mapping[str, int], lang: str) -> dict[str, Heat]:
    """How many people chose each square."""
    most = max(chosen.values(), default=1)
    return {square: Heat(n / most, f"×{n}", say("tally-count", lang, n=n)) for square, n in chosen.items()}


def heat(chances: Mapping[str, Fraction], lang: str, estimated: bool) -> dict[str, Heat]:
    told = roughly if estimated else exactly
    return {square: Heat(float(chance), on_map(chance), told(chance, lang)) for square, chance in chances.items()}


def safe_or_barred(game: Game, barred: Mapping[str, Refusal | None], lang: str) -> dict[str, Heat]:
    """What the threat map says of each open square that has no danger."""
    board, cannot = game.rules.board, say("cannot-land", lang, colour=game.turn)
    return {
        square: Heat(0, BARRED, cannot) if square in barred else Heat(0, "", exactly(Fraction(), lang))
        for square, kind in zip(board.ids, board.kind, strict=True)
        if kind not in PRIVATE
    }


def lit(game: Game, draw: Draw, reach: Reach, lang: str) -> Scene:
    """Each square bears the die or card that gets there, or LATER if only a turn's second move can."""
    start, ids = game.given(draw), game.rules.board.ids
    steps = start.rules.steps(start.state)
    badges: dict[str, set[Badge]] = {ids[square]: set() for square in sorted(reach.squares)}
    for step in steps:
        second = bool(start.roll) and step.using != start.roll[0]
        badges[ids[step.target]].add(Badge(face_of(step.using, lang), second))
    captures = [start.move(step) for step in steps if step.target in reach.hits]
    marks = {square: tuple(sorted(found)) or (Badge(LATER),) for square, found in badges.items()}
    return replace(scene_of(start, lang, captures, movable=frozenset()), lit=marks)


def one_piece(game: Game, draw: Draw, source: str, lang: str) -> Scene:
    """Where the piece on `source` can go with this roll or card, as a turn's first move."""
    start = game.given(draw)
    return scene_of(start, lang, start.moves(source), movable=frozenset(), selected=source)
