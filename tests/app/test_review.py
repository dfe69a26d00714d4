"""The review of a game."""

import json
import re
from pathlib import Path

import pytest
from plotly.callbacks import Points

from explorer import advise, computer_turn, consequences_figure, explore, pegs, review, review_figure, sniggle
from explorer.analysis.winning import WholeTurn
from explorer.draw.scene import pieces_of
from explorer.lessons.own import lesson_data, read_lesson
from tests.screen import Screen, play


def played_on(game, turns):
    for _ in range(turns):
        game = game if game.winners else computer_turn(game)
    return game


@pytest.fixture(scope="module")
def thrown():
    """The position of turn 5, in which its player chose the very worst turn; and the end of that game."""
    game = played_on(sniggle(board="sniggle-mini", seed=4), 4).throw()
    return game, played_on(advise(game, 10**6)[-1].game, 200)


def opened(game, lang="en"):
    screen = Screen(explore(game, page="review", lang=lang))
    screen.wait()
    return screen.widget.workspace.models.exploration.review, screen


def test_it_gives_the_verdict_and_the_costliest_turn_is_tried_again_on_a_line_of_its_own(thrown):
    (before, end), (model, screen) = thrown, opened(thrown[1])
    assert review(end).verdict("en") in screen.text
    screen.press("go_to:5")
    assert (screen.widget.game, screen.board.scene.paths) == (before, advise(before, 10**6)[-1].moves)
    screen.press("Show the best")
    assert screen.board.scene.paths == advise(before)[0].moves
    for move in advise(before)[0].moves:
        model.board.play(move)
    screen.wait()
    assert ("as good as the coach’s best" in screen.text, model.end) == (True, end)
    screen.press("Back to the game as played", "Moves")
    screen.wait()
    assert (screen.text.count("Yours:"), screen.widget.failures) == (2, [])


def test_the_board_follows_the_graph_and_the_slider_and_the_game_in_play_stays(thrown):
    screen = Screen(app := explore())
    play(app, thrown[1], "review", seats={"blue": "coach"})
    screen.wait()
    chart = app.page.on_stage
    chart._clicked(None, Points(xs=[5]), None)
    assert (screen.board.pieces, chart.plot.data[0].x) == (pieces_of(thrown[0]), (5, 5))
    screen.type("Timeline", "0")
    assert (screen.board.pieces, chart.plot.data[0].x) == (pieces_of(thrown[1].history()[0]), (1, 1))
    assert (app.workspace.models.play.game, app.failures) == (thrown[1], [])


def test_a_turn_becomes_a_level_that_only_a_good_turn_solves(thrown):
    before, (_, screen) = thrown[0], opened(thrown[1])
    screen.press("go_to:5", "Make a level")
    screen.choose("Question", "Find the best turn")
    screen.press("Add to my lesson")
    data = lesson_data(screen.widget.workspace.lesson.lesson())
    (level,) = read_lesson(json.loads(json.dumps(data))).levels
    every = advise(level.game, 10**6)
    assert (data["version"], level.game.pieces, level.game.roll) == (4, before.pieces, before.roll)
    assert [level.met(one.game) for one in every] == [every[0].win - one.win < 0.02 for one in every]
    assert "best turn" in level.task("en")


def test_a_stored_lesson_of_version_4_opens():
    stored = json.loads((Path(__file__).parent.parent / "stored" / "lesson-4.json").read_text())
    lesson = read_lesson(stored)
    assert lesson_data(lesson) == stored
    assert all(level.met(next(level.solutions())) for level in lesson.levels)


def test_a_hidden_hand_stays_hidden_until_the_game_is_over():
    screen = Screen(app := explore())
    play(app, played_on(pegs(rules="pegs-and-jokers", seed=2), 10), "review", seats={"blue": "coach"})
    screen.wait()
    model = app.workspace.models.exploration.review
    assert ("stay hidden" in screen.text, "In points" in screen.text) == (True, False)
    for turn in model.turns:
        model.go_to(turn.number)
        model.shows_best = True
        own = turn.colour == "red"
        assert ("rx-means" in screen.html and bool(app.game.hand), "winning chance of" in screen.text) == (own, own)
        assert own or screen.board.scene.paths == WholeTurn(turn.before, turn.after).moves


def test_the_graph_has_a_point_for_each_turn_and_the_figures_for_notebooks_hold_the_same_numbers(thrown):
    before, end = thrown
    red, blue = (trace for trace in review_figure(end).data if trace.name)
    assert (len(red.y), red.y[-1] + blue.y[-1]) == (len(review(end)) + 1, 1)
    assert (red if before.turn == "red" else blue).y[5] == pytest.approx(review(end)[4].win, abs=0.001)
    low, high = sorted(before.roll)
    assert consequences_figure(before).data[0].z[high - 1][low - 1] == pytest.approx(advise(before)[0].win)
    assert len(consequences_figure(pegs(seed=1), "fr").data[0].x) == 14


@pytest.mark.parametrize("seed", range(4))
def test_the_totals_on_screen_add_up_to_each_result(seed):
    game = played_on(sniggle(board="sniggle-mini", seed=seed), 200)
    cells = re.findall(r"<td[^>]*>([+−]?\d+)</td>", opened(game)[1].html)
    figures = [int(cell.replace("−", "-")) for cell in cells]
    assert [sum(figures[:4]), sum(figures[4:])] == [100 * (colour in game.winners) for colour in game.players]


def test_a_game_with_no_turn_says_so_in_french():
    assert "Aucun tour" in opened(sniggle(), "fr")[1].text


def test_a_card_games_graph_sees_the_hands_only_once_it_is_over():
    start = pegs(board="pegs-mini", rules="quick", seed=1)
    under_way, over = played_on(start, 6), played_on(start, 300)
    lines = [next(trace.y[1:] for trace in review_figure(game).data if trace.name) for game in (under_way, over)]
    assert lines[0] == pytest.approx([turn.chances[0] for turn in review(under_way)], abs=0.001)
    assert lines[1][:6] == pytest.approx([turn.account.played[0] for turn in review(under_way)], abs=0.001)
    assert lines[0] != pytest.approx(lines[1][:6], abs=0.01)
