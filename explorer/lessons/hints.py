"""What a notebook's exercises have in common: reading an answer, and choosing a hint for a wrong one.

An exercise is a function that takes the answer, and raises `Wrong` unless it is right. If it returns facts, they fill
the sentence `right-NAME`, which follows the verdict.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from math import isfinite
from typing import Any

Exercise = Callable[..., Mapping[str, object] | None]
Number = float | Fraction


class Wrong(Exception):
    """The hint is `hint-KEY` in the catalogues; with no key, the exercise's own. It never gives the answer."""

    def __init__(self, key: str = "", **facts: object) -> None:
        super().__init__(key)
        self.key, self.facts = key, facts


def a_number(answer: Any) -> float:
    """Any kind of number; or "3/4", "0,75" or "75%"."""
    if isinstance(answer, tuple) and len(answer) == 2:  # which is what Python makes of 0,482
        raise Wrong("a-point")
    try:
        if isinstance(answer, str):
            text = "".join(answer[:40].split()).replace(",", ".")
            top, _, bottom = text.removesuffix("%").partition("/")
            answer = float(top) / float(bottom or 1) / (100 if text.endswith("%") else 1)
        if isinstance(answer, bool) or not isfinite(value := float(answer)):
            raise Wrong("a-number")
    except (TypeError, ValueError, ArithmeticError):
        raise Wrong("a-number") from None
    return value


def numbers(answer: object, count: int) -> list[float]:
    """Those of a list, or the values of a dict."""
    found = answer.values() if isinstance(answer, Mapping) else answer
    if not isinstance(found, Iterable) or isinstance(found, str) or len(items := list(found)) != count:
        raise Wrong("numbers", n=count)
    try:
        return list(map(a_number, items))
    except Wrong:
        raise Wrong("numbers", n=count) from None


def a_function(answer: object) -> Callable[..., Any]:
    if not callable(answer):
        raise Wrong("a-function")
    return answer


def expect(answer: object, right: Number, mistakes: Mapping[str, Number] | None = None, within: float = 6e-4) -> None:
    """`mistakes` are the answers that common slips give, by their hints. A chance may be rounded to three places."""
    value = a_number(answer)
    if abs(value - right) <= within:
        return
    for hint, mistake in (mistakes or {}).items():
        if abs(value - mistake) <= within:
            raise Wrong(hint)
    if 0 < right < 1 and abs(value - right) < 0.006:
        raise Wrong("rounded")
    raise Wrong("a-chance" if 0 < right < 1 and not 0 <= value <= 1 else "")


def expect_all(answer: object, right: Sequence[Number], mistakes: Mapping[str, Sequence[Number]]) -> None:
    values = numbers(answer, len(right))

    def differing(others: Sequence[Number]) -> list[int]:
        return [n for n, (value, other) in enumerate(zip(values, others, strict=True), 1) if abs(value - other) > 6e-4]

    if not (wrong := differing(right)):
        return
    for hint, mistake in mistakes.items():
        if not differing(mistake):
            raise Wrong(hint)
    raise Wrong("one-item", n=wrong[0]) if len(wrong) == 1 and len(right) > 2 else Wrong()
