"""The lab shows the results of the form as it stands, and loses none."""

import pytest

from explorer import simulate, sniggle
from explorer.analysis.jobs import WORKERS_VARIABLE
from explorer.analysis.simulation import Results
from explorer.app.lab.lab import Finding, answer, asked, variants
from tests.screen import play
from tests.tab import Tab

MINI = sniggle(board="sniggle-mini")


@pytest.fixture
def tab(monkeypatch):
    monkeypatch.setenv(WORKERS_VARIABLE, "1")
    tab = Tab()
    play(tab.app, MINI, page="lab")
    tab.screen.type("Games", "3")
    yield tab
    tab.close()


def run(tab):
    tab.screen.press("Simulate")
    tab.screen.wait()


def test_results_leave_a_changed_form_and_are_listed_with_their_own_settings(tab):
    run(tab)
    lab = tab.workspace.models.lab
    results = lab.simulations
    tab.screen.choose("Red", "Greedy")
    assert (lab.simulations, "Earlier results" in tab.screen.text) == ((), True)
    tab.screen.choose("Red", "Random")
    assert (lab.simulations, "Earlier results" in tab.screen.text) == (results, False)


def test_a_comparison_outlasts_another_reading_and_other_players(tab):
    first, second = (variant.label(MINI.rules, "en") for variant in variants(MINI.rules)[:2])
    tab.screen.choose("Compare your rules with", first)
    tab.screen.wait()
    readings = tab.workspace.models.lab
    compared = readings.simulations
    tab.screen.choose("Compare your rules with", second)
    tab.screen.wait()
    assert readings.earlier == [compared]
    tab.screen.choose("Compare your rules with", first)
    play(tab.app, sniggle(players=3), page="readings")
    assert (compared in readings.earlier, tab.screen.find("Compare your rules with").value()) == (True, first)
    play(tab.app, MINI, page="readings")
    assert readings.simulations == compared


def test_a_stopped_run_continues_after_a_reload_to_the_same_results(tab):
    tab.screen.type("Games", "1500")
    tab.screen.press("Simulate")
    while not tab.workspace.models.lab.done():
        tab.screen.tick()
    tab.screen.press("Stop")
    tab.load().screen.press("Continue")
    tab.screen.wait()
    results, whole = tab.workspace.models.lab.simulations[0].results, simulate(MINI, 1500, seed=1, workers=1)
    assert (results.games, results.turns, dict(results.wins)) == (1500, whole.turns, dict(whole.wins))


@pytest.mark.parametrize(("share", "verdict"), [((700, 1000), "more"), ((520, 1000), "unclear"), ((300, 1000), "less")])
def test_a_verdict_needs_an_interval_that_leaves_out_luck(share, verdict):
    wins, games = share
    assert Finding(Results(games).share(wins), 0.5).verdict == verdict


def test_a_question_is_answered_by_one_press_and_only_when_its_run_is_complete():
    tab = Tab("page=lab")
    lab = tab.workspace.models.lab
    lab.games = "40"
    tab.screen.press("ask:plan")
    assert answer(lab, "en") is None
    tab.screen.wait()
    assert (answer(lab, "en")[0], lab.alternate) == ("Yes.", True)
    assert "Yes" in tab.screen.text
    tab.close()


def test_a_question_runs_when_it_is_chosen_and_can_always_be_left(tab):
    lab, readings = tab.workspace.models.lab, tab.workspace.models.lab
    tab.screen.press("ask:rule")
    tab.screen.wait()
    assert [one.results.games for one in readings.simulations] == [3, 3]
    tab.screen.press("ask:first")
    assert (lab.variant, asked(lab), lab.job.running) == (None, "first", True)
    tab.screen.press("Does the first player win more often?")
    assert (asked(lab), lab.job.running) == (None, False)


def test_a_symmetric_board_is_called_fair_whatever_the_luck(tab):
    tab.screen.press("ask:fair")
    tab.screen.wait()
    assert "Yes. The board looks the same from every seat." in tab.screen.text


def test_fairness_is_asked_of_coaches_on_the_boards_first_colours_and_not_of_a_mirror_pair(tab):
    play(tab.app, sniggle(players=["blue", "yellow"]), page="lab")
    lab = tab.workspace.models.lab
    lab.games = "3"
    tab.screen.press("ask:fair")
    tab.screen.wait()
    assert lab.strategies == {"red": "coach", "blue": "coach"}
    assert "Too close to call." in tab.load().screen.text
    assert "Blue and Yellow have mirror-image places" in tab.screen.text
