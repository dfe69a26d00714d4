"""Start servers on this machine, and use the explorer in Chromium as a person would."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.error
import urllib.request
import uuid
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import nbformat
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import TimeoutError as TooLate
from playwright.sync_api import expect

from explorer.web.server.routes import DATA_VARIABLE, FILE

PYTHON = sys.executable
NO_CHROMIUM = "No Chromium: run `apt install chromium` or `.venv/bin/playwright install chromium`, or set CHROMIUM."
GAVE_UP = "[anywidget] Failed to initialize model."  # after 2 s, on a busy machine; our widgets recover
STAGES = [".jp-OutputArea-output", ".rx", ".rx-board", ".rx-app[data-ready]"]
READY = ".rx-app[data-ready] .rx-pieces, .rx-board-view .rx-pieces"
expect.set_options(timeout=20_000)


def find_chromium(playwright):
    """The headless shell first, since it takes much less processor time than the whole browser."""
    usual = "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"
    names = os.environ.get("CHROMIUM", ""), *usual, playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright):
    """It can reach this machine alone."""
    closed = "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return playwright.chromium.launch(executable_path=find_chromium(playwright), args=["--disable-gpu", *closed])


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def fetch(url, timeout=60, **more):
    """Our servers are on this machine, so no proxy is asked."""
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    return opener.open(urllib.request.Request(url, **more), timeout=timeout)


def status_of(url, **more):
    try:
        with fetch(url, **more) as reply:
            return reply.status
    except urllib.error.HTTPError as error:
        return error.code


@contextmanager
def serving(command, port, cwd=None, **environment):
    """Run a server with a Jupyter home of its own, until the block ends."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home, open(Path(home) / "log", "w+") as log:
        folders = {
            name: f"{home}/{name}"
            for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR", DATA_VARIABLE)
        } | environment
        server = subprocess.Popen(command, cwd=cwd or home, env=os.environ | folders, stdout=log, stderr=log)
        try:
            for _ in range(900):
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                assert server.poll() is None, Path(log.name).read_text()
                time.sleep(0.1)
            server.url, server.log = f"http://127.0.0.1:{port}/", Path(log.name)
            server.data = Path(folders[DATA_VARIABLE])
            if (server.data / FILE).exists():
                server.teacher_url = f"{server.url}teacher?key={(server.data / FILE).read_text()}"
            yield server
        finally:
            server.terminate()
            try:
                server.wait(30)
            except subprocess.TimeoutExpired:
                server.kill()


def app_server(*flags, python=PYTHON, port=None, data=None):
    """To start one again where it was, give the same `port`, and a `data` folder that outlives it."""
    port, kept = port or free_port(), {DATA_VARIABLE: str(data)} if data else {}
    return serving([python, "-m", "explorer", "app", "--port", str(port), "--no-browser", *flags], port, **kept)


@contextmanager
def lab_server(folder, python=PYTHON):
    port = free_port()
    command = [python, "-m", "explorer", "--dir", str(folder), "--port", str(port), "--no-browser"]
    with serving(command, port, JUPYTER_TOKEN="test") as server:
        server.folder = Path(folder)
        yield server


