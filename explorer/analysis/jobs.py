"""Long work is a generator that pauses often, so that an interface with one thread stays alive."""

from collections.abc import Generator
from contextlib import closing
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


def part_of(job: Work[T], n: int, count: int) -> Work[T]:
    """The same work as the n-th, from 0, of `count` like parts, so that one bar can show them all."""
    with closing(job):
        while True:
            try:
                yield (n + (next(job) or 0)) / count
            except StopIteration as done:
                result: T = done.value
                return result
