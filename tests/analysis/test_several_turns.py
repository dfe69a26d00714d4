"""One piece over several turns, against a plain recursion on the public moves."""

from fractions import Fraction
from functools import cache

import pytest

from explorer import InvalidInput, home_within, pegs, reach_within, rows, sniggle

OTHERS = {"board": "sniggle-mini", "blue": "b4 right1 f1", "turn": "red"}  # b4 protects its pawn
GAME = sniggle(red="c2 finish-c a1", **OTHERS)


@cache
def ends(square, die):
    blue = "b4 d1 f1" if square == "right1" else OTHERS["blue"]
    game = sniggle(red=f"{square} finish-c a1", **OTHERS | {"blue": blue})
    return {move.target for move in game.supposing(die).moves(square)}


@cache
def chance(square, targets, turns):
    total = Fraction(0)
    for a in range(1, 7) if turns else ():
        for b in range(1, 7):
            values = [
                1 if end in targets else chance(end, targets, turns - 1) for end in ends(square, a) | ends(square, b)
            ]
            total += max(values) if values else chance(square, targets, turns - 1)
    return total / 36


@pytest.mark.parametrize("turns", [0, 1, 2, 3])
def test_the_chances_equal_a_plain_recursion(turns):
    expected = {square: chance("c2", (square,), turns) for square in GAME.graph}
    assert reach_within(GAME, "c2", turns) == {square: one for square, one in expected.items() if one}
    assert home_within(GAME, "c2", turns) == chance("c2", ("finish-a", "finish-e"), turns)


def test_a_pawn_that_needs_a_one_and_a_pawn_that_is_home():
    game = sniggle(red="left8 finish-e finish-i finish-m")
    assert home_within(game, "left8", 3) == 1 - Fraction(25, 36) ** 3
    assert (home_within(game, "finish-e", 2), reach_within(game, "finish-e", 2)) == (1, {})
    assert rows(home_within(game, "left8", 1)) == [{"chance": 11 / 36, "fraction": "11/36"}]


def test_with_cards_it_says_what_it_assumes():
    game = pegs(red="t3 goal2 goal3 goal4 goal5", hand=["K"])
    assert home_within(game, "t3", 1) == pytest.approx(8 / 107)
    assert reach_within(game, "t3", 1)["t67"] == Fraction(8, 107)
    assert all("An estimate" in str(result) for result in (home_within(game, "t3", 2), reach_within(game, "t3", 2)))


@pytest.mark.parametrize(("source", "turns", "told"), [("d3", 2, "No piece"), ("c2", -1, "turns"), ("c2", 51, "50")])
def test_bad_input_is_named(source, turns, told):
    with pytest.raises(InvalidInput, match=told):
        reach_within(GAME, source, turns)
