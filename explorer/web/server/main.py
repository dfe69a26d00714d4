"""Serve the app to a whole class from one process."""

import asyncio
import gc
import json
import logging
import signal
import sys
import threading
import webbrowser
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from logging.handlers import QueueHandler, QueueListener
from queue import SimpleQueue

import ipywidgets

from explorer.classroom.shared.registry import ClassRegistry, Visitor
from explorer.engine import InvalidInput
from explorer.text import say
from explorer.web.lazy_packages import skip_slow_import
from explorer.web.server import files
from explorer.web.server.kernel import route_widgets_to_pages
from explorer.web.server.network import EVERYWHERE, LOCALHOST, Listener, allow_open_files
from explorer.web.server.relay_settings import Relay, Status
from explorer.web.server.routes import Hosting, application, data_folder, teachers_secret
from explorer.web.server.tabs import OpenTabs

# The server's output, written by a thread of its own.
#
# A Windows console blocks whoever writes to it while text is selected, as when the teacher copies a link.

_lines = logging.getLogger(__name__)


def write(line: str) -> None:
    """Print a line, without waiting."""
    _lines.info(line)


@contextmanager
def in_background() -> Iterator[None]:
    """Within this block, `write` goes to standard output, and errors that are logged go to standard error."""
    queue: SimpleQueue[logging.LogRecord] = SimpleQueue()
    output, errors = logging.StreamHandler(sys.stdout), logging.StreamHandler(sys.stderr)
    output.addFilter(logging.Filter(_lines.name))
    errors.setLevel(logging.ERROR)
    logging.basicConfig(level=logging.ERROR, format="%(message)s", handlers=[QueueHandler(queue)], force=True)
    _lines.setLevel(logging.INFO)
    listener = QueueListener(queue, output, errors, respect_handler_level=True)
    listener.start()
    try:
        yield
    finally:
        listener.stop()


RARELY = 100  # partial garbage collections to a full one, which stops a hundred pages for a fifth of a second
LINKS_FILE = "network-links"
Build = Callable[[Visitor], ipywidgets.Widget]
# Beside Ctrl-C: a request to end, and the closing of the terminal's window.
if sys.platform == "win32":
    STOP_SIGNALS = (signal.SIGTERM, signal.SIGBREAK)
else:
    STOP_SIGNALS = (signal.SIGTERM, signal.SIGHUP)


@dataclass(frozen=True)
class Settings:
    port: int
    browser: bool = False
    room: bool = False
    ready: int = 2
    most: int = 120
    idle: int = 3600
    lang: str = "en"
    relay: Relay | None = None


class Server:
    def __init__(self, settings: Settings, build: Build) -> None:
        folder = data_folder()
        self.settings, self.secret = settings, teachers_secret(folder)  # which makes the folder, for its owner alone
        self._reported, self._links_file = Status(), folder / LINKS_FILE
        self._opened_at: list[str] = []  # this machine's links when a code was last shown
        with suppress(OSError):
            self._opened_at = self._links_file.read_text(encoding="utf-8", errors="replace").split()
        self.registry, self.tabs = ClassRegistry(folder), OpenTabs(settings.most, settings.idle)
        self.listener, self.loop = Listener(settings.port), asyncio.get_running_loop()
        host = Hosting(self.registry, self.secret, self.tabs, build, self.open_to_network, settings.relay)
        self.application = application(host)

    def say(self, key: str, **details: str) -> None:
        write(say(key, self.settings.lang, **details))

    def _report_to_relay(self) -> None:
        if self.settings.relay and (status := Status(self.listener.port, self.registry.in_session())) != self._reported:
            self._reported = status
            write(json.dumps(asdict(status)))

    def open_to_network(self) -> list[str]:
        """A code is on show: let this network's devices connect, and return the links. Any thread may call it."""
        self.loop.call_soon_threadsafe(self._report_to_relay)
        if self.settings.relay or not (links := self.listener.network_links()):
            return []
        if links != self._opened_at or self.listener.address != EVERYWHERE:
            asyncio.run_coroutine_threadsafe(self._open_at(links), self.loop).result()
        return links

    async def _open_at(self, links: list[str]) -> None:
        self._opened_at = links
        with suppress(OSError):  # the disk may be full
            self._links_file.write_text("\n".join(links), encoding="utf-8")
        self._listen()

    def _listen(self) -> None:
        """Beyond this machine only while a class or a game needs it, and only where its code was shown."""
        settings = self.settings
        needed = self.registry.in_session() and not {*self._opened_at[:1]}.isdisjoint(self.listener.network_links())
        address = EVERYWHERE if (settings.room or needed) and not settings.relay else LOCALHOST
        if address != (before := self.listener.address):
            self.listener.listen(self.application, address)
            if address == EVERYWHERE:
                self._say_addresses()
            elif before:
                self.say("app-closed")

    def _say_addresses(self) -> None:
        for link in (links := self.listener.network_links()):
            self.say("app-room", address=link)
        if not links:
            self.say("app-no-network")

    def _start(self) -> None:
        settings = self.settings
        self._listen()
        if settings.relay:
            return self._report_to_relay()
        address = f"http://localhost:{self.listener.port}/"
        self.registry.store.note_address(address)
        self.say("app-running", address=address)
        self.say("app-teacher", address=f"{address}teacher?key={self.secret}")
        if self.registry.in_session() and self.listener.address == EVERYWHERE:
            self.say("app-in-session")
        if settings.browser:
            threading.Thread(target=webbrowser.open, args=[f"{address}teacher?key={self.secret}"], daemon=True).start()

    async def run(self, warm_up: Callable[[], None]) -> None:
        files.page()
        stopped = asyncio.Event()
        for number in STOP_SIGNALS:
            if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
                signal.signal(number, lambda *_: self.loop.call_soon_threadsafe(stopped.set))
        self._start()
        try:
            if self.settings.ready:
                await self.tabs.warm_up(warm_up)
                gc.freeze()  # so that garbage collections, which pause every page, skip what is loaded
            while not stopped.is_set():
                with suppress(TimeoutError):
                    await asyncio.wait_for(stopped.wait(), 1)
                await asyncio.to_thread(self.registry.tend)  # it waits for the disk
                with suppress(InvalidInput):  # the page that asked has been told
                    self._listen()
                self.tabs.sweep()
                self._report_to_relay()
        finally:
            await self.tabs.close()
            self.registry.close()


def serve(settings: Settings, build: Build, warm_up: Callable[[], None]) -> None:
    """`build` makes each page's widget. `warm_up` is run once, to load what pages will need."""

    async def run() -> None:
        await Server(settings, build).run(warm_up)

    gc.set_threshold(*gc.get_threshold()[:2], RARELY)
    allow_open_files()
    skip_slow_import()
    route_widgets_to_pages()
    with in_background():
        asyncio.run(run())
