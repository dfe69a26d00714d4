"""The laws: equal to the fast paths, enough to play by, and right about what they tell."""

import copy
import dataclasses
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from explorer import Game, IllegalMove, Move, computer_turn, danger, expected_turns, odds, pegs, prospects, sniggle
from explorer.engine.errors import InvalidInput
from explorer.engine.laws import Law
from explorer.engine.spec import featured, spec_of
from explorer.files import positions
from tests.positions import RANKS, random_position, random_rules, with_card, with_roll

seeds = st.integers(0, 10**6)
HOME = "finish-a finish-m"


def by_laws(game):
    """The same position, under rules that have no fast path."""
    fast = game.rules
    rules = spec_of(game).by_laws().rules(fast.board_spec, fast.players, fast.teams, fast.changes())
    return Game(rules, rules.make_state(game.state.where[:], game.state.turn, fast.kit.describe(game.state)), game.seed)


def state(game):
    state = game.state
    return state.where, state.at, state.turn, state.moved, state.rest, state.winner, game.rules.kit.describe(state)


def check_equal(fast, plain, rng):
    steps = fast.rules.steps(fast.state)
    assert set(steps) == set(plain.rules.steps(plain.state))
    assert fast.may_skip == plain.may_skip
    if fast.may_skip:
        card = fast.hand[0] if fast.hand else None
        assert state(fast.skip(card)) == state(plain.skip(card))
    piece = rng.choice(fast.rules.pieces[fast.state.turn])
    assert set(fast.rules.steps(fast.state, piece)) == set(plain.rules.steps(plain.state, piece))
    hitting = [step for step in steps if step.target in fast.state.at]
    for step in [*hitting[:6], *rng.sample(steps, min(4, len(steps)))]:
        assert state(fast.after(step)) == state(plain.after(step))
        assert fast.move(step).hits == plain.move(step).hits
        assert len(fast.move(step).path) == len(plain.move(step).path)
    for step in [step for step in (*hitting[:2], *rng.sample(steps, min(1, len(steps)))) if step.rest]:
        check_equal(fast.after(step), plain.after(step), rng)


@given(seeds, st.tuples(st.integers(1, 6), st.integers(1, 6)))
@settings(max_examples=250)
def test_sniggles_fast_path_equals_its_laws(seed, roll):
    game = with_roll(random_position("sniggle", seed), roll)
    check_equal(game, by_laws(game), Random(seed))


@given(seeds, st.sampled_from([*RANKS, "7", "9", "A", "joker"]), st.integers(0, 20))
@settings(max_examples=300)
def test_the_fast_path_of_pegs_equals_its_laws(seed, card, discards):
    game = with_card(random_position("pegs", seed), card)
    game.state.idle[0] = discards
    check_equal(game, by_laws(game), Random(seed))


@given(seeds, st.sampled_from(RANKS))
@settings(max_examples=150)
def test_they_are_equal_too_where_partners_knock_each_other_on(seed, card):
    rng = Random(seed)
    board = {"file": "holes: 6\nentry: 1\nexit: 3\nmarbles: 3"}
    rules = positions.make_rules("pegs", board, 6, 2, {"land_on_partner": "to_entry", "pass_goal": rng.random() < 0.5})
    game = Game(rules, rules.make_state(rng.sample(rules.board.squares("track"), 18), 0, {"card": card}))
    check_equal(game, by_laws(game), rng)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("name", featured())
def test_a_game_played_by_the_laws_alone_is_the_same_game(name, seed):
    fast = positions.new_game(random_rules(name, Random(seed)), seed)
    plain = by_laws(fast)
    while not fast.winners and fast.state.turns < 120:
        fast, plain = (computer_turn(game, "greedy") for game in (fast, plain))
        assert state(fast) == state(plain)


@pytest.mark.parametrize("seed", [1, 2, 4, 5])
@pytest.mark.parametrize("name", featured())
def test_the_odds_that_any_game_gets_equal_the_fast_ones(name, seed):
    fast = random_position(name, seed)
    spec = dataclasses.replace(spec_of(fast), survey=None, danger=None)
    rules = spec.rules(fast.rules.board_spec, fast.players, fast.rules.teams, fast.rules.changes())
    listed = Game(rules, fast.state)
    assert prospects(listed) == prospects(fast)
    assert (odds(listed).reach, odds(listed).lost_turn) == (odds(fast).reach, odds(fast).lost_turn)
    assert odds(listed).threats.items() <= odds(fast).threats.items()
    if len(fast.graph) < 60 or name == "pegs":
        assert danger(listed) == danger(fast)


def test_the_lone_pawn_map_is_what_the_laws_give_one_turn_ahead():
    turns = expected_turns(sniggle(red=f"{HOME} finish-e h5"))
    for square in ("h5", "sniggle2", "right1"):
        game = by_laws(sniggle(red=f"{HOME} finish-e {square}", blue="finish-b finish-f finish-j"))
        best = {roll: [turns[move.target] for move in game.given(roll).moves()] for roll in game.draws()}
        after = sum(chance * min(best[roll], default=turns[square]) for roll, chance in game.draws().items())
        assert turns[square] == pytest.approx(1 + after)


@pytest.mark.parametrize(
    ("hand", "target", "rule"),
    [(["3"], "t22", "P8"), (["Q"], "t22", "P9"), (["8"], "t22", "P11"), (["8"], "t26", "P11")],
)
def test_a_click_near_a_marble_is_about_that_marble_and_not_the_start_area(hand, target, rule):
    refusal = pegs(red="t18", hand=hand).why_not(None, target)
    assert (refusal.rule, refusal.facts["source"]) == (rule, "t18")


