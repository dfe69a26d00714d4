"""The coach and its winning chances, on seeded games that the weights were not fitted on."""

from itertools import product
from random import Random
from statistics import fmean, stdev
from time import process_time

from explorer.analysis.coach import advise
from explorer.analysis.jobs import finish
from explorer.analysis.playouts import playing_out
from explorer.analysis.review import review
from explorer.analysis.search import NARROW, ranked_turns
from explorer.analysis.simulation import simulate
from explorer.analysis.strategies import computer_turn, take_turn
from explorer.analysis.winning import PRECISION, Valuer, consequences, winning_chances
from explorer.draw.results import with_interval
from explorer.engine.game import Game
from explorer.files.boards import read_board
from explorer.files.positions import make_rules, new_game, new_state, team_counts
from tests.benchmark import report, spread

QUICK, CLUB = {"preset": "quick"}, {"preset": "pegs-and-jokers"}
LENGTHS = {  # what New game offers first, as the arguments of `make_rules`
    "Sniggle, short": ("sniggle", "sniggle-mini", 2),
    "Sniggle, full": ("sniggle", "sniggle", ["blue", "yellow"]),
    "Pegs, short": ("pegs", "pegs-mini", 2, None, QUICK),
    "Pegs, club": ("pegs", "pegs", 2, None, CLUB),
    "Pegs, full": ("pegs", "pegs", 2),
}
SETUPS = {"sniggle-mini, 2": LENGTHS["Sniggle, short"]}  # all that it offers
for board in ("sniggle", "sniggle-wide-gate"):
    SETUPS[f"{board}, 2"] = ("sniggle", board, ["blue", "yellow"])
    SETUPS[f"{board}, red and blue"] = ("sniggle", board, 2)
    SETUPS |= {f"{board}, {players}": ("sniggle", board, players) for players in (3, 4)}
for board, preset, players in product(("pegs-mini", "pegs"), ("quick", "pegs-and-jokers", "classic"), range(2, 9)):
    for teams in team_counts(players):
        label = f"{board}, {preset}, {players}" + f" in {teams} teams" * bool(teams)
        SETUPS[label] = ("pegs", board, players, teams, {"preset": preset})
OWN_FIELD = """game: sniggle
       a b c d e f g h
finish R B R B R B R B
gate   . * * . . . . .
5      . . . B . . R .
4      R . . . . x . .
3      . . B . . . . R
2      . . . . . . . .
start  B B R R B B R R"""
OWN_TRACK = "game: pegs\nholes: 7\nentry: 1\nexit: 4\nmarbles: 4"
OWN_CARDS = {"J": ["swap"], "4": ["back 4"], "K": ["release", "forward 13"]}
UNFITTED = {
    "Sniggle, another board": ("sniggle", read_board(OWN_FIELD)),
    "Sniggle, short, house rules": (
        "sniggle",
        "sniggle-mini",
        2,
        None,
        {"lone_die": "neither", "land_on_own": "blocked"},
    ),
    "Pegs, another board": ("pegs", read_board(OWN_TRACK), 2, None, QUICK),
    "Pegs, short, house rules": ("pegs", "pegs-mini", 2, None, {"cards": OWN_CARDS, "draw": "after", "hand_size": 4}),
}
EVERY = LENGTHS | SETUPS | UNFITTED
RECHECKED = 3  # the positions that seem farthest off are played out again, five times as often


def is_ending(rules, state):
    """With dice, nobody has more than two pieces left to bring home. With cards, a side is on its last."""
    homes = [set(rules.board.homes(colour)) for colour in rules.players]
    left = [sum(state.where[piece] not in homes[seat] for piece in own) for seat, own in enumerate(rules.pieces)]
    return any(sum(left[seat] for seat in team) == 1 for team in rules.team) if rules.kit.hands else max(left) <= 2


def sampled_turn(rules, number, ending=False):
    """A random turn of a new game of the coach's, with its roll or card, and a way to play it at random."""
    rng, turns = Random(f"measure/{number}"), []
    while not turns:
        state, _ = new_state(rules, rng.random)
        while state.winner < 0:
            rules.kit.get_ready(state, rng.random)
            turns += [state.copy()] * (not ending or is_ending(rules, state))
            take_turn(rules, state, "coach", rng.random)
        turns = [
            turn for turn in rng.sample(turns, min(5, len(turns))) if ranked_turns(rules, turn)[0].after.winner < 0
        ]
    other = turns[0].copy()
    take_turn(rules, other, "random", rng.random)
    return turns[0], other


def wins(rules, state, seat, games, seed):
    """Games with numbers at random are independent, so that their noise can be told from their spread."""
    numbers = Random(seed).sample(range(10**6), games)
    return [finish(playing_out(Game(rules, state), seat, number, seed)) for number in numbers]


def squared_error(estimate, results):
    """Less the part that the noise of so few results accounts for, so it may be negative."""
    mean = fmean(results)
    return (estimate - mean) ** 2 - sum((result - mean) ** 2 for result in results) / len(results) / (len(results) - 1)


