"""Names and values as people type them: any case, with or without accents, in English or French."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import Any, SupportsIndex

from explorer.engine.errors import InvalidInput, quote
from explorer.text import LANGUAGES, has, say

COLOURS = ("red", "blue", "yellow", "green", "orange", "purple", "brown", "pink")
COLOUR_WORDS = {colour: colour for colour in COLOURS} | {
    **{"r": "red", "rouge": "red", "b": "blue", "bleu": "blue", "bleue": "blue", "y": "yellow", "j": "yellow"},
    **{"jaune": "yellow", "g": "green", "vert": "green", "verte": "green", "o": "orange", "violet": "purple"},
    **{"violette": "purple", "marron": "brown", "brun": "brown", "brune": "brown", "rose": "pink"},
}
AMBIGUOUS_COLOURS = {"v": "vert, violet", "p": "purple, pink"}
NEAR = 0.7  # how alike two words must be for one to pass as a slip for the other
_THOUSANDS = re.compile(r"\d{1,3}(?:([, \u00a0\u202f])\d{3})(?:\1\d{3})*")
_FLAGS = dict.fromkeys(("yes", "true", "oui", "vrai"), True) | dict.fromkeys(("no", "false", "non", "faux"), False)


def fold(word: str) -> str:
    """Lower case, without accents, and with spaces and hyphens as `_`."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", word.casefold()) if not unicodedata.combining(c))
    return "_".join(plain.replace("’", "'").replace("-", " ").replace("_", " ").split())


def spellings(key: str, game: str = "") -> list[str]:
    """What the interface shows for this key, in each language, folded. A file may use any of it."""
    return [fold(say(key, lang, game=game)) for lang in LANGUAGES] if has(key, game) else []


def nearest(word: str, known: Collection[str], cutoff: float = NEAR) -> str:
    return next(iter(difflib.get_close_matches(word[:40], known, 1, cutoff)), "")


def one_of(value: object, known: Collection[str], aliases: Mapping[str, str] | None = None, error: str = "word") -> str:
    if isinstance(value, str) and value in known:
        return value
    ways = {fold(word): word for word in known} | dict(aliases or {})
    word = fold(str(value)[:200])
    if isinstance(value, str | SupportsIndex) and word in ways:
        return ways[word]
    close = nearest(word, [way for way in ways if len(way) > 1 or way in map(fold, known)])
    raise unknown(error, value, ways.get(close, ""), known)


def unknown(error: str, value: object, near_miss: str, known: Collection[str]) -> InvalidInput:
    choices = ", ".join(dict.fromkeys(known))
    return InvalidInput(error, value=quote(value), nearest=near_miss, near="yes" if near_miss else "no", known=choices)


def colour(value: object) -> str:
    if isinstance(value, str) and (meanings := AMBIGUOUS_COLOURS.get(fold(value[:9]))):
        raise InvalidInput("ambiguous", value=quote(value), meanings=meanings)
    return one_of(value, COLOURS, COLOUR_WORDS, error="colour")


def seat(value: object, players: Sequence[str]) -> int:
    found = colour(value)
    if found not in players:
        raise InvalidInput("not-playing", colour=found)
    return players.index(found)


def is_flag(value: object) -> bool:
    return isinstance(value, bool) or (isinstance(value, str) and fold(value[:20]) in _FLAGS)


def flag(value: object) -> bool:
    if isinstance(value, bool):
        return value
    if isinstance(value, str) and fold(value[:20]) in _FLAGS:
        return _FLAGS[fold(value[:20])]
    raise InvalidInput("flag", value=quote(value))


def whole(value: object, low: int, high: int, field: str = "") -> int:
    found = value
    if isinstance(value, str):
        digits = value.strip().removesuffix(".0")
        digits = re.sub(r"\D", "", digits) if _THOUSANDS.fullmatch(digits) else digits
        found = int(digits) if digits.isascii() and digits.isdigit() and len(digits) < 25 else None
    elif isinstance(value, float) and value.is_integer():
        found = int(value)
    elif not isinstance(value, int) and isinstance(value, SupportsIndex):  # NumPy's integers
        with suppress(TypeError):
            found = value.__index__()
    if isinstance(found, bool) or not isinstance(found, int) or not low <= found <= high:
        raise InvalidInput("number", value=quote(value), low=low, high=high).at(field=field)
    return found


def seed(value: object, field: str = "") -> int:
    try:
        return whole(value, 0, 2**63)
    except InvalidInput:
        raise InvalidInput("seed", value=quote(value)).at(field=field) from None


def text(value: object, longest: int) -> str:
    if not isinstance(value, str):
        raise InvalidInput("not-text", value=quote(value))
    if len(value) > longest:
        raise InvalidInput("long-text", limit=longest)
    return " ".join("".join(c if c.isprintable() else " " for c in value).split())


def items(value: object, most: int) -> list[Any]:
    if not isinstance(value, list | tuple) and hasattr(value, "tolist"):  # NumPy's arrays
        value = value.tolist()
    if not isinstance(value, list | tuple):
        raise InvalidInput("not-list", value=quote(value))
    if len(value) > most:
        raise InvalidInput("long-list", limit=most)
    return list(value)


def mapping(value: object) -> dict[Any, Any]:
    if not isinstance(value, Mapping):
        raise InvalidInput("not-object", value=quote(value))
    return dict(value)


def fields(value: object, known: Collection[str], required: Collection[str] = ()) -> dict[str, Any]:
    """A JSON object with its keys spelt our way. An unknown key is an error, and null means absent."""
    found: dict[str, Any] = {}
    for written, item in mapping(value).items():
        key = one_of(written, known, error="key")
        if key in found:
            raise InvalidInput("twice", value=key)
        if item is not None:
            found[key] = item
    for key in required:
        if key not in found:
            raise InvalidInput("missing").at(field=key)
    return found


def version(value: object, latest: int = 1) -> int:
    found = whole(value, 1, 10**6)
    if found > latest:
        raise InvalidInput("version", found=found, latest=latest)
    return found
