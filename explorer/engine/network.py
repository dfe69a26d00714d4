"""The small neural networks that turn a position's features into a strength. tests/benchmark/fit.py trains them."""

import json
from collections.abc import Sequence
from functools import cache, partial
from operator import mul
from pathlib import Path
from struct import Struct
from typing import Any

from explorer.engine.board import Lazy

Feature = tuple[Any, ...]
"""The parts of a name, such as `("left", 1, 2)`. A tuple at its end holds amounts; with none, it is simply true."""
Inputs = Sequence[Sequence[Feature]]
"""The features of each role, such as the player's own side and its rival. Each role has weights of its own."""
SCALE = 1024  # weights and amounts count as whole numbers of these parts
LARGEST = 50  # only a huge board has a larger amount, and it could overflow a sum


def name_of(parts: Feature) -> str:
    """As a file of weights has it."""
    return " ".join(map(str, parts))


class Layer:
    """Weighted sums of whole numbers. It is tuned for speed, and a test holds it equal to plain sums.

    All the weights of one input lie side by side in one long integer, so that one multiplication serves every sum.
    """

    def __init__(self, count: int, integer_type: str) -> None:
        self.layout = Struct(f"<{count}{integer_type}")
        bits = 8 * self.layout.size // count
        self.signs = sum(1 << bits * n + bits - 1 for n in range(count))

    def packed(self, weights: Sequence[int]) -> int:
        return (int.from_bytes(self.layout.pack(*weights), "little") ^ self.signs) - self.signs

    def sums(self, packed: int) -> tuple[int, ...]:
        return self.layout.unpack(((packed + self.signs) ^ self.signs).to_bytes(self.layout.size, "little"))


class Network:
    """A weighted sum of its inputs, corrected by two layers of units that ignore negatives.

    For each role, `first` has a row of weights for each amount of each feature, in units of `step`. A feature that it
    has never met counts for nothing. `quick` has the weights of a game's quick scores, if any.
    """

    def __init__(self, stored: dict[str, Any]) -> None:
        first, second, last = stored["first"], stored["second"], stored["last"]
        self.first, self.step, self.last, self.quick = first, int(stored["step"]), last, stored.get("quick", [])
        self.lower, self.upper = Layer(1 + len(second), "i"), Layer(len(last), "q")
        self.second = list(map(self.upper.packed, second))
        self.linear = [{name: [row[0] for row in rows] for name, rows in role.items()} for role in first]
        self.rows = Lazy(self._rows)
        # Most features are the same after one turn as after another.
        self.weighed = [Lazy(partial(self._weighed, role), 1500).__getitem__ for role in range(len(first))]

    def _rows(self, key: tuple[int, Feature]) -> list[int]:
        rows = self.first[key[0]].get(name_of(key[1]), [])
        return [self.step * self.lower.packed(row) for row in rows]

    def _weighed(self, role: int, feature: Feature) -> int:
        name, amounts = (feature[:-1], feature[-1]) if isinstance(feature[-1], tuple) else (feature, (1,))
        pairs = zip(amounts, self.rows[role, name], strict=False)
        return sum([round(SCALE * (x if x < LARGEST else LARGEST)) * row for x, row in pairs if x])

    def weighted_sum(self, inputs: Inputs) -> float:
        """Without the correction: quicker, and good enough to tell which moves are worth a look."""
        total = 0
        for linear, features in zip(self.linear, inputs, strict=False):
            for name, amounts in features:
                total = sum(map(mul, linear[name], amounts), total)
        return total * self.step / SCALE

    def strength(self, inputs: Inputs) -> float:
        total = 0
        for weighed, features in zip(self.weighed, inputs, strict=False):
            total = sum(map(weighed, features), total)
        linear, *levels = self.lower.sums(total)
        total = sum([level * row for level, row in zip(levels, self.second, strict=True) if level > 0])
        pairs = zip(self.upper.sums(total), self.last, strict=True)
        return linear / SCALE**2 + sum([level * weight for level, weight in pairs if level > 0]) / SCALE**4


@cache
def read_network(path: Path) -> Network:
    return Network(json.loads(path.read_text(encoding="utf-8")))
