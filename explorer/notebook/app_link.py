"""A link from a notebook to the app."""

import os

from explorer.draw.html import tag
from explorer.draw.shapes import LIGHT
from explorer.text import say
from explorer.text.language import language
from explorer.web.links import APP_PATH

BUTTON = f"display:inline-block;padding:.5em 1em;border-radius:.5em;background:{LIGHT};color:#fff;font-weight:700"


class AppLink:
    def _repr_html_(self) -> str:
        """Binder and JupyterHub tell a kernel where its server is. Elsewhere that is at the root."""
        address = os.environ.get("JUPYTERHUB_SERVICE_PREFIX", "/") + APP_PATH
        return str(tag("a", say("app-link", language()), href=address, target="_blank", style=BUTTON))

    def __repr__(self) -> str:
        return say("app-link-unrun", language())


def app_link() -> AppLink:
    """As a cell's result, a button that opens the app in a new tab."""
    return AppLink()
