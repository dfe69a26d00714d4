"""Train an evaluator's networks further, on games that the coach plays itself: `python -m tests.benchmark.fit pegs`.

Each round plays new games, and learns from them. A position's target is a mean of the estimates of those that followed
it, and at last of the result (Sutton's TD(λ)). With cards, that is with every hand on view; what a player sees is then
fitted to the estimate for a fresh deal of the cards hidden from them, corrected by as much as the real deal's was. The
quick scores are fitted to the network's choices. A new feature starts with weights of nought. The seeds here are used
nowhere else.
"""

import argparse
import json
from collections import defaultdict
from itertools import combinations
from random import Random

import numpy as np

from explorer.analysis.search import WIDE, evaluator_of, ranked_turns
from explorer.analysis.strategies import take_turn
from explorer.engine.board import Lazy
from explorer.engine.evaluator import EVERYONE, chance_of
from explorer.engine.network import LARGEST, SCALE, name_of, read_network
from explorer.files.boards import read_board
from explorer.files.positions import make_rules, new_state
from explorer.games.pegs.quick import QuickPegs, by_name
from tests.benchmark.coach import LENGTHS, SETUPS

POOR_TURNS = {"sniggle": 0.16, "pegs": 0.14}  # in a round of the table, so that poor positions are met too
REDEALS = 0.02  # a turn, so that unlikely hands are
MOST_TURNS, VARIANTS, BATCH, MOST_INPUTS = 3000, 40, 512, 5000
NEAR = 0.004  # in winning chance: a turn that loses this much should be 1 behind in its quick score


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


def play(rules, state, rng):
    """The rest of a game, as runs of positions. A run ends where the cards were dealt again, or a turn was poor."""
    run = []
    while state.winner < 0 and state.turns < MOST_TURNS:
        run.append(state.copy())
        if rules.kit.hands and rng.random() < REDEALS:
            yield run
            state = rules.kit.shuffled(state, rng.randrange(len(rules.players)), rng.random)
            run = [state.copy()]
        if poor := rng.random() < POOR_TURNS[rules.game] / len(rules.players):
            yield run
            run = []
        take_turn(rules, state, rng.choice(["random", "greedy"]) if poor else "coach", rng.random)
    if state.winner >= 0:
        yield [*run, state]


