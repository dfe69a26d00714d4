"""The app as the class's server shows it. Run as a module, this is the server that web/jupyter/extension.py starts."""

import json
import os
import signal
import sys
import threading

from explorer.app.page_id import PageId
from explorer.app.shell.app import App
from explorer.app.workspace import Workspace
from explorer.classroom.shared.registry import Visitor
from explorer.text import LANGUAGES
from explorer.web.server.main import Settings, serve
from explorer.web.server.relay_settings import Relay


def hosted_app(visitor: Visitor) -> App:
    return App(Workspace(), whole_page=True, autosaves=True, visitor=visitor)


def warm_up() -> None:
    """Load what the first pupils would otherwise wait for: the words, the boards, the courses and Plotly."""
    app = App(Workspace())
    for lang in LANGUAGES:
        app.workspace.speak(lang)
        app.workspace.go(PageId.LEARN)
    app.context.make_chart("lab")
    app.close()


def _end_with_input() -> None:
    """Stop the server when its standard input closes, as it does when Jupyter ends."""
    while os.read(sys.stdin.fileno(), 1):
        pass
    signal.raise_signal(signal.SIGTERM)


if __name__ == "__main__":
    relay = Relay(**json.loads(sys.stdin.readline()))
    threading.Thread(target=_end_with_input, daemon=True).start()
    serve(Settings(port=0, relay=relay), hosted_app, warm_up)
