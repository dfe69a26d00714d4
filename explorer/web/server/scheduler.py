"""Schedules long jobs so that they do not delay other pupils' clicks, which share the interpreter."""

import multiprocessing
import sys
import threading
import time
from collections.abc import Generator, Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import contextmanager

from explorer.analysis.workers import cores, serve_quietly
from explorer.ui.jobs import Scheduler

QUICK = 0.03  # seconds of a job that count as part of the click that began it
LONGEST_WAIT = 0.5  # seconds that a job waits for its turn; its own page's clicks wait as long
MOST_WORKERS = 4
SWITCH = 0.001  # seconds for which a busy thread may keep the others waiting; Python's own figure is five times this


class SharedScheduler(Scheduler):
    """Jobs run one at a time, and only while no click is being answered. Simulations share one pool of processes."""

    def __init__(self) -> None:
        sys.setswitchinterval(SWITCH)
        self.workers = min(cores(), MOST_WORKERS)
        self._answering, self._changed = 0, threading.Condition()
        self._turn, self._pooling = threading.Lock(), threading.Lock()
        self._pool: Executor | None = None

    def _count(self, change: int) -> None:
        with self._changed:
            self._answering += change
            self._changed.notify_all()

    @contextmanager
    def answering(self, change: int = 1) -> Iterator[None]:
        self._count(change)
        try:
            yield
        finally:
            self._count(-change)

    def _quiet_before(self, until: float) -> bool:
        with self._changed:
            left = until - time.perf_counter()
            return left > 0 and self._changed.wait_for(lambda: self._answering <= 0, left)

    def first_steps(self) -> Generator[None, None, None]:
        return super().steps(QUICK)

    def steps(self, seconds: float) -> Generator[None, None, None]:
        with self.answering(-1):
            if self._turn.acquire(timeout=LONGEST_WAIT):
                try:
                    until = time.perf_counter() + seconds
                    yield  # however busy the room is, a job gets on
                    while self._quiet_before(until):
                        yield
                finally:
                    self._turn.release()

    def pool(self) -> Executor:
        with self._pooling:
            try:
                if self._pool:
                    self._pool.submit(int)  # which fails for good once a worker has been killed
                    return self._pool
            except BrokenExecutor:
                pass
            self._pool = ProcessPoolExecutor(self.workers, multiprocessing.get_context("spawn"), serve_quietly)
            return self._pool

    def close(self) -> None:
        """A batch that is under way could take minutes."""
        for worker in multiprocessing.active_children():
            worker.terminate()