def runs_of_a_game(rules, rng):
    """A long game has its ending played several times, since most is decided there."""
    runs, players = list(play(rules, new_state(rules, rng.random)[0], rng)), len(rules.players)
    states = [state for run in runs for state in run if state.winner < 0]
    for _ in range(len(states) // (11 * players)):
        state = rules.kit.shuffled(rng.choice(states[-12 * players :]), rng.randrange(players), rng.random)
        runs += play(rules, state, rng)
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


def examples(rules, rng):
    """A game's positions, each as a file of weights, the inputs of one or more sides, and their targets."""
    evaluator, players = evaluator_of(rules), len(rules.players)
    for *run, last in runs_of_a_game(rules, rng):
        target = np.array(evaluator.chances(last, EVERYONE))
        for state in reversed(run):
            if rules.kit.hands:
                yield from card_examples(rules, state, target, rng)
            else:
                path, each = evaluator.features(state.where, evaluator.next_to_play(state))
                yield path, each, target if len(each) > 1 else target[[evaluator.next_to_play(state)]]
            target = target + (evaluator.chances(state, EVERYONE) - target) / players


def card_examples(rules, state, target, rng):
    """As everyone sees it, as one player does, and as the mover does before the draw."""
    evaluator, side = evaluator_of(rules), rng.randrange(len(rules.sides))
    viewer, seen, dealt = partly_seen(rules, state, rng)
    drawn = rules.kit.shuffled(state, state.turn, rng.random)
    rules.kit.get_ready(drawn, rng.random)
    corrected = evaluator.chances(dealt, EVERYONE) + target - evaluator.chances(state, EVERYONE)
    for view, one, chance in [
        (evaluator.view(state, EVERYONE), side, target[side]),
        (evaluator.view(seen, viewer), rules.side[viewer], corrected[rules.side[viewer]]),
        (evaluator.view(state, state.turn), rules.side[state.turn], chance_of(ranked_turns(rules, drawn)[0].log_odds)),
    ]:
        yield evaluator.weights, [evaluator.features(view, one)], [chance]


class Trainee:
    """One network as arrays, with the running means of Adam's method."""

    def __init__(self, path):
        self.path, self.stored, self.places = path, json.loads(path.read_text()), {}
        first = np.zeros((MOST_INPUTS, 1 + len(self.stored["second"])))
        for role, features in enumerate(self.stored["first"]):
            for name, rows in features.items():
                first[self.place(role, name, len(rows))] = np.array(rows) * self.stored["step"]
        self.weights = [np.array(layer) / SCALE for layer in (first, self.stored["second"], self.stored["last"])]
        self.means, self.squares, self.steps = [0 * w for w in self.weights], [0 * w for w in self.weights], 0

    def place(self, role, name, count):
        """Of a feature's amounts among the inputs."""
        if (role, name) not in self.places:
            start = next(reversed(self.places.values()), slice(0)).stop
            self.places[role, name] = slice(start, start + count)
        return self.places[role, name]

    def vector(self, inputs):
        found = np.zeros(MOST_INPUTS)
        for role, features in enumerate(inputs):
            for feature in features:
                name, amounts = (feature[:-1], feature[-1]) if isinstance(feature[-1], tuple) else (feature, (1,))
                found[self.place(role, name_of(name), len(amounts))] += np.minimum(amounts, LARGEST)
        return found

    def forward(self, vectors):
        """Each layer's levels, and the strengths."""
        sums = vectors @ self.weights[0]
        lower = np.maximum(sums[:, 1:], 0)
        upper = np.maximum(lower @ self.weights[1], 0)
        return sums[:, 0], lower, upper, sums[:, 0] + upper @ self.weights[2]

    def learn(self, batch, rate):
        """One step down the cross-entropy: of the whole network, and a little of its weighted sum alone."""
        vectors = np.array([self.vector(inputs) for each, _ in batch for inputs in each])
        targets, (linear, lower, upper, strengths) = np.array([target for _, target in batch]), self.forward(vectors)
        errors, alone = ((chances_from(one.reshape(targets.shape)) - targets).ravel() for one in (strengths, linear))
        at_upper = (upper > 0) * np.outer(errors, self.weights[2])
        at_lower = np.column_stack([errors + 0.2 * alone, (lower > 0) * (at_upper @ self.weights[1].T)])
        slopes = vectors.T @ at_lower, lower.T @ at_upper, errors @ upper
        self.steps += 1
        for weights, mean, square, slope in zip(self.weights, self.means, self.squares, slopes, strict=True):
            mean += 0.1 * (slope - mean)
            square += max(0.002, 1 / self.steps) * (slope * slope - square)
            weights -= rate * mean / (np.sqrt(square) + 0.01)

    def write(self):
        first, second, last = (layer * SCALE for layer in self.weights)
        for (role, name), place in self.places.items():
            self.stored["first"][role][name] = np.rint(first[place] / self.stored["step"]).astype(int).tolist()
        self.stored |= {"second": np.rint(second).astype(int).tolist(), "last": np.rint(last).astype(int).tolist()}
        self.path.write_text(json.dumps(self.stored, separators=(",", ":")) + "\n")


def chances_from(strengths):
    if strengths.shape[1] == 1:
        return 0.5 + 0.5 * np.tanh(strengths / 2)
    shares = np.exp(strengths - strengths.max(1, keepdims=True))
    return shares / shares.sum(1, keepdims=True)


def learn_quick_scores(rules, quick, rng):
    """Along one game, move each quick weight so that the turns which the network likes best score highest."""
    evaluator, (state, _) = QuickPegs(rules), new_state(rules, rng.random)
    while state.winner < 0 and state.turns < MOST_TURNS:
        rules.kit.get_ready(state, rng.random)
        wins = {}
        for turn in ranked_turns(rules, state, WIDE):
            wins.setdefault(turn.discard or turn.steps[0], chance_of(turn.log_odds))
        steps, cards = [one for one in wins if not isinstance(one, str)], [one for one in wins if isinstance(one, str)]
        left = evaluator.teams(evaluator.colours(state))[rules.side[state.turn]].left
        used = by_name(quick[left - 1])
        evaluator.quick = [used] * len(quick)
        scores = np.array(evaluator.quick_scores(state, steps, cards))
        errors = chances_from(scores[None]) - chances_from(np.array([[wins[one] / NEAR for one in steps + cards]]))
        for name, weight in list(used.items()) if len(wins) > 1 else ():
            used[name] = weight + 1e-6
            slope = (evaluator.quick_scores(state, steps, cards) - scores) @ errors[0] / 1e-6
            used[name], quick[left - 1][name_of(name)] = weight, round(weight - 0.01 * slope, 3)
        take_turn(rules, state, "coach", rng.random)


def fit(game, rounds, positions, rate, seed):
    trainees, rng, (setups, weights) = Lazy(Trainee), Random(f"fit/{game}/{seed}"), zip(*shares(game), strict=True)
    for n in range(rounds):
        tables = defaultdict(list)
        while sum(map(len, tables.values())) < positions:
            rules = make_rules(*rng.choices(setups, weights)[0])
            for path, each, target in examples(rules, rng):
                tables[path, len(each)].append((each, target))
            if rules.kit.hands and rng.random() < 0.05:
                learn_quick_scores(rules, trainees[path].stored["quick"], rng)
        for (path, _), table in tables.items():
            rng.shuffle(table)
            for start in range(0, len(table), BATCH):
                trainees[path].learn(table[start : start + BATCH], rate * (1 - n / rounds))
            trainees[path].write()
        read_network.cache_clear()
        evaluator_of.cache_clear()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Rewrite a game's weights.")
    parser.add_argument("game", choices=POOR_TURNS)
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--positions", type=int, default=100_000, help="in a round")
    parser.add_argument("--rate", type=float, default=0.0001, help="at first")
    parser.add_argument("--seed", default="0")
    fit(**vars(parser.parse_args()))
