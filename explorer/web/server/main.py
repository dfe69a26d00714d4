"""Serve the app to a whole class from one process."""

import asyncio
import gc
import logging
import signal
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import ipywidgets

from explorer.live_class.registry import ClassRegistry
from explorer.live_class.visitor import Visitor
from explorer.text import say
from explorer.web.lazy_packages import skip_slow_import
from explorer.web.server import files
from explorer.web.server.network import EVERYWHERE, HERE, Listener, allow_open_files
from explorer.web.server.relay_settings import Relay
from explorer.web.server.secret import data_folder, teachers_secret

Build = Callable[[Visitor], ipywidgets.Widget]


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
        skip_slow_import()
        from explorer.web.server.routes import Host, application
        from explorer.web.server.sessions import Sessions

        self.registry, self.sessions = ClassRegistry(folder), Sessions(settings.most, settings.idle)
        self.listener, self.loop = Listener(settings.port), asyncio.get_running_loop()
        host = Host(self.registry, self.secret, self.sessions, build, self.open_to_network, settings.relay)
        self.application = application(host)

    def say(self, key: str, **details: str) -> None:
        print(say(key, self.settings.lang, **details), flush=True)

    def open_to_network(self) -> list[str]:
        """For a page's thread."""
        if self.settings.relay or not (links := self.listener.network_links()):
            return []
        if self.listener.address != EVERYWHERE:
            asyncio.run_coroutine_threadsafe(self._open_to_network(), self.loop).result()
        return links

    async def _open_to_network(self) -> None:
        if self.listener.address != EVERYWHERE:
            self.listener.listen(self.application, EVERYWHERE)
            self._say_addresses()

    def _say_addresses(self) -> None:
        for link in (links := self.listener.network_links()):
            self.say("app-room", address=link)
        if not links:
            self.say("app-no-network")

    def _start(self) -> None:
        settings = self.settings
        awaited = self.registry.in_session() and not settings.relay
        self.listener.listen(self.application, EVERYWHERE if settings.room or awaited else HERE)
        address = f"http://localhost:{self.listener.port}/"
        self.registry.store.note_address(address)
        self.say("app-running", address=address)
        if not settings.relay:
            self.say("app-teacher", address=f"{address}teacher?key={self.secret}")
        if awaited:
            self.say("app-in-session")
        if self.listener.address == EVERYWHERE:
            self._say_addresses()
        if settings.browser:
            threading.Thread(target=webbrowser.open, args=[f"{address}teacher?key={self.secret}"], daemon=True).start()

    async def run(self, rehearse: Callable[[], None]) -> None:
        files.page()
        stopped = asyncio.Event()
        with suppress(NotImplementedError):  # on Windows
            self.loop.add_signal_handler(signal.SIGTERM, stopped.set)
        self._start()
        try:
            if self.settings.ready:
                await self.sessions.rehearse(rehearse)
                gc.freeze()  # or every page would wait, now and then, while all that is loaded is searched for garbage
            while not stopped.is_set():
                with suppress(TimeoutError):
                    await asyncio.wait_for(stopped.wait(), 1)
                self.registry.retry_writing()
                self.sessions.sweep()
        finally:
            await self.sessions.close()
            self.registry.close()


def serve(settings: Settings, build: Build, rehearse: Callable[[], None]) -> None:
    """`build` makes each page's widget. `rehearse` is run once, to load what pages will need."""

    async def run() -> None:
        await Server(settings, build).run(rehearse)

    allow_open_files()
    logging.basicConfig(level=logging.ERROR)
    asyncio.run(run())
