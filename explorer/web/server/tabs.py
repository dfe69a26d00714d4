"""The browser tabs that are open on the server: the owner, socket and kernel of each, and when it ends."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import ipywidgets
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from explorer.web.server import limits
from explorer.web.server.kernel import Frame, Kernel, SharedScheduler
from explorer.web.server.limits import IDLE

GRACE = 120  # the most seconds that a page's kernel waits for its socket to come back


@dataclass(frozen=True)
class Owner:
    browser: str  # a cookie; empty if the browser keeps none
    teacher: bool


class OpenTab:
    """One page. It outlives its socket for a while, so that a dropped connection loses nothing."""

    def __init__(self, owner: Owner, build: Callable[[], ipywidgets.Widget], tabs: "OpenTabs") -> None:
        self.owner, self.tabs, self.kernel = owner, tabs, Kernel(build, self._write, tabs.scheduler)
        self.socket: WebSocketHandler | None = None
        self.heard, self.closed = time.monotonic(), False
        self._loop = asyncio.get_running_loop()
        self._outbox: deque[Frame] = deque()
        self._flushing, self._unsent = False, 0
        self._messages = limits.RateLimit(limits.MESSAGES_A_SECOND, limits.MESSAGES_AT_ONCE)
        self._bytes = limits.RateLimit(limits.BYTES_A_SECOND, limits.BYTES_AT_ONCE)

    def connect(self, socket: WebSocketHandler | None, why: int | None = None) -> None:
        before, self.socket, self.heard = self.socket, socket, time.monotonic()
        if before:
            before.close(why)

    async def receive(self, frame: Frame) -> bool:
        """The socket is not read meanwhile, so a browser that sends too fast holds up only itself."""
        self.heard = time.monotonic()
        if wait := max(self._messages.spend(1), self._wait_for(len(frame))):
            await asyncio.sleep(wait)
        return self.closed or await self.kernel.receive(frame)

    def _wait_for(self, size: int) -> float:
        if self.owner.teacher or not (wait := self._bytes.spend(size)):
            return 0
        return min(wait, self.tabs.spare_bytes.spend(size))

    def _write(self, frame: Frame) -> None:
        """From any thread."""
        self._outbox.append(frame)
        if not self._flushing:
            self._flushing = True
            with suppress(RuntimeError):  # the server has stopped
                self._loop.call_soon_threadsafe(self._flush)

    def _flush(self) -> None:
        self._flushing = False
        while self._outbox:
            frame = self._outbox.popleft()
            if self.socket and self._unsent > limits.UNSENT_BYTES:
                self.connect(None)
            if self.socket:
                with suppress(WebSocketClosedError):
                    self._count(self.socket.write_message(frame, binary=isinstance(frame, bytes)), len(frame))

    def _count(self, writing: "asyncio.Future[None]", size: int) -> None:
        def written(_: object) -> None:
            self._unsent -= size
            if not writing.cancelled():
                writing.exception()  # the socket has closed, and says so itself

        self._unsent += size
        writing.add_done_callback(written)


class OpenTabs:
    """All the open tabs. Only the server's event loop may use it."""

    def __init__(self, most: int, idle: float) -> None:
        self.most, self.idle, self.scheduler = most, idle, SharedScheduler()
        self.spare_bytes = limits.RateLimit(limits.BYTES_A_SECOND, limits.SHARED_BYTES_AT_ONCE)
        self.by_name: dict[str, OpenTab] = {}

    def find(self, name: str, owner: Owner) -> OpenTab | None:
        tab = self.by_name.get(name)
        return tab if tab and tab.owner == owner else None

    def _pupils(self) -> dict[str, OpenTab]:
        return {name: tab for name, tab in self.by_name.items() if not tab.owner.teacher}

    def _spare(self, owner: Owner) -> list[str]:
        """The tabs that a newcomer may take: those with no socket, then the same browser's, as when it reloads."""
        pupils = self._pupils()
        spare = (name for name, at in pupils.items() if not at.socket or (owner.browser and at.owner == owner))
        return sorted(spare, key=lambda name: (bool(pupils[name].socket), pupils[name].heard))

    def admits(self, owner: Owner) -> bool:
        return owner.teacher or len(self._pupils()) < self.most or bool(self._spare(owner))

    def enter(self, name: str, owner: Owner, build: Callable[[], ipywidgets.Widget]) -> OpenTab:
        if not owner.teacher and len(self._pupils()) >= self.most:
            self.leave(self._spare(owner)[0], IDLE)
        self.by_name[name] = OpenTab(owner, build, self)
        return self.by_name[name]

    def leave(self, name: str, why: int | None = None) -> "asyncio.Future[None]":
        tab = self.by_name.pop(name)
        tab.closed = True
        tab.connect(None, why)
        return tab.kernel.close()

    async def warm_up(self, action: Callable[[], None]) -> None:
        """Run `action` in a kernel that has no browser."""
        kernel = Kernel(ipywidgets.Box, lambda _: None, self.scheduler)
        try:
            await kernel.run(action)
        finally:
            await kernel.close()

    def sweep(self) -> None:
        for name, tab in list(self.by_name.items()):
            if time.monotonic() - tab.heard > (self.idle if tab.socket else min(GRACE, self.idle / 6)):
                self.leave(name, IDLE)

    async def close(self) -> None:
        if closing := [self.leave(name) for name in list(self.by_name)]:
            await asyncio.wait(closing, timeout=5)
        self.scheduler.close()
