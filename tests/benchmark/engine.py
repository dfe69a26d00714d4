import tracemalloc
from functools import partial
from random import Random
from statistics import median
from time import perf_counter, process_time

import chess

from explorer import computer_turn, danger, explore, odds, pegs, simulate, sniggle
from explorer.games.sniggle.picture import Picture
from tests.benchmark import report, spread

GAMES = {"Sniggle": sniggle, "Pegs & Marbles": pegs}


def timed(work, *arguments):
    start = perf_counter()
    work(*arguments)
    return perf_counter() - start


def mid_game(new, seed, turns, players=4, **more):
    game = new(players=players, seed=seed, **more)
    for _ in range(turns):
        game = computer_turn(game, "random")
    return game.receive()


def answers():
    for (name, new), turns in zip(GAMES.items(), (40, 200), strict=True):
        games = [mid_game(new, seed, turns) for seed in range(60)]
        refusals = [
            timed(game.ways, ids[game.state.where[piece]], square)
            for game in games
            for ids in [game.rules.board.ids]
            for piece in game.rules.pieces[game.state.turn][:2]
            for square in ids[::7]
        ]
        report(f"{name}: reachable squares", spread([timed(game.moves) for game in games], 1), "5 ms")
        report(f"{name}: yes or no for a square", spread(refusals, 1), "5 ms")
        report(
            f"{name}: `odds` and the threat map",
            spread([timed(odds, g) + timed(danger, g) for g in games]),
            "50 ms",
        )
    doubles = [timed(partial(danger, mid_game(sniggle, seed, 40), extra_throws=1)) for seed in range(10)]
    report("Sniggle: the threat map with a double's extra throw", spread(doubles))
    ends = ("red", "blue", "yellow", "green") * 16
    large = Picture((ends, *[(".",) * 64] * 23), ends, 31)
    app, clicks = explore(page="play"), []
    for seed in range(10):
        app.game = game = mid_game(sniggle, seed, 60, board=large)
        clicks += [
            timed(app.workspace.models.play.click, square)
            for square in (game.moves()[0].source, game.moves()[0].target)
        ]
    report(f"A click on a board of {len(large.graph):,} squares, in the kernel", spread(clicks))


def _chess(rng):
    """A game stops at a usual length, since bare kings would play on for ever."""
    board = chess.Board()
    while board.ply() < 300 and (moves := list(board.legal_moves)):
        for move in moves:
            _ = move.from_square, move.to_square, board.is_capture(move)
        board.push(rng.choice(moves))
    return board.ply()


def _students_loop(new, players, rng):
    game = new(players=players, seed=rng.randrange(10**9))
    while not game.winners:
        if game.waiting:
            game = game.draw() if game.hand else game.throw()
        elif moves := game.moves():
            for move in moves:
                _ = move.source, move.target, move.hits
            game = game.play(rng.choice(moves))
        else:
            game = game.skip(rng.choice(game.hand) if game.hand else None)
    return game.state.turns


def _simulated(new, rng):
    return simulate(new(players=4), 5, seed=rng.randrange(10**9), workers=1).turns


def turns():
    loops, targets = {"python-chess": _chess}, {}
    for (name, new), target in zip(GAMES.items(), ("0.15", "0.6"), strict=True):
        for n in (2, 4):
            loops[row := f"{name}, {n} players"], targets[row] = partial(_students_loop, new, n), target
        loops[f"{name}, `simulate`"] = partial(_simulated, new)
    rates, rng = {name: [] for name in loops}, Random(0)
    for _ in range(7):
        for name, play in loops.items():
            start, count = process_time(), 0
            while process_time() - start < 1:
                count += play(rng)
            rates[name].append(count / (process_time() - start))
    for name in loops:
        ratio = f", {median(rates[name]) / median(rates['python-chess']):.2f} of python-chess" * (name in targets)
        report(name, f"{round(median(rates[name]), -2):,.0f} turns a second{ratio}", targets.get(name, ""))


def scaling():
    game = sniggle(players=4)

    def seconds(games, workers):
        return timed(partial(simulate, game, games, workers=workers))

    def peak(games):
        tracemalloc.start()
        simulate(game, games, workers=1)
        found = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return f"{found / 1000:.0f}"

    # Each ratio is of two runs in a row, since a shared machine's speed drifts.
    longer = [seconds(10_000, 1) / seconds(1000, 1) for _ in range(5)]
    ours = [seconds(10_000, 1) / seconds(10_000, 2) for _ in range(5)]
    report("Time for 10,000 games over time for 1,000", f"{median(longer):.1f}", "10")
    report("Peak allocation for 300 and 3,000 games", f"{peak(300)} and {peak(3000)} kB", "no more")
    report("Two workers over one, 10,000 games", f"{median(ours):.2f}", "1.7")
