"""Quizzes with no live class, and first tries."""

from urllib.parse import urlsplit

import pytest
from bs4 import BeautifulSoup

from explorer import InvalidInput, sniggle
from explorer.analysis.jobs import finish
from explorer.files import codes, positions
from explorer.lessons.courses import course, entrances
from explorer.lessons.levels import Goal, Level
from explorer.lessons.practice import Quiz, make_quiz, read_quiz, skills_taught, stage_levels
from explorer.lessons.progress import read_progress
from tests.lessons.answering import answer, take_quiz
from tests.screen import go
from tests.tab import Tab


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    numbers = iter(range(1, 10**6))
    monkeypatch.setattr("secrets.token_hex", lambda size: f"{next(numbers):0{2 * size}x}")
    monkeypatch.setattr("secrets.randbelow", lambda _: next(numbers))


def quiz_on(game, *topics):
    return Quiz(positions.make_rules(game), topics, 1)


@pytest.mark.parametrize("entrance", entrances())
def test_a_stages_quiz_has_five_to_ten_questions_spread_evenly(entrance):
    quiz = make_quiz(stage_levels(entrance), 1)
    order = quiz.order("a")
    assert 5 <= len(order) <= 10
    assert set(quiz.skills) == set(skills_taught(stage_levels(entrance)))
    assert len({order.count(topic) for topic in quiz.topics}) == 1
    assert read_quiz(quiz.code()) == quiz


def test_each_pupil_has_questions_of_their_own_and_keeps_them():
    quiz = quiz_on("sniggle", "S4", "S14")
    asked = [finish(quiz.question(pupil, "S4", n)).game.pieces for pupil in "abca" for n in range(3)]
    assert asked[:3] == asked[9:]
    assert len(set(map(str, asked))) == 9


@pytest.mark.parametrize(("game", "topics"), [("sniggle", ("S1", "S14", "S20")), ("pegs", ("P7", "P12", "chance"))])
@pytest.mark.parametrize("right", [True, False])
def test_every_kind_of_question_has_one_try(game, topics, right):
    tab = Tab(f"quiz={quiz_on(game, *topics).code()}")
    take_quiz(tab, wrong_on=() if right else topics)
    assert tab.workspace.quiz.result.scores == (100 * right,) * 6
    assert f"Finished! {6 * right} of 6 right" in tab.screen.text
    tab.close()


@pytest.mark.parametrize("topic", ["S12", "S14", "S15"])
def test_a_question_on_the_first_stage_needs_no_later_rule(topic):
    for pupil in "abcdef":
        level = finish(quiz_on("sniggle", topic).question(pupil, topic, 0))
        answers = level.reached() if level.goal.kind == "mark" else [level.verdict()]
        assert {rule for one in answers for rule in one.rules} <= {"S4", "S12", "S14", "S15"}


def test_sending_no_marks_says_what_it_means():
    tab = Tab(f"quiz={quiz_on('pegs', 'P6').code()}")
    tab.screen.wait()
    assert "Send: it cannot move" in tab.screen.labels()
    tab.close()


def test_a_link_gives_a_quiz_whose_result_comes_back_in_the_progress_code():
    teacher = Tab("page=plan")
    teacher.screen.press("Link to a quiz")
    link = BeautifulSoup(teacher.screen.html, "html.parser").select("textarea")[-1].get_text()
    pupil = Tab(urlsplit(link).query)
    answer(pupil, pupil.workspace.quiz.learner, right=False)
    assert "Question 2 of 6" in pupil.load().screen.text  # a reload gives no second try
    take_quiz(pupil)
    pupil.screen.press("My progress")
    pupil.screen.type("First name or nickname", "Ana")
    assert "Quiz: 5 of 6 right" in pupil.screen.text
    go(teacher.app, "class")
    teacher.screen.upload(pupil.workspace.progress.code().encode())
    assert ("Ana" in teacher.screen.text.partition("Paste")[0], "✗✓✓✓✓✓5/6" in teacher.screen.text) == (False, True)
    pupil.screen.press("I am someone else", "Go on with the quiz")
    assert "Question 1 of 6" in pupil.screen.text
    pupil.close()
    teacher.close()


@pytest.mark.parametrize("change", [{"topics": []}, {"topics": ["P6"]}, {"version": 2}, {"setting": 3}, {"seed": "x"}])
def test_a_quiz_that_we_did_not_write_is_refused(change):
    with pytest.raises(InvalidInput, match="quiz"):
        read_quiz(codes.pack(codes.unpack(quiz_on("sniggle", "S4").code()) | change))


def test_marks_get_credit_for_the_part_that_is_right():
    level = Level(sniggle(red="e3", roll=(1, 1)), Goal("mark", "e3", using=1))
    marked = (["d3", "e4", "f3"], ["d3", "e4"], ["d3", "e4", "f3", "e7"], ["e7"], [])
    assert [level.count_marks(marks).credit for marks in marked] == [1, 2 / 3, 3 / 4, 0, 0]


def test_a_code_tells_right_first_time_from_right_after_help():
    tab = Tab("lesson=sniggle")
    learner = tab.workspace.models.learner
    answer(tab, learner, right=True)
    tab.screen.press("Level 2")
    tab.screen.click(learner.level.reached()[0].target)
    tab.screen.press("Check")
    assert "Partly right.You found 1 of the" in tab.screen.text
    tab.screen.press("Try again")
    answer(tab, learner, right=True)
    tab.screen.press("Level 3", "Hint")
    answer(tab.load(), tab.workspace.models.learner, right=True)
    tab.workspace.teach(course("sniggle"), 0)
    tab.screen.press("Hint")  # on a level that is solved already
    progress = read_progress(tab.workspace.progress.code())
    assert (progress.done, progress.first_time, progress.helped) == ({"sniggle": 7}, {"sniggle": 1}, {"sniggle": 6})
    tab.close()
