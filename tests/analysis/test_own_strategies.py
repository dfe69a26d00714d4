"""A student's function as a strategy."""

import _thread
import multiprocessing
import os
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from random import Random

import pytest

import explorer
from explorer import InvalidInput, computer_turn, load, pegs, rollouts, simulate, sniggle
from explorer.analysis.simulation import Simulation, in_step
from explorer.files.positions import position

MINI = sniggle(board="sniggle-mini")


def in_a_cell(source, name, **names):
    """What a notebook defines: no other process could import it."""
    cell = {"__name__": "__main__", **names}
    exec(source, cell)
    return cell[name]


def hitter():
    source = "def hitter(game):\n    return max(game.moves(), key=lambda move: (len(move.hits), up(move.target)))"
    return in_a_cell(source, "hitter", up=lambda square: MINI.graph.nodes[square]["y"])


def test_a_function_plays_both_moves_of_its_turn():
    after = computer_turn(sniggle(red="h3", blue="h5", roll=[2, 1]), lambda game: max(game.moves(), key=str))
    moves = [moment.event.value for moment in after.history()[1:]]
    assert [move.using for move in moves] == [2, 1]
    assert all(str(move) == max(map(str, move.origin.moves())) for move in moves)


@pytest.mark.slow
def test_a_function_from_a_cell_gives_the_same_results_on_any_workers():
    asked = {"seed": 3, "strategies": [hitter(), "random"], "alternate": True}
    alone = simulate(MINI, 20, workers=1, **asked)
    assert alone.strategy_wins["hitter"] + alone.strategy_wins["random"] == 20
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as spawned:
        elsewhere = simulate(MINI, 20, executor=spawned, **asked)
    assert (elsewhere, elsewhere.played) == (alone, alone.played)
    assert simulate(MINI, 20, workers=3, **asked) == alone


def test_a_function_that_cannot_be_sent_is_played_here_or_refused_with_the_cause():
    lock = threading.Lock()

    def locked(game):
        with lock:
            return game.moves()[0]

    assert simulate(MINI, 4, strategies=locked, workers=2, max_turns=9).turns == 36
    with ProcessPoolExecutor(1) as pool, pytest.raises(InvalidInput, match=r"cannot be sent.*lock"):
        simulate(MINI, 4, strategies=locked, executor=pool)


def test_two_functions_with_one_name_are_counted_apart():
    def greedy(game):
        return Random(game.seed).choice(game.moves())

    seats = [greedy, "greedy", lambda game: game.moves()[0], lambda game: game.moves()[-1]]
    results = simulate(sniggle(players=4), 1, strategies=seats, max_turns=8)
    assert list(results.strategy_wins) == ["greedy 2", "greedy", "<lambda>", "<lambda> 2"]


def all_it_can_see(game):
    moments = [*game.history(), *(move.origin for move in game.moves())]
    return [(one.seed, one.opening, one.chances, one.state.hands, one.state.stock) for one in moments]


@pytest.mark.parametrize("way", ["turn", "rollouts"])
def test_what_a_function_sees_does_not_depend_on_other_hands_or_the_seed(way):
    start, views = position(pegs(red="t8 t20", hand=["9"])), []
    for seed, card in ((1, "A"), (2, "K")):
        hidden = load(start | {"hands": {"blue": [card] * 5}})
        game, seen = explorer.Game(hidden.rules, hidden.state, seed), []

        def spy(game, seen=seen):
            seen.append(all_it_can_see(game))
            return game.moves()[0] if len(seen) < 3 else None

        if way == "turn":
            computer_turn(game, spy)
        else:
            with pytest.raises(InvalidInput, match="returned None"):
                rollouts(game, "red", 1, seed=seed, strategy=spy)
        views.append(seen[:2])
    assert len(views[0]) == 2
    assert views[0] == views[1]


def test_in_a_simulation_a_function_cannot_foresee_the_next_throw():
    guesses, throws = [], []

    def seer(game):
        move = game.moves()[0]
        after = game.play(move)
        if game.length == 0:
            throws.append(game.roll)
        if after.waiting:
            guesses.append(after.throw().roll)
        return move

    simulate(sniggle(), 1, strategies=seer, max_turns=40, workers=1)
    assert len(guesses) > 30
    assert sum(guess == throw for guess, throw in zip(guesses, throws[1:], strict=False)) < 6


