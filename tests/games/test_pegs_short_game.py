from random import Random
from statistics import median

import pytest

from explorer import pegs
from explorer.analysis.strategies import take_turn
from explorer.files.positions import new_state


@pytest.mark.parametrize("strategy", ["greedy", "coach"])
def test_the_short_game_takes_at_most_60_turns_and_under_a_tenth_are_discards(strategy):
    rules, lengths, discards = pegs(board="pegs-mini", rules="quick").rules, [], 0
    for seed in range(21):
        chance = Random(seed).random
        state, _ = new_state(rules, chance)
        while state.winner < 0:
            seat = state.turn
            take_turn(rules, state, strategy, chance)
            discards += state.idle[seat] > 0
        lengths.append(state.turns)
    assert median(lengths) <= 60
    assert discards < sum(lengths) / 10


def test_the_short_games_rules_are_not_passed_off_as_the_sheets():
    assert pegs(board="pegs-mini", rules="quick").rules.mark("P6") == "option"
    assert pegs().rules.changes() == {}
