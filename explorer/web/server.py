"""Serve the app with Voilà: one kernel for each pupil, and nothing else on offer.

Voilà passes widget messages alone to a kernel, so no pupil can run code. The server's folder holds only the app's
notebook, and its file routes are closed.
"""

import os
import shutil
import socket
import sys
import tempfile
import threading
import webbrowser
from datetime import UTC, datetime
from pathlib import Path

from explorer import shipped
from explorer.analysis.simulation import WORKERS_VARIABLE
from explorer.engine.errors import InvalidInput
from explorer.text import LANGUAGES, say
from explorer.web.lab import skip_slow_import

skip_slow_import()

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager  # noqa: E402
from tornado.web import HTTPError, RequestHandler  # noqa: E402
from traitlets.config import Config  # noqa: E402
from voila.app import Voila  # noqa: E402
from voila.tornado.handler import TornadoVoilaHandler  # noqa: E402

from explorer.web.connection import PromptConnection  # noqa: E402

SHARE = Path(__file__).parent / "share"
SPARE_KERNELS = 2


class Kernels(AsyncMappingKernelManager):
    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        """A kernel whose page is gone goes six times sooner than one whose pupil is only listening."""
        kernel = self.kernel_model(kernel_id)  # type: ignore[no-untyped-call]
        idle = (datetime.now(UTC) - datetime.fromisoformat(kernel["last_activity"])).total_seconds()
        if idle > self.cull_idle_timeout / (1 if kernel["connections"] else 6):
            await self.shutdown_kernel(kernel_id)  # type: ignore[no-untyped-call]


class Entrance(TornadoVoilaHandler):  # type: ignore[misc]
    async def get(self, path: str = "") -> None:
        if path:
            raise HTTPError(404)
        _ = self.xsrf_token  # this sets the cookie without which a page that closes cannot end its kernel
        kernels = self.kernel_manager
        if (
            len(kernels.list_kernel_ids()) - kernels.get_pool_size(self.notebook_path) + self.settings["arriving"]
            >= self.settings["most"]
        ):
            self.set_status(503)
            await self.finish("".join(f'<p lang="{lang}">{say("room-full", lang)}</p>' for lang in LANGUAGES))
            return
        # The page reads the link by itself. With no arguments left, Voilà can hand out a kernel that is ready.
        self.request.arguments, self.request.query = {}, ""
        # Starting the next kernel would slow this page down, so that waits unless others are arriving too.
        kernels.fill_delay = 0 if self.settings["arriving"] else 5
        # The class's kernels are started once: replacing them all as it arrives would slow every click.
        if pool := getattr(kernels, "kernel_pools_config", {}).get("default"):
            pool["pool_size"] = min(pool["pool_size"], SPARE_KERNELS)
        self.settings["arriving"] += 1
        try:
            await super().get(path)
        finally:
            self.settings["arriving"] -= 1


class Closed(RequestHandler):
    def prepare(self) -> None:
        raise HTTPError(404)


class Server(Voila):  # type: ignore[misc]
    def init_handlers(self) -> list[tuple[object, ...]]:
        handlers = [
            (route, Entrance, *more) if kind is TornadoVoilaHandler else (route, kind, *more)
            for route, kind, *more in super().init_handlers()
        ]
        return [(r"/voila/(?:files|query)/.*", Closed), *handlers]


def _free(address: str, port: int) -> None:
    with socket.socket() as probe:
        if os.name == "posix":
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((address, port))
        except OSError as error:
            raise InvalidInput("port", port=str(port), cause=error.strerror or "") from None


def _room_names() -> list[str]:
    name = socket.gethostname()
    try:
        return [name, *(address for address in socket.gethostbyname_ex(name)[2] if not address.startswith("127."))]
    except OSError:
        return [name]


def serve(port: int, browser: bool, room: bool, ready: int, most: int, idle: int, lang: str) -> None:
    address = "0.0.0.0" if room else "127.0.0.1"
    _free(address, port)
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, [str(SHARE), os.environ.get("JUPYTER_PATH")]))
    if room:
        os.environ.setdefault(WORKERS_VARIABLE, "1")  # one pupil's lab must not take every core
    config = Config()
    config.VoilaConfiguration.update(
        template="rules-explorer",
        allow_template_override="NO",
        allow_theme_override="NO",
        file_allowlist=[],
        preheat_kernel=ready > 0,
        default_pool_size=ready,
        multi_kernel_manager_class=Kernels,
        extension_denylist=["jupyterlab-plotly", "jupyterlab_pygments"],
    )
    config.MappingKernelManager.update(cull_idle_timeout=idle, cull_interval=max(1, min(60, idle // 6)))
    if sys.platform == "linux":
        config.KernelManager.transport = "ipc"  # sockets in a private folder, rather than ports
    config.Voila.update(ip=address, port=port, port_retries=0, open_browser=False, log_level="ERROR")
    config.Voila.kernel_websocket_connection_class = PromptConnection
    config.Voila.tornado_settings = {
        "most": most,
        "arriving": 0,
        "allow_remote_access": room,
    }
    with tempfile.TemporaryDirectory(prefix="rules-explorer-") as folder:
        server = Server.instance(config=config)
        server.initialize([shutil.copy(shipped.NOTEBOOKS / "app.ipynb", folder)])
        for host in ["localhost", *(_room_names() if room else [])]:
            print(say("app-running", lang, address=f"http://{host}:{port}/"), flush=True)
        if browser:
            threading.Timer(1, webbrowser.open, [f"http://localhost:{port}/"]).start()
        server.start()
