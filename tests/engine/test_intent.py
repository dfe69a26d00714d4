"""A refusal is about the die or card that was meant, and every rule that it cites forbids the move."""

from random import Random

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from explorer import Refusal, computer_turn, pegs, sniggle
from tests.positions import CLUB
from tests.reasons import colours_on, fair_reasons

HAND = ["K", "9", "6", "8", "3", "10"]


@pytest.mark.parametrize("source", ["t44", None])
@pytest.mark.parametrize(
    ("target", "cards", "rule"),
    [
        ("t52", {"8"}, "P11"),
        ("t37", {"8"}, "P11"),
        ("t55", {"K", "10"}, "P9"),
        ("t53", {"9"}, "P12"),
        ("t38", {"6"}, "P8"),
    ],
)
def test_a_click_with_no_card_is_about_the_card_that_comes_nearest(source, target, cards, rule):
    refusal = pegs(red="t44", hand=HAND).why_not(source, target)
    assert (refusal.using in cards, refusal.rule) == (True, rule)


def test_a_joker_is_meant_only_when_another_marble_is_clicked():
    game = pegs(red="t44", blue="t20 goal1", hand=["9", "joker", "4"])
    assert [game.why_not("t44", target).using for target in ("t47", "t49", "t60", "blue-goal1")] == [
        "4",
        "4",
        "4",
        "joker",
    ]


def test_the_die_whose_move_would_end_nearest_is_meant():
    game = sniggle(red="h2 a3", roll=(1, 5))
    assert [game.why_not("h2", target).using for target in ("h4", "h6", "h8")] == [1, 5, 5]


def test_every_refusal_that_depends_on_the_card_names_it():
    game = pegs(
        red="t70 t1 goal2", hand=["6", "8", "4", "3", "7", "A"], rules={"pass_own": False, "land_on_own": "blocked"}
    )
    for source in ("t70", "t1", "start"):
        for target in game.graph:
            ways = game.ways(source, target)
            if isinstance(ways[0], Refusal) and len({way.reason for way in ways}) > 1 and ways[0].closeness > 3:
                assert {"A": "ace"}.get(ways[0].using, f"the {ways[0].using}") in ways[0].because()


def played_for_a_while(new, seed, **more):
    game = new(seed=seed, **more)
    for _ in range(Random(seed).randint(10, 120)):
        later = computer_turn(game, "random")
        game = game if later.winners else later
    return game.receive() if game.waiting else game


def counts(game, using):
    if not game.hand:
        return {using}
    return {int(action.split()[-1]) for action in game.rules.options["cards"][using] if action[-1].isdigit()}


@given(
    st.sampled_from([(pegs, {}), (pegs, {"players": 4, "teams": 2, "rules": CLUB}), (sniggle, {})]), st.integers(0, 999)
)
@settings(max_examples=40)
def test_over_real_hands_the_card_is_chosen_first_and_every_rule_cited_forbids(setting, seed):
    game = played_for_a_while(setting[0], seed, **setting[1])
    graph, on = game.graph, colours_on(game)
    onward = nx.DiGraph((a, b) for a, b, kind in graph.edges(data="kind") if kind != "backward")
    either_way, held = onward.to_undirected(), set(game.hand or game.roll)
    for source in [square for square, colour in on.items() if colour == game.turn][:3]:
        moves = game.moves(source)
        for target in nx.single_source_shortest_path_length(either_way, source, 13 if game.hand else 3):
            if target == source or not (refusal := game.why_not(source, target)):
                continue
            assert set(refusal.rules) <= fair_reasons(game, source, target, refusal.using)
            ends = ((source, target), (target, source))
            distances = {nx.shortest_path_length(onward, *way) for way in ends if nx.has_path(onward, *way)}
            gaps = nx.single_source_shortest_path_length(either_way, target)
            if not game.hand and refusal.reached:
                assert any(len(path) == refusal.using + 1 for path in nx.all_simple_paths(graph, source, target, 6))
            elif exact := {using for using in held if counts(game, using) & distances}:
                assert refusal.using in exact
            elif "joker" in held and target in on:
                assert refusal.using == "joker"
            elif moves := [move for move in moves if move.using != "joker"]:
                nearest = min(gaps[move.target] for move in moves)
                assert refusal.using in {move.using for move in moves if gaps[move.target] == nearest}


@pytest.mark.parametrize("setting", [{}, {"rules": CLUB}, {"players": 4, "teams": 2}])
def test_an_opponents_marble_is_refused_by_the_rule_on_whose_marbles_one_moves(setting):
    refusal = pegs(blue="t50", hand=["3"], turn="red", **setting).why_not("t50", "t53")
    assert (refusal.rules, refusal.mark) == (("P19",), "sheet")


def test_a_count_that_is_exact_is_not_said_to_miss_the_goal():
    game = pegs(red="t69 t20", hand=["9"])
    assert game.why_not("t69", "goal3").rules == ("P12",)
    assert game.why_not("t69", "goal4").rules == ("P15", "P12")
