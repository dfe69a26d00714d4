"""Find a small position on which two readings of the rules part ways."""

from dataclasses import dataclass
from random import Random

from explorer.analysis.jobs import Work
from explorer.analysis.random_positions import random_position
from explorer.engine.errors import InvalidInput
from explorer.engine.game import Game
from explorer.engine.moves import Move, Refusal
from explorer.engine.rules import Rules
from explorer.engine.spec import spec_of
from explorer.files import positions

TRIES = 3000


@dataclass(frozen=True)
class Difference:
    """The same position and roll or hand under each reading, and each one's answer; None means "you may pass"."""

    games: tuple[Game, Game]
    answers: tuple[Move | Refusal | None, Move | Refusal | None]


def _difference(one: Game, other: Game) -> Difference | None:
    for a, b in ((one, other), (other, one)):
        allowed = {(m.source, m.target, m.using): m for m in b.moves()}
        for move in a.moves():
            twin = allowed.get((move.source, move.target, move.using))
            if (twin is None or twin.hits != move.hits) and move.target in b.rules.board.index:
                answer = twin or b.ways(move.source, move.target, move.using)[0]
                return Difference((one, other), (move, answer) if a is one else (answer, move))
    if one.may_skip != other.may_skip:
        return Difference((one, other), (one.rules.refuse_skip(one.state), other.rules.refuse_skip(other.state)))
    return None


def searching(one: Rules, other: Rules, seed: int = 0) -> Work[Difference | None]:
    rng = Random(f"{seed}/readings")
    for n in range(TRIES):
        yield n / TRIES
        shared = {"pieces": random_position(one, rng, 1 + 3 * n // TRIES + n % 2).pieces, "turn": one.players[0]}
        chance = spec_of(one).teaching.to_compare(one, other, rng)
        try:
            a, b = (positions.read_position(positions.setting(rules) | shared | chance) for rules in (one, other))
        except InvalidInput:
            continue  # the position does not fit the other board
        if found := _difference(a, b):
            return found
    return None
