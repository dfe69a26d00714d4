from collections import Counter

import pytest

from explorer import IllegalMove, InvalidInput, computer_turn, load, pegs
from explorer.files.positions import position
from tests.positions import CLUB, targets

FOUR = "goal2 goal3 goal4 goal5"


def teams(**more):
    return pegs(players=4, teams=2, **more)


def test_p1_two_to_eight_play_and_teams_are_equal_and_alternate():
    assert pegs(players=8, teams=4).rules.teams[1] == ("blue", "purple")
    for players, sides in ((9, 0), (5, 2), (2, 2), (4, [["red", "blue"], ["yellow", "green"]])):
        with pytest.raises(InvalidInput, match="P1"):
            pegs(players=players, teams=sides)


def test_p2_there_are_two_three_or_four_decks_of_54_cards():
    assert [pegs(players=n).rules.kit.pack.total() // 54 for n in range(2, 9)] == [2, 2, 3, 3, 3, 4, 4]
    assert pegs(rules={"decks": 1}).rules.kit.pack["joker"] == 2


def test_p3_each_player_begins_with_five_marbles_and_five_cards():
    game = pegs(players=3)
    assert game.pieces["yellow"] == ["start"] * 5
    assert list(map(len, game.state.hands)) == [5] * 3
    assert len(pegs(rules={"hand_size": 6}).hand) == 6


def test_p4_the_dice_decide_who_starts_and_play_goes_clockwise():
    assert len({pegs(players=4, seed=seed).turn for seed in range(30)}) == 4
    assert pegs(players=3, turn="yellow", hand=["2"]).skip("2").turn == "red"


def test_p5_a_turn_is_a_draw_then_a_card_and_the_discards_refill_the_stock():
    game = pegs()
    assert (game.moves(), game.why_not("start", "t8").rule, len(game.draw().hand)) == ([], "P5", 6)
    while game.state.stock:
        game = computer_turn(game, "random")
    after = game.draw()
    assert (len(after.state.stock), after.state.discards) == (108 - 11, [])


def test_p6_only_an_ace_releases_or_it_moves_one_hole():
    assert targets(pegs(red="t20", hand=["A"])) == {"t8", "t21"}
    assert pegs(hand=["K"]).why_not("start", "t8").rule == "P6"
    assert targets(pegs(hand=["K"], rules=CLUB)) == {"t8"}


def test_p7_a_player_who_can_play_must_and_otherwise_discards():
    assert pegs(hand=["2", "K"]).skip("K").state.discards == ["K"]
    with pytest.raises(IllegalMove, match="P7"):
        pegs(hand=["A", "K"]).skip("K")
    joker = {"red": "t8", "blue": "t30", "hand": ["joker"]}
    assert (pegs(**joker).may_skip, pegs(**joker, rules=CLUB).may_skip) == (False, True)


def test_p8_number_cards_move_one_marble_forward_by_their_number():
    assert targets(pegs(red="t10", hand=["2", "3", "4", "5", "6", "10"])) == {"t12", "t13", "t14", "t15", "t16", "t20"}
    assert pegs(red="t10").why_not("t10", "t13", card=2).rule == "P8"


def test_p9_face_cards_move_ten():
    assert targets(pegs(red="t10", hand=["J", "Q", "K"])) == {"t20"}


def test_p10_a_7_moves_one_marble_or_is_split_between_two():
    assert targets(pegs(red="t10", hand=["7"])) == {"t17"}
    assert len(pegs(red="t10 t30", hand=["7"]).outcomes()) == 8


def test_p11_an_8_moves_backward_round_the_origin_and_never_into_the_goal():
    assert [targets(pegs(red=hole, hand=["8"])) for hole in ("t8", "t5", "t3")] == [{"t0"}, {"t69"}, {"t67"}]
    assert pegs(red="t10", hand=["8"]).why_not("t10", "t18").rule == "P11"


def test_p12_a_9_must_be_split_between_two_marbles():
    assert pegs(red="t10", hand=["9"]).may_skip
    assert pegs(red="t10 t30", hand=["9"]).why_not("t10", "t19").rule == "P12"
    assert len(pegs(red="t10 t30", hand=["9"]).outcomes()) == 8


def test_p13_a_joker_takes_a_marble_on_the_track_onto_an_opponent_on_the_track():
    game = teams(red="t10", blue="t30 goal1", yellow="t50", hand=["joker"])
    assert targets(game) == {"t30"}
    attempts = [("t10", "blue-goal1"), ("t10", "blue-start3"), ("t10", "t50"), ("red-start5", "t30")]
    assert {game.why_not(*attempt).rule for attempt in attempts} == {"P13"}
    assert targets(teams(blue="t30", yellow="t50", hand=["joker"], rules=CLUB)) == {"t30", "t50"}


def test_p14_a_marble_that_is_landed_on_goes_back_whoever_owns_it():
    game = pegs(red="t10 t12", blue="t11", hand=["A", "2", "3"])
    assert game.play("t10", "t11").pieces["blue"] == ["start"] * 5
    assert game.play("t10", "t12").pieces["red"].count("start") == 4
    assert game.ask("t10", "t13").hits == ()
    assert pegs(red="t8", hand=["A"]).play("start", "t8").pieces == pegs(red="t8").pieces


def test_p14_options_block_ones_own_colour_and_send_a_partner_to_its_entry():
    game = teams(red="t10 t12", yellow="t15", blue="t39", hand=["2", "3"], rules=CLUB)
    assert [game.why_not("t10", hole).reason for hole in ("t12", "t13")] == ["own-marble", "pass-own"]
    after = game.play("t12", "t15").pieces
    assert "t39" in after["yellow"]
    assert after["blue"] == ["start"] * 5
    assert teams(red="t12", yellow="t15 t39", hand=["3"], rules=CLUB).why_not("t12", "t15").reason == "entry-taken"


def test_p15_the_goal_is_entered_by_exact_count():
    game = pegs(red=f"t3 {FOUR}", hand=["A", "2", "8", "K"])
    assert {move.using for move in game.moves()} == {"A", "8"}
    assert pegs(red="t2", hand=["10"]).why_not("t2", "goal5").rule == "P15"
    assert pegs(red="t2", hand=["2"]).ask("t2", "goal1").path == ("t2", "t3", "red-goal1")


def test_p16_a_marble_turns_into_its_goal_where_it_only_moves_forward_to_a_free_hole():
    game = pegs(red="t1 goal2", hand=["4", "5", "8"])
    attempts = [("t1", "t6"), ("t1", "goal2"), ("goal2", "t69"), ("t1", "blue-goal1")]
    assert {game.why_not(*attempt).rule for attempt in attempts} == {"P16"}
    assert targets(pegs(red="t1", hand=["5"], rules={"pass_goal": True})) == {"t6", "red-goal3"}


def test_p17_a_card_is_played_whole_or_not_at_all():
    game = pegs(red="t10 goal3", hand=["7"])
    refusal = game.why_not("t10", "t12")
    assert (refusal.rule, refusal.facts["rest"]) == ("P17", 5)
    half = game.play("t10", "t15")
    assert half.why_not("t15", "t17").rule == "P17"
    assert not half.may_skip
    with pytest.raises(IllegalMove, match=r"Finish this turn.*P17"):
        half.skip("7")
    assert half.undo() is game


def test_p18_five_marbles_home_win_and_a_team_needs_all_of_its_own():
    last = {"red": f"t3 {FOUR}", "hand": ["A"]}
    assert pegs(**last).play("t3", "goal1").winners == ("red",)
    assert teams(**last).play("t3", "goal1").winners == ()
    assert teams(**last, yellow=f"goal1 {FOUR}").play("t3", "goal1").winners == ("red", "yellow")


def test_p19_teammates_may_move_each_others_marbles():
    setting = {"yellow": "t50", "blue": "t20", "hand": ["2"]}
    assert targets(teams(**setting)) == {"t52"}
    assert teams(**setting).why_not("t20", "t22").rule == "P19"
    assert teams(**setting, rules=CLUB).why_not("t50", "t52").rule == "P19"
    assert targets(teams(**setting, red=f"goal1 {FOUR}", rules=CLUB)) == {"t52"}


def test_h1_a_swap_exchanges_two_marbles_on_the_track():
    game = pegs(red="t10 t11", blue="t30 goal1", hand=["J"], rules={"cards": {"J": ["swap"]}})
    after = game.play("t10", "t30").pieces
    assert "t30" in after["red"]
    assert "t10" in after["blue"]
    assert {game.why_not("t10", hole).rule for hole in ("t11", "blue-goal1")} == {"H1"}


def test_h2_any_card_releases_after_enough_discards_in_a_row():
    game = pegs(hand=["2"], rules={"free_release": 2})
    games = [load(position(game) | {"discards_in_a_row": {"red": n}}) for n in (1, 2)]
    assert [targets(one) for one in games] == [set(), {"t8"}]
    assert (games[0].skip("2").state.idle[0], games[1].play("start", "t8").state.idle[0]) == (2, 0)


def test_play_then_draw_keeps_the_turn_until_the_hand_is_refilled():
    game = pegs(rules={"draw": "after"})
    played = computer_turn(game, "random").undo()
    assert (game.waiting, played.waiting, played.turn, len(played.hand)) == (False, True, game.turn, 4)
    assert played.draw().turn != game.turn
    assert computer_turn(played).undo() is played


def test_naming_the_card_after_a_draw_replaces_it():
    game = pegs().draw("2").draw("A")
    assert game.hand[-1] == "A"
    assert len(game.hand) == 6
    assert Counter(game.state.stock) + Counter(sum(game.state.hands, [])) == game.rules.kit.pack  # noqa: RUF017


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ({"A": ["forward 1"]}, "no card releases"),
        ({rank: ["release", "forward 2"] for rank in pegs().rules.parts}, "no run of these cards"),
        ({rank: ["release", "back 3", "jump"] for rank in pegs().rules.parts}, "no run of these cards"),
    ],
)
def test_a_card_table_under_which_nobody_could_finish_is_refused(cards, cause):
    with pytest.raises(InvalidInput, match=cause):
        pegs(rules={"cards": cards})


