"""The coach's features in Pegs & Marbles, counted in holes."""

from functools import lru_cache

from explorer.engine.judge import Judge, steps_home
from explorer.engine.moves import Using
from explorer.engine.table import Table
from explorer.games.pegs.fast import FastPegs


@lru_cache(maxsize=32)
def _marble_costs(rules: FastPegs) -> list[dict[int, float]]:
    backs = {length for parts in rules.parts.values() for verb, length, rest in parts if verb == "back" and not rest}
    costs = []
    for seat, steps in enumerate(steps_home(rules)):
        # Holes in the goal count more, since only small cards fit them; so does waiting for a card that goes back.
        ahead = {hole: 3.0 * n if rules.in_goal[hole] else n + 16.0 for hole, n in steps.items()}
        cost = dict(ahead)
        for hole in steps:
            for end in (end for length in backs for end, _ in rules.walks[seat][length][hole]):
                cost[hole] = min(cost[hole], (ahead[end] + ahead[hole]) / 2)
        costs.append(cost | dict.fromkeys(rules.starts[seat], max(ahead.values()) + 10))
    return costs


class PegsJudge(Judge):
    rules: FastPegs

    def __init__(self, rules: FastPegs, table: Table) -> None:
        self.costs = _marble_costs(rules)
        super().__init__(rules, table)
        self.in_start = sum(table.where[marble] == rules.home[marble] for marble in self.own)

    def cost(self, piece: int, square: int) -> float:
        return self.costs[self.rules.seat[piece]][square]

    def worth(self, using: Using) -> float:
        parts = self.rules.parts[str(using)]
        verbs = {verb for verb, _, _ in parts}
        scarce = {"release": 14.0 if self.in_start else 0.0, "back": 12.0 if self.in_start else 0.0, "jump": 18.0}
        small = any(0 < length <= 3 for _, length, _ in parts)
        return max([scarce.get(verb, 0.0) for verb in verbs], default=0.0) + 2.0 * small

    def peril(self, squares: tuple[int, ...]) -> dict[int, float]:
        rules = self.rules
        lengths = [length for parts in rules.parts.values() for _, length, rest in parts if length and not rest]
        found: dict[int, float] = {}
        for marble, source in zip(self.others, squares, strict=True):
            seat = rules.seat[marble]
            if source == rules.home[marble]:
                found[rules.exits[seat]] = 0.3
            elif rules.on_track[source]:
                for end in (end for length in lengths for end, _ in rules.walks[seat][length][source]):
                    found[end] = 1 - (1 - found.get(end, 0.0)) * 0.8
        return found
