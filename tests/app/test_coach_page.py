"""The coach's table of turns."""

import pytest

from explorer import advise, danger, explore, load, pegs, sniggle, solve_ending
from explorer.draw.chances import roughly
from explorer.files.positions import position
from tests.screen import Screen

MINI = sniggle(board="sniggle-mini", red="c3 left1 a1", blue="d4 e2 b1", turn="red").throw(1, 2)
LAST = sniggle(board="sniggle-mini", red="left2 finish-c finish-e", blue="right2 finish-b finish-d", turn="red")


@pytest.fixture
def page():
    apps = []

    def opened(game, name="coach"):
        apps.append(explore(game, page=name))
        Screen(apps[-1]).wait()
        return apps[-1].workspace.models.coaching, Screen(apps[-1])

    yield opened
    for app in apps:
        assert app.failures == []
        app.close()


def test_a_turn_played_on_the_board_joins_the_table_at_its_rank_and_leaves_the_game_alone(page):
    (model, screen), every = page(MINI), advise(MINI, 10**6)
    rank, mine = next((n, one) for n, one in enumerate(every, 1) if n > 8 and not any(m.hits for m in one.moves))
    assert [row.advice.win for row in model.rows] == [one.win for one in every[:5]]
    for move in mine.moves:
        screen.click(move.source, move.target)
    assert (model.rows[model.chosen].rank, model.rows[-1].advice.win) == (rank, pytest.approx(mine.win))
    assert f"{rank}.Yours:" in screen.text
    assert screen.widget.game is MINI
    screen.press("Play this")
    assert screen.widget.game.pieces == mine.game.pieces


def test_a_turn_that_was_played_and_taken_back_is_in_the_table(page):
    model, screen = page(worst := advise(MINI, 10**6)[-1].game)
    screen.widget.session.undo()
    assert "Already played:" in screen.text
    screen.widget.session.undo()
    assert (model.rows[-1].yours, model.rows[-1].advice.game) == (True, worst)


def test_an_ending_of_one_pawn_each_is_solved_unasked_and_says_that_it_is_exact(page):
    _, screen = page(LAST)
    assert f"Red’s chance to win: {solve_ending(LAST).chance(LAST, 'red'):.1%}." in screen.text
    screen.press("Throw the dice")
    assert "are exact" in screen.text
    assert "Check it" not in screen.labels()


def test_the_risk_to_a_teammate_counts_every_opponent(page):
    game = pegs(players=4, teams=2, red="t12", yellow="t33", blue="t30", green="t31", hand=["4"])
    model, screen = page(game, "whatif")
    screen.click("t12", "t16")
    screen.wait()
    after = load(position(game.play("t12", "t16")) | {"turn": "red"})
    blue, green = (danger(after, by=by)["t33"] for by in ("blue", "green"))
    assert model.rows[model.chosen].yours
    assert f"t33: {roughly(1 - (1 - blue) * (1 - green), 'en')}" in screen.text


def test_a_discard_is_played_from_the_table(page):
    _, screen = page(pegs(hand=["5", "joker"]))
    screen.press("Play this")
    assert screen.widget.game.event == ("skip", "red", "5")


def test_the_link_to_solve_opens_the_lone_pawns_map(page):
    _, screen = page(sniggle(red="right1 finish-a finish-e finish-m", turn="red"), "solve")
    screen.click("right1")
    assert "3.272727 turns" in screen.text
    screen.press("← Coach")
    assert not screen.board.scene.heat
