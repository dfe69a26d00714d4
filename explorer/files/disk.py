"""Bytes to text and JSON within the limits, and saves that never leave half a file."""

import csv
import io
import json
import os
import re
import secrets
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO
from zipfile import ZipFile

from explorer.engine import InvalidInput, limits, quote

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # how .xlsx and .ods files begin, and .xls files
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
# What text in another encoding, such as an old Mac's, looks like when it is read as Windows-1252.
_GARBLED = re.compile(
    r"""[ƒ‚†‡ˆ‰‹˜›¢£¥³¹][a-z] | [A-Za-z][ƒ‚†‡ˆ‰˜‘]  # a sign at the edge of a word
    | [A-Za-z][„“”•–™ŠŽŸÕ][a-z] | [a-z][ŠŽŸ] | Õ[A-Z][a-z]  # a sign or a capital inside one
    | [À-ÿ]{4} | Ã[¡-¿]  # another alphabet; UTF-8 that is damaged elsewhere""",
    re.VERBOSE,
)
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[][{}]', re.DOTALL)


def _text_of(data: bytes) -> str:
    import chardet  # slow to import, and most visits open no file

    encoding = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise InvalidInput("binary")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        raise InvalidInput("encoding").at(len(data[: error.start + 1].splitlines())) from None
    if encoding == "Windows-1252" and (garbled := _GARBLED.search(text)):
        raise InvalidInput("encoding").at(len(text[: garbled.end()].splitlines()))
    return text


