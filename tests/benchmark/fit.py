"""Fit an evaluator's networks to games that the coach plays against itself: `python -m tests.benchmark.fit sniggle`.

Each round plays new games, and learns from them. A position's target is a mean of the estimates of those that followed
it, and at last of the result (Sutton's TD(λ)). With cards, that is with every hand on view; what a player sees is then
fitted to the estimate for a fresh deal of the cards hidden from them. The seeds here are used nowhere else.
"""

import argparse
import json
from collections import defaultdict
from itertools import chain, combinations
from random import Random

import numpy as np

from explorer.analysis.search import evaluator_of
from explorer.analysis.strategies import take_turn
from explorer.engine.evaluator import EVERYONE, SCALE, read_networks
from explorer.files.boards import read_board
from explorer.files.positions import make_rules, new_state
from tests.benchmark.coach import LENGTHS, SETUPS

POOR_TURNS = {"sniggle": 0.16, "pegs": 0.08}  # in a round of the table, so that poor positions are met too
REDEALS = 0.02  # a turn, so that unlikely hands are
MOST_TURNS, VARIANTS, BATCH = 3000, 40, 512


def sniggle_variant(rng):
    colours, pawns = rng.choice([("RB", 3), ("RB", 4), ("RB", 5), ("RB", 2), ("RBYG", 2), ("RBYG", 3)])
    width = len(colours) * pawns
    gate = rng.randrange(width // 4, width // 2 + 1)
    lines = ["game: sniggle", "finish " + " ".join(rng.sample(colours * pawns, width))]
    lines.append("gate " + " ".join("*" if column in (gate, gate + 1) else "." for column in range(width)))
    for row in range(rng.randint(3, 7), 1, -1):
        lines.append(f"{row} " + " ".join(rng.choice(colours) if rng.random() < 0.2 else "." for _ in range(width)))
    lines.append("start " + " ".join(rng.sample(colours * pawns, width)))
    options = {"lone_die": rng.choice(["either", "neither"]), "land_on_own": rng.choice(["send_back", "blocked"])}
    return "sniggle", read_board("\n".join(lines)), rng.randint(2, len(colours)), None, options


def pegs_variant(rng):
    holes, entry = rng.choice([6, 8, 9, 10, 12, 15, 20]), rng.randint(0, 2)
    board = (
        f"game: pegs\nholes: {holes}\nentry: {entry}\nexit: {entry + rng.randint(2, 3)}\nmarbles: {rng.randint(2, 5)}"
    )
    cards = {"Q": ["swap"], "5": ["back 5"], "J": ["forward 11"], "K": ["release", "forward 12"], "2": ["release"]}
    options = {"preset": rng.choice(["classic", "pegs-and-jokers", "quick"]), "draw": rng.choice(["before", "after"])}
    options |= {"hand_size": rng.choice([3, 5, 5, 6, 7]), "jokers": rng.choice([0, 2, 2, 3])}
    options["cards"] = {rank: does for rank, does in cards.items() if rng.random() < 0.25}
    return "pegs", read_board(board), *rng.choice([(2, None)] * 5 + [(3, None), (4, None), (4, 2)]), options


def shares(game):
    """The set-ups to play, as the arguments of `make_rules`, each with its share of the turns."""
    found = [(setup, 3 if setup[2] == 2 else 1) for setup in SETUPS.values()]
    found += [(setup, 8) for setup in LENGTHS.values()]
    for board in ("sniggle", "sniggle-wide-gate"):
        found += [(("sniggle", board, pair), 6) for pair in combinations(["red", "blue", "yellow", "green"], 2)]
        found += [(("sniggle", board, players), 10) for players in (3, 4)]
    variant, rng = sniggle_variant if game == "sniggle" else pegs_variant, Random("variants")
    return [one for one in found if one[0][0] == game] + [(variant(rng), 0.4) for _ in range(VARIANTS)]


def play(rules, state, strategy, rng):
    """The rest of a game, as runs of positions. A run ends where the cards were dealt again, or a turn was poor."""
    run = []
    while state.winner < 0 and state.turns < MOST_TURNS:
        run.append(state.copy())
        if strategy == "coach" and rules.kit.hands and rng.random() < REDEALS:
            yield run
            state = rules.kit.shuffled(state, rng.randrange(len(rules.players)), rng.random)
            run = [state.copy()]
        if poor := strategy == "coach" and rng.random() < POOR_TURNS[rules.game] / len(rules.players):
            yield run
            run = []
        take_turn(rules, state, rng.choice(["random", "greedy"]) if poor else strategy, rng.random)
    if state.winner >= 0:
        yield [*run, state]


def runs_of_a_game(rules, strategy, rng):
    """A long game has its ending played several times, since most is decided there."""
    runs, players = list(play(rules, new_state(rules, rng.random)[0], strategy, rng)), len(rules.players)
    states = [state for run in runs for state in run if state.winner < 0]
    for _ in range(len(states) // (20 * players)):
        state = rules.kit.shuffled(rng.choice(states[-12 * players :]), rng.randrange(players), rng.random)
        runs += play(rules, state, strategy, rng)
    return runs


def partly_seen(rules, state, rng):
    """A viewer, the position as they see it, and a fresh deal of the rest."""
    # Mostly the player who has just moved, since that is how turns are chosen.
    viewer, seen = (state.turn - (rng.random() < 0.75)) % len(rules.players), state.copy()
    hand = state.hands[viewer]
    if rng.random() < 0.15:  # as in a position that was set by hand
        seen.hands[viewer] = rng.sample(hand, rng.randrange(len(hand)) if rng.random() < 0.7 else 0)
    elif not rules.kit.draw_first and viewer != state.turn:
        seen.hands[viewer] = hand[:-1]
    dealt = rules.kit.shuffled(seen, viewer, rng.random)
    while len(dealt.hands[viewer]) < len(hand):
        dealt.hands[viewer].append(dealt.stock.pop(rng.randrange(len(dealt.stock))))
    return viewer, seen, dealt


def examples(rules, afresh, rng):
    """A game's positions as features, each with its target. With no network yet, greedy plays and its result is all."""
    evaluator, players = evaluator_of(rules), len(rules.players)
    for *run, last in runs_of_a_game(rules, "greedy" if afresh else "coach", rng):
        target = np.array(evaluator.chances(last, EVERYONE))
        for state in reversed(run):
            if rng.random() < 2 / len(rules.sides):
                yield evaluator.features(evaluator.view(state, EVERYONE)), target
                if rules.kit.hands:
                    viewer, seen, dealt = partly_seen(rules, state, rng)
                    wanted = target if afresh else evaluator.chances(dealt, EVERYONE)
                    yield evaluator.features(evaluator.view(seen, viewer)), wanted
            if not afresh:
                target = target + 1.0 / players * (evaluator.chances(state, EVERYONE) - target)


def tables_of(game, turns, afresh, rng):
    """For each network and number of rows: the inputs by position, row and feature, and the targets."""
    inputs, targets, (setups, weights) = defaultdict(list), defaultdict(list), zip(*shares(game), strict=True)
    for setup in rng.choices(setups, weights, k=turns // 500):
        wanted = sum(map(len, targets.values())) + 500
        while sum(map(len, targets.values())) < wanted:
            for features, target in examples(make_rules(*setup), afresh, rng):
                rows = [list(chain(*row)) for row in features.rows()]
                inputs[features.network, len(rows)].append(np.array(rows, "f"))
                targets[features.network, len(rows)].append(target if len(rows) > 1 else [target[features.playing]])
    return {key: (np.array(inputs[key]), np.array(targets[key], "f")) for key in inputs}


class Trainee:
    """One network, as arrays that work on standardised inputs, with the running means of Adam's method."""

    def __init__(self, name, inputs, written, rng):
        self.mean, self.scale = inputs.mean((0, 1), float).astype("f"), np.maximum(inputs.std((0, 1)), 0.25)
        self.mean[-1], self.scale[-1] = 0, 1  # the last input is always 1
        if written:
            first, second, last = (np.array(layer) / SCALE for layer in written)
            first[-1] += self.mean @ first
            first *= self.scale[:, None]
        else:
            sizes = (48, 16) if "more" in name else (64, 32) if "teams" in name or "large" in name else (96, 32)
            first = rng.normal(0, len(self.mean) ** -0.5, (len(self.mean), sizes[0])) * inputs.any((0, 1))[:, None]
            second, last = rng.normal(0, 0.15, (sizes[0] - 1, sizes[1])), rng.normal(0, 0.05, sizes[1])
            first[:, 0] = 0
        self.weights = [layer.astype("f") for layer in (first, second, last)]
        self.means, self.squares, self.steps = [0 * w for w in self.weights], [0 * w for w in self.weights], 0

    def written(self):
        first = self.weights[0] / self.scale[:, None]
        first = np.rint(first * SCALE) / SCALE
        first[-1] -= self.mean @ first
        return [np.rint(layer * SCALE).astype(int).tolist() for layer in (first, *self.weights[1:])]

    def learn(self, inputs, targets, rate):
        """One step down the cross-entropy: of the whole network, and of its weighted sum alone."""
        (first, second, last), flat = self.weights, (inputs.reshape(-1, len(self.mean)) - self.mean) / self.scale
        sums = flat @ first
        linear, lower = sums[:, 0].reshape(targets.shape), np.maximum(sums[:, 1:], 0)
        upper = np.maximum(lower @ second, 0)
        errors = (chances_from(linear + (upper @ last).reshape(targets.shape)) - targets).ravel()
        at_upper = (upper > 0) * np.outer(errors, last)
        sums[:, 0] = errors + 0.2 * (chances_from(linear) - targets).ravel()
        sums[:, 1:] = (lower > 0) * (at_upper @ second.T)
        self.steps += 1
        slopes = flat.T @ sums, lower.T @ at_upper, errors @ upper
        rates = rate, rate / 5, rate  # at the full rate, most units of the second layer would fall silent for good
        for weights, mean, square, slope, step in zip(
            self.weights, self.means, self.squares, slopes, rates, strict=True
        ):
            mean += 0.1 * (slope - mean)
            square += max(0.002, 1 / self.steps) * (slope * slope - square)
            weights -= step * (mean / (np.sqrt(square) + 1e-3) + 0.02 * weights)


def chances_from(strengths):
    if strengths.shape[1] == 1:
        return 0.5 + 0.5 * np.tanh(strengths / 2)
    shares = np.exp(strengths - strengths.max(1, keepdims=True))
    return shares / shares.sum(1, keepdims=True)


def learn(trainees, tables, written, rate, rng):
    """One pass, in a random order."""
    batches = []
    for (name, _), (inputs, targets) in tables.items():
        if name not in trainees:
            trainees[name] = Trainee(name, inputs, written.get(name), rng)
        parts = np.array_split(rng.permutation(len(inputs)), 1 + len(inputs) // BATCH)
        batches += [(trainees[name], inputs, targets, rows) for rows in parts]
    for n in rng.permutation(len(batches)):
        trainee, inputs, targets, rows = batches[n]
        trainee.learn(inputs[rows], targets[rows], rate)


def write(path, weights):
    """A line for each network."""
    path.write_text(json.dumps(weights, separators=(",", ":"), sort_keys=True).replace(']],"', ']],\n"') + "\n")
    read_networks.cache_clear()
    evaluator_of.cache_clear()


def fit(game, rounds, positions, rate, afresh, seed):
    path, trainees, rng = evaluator_of(make_rules(game)).WEIGHTS, {}, Random(f"fit/{game}/{seed}")
    written = {} if afresh else json.loads(path.read_text())
    for n in range(rounds):
        tables = tables_of(game, positions, afresh and not n, rng)
        learn(trainees, tables, written, rate * (1 - n / rounds), np.random.default_rng(n))
        write(path, written | {name: trainee.written() for name, trainee in trainees.items()})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Rewrite a game's weights.json.")
    parser.add_argument("game", choices=POOR_TURNS)
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--positions", type=int, default=300_000, help="in a round")
    parser.add_argument("--rate", type=float, default=0.0001, help="at first; new networks need 0.002")
    parser.add_argument("--afresh", action="store_true", help="with new networks, as when the features have changed")
    parser.add_argument("--seed", default="0")
    fit(**vars(parser.parse_args()))
