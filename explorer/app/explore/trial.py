"""Guess a chance, try the experiment many times, then see why."""

from collections.abc import Callable
from itertools import islice
from random import Random

from traitlets import Bool, Int, Unicode

from explorer.analysis.experiment import Experiment
from explorer.analysis.several_turns import PieceEvent
from explorer.app.play.session import any_seed
from explorer.classroom.shared.screens import Pooled
from explorer.engine.kit import Draw
from explorer.lessons.chances import Answer, read_chance
from explorer.ui.model import Model, Value, batched
from explorer.ui.stored import TUPLE, stored

BATCHES = (10, 100, 1000)
MOST_TRIES = 100_000
MOST_POINTS = 300  # of the curve
MOST_KEPT = 12  # earlier questions
_WORK = ("key", "typed", "guessed", "seed", "curve", "last", "explained")


class Trial(Model):
    key = stored("key", Unicode())  # the experiment's; empty while there is none
    typed = stored("typed", Unicode())
    guessed = stored("guessed", Unicode())  # as it was typed
    seed = stored("seed", Int(0))
    # Tries, and successes so far; it ends with the latest.
    curve = stored("curve", Value[tuple[tuple[int, int], ...]](()), TUPLE)
    # The latest try, and whether it succeeded.
    last = stored("last", Value[tuple[tuple[Draw, ...], bool] | None](None), TUPLE)
    explained = stored("explained", Bool(False))
    # The `_WORK` on other questions, the latest first.
    earlier = stored("earlier", Value[tuple[tuple[object, ...], ...]](()), TUPLE)
    pooled = Value[Pooled | None](None)  # for a class to set

    def __init__(self) -> None:
        super().__init__()
        self.on_batch: Callable[[str, int, int], object] | None = None  # told the key, the tries and the successes

    @property
    def tries(self) -> int:
        return self.curve[-1][0] if self.curve else 0

    @property
    def successes(self) -> int:
        return self.curve[-1][1] if self.curve else 0

    @property
    def answer(self) -> Answer | None:
        return read_chance(self.guessed) if self.guessed else None

    @property
    def under_way(self) -> bool:
        """Whether there is a guess or a try that has not been checked yet."""
        return bool(self.typed.strip() or self.curve) and not self.explained

    @batched()
    def begin(self, key: str) -> None:
        """Turn to this experiment. One that was met before goes on where it was."""
        if key == self.key:
            return
        left = [tuple(getattr(self, name) for name in _WORK)] if self.key and (self.typed or self.curve) else []
        kept = next((work for work in self.earlier if work[0] == key), (key, "", "", any_seed(), (), None, False))
        self.earlier = (*left, *(work for work in self.earlier if work is not kept))[:MOST_KEPT]
        for name, value in zip(_WORK, kept, strict=True):
            self.set_trait(name, value)
        self.pooled = None

    def guess(self) -> None:
        read_chance(self.typed)
        self.guessed = self.typed.strip()

    def keep_typed(self) -> None:
        """A guess that is typed counts, whether or not its button was pressed."""
        if self.typed.strip() and not self.explained:
            self.guess()

    @batched()
    def run(self, experiment: Experiment | PieceEvent, count: int) -> None:
        before, successes, curve = self.successes, self.successes, list(self.curve)
        count = min(count, MOST_TRIES - self.tries)
        tried = list(islice(experiment.tries(Random(f"{self.seed}/{self.tries}")), count))
        if not tried:
            return
        for n, (_, happened) in enumerate(tried, self.tries + 1):
            successes += happened
            curve.append((n, successes))
        self.curve, self.last = _thinned(curve), (tuple(tried[-1][0]), tried[-1][1])
        if self.on_batch:
            self.on_batch(self.key, count, successes - before)


def _thinned(curve: list[tuple[int, int]]) -> tuple[tuple[int, int], ...]:
    """Evenly spaced points, and the last. The spacing doubles, so those kept before are the ones needed."""
    step = 1
    while curve[-1][0] > step * MOST_POINTS:
        step *= 2
    return (*(point for point in curve[:-1] if point[0] % step == 0), curve[-1])
