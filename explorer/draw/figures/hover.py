"""What a square says under the pointer."""

import textwrap
from collections.abc import Iterable
from functools import lru_cache
from html import escape

from explorer.draw.figures.bars import Trace
from explorer.draw.scene import Scene
from explorer.engine.kit import Draw
from explorer.engine.moves import DieOrCard, Move
from explorer.text import capital, listed, say, square_name

MOST_WAYS = 6
WIDTH = 42  # characters: a label must fit a phone


def using_name(using: DieOrCard, lang: str) -> str:
    """A die or a card, as a legend names it."""
    return with_a(using, lang) if isinstance(using, int) else capital(say("card-name", lang, rank=using))


def draw_name(draw: Draw, lang: str) -> str:
    """A whole roll, or a rank."""
    return using_name(draw, lang) if isinstance(draw, str) else listed([str(die) for die in draw], lang)


@lru_cache(maxsize=64)
def with_a(using: DieOrCard, lang: str) -> str:
    return say("figure-with", lang, face=f"face{using}", n=str(using))


def plain(words: str) -> str:
    """Plotly reads tags in its labels, and a square's name is the user's text."""
    return escape(words, quote=False)


def _way(move: Move, lang: str) -> str:
    return _wrapped(with_a(move.using, lang), move.say(lang), lang)


@lru_cache(maxsize=2048)
def _wrapped(label: str, move: str, lang: str) -> str:
    told = say("labelled", lang, label=label, value=move)
    return "<br>".join(map(plain, textwrap.wrap(told, WIDTH, subsequent_indent="  ")))


def labels(scene: Scene, squares: Iterable[str]) -> list[str]:
    """Each square's name and piece, and which piece gets there, with what, and whom it hits."""
    lang = scene.lang
    ways: dict[str, dict[str, None]] = {}
    for move in scene.moves:
        ways.setdefault(move.target, {})[_way(move, lang)] = None
    found = []
    for square in squares:
        lines = [f"<b>{plain(square_name(square, lang))}</b>"]
        if square in scene.pieces:
            lines[0] += " · " + say(f"player-{scene.pieces[square]}", lang)
        if square in scene.heat:
            lines.append(plain(scene.heat[square].detail))
        told = list(ways.get(square, ()))
        lines += told[:MOST_WAYS]
        if len(told) > MOST_WAYS:
            lines.append(say("figure-more-ways", lang, n=len(told) - MOST_WAYS))
        found.append("<br>".join(lines))
    return found


def with_labels(trace: Trace, scene: Scene) -> Trace:
    return trace | {"hoverinfo": "text", "hovertext": labels(scene, trace["customdata"])}
