"""The server's routes, and the teacher's secret that guards them. Links are relative, so any prefix works."""

import asyncio
import os
import re
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlencode

import ipywidgets
import platformdirs
from tornado.web import Application, HTTPError, RequestHandler
from tornado.websocket import WebSocketHandler

from explorer.classroom.shared.registry import ClassRegistry, Visitor
from explorer.files import disk
from explorer.web.notices import notice_page
from explorer.web.server import files, limits
from explorer.web.server.limits import FULL, GONE
from explorer.web.server.relay_settings import BROWSER_COOKIE, KEY_HEADER, SENDER_HEADER, TEACHER_HEADER, Relay
from explorer.web.server.tabs import OpenTab, OpenTabs, Owner

DATA_VARIABLE = "RULES_EXPLORER_DATA"
FILE = "teacher-secret"


def data_folder() -> Path:
    return Path(os.environ.get(DATA_VARIABLE) or platformdirs.user_data_path("rules-explorer", appauthor=False))


def teachers_secret(folder: Path) -> str:
    """The same after a restart, so that the teacher's open page is still the teacher's."""
    path = folder / FILE
    with disk.trying_to("write", path):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch(mode=0o600)
        path.chmod(0o600)
        if not re.fullmatch(rb"[0-9a-f]{48}", path.read_bytes()):
            path.write_text(secrets.token_hex(24), encoding="ascii")
        return path.read_text(encoding="ascii")


def matches(shown: str, secret: str) -> bool:
    return bool(secret) and secrets.compare_digest(shown.encode(errors="replace"), secret.encode())


TEACHER_COOKIE = "rules-explorer-teacher"
LEFT = (1000, 1001)  # how a browser closes the socket of a page that is closed or reloaded
NOT_A_MESSAGE = 1008


@dataclass(frozen=True)
class Hosting:
    """What the routes need of the server."""

    registry: ClassRegistry
    secret: str
    tabs: OpenTabs
    build: Callable[[Visitor], ipywidgets.Widget]
    open_to_network: Callable[[], list[str]]
    relay: Relay | None = None


class Route(RequestHandler):
    def initialize(self, host: Hosting) -> None:
        self.host = host

    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("X-Frame-Options", "SAMEORIGIN")

    @property
    def relayed(self) -> bool:
        """Whether the request came through our Jupyter extension, whose headers can then be trusted."""
        return bool(self.host.relay and matches(self.request.headers.get(KEY_HEADER, ""), self.host.relay.key))

    @property
    def owner(self) -> Owner:
        if self.host.relay:
            teacher = self.relayed and TEACHER_HEADER in self.request.headers
        else:
            teacher = matches(self.get_cookie(TEACHER_COOKIE, ""), self.host.secret)
        return Owner(self.get_cookie(BROWSER_COOKIE, ""), teacher)

    def set_private_cookie(self, name: str, value: str) -> None:
        self.set_cookie(
            name, value, path=self.host.relay.prefix if self.host.relay else "/", httponly=True, samesite="Lax"
        )

    def refuse(self, status: int, key: str, again: int = 0) -> None:
        self.set_status(status)
        self.write(notice_page(key, again))


class FrontPage(Route):
    def get(self) -> None:
        if not self.host.tabs.admits(self.owner):
            return self.refuse(503, "room-full", again=15)
        if not self.owner.browser:
            self.set_private_cookie(BROWSER_COOKIE, secrets.token_hex(16))
        self.set_header("Content-Security-Policy", files.content_security_policy(self.request.host))
        self.write(files.page())


class TeacherLink(Route):
    """Moves the secret from the address to a cookie, which neither the projector nor a script can see."""

    def get(self) -> None:
        if not matches(self.get_query_argument("key", ""), self.host.secret):
            return self.refuse(403, "not-teachers-link")
        self.set_private_cookie(TEACHER_COOKIE, self.host.secret)
        rest = urlencode([pair for pair in parse_qsl(self.request.query) if pair[0] != "key"])
        self.redirect(f"./?{rest}" if rest else "./")


class Static(Route):
    def compute_etag(self) -> None:
        return None

    def head(self, name: str) -> None:
        if name not in files.files():
            raise HTTPError(404)
        self.set_header("Content-Type", f"{files.files()[name].content_type}; charset=utf-8")

    async def get(self, name: str) -> None:
        self.head(name)
        file, gzipped = files.files()[name], "gzip" in self.request.headers.get("Accept-Encoding", "")
        self.set_header("Cache-Control", "max-age=31536000, immutable")
        self.set_header("Vary", "Accept-Encoding")
        if gzipped:
            self.set_header("Content-Encoding", "gzip")
        self.write(await asyncio.to_thread(lambda: file.compressed if gzipped else file.content))


class KernelState(Route):
    """Whether a kernel is alive, in Jupyter's format. Another browser's kernel is reported dead."""

    def get(self, name: str) -> None:
        alive = self.host.tabs.find(name, self.owner)
        self.write({"id": name, "name": "page", "execution_state": "idle" if alive else "dead"})


class Socket(Route, WebSocketHandler):
    """A page's WebSocket. Tornado refuses one from a page of another origin."""

    tab: OpenTab | None = None

    def get_compression_options(self) -> dict[str, Any]:
        return limits.COMPRESSION

    def open(self, *path: str, **_: str) -> None:
        self.set_nodelay(True)  # a click is answered by several small messages, which TCP would hold back
        tabs, owner, self.name = self.host.tabs, self.owner, path[0]
        self.tab = tabs.find(self.name, owner)
        if not self.tab:
            if self.name in tabs.by_name or self.get_query_argument("again", ""):
                return self.close(GONE)
            if not tabs.admits(owner):
                return self.close(FULL)
            self.tab = tabs.enter(self.name, owner, partial(self.host.build, self._visitor()))
        self.tab.connect(self)

    def _visitor(self) -> Visitor:
        host, headers, teacher = self.host, self.request.headers, self.owner.teacher
        if host.relay and self.relayed:
            # Only the browser knows the scheme that it used.
            public = headers.get("Origin", f"http://{self.request.host}") + host.relay.prefix
            return Visitor(
                host.registry, teacher, headers.get(SENDER_HEADER, ""), lambda: [*host.open_to_network(), public]
            )
        return Visitor(host.registry, teacher, self.request.remote_ip or "", host.open_to_network)

    async def on_message(self, message: str | bytes) -> None:
        if self.tab and self.tab.socket is self and not await self.tab.receive(message):
            self.close(NOT_A_MESSAGE)

    def on_close(self) -> None:
        tab, self.tab = self.tab, None
        if tab and tab.socket is self:
            tab.connect(None)
            if self.close_code in LEFT:
                self.host.tabs.leave(self.name)


def application(host: Hosting) -> Application:
    kernel = r"/api/kernels/([0-9a-f]{32})"
    routes: dict[str, Any] = {
        "/": FrontPage,
        "/teacher": TeacherLink,
        r"/static/\w+/([\w.]+)": Static,
        kernel: KernelState,
        f"{kernel}/channels": Socket,
    }
    return Application(
        [(path, route, {"host": host}) for path, route in routes.items()],
        websocket_max_message_size=limits.MESSAGE_BYTES,
        websocket_ping_interval=30,  # finds a tablet that has gone to sleep
        log_function=lambda _: None,  # an address can hold the teacher's secret
    )
