"""Winning chances, what each roll is worth, and the review of a game."""

import shutil
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
import pytest

from explorer import (
    Game,
    InvalidInput,
    advise,
    compare,
    computer_turn,
    consequences,
    load,
    pegs,
    review,
    rollouts,
    rows,
    sniggle,
    solve_ending,
    winning_chances,
    with_law,
)
from explorer.analysis import ending
from explorer.analysis.jobs import finish
from explorer.analysis.review import Account, Review, reviewing
from explorer.analysis.search import WIDE, evaluator_of, quick_turn, ranked_turns
from explorer.analysis.winning import played
from explorer.draw.results import win_text
from explorer.engine.evaluator import EVERYONE, chance_of
from explorer.engine.network import SCALE, read_network
from explorer.files.positions import position
from explorer.games.sniggle import last_pawns
from tests.benchmark.fit import Trainee, examples

SHORT_TRACK = "game: pegs\nholes: 10\nentry: 2\nexit: 5\nmarbles: 3"
SHORT = {"board": "pegs-mini", "rules": "quick"}
FOUR_COLOURS = "game: sniggle\nfinish R B Y G R B Y G\ngate . . . * * . . .\n2 . . R . . B . .\nstart R B Y G R B Y G"
TABLES = {
    "sniggle": lambda: sniggle(board="sniggle-mini", seed=1),
    "four": lambda: sniggle(players=4, seed=2, board=FOUR_COLOURS, rules={"lone_die": "neither"}),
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
    game = after(TABLES[table](), 6)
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
    assert len(review(game)) == 6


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
    quick, plain = (finish(solver(game.rules, game.state)) for solver in (last_pawns.solving, ending.by_the_rules))
    shared = quick.keys() & plain.keys()
    assert len(shared) > 500
    assert max(abs(quick[key] - plain[key]) for key in shared) < 1e-6


def test_a_small_ending_is_always_exact_and_the_estimate_is_near():
    game = sniggle(board="sniggle-mini", red="c3 finish-a finish-c", blue="d4 finish-b finish-d", turn="red")
    chances = winning_chances(game)
    estimate, exact = evaluator_of(game.rules).chances(game.state, 0)[0], solve_ending(game).chance(game, "red")
    assert (chances["red"], chances.basis) == (pytest.approx(exact), "exact")
    assert consequences(game).mean == pytest.approx(exact, abs=1e-6)
    assert estimate == pytest.approx(exact, abs=0.05)


def test_solving_an_ending_changes_no_answer_unless_it_is_handed_in():
    game = sniggle(board="sniggle-mini", red="left2 right1 finish-c", blue="right3 finish-b finish-d", turn="red")
    before = winning_chances(game), rows(advise(game.throw(1, 2)))
    solved = solve_ending(game)
    assert (winning_chances(game), rows(advise(game.throw(1, 2)))) == before
    assert before[0].basis == "estimate"
    assert winning_chances(game, ending=solved)["red"] == solved.chance(game, "red")
    assert advise(game.throw(1, 2), ending=solved).basis == consequences(game, ending=solved).basis == "exact"
    assert winning_chances(sniggle(), ending=solved) == winning_chances(sniggle())
    with pytest.raises(InvalidInput, match="solve_ending"):
        winning_chances(game, ending=game)


LAST_MARBLES = {"red": "goal2 goal3 t19", "blue": "goal1 goal3 t6", "turn": "blue", "hand": [*"65236"]}
RED_NEEDS_A_FOUR = {"red": "goal2 goal3 t39", "blue": "goal1 goal3 t13", "turn": "blue", "hand": [*"5566QK"]}
TEAMS = {"players": 4, "teams": 2, "yellow": "goal1 goal2 goal3", "green": "goal1 goal2 goal3"}
ENDINGS = {  # each with the mover's share of 5,000 playouts by the coach
    "last marbles": (lambda: pegs(**SHORT, **LAST_MARBLES), 0.81),
    "two pawns each": (
        lambda: sniggle(red="finish-a finish-m i4 sniggle2", blue="finish-f finish-j left7 right5"),
        0.6,
    ),
    "a split would win": (lambda: pegs(**SHORT, **RED_NEEDS_A_FOUR | {"red": "goal3 t2 t38"}), 0.6),
    "still in the start": (lambda: pegs(**SHORT, **RED_NEEDS_A_FOUR | {"red": "goal2 goal3 start"}), 0.83),
    "a four would win": (lambda: pegs(**SHORT, **RED_NEEDS_A_FOUR), 0.53),
    "every four is gone": (lambda: load(position(pegs(**SHORT, **RED_NEEDS_A_FOUR)) | {"discards": ["4"] * 8}), 0.87),
    "a teammate plays next": (lambda: pegs(**SHORT, **TEAMS, **LAST_MARBLES | {"red": "goal2 goal3 t32"}), 0.58),
    "a shut goal": (
        lambda: pegs(rules="pegs-and-jokers", red="goal1 goal2 goal3 goal4 t68", blue="goal2 goal3 goal4 goal5 t20"),
        0.0,
    ),
}


@pytest.mark.parametrize("name", ENDINGS)
def test_a_race_for_exact_counts_is_estimated_as_it_plays_out(name):
    make, played_out = ENDINGS[name]
    assert winning_chances(make())[make().turn] == pytest.approx(played_out, abs=0.1)


def test_the_coach_still_plays_an_ending_out_as_it_did_in_those_playouts():
    make, share = ENDINGS["last marbles"]
    played_out = rollouts(make(), "blue", 150, strategy="coach")
    assert played_out.low < share < played_out.high


def test_before_a_draw_the_chance_is_the_mean_over_the_cards_that_may_come():
    """The 8 seems to take t8 to the goal in two cards, but t0 is in its way. The coach won 44% of 5,000 playouts."""
    start = position(pegs(**SHORT, red="t0 t8 goal3", blue="t35 goal1 goal3", turn="red"))
    game = load(start | {"hands": {"red": [*"23358"], "blue": [*"24569"]}})
    assert winning_chances(game)["red"] == pytest.approx(consequences(game).mean, abs=0.002)
    assert winning_chances(game)["red"] == pytest.approx(0.44, abs=0.1)


@pytest.mark.parametrize(("rules", "can_be_hit"), [("classic", True), ("pegs-and-jokers", False)])
def test_a_marble_that_may_not_pass_its_own_is_no_threat_beyond_it(rules, can_be_hit):
    game = pegs(rules=rules, red="t26 t28 goal3 goal4 goal5", blue="t36 goal2 goal3 goal4 goal5")
    assert (evaluator_of(game.rules).risk(game.state, 1) > 0) == can_be_hit


def test_a_swap_is_not_valued_as_a_joker():
    assert evaluator_of(pegs(rules={"cards": {"J": ["swap"]}}).rules).jumps == evaluator_of(pegs().rules).jumps


@pytest.mark.parametrize("table", TABLES)
def test_a_network_gives_what_plain_dot_products_give(table):
    game = after(TABLES[table](), 9)
    evaluator, state = evaluator_of(game.rules), game.state
    if game.hand:
        path, inputs = evaluator.weights, evaluator.features(evaluator.view(state, EVERYONE), 0)
    else:
        path, (inputs, *_) = evaluator.features(state.where, state.turn)

    def rounded(feature):
        *name, last = feature
        return (*name, tuple(np.rint(np.multiply(last, SCALE)) / SCALE)) if isinstance(last, tuple) else feature

    plain = Trainee(path)
    *_, (strength,) = plain.forward(plain.vector([map(rounded, role) for role in inputs])[None])
    assert read_network(path).strength(inputs) == pytest.approx(strength, abs=1e-9)


@pytest.mark.parametrize("table", ["teams", "house", "draw-after"])
def test_the_coach_of_simulations_plays_legal_turns_that_lose_far_less_than_the_mean_turn(table):
    game, losses, mean_losses = TABLES[table](), [], []
    while not game.winners and len(losses) < 60:
        while game.waiting:
            game = game.receive()
        wins = [chance_of(turn.log_odds) for turn in ranked_turns(game.rules, game.state, WIDE)]
        quick = quick_turn(game.rules, game.state)
        seat, game = game.state.turn, played(game, quick)
        assert position(game) == position(Game(game.rules, quick.after))
        losses.append(wins[0] - chance_of(evaluator_of(game.rules).log_odds(quick.after, seat)))
        mean_losses.append(wins[0] - np.mean(wins))
    assert 0 <= sum(losses) < sum(mean_losses) / 4


def test_training_brings_a_network_nearer_to_its_targets(tmp_path):
    rules = pegs(**SHORT).rules
    found = [(each, np.array(target) / 2) for _, each, target in examples(rules, Random(1))][:40]
    trainee = Trainee(Path(shutil.copy(evaluator_of(rules).weights, tmp_path)))

    def error():
        network = read_network.__wrapped__(trainee.path)
        return sum(abs(chance_of(network.strength(inputs)) - target[0]) for (inputs,), target in found)

    before = error()
    for _ in range(10):
        trainee.learn(found, 0.001)
    trainee.write()
    assert error() < before / 2


@pytest.mark.parametrize(
    ("setup", "basis"),
    [
        (SHORT, "estimate"),
        (SHORT | {"players": 4, "teams": 2}, "estimate"),
        ({"rules": {"hand_size": 6}}, "approximate"),
        ({"board": SHORT_TRACK.replace("10", "11")}, "approximate"),
        ({"board": SHORT_TRACK.replace("10", "21")}, "rough"),
    ],
)
def test_a_set_up_with_a_larger_error_says_so(setup, basis):
    assert winning_chances(pegs(**setup)).basis == basis


def test_so_does_a_low_stock():
    start = position(pegs(red="t10", hand=["K"]))
    assert winning_chances(load(start | {"discards": [*"A23456789JQ"] * 8})).basis == "approximate"


def test_on_a_very_long_track_an_early_lead_is_not_taken_for_a_win_and_a_late_one_is():
    board = "game: pegs\nholes: 50\nentry: 2\nexit: 5\nmarbles: 5"
    game, chances = pegs(board=board, rules="quick"), []
    for seed in range(5):
        turns = review(after(Game(game.rules, game.state, seed), 20, "coach"))
        chances += [max(turn.chances) for turn in turns]
    assert 0.55 < max(chances) < 0.8
    nearly_won = pegs(board=board, rules="quick", red="goal2 goal3 goal4 goal5 t0", turn="red")
    assert winning_chances(nearly_won)["red"] > 0.95


@pytest.mark.parametrize(
    ("basis", "texts"),
    [
        ("exact", ["0%", "< 0.1%", "61.5%", "99.6%", "100%"]),
        ("estimate", ["0%", "< 1%", "62%", "> 99%", "100%"]),
        ("approximate", ["0%", "< 10%", "≈ 60%", "> 90%", "100%"]),
    ],
)
def test_a_chance_is_written_no_finer_than_it_is_known(basis, texts):
    assert [win_text(win, basis, "en").replace("\xa0", " ") for win in (0, 0.0004, 0.6151, 0.996, 1)] == texts


def thrown(game):
    """The coach plays everyone to the end, but Red plays its worst in its first two turns that matter."""
    spoilt = []
    while not game.winners:
        game = game.receive() if game.waiting else game
        ranked = advise(game, 10**6, discards=True) if game.turn == "red" and len(spoilt) < 2 else []
        if ranked and ranked[0].win - ranked[-1].win > 0.12:
            game = ranked[-1].game
            spoilt.append(game.state.turns)
        else:
            game = computer_turn(game)
    return game, spoilt


@pytest.mark.parametrize("start", [sniggle(board="sniggle-mini", seed=4), pegs(**SHORT, seed=4)], ids=["dice", "cards"])
def test_the_review_names_the_turns_that_threw_a_game_and_no_others_and_adds_up(start):
    game, spoilt = thrown(start)
    turns = review(game)
    assert sorted(turn.number for turn in turns.costliest(99)) == spoilt != []
    assert turns.verdict("en").endswith("Blue played better.")
    red, blue = rows(turns.summary)
    assert list(red) == ["colour", "start", "luck", "choices", "unexplained"]
    assert (red["start"], blue["luck"]) == pytest.approx((0.5, -red["luck"]), abs=0.01)
    assert red["choices"] == pytest.approx(-sum(turn.loss for turn in turns), abs=1e-6)
    assert sum(list(red.values())[1:]) == pytest.approx(float("red" in game.winners))


def test_between_coaches_the_winner_was_luckier_and_little_is_unexplained():
    for seed in range(3):
        game = after(sniggle(board="sniggle-mini", seed=seed), 500, "coach")
        turns = review(game)
        assert turns.verdict("en") == f"{game.winners[0].title()} was luckier; nobody played clearly better."
        assert 0 < abs(turns.summary[0].unexplained) < 0.15


def test_a_short_card_game_between_equals_was_won_by_luck():
    game = load(Path(__file__).with_name("won-by-luck.json"))
    assert (game.winners, review(game).verdict("en")) == (("red",), "Red was luckier; nobody played clearly better.")


def test_a_choice_counts_for_what_its_player_could_see_and_the_hidden_hand_is_luck():
    start = position(pegs(**SHORT, red="goal2 goal3 t20", blue="goal2 goal3 t17", turn="red"))

    def total(hidden):
        game = load(start | {"hands": {"red": [*"23469"], "blue": hidden}}).draw("Q")
        return review(advise(game, 99)[-1].game).summary[0]

    harmless, dangerous = total([*"22222"]), total(["joker", *"3579"])
    assert harmless.choices == dangerous.choices < 0
    assert harmless.luck != dangerous.luck


def test_the_cards_that_an_empty_stock_gives_away_count_until_the_draw_and_are_not_left_unexplained():
    start = position(pegs(red="t49 goal5", blue="t11 goal4 goal5", turn="red"))
    hands = {"red": [*"25689"], "blue": ["joker"] * 4 + ["A"]}
    discards = [*(pegs().rules.kit.pack - Counter(hands["red"] + hands["blue"])).elements()]
    game = load(start | {"hands": hands, "discards": discards})
    assert winning_chances(game)["red"] < consequences(game).mean - 0.1
    assert abs(review(computer_turn(game)).summary[0].unexplained) < 0.03


def test_a_card_that_is_drawn_after_playing_counts_as_luck():
    rules = {"preset": "quick", "draw": "after"}
    start = position(pegs(board="pegs-mini", rules=rules, red="goal2 goal3 t32", blue="goal2 goal3 t6", turn="red"))
    game = load(start | {"hands": {"red": [*"66699"], "blue": [*"33399"]}, "stage": "play"}).play("t32", "t38")
    gets_in, misses = (review(advise(game.draw(card))[0].game).summary[0] for card in "53")
    assert gets_in.luck > misses.luck + 0.1
    assert gets_in.unexplained == pytest.approx(misses.unexplained)


def test_no_verdict_is_given_that_the_unexplained_part_could_overturn():
    (turn,) = review(computer_turn(sniggle(board="sniggle-mini", turn="red")))
    start = Review([turn]).summary[0].start

    def verdict(luck, unexplained):
        ends = [start + luck + unexplained, 1 - start - luck - unexplained]
        turns = Review([replace(turn, account=Account([start, 1 - start], [luck, -luck], [0, 0], ends, ends))])
        assert (turns.summary[0].luck, turns.summary[0].unexplained) == pytest.approx((luck, unexplained))
        return turns.verdict("en").split()[0]

    assert [verdict(0.1, 0), verdict(0.1, -0.15), verdict(-0.2, 0.1)] == ["Red", "Nobody", "Blue"]
    assert [verdict(0.06, 0), verdict(0.04, 0)] == ["Red", "Nobody"]
    assert [verdict(0.1, 0.15), verdict(-0.1, 0.3), verdict(0.02, 0.3)] == ["Red", "Nobody", "Nobody"]


def luck_of(ready, choice):
    """What this choice of a turn adds to its player's luck in the summary."""
    chosen = played(ready, ranked_turns(ready.rules, ready.state)[choice])
    account, waiting = finish(reviewing(ready, chosen, 1)).account, ready.undo().state
    before, luck, _, after, in_the_end = (part[waiting.turn] for part in account)
    return before - evaluator_of(ready.rules).chances(waiting, EVERYONE)[waiting.turn] + luck + in_the_end - after


def test_the_luck_of_a_throw_has_a_mean_of_zero_however_it_is_played():
    game = after(sniggle(board="sniggle-mini", seed=1), 5)
    lucks = {roll: luck_of(game.throw(*roll), -1) for roll in game.draws()}
    assert max(lucks.values()) > 0.02
    assert sum(game.draws()[roll] * luck for roll, luck in lucks.items()) == pytest.approx(0, abs=1e-9)


@pytest.mark.parametrize("choice", [0, -1], ids=["best", "worst"])
def test_so_nearly_has_that_of_a_card_over_the_hands_that_may_be_hidden(choice):
    game, rng, lucks = after(pegs(**SHORT, seed=1), 10), Random(1), []
    for _ in range(20):
        game = after(game, 1)
        for seed in range(6):
            dealt = Game(game.rules, game.rules.kit.shuffled(game.state, game.state.turn, rng.random), seed)
            lucks.append(luck_of(dealt.receive(), choice))
    assert abs(np.mean(lucks)) < 0.02 < np.std(lucks)


def test_two_turns_to_the_same_hole_are_written_with_their_cards():
    (turn,) = review(pegs(red="t10", blue="t13", hand=["3", "joker"]).play("t10", "t13", card="joker"))
    assert (turn.played, turn.best) == ("t10 → t13 with the joker", "t10 → t13 with the 3")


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
    assert same.say("en").startswith("They come to the same thing. Too close to call.")


def test_only_whole_ways_to_play_this_turn_are_compared():
    game = sniggle(board="sniggle-mini", turn="red").throw(1, 2)
    best, half = advise(game)[0], game.play(game.moves()[0])
    for other, cause in ((half, "half"), (computer_turn(best.game), "this turn"), (game, "this turn")):
        with pytest.raises(InvalidInput, match=f"second.*{cause}"):
            compare(game, best, other)


def test_an_opponent_can_ask_for_rollouts_while_a_card_is_half_played():
    assert 0 < rollouts(pegs(red="t10 t20", hand=["9"]).play("t10", "t13"), "blue", 20).value < 1


@pytest.mark.parametrize("table", ["sniggle", "teams"])
def test_a_narrow_search_does_not_depend_on_how_the_pieces_are_numbered(table):
    game = TABLES[table]()
    for _ in range(12):
        game = after(game, 1, "random")
        for draw in list(game.draws())[::2]:
            ready = game.given(draw)
            where = [ready.state.where[piece] for own in game.rules.pieces for piece in own[::-1]]
            pieces = enumerate(where)
            where = [game.rules.home[n] if game.hand and game.rules.name(s) == "start" else s for n, s in pieces]
            twin = game.rules.make_state(where, ready.state.turn, game.rules.kit.describe(ready.state))
            one, other = ({turn.log_odds for turn in ranked_turns(game.rules, s)} for s in (ready.state, twin))
            assert one == other