class User:
    """One browser tab. Its requests to other hosts are noted, along with console errors."""

    def __init__(self, browser, width=1366, height=768, **options):
        self.context = browser.new_context(viewport={"width": width, "height": height}, **options)
        self.page = self.root = self.context.new_page()
        self.errors, self.outside = [], []
        self.page.on(
            "console", lambda m: m.type == "error" and self.errors.append(f"{m.text} {m.location.get('url', '')}")
        )
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.context.on("request", self._note)

    def _note(self, request):
        if request.url.startswith("http") and urlsplit(request.url).hostname != "127.0.0.1":
            self.outside.append(request.url)

    def open(self, url, timeout=60_000):
        self.page.goto(url, wait_until="commit")
        return self.wait_for_board(timeout)

    def wait_for_board(self, timeout=60_000):
        try:
            self.root.locator(READY).first.wait_for(state="attached", timeout=timeout)
        except TooLate as error:
            reached = [stage for stage in STAGES if self.root.locator(stage).count()]
            error.add_note(f"The page got as far as {reached}, with the errors {self.errors}.")
            raise
        return self.settle()

    def run_notebook(self, server, name):
        """Open a notebook in JupyterLab and run its first cell."""
        self.page.goto(f"{server.url}lab/tree/{name}?token=test&reset")
        self.page.get_by_text("| Idle").wait_for(timeout=90_000)
        self.page.locator(".jp-CodeCell .cm-content").first.click()
        self.page.keyboard.press("Control+Enter")
        self.wait_for_board()
        self.page.locator(".rx").first.evaluate("part => part.scrollIntoView({block: 'start'})")
        return self.settle()

    def run_cells(self, server, *cells):
        """The same, for a new notebook of these cells."""
        self.notebook = server.folder / f"{uuid.uuid4().hex}.ipynb"
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
        nbformat.write(new_notebook(cells=list(map(new_code_cell, cells)), metadata=kernel), self.notebook)
        return self.run_notebook(server, self.notebook.name)

    def settle(self):
        """Wait until the kernel has answered all that was sent, and the page has stopped changing."""
        if not self.root.locator(".rx-app").count():  # a board alone has no way to ask
            return self
        self.root.locator(".rx-app").evaluate(
            """app => new Promise((done, fail) => {
                let last = performance.now(), answered = false;
                const changes = new MutationObserver(() => (last = performance.now()));
                changes.observe(app, {subtree: true, childList: true, attributes: true});
                app.ping().then(() => { answered = true; last = performance.now(); });
                const start = last, timer = setInterval(() => {
                    const now = performance.now(), drawn = app.querySelector('.rx-side > .rx-column .rx-panel');
                    if (now - start > 60000) fail(new Error('no answer'));
                    else if (!answered || !drawn || (now - last < 90 && now - start < 1500)) return;
                    clearInterval(timer); changes.disconnect(); done();
                }, 15);
            })"""
        )
        return self

    @property
    def side(self):
        return self.root.locator(".rx-side")

    def spot(self, square):
        return self.root.locator(".rx-board").evaluate("(board, name) => board.squareAt(name)", square)

    def button_at(self, act):
        box = self.page.evaluate(
            "selector => document.querySelector(selector).getBoundingClientRect().toJSON()",
            f'[data-act="{act}"]',
        )
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def paste(self, code):
        self.press("Play", "Save, open")
        self.type("Or paste a share code", code)
        self.press("Open the code")

    def click(self, *squares, touch=False):
        for square in squares:
            self.root.locator(".rx-board").scroll_into_view_if_needed()
            (self.page.touchscreen.tap if touch else self.page.mouse.click)(*self.spot(square))
            self.settle()

    def press(self, *names):
        for name in names:
            app = self.root.locator(".rx-app")
            button = app.get_by_role("button", name=name, exact=True)
            if not button.count() and app.locator(".rx-menu").get_by_text(name, exact=True).count():
                app.locator("[data-menu]").click()
            button.last.click()
            self.settle()

    def unfold(self, summary):
        fold = self.side.locator("details", has=self.page.get_by_text(summary, exact=True)).last
        if fold.get_attribute("open") is None:
            fold.locator("summary").first.click()

    def choose(self, label, option):
        self.side.get_by_label(label, exact=True).select_option(label=option)
        self.settle()

    def type(self, label, text):
        self.side.get_by_label(label, exact=True).fill(text)
        self.settle()

    def sees(self, text):
        expect(self.root.locator(".rx-app")).to_contain_text(text)

    def download(self, name):
        with self.page.expect_download(timeout=60_000) as coming:
            self.press(name)
        return Path(coming.value.path())

    def upload(self, path):
        self.side.locator("input[type=file]").set_input_files(path)
        self.page.wait_for_timeout(200)
        self.settle()

    def close(self):
        self.page.goto("about:blank")
        self.context.close()
