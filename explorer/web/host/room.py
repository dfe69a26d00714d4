"""The pages that are open: who holds each place, and when it is given up."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import ipywidgets
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from explorer.web.host import gate
from explorer.web.host.gate import RESTING
from explorer.web.host.kernel import Kernel, Wire
from explorer.web.host.pace import SharedPace

GRACE = 120  # the most seconds that a page's kernel waits for a line that was cut


@dataclass(frozen=True)
class Holder:
    browser: str  # a cookie; empty if the browser keeps none
    teacher: bool


class PageId:
    """One page. It outlives its socket for a while, so that a line that drops loses nothing."""

    def __init__(self, holder: Holder, build: Callable[[], ipywidgets.Widget], room: "Room") -> None:
        self.holder, self.room, self.kernel = holder, room, Kernel(build, self._write, room.pace)
        self.socket: WebSocketHandler | None = None
        self.heard, self.closed = time.monotonic(), False
        self._loop = asyncio.get_running_loop()
        self._outbox: deque[Wire] = deque()
        self._flushing, self._unsent = False, 0
        self._messages = gate.Allowance(gate.MESSAGES_A_SECOND, gate.MESSAGES_AT_ONCE)
        self._bytes = gate.Allowance(gate.BYTES_A_SECOND, gate.BYTES_AT_ONCE)

    def connect(self, socket: WebSocketHandler | None, why: int | None = None) -> None:
        before, self.socket, self.heard = self.socket, socket, time.monotonic()
        if before:
            before.close(why)

    async def hear(self, wire: Wire) -> bool:
        """The socket is not read meanwhile, so a browser that sends too fast holds up only itself."""
        self.heard = time.monotonic()
        if wait := max(self._messages.spend(1), self._wait_for(len(wire))):
            await asyncio.sleep(wait)
        return self.closed or await self.kernel.hear(wire)

    def _wait_for(self, size: int) -> float:
        if self.holder.teacher or not (wait := self._bytes.spend(size)):
            return 0
        return min(wait, self.room.spare_bytes.spend(size))

    def _write(self, wire: Wire) -> None:
        """From any thread."""
        self._outbox.append(wire)
        if not self._flushing:
            self._flushing = True
            with suppress(RuntimeError):  # the server has stopped
                self._loop.call_soon_threadsafe(self._flush)

    def _flush(self) -> None:
        self._flushing = False
        while self._outbox:
            wire = self._outbox.popleft()
            if self.socket and self._unsent > gate.UNSENT_BYTES:
                self.connect(None)
            if self.socket:
                with suppress(WebSocketClosedError):
                    self._count(self.socket.write_message(wire, binary=isinstance(wire, bytes)), len(wire))

    def _count(self, writing: "asyncio.Future[None]", size: int) -> None:
        def written(_: object) -> None:
            self._unsent -= size
            if not writing.cancelled():
                writing.exception()  # the socket has closed, and says so itself

        self._unsent += size
        writing.add_done_callback(written)


class Room:
    """For the server's event loop alone."""

    def __init__(self, most: int, idle: float) -> None:
        self.most, self.idle, self.pace = most, idle, SharedPace()
        self.spare_bytes = gate.Allowance(gate.BYTES_A_SECOND, gate.ROOM_BYTES_AT_ONCE)
        self.places: dict[str, PageId] = {}

    def find(self, name: str, holder: Holder) -> PageId | None:
        place = self.places.get(name)
        return place if place and place.holder == holder else None

    def _pupils(self) -> dict[str, PageId]:
        return {name: place for name, place in self.places.items() if not place.holder.teacher}

    def _spare(self, holder: Holder) -> list[str]:
        """The places that a newcomer may take: those with no line, then the same browser's, as when it reloads."""
        pupils = self._pupils()
        spare = (name for name, at in pupils.items() if not at.socket or (holder.browser and at.holder == holder))
        return sorted(spare, key=lambda name: (bool(pupils[name].socket), pupils[name].heard))

    def admits(self, holder: Holder) -> bool:
        return holder.teacher or len(self._pupils()) < self.most or bool(self._spare(holder))

    def enter(self, name: str, holder: Holder, build: Callable[[], ipywidgets.Widget]) -> PageId:
        if not holder.teacher and len(self._pupils()) >= self.most:
            self.leave(self._spare(holder)[0], RESTING)
        self.places[name] = PageId(holder, build, self)
        return self.places[name]

    def leave(self, name: str, why: int | None = None) -> "asyncio.Future[None]":
        place = self.places.pop(name)
        place.closed = True
        place.connect(None, why)
        return place.kernel.close()

    async def rehearse(self, action: Callable[[], None]) -> None:
        """Do this in a page that nobody sees."""
        kernel = Kernel(ipywidgets.Box, lambda _: None, self.pace)
        try:
            await kernel.run(action)
        finally:
            await kernel.close()

    def sweep(self) -> None:
        for name, place in list(self.places.items()):
            if time.monotonic() - place.heard > (self.idle if place.socket else min(GRACE, self.idle / 6)):
                self.leave(name, RESTING)

    async def close(self) -> None:
        if closing := [self.leave(name) for name in list(self.places)]:
            await asyncio.wait(closing, timeout=5)
        self.pace.close()
