"""A Jupyter server's extension, for Binder and JupyterHub: it starts the app's server, and relays to that alone.

jupyter-server-proxy would ask each pupil for Jupyter's token. The relay's routes ask for nothing, and pass on none of
Jupyter's cookies. The teacher is whoever Jupyter has logged in, so logging out ends that too.
"""

import asyncio
import json
import os
import re
import secrets
import sys
import time
from contextlib import suppress
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlencode

from jupyter_core.utils import ensure_async
from jupyter_server.auth.decorator import allow_unauthenticated, authorized
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.serverapp import ServerApp
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from tornado.httpclient import AsyncHTTPClient, HTTPClientError, HTTPRequest
from tornado.iostream import IOStream
from tornado.web import HTTPError, RequestHandler, authenticated
from tornado.websocket import WebSocketClientConnection, WebSocketError, WebSocketHandler, websocket_connect

from explorer.web.links import APP_PATH, KEYS, START_VARIABLE
from explorer.web.notices import notice_page
from explorer.web.server import limits
from explorer.web.server.relay_settings import BROWSER_COOKIE, KEY_HEADER, SENDER_HEADER, TEACHER_HEADER, Relay, Status

_PRIVATE = re.compile(f"TOKEN|SECRET|PASSWORD|{START_VARIABLE}", re.IGNORECASE)
_STEADY = 5  # seconds. A server that ends sooner than this would only end again


class AppProcess:
    """Once started, it is started again if it is killed. It ends with Jupyter, which holds its standard input."""

    def __init__(self, prefix: str) -> None:
        self.relay, self.status = Relay(prefix, secrets.token_hex(24)), Status()
        self._running: asyncio.Task[None] | None = None

    async def start(self) -> bool:
        """Start it if need be, and return whether it is listening."""
        if not self._running or self._running.done():
            self._running = asyncio.create_task(self._run_and_restart())
        while not self.status.port and not self._running.done():
            await asyncio.sleep(0.1)
        return bool(self.status.port)

    async def _run_and_restart(self) -> None:
        while await self._run() > _STEADY:
            pass

    async def _run(self) -> float:
        """Run it until it ends, and return the seconds for which it listened."""
        environment = {name: value for name, value in os.environ.items() if not _PRIVATE.search(name)}
        pipe, command = asyncio.subprocess.PIPE, (sys.executable, "-P", "-m", "explorer.app.shell.hosted")
        process = await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe, env=environment)
        assert process.stdin and process.stdout
        process.stdin.write(f"{json.dumps(asdict(self.relay))}\n".encode())
        since = None
        async for line in process.stdout:
            with suppress(ValueError, TypeError):  # a library may print too
                self.status = Status(**json.loads(line))
                since = since or time.monotonic()
        self.status = Status()
        process.stdin.close()
        await process.wait()
        return time.monotonic() - since if since else 0


LONGEST_PAUSE = 3600  # seconds for which a page that sends nothing keeps a class's Jupyter server from seeming idle
_REQUEST_HEADERS = ("Host", "Origin", "Accept-Encoding")
_DROPPED_HEADERS = ("Connection", "Content-Length", "Date", "Server", "Transfer-Encoding", "Etag")


class Relayed(JupyterHandler):
    for_anyone = False  # even before there is a class

    def initialize(self, process: AppProcess) -> None:
        self.process = process

    def set_default_headers(self) -> None:
        """None of Jupyter's: on Binder, they let any site frame and read its pages."""

    def _sender(self) -> str:
        """The address that the nearest proxy saw, if Jupyter is set to trust one. A browser can forge the others."""
        connection: Any = self.request.connection
        stream: IOStream = connection.stream
        forwarded = self.request.headers.get("X-Forwarded-For", "").rpartition(",")[2].strip()
        if forwarded and self.settings["serverapp"].trust_xheaders:
            return forwarded
        peer = stream.socket.getpeername() if stream.socket else ""
        return str(peer[0]) if isinstance(peer, tuple) else ""

    async def prepare(self) -> None:  # type: ignore[override]
        await super().prepare()
        user, given = self.current_user, self.request.headers
        self.teacher = bool(
            user and await ensure_async(self.authorizer.is_authorized(self, user, "execute", "kernels"))
        )
        self.upstream_headers = {name: given[name] for name in _REQUEST_HEADERS if name in given}
        self.upstream_headers |= {KEY_HEADER: self.process.relay.key, SENDER_HEADER: self._sender()}
        if self.teacher:
            self.upstream_headers[TEACHER_HEADER] = "yes"
        if re.fullmatch(r"\w+", browser := self.get_cookie(BROWSER_COOKIE, "")):
            self.upstream_headers["Cookie"] = f"{BROWSER_COOKIE}={browser}"

    def upstream_request(self, scheme: str, **options: Any) -> HTTPRequest:
        port = self.process.status.port
        if not port or not (self.for_anyone or self.teacher or self.process.status.in_session):
            raise ConnectionRefusedError
        rest = (self.request.uri or "").removeprefix(self.process.relay.prefix)
        return HTTPRequest(f"{scheme}://127.0.0.1:{port}/{rest}", headers=self.upstream_headers, **options)


class RelayedFiles(Relayed):
    @allow_unauthenticated
    async def get(self) -> None:
        if self.teacher:  # who may come back to this address after Jupyter has been restarted
            await self.process.start()
        try:
            options = {"method": self.request.method, "follow_redirects": False, "decompress_response": False}
            reply = await AsyncHTTPClient().fetch(self.upstream_request("http", **options), raise_error=False)
        except (OSError, HTTPClientError):
            self.set_status(503)
            return self.write(notice_page("class-not-started", again=5))
        self.set_status(reply.code)
        for name, value in reply.headers.get_all():
            if name not in _DROPPED_HEADERS:
                self.set_header(name, value)
        self.write(reply.body)

    head = get


