"""Pupils' names, out of a typed list, a spreadsheet, a form's export or a message."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from explorer.engine import limits, parsing

# A heading is made of these words alone, so "Élève A" is a pupil and "Nom de l’élève" is not.
_NAME = {"name", "names", "nom", "noms", "prenom", "prenoms", "surname", "forename", "firstname", "lastname"}
_PUPIL = {"eleve", "eleves", "pupil", "pupils", "student", "students"}
_OTHER = {
    *("code", "codes", "class", "classe", "group", "groupe", "form", "n", "no", "number", "numero", "id"),
    *("date", "time", "timestamp", "horodateur", "email", "mail", "courriel", "adresse", "address"),
}
_SMALL = {
    *("your", "what", "is", "the", "of", "and", "or", "s", "e", "first", "last", "full", "family", "given"),
    *("initials", "optional", "progress", "ton", "votre", "vos", "quel", "est", "de", "des", "l", "et", "ou"),
    *("famille", "complet", "usage", "d", "initiales", "facultatif", "progression"),
}
_DATE_OR_TIME = re.compile(
    r"[\[(]?(?:\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4}T?|\d{1,2}[:h]\d\d(?::\d\d)?(?:\.\d+)?(?: ?[AP]M\b)?"
    r"(?:Z| ?(?:GMT|UTC)?[+-]\d\d?(?::?\d\d)?)?)[\])]?"
)
_ADDRESS = re.compile(r"<?[^\s,;<\"]{1,64}@[\w.-]+>?")
_LIST_MARK = re.compile(r"^(?:[>*•·-]\s*|\d{1,3}[.)]\s+|\d{1,3}\s*[,;\t|])+")
_CHAT = re.compile(
    r"""[:!?] | \b(?:
        (?:(?:voici|voil[àa]|c['’]est|here\ is|here['’]s|this\ is)\ )?(?:(?:mon|le|my|the)\ )?
            (?:progress\ )?code(?:\ de\ progression)?(?:\ (?:is|est|de|for))?
        | (?:bonjour|bonsoir|salut|hello|hi(?=[,!]|\ miss|\ sir))(?:\ (?:madame|monsieur|miss|sir))?
        | merci(?:\ beaucoup)? | thanks | thank\ you | cordialement | ^(?:et|and)
    )\b""",
    re.IGNORECASE | re.VERBOSE,
)


class Header(NamedTuple):
    separator: str
    columns: list[int]  # those that hold a name, or a part of one

    def name(self, line: str) -> str:
        row = _cells(line, self.separator)
        return _tidy(" ".join(row[n] for n in self.columns if n < len(row)))


def _cells(line: str, separator: str) -> list[str]:
    return next(csv.reader([line[:10_000]], delimiter=separator, skipinitialspace=True), [])


def _tidy(text: str) -> str:
    plain = re.sub(r'[;,|"“”«»`*]', " ", unicodedata.normalize("NFC", text))
    plain = " ".join(plain.split()).strip(" '-–—=").lstrip(".)] ").rstrip("([ ")
    return parsing.text(plain[: limits.NAME], limits.NAME)


def _heading(cell: str) -> set[str]:
    """What a heading speaks of; nothing, if the cell is not one."""
    told = set(re.findall(r"[^\W_]+", parsing.fold(cell[:200]))) - _SMALL
    return told if told <= _NAME | _PUPIL | _OTHER else set()


def header_of(line: str) -> Header | None:
    separator = max(";\t|,", key=re.sub(r'"[^"]*"', "", line).count)
    row = _cells(line, separator)
    headings = [_heading(cell) for cell in row]
    names = [n for n, told in enumerate(headings) if told & _NAME]
    names.sort(key=lambda n: bool(re.search("prenom|first|fore|given", parsing.fold(row[n]))))  # as in a register
    pupils = [n for n, told in enumerate(headings) if told and told <= _PUPIL]
    known, filled = sum(map(bool, headings)), sum(bool(cell.strip()) for cell in row)
    return Header(separator, names or pupils) if names or known >= 2 or known == filled == 1 else None


def filled_lines(numbered: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """Without blank rows and comments. A quoted cell that runs over several lines stays in its row."""
    lines = list(numbered)
    while lines:
        number, line = lines.pop(0)
        if line.count('"') % 2 and re.search(r'(^|[,;\t])"[^"]*$', line):
            closing = next((n for n, (_, later) in enumerate(lines[:20]) if '"' in later), -1)
            if closing >= 0 and lines[closing][1].count('"') % 2:
                line = " ".join([line, *(lines.pop(0)[1] for _ in range(closing + 1))])
        if _tidy(line.lstrip("> ")) and not line.lstrip(' "').lower().startswith(("#", "sep=")):
            yield number, line


def name_in(text: str) -> str:
    """The name among the words beside a code: not the time, a greeting or "my code". An address is a last resort."""
    plain = _LIST_MARK.sub("", _DATE_OR_TIME.sub(" ", text[-1000:]).strip(' \t,;"'))
    parts = map(_tidy, _CHAT.split(_ADDRESS.sub(" ", plain)))
    names = [part for part in parts if any(c.isalnum() for c in part)]
    return names[-1] if names else _tidy(" ".join(_ADDRESS.findall(plain)[:1]))


def read_names(text: str) -> list[str]:
    """One pupil to a line. Below a header only the names' columns count, and what stands above it is a title."""
    names: list[str] = []
    header = None
    for _, line in filled_lines(enumerate(text.splitlines()[: limits.LINES], 1)):
        if (found := header_of(line)) and (not header or found == header):
            names, header = names if header else [], found
        elif header and header.columns:
            names.append(_LIST_MARK.sub("", header.name(line)))
        else:
            names.append(_tidy(_ADDRESS.sub(" ", _LIST_MARK.sub("", line.strip()))) or _tidy(line))
    return list(filter(None, names))
