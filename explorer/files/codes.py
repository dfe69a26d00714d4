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
from explorer.files.version1 import SHARE_DICTIONARY

_CODE = re.compile(r"RX(\d{1,3})-([\w-]*)", re.IGNORECASE | re.ASCII)


def pack(data: dict[str, Any]) -> str:
    text = json.dumps(data, separators=(",", ":")).encode()
    if len(text) > limits.CODE_BYTES:
        raise InvalidInput("big-code", limit=limits.CODE_BYTES // 10**6)
    packer = zlib.compressobj(9, zdict=SHARE_DICTIONARY)
    return "RX1-" + base64.urlsafe_b64encode(packer.compress(text) + packer.flush()).decode().rstrip("=")


def unpack(code: str) -> Any:
    """The data in a code, or in a link that ends with one. Line breaks added on the way do no harm."""
    found = _CODE.search("".join(disk.decode(code).split()))
    if not found:
        raise InvalidInput("not-a-code")
    if found[1] != "1":
        raise InvalidInput("version", found=int(found[1]), latest=1)
    unpacker = zlib.decompressobj(zdict=SHARE_DICTIONARY)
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
