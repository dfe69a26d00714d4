"""Debian's Firefox and WebKit, which Playwright cannot drive: just enough of WebDriver for each."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from itertools import count

import websocket

from tests.browser.driving import fetch, free_port

CONTROL = "\ue009"


def soon(find, seconds=45):
    until = time.monotonic() + seconds
    while not (found := find()):
        assert time.monotonic() < until, "it never came"
        time.sleep(0.1)
    return found


@contextmanager
def running(command, port, home):
    """With a home folder of its own, and no proxy."""
    environment = {name: value for name, value in os.environ.items() if "proxy" not in name.lower()}
    environment |= {"HOME": str(home), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    with open(home / "log", "w") as log:
        process = subprocess.Popen(command, env=environment, stdout=log, stderr=log, start_new_session=True)

    def listening():
        assert process.poll() is None, (home / "log").read_text()
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    try:
        soon(listening)
        yield
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.wait(30)


class Browser:
    def click(self, x, y):
        steps = [{"type": "pointerMove", "x": round(x), "y": round(y)}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.act({"type": "pointer", "id": "mouse", "actions": steps})

    def paste(self):
        keys = [("keyDown", CONTROL), ("keyDown", "v"), ("keyUp", "v"), ("keyUp", CONTROL)]
        self.act({"type": "key", "id": "keys", "actions": [{"type": kind, "value": key} for kind, key in keys]})


class Firefox(Browser):
    """It speaks WebDriver BiDi by itself."""

    NEEDS = ("firefox-esr",)
    PACKAGES = "firefox-esr"

    @contextmanager
    def started(self, home):
        port, self.numbers = free_port(), count()
        settings = {"browser.download.folderList": 2, "browser.download.dir": str(home)}
        # Firefox calls its makers as it starts, so all but our own server goes to a proxy that is not there.
        proxy = {"type": 1, "no_proxies_on": socket.gethostname(), "failover_direct": False, "allow_bypass": False}
        proxy |= {"http": "127.0.0.1", "ssl": "127.0.0.1"} | dict.fromkeys(("http_port", "ssl_port"), free_port())
        settings |= {f"network.proxy.{name}": value for name, value in proxy.items()} | {"network.trr.mode": 5}
        (home / "user.js").write_text("".join(f"user_pref({json.dumps(pair)[1:-1]});\n" for pair in settings.items()))
        with running(["firefox-esr", "--headless", "--profile", home, f"--remote-debugging-port={port}"], port, home):
            self.line = websocket.create_connection(
                f"ws://127.0.0.1:{port}/session", timeout=90, suppress_origin=True, http_no_proxy=["127.0.0.1"]
            )
            self.call("session.new", capabilities={})
            self.tab = self.call("browsingContext.getTree")["contexts"][0]["context"]
            yield self

    def call(self, method, **params):
        self.line.send(json.dumps({"id": next(self.numbers), "method": method, "params": params}))
        reply = json.loads(self.line.recv())
        assert reply["type"] == "success", reply
        return reply["result"]

    def go(self, url):
        self.call("browsingContext.navigate", context=self.tab, url=url, wait="interactive")

    def reload(self):
        self.call("browsingContext.reload", context=self.tab, wait="interactive")

    def value(self, expression):
        script = f"(async () => JSON.stringify(await ({expression}) ?? null))()"
        reply = self.call("script.evaluate", expression=script, target={"context": self.tab}, awaitPromise=True)
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def act(self, source):
        self.call("input.performActions", context=self.tab, actions=[source])


class WebKit(Browser):
    NEEDS = ("WebKitWebDriver", "xvfb-run", "xauth")
    PACKAGES = "webkit2gtk-driver xvfb xauth"

    @contextmanager
    def started(self, home):
        port = free_port()
        with running(
            ["xvfb-run", "-a", "-s", "-screen 0 1400x900x24", "WebKitWebDriver", f"--port={port}"], port, home
        ):
            self.session = f"http://127.0.0.1:{port}/session"
            self.session += "/" + self.call("", capabilities={})["sessionId"]
            yield self

    def call(self, path, **body):
        with fetch(self.session + path, timeout=90, data=json.dumps(body).encode()) as reply:
            return json.load(reply)["value"]

    def go(self, url):
        self.call("/url", url=url)

    def reload(self):
        self.call("/refresh")

    def value(self, expression):
        return self.call("/execute/sync", script=f"return ({expression})", args=[])

    def act(self, source):
        self.call("/actions", actions=[source])


def lacking(kind):
    return None if all(map(shutil.which, kind.NEEDS)) else f"No {kind.__name__}: run `apt install {kind.PACKAGES}`."