@pytest.mark.parametrize("jokers", range(5))
def test_p2_each_deck_has_the_jokers_of_the_house(jokers):
    game = pegs(players=4, rules={"jokers": jokers})
    cards = [*game.state.stock, *(card for hand in game.state.hands for card in hand)]
    assert (len(cards), cards.count("joker")) == (3 * (52 + jokers), 3 * jokers)


def test_p2_with_no_jokers_none_can_be_held_or_relied_on():
    with pytest.raises(InvalidInput, match="no jokers"):
        pegs(rules={"jokers": 0}, hand=["joker"])
    with pytest.raises(InvalidInput, match="release"):
        pegs(rules={"jokers": 0, "cards": {"A": ["forward 1"], "joker": ["release"]}})


def test_p16_when_blocked_a_marble_passes_its_entry_only_if_that_count_cannot_take_it_in():
    house = {"pass_goal": "when_blocked"}
    free = pegs(red="t1", hand=["5", "10"], rules=house)
    assert targets(free) == {"red-goal3", "t11"}
    assert (free.why_not("t1", "t6").rule, free.why_not("t1", "t6").mark) == ("P16", "option")
    assert targets(pegs(red="t1 goal3", hand=["5"], rules=house), "t1") == {"t6"}
    assert targets(pegs(red="t1 goal1", hand=["5"], rules=house | {"pass_own": False}), "t1") == {"t6"}
    split = pegs(red="t1 goal2 t30", hand=["7"], rules=house)
    assert targets(split, "t1") == {"t2", "t3", "red-goal1", "t5", "red-goal3", "red-goal4", "red-goal5"}


