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


def _pupil(url, seed):
    """Open a link, load the figure, then click about once a second, checking that each move is taken."""
    rng, session, start = Random(seed), Session(load(share_code(sniggle(seed=seed)))), time.perf_counter()
    client = KernelClient(url, timeout=300)
    states = {name: widget["state"] for name, widget in client.widgets().items()}
    bridge, panel = (next(name for name, state in states.items() if trait in state) for trait in ("spots", "live"))
    revision = 0

    def tell(widget, **content):
        nonlocal revision
        for reply in client.tell(widget, revision=revision, **content):
            data = reply["content"].get("data", {})
            assert "failure" not in data.get("content", {})
            revision = data.get("state", {}).get("revision", revision)

    tell(bridge, type="hello", address=f"{url}?code={share_code(session.game)}", lang="fr")
    first, delays = time.perf_counter() - start, []
    for kind in ("shown", "figure"):
        tell(bridge, type=kind)
    for _ in range(CLICKS):
        time.sleep(rng.uniform(0.5, 1.5))
        before, seen, start = session.game, revision, time.perf_counter()
        act, value = next_click(session, rng)
        tell(bridge, type="click", square=value) if act == "square" else tell(panel, act=act, value=value)
        delays.append(time.perf_counter() - start)
        assert (revision > seen) == (session.game is not before)
    return first, delays, client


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
