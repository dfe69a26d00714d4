"""Carries pupils' requests from a Jupyter server to the class's server, and to nowhere else.

jupyter-server-proxy would ask each pupil for Jupyter's token. These routes ask for nothing, and pass on none of
Jupyter's cookies.
"""

import asyncio
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated
from tornado.httpclient import AsyncHTTPClient, HTTPClientError, HTTPRequest
from tornado.iostream import IOStream
from tornado.web import RequestHandler
from tornado.websocket import WebSocketClientConnection, WebSocketError, WebSocketHandler, websocket_connect

from explorer.web.server import limits
from explorer.web.server.notice import notice
from explorer.web.server.relay_settings import BROWSER_COOKIE, KEY_HEADER, SENDER_HEADER, TEACHER_COOKIE, Relay

_ASKED = ("Host", "Origin", "Accept-Encoding")
_NOT_ANSWERED = ("Connection", "Content-Length", "Date", "Server", "Transfer-Encoding", "Etag")


class Relayed(RequestHandler):
    def initialize(self, relay: Relay, port: Callable[[], int]) -> None:
        self.relay, self.port = relay, port

    def _sender(self) -> str:
        """What the nearest proxy saw, if Jupyter is set to trust one. A browser can write all the rest itself."""
        connection: Any = self.request.connection
        stream: IOStream = connection.stream
        forwarded = self.request.headers.get("X-Forwarded-For", "").rpartition(",")[2].strip()
        if forwarded and self.settings["serverapp"].trust_xheaders:
            return forwarded
        peer = stream.socket.getpeername() if stream.socket else ""
        return str(peer[0]) if isinstance(peer, tuple) else ""

    def prepare(self) -> None:
        request, cookies = self.request, (BROWSER_COOKIE, TEACHER_COOKIE)
        self.asked = {name: request.headers[name] for name in _ASKED if name in request.headers}
        self.asked |= {KEY_HEADER: self.relay.key, SENDER_HEADER: self._sender()}
        values = ((name, self.get_cookie(name, "")) for name in cookies)
        self.asked["Cookie"] = "; ".join(f"{name}={value}" for name, value in values if re.fullmatch(r"\w+", value))

    def onward(self, scheme: str, **options: Any) -> HTTPRequest:
        if not self.port():
            raise ConnectionRefusedError
        rest = (self.request.uri or "").removeprefix(self.relay.prefix)
        return HTTPRequest(f"{scheme}://127.0.0.1:{self.port()}/{rest}", headers=self.asked, **options)


class Files(Relayed):
    @allow_unauthenticated
    async def get(self) -> None:
        try:
            asking = self.onward("http", method=self.request.method, follow_redirects=False, decompress_response=False)
            reply = await AsyncHTTPClient().fetch(asking, raise_error=False)
        except (OSError, HTTPClientError):
            self.set_status(503)
            return self.write(notice("class-not-started", again=5))
        self.set_status(reply.code)
        for name, value in reply.headers.get_all():
            if name not in _NOT_ANSWERED:
                self.set_header(name, value)
        self.write(reply.body)

    head = get


class Socket(Relayed, WebSocketHandler):
    upstream: WebSocketClientConnection | None = None
    ping_interval = 30  # keeps a proxy from closing a quiet line
    max_message_size = limits.MESSAGE_BYTES

    @allow_unauthenticated
    async def get(self, *path: Any, **named: Any) -> None:
        await super().get()

    async def open(self, *_: str, **__: str) -> None:
        self.set_nodelay(True)
        try:
            self.upstream = await websocket_connect(self.onward("ws"), max_message_size=limits.UNSENT_BYTES)
        except (OSError, HTTPClientError, WebSocketError):
            return self.close()
        self.upstream.protocol.set_nodelay(True)  # type: ignore[union-attr]
        self._carrying = asyncio.create_task(self._carry(self.upstream))
        if not self.ws_connection:  # the browser has gone meanwhile
            self.upstream.close()

    async def _carry(self, upstream: WebSocketClientConnection) -> None:
        while (message := await upstream.read_message()) is not None:
            with suppress(WebSocketError):
                await self.write_message(message, binary=isinstance(message, bytes))
        self.close(upstream.close_code)

    async def on_message(self, message: str | bytes) -> None:
        # Binder and hubs stop a server that seems idle.
        self.settings["last_activity_times"]["rules-explorer"] = datetime.now(UTC)
        if self.upstream:
            with suppress(WebSocketError):
                await self.upstream.write_message(message, binary=isinstance(message, bytes))

    def on_close(self) -> None:
        if self.upstream:
            self.upstream.close(self.close_code)


class Slash(RequestHandler):
    @allow_unauthenticated
    def get(self) -> None:
        self.redirect(f"{self.request.path}/?{self.request.query}".removesuffix("?"))


def relay_routes(relay: Relay, port: Callable[[], int]) -> list[tuple[Any, ...]]:
    prefix, given = re.escape(relay.prefix), {"relay": relay, "port": port}
    return [
        (rf"{prefix}api/kernels/\w+/channels", Socket, given),
        (rf"{prefix}(?:static/\w+/\w+\.\w+|api/kernels/\w+)?", Files, given),
        (prefix.removesuffix("/"), Slash),
    ]
