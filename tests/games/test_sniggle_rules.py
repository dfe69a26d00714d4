import pytest

from explorer import IllegalMove, InvalidInput, sniggle, with_law
from explorer.engine.kit import highest
from tests.positions import targets
from tests.reasons import by_the_start_row

HOME = "finish-a finish-m"


def test_s1_two_to_four_play_with_four_pawns_on_their_colour():
    assert sniggle(players=4).pieces["yellow"] == ["c1", "g1", "k1", "o1"]
    for players in (1, 5):
        with pytest.raises(InvalidInput, match="2 to 4 players"):
            sniggle(players=players)


def test_s2_the_first_with_all_four_pawns_home_wins():
    game = sniggle(red=f"{HOME} finish-e right1").throw(1, 1)
    assert not game.winners
    won = game.play("right1", "finish-i")
    assert (won.winners, won.outcomes(), won.why_not("j1", "j2").rule) == (("red",), [], "S2")


def test_s3_the_highest_throw_starts_ties_throw_again_and_play_goes_clockwise():
    games = [sniggle(players=4, seed=seed) for seed in range(40)]
    assert all(highest(game.opening[-1]) == [game.turn] for game in games)
    tied = [game for game in games if len(game.opening) > 1]
    assert tied
    assert all(list(game.opening[1]) == highest(game.opening[0]) for game in tied)
    assert sniggle(players=4, turn="green").throw(1, 2).play("h1", "h2").play("d1", "d3").turn == "red"
    assert sniggle(roll=(1, 2)).why_not("j1", "j2").rule == "S3"


def test_s4_two_different_pawns_each_take_exactly_one_die():
    game = sniggle(red="h2").throw(2, 3)
    assert game.why_not("h2", "h7").rule == "S4"
    assert game.play("h2", "h4").why_not("h4", "h7").reason == "moved"


def test_s5_the_last_pawn_chooses_either_die():
    game = sniggle(red=f"{HOME} finish-e h2", rules={"lone_die": "neither"}).throw(1, 2)
    assert len(game.outcomes()) == 3 + 5
    assert game.play("h2", "h3").turn == "blue"
    assert game.why_not("h2", "h5").rule == "S5"


def test_s6_a_first_move_may_not_strand_the_other_die():
    game = sniggle(red=f"{HOME} left2 h2").throw(3, 6)
    refusal = game.why_not("h2", "h5", die=3)
    assert (refusal.rule, refusal.facts["rest"], refusal.mark) == ("S6", 6, "sheet")
    assert game.why_not("h2", "h8") is None
    assert game.why_not("left2", "finish-e") is None


def test_s7_one_die_is_played_when_both_cannot_be():
    pawns = f"{HOME} left2 right1"
    assert targets(sniggle(red=pawns).throw(2, 3)) == {"left4", "finish-e"}
    strict = sniggle(red=pawns, rules={"lone_die": "neither"}).throw(2, 3)
    refusal = strict.why_not("left2", "finish-e")
    assert (strict.outcomes(), refusal.rule, refusal.mark) == ([], "S7", "option")


def test_s8_every_double_gives_another_turn_even_an_unplayable_one():
    game = sniggle(red=f"{HOME} left2 right1")
    for _ in range(5):
        game = game.throw(6, 6).skip()
    assert game.turn == "red"
    assert sniggle(turn="red").throw(1, 1).play("a1", "a2").play("e1", "e2").turn == "red"


def test_s9_a_pawn_that_is_landed_on_starts_again_even_ones_own():
    assert "h3" not in sniggle(red="h2", blue="h3").throw(1, 2).play("h2", "h3").pieces["blue"]
    assert sniggle(red="h2 h3").throw(1, 2).ask("h2", "h3").hits == (("red", "h3", "m1"),)
    assert sniggle(red="h2 h3", rules={"land_on_own": "blocked"}).why_not("h2", "h3", die=1).rule == "S9"


def test_s10_a_pawn_on_its_own_colour_cannot_be_dislodged():
    refusal = sniggle(red="h3", blue="h4").why_not("h3", "h4", die=1)
    assert (refusal.rule, refusal.facts["other"], refusal.facts["square"]) == ("S10", "blue", "h4")
    assert sniggle(red="h3", blue="g3").why_not("h3", "g3", die=1) is None


def test_s11_two_pawns_never_share_a_square():
    assert sniggle(red="left4 finish-e").why_not("left4", "finish-e", die=1).rule == "S11"
    with pytest.raises(InvalidInput, match="Two pieces stand on h3"):
        sniggle(red="h3", blue="h3")


