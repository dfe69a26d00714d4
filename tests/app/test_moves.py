"""The Moves tab: the coach's ranking of the ways to play a turn."""

import pytest

from explorer import advise, pegs, sniggle, solve_ending
from explorer.draw.results import win_text
from tests.screen import analyse, go
from tests.tab import Tab

MINI = sniggle(board="sniggle-mini", red="c3 left1 a1", blue="d4 e2 b1", turn="red").throw(1, 2)
LAST = sniggle(board="sniggle-mini", red="left2 finish-c finish-e", blue="right2 finish-b finish-d", turn="red")


@pytest.fixture
def tab():
    tab = Tab()
    yield tab
    tab.close()


def opened(tab, game):
    analyse(tab.app, game)
    tab.screen.wait()
    return tab.workspace.models.exploration.moves


def test_a_turn_played_on_the_board_joins_the_table_and_a_reload_keeps_it_and_its_check(tab, monkeypatch):
    monkeypatch.setattr("explorer.app.explore.moves.BATCH", 36)
    every = advise(MINI, 10**6)
    mine = next(one for one in reversed(every) if not any(move.hits for move in one.moves))
    assert opened(tab, MINI).chosen.win == every[0].win
    assert tab.app.board.scene.paths == every[0].moves
    for move in mine.moves:
        tab.workspace.models.exploration.board.play(move)
    tab.screen.wait()
    assert (
        f"Played: {mine.words('en')}, for a winning chance of {win_text(mine.win, mine.basis, 'en')}" in tab.screen.text
    )
    tab.screen.press("See the other ways")
    tab.screen.wait()
    tab.screen.press("Check it")
    tab.screen.wait()
    before = tab.screen.text
    assert (f"Yours: {mine.words('en')}" in before, "In 36 games of each" in before) == (True, True)
    assert tab.app.board.scene.other_paths == mine.moves
    tab.load().screen.wait()
    assert tab.screen.text == before


@pytest.mark.parametrize("start", [MINI.undo(), pegs(board="pegs-mini", rules="quick", seed=2)], ids=["dice", "cards"])
def test_one_move_has_one_winning_chance_in_every_tab(tab, start):
    game = start.receive()
    best = opened(tab, game).chosen
    tab.screen.press("Play this", "Review")
    tab.screen.wait()
    exploration = tab.workspace.models.exploration
    exploration.board.go_to(0)
    go(tab.app, "odds")
    tab.screen.wait()
    draw = game.hand[-1] if game.hand else tuple(sorted(game.roll))
    wins = exploration.rolls.facts.consequences.of(draw).win, exploration.review.turns[0].win
    assert wins == pytest.approx([best.win] * 2, abs=1e-9)


def test_turns_that_cannot_be_told_apart_share_one_figure(tab):
    groups = opened(tab, sniggle().throw(1, 2)).groups
    assert groups[0].size > 5
    assert (tab.screen.text.count("%"), "others as good" in tab.screen.text) == (len(groups), True)


def test_an_ending_of_one_pawn_each_is_solved_unasked_and_says_that_it_is_exact(tab):
    opened(tab, LAST)
    assert f"Red’s chance to win: {solve_ending(LAST).chance(LAST, 'red'):.1%}." in tab.screen.text
    tab.screen.press("Throw the dice")
    tab.screen.wait()
    assert ("are exact" in tab.screen.text, "Check it" in tab.screen.labels()) == (True, False)


def test_an_ending_that_is_solved_on_request_is_exact_in_the_other_tabs_too(tab):
    game = sniggle(board="sniggle-mini", red="left2 finish-c finish-e", blue="right2 sniggle2 finish-d", turn="red")
    opened(tab, game)
    if "Solve it exactly" in tab.screen.labels():
        tab.screen.press("Solve it exactly")
    for page in ("coach", "odds"):
        tab.screen.wait()
        go(tab.app, page)
        tab.screen.wait()
        assert "are exact" in tab.screen.text


def test_a_discard_is_played_from_the_table(tab):
    opened(tab, pegs(hand=["5", "joker"]))
    tab.screen.press("Play this")
    assert tab.app.game.event == ("skip", "red", "5")


def test_an_ending_too_large_to_solve_is_told_and_leaves_the_turns_on_show(tab, monkeypatch):
    monkeypatch.setattr("explorer.engine.limits.ENDING_POSITIONS", 50)
    opened(tab, sniggle(board="sniggle-mini", red="c2 c3 finish-e", blue="d2 d3 finish-d", roll=(1, 2)))
    tab.screen.press("Solve it exactly")
    tab.screen.wait()
    assert "too many to solve" in tab.screen.text
    assert "Check it" in tab.screen.labels()
