"""What earlier releases answer on seeded positions, as one checksum for each seed: legal moves, odds, throws and deals.

Each `stored/pinned-N.json` is this module's output under one release, and is never rewritten. Where two have the same
key, the later holds.
"""

import json
import zlib
from random import Random

from explorer import danger, odds, pegs, prospects, sniggle
from explorer.files import positions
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


def chances(name, seed):
    game = random_position(name, seed, later=False)
    # Corrected since: the first release gave no danger on an opponent's square. test_threats.py has those values.
    ours = game.rules.sides[game.rules.side[game.state.turn]]
    opposing = {square for colour, squares in game.pieces.items() if colour not in ours for square in squares}
    as_released = {square: chance for square, chance in danger(game).items() if square not in opposing}
    return [repr(odds(game)), repr(prospects(game)), repr(as_released)]


def seeded_chances(name, seed):
    """The opening, the deal, and the throws or cards of a game in which each move is the first by its names."""
    game = positions.new_game(random_rules(name, Random(seed), later=False), seed)
    found = [game.opening, game.rules.kit.describe(game.state)]
    while game.state.turns < 150 and not game.winners:
        if game.waiting:
            game = game.receive()
            found.append(game.event.value)
        elif legal := game.moves():
            game = game.play(min(legal, key=lambda move: (str(move.using), move.path, move.colour, move.step[3:])))
        else:
            game = game.skip(min(game.hand, default=None))
    return found


SEEDS = {moves: 150, chances: 40, seeded_chances: 10}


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
