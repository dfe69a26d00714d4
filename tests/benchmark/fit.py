"""Fit an evaluator's weights to games that the coach plays against itself: `python -m tests.benchmark.fit sniggle`.

Each round plays seeded games with the weights so far. A position's target is a mean of the estimates of the positions
that followed it, and at last of the result (Sutton's TD(λ)); Gauss-Newton steps bring the estimates to the targets.
Some turns are random, so that poor positions are met too. The seeds here are used nowhere else.
"""

import argparse
import json
from collections import deque
from random import Random
from time import process_time

import numpy as np

from explorer import pegs, sniggle, solve_ending
from explorer.analysis.search import evaluator_of
from explorer.analysis.strategies import take_turn
from explorer.engine.evaluator import read_weights
from explorer.files.positions import new_state

CLUB = "pegs-and-jokers"
SMALL_TRACK = "game: pegs\nholes: 10\nentry: 2\nexit: 5\nmarbles: 3"
TABLES = {  # each with its number of games in a round
    "sniggle": [
        ({}, 150),
        ({"players": ["yellow", "green"]}, 30),
        ({"players": ["red", "green"], "board": "sniggle-wide-gate", "rules": {"land_on_own": "blocked"}}, 10),
        ({"board": "sniggle-mini"}, 50),
        ({"players": 3}, 10),
        ({"players": 4}, 30),
    ],
    "pegs": [
        ({}, 1000),
        ({"players": 3}, 20),
        ({"players": 4}, 60),
        ({"players": 4, "teams": 2}, 20),
        ({"rules": {"draw": "after", "free_release": 3}}, 15),
        ({"rules": CLUB}, 70),
        ({"rules": CLUB, "board": SMALL_TRACK}, 120),
        ({"rules": CLUB, "players": 4}, 15),
        ({"rules": CLUB, "players": 4, "teams": 2}, 20),
    ],
}
ENDINGS = [  # one pawn each; the benchmark checks others
    {"red": "h2 finish-e finish-i finish-m", "blue": "i2 finish-b finish-f finish-n"},
    {"red": "h2 finish-a finish-e finish-i", "blue": "i2 finish-b finish-j finish-n"},
    {"red": "h2 finish-a finish-e finish-m", "blue": "i2 finish-f finish-j finish-n"},
    {"red": "c2 finish-a finish-c", "blue": "d2 finish-b finish-f", "board": "sniggle-mini"},
]
FIRST_WEIGHTS = {  # the rest start at 0
    "sniggle": {"throws": -0.15, "steps": -0.1, "loss before our turn": -0.1, "turns to wait": -0.2},
    "pegs": {"draws to release": -0.04, "draws to get in": -0.04, "draws saved by shortcuts": 0.02}
    | {"releases to use": 0.03, "cards back to use": 0.1, "jumps": 0.2, "loss before our turn": -0.03},
}
ROUNDS = {"sniggle": 9, "pegs": 7}
SHORT_ROUNDS = {"sniggle": 0, "pegs": 4}  # the first ones, whose play is still poor, have a quarter of the games
STEPS = {"sniggle": 8, "pegs": 6}  # after each round
LAMBDA = {"sniggle": 0.7, "pegs": 0.8}
RANDOM_TURNS = {"sniggle": 0.06, "pegs": 0.03}
ROUNDS_KEPT = {"sniggle": 6, "pegs": 5}
MOST_SIDES, MOST_TURNS = 4, 2500


class Positions:
    """Rows of features, in runs that each follow one player's view of a game until it ends or a turn is random."""

    def __init__(self, groups):
        self.groups, self.rows, self.runs = groups, [], []

    def add(self, run, result):
        """`result` is each side's chance at the end of the run, or None if it was cut short."""
        if run:
            self.runs.append((len(self.rows), len(self.rows) + len(run), result))
            self.rows += run

    def pack(self):
        count, size = len(self.rows), len(self.rows[0].sides[0][1])
        self.x, self.group = np.zeros((count, MOST_SIDES, size), np.float32), np.full((count, MOST_SIDES), -1)
        for n, row in enumerate(self.rows):
            self.x[n, : len(row.sides)] = [values for _, values in row.sides]
            self.group[n, : len(row.sides)] = [self.groups.index(group) for group, _ in row.sides]
        self.overall, self.rows = np.array([row.overall for row in self.rows]), []
        return self

    def estimates(self, weights, overall):
        """Each side's strength and chance, and the sharpness."""
        sharpness = np.exp(self.overall @ overall)
        strengths = np.einsum("nsf,nsf->ns", self.x, weights.astype(np.float32)[self.group]) * sharpness[:, None]
        shares = np.where(self.group < 0, -np.inf, strengths)
        shares = np.exp(shares - shares.max(1, keepdims=True))
        return strengths, shares / shares.sum(1, keepdims=True), sharpness

    def targets(self, chances, decay):
        found = chances.copy()
        first, last = (np.array([run[n] for run in self.runs]) for n in (0, 1))
        for _, end, result in self.runs:
            if result is not None:
                found[end - 1] = [*result, *[0] * (MOST_SIDES - len(result))]
        for back in range(2, (last - first).max() + 1):
            rows = (last - back)[last - back >= first]
            found[rows] = (1 - decay) * chances[rows + 1] + decay * found[rows + 1]
        return found


