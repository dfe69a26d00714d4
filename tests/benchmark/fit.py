"""Fit an evaluator's networks to games that the coach plays against itself: `python -m tests.benchmark.fit sniggle`.

It goes on from the weights in place. A position's target is a mean of the estimates of those that followed it, and at
last of the result (Sutton's TD(λ)). With cards, that is with every hand on view; what a player sees is then fitted to
the estimate for a fresh deal of the cards hidden from them. The seeds here are used nowhere else.
"""

import argparse
import json
from array import array
from collections import defaultdict
from random import Random

import numpy as np

from explorer.analysis.search import evaluator_of
from explorer.analysis.strategies import take_turn
from explorer.engine.evaluator import EVERYONE, NOBODY, read_networks
from explorer.files.positions import make_rules, new_state

QUICK, CLUB = {"preset": "quick"}, {"preset": "pegs-and-jokers"}
SETUPS = {  # a board, players, teams and options, with their number of games in a round
    "sniggle": [
        (("sniggle", ["blue", "yellow"]), 90),
        (("sniggle", ["red", "blue"]), 60),
        (("sniggle", ["red", "green"]), 30),
        (("sniggle", ["yellow", "green"]), 20),
        (("sniggle", ["red", "yellow"]), 10),
        (("sniggle", ["blue", "green"]), 10),
        (("sniggle", 3), 30),
        (("sniggle", 4), 50),
        (("sniggle-wide-gate", ["blue", "yellow"]), 20),
        (("sniggle-wide-gate", 2), 20),
        (("sniggle-wide-gate", 4), 10),
        (("sniggle-mini", 2), 400),
    ],
    "pegs": [
        (("pegs-mini", 2, None, QUICK), 400),
        (("pegs-mini", 3, None, QUICK), 25),
        (("pegs-mini", 4, None, QUICK), 25),
        (("pegs-mini", 4, 2, QUICK), 25),
        (("pegs-mini", 6, None, QUICK), 3),
        (("pegs-mini", 6, 3, QUICK), 3),
        (("pegs-mini", 2, None, CLUB), 50),
        (("pegs-mini", 2), 40),
        (("pegs", 2, None, QUICK), 25),
        (("pegs", 2, None, CLUB), 110),
        (("pegs", 3, None, CLUB), 6),
        (("pegs", 4, None, CLUB), 6),
        (("pegs", 4, 2, CLUB), 10),
        (("pegs", 2), 110),
        (("pegs", 3), 5),
        (("pegs", 4), 6),
        (("pegs", 4, 2), 8),
    ],
}
POOR_TURNS = {"sniggle": 0.16, "pegs": 0.08}  # in a round of the table, so that poor positions are met too
REDEALS = 0.02  # a turn, so that unlikely hands are
MOST_SIDES, MOST_TURNS = 6, 1500
UNITS, UNITS_FOR_EACH_SIDE = 32, 16
BATCH = 512


def play(rules, rng):
    """A game, as runs of positions before a throw or draw. Each has its winner, or -1 if the coach was interrupted."""
    (state, _), run = new_state(rules, rng.random), []
    while state.winner < 0 and state.turns < MOST_TURNS:
        run.append(state.copy())
        if rules.kit.hands and rng.random() < REDEALS:
            yield run, -1
            state = rules.kit.shuffled(state, rng.randrange(len(rules.players)), rng.random)
            run = [state.copy()]
        if poor := rng.random() < POOR_TURNS[rules.game] / len(rules.players):
            yield run, -1
            run = []
        take_turn(rules, state, rng.choice(["random", "greedy"]) if poor else "coach", rng.random)
    if run:
        yield run, state.winner


