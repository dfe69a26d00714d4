"""Every sentence users read, looked up by key in Fluent catalogues: a game's, its kit's, or those beside this file."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from babel.lists import format_list
from babel.numbers import format_decimal

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

LANGUAGES = {"en": "English", "fr": "Français"}
_LOCALES = {"en": "en_GB", "fr": "fr"}
FOLDER = Path(__file__).parent
_NAMED_SQUARE = re.compile(r"(?:[a-z]+-)?([a-z]{3,})(\d{0,3})|(finish)-([a-z]{1,2})")
Sentences = tuple[tuple[str, str], ...]
"""Keys and plain sentences, which stand in for a folder, in every language."""
_FOLDERS: dict[str, tuple[Path | Sentences, ...]] = {}  # for each game, where its words are, its own first


def add_words(game: str, *folders: Path | Sentences) -> None:
    """Say where a game's words are."""
    _FOLDERS[game] = folders
    for cached in (catalogue, _find, _word, square_name, the_square):
        cached.cache_clear()


def folders() -> list[Path | Sentences]:
    """Every folder of words."""
    return list(dict.fromkeys([FOLDER, *(folder for own in _FOLDERS.values() for folder in own)]))


@cache
def catalogue(lang: str, folder: Path | Sentences = FOLDER) -> FluentBundle:
    from fluent.runtime import FluentBundle, FluentResource

    if lang not in LANGUAGES:
        raise ValueError(f"Unknown language {lang!r}: choose from {', '.join(LANGUAGES)}.")
    bundle = FluentBundle([lang], use_isolating=False)
    if isinstance(folder, Path):
        sources = [path.read_text(encoding="utf-8") for path in sorted((folder / lang).glob("*.ftl"))]
    else:
        sources = [f'{key} = {{ "{_escaped(sentence)}" }}' for key, sentence in folder]
    for source in sources:
        bundle.add_resource(FluentResource(source))
    return bundle


def _escaped(sentence: str) -> str:
    return re.sub(r'["\\\r\n]', lambda found: f"\\u{ord(found[0]):04X}", sentence)


def missing(folder: Path, keys: Iterable[str]) -> list[str]:
    """The keys that a folder's English lacks, as its files stand now."""
    bundle = catalogue.__wrapped__("en", folder)
    return [key for key in keys if not bundle.has_message(key)]


@lru_cache(maxsize=8192)
def _find(key: str, lang: str, game: str) -> tuple[FluentBundle, str] | None:
    """The catalogue that has this key, and the key. English serves where a game lacks a language."""
    searched = [*_FOLDERS[game], FOLDER] if game in _FOLDERS else folders()
    for language in dict.fromkeys((lang, "en")):
        for folder in searched:
            if catalogue(language, folder).has_message(key):
                return catalogue(language, folder), key
    return None


def _locate(key: str, lang: str, game: str) -> tuple[FluentBundle, str] | None:
    short, _, last = key.rpartition("-")
    if last in _FOLDERS and not catalogue(lang).has_message(key):
        return _find(key, lang, last) or _find(short, lang, last)
    return _find(key, lang, game)


def has(key: str, game: str = "") -> bool:
    return _locate(key, "en", game) is not None


def _format(key: str, lang: str, facts: dict[str, Any]) -> str:
    if not (found := _locate(key, lang, facts.get("game", ""))):
        raise LookupError(f"No words for {key!r}: add it to a file in the game's words/en folder.")
    return _render(*found, facts)


def _render(bundle: FluentBundle, key: str, facts: dict[str, Any]) -> str:
    pattern = bundle.get_message(key).value
    assert pattern is not None
    # Fluent refuses a fact of over 2,500 characters, such as a long list of names.
    short = {name: f"{fact[:2000]}…" for name, fact in facts.items() if isinstance(fact, str) and len(fact) > 2000}
    sentence, errors = bundle.format_pattern(pattern, {**facts, **short})
    if errors:
        raise LookupError(f"{bundle.locales[0]}/{key}: {errors[0]}")
    return str(sentence)


