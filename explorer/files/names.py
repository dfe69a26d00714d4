"""Pupils' names: how they are kept and compared, and the headings of the columns that hold them."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from explorer.engine import limits, parsing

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
