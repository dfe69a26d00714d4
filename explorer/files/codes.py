"""Share codes: a game or a lesson, packed into letters that survive a link, an e-mail or a chat."""

import base64
import binascii
import json
import re
import zlib
from typing import Any

from explorer.engine import limits
from explorer.engine.errors import InvalidInput
from explorer.files import disk

_CODE = re.compile(r"RX(\d{1,3})-([\w-]*)", re.IGNORECASE | re.ASCII)
# Part of version 1: a code can be unpacked only with these very bytes.
_COMMON = (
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


def pack(data: dict[str, Any]) -> str:
    text = json.dumps(data, separators=(",", ":")).encode()
    if len(text) > limits.CODE_BYTES:
        raise InvalidInput("big-code", limit=limits.CODE_BYTES // 10**6)
    packer = zlib.compressobj(9, zdict=_COMMON)
    return "RX1-" + base64.urlsafe_b64encode(packer.compress(text) + packer.flush()).decode().rstrip("=")


def unpack(code: str) -> Any:
    """The data in a code, or in a link that ends with one. Line breaks added on the way do no harm."""
    found = _CODE.search("".join(disk.decode(code).split()))
    if not found:
        raise InvalidInput("not-a-code")
    if found[1] != "1":
        raise InvalidInput("version", found=int(found[1]), latest=1)
    unpacker = zlib.decompressobj(zdict=_COMMON)
    try:
        text = unpacker.decompress(base64.urlsafe_b64decode(found[2] + "=="), limits.CODE_BYTES + 1)
    except (zlib.error, binascii.Error):
        raise InvalidInput("damaged-code") from None
    if len(text) > limits.CODE_BYTES:
        raise InvalidInput("big-code", limit=limits.CODE_BYTES // 10**6)
    if not unpacker.eof:
        raise InvalidInput("damaged-code")
    return disk.json_value(disk.decode(text))


def read_data(text: str) -> Any:
    """A file's JSON, or what a share code holds."""
    return disk.json_value(text) if disk.is_json(text) else unpack(text)
