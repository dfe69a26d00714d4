"""Play a tournament's games in processes that are ended when an entrant overruns, and replaced when one exits.

A worker notes in shared memory whose code it is running, since when, and the game so far. So the fault and its position
are known however the worker ends. This guards against mistakes. It is no sandbox: the code has the user's rights.
"""

import ctypes
import gc
import inspect
import os
import random
import sys
import threading
import time
import traceback
import zlib
from collections.abc import Generator, Iterator
from contextlib import suppress
from itertools import islice
from multiprocessing.connection import Connection, wait

from explorer.analysis.own_code import CodeFailed
from explorer.analysis.own_strategy import OwnStrategy, as_python
from explorer.analysis.workers import WORKERS_VARIABLE, Pickled, follow_parent, process_context
from explorer.engine.errors import InvalidInput
from explorer.notebook.tournament.entries import StrategyFile
from explorer.notebook.tournament.matches import Entrant, Fault, Match, Monitor, Outcome, Task, TournamentSetup

LOAD_SECONDS = 15.0  # for a file's imports and tables
POLL_SECONDS = 0.02
RECORD_BYTES = 8_000_000  # room for the longest game that can be opened


class Status(ctypes.Structure):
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
        self.status, self.events = context.RawValue(Status), context.RawArray(ctypes.c_char, RECORD_BYTES)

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
    with open(os.devnull, "w", encoding="utf-8", errors="replace") as nowhere:
        sys.stdout = sys.stderr = nowhere  # an entrant's prints would bury the standings
        for stream in (1, 2):
            os.dup2(nowhere.fileno(), stream)
        setup, folder = pickled.contents, os.getcwd()
        gc.freeze()  # or collecting what was inherited would count against some entrant's time
        threading.Thread(target=_note_lines, args=(setup, monitor), daemon=True).start()
        while True:
            task = parent.recv()
            os.chdir(folder)
            try:
                if isinstance(task, Match):
                    setup.run(task.one, monitor)  # loading a file may use `random`
                    setup.run(task.other, monitor)
                random.seed(setup.luck(task) if isinstance(task, Match) else task)  # so that `random.choice` repeats
                parent.send(setup.run(task, monitor))
            except Exception as error:
                if monitor.status.since:
                    raise  # the parent will blame the entrant whose code was running
                parent.send(error)


def _source_file(entrant: Entrant) -> str | None:
    if isinstance(entrant, OwnStrategy):
        function = inspect.unwrap(getattr(entrant.function, "func", entrant.function))
        return function.__code__.co_filename if inspect.isfunction(function) else None
    return entrant.path if isinstance(entrant, StrategyFile) else None


def _note_lines(setup: TournamentSetup, monitor: SharedMonitor) -> None:
    """Keep noting the line that a slow entrant has reached."""
    status, files = monitor.status, [_source_file(setup.entrants[name]) for name in monitor.names]
    while True:
        time.sleep(POLL_SECONDS)
        if 0 < status.since < time.monotonic() - POLL_SECONDS:
            stack = traceback.walk_stack(sys._current_frames()[threading.main_thread().ident or 0])
            lines = (line for frame, line in stack if frame.f_code.co_filename == files[status.entrant])
            status.line = next(lines, None) or status.line


class Worker:
    """One process, and the task that it has."""

    def __init__(self, pickled: Pickled[TournamentSetup]) -> None:
        context, self.setup = process_context(), pickled.contents
        self.task: Task | None = None
        self.monitor = SharedMonitor(list(self.setup.entrants))
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(pickled, self.monitor, theirs), daemon=True)
        self.process.start()
        theirs.close()

    def give(self, task: Task) -> None:
        self.task, self.monitor.status.recorded = task, 0
        with suppress(OSError):  # `outcome` will find that it has ended
            self.pipe.send(task)

    def outcome(self, seconds: float | None) -> Outcome | None:
        """What came of its task, or None if that goes on."""
        alive = self.process.is_alive()
        with suppress(EOFError, OSError):
            if self.pipe.poll():
                answer: Outcome | Exception = self.pipe.recv()
                if isinstance(answer, Exception):
                    raise answer from None
                return answer
        now, status = time.monotonic(), Status.from_buffer_copy(self.monitor.status)
        limit = max(LOAD_SECONDS, seconds or 0) if status.loading else seconds
        if alive and not (status.since and limit and now - status.since > limit):
            return None
        self.stop()
        if not status.since:
            raise InvalidInput("worker-ended")
        return self._cut_short(status, limit if alive else None)

    def _cut_short(self, status: Status, overran: float | None) -> Outcome:
        name, events = self.monitor.names[status.entrant], zlib.compress(bytes(self.monitor.events)[: status.recorded])
        facts = {"name": name, "seconds": overran or 0, "line": status.line}
        if status.loading or not isinstance(self.task, Match):
            error = CodeFailed("entry-slow", **facts) if overran else CodeFailed("entry-exited", **facts)
            return Outcome(events=events, fault=Fault(name, error, stopped=True))
        game = self.setup.replay(self.task, events)
        facts["position"] = as_python(game)
        error = CodeFailed("strategy-slow", **facts) if overran else CodeFailed("strategy-exited", **facts)
        return Outcome(game.state.turns, (), events, Fault(name, error, stopped=True))

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


class Supervisor:
    """So many workers, started as they are needed. `close` ends them all."""

    def __init__(self, pickled: Pickled[TournamentSetup], count: int, seconds: float | None) -> None:
        if fault := pickled.fault():
            raise fault
        self.pickled, self.count, self.seconds = pickled, count, seconds
        self.workers: list[Worker] = []

    def run(self, tasks: Iterator[Task]) -> Generator[tuple[Task, Outcome], None, None]:
        """Each task with its outcome, as they end. The next task is taken only when a worker is free for it."""
        while busy := self._hand_out(tasks):
            wait([worker.pipe for worker in busy], POLL_SECONDS)
            for worker in busy:
                if (task := worker.task) is not None and (outcome := worker.outcome(self.seconds)):
                    worker.task = None
                    if worker.pipe.closed:
                        self.workers.remove(worker)
                    yield task, outcome

    def _hand_out(self, tasks: Iterator[Task]) -> list[Worker]:
        busy = [worker for worker in self.workers if worker.task is not None]
        for task in islice(tasks, self.count - len(busy)):
            if len(busy) == len(self.workers):
                self.workers.append(Worker(self.pickled))
            busy.append(next(worker for worker in self.workers if worker.task is None))
            busy[-1].give(task)
        return busy

    def close(self) -> None:
        for worker in self.workers:
            worker.stop()
