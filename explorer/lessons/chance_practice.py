"""Endless questions that ask for a chance, on seeded positions."""

from random import Random

from explorer.analysis import exact
from explorer.analysis.experiment import (
    CAPTURE,
    HIT,
    HOME,
    LAND,
    LOSE,
    ChanceEvent,
    Experiment,
    awaiting_draw,
    experimenting,
    sample_space,
)
from explorer.analysis.jobs import Work
from explorer.analysis.random_positions import random_position
from explorer.engine.errors import InvalidInput
from explorer.engine.game import Game
from explorer.engine.rules import Rules
from explorer.files.positions import new_game
from explorer.lessons.levels import CHANCE, Level
from explorer.lessons.own import chance_level

CHANCE_TRIES = 60
MOST_RANKS = 3  # in hand: with more, most events would be certain


def _position(rules: Rules, rng: Random) -> Game:
    game = random_position(rules, rng, 2)
    if not rules.kit.hands:
        return game
    ranks = [draw for draw, chance in game.draws().items() if chance]
    size, ways = len(new_game(rules).hand), sample_space(game)[0]
    few = rng.sample(ranks, min(MOST_RANKS, size))
    spare = [rank for rank in few for _ in range(ways[rank] - 1)]
    hand = few + rng.sample(spare, min(size - len(few), len(spare)))
    return awaiting_draw(Game(rules, rules.make_state(game.state.where, 0, {"hand": hand})))


def _is_a_trick(experiment: Experiment) -> Work[bool]:
    """Whether some favourable roll works by sending back one's own piece, which nobody would think of."""
    for draw in experiment.favourable:
        example = yield from experiment.example(draw)
        moves = [moment.event.value for moment in example.history() if moment.event] if example else []
        if any(hit.colour == move.colour for move in moves for hit in move.hits):
            return True
    return False


def chance_exercise(rules: Rules, seed: int = 0) -> Work[Level]:
    """Its answer is neither 0 nor 1. A whole hand's chance is too long to work out unaided, so it is never asked."""
    rng = Random(f"{seed}/{CHANCE}")
    for _ in range(CHANCE_TRIES):
        game = _position(rules, rng)
        reaches = yield from exact.reaches(game)
        squares = sorted({square for reach in reaches.values() for square in reach.squares})
        chance_events = [ChanceEvent(event) for event in (CAPTURE, LOSE, HOME, *[HIT] * (not rules.kit.hands))]
        chance_events += [
            ChanceEvent(LAND, rules.board.ids[square]) for square in rng.sample(squares, min(2, len(squares)))
        ]
        rng.shuffle(chance_events)
        for chance_event in chance_events:
            found = yield from experimenting(game, chance_event, reaches)
            if 0 < found.chance < 1 and not (yield from _is_a_trick(found)):
                return chance_level(game, chance_event)
    raise InvalidInput("no-exercise", rule=rules.TURN_RULE)
