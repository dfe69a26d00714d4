"""A quiz in a live class."""

import csv
import io

from bs4 import BeautifulSoup

from explorer import sniggle
from explorer.lessons import own
from explorer.lessons.levels import Goal
from explorer.models.page_id import PageId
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
        ["Chloé", "no answer", "no answer", "no answer", ""],
    ]
    assert "Finished: 2 of 3To teach again: S15" in room.teacher.screen.text
    room.does(room.teacher, "Send practice on it")
    chloe.screen.wait()
    assert (chloe.workspace.page_id, chloe.workspace.models.practice.learner.level.rule) == (PageId.PRACTICE, "S15")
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