def test_p17_a_split_back_takes_two_marbles_backward():
    game = pegs(red="t20 t40", hand=["8"], rules={"cards": {"8": ["split back 8"]}})
    assert targets(game, "t20") == {f"t{n}" for n in range(13, 20)}
    assert targets(game.play("t20", "t17")) == {"t35"}
    assert game.why_not("t20", "t12").rule == "P11"


@pytest.mark.parametrize("name", ["t-1", "t -1", "goal-1", "t_-1"])
def test_a_hole_with_a_negative_number_is_refused(name):
    with pytest.raises(InvalidInput, match="no square"):
        pegs(red=[name])


@pytest.mark.parametrize("draw", ["before", "after"])
def test_h3_again_gives_another_turn_after_a_play_and_not_after_a_discard(draw):
    rules = {"cards": {"K": ["forward 10", "again"], "7": ["split 7", "again"]}, "draw": draw}
    game = pegs(red="t10 t30", hand=["K", "7", "2", "3", "4"], rules=rules)
    assert "H3" in game.ask("t10", "t20", card="K").rules
    for played in (game.play("t10", "t20", card="K"), game.play("t10", "t13", card="7").play("t30", "t34")):
        assert (played.turn, played.waiting) == ("red", True)
    for passed in (game.play("t10", "t12", card="2"), pegs(hand=["K", "2", "3", "4", "5"], rules=rules).skip("K")):
        assert (passed.draw() if draw == "after" else passed).turn == "blue"
