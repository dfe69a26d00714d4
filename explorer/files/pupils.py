"""A class list: a table with a row for each pupil, of which only the name columns are ever used."""

import csv
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from explorer.engine import InvalidInput, limits, parsing, quote, within
from explorer.engine.lines import separator_of

# Joiners and emoji tags do not print, but are part of a name. These marks are not.
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]")


def clean_name(typed: object, longest: int) -> str:
    """The name as typed, with single spaces and no control character."""
    parsing.text(typed, longest)
    return " ".join(_NOT_TEXT.sub(" ", unicodedata.normalize("NFC", str(typed))).split())


def _words(name: str) -> list[str]:
    return parsing.fold(name.replace(".", " ").replace(",", " ")).split("_")


def near(one: str, other: str) -> bool:
    """Whether two names may be one pupil's: they differ only in case, accents, order, or a word added or cut short."""
    if not one or not other:
        return False
    short, long = sorted((_words(one), _words(other)), key=lambda words: (len(words), len("".join(words))))
    *whole, last = short
    is_initial = len(last) == 1 and last.isalpha() and long[len(whole)].startswith(last)
    return set(short) <= set(long) or (bool(whole) and whole == long[: len(whole)] and is_initial)


def _heading(cell: str) -> str:
    """Without case, accents or punctuation, with no remark in brackets, and without saying whose it is."""
    words = " ".join(re.findall(r"[^\W_]+", parsing.fold(re.sub(r"\s\(.*\)\W*$", "", cell[:200]))))
    return re.sub(r" (de l |des )?eleves?$|^(pupil|student)( s)? ", "", words)


def _headings(listed: str) -> list[str]:
    return [_heading(cell) for cell in listed.split(",")]


# Where a table has two headings of one list, the earlier in the list is used.
_USUAL_FAMILY = _headings("nom d'usage, nom usage, nom usuel, preferred surname, preferred last name, chosen surname")
_USUAL_GIVEN = _headings(
    "prénom d'usage, prénom usage, prénom usuel, preferred name, preferred first name, preferred forename,"
    "chosen name, known as"
)
_FAMILY = _headings(
    "nom de famille, last name, lastname, surname, family name, nom de naissance, legal surname, legal last name"
)
_GIVEN = _headings(
    "prénom, prénoms, prénom 1, ton prénom, votre prénom, quel est ton prénom, first name, firstname, given name,"
    "forename, your first name, what is your first name, legal forename, legal first name"
)
_NAME = _headings(
    "nom, noms, ton nom, votre nom, quel est ton nom, name, names, your name, what is your name, your name or initials"
)
_WHOLE = _headings(
    "nom et prénom, nom prénom, prénom et nom, prénom nom, noms et prénoms, nom complet, full name,"
    "élève, élèves, pupil, pupils, student, students"
)
_OTHER = _headings(
    "code, codes, ton code, your code, code de progression, progress code, classe, class, groupe, group, n°, id, date,"
    "timestamp, horodateur, e-mail, email, adresse e-mail, email address, né(e) le, date de naissance, date of birth,"
    "sexe, sex, gender"
)
_IDENTIFIER = re.compile(r"\b(id|ine|upn|n|numero|login|e?mail|classe?|section|naissance|ne e le|birth|sexe?|gender)\b")


def is_name_heading(cell: str) -> bool:
    return _heading(cell) in (*_USUAL_FAMILY, *_USUAL_GIVEN, *_FAMILY, *_GIVEN, *_NAME, *_WHOLE)


def is_heading(cell: str) -> bool:
    return is_name_heading(cell) or _heading(cell) in _OTHER


def is_identifier_heading(cell: str) -> bool:
    """Whether the column holds what every pupil has, and a row of totals lacks: a number, a class, a birth date."""
    return bool(_IDENTIFIER.search(_heading(cell)))


