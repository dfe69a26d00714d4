"""What the coach says, and how the app's long work behaves."""

import csv
import re
from itertools import pairwise

import pytest

from explorer import advise, danger, explore, pegs, sniggle, with_law
from explorer.analysis.coach import advice_on, difference, grouping_turns
from explorer.analysis.jobs import WORKERS_VARIABLE, finish
from explorer.analysis.one_roll import risks
from explorer.analysis.winning import valuer_of
from explorer.engine.seating import even_seats, fair_seats
from tests.screen import Screen, go, play


def test_with_no_move_the_coach_ranks_the_discards():
    game = pegs(hand=["8", "5", "joker", "2", "5"])
    assert advise(game) == []  # as programs have always been told
    advice = advise(game, discards=True)
    assert (len(advice), advice[-1].discard) == (4, "joker")
    assert advice[-1].say().startswith("Discard the joker. The best keeps the joker.")


def test_two_turns_are_told_by_how_they_differ_the_better_ones_merit_first():
    game = sniggle(red="h2 finish-a finish-e finish-i", blue="j1 finish-b finish-f finish-j", turn="red").throw(2, 6)
    shelters, exposed = (advice_on(game, game.play("h2", end), valuer_of(game)) for end in ("g3", "i3"))
    told = difference(exposed, shelters, "en")
    assert f"hat one shelters on g3; this one can be hit on i3, {danger(game)['i3'] * 36} times in 36." in told
    assert "s’abrite sur la case g3" in difference(shelters, exposed, "fr")


def test_turns_that_cannot_be_told_apart_are_grouped_and_yours_is_always_among_them():
    game = sniggle(turn="red").throw(1, 2)
    every = advise(game, 10**6)
    groups = finish(grouping_turns(game, [every[-1].game]))
    assert groups[0].size == sum(every[0].win - one.win < 0.02 for one in every) > 1
    assert all(one.turns[0].win - other.turns[0].win >= 0.02 for one, other in pairwise(groups))
    assert groups[-1].turns[-1].game is every[-1].game


def test_the_best_way_to_keep_the_joker_is_shown_when_the_best_turn_spends_it():
    game = pegs(board="pegs-mini", rules="quick", red="goal3 t6 t9", blue="goal2 goal3 t0", hand=["joker", "4", "K"])
    shown = [one for group in finish(grouping_turns(game)) for one in group.turns]
    (keeper,) = (one for one in shown if one.keeps)
    assert (shown[0].using, keeper.keeps) == ("joker", "joker")
    assert keeper.win == max(one.win for one in advise(game, 999) if one.using != "joker")
    assert re.match(
        r"This one sends an opponent back.*But that one .*keeps the joker", difference(shown[0], keeper, "en")
    )


def test_an_even_seating_is_found_from_the_graph():
    full, board = sniggle().rules.board_spec, sniggle(board="sniggle-mini").graph.copy()
    assert fair_seats(full, 2) == ("blue", "yellow")
    assert (even_seats(full, 3), fair_seats(full, 3)) == (None, ("red", "blue", "yellow"))
    assert even_seats(pegs().rules.board_spec, 3) == ("red", "blue", "yellow")
    assert even_seats(sniggle(board=board).rules.board_spec, 2) == ("red", "blue")
    board.nodes["c3"]["colour"] = "red"
    assert even_seats(sniggle(board=board).rules.board_spec, 2) is None


def test_a_joker_that_need_not_be_played_is_weighed_against_a_discard():
    game = pegs(blue="t44", hand=["joker", "5"], rules="pegs-and-jokers")
    assert {bool(one.moves) for one in advise(game, discards=True)} == {True, False}


def test_the_risks_from_the_laws_alone_are_those_of_the_fast_path(forgetting_games):
    game = sniggle(board="sniggle-mini", red="c3 e4", blue="c2 d3")
    expected = {square: danger(game)[square] for square in game.pieces["red"] if square in danger(game)}
    assert (
        finish(risks(with_law(game, "X1", check_piece=lambda position, move: None)))
        == finish(risks(game))
        == expected
        != {}
    )


@pytest.fixture
def nothing_at_once(monkeypatch):
    """Every piece of work is then long work."""
    monkeypatch.setenv(WORKERS_VARIABLE, "1")
    monkeypatch.setattr("explorer.ui.model.AT_ONCE", 0)


@pytest.mark.parametrize(
    ("page", "buttons"),
    [
        *((page, []) for page in ("coach", "odds", "practice", "rulebook", "readings")),
        ("coach", ["Check it"]),
        ("practice", ["Another example"]),
        ("lab", ["Simulate"]),
        ("readings", ["Simulate"]),
        ("print", ["Download the worksheets"]),
    ],
)
def test_long_work_shows_progress_and_stops_by_its_button_or_when_its_page_is_left(page, buttons, nothing_at_once):
    for leave in (False, True):
        screen = Screen(app := explore(sniggle(board="sniggle-mini").throw(1, 2), page=page))
        if buttons:
            screen.wait()
            screen.press(*buttons)
        assert app.workspace.jobs.running()
        assert "<progress" in screen.html
        if leave:
            go(app, "home")
        else:
            next(one for one in screen.controls() if one.label == "Stop").use()
        assert (app.workspace.jobs.running(), app.failures) == ([], [])


@pytest.mark.parametrize("page", ["coach", "odds", "practice", "rulebook", "readings"])
def test_a_page_that_was_left_before_its_answer_takes_it_up_again(page, nothing_at_once):
    screen = Screen(app := explore(sniggle(board="sniggle-mini").throw(1, 2), page=page))
    go(app, "home")
    go(app, page)
    assert "Working" in screen.text
    screen.wait()
    assert not {"Working…", "Stopped"} & set(screen.text.split())


def test_the_computer_can_be_stopped_while_it_thinks_and_told_to_go_on(nothing_at_once):
    screen = Screen(app := explore())
    play(app, game := sniggle(roll=[1, 2]), seats={"red": "coach"})
    screen.tick()
    screen.press("Stop")
    screen.wait()
    assert app.game is game
    screen.press("Continue")
    screen.wait()
    assert app.game.turn == "blue"


def test_a_stopped_comparison_has_titles_and_its_spreadsheet_has_the_settings(nothing_at_once, monkeypatch):
    screen, files = Screen(app := explore(pegs(players=4, teams=2), page="readings")), []
    monkeypatch.setattr(app.context, "download", lambda _, text: files.append(text))
    screen.press("Simulate", "Stop", "Export CSV")
    rows = list(csv.reader(files[0].lstrip("\ufeff").splitlines()))
    titles = app.workspace.models.lab.titles("en")
    assert all(f"<h3>{title}</h3>" in screen.html.rpartition("rx-pair")[2] for title in titles)
    for title in titles:
        own = {row[1]: row[2:] for row in rows if row[0] == title}
        assert (own["Games asked for"][1], own["Games"][1], own["Rotate the seats"][0]) == ("1000", "0", "No")
        assert (own["Players"][0], own["Wins"][2]) == ("Red + Yellow, Blue + Green", "")
