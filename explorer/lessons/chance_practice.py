"""Endless questions that ask for a chance, on seeded positions."""

from random import Random

from explorer.analysis import exact
from explorer.analysis.experiment import CAPTURE, HIT, HOME, LAND, LOSE, Happening, before_chance, experimenting
from explorer.analysis.jobs import Work
from explorer.analysis.scatter import scatter
from explorer.engine.errors import InvalidInput
from explorer.engine.game import Game
from explorer.engine.rules import Rules
from explorer.files.positions import new_game
from explorer.lessons.levels import CHANCE, Level
from explorer.lessons.own import chance_level

TRIES = 60
MOST_CARDS = 3  # in hand: with more, most events would be certain


def _position(rules: Rules, rng: Random) -> Game:
    game = scatter(rules, rng, 2)
    if not rules.kit.hands:
        return game
    ranks = [draw for draw, chance in game.draws().items() if chance]
    hand = rng.sample(ranks, min(MOST_CARDS, len(new_game(rules).hand)))
    return before_chance(Game(rules, rules.set_table(game.table.where, 0, {"hand": hand})))


def chance_exercise(rules: Rules, seed: int = 0) -> Work[Level]:
    """Its answer is neither 0 nor 1. A whole hand's chance is too long to work out unaided, so it is never asked."""
    rng = Random(f"{seed}/{CHANCE}")
    for _ in range(TRIES):
        game = _position(rules, rng)
        reaches = yield from exact.reaches(game)
        squares = sorted({square for reach in reaches.values() for square in reach.squares})
        happenings = [Happening(event) for event in (CAPTURE, LOSE, HOME, *[HIT] * (not rules.kit.hands))]
        happenings += [Happening(LAND, rules.board.ids[square]) for square in rng.sample(squares, min(2, len(squares)))]
        rng.shuffle(happenings)
        for happening in happenings:
            if 0 < (yield from experimenting(game, happening, reaches)).chance < 1:
                return chance_level(game, happening)
    raise InvalidInput("no-exercise", rule=rules.TURN_RULE)
