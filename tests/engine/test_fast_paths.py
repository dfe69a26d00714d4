"""Each short cut, against the plain listing of whole turns."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb
from random import Random

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from explorer import Game, danger, load, odds, pegs, prospects, sniggle
from explorer.analysis.exact import opponents
from explorer.engine.board import steps_back
from explorer.files.positions import position
from explorer.games.sniggle.odds import WAYS
from explorer.kits.cards import RANKS
from tests.positions import random_position, with_card, with_roll

seeds = st.integers(0, 10**6)


def turns(game):
    return list(game.rules.whole_turns(game.state))


def landings(game):
    return {game.rules.board.ids[step.target] for steps, _ in turns(game) for step in steps}


@given(seeds)
@settings(max_examples=30)
def test_the_compiled_paths_are_the_graphs_simple_paths(seed):
    rules = random_position("sniggle", seed).rules
    board = rules.board
    source = Random(seed).choice(board.ids)
    paths = list(nx.all_simple_paths(board.graph, source, set(board.ids), cutoff=6))
    for die in range(1, 7):
        found = {board.ids[square] for square in rules.tables.paths[board.index[source]][die]}
        assert found == {path[-1] for path in paths if len(path) == die + 1}
        by_laws = board.places[board.index[source]].paths(die)
        assert found == {end.name for end, path in by_laws.items() if not steps_back(path)}


@given(seeds, st.sampled_from(list(product(range(1, 7), repeat=2))), st.sampled_from(RANKS))
@settings(max_examples=150)
def test_a_random_turn_is_a_legal_one(seed, roll, card):
    for game in (with_roll(random_position("sniggle", seed), roll), with_card(random_position("pegs", seed), card)):
        legal = {game.rules.key(after) for _, after in turns(game)} or {game.rules.key(game.state)}
        for n in range(8):
            state = game.state.copy()
            game.rules.random_turn(state, Random(n).random)
            assert game.rules.key(state) in legal
            assert state.turns == 1


@pytest.mark.parametrize(
    "game", [sniggle(red="h3 h4 finish-a left3", roll=(1, 2)), pegs(red="t1 t10", blue="t12", hand=["7", "joker", "A"])]
)
def test_every_legal_turn_can_be_drawn(game):
    drawn, chance = set(), Random(0).random
    for _ in range(3000):
        state = game.state.copy()
        game.rules.random_turn(state, chance)
        drawn.add(game.rules.key(state))
    assert drawn == {game.rules.key(after) for _, after in turns(game)}


@given(seeds)
@settings(max_examples=40)
def test_the_21_rolls_match_the_listed_turns(seed):
    game = random_position("sniggle", seed)
    reach, lost, quick = Counter(), 0, odds(game)
    for roll, ways in WAYS.items():
        squares = landings(with_roll(game, roll))
        reach.update(dict.fromkeys(squares, ways))
        lost += ways * (not squares)
    assert quick.reach == {square: Fraction(ways, 36) for square, ways in reach.items()}
    assert quick.lost_turn == Fraction(lost, 36)


@given(seeds)
@settings(max_examples=5)
def test_prospects_count_the_outcomes_and_captures_of_each_roll(seed):
    game = random_position("sniggle", seed)
    for roll, prospect in prospects(game).items():
        outcomes = with_roll(game, roll).outcomes()
        captures = sum({**pieces, game.turn: 0} != {**game.pieces, game.turn: 0} for pieces in outcomes)
        assert (prospect.outcomes, prospect.captures) == (len(outcomes), captures)


def with_own_piece_on(game, square):
    """The game with one of the mover's pieces taken from its start to `square`, or None."""
    rules, where = game.rules, game.state.where[:]
    waiting = [piece for piece in rules.pieces[0] if rules.board.kind[where[piece]] == "start"]
    if not waiting or square in where:
        return None
    where[waiting[0]] = square
    return Game(rules, rules.make_state(where, 0, {})), waiting[0]


def hits(game, piece):
    ends = (after for steps, after in game.rules.whole_turns(game.state) if steps[0].verb != "swap")
    return any(after.where[piece] != game.state.where[piece] for after in ends)


def plain_threat(game, piece, seat, extra):
    chance = Fraction()
    for roll, ways in WAYS.items():
        thrown = with_roll(game, roll, seat)
        if hits(thrown, piece):
            chance += Fraction(ways, 36)
        elif extra and roll[0] == roll[1]:
            ends = {game.rules.key(after): after for _, after in turns(thrown)}.values() or [thrown.state]
            again = [plain_threat(Game(game.rules, end), piece, seat, 0) for end in ends if end.winner < 0]
            chance += max(again, default=0) / Fraction(36)
    return chance


@given(seeds)
@settings(max_examples=60)
def test_the_threat_map_is_what_a_pawn_there_would_risk(seed):
    game, rng = random_position("sniggle", seed), Random(seed)
    board, extra = game.rules.board, int(len(game.rules.pieces[0]) <= 2)
    threat = danger(game, by=game.players[1], extra_throws=extra)
    open_squares = [*board.squares("field"), *board.squares("gate"), *board.squares("lane")]
    for placed in filter(None, (with_own_piece_on(game, square) for square in rng.sample(open_squares, 3))):
        there, pawn = placed
        assert threat.get(board.ids[there.state.where[pawn]], 0) == plain_threat(there, pawn, 1, extra)


@given(seeds)
@settings(max_examples=60)
def test_the_card_threat_is_what_a_marble_there_would_risk(seed):
    game = random_position("pegs", seed)
    rules, threat = game.rules, danger(game)
    seat, total = rules.seat_of(opponents(game)[0]), rules.kit.pack.total()
    for placed in filter(
        None, (with_own_piece_on(game, hole) for hole in Random(seed).sample(rules.board.squares("track"), 6))
    ):
        there, marble = placed
        useful = sum(rules.kit.pack[card] for card in RANKS if hits(with_card(there, card, seat), marble))
        expected = 1 - Fraction(comb(total - useful, rules.kit.full_hand), comb(total, rules.kit.full_hand))
        assert threat.get(rules.board.ids[there.state.where[marble]], 0) == expected


def test_card_odds_come_from_unseen_cards_and_never_from_hidden_hands():
    start = position(pegs(red="t10", blue="t5")) | {"discards": ["A", "A"]}
    one, other = (load(start | {"hands": {"red": ["2"] * 5, "blue": [card] * 5}}) for card in ("5", "K"))
    assert (odds(one), danger(one), prospects(one)) == (odds(other), danger(other), prospects(other))
    assert (odds(one).reach["t12"], odds(one).reach["t8"]) == (1, Fraction(6, 101))
    assert danger(one)["t10"] == 1 - Fraction(comb(101 - 12, 6), comb(101, 6))