def test_s12_passing_over_a_pawn_does_nothing():
    assert sniggle(red="h3", blue="h4").ask("h3", "h5", die=2).hits == ()
    assert sniggle(red="h8", blue="sniggle1 sniggle2").ask("h8", "left1", die=3).hits == ()


def test_s13_with_no_legal_move_the_turn_is_lost():
    assert sniggle(red=f"{HOME} left2 right1").throw(5, 6).skip().turn == "blue"
    with pytest.raises(IllegalMove, match="S13"):
        sniggle().throw(1, 2).skip()


def test_s14_steps_go_forward_or_sideways_never_backward_or_diagonally():
    game = sniggle(red="e5").throw(1, 1)
    assert targets(game, "e5") == {"d5", "f5", "e6"}
    assert [game.why_not("e5", square).rule for square in ("e4", "f6", "a1")] == ["S14"] * 3
    assert [len(targets(sniggle(red="h2").throw(n, n), "h2")) for n in range(1, 7)] == [3, 5, 8, 12, 17, 23]


def test_s15_a_step_never_returns_to_the_square_just_left_but_the_next_turn_may():
    assert sniggle(red="h3").why_not("h3", "i3", die=3).rule == "S15"
    game = sniggle(red="h3").throw(1, 1).play("h3", "i3").play("e1", "e2")
    assert game.throw(1, 2).why_not("i3", "h3") is None


def test_s16_every_pawn_passes_through_sniggle_which_counts_two():
    assert sniggle(red="h8").ask("h8", "right1", die=3).path == ("h8", "sniggle1", "sniggle2", "right1")
    assert sniggle(red="h8").why_not("h8", "left1", die=2).rule == "S16"
    assert sniggle(board="sniggle-wide-gate", red="h8").why_not("h8", "left1", die=2) is None


def test_s17_a_pawn_in_a_lane_cannot_change_lanes():
    game = sniggle(red="left1")
    assert [game.why_not("left1", square, die=1).rule for square in ("right1", "finish-i")] == ["S17"] * 2


def test_s18_a_finish_is_entered_by_exact_count_by_its_own_colour_for_good():
    game = sniggle(red="left3 finish-a")
    assert game.why_not("left3", "finish-e", die=2) is None
    attempts = [("left3", "finish-e", 3), ("left3", "finish-f", 1), ("finish-a", "left8", 1)]
    assert [game.why_not(a, b, die=die).rule for a, b, die in attempts] == ["S18"] * 3


def test_s19_each_pawn_in_a_lane_keeps_a_finish_of_its_own():
    assert sniggle(red="right3").why_not("right3", "right6", die=3).rule == "S19"
    assert sniggle(red="right3 sniggle2").why_not("sniggle2", "right2", die=2).rule == "S19"
    assert sniggle(red="right3 sniggle2").why_not("sniggle2", "right1", die=1) is None


def test_s20_a_dislodged_pawn_takes_the_free_start_nearest_the_centre():
    assert sniggle(red="h8", blue="left2 n1 b1 h5").ask("h8", "left2", die=4).hits[0].target == "j1"
    assert sniggle(red="i1 i2 h5 h6").ask("i1", "i2", die=1).hits[0].target == "i1"


def test_s21_a_pawn_sent_back_by_the_first_move_may_take_the_second_die():
    game = sniggle(red=f"{HOME} h7 h8").throw(1, 2).play("h7", "h8")
    assert game.play("i1", "i3").pieces["red"] == ["finish-a", "finish-m", "h8", "i3"]


def test_changing_one_games_graph_changes_no_other():
    game = sniggle()
    game.graph.nodes["h4"]["colour"] = "red"
    game.graph.edges["h4", "h5"]["kind"] = "sideways"
    assert game.graph.nodes["h4"]["colour"] == "red"
    assert (sniggle().graph.nodes["h4"]["colour"], sniggle().graph.edges["h4", "h5"]["kind"]) == ("blue", "forward")


@pytest.mark.parametrize("die", range(1, 7))
def test_our_reading_of_the_start_row_is_the_reason_wherever_it_alone_bars_the_way(die):
    game = sniggle()
    for target in game.graph:
        no = game.why_not("m1", target, die=die)
        if no and game.graph.nodes[target]["kind"] == "field" and not no.reached:
            assert (no.reason == "start-row") == by_the_start_row(game.graph, "m1", target, die), target
    no = game.why_not("m1", "l2", die=4)
    assert (no.rule, no.mark, no.reason) == ("S14", "reading", "start-row")
    assert sniggle(red="m2").why_not("m2", "m1", die=1).mark == "sheet"
    assert with_law(game, "S15").why_not("m1", "l2", die=4) is None
