"""A browser's tab, with no browser: it holds what the app tells it to keep, and hands that back after a reload."""

import json

from explorer import explore
from explorer.app.shell.hosted import hosted_app
from tests.screen import Screen


class Tab:
    def __init__(self, query="", kept=None, visitor=None):
        self.visitor, self.heard, self.nudged = visitor, [], False
        self.query, self.kept, self.orders, self.downloads = query, dict(kept or {}), [], []
        self.app = None
        self.load(reloaded=False)

    def load(self, reloaded=True):
        if self.app:
            self.close()
        self.app = hosted_app(self.visitor) if self.visitor else explore(whole_page=True)
        self.screen, self.workspace, self.app.bridge.send = Screen(self.app), self.app.workspace, self._hear
        address = f"http://127.0.0.1/?{self.query}"
        self.app.receive({"type": "hello", "address": address, "kept": dict(self.kept), "reloaded": reloaded})
        return self

    def _hear(self, message, buffers=()):
        self.nudged |= "news" in message
        self.heard.append(message)
        self.downloads += [bytes(data) for data in buffers]
        if orders := json.loads(json.dumps(message)).get("keep"):
            self.orders.append(orders)
            held = {} if orders.get("whole") else self.kept
            self.kept = {key: text for key, text in held.items() if key not in orders["drop"]} | orders["put"]

    def close(self):
        assert self.app.failures == [], self.app.failures
        self.app.close()