@lru_cache(8)  # it is asked for each row
def _name_parts(header: tuple[str, ...]) -> list[list[int]]:
    """For each part of a name, family name first, its columns: the usual name's, then the official one's."""
    headings = [_heading(cell) for cell in header]
    usual_family, usual_given, family, given, name, whole = (
        [n for one in known for n, heading in enumerate(headings) if heading == one]
        for known in (_USUAL_FAMILY, _USUAL_GIVEN, _FAMILY, _GIVEN, _NAME, _WHOLE)
    )
    if (name and given and not family) or ("nom" in headings and (given or usual_given or usual_family)):
        family = name
    elif name and family and not given:  # as in "Name, Surname"
        given = name
    elif (name or whole) and not (given and (family or usual_family)):
        # The name is in one cell, where no family name can be replaced.
        return [] if len(name + whole) > 1 or usual_family else [usual_given[:1] + name + whole]
    parts = [usual_family[:1] + family[:1], usual_given[:1] + given[:1]]
    repeated = any(headings.count(headings[n]) > 1 for part in parts for n in part)  # a parent's name, say
    return [] if repeated else [part for part in parts if part]


def name_columns(header: Sequence[str]) -> tuple[int, ...]:
    """The columns that make up a name, family name first. None if the headings leave any doubt."""
    return tuple(n for part in _name_parts(tuple(header)) for n in part)


def name_cells(cells: Sequence[str], columns: Sequence[int], header: Sequence[str]) -> list[str]:
    """What a row holds in these columns. A usual name, where the row has one, stands for the official one."""
    filled = [n for n in columns if n < len(cells) and cells[n].strip()]
    replaced = [official for usual, *others in _name_parts(tuple(header)) if usual in filled for official in others]
    return [cells[n] for n in filled if n not in replaced]


_DATE_OR_TIME = re.compile(
    r"[\[(]?(?:\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4}T?|\d{1,2}[:h]\d\d(?::\d\d)?(?:\.\d+)?(?: ?[AP]M\b)?"
    r"(?:Z| ?(?:GMT|UTC)?[+-]\d\d?(?::?\d\d)?)?)[\])]?"
)
_ADDRESS = re.compile(r"<?[^\s,;<\"]{1,64}@[\w.-]+>?")
_LIST_MARK = re.compile(r"^(?:[>*•·-]\s*|\d{1,3}[.)]\s+|\d{1,3}\s*[,;\t|])+")


class Sender(NamedTuple):
    name: str = ""
    sure: bool = True


def plain(text: str) -> str:
    """The words of a line, without dates, times, a list's marks, and the punctuation that sets a code off."""
    words = _LIST_MARK.sub("", _DATE_OR_TIME.sub(" ", text[-1000:]).strip(' \t,;"'))
    words = clean_name(re.sub(r'[;|"“”«»`*]', " ", words), len(words))
    return words.strip(" -–—=,:").lstrip(".)] ").rstrip("([ ")


def looks_like_name(words: str) -> bool:
    """One word; or a few capitalised ones, with perhaps a "de" or a "van" among them."""
    each = words.split()
    if not each or len(each) > 5 or re.search("[,:!?]", words) or is_heading(words):
        return False
    small = [n for n, word in enumerate(each) if word[0].islower()]
    return len(each) == 1 or all(0 < n < len(each) - 1 and len(each[n]) <= 3 for n in small)


def sender_in(text: str) -> Sender:
    """Whatever is not plainly a name is marked as unsure, for the teacher to check."""
    first, *later = (plain(part) for part in plain(_ADDRESS.sub(" ", text[-1000:])).split(":"))
    beside = later[-1] if later else first
    if later and looks_like_name(first):  # "Sender: message". The message may name someone else, as a parent's does
        return Sender(first[: limits.NAME], beside == first or beside[:1].islower() or not looks_like_name(beside))
    if looks_like_name(beside):
        return Sender(beside[: limits.NAME])
    capitalised = list(takewhile(lambda word: not word[0].islower(), reversed(beside.split())))
    name = " ".join(reversed(capitalised)) or beside or plain(" ".join(_ADDRESS.findall(text[-1000:])[:1])).strip("<>")
    return Sender() if not name or is_heading(name) else Sender(name[-limits.NAME :].strip(), False)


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