def play(rules, rng, random_turns, positions):
    evaluator, (state, _) = evaluator_of(rules), new_state(rules, rng.random)
    runs = {}
    while state.winner < 0 and state.turns < MOST_TURNS:
        seat = state.turn
        run = runs.setdefault(seat if rules.kit.hands else None, [])
        if rules.kit.hands and rules.kit.waiting(state) and rng.random() < 0.3:
            run.append(evaluator.features(state, seat))
        if at_random := rng.random() < random_turns / len(rules.players) * 2:
            for cut in runs.values():
                positions.add(cut[:], None)
                cut.clear()
        rules.kit.get_ready(state, rng.random)
        take_turn(rules, state, "random" if at_random else "coach", rng.random)
        if state.winner < 0:
            run.append(evaluator.features(state, seat))
    for run in runs.values():
        positions.add(run, evaluator.chances(state, 0) if state.winner >= 0 else None)
    return state.turns


def solved_positions(groups):
    """Positions of best play in solved endings, each with its exact value."""
    positions, rng = Positions(groups), Random("fit/endings")
    for keywords in ENDINGS:
        start = sniggle(**keywords)
        ending, rules, game = solve_ending(start), start.rules, start
        for _ in range(3000):
            positions.add([evaluator_of(rules).features(game.state, 0)], ending.chances(game.state))
            game = game.throw(rng.randint(1, 6), rng.randint(1, 6))
            moves = game.moves()
            game = game.play(rng.choice(moves)) if moves and rng.random() < 0.3 else ending.best(game)
            game = start if game.winners else game
    return positions.pack()


def improve(batches, weights, overall, decay):
    """One Gauss-Newton step on the cross-entropy, damped so that a weight with little evidence stays as it is."""
    count, size = weights.shape
    total = count * size + len(overall)
    hessian, gradient = np.zeros((total, total)), np.zeros(total)
    for batch in batches:
        strengths, chances, sharpness = batch.estimates(weights, overall)
        errors = batch.targets(chances, decay) - chances
        kinds, kind_of = np.unique(batch.group @ (count + 1) ** np.arange(MOST_SIDES), return_inverse=True)
        for kind in range(len(kinds)):
            rows = np.flatnonzero(kind_of == kind)
            groups = [group for group in batch.group[rows[0]] if group >= 0]
            used = sorted(set(groups))
            columns = [group * size + n for group in used for n in range(size)] + list(range(count * size, total))
            slopes = np.zeros((len(rows), len(groups), len(columns)))
            for side, group in enumerate(groups):
                start = used.index(group) * size
                slopes[:, side, start : start + size] = batch.x[rows, side] * sharpness[rows, None]
                slopes[:, side, -len(overall) :] = batch.overall[rows] * strengths[rows, side, None]
            shares = chances[rows, : len(groups), None]
            slopes -= (slopes * shares).sum(1, keepdims=True)
            gradient[columns] += np.einsum("ns,nsc->c", errors[rows, : len(groups)], slopes)
            weighted = (slopes * np.sqrt(shares)).reshape(-1, len(columns))
            hessian[np.ix_(columns, columns)] += weighted.T @ weighted
    step = np.linalg.solve(hessian + np.diag(1e-4 * np.diag(hessian) + 30), gradient)
    return weights + step[: count * size].reshape(count, size), overall + step[count * size :]


def write(kind, groups, weights, overall):
    rows = [("overall", kind.OVERALL, overall), *((g, kind.FEATURES, w) for g, w in zip(groups, weights, strict=True))]
    written = {group: {name: round(float(n), 5) for name, n in zip(*row, strict=True)} for group, *row in rows}
    kind.WEIGHTS.write_text(json.dumps(written, indent=1) + "\n")
    read_weights.cache_clear()
    evaluator_of.cache_clear()


def fit(name, rounds):
    new = {"sniggle": sniggle, "pegs": pegs}[name]
    tables = [(new(**keywords).rules, games) for keywords, games in TABLES[name]]
    kind = tables[0][0].spec.judge
    groups = list(kind.GROUPS)
    weights = np.array([[FIRST_WEIGHTS[name].get(feature, 0.0) for feature in kind.FEATURES]] * len(groups))
    overall = np.zeros(len(kind.OVERALL))
    write(kind, groups, weights, overall)
    exact, batches = [solved_positions(groups)] if name == "sniggle" else [], deque()
    for number in range(rounds):
        rng, positions = Random(f"fit/{name}/{number}"), Positions(groups)
        counts = [(rules, games // 4 if number < SHORT_ROUNDS[name] else games) for rules, games in tables]
        lengths = [[play(rules, rng, RANDOM_TURNS[name], positions) for _ in range(n)] for rules, n in counts]
        batches.append(positions.pack())
        while len(batches) > min(ROUNDS_KEPT[name], 1 + number * 2 // 3):  # early rounds were played much worse
            batches.popleft()
        for _ in range(STEPS[name]):
            weights, overall = improve([*batches, *exact], weights, overall, LAMBDA[name])
        write(kind, groups, weights, overall)
        print(f"Round {number + 1}, {process_time():.0f} s. Turns:", *(int(np.mean(n)) for n in lengths), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Rewrite a game's weights.json.")
    parser.add_argument("game", choices=TABLES)
    arguments = parser.parse_args()
    fit(arguments.game, ROUNDS[arguments.game])