def test_of_several_cards_the_one_that_would_end_nearest_is_blamed():
    assert pegs(red="t18", hand=["joker", "A", "K", "3"]).why_not(None, "t22").facts["card"] == "3"


def test_a_click_in_the_second_half_of_a_split_is_about_the_other_marble():
    half = pegs(red="t18 t30", hand=["7"]).play("t30", "t32")
    refusal = half.why_not(None, "t22")
    assert (refusal.rule, refusal.facts["source"]) == ("P17", "t18")
    assert half.why_not(None, "t37").reason == "same-marble"


def test_a_marble_in_the_start_area_is_blamed_only_for_its_exit_hole_or_when_none_is_out():
    assert pegs(red="t18", hand=["3"]).why_not(None, "t8").rule == "P6"
    assert pegs(red="t18", hand=["3"]).why_not(None, "t9").facts["source"] == "t18"
    assert pegs(hand=["3"]).why_not(None, "t22").rule == "P6"
    assert pegs(red="goal5", hand=["3"]).why_not(None, "t11").rule == "P6"


def test_the_piece_meant_is_the_one_whose_move_would_end_nearest():
    assert pegs(red="t10 t21", hand=["10"]).why_not(None, "t22").facts["source"] == "t10"
    assert pegs(red="t2 t60", hand=["10"]).why_not(None, "goal5").rule == "P15"


@pytest.mark.parametrize("others", ["", HOME.replace("finish-a", "finish-e")])
@pytest.mark.parametrize("roll", [(2, 4), (2, 3), (3, 4), (4, 6), (6, 6)])
def test_with_pawns_on_a1_and_sniggle_1_a_click_on_a2_is_about_a1(roll, others):
    assert sniggle(red=f"a1 sniggle1 {others}", roll=roll).why_not(None, "a2").facts["source"] == "a1"


def test_with_no_source_a_legal_move_is_found_and_a_die_or_card_is_supposed():
    assert sniggle(red="h3", roll=(1, 2)).ask(None, "h5").source == "h3"
    assert sniggle(red="h3", blue="h4").why_not(None, "h4", die=1).rule == "S10"
    assert pegs(red="t18").ask(None, "t21", card=3).source == "t18"
    assert pegs(red="t2").why_not(None, "goal1", card=2) is None
    assert sniggle().why_not(None, "h4").reason == "wait"


@given(st.sampled_from(featured()), seeds)
@settings(max_examples=60)
def test_with_no_source_the_answer_is_yes_just_where_some_piece_can_go(name, seed):
    game, rng = random_position(name, seed), Random(seed)
    game = game.given(rng.choice(list(game.draws())))
    legal = {move.target for move in game.moves()}
    for target in [*sorted(legal)[:3], *rng.sample(list(game.graph), 5)]:
        assert isinstance(game.ask(None, target), Move) == (target in legal)


def test_where_two_rules_forbid_a_move_the_refusal_carries_both_the_more_particular_first():
    lone_nine = pegs(red="t10", hand=["9"]).why_not("t10", "t14")
    assert lone_nine.rules == ("P12", "P17")
    assert lone_nine.say().endswith("(P12, rule sheet; P17, our reading)")
    for roll in ((2, 5), (1, 2)):  # the second adds up to the three steps
        assert sniggle(red="h8", roll=roll).why_not("h8", "left1").rules == ("S16", "S4")
    assert sniggle(red="h3", blue="h4").why_not("h3", "h4", die=1).rules == ("S10",)


def test_a_piece_that_cannot_move_at_all_says_why():
    assert pegs(hand=["K"]).why_stuck("start").rule == "P6"
    assert pegs(hand=["K", "A"]).why_stuck("start") is None
    assert sniggle(red="finish-a", roll=(1, 2)).why_stuck("finish-a").rule == "S18"
    assert sniggle(red=f"{HOME} left2 right1", roll=(5, 6)).why_stuck("left2") is None


def test_a_move_names_the_rules_that_allow_and_shape_it():
    assert sniggle(red="h8", blue="left2", roll=(4, 4)).ask("h8", "left2").rules == ("S4", "S8", "S9", "S16", "S20")
    assert sniggle(red="h3").ask("h3", "h4", die=1).rules == ("S4",)
    assert sniggle(red=f"{HOME} finish-e right1", roll=(1, 2)).moves()[0].rules == ("S2", "S5", "S18")
    assert pegs(red="t10 t30", blue="t12", hand=["7"]).ask("t10", "t12").rules == ("P10", "P14", "P17")


def test_a_listed_move_is_an_ordinary_value():
    game = sniggle(red="h2", blue="h3", roll=(1, 2))
    move = next(move for move in game.moves() if move.hits)
    twin = copy.deepcopy(move)
    assert (twin, hash(twin), twin.rules, twin.origin) == (move, hash(move), move.rules, None)
    assert dataclasses.asdict(game.moves()[0])["colour"] == "red"
    assert game.play(twin).pieces == game.play(move).pieces
    with pytest.raises(IllegalMove):
        game.play(move).play(move)


def test_a_misspelt_check_or_one_that_returns_false_is_refused():
    with pytest.raises(InvalidInput, match='Did you mean "check_landing"'):
        type("Slip", (Law,), {"check_landng": lambda *_: None})
    spec = spec_of("sniggle")
    slip = type("Slip", (Law,), {"id": "S10", "mark": "sheet", "check_landing": lambda *_: False})
    game = positions.new_game(positions.make_rules(spec.by_laws(laws=spec.laws.replacing(slip())))).throw(1, 2)
    for use in (game.moves, lambda: game.ask(None, game.pieces[game.turn][0].replace("1", "2"))):
        with pytest.raises(InvalidInput, match="S10 returned False"):
            use()
