"""Progress codes as the first release wrote them, with no name inside and no identity."""

import base64
import zlib

from explorer.files.codes import PROGRESS_RULES


def old_code(progress):
    masks = [sum(1 << PROGRESS_RULES.index(rule) for rule in progress.missed)]
    masks += [progress.done.get(game, 0) for game in ("sniggle", "pegs")]
    sizes = [(mask.bit_length() + 7) // 8 for mask in masks]
    data = b"".join(bytes([size]) + mask.to_bytes(size, "little") for size, mask in zip(sizes, masks, strict=True))
    letters = base64.b32encode(data + zlib.crc32(data).to_bytes(4)[:3]).decode().rstrip("=")
    return "RP1-" + "-".join(letters[n : n + 5] for n in range(0, len(letters), 5))
