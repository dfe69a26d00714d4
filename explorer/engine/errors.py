"""Input that makes no sense, as opposed to a move that the rules forbid."""

import linecache
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from explorer.text import language, say


class InvalidInput(ValueError):
    """A malformed or impossible file, position or argument. `say(lang)` names the place and the cause."""

    def __init__(self, key: str, /, **facts: Any) -> None:
        super().__init__(key)
        self.key = key
        self.facts = facts
        self.line: int | None = None
        self.field = ""
        self.label = ""  # the key of the field's label, if it is a form's

    def at(self, line: int | None = None, field: str = "") -> "InvalidInput":
        self.line = self.line or line
        self.field = ".".join(filter(None, (field, self.field)))
        return self

    def say(self, lang: str = "en") -> str:
        cause = say(f"bad-{self.key}", lang, **self.facts)
        places = [say("at-line", lang, n=str(self.line))] if self.line else []
        name = say(self.label, lang) if self.label else self.field
        places += [say("at-field", lang, name=name)] if self.field else []
        return say("bad-at", lang, place=", ".join(places), cause=cause) if places else cause

    def __str__(self) -> str:
        return self.say(language())

    def _render_traceback_(self) -> list[str]:
        return short_traceback(self)


def short_traceback(error: Exception) -> list[str]:
    """What IPython shows for a user's slip: their own lines, and the sentence. The frames after those are ours."""
    lines = []
    for frame, number in traceback.walk_tb(error.__traceback__):
        package = frame.f_globals.get("__name__", "").partition(".")[0]
        if package == "explorer":
            break
        if package != "IPython":
            code = linecache.getline(frame.f_code.co_filename, number).strip()
            lines.append(f"{say('at-line', language(), n=str(number))}  {code}")
    return [*lines, f"{type(error).__name__}: {error}"]


@contextmanager
def within(field: str = "", line: int | None = None) -> Iterator[None]:
    """Say where any error raised inside comes from."""
    try:
        yield
    except InvalidInput as error:
        error.at(line, field)
        raise


@contextmanager
def in_form(**labels: str) -> Iterator[None]:
    """Call these fields by the labels that the user sees, given as keys in the catalogues."""
    try:
        yield
    except InvalidInput as error:
        error.label = labels.get(error.field, "")
        raise


def quote(value: object) -> str:
    """A user's value, short and printable enough for a message."""
    shown = "".join(c if c.isprintable() else "?" for c in str(value)[:41])
    return shown if len(shown) <= 40 else shown[:40] + "…"
