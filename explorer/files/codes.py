"""Share codes: a game or a lesson, packed into letters that survive a link, an e-mail or a chat."""

import base64
import binascii
import json
import re
import zlib
from collections.abc import Iterator
from itertools import islice, product
from typing import Any
from urllib.parse import parse_qsl

from explorer.engine import InvalidInput, limits
from explorer.files import disk

# An RX1 share code can be unpacked only with these very bytes.
SHARE_DICTIONARY = (
    b'{"format":"rules-explorer-lesson","version":1,"title":"","levels":[{"position":,"goal":{"kind":"mark","source":'
    b'"target":"caption":"rule":"opening":[{"red":["events":[["chance",["move","forward",0],["skip","go",0],"release"'
    b'"rules":{"land_on_own":"blocked","teams":[["red","yellow"],["blue","green"]],"hands":{"discards":["joker"'
    b'{"format":"rules-explorer-game","version":1,"start":{"game":"pegs","board":"pegs","players":["red","blue"],'
    b'"pieces":{"red":["goal5","start","start","start","start","t"],"blue":["start","start","start","start","start"]},'
    b'"turn":"red","hand":["finish-","left","right","sniggle-mini","players":["red","blue","yellow","green"],'
    b'{"format":"rules-explorer-game","version":1,"start":{"game":"sniggle","board":"sniggle","players":["red","blue"],'
    b'"pieces":{"red":["a1","e1","i1","m1"],"blue":["b1","f1","j1","n1"],"yellow":["c1","g1","k1","o1"],'
    b'"green":["d1","h1","l1","p1"]},"turn":"red","roll":[1,2]},"seed":0}'
)

# An RP1 progress code has a bit for each of these rules, then the levels of these courses.
PROGRESS_RULES = (*(f"S{n}" for n in range(1, 22)), *(f"P{n}" for n in range(1, 20)), "H1", "H2")
PROGRESS_COURSES = ("sniggle", "pegs")

# House rules in JSON that name no game are for this one.
UNNAMED_RULES = "pegs"


_START = re.compile(r"RX(\d{1,3})-", re.IGNORECASE | re.ASCII)
_LETTERS = re.compile(r"[\w-]*", re.ASCII)
# What wrapping and quoting add: spaces, marks at the start of a line, soft hyphens and other unseen characters.
_ADDED = re.compile(r"[\s>|\u00ad\u200b-\u200f\u2060\ufeff]+")
_DASH, _LONG_DASH = re.compile(r"[\u2010-\u2012\u2212]"), re.compile(r"[\u2013-\u2015]")
MOST_TRIES = 64


def pack(data: dict[str, Any]) -> str:
    text = json.dumps(data, separators=(",", ":")).encode()
    if len(text) > limits.CODE_BYTES:
        raise InvalidInput("big-code", limit=limits.CODE_BYTES // 10**6)
    packer = zlib.compressobj(9, zdict=SHARE_DICTIONARY)
    return "RX1-" + base64.urlsafe_b64encode(packer.compress(text) + packer.flush()).decode().rstrip("=")


def _readings(text: str) -> Iterator[str]:
    """The text as it may have been sent. An editor makes a long dash of one hyphen, or of two."""
    starts = _LONG_DASH.split(_DASH.sub("-", _ADDED.sub("", text)))
    at = next((n for n, part in enumerate(starts) if re.search(r"(?i)RX\d{1,3}(-|$)", part)), 0)
    first, *rest = starts[at:]
    yield "--".join([first, *rest])
    # The earlier dashes vary fastest: later ones may belong to the words after the code.
    for dashes in islice(product(("-", "--"), repeat=len(rest)), MOST_TRIES):
        yield first + "".join(dash + part for dash, part in zip(reversed(dashes), rest, strict=True))


def _inflated(letters: str) -> bytes | None:
    """zlib knows where its data ends and checks it, so the words that follow a code do no harm."""
    unpacker = zlib.decompressobj(zdict=SHARE_DICTIONARY)
    whole = letters[: len(letters) - (len(letters) % 4 == 1)]
    try:
        text = unpacker.decompress(base64.urlsafe_b64decode(whole + "=="), limits.CODE_BYTES + 1)
    except (zlib.error, binascii.Error):
        return None
    if len(text) > limits.CODE_BYTES:
        raise InvalidInput("big-code", limit=limits.CODE_BYTES // 10**6)
    return text if unpacker.eof else None


def unpack(code: str) -> Any:
    """The data in the first whole code of a message or a link."""
    problem = InvalidInput("not-a-code")
    tries = (
        (text, start) for text in _readings(disk.decode(code, 2 * limits.CODE_BYTES)) for start in _START.finditer(text)
    )
    for text, start in islice(tries, 2 * MOST_TRIES):
        letters = _LETTERS.match(text, start.end())
        if start[1] != "1":
            problem = InvalidInput("version", found=int(start[1]), latest=1)
        elif letters and (data := _inflated(letters[0])) is not None:
            return disk.json_value(data.decode(errors="replace"))
        else:
            problem = InvalidInput("damaged-code")
    raise problem


def is_code_or_link(text: str) -> bool:
    return "://" in text or any(_START.search(reading) for reading in islice(_readings(text), 2))


def asked_by(text: str) -> dict[str, str]:
    """What the first link in a text asks for. A Binder link holds the app's own address as `urlpath`."""
    link = re.search(r"https?://\S+", text[: limits.FILE_BYTES])
    asked = dict(parse_qsl(link[0].partition("#")[0].partition("?")[2])) if link else {}
    return dict(parse_qsl(asked.pop("urlpath", "").partition("?")[2])) | asked


def read_data(text: str) -> Any:
    """A file's JSON, or what a share code or a link holds."""
    if disk.is_json(text):
        return disk.json_value(text)
    if position := asked_by(text).get("position"):
        return disk.json_value(position)
    return unpack(text)
