"""One page's widgets, in one of Solara's virtual kernels, on a thread of their own.

Solara's web server is not used: its routes, its CDN proxy and its telemetry are never loaded.
"""

import asyncio
import json
import logging
import os
import secrets
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import IPython
import ipywidgets
from IPython.core.getipython import get_ipython

from explorer.models import jobs
from explorer.web.server import limits
from explorer.web.server.scheduler import SharedScheduler
from explorer.web.server.secret import data_folder
from explorer.widgets.base import plotly_served

# Solara reads these as it is imported. Left to itself it would keep an identifier in a folder of its own.
for _name in [name for name in os.environ if name.upper().startswith("SOLARA_")]:
    del os.environ[_name]
os.environ.update(
    SOLARA_HOME=str(data_folder()),
    SOLARA_MODE="production",
    SOLARA_ASSETS_PROXY="False",
    SOLARA_TELEMETRY_MIXPANEL_ENABLE="False",
    SOLARA_TELEMETRY_SERVER_USER_ID="none",
)

from solara.server.kernel import deserialize_binary_message  # noqa: E402
from solara.server.kernel_context import VirtualKernelContext, initialize_virtual_kernel  # noqa: E402
from solara.server.server import process_kernel_messages  # noqa: E402
from solara.server.websocket import WebsocketWrapper  # noqa: E402

# Solara puts its own in its place, which builds a mock for every message: an eighth of the server's time.
IPython.get_ipython = get_ipython

log = logging.getLogger(__name__)
Wire = str | bytes


def _read(wire: Wire) -> limits.Message:
    if isinstance(wire, bytes) and int.from_bytes(wire[:4]) > limits.MESSAGE_PARTS:
        raise ValueError("too many parts")  # Solara would take a byte of memory for each that is announced
    message: limits.Message = json.loads(wire) if isinstance(wire, str) else deserialize_binary_message(wire)
    return message


class Outlet(WebsocketWrapper):
    """Where Solara writes. Any thread may, and none waits for the browser."""

    def __init__(self, write: Callable[[Wire], None]) -> None:
        self._write = write

    def send_text(self, data: str) -> None:
        self._write(data)

    def send_bytes(self, data: bytes) -> None:
        self._write(data)

    def close(self) -> None:
        """The socket is the room's to close."""

    async def receive(self) -> Wire:
        raise TypeError("messages come in by Kernel.hear")


class Kernel:
    """Its methods are for the server's event loop. `build` makes the page's widget, when the browser asks for it."""

    def __init__(
        self, build: Callable[[], ipywidgets.Widget], write: Callable[[Wire], None], scheduler: SharedScheduler
    ) -> None:
        self._build, self._outlet, self._scheduler = build, Outlet(write), scheduler
        self._loop = asyncio.get_running_loop()
        self._thread = ThreadPoolExecutor(1, "page", self._settle_in)
        self._context: VirtualKernelContext | None = None
        self._widget: ipywidgets.Widget | None = None
        self._controlled = False

    def receive(self, wire: Wire) -> "asyncio.Future[bool]":
        """Whether it was a message at all, once it has been answered."""
        return self._loop.run_in_executor(self._thread, self._answer, wire)

    def run(self, action: Callable[[], None]) -> "asyncio.Future[None]":
        def within() -> None:
            with self._started():
                action()

        return self._loop.run_in_executor(self._thread, within)

    def close(self) -> "asyncio.Future[None]":
        closing = self._loop.run_in_executor(self._thread, self._close)
        self._thread.shutdown(wait=False)
        return closing

    def _settle_in(self) -> None:
        # Solara wants an event loop for each thread, and one of its own would keep three more files open.
        asyncio.set_event_loop(self._loop)
        jobs.scheduler.set(self._scheduler)
        plotly_served.set(True)

    def _answer(self, wire: Wire) -> bool:
        try:
            message = limits.admitted(_read(wire))
            if message and message["header"]["msg_type"] == "comm_open":
                message, self._controlled = None if self._controlled else message, True
            if message:
                with self._scheduler.answering(), (context := self._started()):
                    process_kernel_messages(context.kernel, message)
        except Exception as error:  # a widget's own errors do not come this far
            log.debug("Not a kernel message: %r", error)
            return False
        return True

    def _started(self) -> VirtualKernelContext:
        if not self._context:
            self._context = initialize_virtual_kernel("", secrets.token_hex(16), self._outlet)
            comms = self._context.kernel.comm_manager
            comms.targets.clear()
            comms.register_target(limits.CONTROL, lambda comm, _: comm.on_msg(lambda asked: self._run(comm, asked)))
        return self._context

    def _run(self, control: Any, asked: limits.Message) -> None:
        """Of all that Solara's page can ask of a kernel, ours asks only for the widget to show."""
        if asked["content"]["data"]["method"] == "run":
            self._widget = self._widget or self._build()
            control.send({"method": "finished", "widget_id": self._widget.model_id})

    def _close(self) -> None:
        if context := self._context:
            try:
                with context:
                    if self._widget:
                        self._widget.close()
            finally:
                self._context = self._widget = None
                context.close()
