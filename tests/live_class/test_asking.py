"""Asking the class, and pooling its guesses and throws."""

import pytest
from bs4 import BeautifulSoup

from explorer import InvalidInput, computer_turn, pegs, sniggle
from explorer.app.page_id import PageId
from tests.live_class.steps import POSITION, ask, exported, mark
from tests.screen import analyse
from tests.tab import Tab


def heat(tab):
    return {square: int(heat.label[1:]) for square, heat in tab.app.board.scene.heat.items()}


def test_answers_pile_up_unseen_then_show_as_a_heat_map_then_the_truth(room, three):
    teacher, (ana, ben, chloe) = room.teacher, three
    right = sorted({move.target for move in sniggle(**POSITION).moves("e3")})
    ask(room, "mark", None, "e3")
    mark(room, ana, *right)
    mark(room, ben, "e4")
    mark(room, ben, "e7")  # he changes his mind, and adds the dice
    chloe.screen.click("e7")  # and forgets to send it
    room.settle()
    assert "Answers: 2 of 3" in teacher.screen.text
    assert heat(teacher) == {}
    assert not any(tab.app.board.scene.lit for tab in room.tabs)
    room.does(teacher, "Show the answers")
    assert heat(teacher) == dict.fromkeys(right, 1) | {"e4": 2, "e7": 2}
    assert "Right" not in teacher.screen.text + ana.screen.text
    with pytest.raises(InvalidInput, match="Too late"):
        chloe.app.as_pupil.answer(1, "e4")
    room.does(teacher, "Show the truth")
    assert "Right: 1 of 3" in teacher.screen.text
    assert ("Right!" in ana.screen.text, "Partly right" in ben.screen.text) == (True, True)
    teacher.screen.click("e7")
    assert 'data-rule="S4"' in teacher.screen.html
    room.does(teacher, "Finish")
    assert (teacher.workspace.page_id, ana.workspace.page_id) == (PageId.COACH, PageId.JOIN)
    assert [[one.latest for one in tab.workspace.progress.skills.values()] for tab in three] == [
        [(True,)],
        [(False,)],
        [(False,)],
    ]


def bars(tab):
    return [
        (bar.span.get_text(), bar.b.get_text())
        for bar in BeautifulSoup(tab.screen.html, "html.parser")(class_="rx-bar")
    ]


def test_whether_a_move_is_legal_is_shown_as_bars(room, three):
    ask(room, "judge", None, "e3", "e7")
    for pupil, answer in zip(three, ("Yes", "No", "Yes"), strict=True):
        room.does(pupil, answer)
    assert bars(room.teacher) == []
    room.does(room.teacher, "Show the answers", "Show the truth")
    assert bars(room.teacher) == [("✗ Yes", "2"), ("✓ No", "1")]


def test_equal_chances_are_counted_together(room, three):
    game = sniggle(red="e3", blue="f5")
    ask(room, "chance", game, "e4")
    truth = room.live.poll.level.experiment.chance
    typed = [f"{truth * 36}/36", f"{truth * 72} / 72", "1%"]
    for pupil, text in zip(three, typed, strict=True):
        pupil.screen.type("Fraction, decimal or %", "lots")
        room.does(pupil, "Send")
        assert "lots" in pupil.app.notices.error.say()
        pupil.screen.type("Fraction, decimal or %", text)
        room.does(pupil, "Send")
    room.does(room.teacher, "Show the answers", "Show the truth", "explain:1%")
    assert bars(room.teacher) == [(f"✓ {typed[0]}", "2"), ("✗ 1%", "1")]


@pytest.mark.parametrize("kind", ["mark", "judge", "rule", "chance"])
@pytest.mark.parametrize("new", [sniggle, pegs])
def test_two_clicks_ask_a_question_from_any_position(room, new, kind):
    game, pupil = new(seed=3), room.join("Ana")
    for n in range(4):
        ask(room, kind, game.receive() if n % 2 else game)
        assert room.teacher.app.notices.error is None
        assert room.live.poll.level.task("en") in pupil.screen.text
        room.does(room.teacher, "Withdraw the question")
        for _ in range(7):
            game = computer_turn(game, "greedy")


def test_with_no_class_guesses_pile_up_and_a_right_one_plays_nothing():
    tab = Tab()
    analyse(tab.app, game := sniggle(**POSITION))
    tab.screen.wait()
    tab.screen.press("Predict, then reveal")
    tab.screen.click("e4", "e3", "e4", "e7", "e7", "d4")
    tab.screen.press("Take the last guess back")
    assert "3 guesses so far" in tab.load().screen.text
    scene = tab.app.board.scene
    assert (scene.lit, scene.paths, scene.refused, heat(tab)) == ({}, (), None, {"e4": 1, "e7": 2})
    tab.screen.press("Reveal")
    assert "Right: 1 of 3" in tab.screen.text
    tab.screen.click("e7")
    assert 'data-rule="S4"' in tab.screen.html
    tab.screen.click("e6")
    assert ("Allowed" in tab.screen.text, tab.app.game.pieces) == (True, game.pieces)
    tab.screen.press("Done")
    tab.screen.click("e6")
    assert "e6" in tab.app.game.pieces["red"]
    tab.close()


@pytest.mark.parametrize(("game", "square"), [(sniggle(red="e3"), "e4"), (pegs(red="t10", seed=4), "t12")])
def test_an_experiment_is_sent_and_everyones_throws_are_pooled(room, three, game, square):
    teacher, (ana, ben, chloe) = room.teacher, three
    analyse(teacher.app, game, "odds")
    teacher.screen.wait()
    teacher.screen.press("Guess a chance")
    teacher.screen.click(square)
    teacher.screen.wait()
    room.does(teacher, "Send this position")
    chloe.screen.click(next(iter(chloe.app.board.pieces)))  # another experiment
    for pupil, count in ((ana, 100), (ben, 10), (ben, 10), (chloe, 1000)):
        pupil.screen.wait()
        pupil.workspace.models.exploration.rolls.attempt(count)
    room.settle()
    trials = [tab.workspace.models.exploration.rolls.trial for tab in (ana, ben, teacher)]
    assert {trial.pooled for trial in trials} == {(2, 120, trials[0].successes + trials[1].successes)}
    assert all("The class (2 pupils)" in tab.screen.text for tab in (ana, ben, teacher))


def test_a_wrong_square_is_crossed_on_the_pupils_board_with_its_rule(room, three):
    ask(room, "mark", None, "e3")
    assert "rx-hands-on" in three[0].app._dom_classes
    mark(room, three[0], "e4", "e7")
    room.does(room.teacher, "Show the answers", "Show the truth")
    scene = three[0].app.board.scene
    assert (scene.marks, scene.refused, 'data-rule="S4"' in three[0].screen.html) == ({"e4"}, "e7", True)


def test_a_question_asks_for_few_squares_and_takes_its_errors_away_with_it(room, three):
    ask(room, "mark", sniggle(red="h2", roll=(5, 6)), "h2")
    assert room.live.poll.level.goal.using == 5
    room.does(room.teacher, "Withdraw the question")
    ask(room, "chance")
    room.does(three[0], "Send")
    assert three[0].app.notices.error
    room.does(room.teacher, "Withdraw the question")
    assert three[0].app.notices.error is None
    assert b"Question" not in exported(room)
