"""Pupils' names: how they are kept and compared, and the headings of the columns that hold them."""

import re
import unicodedata
from collections.abc import Sequence

from explorer.engine import parsing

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
    """Without case, accents or punctuation, and with no remark in brackets."""
    return " ".join(re.findall(r"[^\W_]+", parsing.fold(re.sub(r"\s\(.*\)\W*$", "", cell[:200]))))


def _headings(listed: str) -> list[str]:
    return [_heading(cell) for cell in listed.split(",")]


# Where a table has two headings of one list, the earlier in the list is used.
_FAMILY = _headings("nom de famille, last name, lastname, surname, family name, nom d'usage")
_GIVEN = _headings(
    "prénom, prénoms, prénom de l'élève, prénom élève, ton prénom, votre prénom, quel est ton prénom, first name,"
    "firstname, given name, forename, your first name, what is your first name, prénom d'usage, preferred name"
)
_NAME = _headings(
    "nom, noms, nom de l'élève, nom élève, nom des élèves, ton nom, votre nom, quel est ton nom, name, names,"
    "pupil name, pupil's name, student name, student's name, your name, what is your name, your name or initials"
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


def is_name_heading(cell: str) -> bool:
    return _heading(cell) in (*_FAMILY, *_GIVEN, *_NAME, *_WHOLE)


def is_heading(cell: str) -> bool:
    return is_name_heading(cell) or _heading(cell) in _OTHER


def name_columns(header: Sequence[str]) -> tuple[int, ...]:
    """The columns that make up a name, family name first. None if the headings leave any doubt."""
    headings = [_heading(cell) for cell in header]
    family, given, name, whole = (
        [n for one in known for n, heading in enumerate(headings) if heading == one]
        for known in (_FAMILY, _GIVEN, _NAME, _WHOLE)
    )
    if given and (family or name):
        chosen = [(name if "nom" in headings else family or name)[0], given[0]]
    elif family and name:  # as in "Name, Surname"
        chosen = [family[0], name[0]]
    elif len(name + whole) > 1:
        return ()
    else:
        chosen = (name or whole or given or family)[:1]
    repeated = any(headings.count(headings[n]) > 1 for n in chosen)  # a parent's name, say
    return () if repeated else tuple(chosen)
