"""Winning chances, what each roll is worth, and the review of a game."""

import pytest

from explorer import (
    Game,
    advise,
    compare,
    computer_turn,
    consequences,
    load,
    pegs,
    review,
    rows,
    sniggle,
    solve_ending,
    winning_chances,
    with_law,
)
from explorer.analysis import ending
from explorer.analysis.jobs import finish
from explorer.analysis.search import evaluator_of
from explorer.files.positions import position

SHORT_TRACK = "game: pegs\nholes: 10\nentry: 2\nexit: 5\nmarbles: 3"
TABLES = {
    "sniggle": lambda: sniggle(seed=1),
    "four": lambda: sniggle(players=4, seed=2, board="sniggle-wide-gate", rules={"lone_die": "neither"}),
    "teams": lambda: pegs(players=4, teams=2, rules="pegs-and-jokers", seed=3),
    "eight": lambda: pegs(players=8, seed=4),
    "draw-after": lambda: pegs(rules={"draw": "after", "free_release": 3}, seed=5),
    "house": lambda: pegs(
        board=SHORT_TRACK, rules={"lone_split": True, "cards": {"K": ["release", "again"], "6": ["forward 6", "again"]}}
    ),
}


def after(game, turns, strategy="greedy"):
    for _ in range(turns):
        game = game if game.winners else computer_turn(game, strategy)
    return game


@pytest.mark.parametrize("table", TABLES)
def test_the_chances_sum_to_one_and_luck_to_nothing_and_advice_is_ranked_by_them(table):
    game = after(TABLES[table](), 12)
    chances = winning_chances(game)
    assert sum(chances[side[0]] for side in game.rules.sides) == pytest.approx(1)
    assert all(len({chances[colour] for colour in side}) == 1 for side in game.rules.sides)
    each = consequences(game)
    assert sum(one.chance for one in each) == 1
    assert sum(float(one.chance) * one.luck for one in each) == pytest.approx(0, abs=1e-9)
    assert {"chance", "turn", "win", "luck"} < rows(each)[0].keys()
    ready = game.receive() if game.waiting else game
    wins = [advice.win for advice in advise(ready, 20, discards=True)]
    assert wins == pytest.approx(sorted(wins, reverse=True))
    (drawn,) = (one for one in each if one.draw == (tuple(sorted(ready.roll)) or ready.hand[-1]))
    assert drawn.win == pytest.approx(wins[0])
    assert winning_chances(ready)[ready.turn] == pytest.approx(wins[0], abs=0.015)
    assert len(review(game)) == 12


def test_no_figure_depends_on_a_hidden_hand_or_on_the_seed():
    start = position(pegs(red="t10 t60", blue="t20 t5", turn="red"))

    def figures(hidden, seed):
        game = load(start | {"hands": {"red": ["2", "7", "8", "K", "A"], "blue": hidden}})
        game = Game(game.rules, game.state, seed)
        return winning_chances(game), rows(consequences(game)), rows(advise(game.draw("3")))

    assert figures(["joker"] * 4 + ["A"], 1) == figures(["3", "4", "5", "6", "9"], 2)


def test_a_finished_game_is_certain_and_a_game_with_no_evaluator_says_that_it_is_rough(forgetting_games):
    won = sniggle(red="finish-a finish-e finish-i finish-m")
    assert (winning_chances(won), consequences(won)) == ({"red": 1, "blue": 0}, [])
    assert "rough" in str(winning_chances(with_law(sniggle(board="sniggle-mini"), "S10")))
    assert str(winning_chances(sniggle())).endswith("as good as the coach.")


@pytest.mark.slow
def test_the_last_pawns_are_solved_as_the_rules_alone_would_solve_them():
    game = sniggle(board="sniggle-mini", red="c3 finish-a finish-c", blue="d4 finish-b finish-d")
    quick, plain = finish(ending.quick_solver(game)), finish(ending.by_the_rules(game.rules, game.state))
    shared = quick.keys() & plain.keys()
    assert len(shared) > 500
    assert max(abs(quick[key] - plain[key]) for key in shared) < 1e-6


def test_a_solved_ending_makes_the_chances_exact_and_the_estimate_was_near():
    game = sniggle(board="sniggle-mini", red="c3 finish-a finish-c", blue="d4 finish-b finish-d", turn="red")
    estimate, exact = evaluator_of(game.rules).chances(game.state, 0)[0], solve_ending(game).chance(game, "red")
    assert winning_chances(game)["red"] == pytest.approx(exact)
    assert consequences(game).mean == pytest.approx(exact, abs=1e-6)
    assert str(advise(game.throw(1, 2))).endswith("has been solved.")
    assert estimate == pytest.approx(exact, abs=0.1)


def test_the_review_finds_where_a_game_was_thrown_away():
    game = after(sniggle(board="sniggle-mini", seed=4), 4, "coach").throw()
    worst = advise(game, 10**6)[-1]
    turns = review(after(worst.game, 200, "coach"))
    (costliest,) = turns.costliest()
    assert (costliest.number, costliest.colour, costliest.before) == (5, game.turn, game)
    assert costliest.loss == pytest.approx(advise(game)[0].win - worst.win)
    assert costliest.best == advise(game)[0].row()["turn"] != costliest.played
    assert costliest.luck == pytest.approx(
        next(c.luck for c in consequences(game) if set(c.roll) == set(game.roll)), abs=0.005
    )
    assert [turn.loss for turn in turns if turn is not costliest] == [0] * (len(turns) - 1)
    assert turns[-1].win == 1


def test_a_turn_with_no_choice_is_never_a_mistake():
    game = after(pegs(board=SHORT_TRACK, seed=1), 60, "random")
    forced = [turn for turn in review(game) if len(advise(turn.before, 2, discards=True)) == 1]
    assert forced
    assert {turn.loss for turn in forced} == {0}


def test_a_half_played_turn_is_left_out_of_the_review():
    game = sniggle(turn="red").throw(1, 2)
    assert review(game) == review(game.play("a1", "a2")) == []


def test_playing_out_finds_a_real_gap_and_calls_none_between_equals():
    game = sniggle(board="sniggle-mini", red="left2 finish-c finish-e", blue="right2 finish-b finish-d", turn="red")
    game = game.throw(1, 2)
    wins, waits = game.play("left2", "finish-a"), game.play("left2", "left3")
    exact = 1 - solve_ending(game).chance(waits, "red")
    comparison = compare(game, wins, waits, 720)
    assert comparison.better.game is wins
    assert comparison.low < exact < comparison.high
    same = compare(game, waits, waits, 36)
    assert (same.better, same.gap) == (None, 0)
    assert same.high > 0
