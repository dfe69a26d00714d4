"""What a browser may send to its kernel, and how fast. docs/hosting.md states these limits."""

import time
from typing import Any

MESSAGE_BYTES = 10 * 2**20  # the longest is the work that a browser has kept
MESSAGE_PARTS = 16
MESSAGES_A_SECOND, MESSAGES_AT_ONCE = 50, 200
# What pupils send may stay in memory. Each has a little, and the room has enough more for the longest file.
BYTES_A_SECOND, BYTES_AT_ONCE, SHARED_BYTES_AT_ONCE = 100_000, 2_000_000, 60_000_000
UNSENT_BYTES = 64 * 2**20  # a browser that is this far behind is cut off, and connects again
COMPRESSION = {"compression_level": 4}  # for Tornado's permessage-deflate
# Close codes, for socket.js. An idle page comes back when it is touched; the others, at once.
IDLE, GONE, FULL = 4000, 4001, 4002

Message = dict[str, Any]


def allowed_part(message: Message) -> Message | None:
    """The part of a message that a kernel acts on, if any. A browser can neither make nor close a widget."""
    kind, content = message["header"]["msg_type"], message["content"]
    if kind != "comm_msg":
        return None
    if content["data"]["method"] == "update":
        # Only Plotly reports by setting traits.
        state = {name: value for name, value in content["data"]["state"].items() if name.startswith("_js2py_")}
        return message | {"content": content | {"data": {"method": "update", "state": state}}, "buffers": []}
    return message if content["data"]["method"] in ("run", "custom", "request_state") else None


class RateLimit:
    """A token bucket: it fills by `a_second`, and holds `at_once`."""

    def __init__(self, a_second: float, at_once: float) -> None:
        self._a_second, self._at_once = a_second, at_once
        self._left, self._counted = at_once, time.monotonic()

    def spend(self, amount: float) -> float:
        """Take `amount`, and return the seconds to wait before going on."""
        now = time.monotonic()
        self._left = min(self._at_once, self._left + (now - self._counted) * self._a_second) - amount
        self._counted = now
        return max(0.0, -self._left / self._a_second)
