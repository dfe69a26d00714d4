"""The coach of the first release, commit 96bcac8, as an opponent to measure against.

tests/pinned.py holds that it plays as that release did.
"""

from functools import lru_cache

from explorer.analysis.strategies import scored_turns
from explorer.engine.board import Lazy
from explorer.engine.evaluator import steps_home
from explorer.engine.moves import DieOrCard
from explorer.engine.rules import Rules
from explorer.engine.state import State
from explorer.games.pegs.fast import FastPegs
from explorer.games.sniggle import lone_pawn
from explorer.games.sniggle.fast import FastSniggle


class Scorer:
    """Scores the states that one player's turn can leave. This one counts steps; a game may have a wiser one."""

    def __init__(self, rules: Rules, state: State) -> None:
        self.rules, self.state = rules, state
        side = rules.side[state.turn]
        self.own = [piece for piece, seat in enumerate(rules.seat) if rules.side[seat] == side]
        self.others = [piece for piece, seat in enumerate(rules.seat) if rules.side[seat] != side]
        self.outlook: Lazy[tuple[int, ...], tuple[float, dict[int, float]]] = Lazy(self._outlook)
        self.before = self.totals(state)

    def _outlook(self, squares: tuple[int, ...]) -> tuple[float, dict[int, float]]:
        behind = sum(self.cost(piece, square) for piece, square in zip(self.others, squares, strict=True))
        return behind / (len(self.rules.sides) - 1), self.peril(squares)

    def totals(self, state: State) -> tuple[float, float, float]:
        """Our way still to go, what we stand to lose, and the opponents' way still to go."""
        where = state.where
        behind, peril = self.outlook[tuple([where[piece] for piece in self.others])]
        risk = sum(
            [peril[where[piece]] * self.loss(piece, where[piece]) for piece in self.own if where[piece] in peril]
        )
        return self.to_go(state), risk, behind

    def gains(self, after: State, using: DieOrCard) -> tuple[float, float, float, float]:
        """Progress, safety, capture, and the worth of the card given up."""
        (to_go, risk, behind), before = self.totals(after), self.before
        return before[0] - to_go, before[1] - risk, behind - before[2], -self.worth(using)

    def score(self, after: State, using: DieOrCard) -> float:
        return sum(self.gains(after, using)) + 1000 * (after.winner >= 0)

    def to_go(self, state: State) -> float:
        return sum([self.cost(piece, state.where[piece]) for piece in self.own])

    def loss(self, piece: int, square: int) -> float:
        return max(0.0, self.cost(piece, self.rules.starts[self.rules.seat[piece]][0]) - self.cost(piece, square))

    def worth(self, using: DieOrCard) -> float:
        return 0.0


def _taken(rules: FastSniggle, state: State, seat: int, coached: int) -> frozenset[int]:
    """Solving again for each set of finished pawns is worth it only for oneself, on a board of the usual size."""
    careful = seat == coached and len(rules.pieces[seat]) <= 4 and len(rules.final) <= 400
    return frozenset(s for pawn in rules.pieces[seat] if careful and rules.final[s := state.where[pawn]])


class SniggleScorer(Scorer):
    rules: FastSniggle
    HOPELESS = 50.0

    def __init__(self, rules: FastSniggle, state: State) -> None:
        self.costs: Lazy[int, dict[int, float]] = Lazy(lambda seat: self._turns(state, seat))
        self.by_finished: dict[tuple[int, ...], dict[int, float]] = {}
        super().__init__(rules, state)

    def _turns(self, state: State, seat: int) -> dict[int, float]:
        return lone_pawn.solve(self.rules, seat, _taken(self.rules, state, seat, self.state.turn), 0.01)

    def cost(self, piece: int, square: int) -> float:
        return 0.0 if self.rules.final[square] else self.costs[self.rules.seat[piece]].get(square, self.HOPELESS)

    def to_go(self, state: State) -> float:
        playing = [pawn for pawn in self.own if not self.rules.final[state.where[pawn]]]
        done = tuple([state.where[pawn] for pawn in self.own if pawn not in playing])
        if done not in self.by_finished:
            self.by_finished[done] = self._turns(state, self.state.turn)
        turns = self.by_finished[done]
        return sum([turns.get(state.where[pawn], self.HOPELESS) for pawn in playing])

    def peril(self, squares: tuple[int, ...]) -> dict[int, float]:
        rules = self.rules
        dice: dict[tuple[int, int], int] = {}
        for pawn, source in zip(self.others, squares, strict=True):
            for square, mask in rules.dice_to[rules.seat[pawn]][source].items():
                dice[rules.seat[pawn], square] = dice.get((rules.seat[pawn], square), 0) | mask
        found: dict[int, float] = {}
        for (_, square), mask in dice.items():
            if not rules.shelters(square, self.state.turn):
                # An opponent that can hit often has better to do.
                hit = 0.6 * (1 - (1 - mask.bit_count() / 6) ** 2)
                found[square] = 1 - (1 - found.get(square, 0.0)) * (1 - hit)
        return found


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


class PegsScorer(Scorer):
    rules: FastPegs

    def __init__(self, rules: FastPegs, state: State) -> None:
        self.costs = _marble_costs(rules)
        super().__init__(rules, state)
        self.in_start = sum(state.where[marble] == rules.home[marble] for marble in self.own)

    def cost(self, piece: int, square: int) -> float:
        return self.costs[self.rules.seat[piece]][square]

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


def choose(rules, state):
    """The steps to play; or else the card to discard, or None for a lost turn."""
    coach = {"sniggle": SniggleScorer, "pegs": PegsScorer}[rules.game](rules, state)
    spare = min(
        (using for using in rules.dice_or_cards(state) if isinstance(using, str)), key=coach.worth, default=None
    )
    best = max(scored_turns(rules, state, coach.score, 10), key=lambda turn: turn[0], default=None)
    if best and (spare is None or best[0] >= -coach.worth(spare) or not rules.may_skip(state)):
        return best[1]
    return spare


def take_turn(rules, state, chance):
    """Throw or draw, and play, in place."""
    rules.kit.get_ready(state, chance)
    if isinstance(choice := choose(rules, state), tuple):
        for step in choice:
            rules.apply(state, step)
    else:
        rules.skip(state, choice)
    while rules.kit.drawing_after(state):
        rules.receive(state, rules.kit.sample(state, chance))


def computer_turn(game):
    """The game after this turn."""
    last = game.state.turns
    while not game.winners and (game.state.turns == last or game.rules.kit.drawing_after(game.state)):
        if game.waiting:
            game = game.receive()
        else:
            choice = choose(game.rules, game.state)
            game = game.after(*choice) if isinstance(choice, tuple) else game.skip(choice)
    return game
