"""A class on the app's server, with its default flags. The pupils speak the widget protocol, and draw nothing."""

import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random
from statistics import median

import psutil

from explorer import pegs, share_code, sniggle
from explorer.app.play.timeline import GameInPlay
from explorer.files import codes, records
from tests.benchmark import report, spread
from tests.browser.driving import app_server
from tests.browser.kernel_client import KernelClient
from tests.browser.player import next_click

CLICKS = 40
TARGETS = {30: ("10 s", "50 / 200 ms", "1 s", "500 MB"), 100: ("8 s", "100 / 300 ms", "", "1,000 MB")}


def _lesson_plan(seed):
    """A link, and each click with the pieces that it leaves. Made beforehand, so as not to slow the measuring."""
    rng, game = Random(seed), (sniggle, pegs)[seed % 2](seed=seed)
    code, session = codes.pack(records.screen_record(records.Saved(game, played=True))), GameInPlay(game)
    session.begin(records.read_saved(codes.read_data(code)))
    return code, [(*next_click(session, rng), session.scene("fr").pieces) for _ in range(CLICKS)]


def _arrive(url):
    """With an empty cache: every script that a first board needs."""
    pupil = KernelClient(url, timeout=300)
    for file in re.findall(r'(?:src|href)="(static/[^"]+)"', pupil.page):
        with pupil.fetch(pupil.url + file) as reply:
            reply.read()
    return pupil.open(lang="fr")


def _offer(client, start):
    return found[1] if (found := re.search(f'data-act="({start}[^"]*)"', client.html)) else None


class Pupil:
    """Opens a game's link, joins the class, clicks about once a second, then answers the teacher's question."""

    def __init__(self, seed):
        self.rng, self.delays, self.ready, self.answered = Random(seed), [], False, None
        self.code, self.clicks = _lesson_plan(seed)
        self.learns = seed % 3 == 0  # what is done in the course is stored, and shown in the teacher's grid

    def attend(self, url, class_code):
        start = time.perf_counter()
        self.client = client = _arrive(f"{url}?code={self.code}")
        self.first, self.board = time.perf_counter() - start, client.widget("spots")
        for step in (["go:home"], ["go:join"], ["Code de la classe", class_code], ["Prénom ou pseudo", self.name()]):
            self._timed(client.act, *step)
        self._timed(client.act, "join")
        self._timed(client.act, "go:learn" if self.learns else "go:play")
        for kind, name, pieces in self.clicks:
            if self.learns:
                self._learn()
                continue
            self._timed(self._click if kind == "square" else client.act, name)
            assert client.states[self.board]["pieces"] == pieces
        self.ready = True
        self._answer()

    def name(self):
        return "".join(self.rng.choices("abcdefgh", k=12))

    def _click(self, square):
        self.client.tell(self.board, type="click", square=square)

    def _learn(self):
        if self.rng.random() < 0.3:
            self._timed(self.client.act, self.rng.choice(re.findall('data-act="(level:[0-9]+)"', self.client.html)))
        else:
            self._timed(self._click, self.rng.choice(("h3", "h4", "h5", "i5", "e3", "e4")))

    def _timed(self, action, *given):
        self.client.wait(self.rng.uniform(0.5, 1.5))
        start = time.perf_counter()
        action(*given)
        self.delays.append(time.perf_counter() - start)

    def _answer(self):
        answer = self.client.wait(300, lambda: _offer(self.client, "answer:1:"))
        self.client.wait(self.rng.uniform(0, 5))
        self.answered = time.perf_counter()
        self.client.act(answer)


def _start_class(server):
    teacher = KernelClient(f"{server.teacher_url}&page=class&code={share_code(sniggle(red='h3', roll=(1, 2)))}").open()
    teacher.act("start")
    code = re.search("rx-class-code[^>]*>([^<]+)", teacher.html)[1]
    teacher.act("show_view:grid")
    return teacher, code


def _ask(teacher, size):
    """When the teacher's page first showed each answer."""
    teacher.act("go:coach")
    teacher.act(_offer(teacher, "_ask"))
    teacher.act(_offer(teacher, "ask:judge"))
    seen = []

    def all_in():
        shown = int(re.search(r"Answers: (\d+) of", teacher.html)[1])
        seen.extend([time.perf_counter()] * (shown - len(seen)))
        return shown == size

    teacher.wait(30, all_in)
    return seen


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


def _period(server, pupils, threads):
    """The seconds that each answer took to reach the teacher, the memory, and the games simulated."""
    teacher, code = _start_class(server)
    process, over = psutil.Process(server.pid), threading.Event()
    memory, lab = threads.submit(_memory, process, over), threads.submit(_simulate, server.url, over)
    try:
        as_pupil = {pupil: threads.submit(pupil.attend, server.url, code) for pupil in pupils}
        teacher.wait(600, lambda: all(pupil.ready or one.done() for pupil, one in as_pupil.items()))
        seen = _ask(teacher, sum(pupil.ready for pupil in pupils))
        if failures := [repr(one.exception()) for one in as_pupil.values() if one.exception()]:
            raise SystemExit(f"{len(failures)} of {len(pupils)} pupils failed: {set(failures)}")
    finally:
        over.set()
    assert len(seen) == len(pupils), f"only {len(seen)} answers reached the teacher"
    sent = sorted(pupil.answered for pupil in pupils)
    return [at - since for since, at in zip(sent, seen, strict=True)], memory.result(), lab.result()


def whole_class(sizes=(30, 100)):
    for size in sizes:
        pupils = [Pupil(seed) for seed in range(size)]
        with app_server() as server, ThreadPoolExecutor(size + 2) as threads:
            answers, memory, games = _period(server, pupils, threads)
            used = sum(psutil.Process(server.pid).cpu_times()[:2])
        name, firsts = f"{size} pupils", [pupil.first for pupil in pupils]
        first, click, answer, most = TARGETS.get(size, [""] * 4)
        report(f"{name}: first board, median and worst", f"{median(firsts):.1f} and {max(firsts):.1f} s", first)
        report(f"{name}: answer to a click", spread([delay for pupil in pupils for delay in pupil.delays]), click)
        report(f"{name}: an answer reaches the teacher, at worst", f"{max(answers):.2f} s", answer)
        report(f"{name}: memory at its highest", f"{memory / 1e6:,.0f} MB", most)
        report(f"{name}: the server's processor time; games simulated meanwhile", f"{used:.0f} s; {games}")
