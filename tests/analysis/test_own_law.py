"""Leaving a law out changes the game, or else `with_law` says why it does not."""

import warnings
from random import Random

import pytest

from explorer import Game, InvalidInput, computer_turn, pegs, sniggle, with_law
from explorer.analysis.placement import random_position
from tests.analysis.test_own_strategies import in_a_cell

GAMES = {"S": sniggle(board="sniggle-mini"), "P": pegs(players=4, teams=2)}
ONLY_EXPLAIN = "S1 S5 S7 S12 S13 S14 S16 S17 S21 P1 P2 P3 P4 P5 P14 P15".split()  # noqa: SIM905


def outcomes(game, state):
    game = Game(game.rules, state)
    return sorted(map(str, game.outcomes())), game.may_skip


@pytest.mark.parametrize("rule", ONLY_EXPLAIN)
def test_a_law_that_only_explains_says_so_when_left_out(rule):
    usual, rng = GAMES[rule[0]], Random(1)
    with pytest.warns(UserWarning, match=rule):
        changed = with_law(usual, rule)
    for _ in range(6):
        game = random_position(usual.rules, rng, 2)
        state = game.given(rng.choice(list(game.draws()))).state
        assert outcomes(changed, state) == outcomes(usual, state)


@pytest.mark.parametrize("rule", ["S9", "S20"])
def test_without_the_laws_on_sending_back_only_the_choice_of_start_square_changes(rule):
    game = sniggle(red="h3 a1 e1 i1", blue="c4 h5 b1 n1", roll=(2, 1))
    with pytest.warns(UserWarning, match="still starts again"):
        (hit,) = with_law(game, rule).ask("h3", "h5").hits
    assert (hit.target, game.ask("h3", "h5").hits[0].target) == ("f1", "j1")


@pytest.mark.parametrize("rule", ["S3", "S6", "S8", "S10", "S15", "S18", "S19", "P6", "P7", "P11", "P16", "P19"])
def test_a_law_that_acts_is_left_out_without_a_word(rule):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        with_law(GAMES[rule[0]], rule)


@pytest.mark.parametrize(
    ("method", "arguments"),
    [("check_landing", "position, move"), ("then", "position, move"), ("plays_again", "position")],
)
@pytest.mark.parametrize(("body", "cause"), [("position.rol", "AttributeError.*rol"), ("sys.exit()", "SystemExit")])
def test_a_fault_in_a_law_is_one_short_message_with_its_line(method, arguments, body, cause):
    law = in_a_cell(f"def mine({arguments}):\n    import sys\n    {body}", "mine")
    game = with_law(sniggle(roll=[1, 2]), "X1", **{method: law})
    with pytest.raises(InvalidInput, match=rf'"mine" \(rule X1\) stopped at line 3 with {cause}') as raised:
        computer_turn(game, "random")
    assert raised.value._render_traceback_() == [str(raised.value)]
