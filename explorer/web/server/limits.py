"""What a browser may send to its kernel, and how fast. docs/hosting.md states these limits."""

import time
from typing import Any

MESSAGE_BYTES = 10 * 2**20  # the longest is the work that a browser has kept
MESSAGE_PARTS = 16
MESSAGES_A_SECOND, MESSAGES_AT_ONCE = 50, 200
# What pupils send may stay in memory. Each has a little, and the room has enough more for the longest file.
BYTES_A_SECOND, BYTES_AT_ONCE, SHARED_BYTES_AT_ONCE = 100_000, 2_000_000, 60_000_000
UNSENT_BYTES = 64 * 2**20  # a browser that is this far behind is cut off, and connects again
CONTROL = "solara.control"
# Why a socket was closed, for page.js. A page that rests comes back when it is touched; the others, at once.
IDLE, GONE, FULL = 4000, 4001, 4002

Message = dict[str, Any]


def admitted(message: Message) -> Message | None:
    """The part of a message that our pages have a use for, if any. A browser can make no widget, and close none."""
    kind, content = message["header"]["msg_type"], message["content"]
    if kind == "comm_msg" and content["data"]["method"] == "update":
        # Only Plotly reports by setting traits. An update that is emptied is still answered, as its sender expects.
        state = {name: value for name, value in content["data"]["state"].items() if name.startswith("_js2py_")}
        return message | {"content": content | {"data": {"method": "update", "state": state}}, "buffers": []}
    if kind in ("comm_msg", "kernel_info_request") or (kind == "comm_open" and content["target_name"] == CONTROL):
        return message
    return None


class RateLimit:
    """So much a second, of which `at_once` can be saved up."""

    def __init__(self, a_second: float, at_once: float) -> None:
        self._a_second, self._at_once = a_second, at_once
        self._left, self._counted = at_once, time.monotonic()

    def spend(self, amount: float) -> float:
        """The seconds to wait before going on."""
        now = time.monotonic()
        self._left = min(self._at_once, self._left + (now - self._counted) * self._a_second) - amount
        self._counted = now
        return max(0.0, -self._left / self._a_second)
