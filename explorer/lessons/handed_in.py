"""Find the progress codes in a form's CSV or in pasted messages, each with its name and what was written around it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple

from explorer.engine import limits
from explorer.engine.errors import InvalidInput
from explorer.engine.lines import cells_of, separator_of
from explorer.files.names import (
    Sender,
    clean_name,
    is_heading,
    looks_like_name,
    name_cells,
    name_columns,
    plain,
    sender_in,
)
from explorer.lessons.progress import Progress, find_codes

_CODE = "\ufffc"  # stands where a code stood


class HandedIn(NamedTuple):
    """One code."""

    progress: Progress
    line: int = 0
    name_is_sure: bool = True
    context: str = ""  # what may tell two pupils of one name apart: an address, a class, the line above


@dataclass
class _Line:
    number: int
    text: str
    codes: list[Progress | InvalidInput] = field(default_factory=list)


def _lines(text: str) -> list[_Line]:
    """Each code is shrunk to one mark, even if it was wrapped."""
    text = re.sub(r"\r\n?", "\n", text.replace(_CODE, " "))
    if text.count("\n") > limits.LINES:
        raise InvalidInput("many-lines", limit=limits.LINES)
    lines, number, seen = [_Line(1, "")], 1, 0
    for start, end, found in [*find_codes(text), (len(text), len(text), None)]:
        first, *others = (text[seen:start] + (_CODE if found else "")).split("\n")
        lines[-1].text += first
        lines += [_Line(n, other) for n, other in enumerate(others, number + 1)]
        number, seen = number + text.count("\n", seen, end), end
        if found:
            lines[-1].codes.append(found)
    return lines


def _whole_rows(lines: list[_Line]) -> Iterator[_Line]:
    """A quoted cell that runs over several lines stays in its row, unless that would put two codes in one row."""
    while lines:
        line = lines.pop(0)
        if line.text.count('"') % 2 and re.search(r'(^|[,;\t])"[^"]*$', line.text):
            end = next((n + 1 for n, later in enumerate(lines[:20]) if '"' in later.text), 0)
            row = [line, *lines[:end]]
            codes = [code for part in row for code in part.codes]
            if row[-1].text.count('"') % 2 and len(codes) < 2:
                line, lines = _Line(line.number, " ".join(part.text for part in row), codes), lines[end:]
        yield line


class _Header(NamedTuple):
    separator: str
    columns: Sequence[int]  # of the name
    cells: Sequence[str]


def _header(line: _Line) -> _Header | None:
    if line.codes or not (separator := separator_of([line.text])):
        return None
    cells = cells_of(line.text, separator)
    headed = sum(map(bool, cells)) > 1 and any(map(is_heading, cells))
    return _Header(separator, name_columns(cells), cells) if headed else None


def _entry(code: Progress | InvalidInput, line: _Line, sender: Sender, context: str) -> HandedIn | InvalidInput:
    if isinstance(code, InvalidInput):
        return code.at(line.number)
    context = " ".join(context.replace(code.name or sender.name, "").split())
    if code.name:
        return HandedIn(code, line.number, True, context)
    return HandedIn(replace(code, name=sender.name), line.number, sender.sure, context)


def _row(line: _Line, header: _Header) -> Iterator[HandedIn | InvalidInput]:
    cells = cells_of(line.text, header.separator)
    typed = " ".join(cell for cell in name_cells(cells, header.columns, header.cells) if _CODE not in cell)
    name = clean_name(re.sub(r"^'(?=\s*[=+\-@＝＋－＠])", "", typed.strip())[: limits.NAME], limits.NAME)
    others = [plain(cell) for n, cell in enumerate(cells) if n not in header.columns and _CODE not in cell]
    if not line.codes:
        yield InvalidInput("not-progress").at(line.number)
    besides = [part for cell in cells for part in cell.split(_CODE)[:-1]] + [""] * len(line.codes)
    for code, beside in zip(line.codes, besides, strict=False):
        sender = Sender(name) if name else sender_in(beside)
        if not sender.name:  # no column is known to hold names
            sender = Sender(sender_in(" ".join(others)).name, False)
        yield _entry(code, line, sender, " ".join(filter(None, others)))


def _senders(line: _Line) -> list[Sender]:
    """One for each code of the line: from the words before it, or else after it."""
    senders = [sender_in(part) for part in line.text.split(_CODE)]
    return senders[:-1] if senders[0].name else senders[1:]


def _paragraph(lines: list[_Line], above: str) -> Iterator[HandedIn | InvalidInput]:
    """A paragraph with one code is a message. In one with several, a line with no code heads those below it."""
    message = sum(len(line.codes) for line in lines) == 1
    unused = {n for n, line in enumerate(lines) if not line.codes}
    for n, line in enumerate(lines):
        if not line.codes:
            above = plain(line.text) if n and lines[n - 1].codes else f"{above} {plain(line.text)}"
        for code, sender in zip(line.codes, _senders(line), strict=True):
            beside = [k for k in (n - 1, n + 1) if k in unused and _is_signature(lines[k].text)]
            if beside and (
                not sender.name or (isinstance(code, Progress) and code.name == plain(lines[beside[0]].text))
            ):
                sender = Sender(sender_in(lines[beside[0]].text).name, False)
                unused.remove(beside[0])
            below = [later.text for later in lines[n + 1 :]] if message else []
            words = [above, *map(plain, [line.text.replace(_CODE, " "), *below])]
            yield _entry(code, line, sender, " ".join(words))
    for n in sorted(unused):
        if not (message and lines[n].text.rstrip().endswith((",", "!", "?", ":"))):  # or it is a greeting
            yield InvalidInput("not-progress").at(lines[n].number)


def _is_signature(text: str) -> bool:
    return looks_like_name(plain(text)) and not text.rstrip().endswith(",")


def _entries(text: str) -> Iterator[HandedIn | InvalidInput]:
    header: _Header | None = None
    above = ""  # the last paragraph that had no code
    lines = [line for line in _whole_rows(_lines(text)) if not re.fullmatch(r'"?sep=."?', line.text)]
    for filled, group in groupby(lines, lambda line: bool(line.codes or plain(line.text))):
        prose: list[_Line] = []
        for line in group if filled else ():
            if found := _header(line):
                header = found
            elif header and _is_row(line, header):
                yield from _row(line, header)
            elif not is_heading(line.text) or line.codes:
                prose.append(line)
        yield from _paragraph(prose, above)
        if prose and not any(line.codes for line in prose):
            above = " ".join(plain(line.text) for line in prose)


def _is_row(line: _Line, header: _Header) -> bool:
    """Or else it is a message that was pasted below the table."""
    cells = cells_of(line.text, header.separator)
    named = [cells[n] for n in header.columns if n < len(cells)]
    return len(cells) > 1 and not any(_CODE in cell or (cell.strip() and not plain(cell)) for cell in named)


def read_codes(text: str) -> tuple[list[HandedIn], list[InvalidInput]]:
    """Every code, and a problem for each damaged code and each line that may be a pupil's but has none."""
    entries = list(_entries(text))
    problems = [one for one in entries if isinstance(one, InvalidInput)]
    first_header = next((line.number for line in _lines(text) if _header(line)), 0)
    first_code = min((one.line or 0 for one in entries if not _has_no_code(one)), default=0)
    titles = first_header if first_header < first_code else 0
    codes = sorted((one for one in entries if isinstance(one, HandedIn)), key=lambda one: one.line)
    return codes, sorted((one for one in problems if (one.line or 0) > titles), key=lambda one: one.line or 0)


def _has_no_code(entry: HandedIn | InvalidInput) -> bool:
    return isinstance(entry, InvalidInput) and entry.key == "not-progress"
