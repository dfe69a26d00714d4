"""The review of a game."""

import json
from pathlib import Path

import pytest

from explorer import advise, computer_turn, consequences_figure, explore, pegs, review, review_figure, sniggle
from explorer.lessons.own import lesson_data, read_lesson
from tests.screen import Screen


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
    return screen.widget.workspace.models.reviewing, screen


def test_it_says_who_played_better_and_offers_the_costliest_turn_to_try_again(thrown):
    (before, end), (model, screen) = thrown, opened(thrown[1])
    other = next(colour for colour in end.players if colour != before.turn)
    assert f"{other.capitalize()} played better." in screen.text
    luck = {colour: sum(turn.luck for turn in review(end) if turn.colour == colour) for colour in end.players}
    assert f"{max(luck, key=luck.get).capitalize()} was luckier" in screen.text or "about even" in screen.text
    screen.press("try_again:5")
    assert screen.widget.game is before
    for move in advise(before)[0].moves:
        model.retry.play(model.retry.game.legal_ways(move.source, move.target, move.using)[0])
    assert "as good as the coach’s best" in screen.text
    assert screen.widget.session.line[-1] is end
    screen.press("Show the best")
    assert screen.board.scene.paths == advise(before)[0].moves
    screen.press("Coach")
    assert "Yours:" in screen.text
    assert screen.widget.failures == []


def test_a_turn_becomes_a_level_that_only_a_good_turn_solves(thrown):
    before, (_, screen) = thrown[0], opened(thrown[1])
    screen.press("try_again:5", "Add to my lesson")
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
    game = played_on(pegs(rules="pegs-and-jokers", seed=2), 10)
    model, screen = opened(game)
    session = screen.widget.session
    session.seats, session.open_hands = {"blue": "coach"}, False
    assert "stay hidden" in screen.text
    assert [one.side for one in model.totals()] == [("red",)]
    for turn in model.turns:
        model.try_again(turn.number)
        own = turn.colour == "red"
        assert ("rx-card" in screen.html, model.retry is not None) == (own, own)
        model.show_best()
        assert ("winning chance of" in screen.text) == own


def test_the_graph_has_a_point_for_each_turn_and_the_figures_for_notebooks_hold_the_same_numbers(thrown):
    before, end = thrown
    red, blue = (trace for trace in review_figure(end).data if trace.name)
    assert (len(red.y), red.y[-1] + blue.y[-1]) == (len(review(end)) + 1, 1)
    assert (red if before.turn == "red" else blue).y[5] == pytest.approx(review(end)[4].win, abs=0.001)
    low, high = sorted(before.roll)
    assert consequences_figure(before).data[0].z[high - 1][low - 1] == pytest.approx(advise(before)[0].win)
    assert len(consequences_figure(pegs(seed=1), "fr").data[0].x) == 14


def test_a_game_with_no_turn_says_so_in_french():
    assert "Aucun tour" in opened(sniggle(), "fr")[1].text
