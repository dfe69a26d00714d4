"""A Jupyter server's extension, for Binder and JupyterHub: its user starts a class's server, and pupils reach that.

The class's server is a process of its own that is given none of Jupyter's tokens.
"""

import asyncio
import json
import os
import re
import secrets
import sys
import time
from dataclasses import asdict
from typing import Any
from urllib.parse import urlencode

from jupyter_server.auth.decorator import authorized
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.serverapp import ServerApp
from tornado.web import HTTPError, authenticated

from explorer.text import LANGUAGES
from explorer.web.jupyter.relay import relay_routes
from explorer.web.links import START_VARIABLE
from explorer.web.server.relay_settings import TEACHER_COOKIE, Relay
from explorer.web.server.secret import data_folder, teachers_secret

CLASS_PATH, START_PATH = "rules-explorer/", "rules-explorer-start"
_PRIVATE = re.compile(f"TOKEN|SECRET|PASSWORD|{START_VARIABLE}", re.IGNORECASE)
_STEADY = 5  # seconds. A server that ends sooner than this would only end again


class ClassServer:
    """Once started, it is started again if it is killed. It ends with Jupyter, which holds its standard input."""

    def __init__(self, prefix: str) -> None:
        self.relay = Relay(prefix, secrets.token_hex(24))
        self.port = 0  # while it is not listening
        self._keeping: asyncio.Task[None] | None = None

    async def start(self) -> bool:
        if not self._keeping or self._keeping.done():
            self._keeping = asyncio.create_task(self._keep())
        while not self.port and not self._keeping.done():
            await asyncio.sleep(0.1)
        return bool(self.port)

    async def _keep(self) -> None:
        while await self._run() > _STEADY:
            pass

    async def _run(self) -> float:
        """For how long it listened."""
        environment = {name: value for name, value in os.environ.items() if not _PRIVATE.search(name)}
        pipe, command = asyncio.subprocess.PIPE, (sys.executable, "-P", "-m", "explorer.app.hosted")
        process = await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe, env=environment)
        assert process.stdin and process.stdout
        process.stdin.write(f"{json.dumps(asdict(self.relay))}\n".encode())
        since = None
        async for line in process.stdout:
            if not self.port and (listening := re.search(rb"http://localhost:(\d+)/", line)):
                self.port, since = int(listening[1]), time.monotonic()
        self.port = 0
        process.stdin.close()
        await process.wait()
        return time.monotonic() - since if since else 0


class StartClass(JupyterHandler):
    def initialize(self, server: ClassServer) -> None:
        self.server = server

    @authenticated
    @authorized(action="execute", resource="kernels")  # type: ignore[untyped-decorator]
    async def get(self) -> None:
        if not await self.server.start():
            raise HTTPError(500, "The class's server did not start. Jupyter's log says why.")
        prefix, secure = self.server.relay.prefix, self.request.protocol == "https"
        secret = teachers_secret(data_folder())
        self.set_cookie(TEACHER_COOKIE, secret, path=prefix, httponly=True, samesite="Lax", secure=secure)
        lang = self.get_query_argument("lang", "")
        self.redirect(f"{prefix}?{urlencode({'page': 'class'} | ({'lang': lang} if lang in LANGUAGES else {}))}")


def _jupyter_server_extension_points() -> list[dict[str, Any]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(jupyter: ServerApp) -> None:
    """Elsewhere, a Jupyter server is on its user's own machine, where `rules-explorer app` serves a class."""
    if os.environ.keys() & {"BINDER_REPO_URL", "JUPYTERHUB_USER"}:
        server, start = ClassServer(jupyter.base_url + CLASS_PATH), jupyter.base_url + START_PATH
        routes = [(re.escape(start), StartClass, {"server": server}), *relay_routes(server.relay, lambda: server.port)]
        jupyter.web_app.add_handlers(".*", routes)  # type: ignore[no-untyped-call]
        os.environ[START_VARIABLE] = start  # for the kernels, which show the way to it
