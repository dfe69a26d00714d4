"""The time limit on a move: in processes that are ended when an entrant overruns, or else by a thread that watches.

A worker notes in shared memory whose code it is running, since when, and the game so far. So the fault and its position
are known however the worker ends. This guards against mistakes. It is no sandbox: the code has the user's rights.
"""

import ctypes
import gc
import os
import sys
import threading
import time
import traceback
import zlib
from collections.abc import Generator, Iterator
from contextlib import suppress
from itertools import chain
from multiprocessing.connection import Connection, wait

from explorer.analysis.jobs import WORKERS_VARIABLE, Pickled, follow_parent, process_context
from explorer.analysis.own_code import CodeFailed, as_python
from explorer.engine import InvalidInput
from explorer.notebook.tournament.entries import StrategyFile
from explorer.notebook.tournament.matches import (
    Failure,
    Monitor,
    Outcome,
    Overrun,
    Pairing,
    Series,
    Task,
    TournamentSetup,
)

LOAD_SECONDS = 15.0  # for a file's imports and tables
POLL_SECONDS = 0.02
RECORD_BYTES = 8_000_000  # room for the longest game that can be opened


class WorkerStatus(ctypes.Structure):
    """What a worker is doing. `since` is 0 unless an entrant's code is running."""

    _fields_ = (
        ("since", ctypes.c_double),
        ("entrant", ctypes.c_int),
        ("loading", ctypes.c_bool),
        ("line", ctypes.c_int),
        ("recorded", ctypes.c_int),
    )


class SharedMonitor(Monitor):
    def __init__(self, names: list[str]) -> None:
        context = process_context()
        self.names = names
        self.status, self.events = context.RawValue(WorkerStatus), context.RawArray(ctypes.c_char, RECORD_BYTES)

    def calling(self, name: str, loading: bool = False) -> None:
        status = self.status
        status.entrant, status.loading, status.line = self.names.index(name), loading, 0
        status.since = time.monotonic()

    def returned(self) -> None:
        self.status.since = 0

    def record(self, events: bytes) -> None:
        start, end = self.status.recorded, self.status.recorded + len(events)
        if end <= RECORD_BYTES:
            memoryview(self.events).cast("B")[start:end] = events
            self.status.recorded = end


def _serve(pickled: Pickled[TournamentSetup], monitor: SharedMonitor, parent: Connection) -> None:
    """Run in a worker: play each task that comes."""
    follow_parent()
    os.environ[WORKERS_VARIABLE] = "1"  # an entrant that simulates starts no processes
    sys.dont_write_bytecode = True  # in the students' folders
    setup = pickled.contents
    with open(os.devnull, "w", encoding="utf-8", errors="replace") as nowhere:
        if any(isinstance(entrant, StrategyFile) for entrant in setup.entrants.values()):
            sys.stdout = sys.stderr = nowhere  # students' prints would bury the standings
            for stream in (1, 2):
                os.dup2(nowhere.fileno(), stream)
        gc.freeze()  # or collecting what was inherited would count against some entrant's time
        threading.Thread(target=_note_lines, args=(setup, monitor), daemon=True).start()
        while True:
            task, begins_series = parent.recv()
            if begins_series:
                series = Series(setup, monitor)
            try:
                parent.send(series.run(task))
            except Exception as error:
                if monitor.status.since:
                    raise  # the parent will blame the entrant whose code was running
                parent.send(error)


def _note_lines(setup: TournamentSetup, monitor: SharedMonitor) -> None:
    """Keep noting the line that a slow entrant has reached."""
    status = monitor.status
    while True:
        time.sleep(POLL_SECONDS)
        if 0 < status.since < time.monotonic() - POLL_SECONDS:
            stack = traceback.walk_stack(sys._current_frames()[threading.main_thread().ident or 0])
            line = setup.line_reached(monitor.names[status.entrant], (frame for frame, _ in stack))
            status.line = line or status.line


