"""The threat map on squares that opponents hold, against a capture that is really played."""

from fractions import Fraction

import pytest

from explorer import Game, danger, pegs, sniggle
from explorer.analysis.exact import opponents
from tests import counting
from tests.engine.test_fast_paths import plain_threat
from tests.positions import random_position


def test_a_capture_is_as_risky_as_the_position_that_it_leaves():
    threat = danger(sniggle(red="e3 h6 e1 i1", blue="f5 h4 f1 j1", turn="red"))
    assert threat["f5"] == danger(sniggle(red="f5 h6 e1 i1", blue="b1 h4 f1 j1", turn="red"))["f5"] == Fraction(8, 9)
    assert "h4" not in threat  # Blue is protected there


def test_a_capture_on_ones_own_colour_is_safe():
    threat = danger(sniggle(red="g2", blue="g3 h2", turn="red"))
    assert ("g3" in threat, "f3" in threat) == (False, True)


def test_a_marble_that_is_hit_no_longer_threatens_its_own_hole():
    assert danger(pegs(red="t10", blue="t14 t12"))["t14"] == danger(pegs(red="t14", blue="t12"))["t14"]
    assert "t14" not in danger(pegs(red="t10", blue="t14"))  # with no marble on the track, even a joker is idle


def captures(game):
    """The position after each first move that sends one opposing piece back and disturbs no other."""
    found = {}
    for draw in game.draws():
        start = game.given(draw)
        for move in start.moves():
            plain = len(move.hits) == 1 and move.sent_back and move.hits[0].colour in opponents(game)
            if plain and move.target not in found:
                where = start.play(move).state.where
                found[move.target] = Game(game.rules, game.rules.make_state(where, game.state.turn, {}))
    return {square: after for square, after in found.items() if not after.winners}


@pytest.mark.parametrize("name", ["sniggle", "pegs"])
def test_on_seeded_positions_it_equals_a_count_after_the_capture(name):
    checked = 0
    for seed in range(1, 13):
        game = random_position(name, seed)
        by = opponents(game)[0]
        for square, after in list(captures(game).items())[:2]:
            expected = counting.chance(after, counting.every_draw(after, by), "hit", square)
            assert danger(game, by=by).get(square, 0) == expected, (seed, square)
            checked += expected > 0
    assert checked >= 8


def test_the_extra_throw_counts_there_too():
    before = sniggle(board="sniggle-mini", red="c2 finish-a finish-c", blue="c3 d2 finish-b", turn="red")
    there = before.given((1, 2)).play("c2", "c3")
    after = Game(there.rules, there.rules.make_state(there.state.where, 0, {}))
    pawn = after.state.at[after.rules.board.index["c3"]]
    assert danger(before, extra_throws=1)["c3"] == plain_threat(after, pawn, 1, 1) > danger(before)["c3"]
