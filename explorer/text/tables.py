"""Results that print as small tables, in a notebook and in a terminal."""

from collections.abc import Sequence
from fractions import Fraction
from html import escape
from typing import Any, ClassVar, Protocol, runtime_checkable

from explorer.text import has, language, number, percent, say

Row = dict[str, Any]
_SHARES = {"chance", "share", "low", "high", "win", "luck", "loss", "gap", "start", "choices", "unexplained"}
_WORDS = {"by", "event"}  # columns that hold our own words


@runtime_checkable
class OneRow(Protocol):
    """An item of a table, such as a reviewed turn."""

    def row(self) -> Row: ...


def chance_columns(chance: Fraction) -> Row:
    """A float, which pandas can sum and plot, and the exact value beside it."""
    return {"chance": float(chance), "fraction": str(chance)}


def _word(word: str, lang: str) -> str:
    """In English, a heading is the key that `rows` gives."""
    key = f"heading-{word}".replace(" ", "-")
    return say(key, lang) if lang != "en" and has(key) else word


def _cell(column: str, row: Row, lang: str) -> str:
    value = row[column]
    if isinstance(value, float):
        return percent(value, lang) if column in _SHARES else number(round(value, 2) + 0, lang, 2)
    if column in _WORDS or column == "colour" or (column == "who" and row["by"] != "strategy"):
        return _word(str(value), lang)
    return "" if value is None else str(value)


class Tabular:
    """Its `repr` stays the exact value; `print` and a notebook show its first rows, in the language that is set."""

    MOST_SHOWN: ClassVar[int] = 21  # every roll of two dice

    def __init_subclass__(cls) -> None:
        """IPython would prefer a dataclass's own `repr` to an inherited `_repr_pretty_`."""
        cls._repr_pretty_ = Tabular._repr_pretty_  # type: ignore[method-assign]

    @property
    def rows(self) -> list[Row]:
        raise NotImplementedError

    def _cells(self, rows: Sequence[Row], lang: str) -> list[list[str]]:
        """The headings, then the first rows."""
        lines = [[_cell(column, row, lang) for column in row] for row in rows[: self.MOST_SHOWN]]
        return [[_word(column, lang) for column in rows[0]], *lines]

    def note(self) -> str:
        """What its figures assume, to print under them."""
        return ""

    def _footnote(self) -> str:
        left = len(self.rows) - self.MOST_SHOWN
        more = say("heading-more-rows", language(), n=str(left)) if left > 0 else ""
        return "\n".join(filter(None, [more, self.note()]))

    def __str__(self) -> str:
        if not (rows := self.rows):
            return repr(self)
        cells = self._cells(rows, language())
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        lines = ["  ".join(map(str.ljust, line, widths)).rstrip() for line in cells]
        return "\n".join(filter(None, [*lines, self._footnote()]))

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str | None:
        if not (rows := self.rows):
            return None
        titles, *lines = self._cells(rows, language())
        head = "".join(f"<th>{escape(title)}</th>" for title in titles)
        body = "".join("<tr>" + "".join(f"<td>{escape(cell)}</td>" for cell in line) + "</tr>" for line in lines)
        table = f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
        # The classes keep Jupyter from reading a name with two dollar signs as mathematics.
        return f'<div class="tex2jax_ignore mathjax_ignore">{table}{escape(self._footnote())}</div>'
