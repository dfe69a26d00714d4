import tracemalloc
from functools import partial
from random import Random
from statistics import median
from time import perf_counter, process_time

import chess
import pyspiel

from explorer import advise, computer_turn, danger, explore, pegs, prospects, simulate, sniggle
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
            f"{name}: every roll or rank, with the threat map",
            spread([timed(prospects, g) + timed(danger, g) for g in games]),
            "50 ms",
        )
        report(f"{name}: the coach's ranking", spread([timed(advise, game) for game in games]), "200 ms")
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


def _backgammon(game, rng):
    state, throws = game.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            actions, weights = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(rng.choices(actions, weights)[0])
            throws += 1
        else:
            state.apply_action(rng.choice(state.legal_actions()))
    return throws


def _chess(rng):
    """It only lists and plays moves. A game stops at a usual length, since bare kings would play on for ever."""
    board = chess.Board()
    while board.ply() < 300 and (moves := list(board.legal_moves)):
        board.push(rng.choice(moves))
    return board.ply()


def _ours(game, rng):
    return simulate(game, 5, seed=rng.randrange(10**9), workers=1).turns


def _by_the_api(new, players, rng):
    """What a student's own loop meets: a uniform choice from `moves()`, through the public API alone."""
    game, count = new(players=players, seed=rng.randrange(10**9)), 0
    while not game.winners:
        if game.waiting:
            game, count = game.draw() if game.hand else game.throw(), count + 1
        elif moves := game.moves():
            game = game.play(rng.choice(moves))
        else:
            game = game.skip(rng.choice(game.hand) if game.hand else None)
    return count


def turns():
    backgammon = partial(_backgammon, pyspiel.load_game("backgammon"))
    # Each row: how it plays, and the peer that it is measured against, with the target.
    rows = {"OpenSpiel backgammon": (backgammon, "", ""), "python-chess": (_chess, "", "")}
    for (name, new), targets in zip(GAMES.items(), (("2.3", "0.15"), ("1.35", "0.5")), strict=True):
        for n in (2, 4):
            rows[f"{name}, {n} players, simulate"] = partial(_ours, new(players=n)), "OpenSpiel backgammon", targets[0]
            rows[f"{name}, {n} players, moves()"] = partial(_by_the_api, new, n), "python-chess", targets[1]
    rates, rng = {name: [] for name in rows}, Random(0)
    for _ in range(7):
        for name, (play, _, _) in rows.items():
            start, count = process_time(), 0
            while process_time() - start < 1:
                count += play(rng)
            rates[name].append(count / (process_time() - start))
    for name, (_, peer, target) in rows.items():
        figure = f"{round(median(rates[name]), -2):,.0f}"
        if peer:
            figure += f", {median(rates[name]) / median(rates[peer]):.2f} times {peer}"
        report(f"Random turns a second: {name}", figure, target)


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
