"""Seeded positions, boards and rule sets for the tests."""

from random import Random

from explorer import Game, InvalidInput
from explorer.analysis import placement
from explorer.files.positions import make_rules
from explorer.games.pegs.board import Track
from explorer.games.pegs.options import OPTIONS
from explorer.games.sniggle.picture import Picture
from explorer.kits.cards import RANKS

CLUB = {"preset": "pegs-and-jokers"}
FIRST_OPTIONS = {name: one.values for name, one in OPTIONS.items() if name not in ("jokers", "lone_split")} | {
    "pass_goal": (False, True)
}


def targets(game, source=None, using=None):
    return {move.target for move in game.moves(source) if using in (None, move.using)}


def random_picture(rng):
    while True:
        colours = rng.sample(["red", "blue", "yellow", "green", "pink"], rng.randint(2, 4))
        ends = colours * rng.randint(1, 2) + ["x"] * rng.randint(0, 2)
        field = [tuple(rng.choice([*"......x", *colours]) for _ in ends) for _ in range(rng.randint(1, 4))]
        start, finish = (tuple(rng.sample(ends, len(ends))) for _ in range(2))
        picture = Picture((start, *field), finish, rng.randrange(len(ends) - 1), rng.random() < 0.5)
        if not picture.faults():
            return picture


def later_settings(options, rng):
    """Those that the first release lacked. Its pinned answers are for rules drawn without them."""
    options |= {"jokers": rng.randint(1, 4)} | ({"pass_goal": "when_blocked"} if rng.random() < 0.4 else {})
    options["cards"]["8"] = rng.choice([["back 8"], ["back 8", "split back 8"], ["split back 8"], ["back 8", "again"]])
    options["cards"]["7"] = rng.choice([["forward 7", "split 7"], ["opposite 7", "again"]])
    options["lone_split"] = rng.random() < 0.5


def random_rules(game, rng, later=True):
    if game == "sniggle":
        options = {"lone_die": rng.choice(["either", "neither"]), "land_on_own": rng.choice(["send_back", "blocked"])}
        board = rng.choice([random_picture(rng), random_picture(rng), "sniggle-mini"])
        return make_rules(game, board, 2 if board == "sniggle-mini" else len(board.colours()), None, options)
    while True:
        holes = rng.randint(6, 12)
        track = Track(holes, rng.randrange(holes), rng.randrange(holes), rng.randint(1, 5))
        options = {name: rng.choice(values) for name, values in FIRST_OPTIONS.items() if rng.random() < 0.6}
        actions = ["release", "swap", "jump", "forward 13", "forward 11", "split 10", "opposite 5", "back 4"]
        options["cards"] = {rank: rng.sample(actions, rng.randint(0, 2)) for rank in rng.sample(RANKS[1:], 4)}
        if later:
            later_settings(options, rng)
        try:
            return make_rules(game, track, *rng.choice([(2, 0), (3, 0), (4, 2), (6, 2), (6, 3)]), options)
        except InvalidInput as error:
            assert error.key == "few-cards"


def random_position(game, seed, later=True):
    """Crowded, and waiting for a throw or a draw."""
    rng = Random(seed)
    return placement.random_position(
        random_rules(game, rng, later) if seed % 3 else make_rules(game, None, rng.randint(2, 4)), rng, 4
    )


def with_roll(game, roll, seat=None):
    table = game.state.copy()
    table.roll, table.turn = tuple(roll), table.turn if seat is None else seat
    return Game(game.rules, table)


def with_card(game, card, seat=None):
    table = game.state.copy()
    table.turn = table.turn if seat is None else seat
    return Game(game.rules, game.rules.kit.suppose(table, card))