@lru_cache(maxsize=8192)
def _word(key: str, lang: str, /, **facts: str | int) -> str:
    return _format(key, lang, facts)


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def _naming(square: str) -> tuple[str, dict[str, str]]:
    """The key and the facts that would name such a square as `finish-a` or `red-goal2`."""
    found = _NAMED_SQUARE.fullmatch(square)
    return (f"named-square-{found[1] or found[3]}", {"n": found[2] or found[4] or ""}) if found else ("", {})


@lru_cache(maxsize=4096)
def square_name(square: str, lang: str) -> str:
    """`finish-a` as "finish a" or "arrivée a"; coordinates and users' own names stay as they are."""
    key, facts = _naming(square)
    found = _find(key, lang, "") if key else None
    return _render(*found, facts).strip() if found else square


@lru_cache(maxsize=4096)
def the_square(square: str, lang: str, game: str = "") -> str:
    """A square within a sentence: "la case d’arrivée e". The attribute `.the` of its name gives it, where needed."""
    name = square_name(square, lang)
    key, facts = _naming(square) if name != square else ("a-square", {"square": square})
    worded = _find(key, lang, game) or _find(key, lang, "")
    pattern = worded and worded[0].get_message(key).attributes.get("the")
    return str(worded[0].format_pattern(pattern, facts)[0]).strip() if worded and pattern else name


def say(key: str, lang: str = "en", /, **facts: Any) -> str:
    """The sentence for `key`, as plain text.

    The fact `game` chooses whose words are searched first, and "KEY-NAME" is short for KEY with that game.
    Some facts bring words that agree with them: `colour` gives $player and, with `game`, $piece and $Piece;
    `other` gives $other_player and $other_piece; `card` gives $the_card; `square`, `source` and `target` are
    named in the language, and give $the_square, $the_source and $the_target.
    """
    if not facts:
        return _word(key, lang)
    for fact, prefix in (("colour", ""), ("other", "other_")):
        if colour := facts.get(fact):
            facts[f"{prefix}player"] = _word(f"player-{colour}", lang)
            if facts.get("game"):
                piece = _word("piece", lang, game=facts["game"], hue=colour)
                facts[f"{prefix}piece"], facts[f"{prefix}Piece"] = piece, capital(piece)
    if card := facts.get("card"):
        facts["the_card"] = _word("the-card", lang, rank=card if card.isalpha() else "number", n=card)
    for fact in ("square", "source", "target"):
        if fact in facts:
            facts[f"the_{fact}"] = the_square(facts[fact], lang, facts.get("game", ""))
            facts[fact] = square_name(facts[fact], lang)
    if all(type(fact) in (str, int) for fact in facts.values()):  # a class's pages say the same things at each click
        return _word(key, lang, **facts)
    return _format(key, lang, facts)


def listed(words: Sequence[str], lang: str, joint: Literal["and", "or"] = "and") -> str:
    """ "a, b and c", with no comma before the last: our English is British."""
    return format_list(words, "or" if joint == "or" else "standard", _LOCALES[lang])


def number(value: float, lang: str, digits: int = 1) -> str:
    if not math.isfinite(value):
        return str(value)
    return format_decimal(f"{value:.{digits}f}", "0." + "0" * digits if digits else "0", _LOCALES[lang])


def percent(value: float, lang: str, digits: int = 1) -> str:
    return say("percent", lang, n=number(100 * value, lang, digits))


# The language of a notebook or a script. The app never reads it, since each of its users has their own.
_current = "en"


def set_language(lang: str) -> None:
    """From now on, tables, moves, errors, figures and boards are in this language: "en" or "fr"."""
    global _current
    catalogue(lang)
    _current = lang


def language(lang: str | None = None) -> str:
    """The language asked for, or else the one that was set."""
    return _current if lang is None else lang
