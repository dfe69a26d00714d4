import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import mean, stdev

import pytest

import explorer
from explorer import InvalidInput, advise, expected_turns, pegs, rollouts, simulate, sniggle, solve_ending
from explorer.analysis.jobs import finish
from explorer.analysis.placement import searching
from explorer.analysis.simulation import Simulation, in_step, share
from explorer.files.positions import make_rules, position


def test_a_lone_pawn_one_step_from_its_only_finish_needs_36_over_11_turns():
    assert expected_turns(sniggle(red="right1 finish-a finish-e finish-m"))["right1"] == pytest.approx(36 / 11)


def test_the_lone_pawn_map_agrees_with_simulation():
    start = sniggle(red="a1 finish-e finish-i finish-m", rules={"land_on_own": "blocked"})
    turns, rng, counts = expected_turns(start), Random(1), []
    for _ in range(1500):
        state, count = start.state.copy(), 0
        while state.winner < 0:
            state.turn, state.roll, count = 0, (rng.randint(1, 6), rng.randint(1, 6)), count + 1
            if steps := start.rules.steps(state):
                start.rules.apply(state, min(steps, key=lambda step: turns[start.rules.name(step.target)]))
        counts.append(count)
    assert mean(counts) == pytest.approx(turns["a1"], abs=3 * stdev(counts) / 1500**0.5)


def test_a_race_of_two_pawns_that_each_need_a_one_is_solved_exactly():
    game = sniggle(red="left8 finish-e finish-i finish-m", blue="right6 finish-b finish-f finish-j")
    # Win now in 11 throws of 36, throw again in 5, pass the dice in 20: p = (11 + 5p + 20(1 - p)) / 36.
    assert solve_ending(game).chance(game, "red") == pytest.approx(31 / 51)


def test_a_solved_ending_agrees_with_simulation():
    start = sniggle(board="sniggle-mini", red="c3 finish-a finish-c", blue="d4 finish-b finish-d")
    ending, wins = solve_ending(start), 0
    for seed in range(1200):
        game = explorer.Game(start.rules, start.state, seed)
        while not game.winners:
            game = ending.best(game.throw())
        wins += game.winners == ("red",)
    assert wins / 1200 == pytest.approx(ending.chance(start, "red"), abs=0.04)


def test_a_large_ending_is_refused():
    with pytest.raises(InvalidInput, match="too many to solve"):
        solve_ending(sniggle())


def test_the_coach_ranks_distinct_legal_turns_and_says_why():
    game = sniggle(red="h7", blue="left2").throw(5, 1)
    advice = advise(game, 10)
    assert [a.score for a in advice] == sorted((a.score for a in advice), reverse=True)
    assert len({str(a.game.pieces) for a in advice}) == 10
    assert all(a.game.pieces in game.outcomes() for a in advice)
    assert any(move.hits for move in advice[0].moves)
    assert "sends the blue pawn back" in advice[0].say()
    assert advise(pegs(red="t3 goal2 goal3 goal4 goal5", hand=["8", "A"]))[0].why("fr") == "Ce coup gagne la partie."


@pytest.mark.slow
@pytest.mark.parametrize(("game", "least"), [(sniggle(), 0.9), (pegs(), 0.8)])
def test_the_coach_beats_random_play(game, least):
    assert (
        simulate(game, 60, strategies=["coach", "random"], alternate=True, workers=1).strategy_wins["coach"]
        >= 60 * least
    )


def test_each_seat_keeps_its_strategy_when_cards_are_drawn_after_playing():
    results = simulate(pegs(board="pegs-mini", rules={"draw": "after"}), 30, strategies=["coach", "random"], workers=1)
    assert results.wins["red"] >= 22


def test_rollouts_are_seeded_and_blind_to_hidden_hands():
    start = position(pegs(red="t1 goal2 goal3 goal4 goal5", blue="t39 goal2 goal3 goal4 goal5"))
    one, other = (explorer.load(start | {"hands": {"red": ["K"] * 5, "blue": [card] * 5}}) for card in ("A", "Q"))
    assert rollouts(one, "red", 50, seed=1) == rollouts(other, "red", 50, seed=1)
    assert rollouts(one, "red", 200, seed=1) != rollouts(one, "red", 200, seed=2)


def test_wilsons_interval():
    assert share(81, 263)[1:] == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert share(0, 20)[1:] == pytest.approx((0, 0.1611), abs=1e-4)


@pytest.mark.parametrize("game", [sniggle(players=3), pegs(players=4, teams=2, rules={"hand_size": 6})])
def test_the_same_seed_gives_the_same_results_on_any_workers(game):
    alone = simulate(game, 30, seed=4, workers=1)
    with ThreadPoolExecutor(3) as threads:
        assert alone == simulate(game, 30, seed=4, workers=2) == simulate(game, 30, seed=4, executor=threads)
    assert alone != simulate(game, 30, seed=5, workers=1)


@pytest.mark.slow
def test_a_dask_cluster_gives_the_same_results(optional):
    distributed = optional("distributed", "dask")
    local = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": None, "host": "127.0.0.1"}
    with distributed.LocalCluster(**local) as cluster, distributed.Client(cluster) as client:
        assert simulate(sniggle(), 40, executor=client.get_executor()) == simulate(sniggle(), 40, workers=1)
        own = {"strategies": [lambda game: Random(game.seed).choice(game.moves()), "random"], "max_turns": 300}
        assert simulate(sniggle(), 6, executor=client.get_executor(), **own) == simulate(sniggle(), 6, workers=1, **own)


def test_where_no_process_can_be_spawned_one_does_the_work(monkeypatch):
    expected = simulate(sniggle(), 10, workers=1)
    monkeypatch.setattr(sys, "platform", "emscripten")
    monkeypatch.setattr("concurrent.futures.ProcessPoolExecutor", None)
    assert simulate(sniggle(), 10, workers=4) == expected


@pytest.mark.parametrize("workers", [1, 2])
def test_a_stopped_run_keeps_exactly_its_first_games(workers):
    simulation = Simulation(sniggle(), 100_000)
    running = in_step([simulation], workers)
    while simulation.results.games < 20:
        next(running)
    running.close()
    assert simulation.results == simulate(sniggle(), simulation.results.games, workers=1)


def test_a_long_game_is_stopped_and_counted_as_unfinished():
    results = simulate(pegs(players=8), 3, max_turns=50, workers=1)
    assert (results.unfinished, results.turns, results.wins.total()) == (3, 150, 0)


@pytest.mark.parametrize(
    ("game", "change"),
    [
        *(
            ("sniggle", {"options": {name: value}})
            for name, value in (("lone_die", "neither"), ("land_on_own", "blocked"))
        ),
        ("sniggle", {"board": "sniggle-wide-gate"}),
        *(
            ("pegs", {"options": {name: value}})
            for name, value in (("pass_own", False), ("joker_compulsory", False), ("free_release", 3))
        ),
    ],
)
def test_two_readings_part_ways_on_a_small_position(game, change):
    found = finish(searching(make_rules(game), make_rules(game, **change)))
    one, other = found.games
    assert one.pieces == other.pieces
    assert found.answers[0] != found.answers[1]
    assert (one.outcomes(), one.may_skip) != (other.outcomes(), other.may_skip)
