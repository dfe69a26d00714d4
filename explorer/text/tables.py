"""Results that print as small tables, in a notebook and in a terminal."""

from collections.abc import Sequence
from fractions import Fraction
from html import escape
from typing import Any

Row = dict[str, Any]
MOST_SHOWN = 21  # every roll of two dice
_SHARES = {"chance", "share", "low", "high", "win", "luck", "loss"}


def chance_columns(chance: Fraction) -> Row:
    """A float, which pandas can sum and plot, and the exact value beside it."""
    return {"chance": float(chance), "fraction": str(chance)}


def _cell(column: str, value: object) -> str:
    if isinstance(value, float):
        return f"{value:.1%}" if column in _SHARES else f"{round(value, 2) + 0:.2f}"
    return "" if value is None else str(value)


def _cells(rows: Sequence[Row]) -> list[list[str]]:
    """The titles, then the first rows."""
    return [list(rows[0]), *([_cell(*item) for item in row.items()] for row in rows[:MOST_SHOWN])]


class Tabular:
    """Its `repr` stays the exact value; `print` and a notebook show its first rows."""

    def __init_subclass__(cls) -> None:
        """IPython would prefer a dataclass's own `repr` to an inherited `_repr_pretty_`."""
        cls._repr_pretty_ = Tabular._repr_pretty_  # type: ignore[method-assign]

    @property
    def rows(self) -> list[Row]:
        raise NotImplementedError

    def note(self) -> str:
        """What its figures assume, to print under them."""
        return ""

    def _footnote(self) -> str:
        left = len(self.rows) - MOST_SHOWN
        return "\n".join(filter(None, [f"… and {left} more: see rows()" * (left > 0), self.note()]))

    def __str__(self) -> str:
        if not (rows := self.rows):
            return repr(self)
        cells = _cells(rows)
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        lines = ["  ".join(map(str.ljust, line, widths)).rstrip() for line in cells]
        return "\n".join(filter(None, [*lines, self._footnote()]))

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str | None:
        if not (rows := self.rows):
            return None
        titles, *lines = _cells(rows)
        head = "".join(f"<th>{escape(title)}</th>" for title in titles)
        body = "".join("<tr>" + "".join(f"<td>{escape(cell)}</td>" for cell in line) + "</tr>" for line in lines)
        table = f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
        # The classes keep Jupyter from reading a name with two dollar signs as mathematics.
        return f'<div class="tex2jax_ignore mathjax_ignore">{table}{escape(self._footnote())}</div>'
