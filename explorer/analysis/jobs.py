"""Long work is a generator that pauses often, so that an interface with one thread stays alive."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")


def finish(job: Generator[None, None, T]) -> T:
    while True:
        try:
            next(job)
        except StopIteration as done:
            result: T = done.value
            return result
