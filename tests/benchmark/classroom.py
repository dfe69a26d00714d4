import time
from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import median

import psutil

from explorer import load, share_code, sniggle
from explorer.models.session import Session
from tests.benchmark import report, spread
from tests.browser.driving import app_server
from tests.browser.kernel_client import KernelClient
from tests.browser.player import next_click

PUPILS, CLICKS = 30, 40


class Pupil:
    """Keeps each widget's state as a browser would, from the kernel's replies."""

    def __init__(self, url):
        self.client = KernelClient(url, timeout=300)
        self.states = {name: widget["state"] for name, widget in self.client.widgets().items()}

    def widget(self, trait, holding=""):
        return next(name for name, state in self.states.items() if trait in state and holding in str(state[trait]))

    def tell(self, widget, **content):
        for reply in self.client.tell(widget, revision=self.states[widget].get("revision"), **content):
            name, data = reply["content"].get("comm_id"), reply["content"].get("data", {})
            assert "failure" not in data.get("content", {})
            if reply["msg_type"] == "comm_close":
                self.states.pop(name, None)
            elif "state" in data:
                self.states.setdefault(name, {}).update(data["state"])


def _pupil(url, seed):
    """Open a link, then click about once a second, checking that each move is taken."""
    rng, session, start = Random(seed), Session(load(share_code(sniggle(seed=seed)))), time.perf_counter()
    pupil = Pupil(url)
    pupil.tell(pupil.widget("alarm"), type="hello", address=f"{url}?code={share_code(session.game)}", lang="fr")
    first, delays, board = time.perf_counter() - start, [], pupil.widget("spots")
    for _ in range(CLICKS):
        time.sleep(rng.uniform(0.5, 1.5))
        kind, name = next_click(session, rng)
        start = time.perf_counter()
        if kind == "square":
            pupil.tell(board, type="click", square=name)
        else:
            pupil.tell(pupil.widget("html", f'data-act="{name}"'), act=name)
        delays.append(time.perf_counter() - start)
        assert pupil.states[board]["pieces"] == session.scene("fr").pieces
    return first, delays, pupil


def whole_class(pools=(PUPILS, 2)):
    for ready in pools:
        with app_server("--ready", str(ready)) as server, ThreadPoolExecutor(PUPILS) as threads:
            time.sleep(10)
            while psutil.cpu_percent(3) > 25:
                pass
            pupils = [threads.submit(_pupil, server.url, seed) for seed in range(PUPILS)]
            done = [pupil.result() for pupil in pupils if not pupil.exception()]
            process = psutil.Process(server.pid)
            memory = sum(one.memory_full_info().pss for one in (process, *process.children()))
            name, firsts = f"{PUPILS} pupils, `--ready {ready}`", [first for first, _, _ in done]
            report(f"{name}: failures", [repr(p.exception()) for p in pupils if p.exception()] or "none", "none")
            report(f"{name}: first board, median and worst", f"{median(firsts):.1f} and {max(firsts):.1f} s")
            report(f"{name}: answer to a click", spread([delay for _, delays, _ in done for delay in delays]))
            report(f"{name}: memory, server and {len(process.children())} kernels", f"{memory / 1e9:.1f} GB")
