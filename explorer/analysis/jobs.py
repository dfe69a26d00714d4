"""Long work is a generator that pauses often, so that an interface with one thread stays alive."""

from collections.abc import Generator
from typing import TypeVar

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
