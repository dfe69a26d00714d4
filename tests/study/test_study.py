"""Tables, tournaments, the lone pawn's chain, and laws of one's own."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from fractions import Fraction

import networkx as nx
import numpy as np
import pandas as pd
import pytest
from IPython.lib.pretty import pretty

from explorer import (
    InvalidInput,
    Stepper,
    advise,
    danger,
    expected_turns,
    explore,
    figure,
    lone_chain,
    odds,
    pegs,
    prospects,
    reaching,
    rollouts,
    rows,
    save,
    share_code,
    simulate,
    sniggle,
    tournament,
    with_law,
)
from explorer.app.page_id import PageId
from tests.analysis.test_own_strategies import MINI, hitter, in_a_cell
from tests.screen import Screen, go

pytestmark = pytest.mark.usefixtures("forgetting_games")
DICE, CARDS = sniggle(red="h3", blue="h5", roll=[1, 2]), pegs(red="t8", blue="t10", hand=["2", "8"])


@pytest.mark.parametrize("game", [DICE, CARDS], ids=lambda game: game.name)
def test_every_result_makes_a_flat_table_with_a_row_for_each_item(game):
    target = game.moves()[0].target
    for result in (game.moves(), prospects(game), danger(game), odds(game).reach, advise(game), reaching(game, target)):
        found = rows(result)
        assert len(pd.DataFrame(found)) == len(result) > 0
        assert {type(value) for row in found for value in row.values()} <= {str, int, float}
    table = pd.DataFrame(rows(odds(game))).set_index(["event", "square"])
    square, chance = max(odds(game).threats.items(), key=lambda item: item[1])
    assert tuple(table.loc["threat", square]) == (float(chance), str(chance))
    assert pd.DataFrame(rows(prospects(game)))["chance"].sum() == pytest.approx(1)


def test_a_map_and_an_estimate_have_rows_and_other_things_are_refused():
    assert {"square": "a1", "value": expected_turns(DICE)["a1"]} in rows(expected_turns(DICE))
    assert list(rows(rollouts(MINI, "red", 2))[0]) == ["value", "low", "high"]
    with pytest.raises(InvalidInput, match="cannot make a table of <sniggle"):
        rows(DICE)
    with pytest.raises(InvalidInput, match="Only a simulation"):
        rows(odds(DICE), per_game=True)


def test_the_rows_of_each_game_add_up_to_the_results():
    results = simulate(MINI, 40, strategies=["greedy", "random"], alternate=True, max_turns=16, workers=1)
    games = pd.DataFrame(rows(results, per_game=True))
    assert (list(games["game"]), games["turns"].sum()) == (list(range(40)), results.turns)
    assert 0 < (~games["finished"]).sum() == results.unfinished
    assert dict(games["winning_strategy"].value_counts()) == +results.strategy_wins
    assert (games["first"] == games["winner"]).sum() == results.first_player_wins
    assert {row["who"]: row["wins"] for row in rows(results) if row["by"] == "colour"} == results.wins


def test_results_print_as_small_tables():
    for result in (odds(DICE), odds(DICE).reach, prospects(DICE), danger(DICE), advise(DICE), simulate(MINI, 1)):
        assert pretty(result) == str(result)
        assert "Fraction" not in str(result)
        assert 1 < len(str(result).splitlines()) <= 23
        assert 1 < result._repr_html_().count("<tr>") <= 22
    assert str(prospects(DICE)).splitlines()[1].split()[:3] == ["1-1", "2.8%", "1/36"]


def test_a_tournament_plays_all_pairs_from_both_seats_on_any_workers():
    entrants = {"<b>mine": hitter(), "greedy": "random", "real": "greedy"}
    played = tournament(MINI, entrants, 10, workers=1)
    wins = {(row["strategy"], row["opponent"]): row["wins"] for row in rows(played)}
    assert len(wins) == 6
    assert {wins[a, b] + wins[b, a] for a, b in wins} == {10}
    assert wins["real", "greedy"] > 5
    assert all(row["low"] <= row["wins"] / row["games"] <= row["high"] for row in rows(played))
    assert tournament(MINI, entrants, 10, workers=2) == played
    bars = played.figure("fr").data[0]
    assert dict(zip(bars.customdata, bars.x, strict=True)) == {
        name: sum(n for (one, _), n in wins.items() if one == name) / 20 for name in entrants
    }
    assert "<b><b>mine" not in str(played.figure("fr").layout.yaxis.ticktext)
    assert "<b>mine" not in played._repr_html_()


@pytest.mark.parametrize("game", [sniggle(players=3), pegs(players=4, teams=2), pegs(players=6, teams=3)])
def test_in_a_tournament_each_strategy_has_each_seat_equally_often_and_teammates_share_one(game):
    games = rows(tournament(game, ["random", "greedy"], 2, max_turns=1, workers=1), per_game=True)
    assert all({row[colour] for row in games} == {"random", "greedy"} for colour in game.players)
    assert all(len({row[colour] for colour in side}) == 1 for row in games for side in game.rules.sides)


@pytest.mark.parametrize(("entrants", "cause"), [({"a": "greedy"}, "at least two"), ({"a": "gredy", "b": 3}, "greedy")])
def test_a_tournament_names_what_is_wrong_with_its_strategies(entrants, cause):
    with pytest.raises(InvalidInput, match=cause):
        tournament(MINI, entrants)


@pytest.mark.parametrize(
    "game", [sniggle(), sniggle(turn="blue", blue="finish-b finish-n"), sniggle(board="sniggle-wide-gate"), MINI]
)
def test_the_lone_chain_is_a_markov_chain_whose_mean_times_are_the_expected_turns(game):
    chain, turns = lone_chain(game), expected_turns(game)
    assert {sum(edge["chance"] for edge in chain[square].values()) for square in chain} == {Fraction(1)}
    moving = [square for square in chain if chain.nodes[square]["kind"] != "finish"]
    assert all(list(chain[square]) == [square] for square in set(chain) - set(moving))
    steps = nx.to_numpy_array(chain, moving, weight="chance")
    solved = np.linalg.solve(np.eye(len(moving)) - steps, np.ones(len(moving)))
    assert list(solved) == pytest.approx([turns[square] for square in moving])


NO_SIXES = '''
def no_sixes(position, move):
    """A 6 is {never} "played" <b>."""
    if move.die == 6:
        return "Not { $this } <i>6."
'''


def no_sixes(game):
    return with_law(game, "X1", check_piece=in_a_cell(NO_SIXES, "no_sixes"))


def test_an_added_law_refuses_in_its_own_words_and_leaves_the_game_as_it_was():
    usual = sniggle(red="h2", roll=[6, 1], seed=5)
    game = no_sixes(usual)
    assert (game.pieces, game.roll, game.seed) == (usual.pieces, usual.roll, 5)
    assert ({move.using for move in game.moves()}, {move.using for move in usual.moves()}) == ({1}, {1, 6})
    assert game.why_not("h2", "h8", die=6).say("fr") == "Not { $this } <i>6. (X1, votre propre règle)"
    assert [trace.meta["using"] for trace in figure(game).data if trace.meta["role"] == "reachable" and trace.x] == [1]
    assert Stepper(game).game is game


def test_laws_can_be_left_out_and_replaced_one_after_another_in_any_game(ludo):
    rough = no_sixes(with_law(sniggle(red="h3", blue="h4"), "s10"))
    assert rough.ask("h3", "h4", die=1).hits
    assert rough.why_not("h3", "h4", die=6).rule == "X1"
    cards = with_law(CARDS, "P18", has_won=lambda position, colour: position.pieces(colour)[0].square.name == "t0")
    assert (cards.hand, cards.play("t8", "t0").winners) == (CARDS.hand, ("red",))
    assert with_law(ludo(roll=[1], turn="red"), "L6", plays_again=lambda position: True).skip().turn == "red"


def test_a_changed_game_is_simulated_alike_on_workers_that_have_never_heard_of_it():
    game = no_sixes(MINI)
    asked = {"strategies": [lambda game: min(game.moves(), key=str), "random"], "max_turns": 12}
    alone = simulate(game, 4, workers=1, **asked)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
        assert simulate(game, 4, executor=fresh, **asked).played == alone.played
    first_out = with_law(MINI, "S2", has_won=lambda position, colour: position.pieces(colour)[0].square.kind != "start")
    assert simulate(first_out, 4, workers=2).length().value < 4


def test_a_changed_game_opens_every_page_and_says_why_it_cannot_be_saved(tmp_path):
    game = no_sixes(MINI.throw(1, 2))
    for keep in (share_code, lambda game: save(game, tmp_path / "game.json")):
        with pytest.raises(InvalidInput, match="rule X1 was changed in Python"):
            keep(game)
    screen = Screen(app := explore(game))
    for place in PageId:
        go(app, place)
    go(app, "play")
    screen.press("Share")
    assert "cannot be saved" in screen.text
    go(app, "rulebook")
    screen.press("X1 No sixes your own rule")
    assert 'A 6 is {never} "played" <b>.' in screen.text
    assert (app.failures, list(tmp_path.iterdir())) == ([], [])


@pytest.mark.parametrize(
    ("rule", "methods", "cause"),
    [
        ("S99", {}, "S99"),
        ("my rule", {"then": lambda position, move: None}, "will not do as a rule’s id"),
        ("X1", {"check_landng": lambda position, move: None}, "check_landing"),
        ("X1", {"check_landing": lambda move: None}, r"function of \(position, move\)"),
        ("X1", {"check_landing": lambda position, move: False}, "returned False. Return a sentence"),
        ("S2", {}, "has_won"),
    ],
)
def test_a_faulty_law_is_refused_with_the_cause(rule, methods, cause):
    with pytest.raises(InvalidInput, match=cause):
        with_law(DICE, rule, **methods).moves()


def test_the_lone_chain_has_a_row_for_each_edge():
    table = pd.DataFrame(rows(lone_chain(MINI)))
    assert list(table) == ["source", "target", "chance", "fraction"]
    assert np.allclose(table.groupby("source")["chance"].sum(), 1)


def test_the_labs_tab_leads_back_to_the_comparison_that_was_left():
    app = explore(MINI, page="readings")
    Screen(app).press("Moves", "Lab")
    assert app.workspace.page_id is PageId.LAB
    app.close()
