"""What a click does, and the guard that drops one that is stale or doubled."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import ParamSpec

P = ParamSpec("P")
Action = Callable[[], object]
"""A model's method, `do(method, argument)` or `model.setting(trait, value)`. The browser can only point at one."""


@dataclass(frozen=True)
class Call:
    """Unlike a lambda or a partial, it equals the same call made at the next repaint."""

    function: Callable[..., object]
    arguments: tuple[object, ...]
    keywords: dict[str, object]

    def __call__(self) -> object:
        return self.function(*self.arguments, **self.keywords)


def do(function: Callable[P, object], /, *arguments: P.args, **keywords: P.kwargs) -> Action:
    return Call(function, arguments, keywords)


class ClickGuard:
    """Numbers the states of a widget. A click says which it saw, and counts if its target has not changed since."""

    def __init__(self) -> None:
        self.revision = 0
        self._moment: object = None
        self._moment_since = 0
        self._since: dict[str, int] = {}

    def show(self, moment: object) -> None:
        """A new moment, such as the next position, outdates every target."""
        if moment != self._moment:
            self.revision += 1
            self._moment, self._moment_since = moment, self.revision

    def outdate(self, targets: Iterable[str]) -> None:
        """These have a new meaning, or have just been used."""
        if changed := dict.fromkeys(targets, self.revision + 1):
            self.revision += 1
            self._since |= changed

    def admits(self, target: str, seen: object, any_moment: bool = False) -> bool:
        since = max(self._since.get(target, 0), 0 if any_moment else self._moment_since)
        return isinstance(seen, int) and since <= seen <= self.revision
