"""Long work: generators that pause often, so that an interface stays alive, and the processes that share it out."""

from __future__ import annotations

import os
import sys
import threading
from collections.abc import Generator, Iterator
from concurrent.futures import Executor
from contextlib import closing, contextmanager, suppress
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from explorer.engine import InvalidInput, parsing

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.context import ForkContext, SpawnContext

T = TypeVar("T")
Work = Generator[float | None, None, T]
"""At each pause it gives the part that is done, if it knows."""


def finish(job: Work[T]) -> T:
    while True:
        try:
            next(job)
        except StopIteration as done:
            result: T = done.value
            return result


def part_of(job: Work[T], n: int, count: int) -> Work[T]:
    """The same work as the n-th, from 0, of `count` like parts, so that one bar can show them all."""
    with closing(job):
        while True:
            try:
                yield (n + (next(job) or 0)) / count
            except StopIteration as done:
                result: T = done.value
                return result


WORKERS_VARIABLE = "RULES_EXPLORER_WORKERS"


def cores() -> int:
    """How many cores we may use. A hub shows all the host's, and states our share in CPU_LIMIT."""
    count = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    for name in (WORKERS_VARIABLE, "CPU_LIMIT"):
        if (share := os.environ.get(name, "").partition(".")[0]).isdecimal():
            count = min(count, int(share))
    return max(1, min(count, 60))


def process_context() -> ForkContext | SpawnContext:
    """Forking starts at once, but is safe only while no other thread runs, and a kernel has several."""
    import multiprocessing

    if sys.platform == "linux" and threading.active_count() == 1:
        return multiprocessing.get_context("fork")
    return multiprocessing.get_context("spawn")


def worker_count(asked: object) -> int:
    return cores() if asked is None else parsing.whole(asked, 1, 60, "workers")


@contextmanager
def worker_pool(workers: int) -> Iterator[Executor | None]:
    """A pool of processes, or None if this one must do the work. An error or an interrupt ends them all at once."""
    pool = None
    if workers > 1 and sys.platform not in ("emscripten", "wasi"):
        with suppress(ImportError, NotImplementedError, OSError):
            from concurrent.futures import ProcessPoolExecutor

            context = process_context()
            stopped, stop = context.Pipe(duplex=False)
            pool = ProcessPoolExecutor(workers, context, follow_parent, (stopped,))
    if pool is None:
        yield None
        return
    with stop, stopped:
        try:
            yield pool
        except BaseException:
            pool.shutdown(wait=False, cancel_futures=True)
            stop.send_bytes(b"stop")  # nobody reads it, so every worker sees it
            raise
        pool.shutdown()


def follow_parent(*stopped: Connection) -> None:
    """Make this worker leave Ctrl-C to its parent, and end when the parent ends or writes to `stopped`."""
    import multiprocessing.connection
    import signal

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            multiprocessing.connection.wait([parent.sentinel, *stopped])
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()


def serve_quietly() -> None:
    """Start a server's worker: it has a lower priority than the server, and ends with it."""
    follow_parent()
    if sys.platform != "win32":
        os.nice(10)


class Pickled(Generic[T]):
    """A value that any executor can send, even if it holds functions and classes from a notebook's cell.

    It goes only from this process to its own workers. No file, code or link is ever unpickled.
    """

    def __init__(self, contents: T) -> None:
        self.contents = contents

    @cached_property
    def _bytes(self) -> bytes | InvalidInput:
        import cloudpickle

        try:
            return bytes(cloudpickle.dumps(self.contents))
        except Exception as error:  # a user's function may refer to anything: a widget, an open file, a lock
            return InvalidInput("cannot-send", cause=str(error))

    def fault(self) -> InvalidInput | None:
        """The reason why it cannot be pickled, if there is one."""
        return self._bytes if isinstance(self._bytes, InvalidInput) else None

    def copy(self) -> T:
        """A copy that shares no variable with the value; or the value itself, if it cannot be pickled."""
        import cloudpickle

        copied: T = self.contents if self.fault() else cloudpickle.loads(self._bytes)
        return copied

    def __reduce__(self) -> tuple[Any, ...]:
        if fault := self.fault():
            raise fault
        return _unpickled, (self._bytes,)


@lru_cache(maxsize=8)
def _unpickled(data: bytes) -> Pickled[Any]:
    """Cached, so that a worker compiles the rules once for all of a run's batches."""
    import cloudpickle

    pickled = Pickled(cloudpickle.loads(data))
    pickled._bytes = data
    return pickled
