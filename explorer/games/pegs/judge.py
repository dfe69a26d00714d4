"""The coach's features in Pegs & Marbles, counted in holes."""

from functools import lru_cache

from explorer.engine.judge import Judge, Shortcut, steps_home
from explorer.engine.moves import DieOrCard
from explorer.engine.state import State
from explorer.games.pegs.fast import FastPegs
from explorer.kits.cards import CardState


def _steps_back(rules: FastPegs) -> dict[str, list[int]]:
    """For each card that takes one marble backward, how far."""
    found = {card: [n for verb, n, rest in parts if verb == "back" and not rest] for card, parts in rules.parts.items()}
    return {card: lengths for card, lengths in found.items() if lengths}


@lru_cache(maxsize=32)
def _ways_ahead(rules: FastPegs) -> list[dict[int, float]]:
    """For each seat, the way home going forward. Holes in the goal count more, since only small cards fit them."""
    return [
        {hole: 3.0 * n if rules.in_goal[hole] else n + 16.0 for hole, n in steps.items()} for steps in steps_home(rules)
    ]


@lru_cache(maxsize=32)
def _marble_costs(rules: FastPegs) -> list[dict[int, float]]:
    """The same, less half of what a card that goes back would save: it may be a long time coming."""
    backs = {length for lengths in _steps_back(rules).values() for length in lengths}
    costs = []
    for seat, ahead in enumerate(_ways_ahead(rules)):
        cost = dict(ahead)
        for hole in ahead:
            for end in (end for length in backs for end, _ in rules.walks[seat][length][hole]):
                cost[hole] = min(cost[hole], (ahead[end] + ahead[hole]) / 2)
        costs.append(cost | dict.fromkeys(rules.starts[seat], max(ahead.values()) + 10))
    return costs


class PegsJudge(Judge):
    rules: FastPegs

    def __init__(self, rules: FastPegs, state: State) -> None:
        self.costs = _marble_costs(rules)
        super().__init__(rules, state)
        self.in_start = sum(state.where[marble] == rules.home[marble] for marble in self.own)

    def cost(self, piece: int, square: int) -> float:
        return self.costs[self.rules.seat[piece]][square]

    def _hope(self, marble: int, hole: int) -> float:
        """What `cost` takes off for a shortcut backward from this hole."""
        ahead = _ways_ahead(self.rules)[self.rules.seat[marble]]
        return ahead[hole] - self.cost(marble, hole) if self.rules.on_track[hole] else 0.0

    def shortcut(self, after: State) -> Shortcut | None:
        assert isinstance(after, CardState)
        gained = taken = 0.0
        for marble in self.own:
            was, now = self.state.where[marble], after.where[marble]
            change = self._hope(marble, now) - self._hope(marble, was)
            if change < 0 and self.cost(marble, was) - self.cost(marble, now) >= -change:
                taken -= change
            else:
                gained += change
        if not (gained or taken):
            return None
        cards, hand = list(_steps_back(self.rules)), after.hands[self.state.turn]
        card = next((card for card in cards if card in hand), cards[0])
        return Shortcut(gained, taken, card, card in hand)

    def worth(self, using: DieOrCard) -> float:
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
