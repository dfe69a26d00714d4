"""A quiz in a live class."""

import csv
import io

from bs4 import BeautifulSoup

from explorer import sniggle
from explorer.app.page_id import PageId
from explorer.lessons import own
from explorer.lessons.levels import Goal
from tests.lessons.answering import answer, take_quiz
from tests.live_class.steps import POSITION, exported


def results(room):
    room.settle()
    rows = BeautifulSoup(room.teacher.screen.html, "html.parser").select(".rx-quiz-results tr")
    return [[cell.get_text() for cell in row(["th", "td"])] for row in rows]


def test_a_quiz_shows_pupils_by_rules_and_sends_practice_on_the_rule_to_teach_again(room, three):
    ana, ben, chloe = three
    room.does(room.teacher, "Send to everyone", "Quiz", "Send a quiz")
    asked = [take_quiz(ana), take_quiz(ben, wrong_on=["S15"])]
    assert not {str(level.game.pieces) for level in asked[0]} & {str(level.game.pieces) for level in asked[1]}
    head, *rows = results(room)
    assert [title.split()[0] for title in head[1:4]] == ["S12", "S14", "S15"]
    assert rows == [
        ["Ana", "right", "right", "right", "6 of 6 right"],
        ["Ben", "right", "right", "wrong", "4 of 6 right"],
        ["Chloé", "not yet", "not yet", "not yet", ""],
    ]
    assert "Finished: 2 of 3 ·To teach again: S15" in room.teacher.screen.text
    room.does(room.teacher, "Send practice on it")
    ben.screen.wait()
    assert "Practice sent" in room.teacher.screen.text
    assert chloe.workspace.page_id is PageId.QUIZ
    assert (ben.workspace.page_id, ben.workspace.models.practice.learner.level.rule) == (PageId.PRACTICE, "S15")
    room.restart()
    table = list(csv.reader(io.StringIO(exported(room).decode("utf-8-sig"))))
    assert [[row[0], *row[-6:-2]] for row in table[1:]] == rows
    assert table[0][-4] == f"Quiz 1: {head[3]}"


def test_neither_a_second_tab_nor_a_new_device_gives_a_second_try(room):
    ana = room.join("Ana")
    room.teacher.app.as_teacher.start_quiz()
    room.settle()
    second = room.open(kept=ana.kept)
    ana.screen.wait()
    answer(ana, ana.workspace.quiz.learner, right=False)
    room.settle()
    assert "Question 2 of 6" in second.screen.text
    tablet = room.join("Ana")
    room.does(room.teacher, "Let in")
    assert "Question 2 of 6" in tablet.screen.text
    take_quiz(tablet)
    assert results(room)[1][-1] == "5 of 6 right"


def test_a_quiz_on_the_teachers_lesson_keeps_its_house_rules_and_has_a_link(room):
    ana, game = room.join("Ana"), sniggle(**POSITION, rules={"land_on_own": "blocked"})
    room.teacher.workspace.lesson.add(own.make_level(game, Goal("judge", "e3", "e7")))
    room.does(room.teacher, "Send to everyone", "Quiz", "Send a quiz", "Link to this quiz")
    assert (ana.workspace.quiz.quiz.topics, ana.workspace.quiz.quiz.rules.options) == (("S4",), game.rules.options)
    assert f"quiz={ana.workspace.quiz.code}" in room.teacher.screen.text


def test_an_unfinished_quiz_is_found_on_a_new_device_after_other_work_was_sent(room):
    ana = room.join("Ana")
    room.teacher.app.as_teacher.start_quiz()
    room.settle()
    ana.screen.wait()
    answer(ana, ana.workspace.quiz.learner, right=True)
    room.does(room.teacher, "Send to everyone")
    tablet = room.join("Ana")
    room.does(room.teacher, "Let in")
    room.does(tablet, "My class", "Go on with the quiz")
    assert "Question 2 of 6" in tablet.screen.text


def test_practice_never_asks_which_rule_when_that_rule_is_on_the_screen(room):
    tab = room.open("page=practice")
    practice, kinds = tab.workspace.models.practice, set()
    for practice.seed in range(25):
        practice.choose("S15")
        tab.screen.wait()
        kinds.add(practice.learner.level.goal.kind)
    assert "judge" in kinds
    assert "rule" not in kinds


def test_a_pupil_who_is_stuck_on_the_first_level_has_stopped_there_in_the_export(room):
    ana = room.join("Ana")
    room.does(room.teacher, "Send to everyone")
    ana.screen.click("h3", "h2")
    head, row = csv.reader(io.StringIO(exported(room).decode("utf-8-sig")))
    assert ("stopped" in head[2], row[1:3]) == (True, ["0", "1"])