class Worker:
    """One process, and the task that it has, of which series."""

    def __init__(self, pickled: Pickled[TournamentSetup]) -> None:
        context, self.setup = process_context(), pickled.contents
        self.task: Task | None = None
        self.series: Iterator[Task] = iter(())
        self.monitor = SharedMonitor(list(self.setup.entrants))
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(pickled, self.monitor, theirs), daemon=True)
        self.process.start()
        theirs.close()

    def give(self, task: Task, begins_series: bool) -> None:
        self.task, self.monitor.status.recorded = task, 0
        with suppress(OSError):  # `outcome` will find that it has ended
            self.pipe.send((task, begins_series))

    def outcome(self) -> Outcome | None:
        """What came of its task, or None if that goes on."""
        alive = self.process.is_alive()
        with suppress(EOFError, OSError):
            if self.pipe.poll():
                answer: Outcome | Exception = self.pipe.recv()
                if isinstance(answer, Exception):
                    raise answer from None
                return answer
        now, status = time.monotonic(), WorkerStatus.from_buffer_copy(self.monitor.status)
        limit = max(LOAD_SECONDS, self.setup.seconds) if status.loading else self.setup.seconds
        if alive and not (status.since and now - status.since > limit):
            return None
        self.stop()
        if not status.since:
            raise InvalidInput("worker-ended")
        return self._cut_short(status, limit if alive else None)

    def _cut_short(self, status: WorkerStatus, overran: float | None) -> Outcome:
        name, events = self.monitor.names[status.entrant], zlib.compress(bytes(self.monitor.events)[: status.recorded])
        facts = {"name": name, "seconds": overran or 0, "line": status.line}
        if status.loading or not isinstance(self.task, Pairing):
            error = CodeFailed("entry-slow", **facts) if overran else CodeFailed("entry-exited", **facts)
            return Outcome(events=events, fault=Failure(name, error, stopped=True))
        game = self.setup.replay(self.task, events)
        facts["position"] = as_python(game)
        error = CodeFailed("strategy-slow", **facts) if overran else CodeFailed("strategy-exited", **facts)
        return Outcome(game.state.turns, (), events, Failure(name, error, stopped=True))

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


class Supervisor:
    """So many workers, started as they are needed. `close` ends them all."""

    def __init__(self, pickled: Pickled[TournamentSetup], count: int) -> None:
        self.pickled, self.count = pickled, count
        self.workers: list[Worker] = []

    def run(self, all_series: Iterator[Iterator[Task]]) -> Generator[tuple[Task, Outcome], None, None]:
        """Each task with its outcome, as they end. The next task is taken only when a worker is free for it."""
        while busy := self._hand_out(all_series):
            wait([worker.pipe for worker in busy], POLL_SECONDS)
            for worker in busy:
                if (task := worker.task) is not None and (outcome := worker.outcome()):
                    worker.task = None
                    yield task, outcome

    def _hand_out(self, all_series: Iterator[Iterator[Task]]) -> list[Worker]:
        """A worker keeps to its series. If it had to be ended, a new one takes the rest."""
        interrupted = [worker.series for worker in self.workers if worker.pipe.closed]
        self.workers = [worker for worker in self.workers if not worker.pipe.closed]
        for worker in self.workers:
            if worker.task is None and (task := next(worker.series, None)) is not None:
                worker.give(task, begins_series=False)
        waiting = chain(interrupted, all_series)
        while len(self._busy()) < self.count and (series := next(waiting, None)) is not None:
            if (task := next(series, None)) is not None:
                worker = self._free_worker()
                worker.series = series
                worker.give(task, begins_series=True)
        return self._busy()

    def _busy(self) -> list[Worker]:
        return [worker for worker in self.workers if worker.task is not None]

    def _free_worker(self) -> Worker:
        if len(self._busy()) == len(self.workers):
            self.workers.append(Worker(self.pickled))
        return next(worker for worker in self.workers if worker.task is None)

    def close(self) -> None:
        for worker in self.workers:
            worker.stop()


class Watch(Monitor):
    """Where no process can be ended, a thread raises Overrun in a slow strategy, at its next line of Python."""

    def __init__(self, seconds: float) -> None:
        self._seconds, self._since, self._thread = seconds, 0.0, threading.get_ident()
        self._lock, self._ended = threading.Lock(), threading.Event()
        self._watcher = threading.Thread(target=self._watch, daemon=True)
        self._watcher.start()

    def calling(self, name: str, loading: bool = False) -> None:
        self._since = time.monotonic()

    def returned(self) -> None:
        with self._lock:
            self._since = 0

    def _watch(self) -> None:
        while not self._ended.wait(POLL_SECONDS):
            with self._lock:
                if 0 < self._since < time.monotonic() - self._seconds:
                    self._since = 0
                    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(self._thread), ctypes.py_object(Overrun))

    def close(self) -> None:
        self._ended.set()
        self._watcher.join()
