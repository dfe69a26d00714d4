"""Long work, done in slices between repaints: a browser's Python has no second thread."""

import time
from collections.abc import Generator
from concurrent.futures import Executor
from contextlib import closing
from contextvars import ContextVar

from traitlets import Bool

from explorer.ui.model import Model, Value, batched

Steps = Generator[float | None, None, None]
AT_ONCE = 0.3  # seconds: work that takes no longer is done before the page is drawn
SLICE = 0.08  # seconds of work between two repaints


class Scheduler:
    """Decides when jobs may run. This one is for a single user; a server with many users replaces it."""

    workers: int | None = None  # how many processes a simulation takes; by default, one for each core

    def pool(self) -> Executor | None:
        """Where simulations run; by default, in processes of their own."""
        return None

    def first_steps(self) -> Generator[None, None, None]:
        return self.steps(AT_ONCE)

    def steps(self, seconds: float) -> Generator[None, None, None]:
        """Yields whenever a job may take a step."""
        until = time.perf_counter() + seconds
        while time.perf_counter() < until:
            yield


scheduler: ContextVar[Scheduler] = ContextVar("scheduler", default=Scheduler())  # noqa: B039 (it has no state)


class Job(Model):
    """One model's long work. Starting it again stops what it was doing."""

    running = Bool(False)
    done = Value[float | None](None)  # what part, if the work can tell

    def __init__(self) -> None:
        super().__init__()
        self._steps: Steps | None = None

    @batched()
    def start(self, steps: Steps) -> None:
        self.stop()
        self._steps, self.running, self.done = steps, True, None

    @batched()
    def begin(self, steps: Steps) -> None:
        """For work that is usually quick."""
        self.start(steps)
        self._take(scheduler.get().first_steps())

    def stop(self) -> None:
        if self._steps:
            self._steps.close()
        self._steps, self.running = None, False

    def work(self, seconds: float) -> None:
        self._take(scheduler.get().steps(seconds))

    @batched()
    def _take(self, allowed: Generator[None, None, None]) -> None:
        self.touch()
        try:
            done = self.done
            with closing(allowed):
                for _ in allowed:
                    if not self._steps:
                        break
                    done = next(self._steps)
            self.done = done
        except StopIteration:
            self.stop()
        except Exception:
            self.stop()
            raise


class Jobs:
    """All of one user's jobs. The page's timer steps them."""

    def __init__(self) -> None:
        self._jobs: list[Job] = []

    def new(self) -> Job:
        self._jobs.append(Job())
        return self._jobs[-1]

    def running(self) -> list[Job]:
        return [job for job in self._jobs if job.running]

    def work(self) -> None:
        running = self.running()
        for job in running:
            job.work(SLICE / len(running))

    def stop(self) -> None:
        for job in self.running():
            job.stop()
