"""What the first release answers on seeded positions, as one checksum for each seed.

`stored/pinned-1.json` is this module's output under that release, and is never rewritten. `stored/pinned-2.json` has
the moves and refusals of the second release, apart from their wording.
"""

import json
import zlib
from random import Random

from explorer import Move, computer_turn, danger, odds, pegs, prospects, simulate, sniggle
from explorer.analysis.random_positions import around
from explorer.files import positions, records
from tests.benchmark import released_coach
from tests.positions import CLUB, RANKS, random_position, random_rules, with_card, with_roll

GAMES = ("sniggle", "pegs")


def ready(name, seed):
    """A seeded position with its roll or card; one in three is in the middle of a turn, if it can be."""
    game, rng = random_position(name, seed, later=False), Random(seed)
    if name == "sniggle":
        game = with_roll(game, (rng.randint(1, 6), rng.randint(1, 6)))
    else:
        game = with_card(game, rng.choice([*RANKS, "7", "9", "joker"]))
    begun = [move for move in game.moves() if move.step.rest]
    return game.play(rng.choice(begun)) if begun and rng.random() < 0.33 else game


def moves(name, seed):
    game = ready(name, seed)
    listed = [(move.using, move.path, move.hits) for move in game.moves()]
    return listed, sorted(map(str, game.outcomes())), game.may_skip


def refusals(name, seed):
    """For each die or card, without the wording, and less two corrections which test_intent.py holds."""
    game, rng, found = ready(name, seed), Random(seed), []
    board = game.rules.board
    for piece in [*game.rules.pieces[0], rng.randrange(len(game.rules.seat))]:
        source = game.state.where[piece]
        near = around(board, source, 10)
        for target in rng.sample(near, min(25, len(near))):
            for using in [game.state.rest] if game.roll and game.state.rest else game.roll or game.hand:
                way = game.ways(board.ids[source], board.ids[target], using)[0]
                if isinstance(way, Move):
                    found.append((way.path, way.hits))
                elif way.reason == "not-yours" or (game.hand and board.kind[target] == "goal"):
                    found.append("no")
                else:
                    found.append((way.rule, way.mark, way.reason))
    return found


def chances(name, seed):
    game = random_position(name, seed, later=False)
    # Corrected since: the first release gave no danger on an opponent's square. test_threats.py has those values.
    ours = game.rules.sides[game.rules.side[game.state.turn]]
    opposing = {square for colour, squares in game.pieces.items() if colour not in ours for square in squares}
    as_released = {square: chance for square, chance in danger(game).items() if square not in opposing}
    return [repr(odds(game)), repr(prospects(game)), repr(as_released)]


def throws_and_deals(name, seed):
    game = positions.new_game(random_rules(name, Random(seed), later=False), seed)
    for n in range(30):
        game = released_coach.computer_turn(game) if n % 3 == 2 else computer_turn(game, ("random", "greedy")[n % 3])
    return records.record(game)


def simulations(name, seed):
    game = positions.new_game(
        random_rules(name, Random(seed), later=False) if seed else positions.make_rules(name, players=4)
    )
    results = simulate(game, 6, seed=seed, max_turns=1500, workers=1)
    return results.turns, results.wins, sorted(results.lengths.items())


SEEDS = {moves: 150, refusals: 150, chances: 40, throws_and_deals: 15, simulations: 12}


def checksums(part, name):
    texts = (json.dumps(part(name, seed), sort_keys=True) for seed in range(SEEDS[part]))
    return [f"{zlib.crc32(text.encode()):08x}" for text in texts]


def count_moves(game, draws):
    """How many sequences of moves play these throws or cards, one turn each."""
    if game.winners or (game.waiting and not draws):
        return 1
    if game.waiting:
        return count_moves(game.receive(draws[0]), draws[1:])
    afters = [game.play(move) for move in game.moves()] or [game.skip(game.hand[0] if game.hand else None)]
    return sum(count_moves(after, draws) for after in afters)


def move_counts():
    crowded = {"red": "t1 t10 goal3", "blue": "t12 t38", "yellow": "t13", "green": "t5", "players": 4, "teams": 2}
    trees = [
        (sniggle(turn="red"), [(1, 2), (2, 1)]),
        (sniggle(red="h8 left2 right1 finish-a", blue="sniggle2 i8 finish-b finish-f"), [(1, 3), (2, 2), (6, 1)]),
        (sniggle(board="sniggle-mini", red="c4 left1 finish-e", blue="d4 d3 finish-b"), [(1, 2), (3, 1)]),
        (pegs(**crowded, hand=["7"], rules={"hand_size": 1}), ["2", "9", "3", "A"]),
        (pegs(**crowded, hand=["7", "joker"], rules=CLUB | {"hand_size": 1}), ["A", "8", "joker", "7"]),
    ]
    return [count_moves(game, draws) for game, draws in trees]


if __name__ == "__main__":
    found = {f"{part.__name__} {name}": " ".join(checksums(part, name)) for part in SEEDS for name in GAMES}
    print(json.dumps(found | {"move counts": move_counts()}, indent=0))