def _sheet_of(workbook: bytes) -> str:
    """The sheet on which an .xlsx workbook opens, as CSV."""
    import openpyxl  # slow to import

    rows: dict[int, Sequence[object]] = {}
    try:
        if sum(part.file_size for part in ZipFile(io.BytesIO(workbook)).infolist()) > limits.UNPACKED_BYTES:
            raise InvalidInput("big-workbook", limit=limits.UNPACKED_BYTES // 10**6)
        with warnings.catch_warnings(action="ignore"):  # about styles, which are not used
            sheet: Any = openpyxl.load_workbook(io.BytesIO(workbook), read_only=True, data_only=True).active
            sheet.reset_dimensions()  # some programs state them wrongly
            for number, row in enumerate(sheet.iter_rows(max_col=2 * limits.COLUMNS, values_only=True), 1):
                if any(row) and number > limits.LINES:
                    raise InvalidInput("many-lines", limit=limits.LINES)
                if any(row):
                    rows[number] = row
    except InvalidInput:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged file
        raise InvalidInput("workbook") from None
    width = max((n + 1 for row in rows.values() for n, cell in enumerate(row) if cell is not None), default=0)
    out = io.StringIO()
    # Quotes keep a comma or a semicolon in a name from passing for the separator.
    writer = csv.writer(out, quoting=csv.QUOTE_ALL)
    writer.writerows(rows.get(number, ())[:width] for number in range(1, max(rows, default=0) + 1))
    return out.getvalue()


def decode(data: bytes | str, limit: int = limits.FILE_BYTES) -> str:
    """The text of a file, with plain line ends. It may be in UTF-8, UTF-16 or Windows-1252, or a workbook."""
    if len(data) > limit:
        raise InvalidInput("big-file", limit=limit // 10**6)
    if isinstance(data, bytes):
        data = _sheet_of(data) if data.startswith(_WORKBOOKS) else _text_of(data)
    text = data.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        raise InvalidInput("binary")
    if not text.strip():
        raise InvalidInput("empty")
    return text


def read_stream(stream: BinaryIO, limit: int = limits.FILE_BYTES) -> str:
    return decode(stream.read(limit + 1), limit)


def _path(path: object) -> str | os.PathLike[str]:
    """`open` would take a number as a file that is already open, and close it."""
    if not isinstance(path, str | os.PathLike) or "\0" in str(path):
        raise InvalidInput("not-a-path", value=quote(path))
    return path


@contextmanager
def trying_to(verb: str, path: object) -> Iterator[None]:
    """`verb` is "read" or "write". What the system refuses is told with the path and the cause."""
    try:
        yield
    except OSError as error:
        raise InvalidInput(verb, name=str(path)[-200:], cause=error.strerror or "") from None


def read(path: str | os.PathLike[str], limit: int = limits.FILE_BYTES) -> str:
    with trying_to("read", path), open(_path(path), "rb") as stream:
        return read_stream(stream, limit)


def write(path: str | os.PathLike[str], text: str) -> None:
    target = Path(_path(path)).resolve()
    draft = target.parent / f".{secrets.token_hex(6)}.part"
    with trying_to("write", path):
        if target.exists() and not target.is_file():
            raise OSError(0, "Not a regular file")
        try:
            with draft.open("x", encoding="utf-8", newline="") as stream:
                stream.write(text)
                stream.flush()
                os.fsync(stream.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def make_folder(path: str | os.PathLike[str]) -> None:
    with trying_to("write", path):
        Path(_path(path)).mkdir(parents=True, exist_ok=True)


def _no_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise InvalidInput("twice", value=quote(key))
        found[key] = value
    return found


def json_values(text: str) -> Iterable[tuple[int, Any]]:
    """Each JSON value in the text, with the line on which it begins."""
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        depth = max(0, depth + (token[0] in "[{") - (token[0] in "]}"))
        if depth > limits.NESTING:
            raise InvalidInput("nesting", limit=limits.NESTING).at(text.count("\n", 0, token.start()) + 1)
    decoder, blank = json.JSONDecoder(object_pairs_hook=_no_repeats), re.compile(r"\S")
    line, seen, end = 1, 0, 0
    while found := blank.search(text, end):
        line, seen = line + text.count("\n", seen, found.start()), found.start()
        try:
            value, end = decoder.raw_decode(text, seen)
        except json.JSONDecodeError as error:
            # A line cut short is noticed on the next one, but the fault is its own.
            last = len(text[: error.pos].rstrip())
            whole_line = text.startswith("{", error.pos) or error.pos >= len(text.rstrip())
            at = text.count("\n", 0, last) + 1 if whole_line else error.lineno
            raise InvalidInput("json", cause=error.msg).at(at) from None
        except InvalidInput as error:
            raise error.at(line) from None
        except (ValueError, RecursionError):
            raise InvalidInput("long-number").at(line) from None
        yield line, value


def json_value(text: str) -> Any:
    values = iter(json_values(text))
    first, second = next(values, None), next(values, None)
    if first is None:
        raise InvalidInput("empty")
    if second:
        raise InvalidInput("several").at(second[0])
    return first[1]


def is_json(text: str) -> bool:
    """Even below a stray line, so that the error is about JSON; but not a title in brackets."""
    return bool(re.search(r'^[ \t]*(\{|\[\s*[][{"])', text.lstrip()[:1000], re.MULTILINE))


def without_apostrophe(cell: str) -> str:
    """Undo what `csv_text` does to text that looks like a formula."""
    return re.sub(r"^'(?=\s*[=+\-@＝＋－＠])", "", cell.strip())


def csv_text(rows: Iterable[Iterable[object]], lang: str = "en") -> str:
    """For a spreadsheet in that language. Text that would be taken for a formula gets a leading apostrophe."""

    def cell(value: object) -> object:
        if isinstance(value, float):
            return f"{value:.6g}".replace(".", "," if lang == "fr" else ".")
        risky = isinstance(value, str) and (value.lstrip()[:1] in tuple("=+-@＝＋－＠") or value[:1] in tuple("\t\r\n"))
        return f"'{value}" if risky else value

    out = io.StringIO()
    writer = csv.writer(
        out, delimiter=";" if lang == "fr" else ",", quoting=csv.QUOTE_NONNUMERIC if lang != "fr" else csv.QUOTE_ALL
    )
    writer.writerows(map(cell, row) for row in rows)
    return "\ufeff" + out.getvalue()