class Samples:
    """Numbered positions. Each has a `source`: the position whose value it should have, if any."""

    def __init__(self):
        self.inputs = defaultdict(lambda: array("f"))  # for each network and number of sides
        self.numbers = defaultdict(lambda: array("i"))
        self.overall = {}  # for each network, how many of its last inputs are about the whole position
        self.playing, self.source, self.winner = array("i"), array("i"), array("i")

    def add(self, features, source=-1, winner=-1):
        key = features.network, len(features.sides)
        for row in features.inputs():
            self.inputs[key].extend(row)
        self.numbers[key].append(len(self.source))
        self.overall[features.network] = len(features.overall)
        self.playing.append(features.playing)
        self.source.append(source)
        self.winner.append(winner)

    def add_run(self, rules, run, winner, rng):
        evaluator = evaluator_of(rules)
        for state in run[:-1]:
            self.add(evaluator.features(state, EVERYONE), source=len(self.source) + 1)
        self.add(evaluator.features(run[-1], EVERYONE), winner=winner)
        for state in run if rules.kit.hands else ():
            # Mostly as the player who has just moved sees it, since that is how turns are chosen.
            viewer = (state.turn - (rng.random() < 0.75)) % len(rules.players)
            seen = state.copy()
            if rng.random() < 0.15:  # as in a position that was set by hand
                seen.hands[viewer] = rng.sample(seen.hands[viewer], rng.choice([0, 0, 1, 2, 3, 4, 4]))
            dealt = rules.kit.shuffled(seen, viewer, rng.random)
            while len(dealt.hands[viewer]) < len(state.hands[viewer]):
                dealt.hands[viewer].append(dealt.stock.pop(rng.randrange(len(dealt.stock))))
            self.add(evaluator.features(dealt, EVERYONE))
            self.add(evaluator.features(seen, viewer if seen.hands[viewer] else NOBODY), source=len(self.source) - 1)


class Trainee:
    """One network, as arrays that work on standardised inputs, with the running means of Adam's method."""

    def __init__(self, rows, overall, units, written, rng):
        self.overall, size = overall, rows.shape[-1]
        spread = rows.std(0, dtype=float)
        self.mean = np.where(spread > 1e-4, rows.mean(0, dtype=float), 0).astype("f")
        self.scale = np.where(spread > 1e-4, np.maximum(spread, 0.02), 1).astype("f")
        self.used = (abs(rows).max(0) > 0).astype("f")
        weights = {"sharpness": np.zeros(overall), "linear": np.zeros(size), "out": rng.normal(0, 0.05, units)}
        weights |= {"rows": rng.normal(0, size**-0.5, (size, units)) * self.used[:, None], "bias": np.zeros(units)}
        if written and len(written["linear"]) == size:
            table = np.array(written["units"])
            weights = {"out": table[:, 0], "bias": table[:, 1] + table[:, 2:] @ self.mean}
            weights["rows"] = table[:, 2:].T * self.scale[:, None]
            for name, part in (("sharpness", slice(-overall, None)), ("linear", slice(None))):
                weights[name] = written[name] * self.scale[part]
                weights[name][-overall] += written[name] @ self.mean[part]  # that input is the constant 1
        self.weights = {name: values.astype("f") for name, values in weights.items()}
        self.first, self.second = ({name: 0 * values for name, values in self.weights.items()} for _ in range(2))
        self.steps = 0

    def written(self):
        found = {}
        for name, part in (("sharpness", slice(-self.overall, None)), ("linear", slice(None))):
            found[name] = self.weights[name].astype(float) / self.scale[part]
            found[name][-self.overall] -= found[name] @ self.mean[part]
        rows = self.weights["rows"].T.astype(float) / self.scale
        found["units"] = np.column_stack([self.weights["out"], self.weights["bias"] - rows @ self.mean, rows])
        return {name: (values.round(4) + 0).tolist() for name, values in found.items()}

    def forward(self, inputs):
        """`inputs` is by position, side and feature, and standardised."""
        weights, flat, shape = self.weights, inputs.reshape(-1, inputs.shape[-1]), inputs.shape[:2]
        levels = np.maximum(flat @ weights["rows"] + weights["bias"], 0)
        sharpness = np.exp(inputs[:, 0, -self.overall :] @ weights["sharpness"])[:, None]
        linear = (flat @ weights["linear"]).reshape(shape) * sharpness
        return levels, sharpness, linear, linear + (levels @ weights["out"]).reshape(shape) * sharpness

    def learn(self, inputs, targets, rate):
        """One step down the cross-entropy: of the whole network, and of its weighted sum alone."""
        levels, sharpness, linear, strengths = self.forward(inputs)
        errors, linear_errors = chances_from(strengths) - targets, 0.2 * (chances_from(linear) - targets)
        flat, slope = inputs.reshape(-1, inputs.shape[-1]), (errors * sharpness).ravel()
        at_units = (levels > 0) * np.outer(slope, self.weights["out"])
        slopes = {"out": slope @ levels, "rows": flat.T @ at_units, "bias": at_units.sum(0)}
        slopes["linear"] = ((errors + linear_errors) * sharpness).ravel() @ flat
        slopes["sharpness"] = (errors * strengths + linear_errors * linear).sum(1) @ inputs[:, 0, -self.overall :]
        self.steps += 1
        for name, slope in slopes.items():
            self.first[name] += 0.1 * (slope - self.first[name])
            self.second[name] += max(0.002, 1 / self.steps) * (slope * slope - self.second[name])
            decay = 0.03 * self.weights[name] if name in ("rows", "out") else 0
            self.weights[name] -= rate * (self.first[name] / (np.sqrt(self.second[name]) + 1e-3) + decay)