def test_a_function_that_changes_its_game_changes_nothing_else():
    def vandal(game):
        move = game.moves()[0]
        game.state.where.reverse()
        return move

    game = sniggle(roll=[1, 2])
    assert computer_turn(game, vandal).pieces == computer_turn(game, lambda game: game.moves()[0]).pieces


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("return 1 / 0", "line 2 with ZeroDivisionError"),
        ("import sys; sys.exit(3)", "line 2 with SystemExit: 3"),
        ("def helper():\n        return [][1]\n    helper()", "line 3 with IndexError"),
        ("game.moves()[0]", "returned None"),
        ("return game.moves()", r"returned \[Move"),
        ("return game.ask('h3', 'h4', die=1)", r"a refusal \(rule S10\)"),
        ("return sniggle(red='h3').ask('h3', 'h4', die=1)", r"h3 → h4, which is illegal here \(rule S10\)"),
        ("return pegs(red='t8', hand=['2']).moves()[0]", "t8 → t10, which is illegal"),
    ],
)
def test_a_faulty_function_is_told_the_cause_and_the_position(body, cause):
    game = sniggle(red="h3", blue="h4", roll=[1, 2])
    with pytest.raises(InvalidInput, match=cause) as raised:
        computer_turn(game, in_a_cell(f"def mine(game):\n    {body}", "mine", sniggle=sniggle, pegs=pegs))
    assert position(eval(str(raised.value).splitlines()[-1])) == position(game)
    assert "«\xa0mine\xa0»" in raised.value.say("fr")


def test_a_fault_on_a_worker_in_the_middle_of_a_turn_gives_that_very_position():
    def second_part(game):
        return None if game.length else game.moves()[0]

    with pytest.raises(InvalidInput, match="second_part") as raised:
        simulate(pegs(players=4, teams=2, rules={"pass_own": False}), 4, strategies=second_part, workers=2)
    game = eval(str(raised.value).splitlines()[-1])
    assert (bool(game.state.rest), game.rules.options["pass_own"], len(game.rules.teams)) == (True, False, 2)


def test_a_move_in_place_of_a_function_is_refused():
    with pytest.raises(InvalidInput, match="no brackets"):
        simulate(MINI, 1, strategies=MINI.throw(1, 2).moves()[0])


@pytest.mark.parametrize("workers", [1, 2])
def test_simulations_in_step_have_played_the_same_games_whenever_they_stop(workers):
    games = MINI, sniggle(board="sniggle-mini", rules={"lone_die": "neither"})
    pair = [Simulation(game, 1000) for game in games]
    running = in_step(pair, workers)
    while pair[0].results.games < 10:
        next(running)
        assert pair[0].results.games == pair[1].results.games
    running.close()
    assert [one.results for one in pair] == [simulate(game, pair[0].results.games, workers=1) for game in games]


def test_a_function_may_choose_its_discard():
    def keeper(game):
        return game.moves()[0]

    game, asked = pegs(hand=["2", "8", "K"]), []
    keeper.discard = lambda game: asked.append(game.moves()) or max(game.hand)
    assert computer_turn(game, keeper).event[::2] == ("skip", "K")
    simulate(pegs(), 1, strategies=keeper, max_turns=30, workers=1)
    assert len(asked) > 1
    assert not any(asked)
    keeper.discard = lambda game: "A"
    with pytest.raises(InvalidInput, match=r"returned 'A'. It must return one of game.hand"):
        computer_turn(game, keeper)


@pytest.mark.slow
@pytest.mark.parametrize("seconds", [None, 600])
def test_an_interrupt_ends_every_worker_even_in_a_loop(seconds, tmp_path):
    def endless(game):
        (tmp_path / str(os.getpid())).touch()
        while True:
            time.sleep(0.01)

    def interrupt():
        while len(list(tmp_path.iterdir())) < 2:
            time.sleep(0.02)
        _thread.interrupt_main()

    threading.Thread(target=interrupt, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        explorer.tournament(MINI, [endless, "random"], 40, workers=2, seconds=seconds)
    workers = {int(path.name) for path in tmp_path.iterdir()}
    for _ in range(400):
        if not (left := workers & {child.pid for child in multiprocessing.active_children()}):
            break
        time.sleep(0.05)
    assert not left
