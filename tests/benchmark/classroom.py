"""A class on the app's server, with its default flags. The pupils speak the widget protocol, and draw nothing."""

import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random
from statistics import median

import psutil

from explorer import load, pegs, share_code, sniggle
from explorer.models.session import Session
from tests.benchmark import report, spread
from tests.browser.driving import app_server
from tests.browser.kernel_client import KernelClient
from tests.browser.player import next_click

CLICKS = 40
PING_EVERY = 1.5  # seconds, as a page in use does
TARGETS = {30: ("10 s", "50 / 200 ms", "500 MB"), 100: ("", "", "1,000 MB")}


def _lesson_plan(seed):
    """A link, and each click with the pieces that it leaves. Made beforehand, so as not to slow the measuring."""
    rng, code = Random(seed), share_code((sniggle, pegs)[seed % 2](seed=seed))
    session = Session(load(code))
    return code, [(*next_click(session, rng), session.scene("fr").pieces) for _ in range(CLICKS)]


def _arrive(url):
    """With an empty cache: every script that a first board needs."""
    pupil = KernelClient(url, timeout=300)
    for file in re.findall(r'(?:src|href|data-anywidget)="(static/[^"]+)"', pupil.page):
        with pupil.fetch(pupil.url + file) as reply:
            reply.read()
    return pupil.open(lang="fr")


def _pupil(url, seed, plan):
    """Open a link, then click about once a second, checking that each move is taken."""
    rng, (code, clicks), start = Random(seed), plan, time.perf_counter()
    pupil = _arrive(f"{url}?code={code}")
    first, delays, board, pinged = time.perf_counter() - start, [], pupil.widget("spots"), 0
    for kind, name, pieces in clicks:
        time.sleep(rng.uniform(0.5, 1.5))
        start = time.perf_counter()
        if kind == "square":
            pupil.tell(board, type="click", square=name)
        else:
            pupil.act(name)
        delays.append(time.perf_counter() - start)
        assert pupil.states[board]["pieces"] == pieces
        if sum(delays) + len(delays) > pinged * PING_EVERY:
            pupil.tell(pupil.bridge, type="ping", n=(pinged := pinged + 1))
    return first, delays, pupil


def _simulate(url, over):
    """Run the lab until the class is over; return how many games it played."""
    pupil = _arrive(f"{url}?page=lab&lang=en")
    pupil.act("Games", "1000000")
    pupil.act("run")
    while not over.wait(0.02):
        assert pupil.tick()
    return re.search(r"([\d,]+) of 1,000,000", pupil.html)[1]


def _memory(process, over):
    """The most that the server and its workers held at once, with shared pages counted for each."""
    most = 0
    while not over.wait(1):
        with suppress(psutil.NoSuchProcess):
            most = max(most, sum(one.memory_info().rss for one in (process, *process.children())))
    return most


def whole_class(sizes=(30, 100)):
    for size in sizes:
        plans, over = [_lesson_plan(seed) for seed in range(size)], threading.Event()
        with app_server() as server, ThreadPoolExecutor(size + 2) as threads:
            process = psutil.Process(server.pid)
            while process.cpu_percent(1) > 5:
                pass
            before = sum(process.cpu_times()[:2])
            memory, lab = threads.submit(_memory, process, over), threads.submit(_simulate, server.url, over)
            pupils = [threads.submit(_pupil, server.url, seed, plan) for seed, plan in enumerate(plans)]
            failures = [repr(error) for pupil in pupils if (error := pupil.exception())]
            over.set()
            failures += [repr(lab.exception())] if lab.exception() else []
            done, used = [p.result() for p in pupils if not p.exception()], sum(process.cpu_times()[:2]) - before
        name, firsts = f"{size} pupils and a simulation", [first for first, _, _ in done]
        first, answer, most = TARGETS.get(size, ("", "", ""))
        report(f"{name}: failures", failures or "none", "none")
        report(f"{name}: first board, median and worst", f"{median(firsts):.1f} and {max(firsts):.1f} s", first)
        report(f"{name}: answer to a click", spread([delay for _, delays, _ in done for delay in delays]), answer)
        report(f"{name}: memory at its highest", f"{memory.result() / 1e6:,.0f} MB", most)
        report(f"{name}: processor time of the server", f"{used:.0f} s")
        report(f"{name}: games simulated meanwhile", lab.exception() or lab.result())