class StaticFiles(RelayedFiles):
    """Scripts and styles, which hold nothing of a user's. A hub takes no login from a request for a module script."""

    for_anyone = True


class RelayedSocket(Relayed, WebSocketHandler):
    upstream: WebSocketClientConnection | None = None
    ping_interval = 30  # keeps a proxy from closing a quiet socket
    max_message_size = limits.MESSAGE_BYTES
    check_origin = WebSocketHandler.check_origin  # type: ignore[assignment]  # on Binder, Jupyter's allows any

    def get_compression_options(self) -> dict[str, Any]:
        return limits.COMPRESSION

    @allow_unauthenticated
    async def get(self, *path: Any, **named: Any) -> None:
        await super().get()

    async def open(self, *_: str, **__: str) -> None:
        self.set_nodelay(True)
        self._last_message = time.monotonic()
        try:
            self.upstream = await websocket_connect(self.upstream_request("ws"), max_message_size=limits.UNSENT_BYTES)
        except (OSError, HTTPClientError, WebSocketError):
            return self.close()
        self.upstream.protocol.set_nodelay(True)  # type: ignore[union-attr]
        self._forwarding = asyncio.create_task(self._forward(self.upstream))
        if not self.ws_connection:  # the browser has gone meanwhile
            self.upstream.close()

    async def _forward(self, upstream: WebSocketClientConnection) -> None:
        while (message := await upstream.read_message()) is not None:
            with suppress(WebSocketError):
                await self.write_message(message, binary=isinstance(message, bytes))
        self.close(upstream.close_code)

    def _note_activity(self) -> None:
        """Binder and hubs stop a server that seems idle."""
        self.settings["last_activity_times"]["rules-explorer"] = datetime.now(UTC)

    async def on_message(self, message: str | bytes) -> None:
        self._last_message = time.monotonic()
        self._note_activity()
        if self.upstream:
            with suppress(WebSocketError):
                await self.upstream.write_message(message, binary=isinstance(message, bytes))

    def on_pong(self, data: bytes) -> None:
        """A hidden page sends no message, but its browser still answers pings."""
        if self.process.status.in_session and time.monotonic() - self._last_message < LONGEST_PAUSE:
            self._note_activity()

    def on_close(self) -> None:
        if self.upstream:
            self.upstream.close(self.close_code)


class AddSlash(RequestHandler):
    @allow_unauthenticated
    def get(self) -> None:
        self.redirect(f"{self.request.path}/?{self.request.query}".removesuffix("?"))


def relay_routes(process: AppProcess) -> list[tuple[Any, ...]]:
    prefix, given = re.escape(process.relay.prefix), {"process": process}
    return [
        (rf"{prefix}api/kernels/\w+/channels", RelayedSocket, given),
        (rf"{prefix}static/\w+/\w+\.\w+", StaticFiles, given),
        (rf"{prefix}(?:api/kernels/\w+)?", RelayedFiles, given),
        (prefix.removesuffix("/"), AddSlash),
    ]


RELAY_PATH, START_PATH = "rules-explorer/", "rules-explorer-start"
OLD_NOTEBOOK = "notebooks/app.ipynb"  # links made by release 1.0 ask Voilà for it


class OpenApp(JupyterHandler):
    """Where a link to the app leads. For Jupyter's user, it starts the app's server and redirects to it."""

    def initialize(self, process: AppProcess, for_class: bool) -> None:
        self.process, self.for_class = process, for_class

    @authenticated
    @authorized(action="execute", resource="kernels")  # type: ignore[untyped-decorator]
    async def get(self) -> None:
        if not await self.process.start():
            raise HTTPError(500, "Rules Explorer did not start. Jupyter's log says why.")
        asked = [("page", "class")] * self.for_class + [
            pair for pair in parse_qsl(self.request.query) if pair[0] in KEYS
        ]
        self.redirect(f"{self.process.relay.prefix}?{urlencode(asked)}".removesuffix("?"))


def _is_another_app(notebook: Path) -> bool:
    """Whether the user has an app of their own at the path of our old links, which is then left to Voilà."""
    return notebook.is_file() and b"explorer" not in notebook.read_bytes()


def _jupyter_server_extension_points() -> list[dict[str, Any]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(jupyter: ServerApp) -> None:
    base = jupyter.base_url
    process = AppProcess(base + RELAY_PATH)
    paths = [START_PATH, APP_PATH]
    if not _is_another_app(Path(jupyter.root_dir, OLD_NOTEBOOK)):
        paths.append(f"voila/render/{OLD_NOTEBOOK}")
    routes = [
        (re.escape(base + path), OpenApp, {"process": process, "for_class": path == START_PATH}) for path in paths
    ]
    jupyter.web_app.add_handlers(".*", [*routes, *relay_routes(process)])
    # Elsewhere, Jupyter is on its user's own machine, where `rules-explorer app` serves a class.
    if os.environ.keys() & {"BINDER_REPO_URL", "JUPYTERHUB_USER"}:
        os.environ[START_VARIABLE] = base + START_PATH  # for notebooks, which link to it


class PromptConnection(ZMQChannelsWebsocketConnection):
    """A click is answered by several small messages, which TCP would hold back for 40 ms or more to combine them."""

    def connect(self) -> Any:
        self.websocket_handler.set_nodelay(True)
        return super().connect()
