"""The coach and its winning chances, on seeded games that the weights were not fitted on."""

from random import Random
from statistics import fmean, stdev
from time import process_time

from explorer import (
    advise,
    computer_turn,
    consequences,
    pegs,
    review,
    simulate,
    sniggle,
    solve_ending,
    winning_chances,
)
from explorer.analysis.jobs import finish
from explorer.analysis.playouts import playing_out
from explorer.analysis.results import Z
from explorer.analysis.search import evaluator_of
from explorer.analysis.strategies import take_turn
from explorer.draw.results import with_interval
from explorer.files.positions import new_state
from tests.benchmark import report, spread

GAMES = {"Sniggle": sniggle, "Pegs & Marbles": pegs}
ENDINGS = [
    {"red": "h6 finish-a finish-e finish-m", "blue": "i7 finish-b finish-f finish-n"},
    {"red": "e3 finish-a finish-i finish-m", "blue": "k4 finish-b finish-f finish-j"},
    {"red": "h4 finish-a finish-e finish-i", "blue": "i5 finish-b finish-f finish-n", "board": "sniggle-wide-gate"},
]


def timed(work, *arguments):
    start = process_time()
    work(*arguments)
    return process_time() - start


def matches(names=GAMES):
    targets = {"Sniggle": ("90%", "60%"), "Pegs & Marbles": ("80%", "55%")}
    for name in names:
        for other, target in zip(("random", "greedy"), targets[name], strict=True):
            results = simulate(GAMES[name](), 200, seed=2026, strategies=["coach", other], alternate=True, workers=1)
            share = results.share(results.strategy_wins["coach"])
            report(f"{name}: against {other}", with_interval(share, "en"), target)


def calibration(names=GAMES):
    """In each fifth of the range, the share of wins less the mean estimate, over every turn of the coach's games."""
    for name in names:
        for players, games in {"Sniggle": ((2, 500), (4, 200)), "Pegs & Marbles": ((2, 1500), (4, 500))}[name]:
            rules = GAMES[name](players=players).rules
            errors = [[[] for _ in range(games)] for _ in range(5)]
            for n in range(games):
                chance, estimates = Random(f"calibration/{n}").random, []
                state, _ = new_state(rules, chance)
                while state.winner < 0:
                    estimates += enumerate(evaluator_of(rules).chances(state, state.turn))
                    take_turn(rules, state, "coach", chance)
                for side, estimate in estimates:
                    errors[min(4, int(5 * estimate))][n].append((side == state.winner) - estimate)
            report(f"{name}, {players} players: error in each fifth", ", ".join(map(_mean_error, errors)), "5 points")


def _mean_error(by_game):
    """The turns of a game go together, so the interval counts games."""
    count = sum(map(len, by_game))
    mean = sum(map(sum, by_game)) / count
    error = Z * sum((sum(one) - mean * len(one)) ** 2 for one in by_game) ** 0.5 / count
    return f"{100 * mean:+.1f} ± {100 * error:.1f}"


def endings():
    """The evaluator alone, against exact values, over the positions of 100 games of best play from each ending."""
    errors, losses, seconds = [], [], []
    for keywords in ENDINGS:
        start, rng = sniggle(**keywords, turn="red"), Random("endings")
        seconds.append(timed(solve_ending, start))
        ending, evaluator = solve_ending(start), evaluator_of(start.rules)
        for _ in range(100):
            game = start
            while not game.winners:
                errors.append(abs(evaluator.chances(game.state, 0)[0] - ending.chance(game, "red")))
                before = game.throw(rng.randint(1, 6), rng.randint(1, 6))
                game = ending.best(before)
                losses.append(ending.chance(game, before.turn) - ending.chance(computer_turn(before), before.turn))
    report("Sniggle: mean error in solved endings", f"{100 * fmean(errors):.1f} points", "2 points")
    report("Sniggle: loss a turn in solved endings, unaided", f"{100 * fmean(losses):.2f} points", "1 point")
    report("Sniggle: solving an ending of one pawn each, at worst", f"{max(seconds):.1f} s", "10 s")


def sampled(new, seed, players=2):
    """A game of the coach's, stopped at a random turn."""
    game = new(seed=seed, players=players)
    while not game.winners:
        game = computer_turn(game)
    return Random(seed).choice([moment for moment in game.history() if moment.moves() and not moment.state.rest])


def regret(names=GAMES, positions=12, games=72):
    """What is gained by preferring the rollouts' best of three turns to the coach's first choice.

    Half of the games choose the turn and the other half measure it, each way round, or noise would pass for a gain.
    """
    for name in names:
        gains = []
        for seed in range(5000, 5000 + positions):
            game = sampled(GAMES[name], seed)
            turns = advise(game, 10, discards=True)
            turns = [*turns[:2], *turns[2:][-1:]]
            won = [[finish(playing_out(turn.game, game.state.turn, n)) for n in range(games)] for turn in turns]
            halves = [[fmean(one[half::2]) for one in won] for half in (0, 1)]
            gains.append(fmean(test[pick.index(max(pick))] - test[0] for pick, test in (halves, halves[::-1])))
        figure = f"{100 * fmean(gains):+.1f} ± {100 * Z * stdev(gains) / positions**0.5:.1f} points"
        report(f"{name}: loss a turn against rollouts", figure, "1 point")


def speed(names=GAMES):
    for name in names:
        games = [sampled(GAMES[name], seed, 2 + 2 * (seed % 2)) for seed in range(6000, 6012)]
        report(f"{name}: a position", spread([timed(winning_chances, game.undo()) for game in games], 2), "5 ms")
        report(f"{name}: advice", spread([timed(advise, game) for game in games], 1), "200 ms")
        report(f"{name}: every roll or rank", spread([timed(consequences, game) for game in games]), "1,000 ms")
        game = GAMES[name](seed=6000, players=4)
        while game.state.turns < 60 and not game.winners:
            game = computer_turn(game)
        report(f"{name}: the review of {game.state.turns} turns", f"{timed(review, game):.1f} s", "5 s")
