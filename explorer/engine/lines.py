"""Split a hand-written or spreadsheet-saved file into a title, settings and the rows of a grid."""

import csv
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from explorer.engine import limits, parsing
from explorer.engine.errors import InvalidInput, within

T = TypeVar("T")
_SETTING = re.compile(r"([^:=]{1,100})[:=](.*)")
_NAME = re.compile(r"\s*(?:name|nom)\s*[:=](.*)", re.IGNORECASE)
_GUARD = re.compile(r"^'(?=[-=+@＝＋－＠])")  # our CSV files put it before what would pass for a formula
_COMMENT = re.compile(r'[\s,;]"?#(?!\d)[^"]*"?[\s,;]*$')  # "#2" is a number


@dataclass(frozen=True)
class Line:
    """One line of a file, with its number, split into cells."""

    number: int
    cells: list[str]
    delimited: bool
    name: str | None = None  # on a line that gives a name: the name, exactly as typed

    def setting(self) -> tuple[str, str] | None:
        """The line as `key: value`, `key = value`, or a key and a value in two cells."""
        if self.name is not None:
            return "name", self.name
        filled = [cell for cell in self.cells if cell]
        joined = (", " if self.delimited else " ").join(filled)
        if filled and (found := _SETTING.fullmatch(joined)) and ", " not in found[1]:
            return found[1].strip(), found[2].strip(" ,")
        return (filled[0], ", ".join(filled[1:])) if self.delimited and len(filled) > 1 else None


def separator_of(lines: Sequence[str]) -> str:
    """The separator that most lines have outside quotes, or nothing if none has any."""
    plain = [re.sub(r'"[^"]*"', "", line) for line in lines]
    counts = {mark: sum(mark in line for line in plain) for mark in "\t;|,"}
    return max(counts, key=counts.__getitem__) if any(counts.values()) else ""


def cells_of(line: str, separator: str) -> list[str]:
    """The cells of one line of a CSV."""
    cells = next(csv.reader([line[: csv.field_size_limit()]], delimiter=separator, skipinitialspace=True), [])
    return [cell.strip() for cell in cells]


def _quotes_a_name(line: str) -> bool:
    """A spreadsheet's row for the name, in which # starts no comment."""
    return bool(re.match(r'(?i)[\s,;]*"?(name|nom)\b', line))


def split_lines(source: str) -> list[Line]:
    """Every line but the comments, as cells. The separator is a semicolon, tab, comma or else spaces."""
    written = source.splitlines()
    if len(written) > limits.LINES:
        raise InvalidInput("many-lines", limit=limits.LINES)
    lines = []
    for number, line in enumerate(written, 1):
        if line.lstrip(' \t",;').startswith("#") or line.lower().startswith(("sep=", '"sep=')):
            continue
        if len(line) > 20 * limits.COLUMNS:
            raise InvalidInput("long-text", limit=20 * limits.COLUMNS).at(number)
        if named := _NAME.fullmatch(line):
            # A spreadsheet pads a short row with its separator.
            padding = "".join(mark for mark in ",;|" if sum(mark in other for other in written) > 1)
            lines.append(Line(number, line.split(), False, named[1].rstrip(f"{padding}\t ").strip()))
            continue
        line = line if _quotes_a_name(line) else _COMMENT.sub("", line)
        # A row of spaced letters may be indented by a tab, or end in one.
        spaced = re.search(r"\S +\S +\S", line)
        separator = separator_of([line.strip() if spaced else line])
        if separator or line.startswith('"'):
            lines.append(Line(number, [_GUARD.sub("", cell) for cell in cells_of(line, separator or ",")], True))
        else:
            lines.append(Line(number, line.split(), False))
    return lines


@dataclass
class Sheet:
    """A file's title, settings and grid."""

    title: str = ""
    settings: dict[str, tuple[int, str]] = field(default_factory=dict)
    rows: list[Line] = field(default_factory=list)

    def get(self, key: str, read: Callable[[str], T], default: T) -> T:
        if key not in self.settings:
            return default
        line, value = self.settings[key]
        with within(key, line):
            return read(value)

    def name(self) -> str:
        return self.get("name", lambda value: parsing.text(value, limits.NAME), self.title)


def _may_be_title(sheet: Sheet, key: str, keys: Mapping[str, str], like_setting: bool, has_grid: bool) -> bool:
    """At the very top, or just above a grid; and never what could be a misspelt setting."""
    if sheet.rows or (sheet.settings and (like_setting or not has_grid)):
        return False
    return not ((like_setting or sheet.settings) and parsing.nearest(key, keys))


def read_sheet(
    lines: list[Line],
    keys: Mapping[str, str],
    is_row: Callable[[Line], bool] = lambda _: False,
    is_no_title: Callable[[Line], bool] = lambda _: False,
) -> Sheet:
    """`keys` maps each folded spelling to its setting."""
    sheet, has_grid = Sheet(), any(is_row(line) for line in lines if any(line.cells))
    for line in lines:
        if not any(line.cells):
            sheet.rows += [line] if sheet.rows else []
            continue
        setting = line.setting()
        key = parsing.fold(setting[0] if setting else next(filter(None, line.cells)))
        if setting and key in keys:
            if keys[key] in sheet.settings:
                raise InvalidInput("twice", value=keys[key]).at(line.number)
            sheet.settings[keys[key]] = line.number, setting[1]
        elif is_row(line):
            sheet.rows.append(line)
        elif key in keys and (len(line.cells) <= 2 or sheet.settings):
            raise InvalidInput("setting", value=keys[key]).at(line.number)
        elif not setting and len(line.cells) == 2 and (close := parsing.nearest(key, keys, 0.8)):
            raise InvalidInput("setting", value=keys[close]).at(line.number)
        elif not is_no_title(line) and _may_be_title(sheet, key, keys, bool(setting), has_grid):
            sheet.title = sheet.title or parsing.text(" ".join(line.cells)[: limits.NAME], limits.NAME)
        else:
            written = setting[0] if setting else " ".join(line.cells)
            near_miss = keys.get(parsing.nearest(key, keys), "")
            raise parsing.unknown("key", written, near_miss, list(keys.values())).at(line.number)
    sheet.get("version", parsing.version, 1)
    return sheet


COMMON_KEYS = {"version": "version", "game": "game", "jeu": "game", "name": "name", "nom": "name"}
