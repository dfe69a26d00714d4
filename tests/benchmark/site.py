"""The static site's first visit. Set EARLIER_SITE to another build's folder to time the two in turn."""

import os
import shutil
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from explorer.web.site.build import build
from tests.benchmark import report
from tests.browser.driving import PYTHON, User, free_port, launch, serving


def _visit(browser, url):
    """Seconds until a picture is shown, if there is one, and until the app takes clicks."""
    user, start, pictured = User(browser), time.perf_counter(), None
    user.page.goto(f"{url}?lesson=sniggle")
    if user.page.locator("img").count():
        user.page.wait_for_function("document.querySelector('img').naturalWidth")
        pictured = time.perf_counter() - start
    user.page.wait_for_function("!document.querySelector('#loading')", polling=100, timeout=240_000)
    ready = time.perf_counter() - start
    user.close()
    return pictured, ready


def first_visit(visits=3):
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(Path(folder) / "this")
        times = {"this": []}
        if earlier := os.environ.get("EARLIER_SITE"):
            shutil.copytree(earlier, Path(folder) / "earlier")
            times["earlier"] = []
        port, browser = free_port(), launch(playwright)
        with serving([PYTHON, "-m", "http.server", str(port), "--bind", "127.0.0.1"], port, cwd=folder) as server:
            for _ in range(visits):
                for name, found in times.items():
                    found.append(_visit(browser, f"{server.url}{name}/"))
    report("The site: first picture", f"{median(pictured for pictured, _ in times['this']):.1f} s")
    for name, found in times.items():
        report(f"The site, {name} build: ready for clicks", f"{median(ready for _, ready in found):.1f} s")
