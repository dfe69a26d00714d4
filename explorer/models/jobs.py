"""Long work, done in slices between repaints: a browser's Python has no second thread."""

import time
from collections.abc import Generator

from traitlets import Bool

from explorer.models.model import Model, together

Steps = Generator[None, None, None]
SLICE = 0.08  # seconds of work between two repaints


class Job(Model):
    """One model's long work. Starting it again stops what it was doing."""

    running = Bool(False)

    def __init__(self) -> None:
        super().__init__()
        self._steps: Steps | None = None

    @together()
    def start(self, steps: Steps) -> None:
        self.stop()
        self._steps, self.running = steps, True

    def stop(self) -> None:
        if self._steps:
            self._steps.close()
        self._steps, self.running = None, False

    @together()
    def work(self, seconds: float) -> None:
        until = time.perf_counter() + seconds
        self.touch()
        try:
            while self._steps and time.perf_counter() < until:
                next(self._steps)
        except StopIteration:
            self.stop()
        except Exception:
            self.stop()
            raise


class Jobs:
    """All of one user's jobs, for whoever keeps time to drive."""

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
