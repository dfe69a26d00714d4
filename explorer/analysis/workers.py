"""Other processes: how many are ours, how they are started, and how a user's functions get to them."""

import os
import sys
import threading
from concurrent.futures import Executor
from functools import cached_property, lru_cache
from typing import Any, Generic, TypeVar

from explorer.engine.errors import InvalidInput

WORKERS_VARIABLE = "RULES_EXPLORER_WORKERS"
T = TypeVar("T")


def cores() -> int:
    """The cores that are ours to use: a hub shows all the host's, and states our share in CPU_LIMIT."""
    count = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    for name in (WORKERS_VARIABLE, "CPU_LIMIT"):
        if (share := os.environ.get(name, "").partition(".")[0]).isdecimal():
            count = min(count, int(share))
    return max(1, min(count, 60))


def new_pool(workers: int) -> Executor | None:
    if workers < 2 or sys.platform in ("emscripten", "wasi"):
        return None
    try:
        import multiprocessing
        from concurrent.futures import ProcessPoolExecutor

        # Forking starts at once, but is safe only while no other thread runs, and a kernel has several.
        method = "fork" if sys.platform == "linux" and threading.active_count() == 1 else "spawn"
        return ProcessPoolExecutor(workers, multiprocessing.get_context(method))
    except (ImportError, NotImplementedError, OSError):
        return None


def serve_quietly() -> None:
    """For a server's worker: it gives way to the server, and ends with it, even if that is killed."""
    import multiprocessing
    import signal

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()
    if sys.platform != "win32":
        os.nice(10)


class Parcel(Generic[T]):
    """Any executor can send this, even with functions and classes from a notebook's cell in it.

    It goes only from this process to its own workers. No file, code or link is ever opened this way.
    """

    def __init__(self, contents: T) -> None:
        self.contents = contents

    @cached_property
    def _packed(self) -> bytes | InvalidInput:
        import cloudpickle

        try:
            return bytes(cloudpickle.dumps(self.contents))
        except Exception as error:  # a user's function may refer to anything: a widget, an open file, a lock
            return InvalidInput("cannot-send", cause=str(error))

    def fault(self) -> InvalidInput | None:
        """Why it cannot go to another process."""
        return self._packed if isinstance(self._packed, InvalidInput) else None

    def __reduce__(self) -> tuple[Any, ...]:
        if fault := self.fault():
            raise fault
        return _unpacked, (self._packed,)


@lru_cache(maxsize=8)
def _unpacked(packed: bytes) -> Parcel[Any]:
    """Once for all of a run's batches, so that a worker compiles the rules once."""
    import cloudpickle

    parcel = Parcel(cloudpickle.loads(packed))
    parcel._packed = packed
    return parcel