def position_errors(name, ending=False, positions=100, games=40):
    """The mover's chance after the best turn, or one time in four after a random one, against the coach's playouts."""
    rules, squares, sampled = make_rules(*EVERY[name]), [], []
    for number in range(positions):
        state, other = sampled_turn(rules, number, ending)
        valuer, seat = Valuer(rules, state), state.turn
        after = valuer.turns(state, NARROW)[0].after if number % 4 else other
        estimate, results = valuer.chances(after, seat)[rules.side[seat]], wins(rules, after, seat, games, number)
        squares.append(squared_error(estimate, results))
        sampled.append((estimate, after, seat))
    suspects = [sampled[n] for n in sorted(range(positions), key=squares.__getitem__)[-RECHECKED:]]
    worst = max(abs(estimate - fmean(wins(rules, *where, 5 * games, -1))) for estimate, *where in suspects)
    mean = fmean(squares)
    margin = 1.96 * (fmean((square - mean) ** 2 for square in squares) / positions) ** 0.5
    error, high = (100 * max(0, square) ** 0.5 for square in (mean, mean + margin))
    figure = f"{error:.1f} points (at most {high:.1f}); rechecked, the worst is off by {100 * worst:.0f}"
    report(f"{name}{', endings' * ending}: {positions} positions, {games} games each", figure, "5; 20")


def errors():
    """All of them take days. `position_errors(name)` measures one."""
    for name, ending in product(SETUPS | UNFITTED, (False, True)):
        position_errors(name, ending)


def loss_errors(names=(*LENGTHS, *UNFITTED), positions=100, games=72):
    """What a random turn is said to lose to the best, against paired playouts."""
    for name in names:
        rules, squares, named = make_rules(*EVERY[name]), [], []
        for number in range(positions):
            state, other = sampled_turn(rules, number)
            valuer, seat = Valuer(rules, state), state.turn
            ends = valuer.turns(state)[0].after, other
            best, played = (valuer.chances(end, seat)[rules.side[seat]] for end in ends)
            gaps = [a - b for a, b in zip(*(wins(rules, end, seat, games, number) for end in ends), strict=True)]
            squares.append(squared_error(best - played, gaps))
            named += [(best - played, fmean(gaps))] * (best - played >= PRECISION[valuer.basis].mistake)
        said, found = (100 * fmean(column) for column in zip(*named or [(0, 0)], strict=True))
        error = 100 * max(0, fmean(squares)) ** 0.5
        figure = f"{error:.1f} points; {len(named)} mistakes, said to cost {said:.0f}, cost {found:.0f}"
        report(f"{name}: error in a turn's loss", figure)


def whole_game(rules, seed, strategies=("coach", "coach"), turns=10_000):
    game = new_game(rules, seed)
    while not game.winners and game.state.turns < turns:
        game = computer_turn(game, strategies[game.state.turn % 2])
    return game


def reviews(names=LENGTHS, games=100, strategies=("coach", "coach")):
    """The first player's luck should come to nothing, on average."""
    for name in names:
        ends = [whole_game(make_rules(*EVERY[name]), 7000 + seed, strategies) for seed in range(games)]
        totals = [review(game).summary[0] for game in ends]
        luck, left = [100 * total.luck for total in totals], fmean(100 * abs(total.unexplained) for total in totals)
        figure = f"unexplained {left:.1f} points, luck {fmean(luck):+.0f} ± {1.96 * stdev(luck) / games**0.5:.0f}"
        lucky = sum((total.luck > 0) != (total.colour in end.winners) for total, end in zip(totals, ends, strict=True))
        report(f"{name}: {games} reviews", f"{figure}; the loser had more luck in {lucky}", "10; 0")


def matches(names=LENGTHS):
    for name in names:
        for other in ("random", "greedy"):
            game = new_game(make_rules(*EVERY[name]))
            results = simulate(game, 400, seed=2026, strategies=["coach", other], alternate=True, workers=1)
            report(f"{name}: against {other}", with_interval(results.share(results.strategy_wins["coach"]), "en"))


def timed(work, *arguments):
    start = process_time()
    work(*arguments)
    return process_time() - start


def speed():
    for name, setup in LENGTHS.items():
        game, start = new_game(make_rules(*setup)), process_time()
        turns = simulate(game, 60, strategies="coach", workers=1).turns
        report(f"{name}: a turn of a simulation", f"{1000 * (process_time() - start) / turns:.2f} ms")
    for name in ("sniggle", "pegs"):
        tables = [make_rules(name, players=2 + 2 * (number % 2)) for number in range(12)]
        games = [Game(rules, sampled_turn(rules, number)[0]) for number, rules in enumerate(tables)]
        report(f"{name}: winning chances", spread([timed(winning_chances, game) for game in games], 1), "200 ms")
        report(f"{name}: advice", spread([timed(advise, game) for game in games], 1), "200 ms")
        report(f"{name}: every roll or rank", spread([timed(consequences, game) for game in games]), "1,000 ms")
        game = whole_game(tables[1], 6000, turns=60)
        report(f"{name}: the review of {game.state.turns} turns", f"{timed(review, game):.1f} s", "5 s")
