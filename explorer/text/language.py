"""The language of a notebook or a script: that in which results print, and figures are drawn unless told otherwise.

The app never reads it, since each of its users has a language of their own.
"""

from explorer.text import catalogue

_current = "en"


def set_language(lang: str) -> None:
    """From now on, tables, moves, errors, figures and boards are in this language: "en" or "fr"."""
    global _current
    catalogue(lang)
    _current = lang


def language(lang: str | None = None) -> str:
    """The language asked for, or else the one that was set."""
    return _current if lang is None else lang