def chances_from(strengths):
    if strengths.shape[1] == 1:
        return 0.5 + 0.5 * np.tanh(strengths / 2)
    shares = np.exp(strengths - strengths.max(1, keepdims=True))
    return shares / shares.sum(1, keepdims=True)


def train(samples, written, passes, rate, decay):
    """New weights. The targets are renewed at each of the `passes`, which learns from a quarter of the positions."""
    rng, tables, trainees = np.random.default_rng(0), [], {}
    playing, source, winner = map(np.asarray, (samples.playing, samples.source, samples.winner))
    for (name, sides), numbers in sorted(samples.numbers.items()):
        numbers, rows = np.asarray(numbers), sides if sides > 2 else 1
        inputs = np.asarray(samples.inputs[name, sides]).reshape(len(numbers), rows, -1)
        tables.append((name, numbers, inputs, playing[numbers, None] if sides == 2 else np.arange(sides)[None]))
    for name in samples.overall:
        own = [inputs for other, _, inputs, _ in tables if other == name]
        some = np.concatenate([inputs[::7].reshape(-1, inputs.shape[-1]) for inputs in own])
        units = UNITS if own[0].shape[1] == 1 else UNITS_FOR_EACH_SIDE
        trainees[name] = Trainee(some, samples.overall[name], units, written.get(name), rng)
    for name, _, inputs, _ in tables:
        inputs -= trainees[name].mean
        inputs /= trainees[name].scale
    goes_on = source > np.arange(len(source))
    last_but_one = np.flatnonzero(goes_on[:-1] & ~goes_on[1:])
    for n in range(passes):
        chances = np.zeros((len(source), MOST_SIDES), "f")
        for name, numbers, inputs, columns in tables:
            found = chances_from(trainees[name].forward(inputs)[-1])
            chances[numbers[:, None], columns] = found
            if inputs.shape[1] == 1:
                chances[numbers[:, None], 1 - columns] = 1 - found
        targets = np.where(source[:, None] < 0, chances, chances[source])
        targets[winner >= 0] = np.eye(MOST_SIDES)[winner[winner >= 0]]
        rows = last_but_one
        while len(rows := rows[goes_on[rows]]):  # back from the end of every run at once
            targets[rows] = (1 - decay) * chances[rows + 1] + decay * targets[rows + 1]
            rows = rows - 1
        batches = []
        for table in tables:
            taught = np.flatnonzero((source[table[1]] >= 0) | (winner[table[1]] >= 0))
            chosen = rng.choice(taught, max(len(taught) // 4, min(len(taught), 60 * BATCH)), replace=False)
            batches += [(table, rows) for rows in np.array_split(chosen, 1 + len(chosen) // BATCH)]
        for k in rng.permutation(len(batches)):
            (name, numbers, inputs, columns), rows = batches[k]
            wanted = targets[numbers[rows, None], columns[rows] if inputs.shape[1] == 1 else columns]
            trainees[name].learn(inputs[rows], wanted, rate * min(1, 2 * (1 - n / passes)))
    return {name: trainee.written() for name, trainee in trainees.items()}


def write(path, weights):
    """A line for each unit."""
    path.write_text(json.dumps(weights, separators=(",", ":")).replace("],", "],\n").replace("},", "},\n") + "\n")
    read_networks.cache_clear()
    evaluator_of.cache_clear()


def fit(name, rounds, seed):
    samples, rng = Samples(), Random(f"fit/{name}/{seed}")
    for setup, games in SETUPS[name]:
        rules = make_rules(name, *setup)
        for _ in range(games * rounds):
            for run, winner in play(rules, rng):
                samples.add_run(rules, run, winner, rng)
    path = evaluator_of(rules).WEIGHTS
    write(path, train(samples, json.loads(path.read_text()), passes=40, rate=0.001, decay=0.5))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Rewrite a game's weights.json.")
    parser.add_argument("game", choices=SETUPS)
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--seed", default="0")
    arguments = parser.parse_args()
    fit(arguments.game, arguments.rounds, arguments.seed)
