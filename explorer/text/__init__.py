"""Every sentence users read, looked up by key in the Fluent catalogues beside this file."""

from __future__ import annotations

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

LANGUAGES = {"en": "English", "fr": "Français"}
FOLDER = Path(__file__).parent
_NAMED_SQUARE = re.compile(r"(?:[a-z]+-)?(start|goal|left|right|sniggle)(\d{0,3})|(finish)-([a-z]{1,2})")


@cache
def catalogue(lang: str) -> FluentBundle:
    from fluent.runtime import FluentBundle, FluentResource

    if lang not in LANGUAGES:
        raise ValueError(f"Unknown language {lang!r}: choose from {', '.join(LANGUAGES)}.")
    bundle = FluentBundle([lang], use_isolating=False)
    for path in sorted((FOLDER / lang).glob("*.ftl")):
        bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    return bundle


def has(key: str) -> bool:
    return catalogue("en").has_message(key)


def _format(key: str, lang: str, facts: dict[str, Any]) -> str:
    bundle = catalogue(lang)
    pattern = bundle.get_message(key).value
    assert pattern is not None
    sentence, errors = bundle.format_pattern(pattern, facts)
    if errors:
        raise LookupError(f"{lang}/{key}: {errors[0]}")
    return str(sentence)


@lru_cache(maxsize=4096)
def _word(key: str, lang: str, **facts: str) -> str:
    return _format(key, lang, facts)


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def square_name(square: str, lang: str) -> str:
    """`finish-a` as "finish a" or "arrivée a"; coordinates and users' own names stay as they are."""
    found = _NAMED_SQUARE.fullmatch(square)
    if not found:
        return square
    return _word(f"square-{found[1] or found[3]}", lang, n=found[2] or found[4] or "").strip()


def say(key: str, lang: str = "en", /, **facts: Any) -> str:
    """The sentence for `key`, as plain text.

    Some facts bring words that agree with them: `colour` gives $player and, with `game`, $piece and $Piece;
    `other` gives $other_player and $other_piece; `card` gives $the_card; squares are named in the language.
    """
    if not facts:
        return _word(key, lang)
    for fact, prefix in (("colour", ""), ("other", "other_")):
        if colour := facts.get(fact):
            facts[f"{prefix}player"] = _word(f"player-{colour}", lang)
            if "game" in facts:
                piece = _word(f"piece-{facts['game']}", lang, hue=colour)
                facts[f"{prefix}piece"], facts[f"{prefix}Piece"] = piece, capital(piece)
    if card := facts.get("card"):
        facts["the_card"] = _word("the-card", lang, rank=card if card.isalpha() else "number", n=card)
    for fact in ("square", "source", "target"):
        if fact in facts:
            facts[fact] = square_name(facts[fact], lang)
    return _format(key, lang, facts)


def listed(words: list[str], lang: str, joint: str = "and") -> str:
    """ "a, b and c"."""
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {say(joint, lang)} {words[-1]}"


def number(value: float, lang: str, digits: int = 1) -> str:
    return f"{value:.{digits}f}".replace(".", say("decimal-mark", lang))


def percent(value: float, lang: str, digits: int = 1) -> str:
    return say("percent", lang, n=number(100 * value, lang, digits))
