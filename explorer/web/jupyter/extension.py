"""A Jupyter server's extension, for Binder and JupyterHub: it starts the app's server, and relays to it."""

import os
import re
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlencode

from jupyter_server.auth.decorator import authorized
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.serverapp import ServerApp
from tornado.web import HTTPError, authenticated

from explorer.web.jupyter.relay import AppProcess, relay_routes
from explorer.web.links import APP_PATH, KEYS, START_VARIABLE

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
