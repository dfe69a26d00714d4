"""Bytes to text and JSON within the limits, and saves that never leave half a file."""

import csv
import io
import json
import os
import re
import secrets
from collections.abc import Iterable
from pathlib import Path
from typing import Any, BinaryIO

from explorer.engine import limits
from explorer.engine.errors import InvalidInput, quote

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[][{}]', re.DOTALL)


def decode(data: bytes | str, limit: int = limits.FILE_BYTES) -> str:
    """The text of a file, with plain line ends. It may be in UTF-8, UTF-16 or Windows-1252."""
    if len(data) > limit:
        raise InvalidInput("big-file", limit=limit // 10**6)
    if isinstance(data, bytes):
        if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
            raise InvalidInput("workbook")
        import chardet  # slow to import, and most visits open no file

        encoding = chardet.detect(data, max_bytes=limit, include_encodings=_ENCODINGS)["encoding"]
        if encoding is None:
            raise InvalidInput("binary")
        data = data.decode(encoding, errors="replace")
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


def read(path: str | os.PathLike[str], limit: int = limits.FILE_BYTES) -> str:
    try:
        with open(_path(path), "rb") as stream:
            return read_stream(stream, limit)
    except OSError as error:
        raise InvalidInput("read", name=str(path)[-200:], cause=error.strerror or "") from None


def write(path: str | os.PathLike[str], text: str) -> None:
    target = Path(_path(path)).resolve()
    draft = target.parent / f".{secrets.token_hex(6)}.part"
    try:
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
    except OSError as error:
        raise InvalidInput("write", name=str(path)[-200:], cause=error.strerror or "") from None


def make_folder(path: str | os.PathLike[str]) -> None:
    try:
        Path(_path(path)).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InvalidInput("write", name=str(path)[-200:], cause=error.strerror or "") from None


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
