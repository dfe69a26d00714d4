"""One suite, for every game, board, preset and number of players."""

import gc
import json
from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from explorer import Move, Refusal, computer_turn, load, share_code
from explorer.analysis.placement import around
from explorer.draw import game_log
from explorer.engine.kit import State
from explorer.engine.spec import featured
from explorer.files import positions, records
from tests.positions import random_rules
from tests.reasons import fair_reasons

SHIPPED = [("sniggle", board, n, 0, None) for board in ("sniggle", "sniggle-wide-gate") for n in (2, 3, 4)]
SHIPPED += [("sniggle", "sniggle-mini", 2, 0, None)]
SHIPPED += [
    ("pegs", "pegs", players, teams, {"preset": preset})
    for preset in ("classic", "pegs-and-jokers")
    for players, teams in [*((n, 0) for n in range(2, 9)), (4, 2), (6, 2), (6, 3), (8, 2), (8, 4)]
]


def check_conserved(game):
    rules, state = game.rules, game.state
    assert state.at == {square: piece for piece, square in enumerate(state.where)}
    assert len(state.at) == len(state.where)
    assert rules.impossible(state) is None
    assert rules.winner(state) == state.winner
    if game.name == "pegs":
        assert Counter(card for pile in (*state.hands, state.stock, state.discards) for card in pile) == rules.kit.pack


def check_answers(game, rng):
    """Every listed move applies and follows the graph; every other one has a fair reason, in both languages."""
    rules, ids = game.rules, game.rules.board.ids
    moves = game.moves()
    assert moves or game.may_skip
    for move in rng.sample(moves, min(25, len(moves))):
        after = game.play(move)
        check_conserved(after)
        assert after.event.value == move
        assert not after.state.rest or after.moves()
        if move.step.length:
            assert len(move.path) == abs(move.step.length) + 1
            assert all(game.graph.has_edge(a, b) for a, b in pairwise(move.path))
    for piece in {rng.randrange(len(rules.seat)), rng.choice(rules.pieces[game.state.turn])}:
        source = ids[game.state.where[piece]]
        listed = {(move.target, move.using) for move in game.moves(source)}
        near = around(rules.board, game.state.where[piece], 7)
        for target in [*rng.sample(near, min(12, len(near))), rng.randrange(len(ids))]:
            using = rng.choice(rules.kit.dice_or_cards(game.state))
            answer = game.ways(source, ids[target], using)[0]
            assert isinstance(answer, Move) == ((ids[target], using) in listed)
            if isinstance(answer, Refusal):
                assert set(answer.rules) <= fair_reasons(game, source, ids[target], using), answer
                assert set(answer.rules) <= set(rules.in_force())
            assert answer.say("en") != answer.say("fr")


def play_through(rules, seed, most):
    game, rng = positions.new_game(rules, seed), Random(seed)
    while not game.winners and game.state.turns < most:
        game = computer_turn(game, "random" if game.state.turns < 60 else rng.choice(["greedy", "greedy", "coach"]))
        check_conserved(game)
    line = game.history()
    for moment in rng.sample(line, min(12, len(line))):
        assert game_log.last_turns(moment, "fr")
        if not moment.waiting and not moment.winners:
            check_answers(moment, rng)
        if not moment.state.rest:
            assert positions.position(load(positions.position(moment))) == positions.position(moment)
    saved = json.loads(json.dumps(records.record(game)))
    replayed = load(share_code(game))
    assert records.record(replayed) == saved
    assert positions.position(replayed) == positions.position(game)
    assert replayed.winners == game.winners
    return game


@pytest.mark.parametrize("setting", SHIPPED, ids=str)
def test_a_whole_game_on_a_shipped_board(setting):
    assert play_through(positions.make_rules(*setting), 1, 20_000).winners


@pytest.mark.parametrize("seed", range(25))
@pytest.mark.parametrize("name", featured())
def test_a_game_on_a_random_board_with_random_rules(name, seed):
    assert play_through(random_rules(name, Random(seed)), seed, 400).length


@pytest.mark.parametrize("name", featured())
def test_the_same_seed_gives_the_same_game_even_across_a_save(name):
    def played(game):
        for _ in range(15):
            game = computer_turn(game, "random")
        return game

    one, same, other = (played(positions.new_game(positions.make_rules(name), seed)) for seed in (5, 5, 6))
    assert records.record(one) == records.record(same) != records.record(other)
    assert records.record(played(load(share_code(one)))) == records.record(played(one))


def contents(state):
    return {name: repr(getattr(state, name)) for kind in type(state).__mro__[:-1] for name in kind.__slots__}


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("name", featured())
def test_every_moment_of_a_long_game_comes_back_as_it_was(name, seed):
    rng = Random(seed)
    game = positions.new_game(random_rules(name, rng), seed)
    seen = [contents(game.state)]
    while not game.winners and game.length < 500:
        if game.waiting:
            game = game.receive()
        elif not game.state.rest and rng.random() < 0.1:  # the dice or the card, set again by hand
            game = game.receive(game.hand[-1] if game.hand else [rng.randint(1, 6), rng.randint(1, 6)])
        elif moves := game.moves():
            game = game.play(rng.choice(moves))
        else:
            game = game.skip(rng.choice(game.hand) if game.hand else None)
        seen.append(contents(game.state))
    for moment in rng.sample(game.history(), len(seen)):
        assert contents(moment.state) == seen[moment.length]


def test_a_long_game_keeps_few_of_its_tables():
    game = positions.new_game(positions.make_rules("pegs", players=8))
    while game.length < 2000:
        game = computer_turn(game, "random")
    records.record(game)
    kept = [part for moment in game.history() for part in gc.get_referents(moment) if isinstance(part, State)]
    assert 0 < len(kept) < 130
