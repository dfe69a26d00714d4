"""A class list: a table with a row for each pupil, of which only the name columns are ever used."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from explorer.engine import limits, parsing
from explorer.engine.errors import InvalidInput, quote, within
from explorer.engine.lines import separator_of
from explorer.files.names import (
    clean_name,
    is_heading,
    is_identifier_heading,
    is_name_heading,
    name_cells,
    name_columns,
)

# How the heading of a group of pupils begins, or a row of totals.
_NO_PUPIL = re.compile(
    r"(groupe?|classe?|equipe|team|year|liste?|total|totaux|effectif|moyenne|average|points_possible)(_|\W|\d|$)|.*:$"
)


class ListRow(NamedTuple):
    line: int
    cells: Sequence[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Listed(NamedTuple):
    name: str
    is_pupil: bool  # as far as can be told: the user has the last word


@dataclass(frozen=True)
class ClassList:
    rows: Sequence[ListRow]  # below the header
    header: ListRow | None = None
    titles: Sequence[ListRow] = ()  # above it

    @property
    def filled_columns(self) -> list[int]:
        return sorted({n for row in self.rows for n, cell in enumerate(row.cells) if cell})

    @property
    def name_columns(self) -> tuple[int, ...]:
        """Empty if the table does not make them plain, so that the user must choose."""
        if self.header:
            return name_columns(self.header.cells)
        return tuple(self.filled_columns) if len(self.filled_columns) == 1 else ()

    def heading(self, column: int) -> str:
        """The column's heading, or else its first cell."""
        rows = [self.header, *self.rows] if self.header else self.rows
        return next(filter(None, (row.cell(column) for row in rows)), "")

    def _name_cells(self, row: ListRow, columns: Sequence[int]) -> list[str]:
        return name_cells(row.cells, columns, self.header.cells if self.header else ())

    def _name(self, row: ListRow, columns: Sequence[int]) -> str:
        with within(line=row.line):
            return clean_name(" ".join(self._name_cells(row, columns)).strip(), limits.NAME)

    def _identifiers(self, columns: Sequence[int]) -> list[int]:
        """The other columns in which most rows say who they are."""
        headings = enumerate(self.header.cells if self.header else ())
        known = [n for n, heading in headings if is_identifier_heading(heading) and n not in columns]
        return [n for n in known if 2 * sum(bool(row.cell(n)) for row in self.rows) >= len(self.rows)]

    def names(self, columns: Sequence[int]) -> list[Listed]:
        """Each row that gives a name."""
        identifiers, listed = self._identifiers(columns), []
        for row in self.rows:
            if name := self._name(row, columns):
                parts = [cell for cell in self._name_cells(row, columns) if any(map(str.isalpha, cell))]
                identified = any(map(row.cell, identifiers)) or not identifiers
                is_title = is_name_heading(name) or _NO_PUPIL.match(parsing.fold(name))
                listed.append(Listed(name, len(parts) > 1 or (identified and not is_title)))
        # A list of nothing but groups asks for a sheet for each group.
        return listed if any(one.is_pupil for one in listed) else [Listed(one.name, True) for one in listed]

    def left_out(self, columns: Sequence[int]) -> list[int]:
        """The lines that hold something, but give no name."""
        nameless = [row for row in self.rows if not self._name(row, columns)]
        return [row.line for row in (*self.titles, *filter(None, [self.header]), *nameless)]

    def unsure(self) -> InvalidInput:
        columns = ", ".join(f"{n + 1} ({quote(self.heading(n))})" for n in self.filled_columns)
        return InvalidInput("which-columns", columns=columns)


def _rows(text: str) -> Iterator[ListRow]:
    lines = text.lstrip("\ufeff").splitlines()
    if len(lines) > limits.LINES:
        raise InvalidInput("many-lines", limit=limits.LINES)
    if lines and re.fullmatch(r'"?sep=."?', lines[0].strip(" "), re.IGNORECASE):  # a line for spreadsheets alone
        lines[0] = ""
    if not (separator := separator_of(lines)):  # one column: a stray quote must not join two lines
        for number, line in enumerate(map(str.strip, lines), 1):
            yield ListRow(number, next(csv.reader([line])) if re.fullmatch(r'"([^"]|""){0,999}"', line) else [line])
        return
    spaced = (re.sub(rf'" +(?={re.escape(separator)}|$)', '"', line) + "\n" for line in lines)
    reader, number = csv.reader(spaced, delimiter=separator, skipinitialspace=True, strict=True), 1
    try:
        for cells in reader:
            yield ListRow(number, [cell.strip() for cell in cells])
            number = reader.line_num + 1
    except csv.Error:
        raise InvalidInput("open-quote").at(number) from None


def _is_header(row: ListRow, below: Sequence[ListRow]) -> bool:
    """Whether a cell is a known heading that the rows below do not all repeat, as they might a family name."""
    headings = [(n, cell) for n, cell in enumerate(row.cells) if is_heading(cell)]
    return any(list(other.cells[n : n + 1]) != [cell] for n, cell in headings for other in below)


def read_list(text: str) -> ClassList:
    """With one column, only a first line can be a heading. With several, there may be titles above the header."""
    rows = [row for row in _rows(text) if any(row.cells)]
    if len(ClassList(rows).filled_columns) <= 1:
        headed = rows and any(map(is_name_heading, rows[0].cells))
        return ClassList(rows[1:], rows[0]) if headed else ClassList(rows)
    for n, row in enumerate(rows):
        filled = sum(map(bool, row.cells))
        below = [other for other in rows[n + 1 :] if other.cells != row.cells]  # a header may come again on each page
        if filled > 1 and _is_header(row, below):
            return ClassList(below, row, rows[:n])
        if filled > 2:  # no title is so wide
            break
    return ClassList(rows)


def with_columns(table: ClassList, typed: str) -> tuple[ClassList, tuple[int, ...]]:
    """The columns that a user lists, by number or by heading. A heading that is used so marks its row as the header."""
    wanted = [word.strip() for word in typed.split(",")]
    if all(word.isdecimal() for word in wanted):
        return table, tuple(parsing.whole(word, 1, max(table.filled_columns, default=0) + 1) - 1 for word in wanted)
    rows = [*table.titles, *filter(None, [table.header]), *table.rows]
    for n, row in enumerate(rows):
        cells = [parsing.fold(cell) for cell in row.cells]
        if all(word and parsing.fold(word) in cells for word in wanted):
            return ClassList(rows[n + 1 :], row, rows[:n]), tuple(cells.index(parsing.fold(word)) for word in wanted)
    raise table.unsure()
