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
    room.teacher.workspace.teacher_form.show_names(True)
    rows = BeautifulSoup(room.teacher.screen.html, "html.parser").select(".rx-quiz-results tr")
    return [[cell.get_text() for cell in row(["th", "td"])] for row in rows]


def test_a_quiz_shows_pupils_by_skills_and_sends_practice_on_the_one_to_teach_again(room, three):
    ana, ben, chloe = three
    room.teacher.screen.choose("Lesson to send", "Sniggle 3. Sending back")
    room.does(room.teacher, "Send to everyone", "Quiz", "Send a quiz")
    asked = [take_quiz(ana), take_quiz(ben, wrong_on=["S10"])]
    assert not {str(level.game.pieces) for level in asked[0]} & {str(level.game.pieces) for level in asked[1]}
    assert results(room) == [
        ["Name", "Sending back", "Shelter", "In all"],
        ["Ana", "✓✓✓✓", "✓✓", "6/6"],
        ["Ben", "✓✓✓✓", "✗✗", "4/6"],
        ["Chloé", "", "", ""],
    ]
    assert all(told in room.teacher.screen.text for told in ("Finished: 2 of 3", "To teach again: Shelter"))
    room.does(room.teacher, "Send practice on it")
    ben.screen.wait()
    assert "Practice sent" in room.teacher.screen.text
    assert chloe.workspace.page_id is PageId.QUIZ
    assert (ben.workspace.page_id, ben.workspace.models.practice.learner.level.rule) == (PageId.PRACTICE, "S10")
    room.restart()
    rows = csv.DictReader(io.StringIO(exported(room).decode("utf-8-sig")))
    expected = [("secure", "6 of 6 right"), ("shaky", "4 of 6 right"), ("not met", "")]
    assert [(row["Sniggle: Shelter"], row["Quiz 1"]) for row in rows] == expected


def test_a_quiz_is_on_what_was_last_taught_unless_the_teacher_changes_it(room, three):
    teacher = room.teacher
    room.does(teacher, "Send to everyone")
    for tab in three:
        tab.screen.click("i5")
    teacher.screen.choose("Lesson to send", "Pegs & Marbles 3. Sending back")
    room.does(teacher, "Send to everyone", "Quiz")
    ticked = [one.label for one in teacher.screen.controls() if one.element.has_attr("checked")]
    assert ticked == ["Sending back", "The joker"]
    teacher.screen.find("The joker").use(False)
    teacher.screen.find("Going backward").use(True)
    room.does(teacher, "Send a quiz")
    assert three[0].workspace.quiz.quiz.topics == ("P11", "P14")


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
    assert results(room)[1][-1] == "5/6"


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
    room.does(room.teacher, "Progress", "Send to everyone")
    tablet = room.join("Ana")
    room.does(room.teacher, "Let in")
    room.does(tablet, "Explore", "Quiz")
    assert tablet.workspace.page_id == "quiz"
    room.does(tablet, "My class", "Go on with the quiz")
    assert "Question 2 of 6" in tablet.screen.text


def test_a_pupil_who_is_stuck_on_the_first_level_has_stopped_there_in_the_export(room):
    ana = room.join("Ana")
    room.does(room.teacher, "Send to everyone")
    ana.screen.click("h3", "h2")
    head, row = csv.reader(io.StringIO(exported(room).decode("utf-8-sig")))
    assert ("stopped" in head[10], row[9:11]) == (True, ["0", "1"])
