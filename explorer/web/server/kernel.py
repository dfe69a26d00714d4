"""One page's widgets, on a thread of their own.

It speaks the part of Jupyter's kernel protocol that widgets use, and has no way to run code.
"""

import asyncio
import json
import logging
import multiprocessing
import sys
import threading
import time
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import comm
import ipywidgets
from comm.base_comm import BaseComm, BuffersType, MaybeDict
from jupyter_client.jsonutil import json_default
from jupyter_server.services.kernels.connection.base import deserialize_binary_message, serialize_binary_message

from explorer.analysis.jobs import cores, serve_quietly
from explorer.ui.base import plotly_served
from explorer.ui.model import Scheduler, scheduler
from explorer.web.server import files, limits
from explorer.web.server.limits import Message

QUICK = 0.03  # seconds of a job that count as part of the click that began it
LONGEST_WAIT = 0.5  # seconds that a job waits for its turn; its own page's clicks wait as long
MOST_WORKERS = 4
SWITCH = 0.001  # seconds for which a busy thread may keep the others waiting; Python's own figure is five times this


class SharedScheduler(Scheduler):
    """Jobs run one at a time, and only while no click is being answered. Simulations share one pool of processes."""

    def __init__(self) -> None:
        sys.setswitchinterval(SWITCH)
        self.workers = min(cores(), MOST_WORKERS)
        self._answering, self._changed = 0, threading.Condition()
        self._turn, self._pooling = threading.Lock(), threading.Lock()
        self._pool: Executor | None = None

    def _count(self, change: int) -> None:
        with self._changed:
            self._answering += change
            self._changed.notify_all()

    @contextmanager
    def answering(self, change: int = 1) -> Iterator[None]:
        self._count(change)
        try:
            yield
        finally:
            self._count(-change)

    def _quiet_before(self, until: float) -> bool:
        with self._changed:
            left = until - time.perf_counter()
            return left > 0 and self._changed.wait_for(lambda: self._answering <= 0, left)

    def first_steps(self) -> Generator[None, None, None]:
        return super().steps(QUICK)

    def steps(self, seconds: float) -> Generator[None, None, None]:
        with self.answering(-1):
            if self._turn.acquire(timeout=LONGEST_WAIT):
                try:
                    until = time.perf_counter() + seconds
                    yield  # however busy the room is, a job gets on
                    while self._quiet_before(until):
                        yield
                finally:
                    self._turn.release()

    def pool(self) -> Executor:
        with self._pooling:
            try:
                if self._pool:
                    self._pool.submit(int)  # which fails for good once a worker has been killed
                    return self._pool
            except BrokenExecutor:
                pass
            self._pool = ProcessPoolExecutor(self.workers, multiprocessing.get_context("spawn"), serve_quietly)
            return self._pool

    def close(self) -> None:
        """A batch that is under way could take minutes."""
        for worker in multiprocessing.active_children():
            worker.terminate()


log = logging.getLogger(__name__)
Frame = str | bytes  # one message on a WebSocket

_current: ContextVar["Kernel"] = ContextVar("kernel")


class PageComm(BaseComm):
    """A widget's channel to the page on whose thread it was made."""

    def __init__(self, **options: Any) -> None:
        self.kernel = _current.get()
        super().__init__(**options)

    def publish_msg(
        self, msg_type: str, data: MaybeDict = None, metadata: MaybeDict = None, buffers: BuffersType = None, **_: Any
    ) -> None:
        if msg_type == "comm_open":
            self.kernel.comms[self.comm_id] = self
        elif msg_type == "comm_close":
            self.kernel.comms.pop(self.comm_id, None)
        if data and "state" in data:
            data = data | {"state": files.with_links(data["state"])}
        self.kernel.send(msg_type, {"comm_id": self.comm_id, "data": data}, buffers)


def route_widgets_to_pages() -> None:
    """From now on, each widget of this process belongs to the page whose thread makes it."""
    comm.create_comm = PageComm


def _decode(frame: Frame) -> Message:
    if isinstance(frame, bytes) and int.from_bytes(frame[:4]) > limits.MESSAGE_PARTS:
        raise ValueError("too many parts")  # each that is announced would take memory
    message: Message = json.loads(frame) if isinstance(frame, str) else deserialize_binary_message(frame)
    return message


class Kernel:
    """`build` makes the page's widget, when the browser asks for it. Any thread may call `write`."""

    def __init__(
        self, build: Callable[[], ipywidgets.Widget], write: Callable[[Frame], None], scheduler: SharedScheduler
    ) -> None:
        self.comms: dict[str, PageComm] = {}
        self._build, self._write, self._scheduler = build, write, scheduler
        self._loop = asyncio.get_running_loop()
        self._thread = ThreadPoolExecutor(1, "page", self._set_up_thread)
        self._widget: ipywidgets.Widget | None = None

    def receive(self, frame: Frame) -> "asyncio.Future[bool]":
        """Answer a frame. The result is false if it was not a kernel message."""
        return self._loop.run_in_executor(self._thread, self._answer, frame)

    def run(self, action: Callable[[], None]) -> "asyncio.Future[None]":
        return self._loop.run_in_executor(self._thread, action)

    def close(self) -> "asyncio.Future[None]":
        closing = self.run(self._close_widgets)
        self._thread.shutdown(wait=False)
        return closing

    def send(self, kind: str, content: Message, buffers: BuffersType = None, reply_to: str = "") -> None:
        message = {"msg_type": kind, "parent_header": {"msg_id": reply_to} if reply_to else {}, "content": content}
        if buffers:
            self._write(serialize_binary_message(message | {"buffers": [bytes(part) for part in buffers]}))
        else:
            self._write(json.dumps(message, default=json_default, separators=(",", ":")))

    def _set_up_thread(self) -> None:
        _current.set(self)
        scheduler.set(self._scheduler)
        plotly_served.set(True)

    def _answer(self, frame: Frame) -> bool:
        try:
            message = _decode(frame)
            allowed = limits.allowed_part(message)
        except Exception as error:
            log.debug("Not a kernel message: %r", error)
            return False
        if allowed:
            with self._scheduler.answering():
                try:
                    self._deliver(allowed)
                except Exception:
                    log.exception("A page could not be answered")
                    return False
        if asked := message["header"].get("msg_id"):  # our own page gives none, since it waits for nothing
            self.send("status", {"execution_state": "idle"}, reply_to=str(asked))
        return True

    def _deliver(self, message: Message) -> None:
        name = str(message["content"].get("comm_id"))
        if message["content"]["data"]["method"] == "run":
            self._widget = self._widget or self._build()
            shown = {"method": "finished", "widget_id": self._widget.model_id}
            self.send("comm_msg", {"comm_id": name, "data": shown})
        elif channel := self.comms.get(name):
            channel.handle_msg({"buffers": []} | message)

    def _close_widgets(self) -> None:
        """ipywidgets holds every widget until it is closed."""
        try:
            if self._widget:
                self._widget.close()
        finally:
            self._widget = None
            while self.comms:
                name, _ = self.comms.popitem()
                widget = ipywidgets.widget_serialization["from_json"](f"IPY_MODEL_{name}", None)
                if isinstance(widget, ipywidgets.Widget):
                    widget.close()
