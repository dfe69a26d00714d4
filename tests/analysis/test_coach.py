"""What the coach says, and how the app's long work behaves."""

import csv

import pytest

from explorer import advise, danger, explore, pegs, sniggle, with_law
from explorer.analysis.jobs import finish
from explorer.analysis.risks import risks
from explorer.analysis.simulation import WORKERS_VARIABLE
from tests.screen import Screen, go, play


def test_with_no_move_the_coach_ranks_the_discards():
    game = pegs(hand=["8", "5", "joker", "2", "5"])
    assert advise(game) == []  # as programs have always been told
    advice = advise(game, discards=True)
    assert (len(advice), advice[-1].discard) == (4, "joker")
    assert advice[-1].say() == "Discard the joker. The best keeps the joker."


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
    monkeypatch.setattr("explorer.ui.jobs.AT_ONCE", 0)


@pytest.mark.parametrize(
    ("page", "buttons"),
    [
        *((page, []) for page in ("coach", "odds", "practice", "rulebook", "readings")),
        ("coach", ["Check it"]),
        ("practice", ["Another example"]),
        ("lab", ["Simulate"]),
        ("readings", ["Simulate"]),
        ("print", ["Rule card"]),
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
    titles = app.workspace.models.readings.titles("en")
    assert all(f"<h3>{title}</h3>" in screen.html.rpartition("rx-pair")[2] for title in titles)
    for title in titles:
        own = {row[1]: row[2:] for row in rows if row[0] == title}
        assert (own["Games asked for"][1], own["Games"][1], own["Rotate the seats"][0]) == ("1000", "0", "No")
        assert (own["Players"][0], own["Wins"][2]) == ("Red + Yellow, Blue + Green", "")
