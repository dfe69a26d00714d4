"""The class is where the teacher left it: on new devices, in second tabs, after a restart and from an export."""

import csv
import io
from pathlib import Path

import pytest

from explorer import pegs, sniggle
from explorer.app.page_id import PageId
from explorer.lessons import own
from explorer.lessons.levels import Goal
from tests.lessons.answering import answer
from tests.live_class.steps import POSITION, ask, backup, exported, mark, seat_them, solved


def level_of(tab):
    return tab.workspace.page_id is PageId.LEARN and tab.workspace.models.learner.index + 1


def send_own(room, *levels):
    room.teacher.workspace.lesson.title = "Mine"
    for level in levels or [own.make_level(sniggle(**POSITION), Goal("capture"))]:
        room.teacher.workspace.lesson.add(level)
    room.does(room.teacher, "Send to everyone")


def test_a_new_device_lands_in_whichever_came_last_of_the_lesson_and_the_table(room, three):
    seat_them(room, "sniggle", 3)
    tablet = room.join("Ben")
    room.does(room.teacher, "Let in")
    assert tablet.workspace.page_id is PageId.TABLE
    room.does(room.teacher, "Progress", "Send to everyone")
    room.does(three[0], "Level 3")
    tablet = room.join("Ana")
    room.does(room.teacher, "Let in")
    assert (level_of(tablet), "My table" in tablet.screen.labels()) == (3, True)


def test_scanning_the_code_again_leads_back_to_the_work_with_one_tap(room, three):
    room.does(room.teacher, "Send to everyone")
    room.does(three[0], "Level 3")
    room.does(ana := room.scan(three[0]), "Ana")
    assert level_of(ana) == 3
    seat_them(room, "sniggle", 3)
    room.does(ana := room.scan(ana), "Ana")
    assert ana.workspace.page_id is PageId.TABLE


def test_a_device_that_waits_to_be_let_in_still_waits_after_a_restart(room, three):
    tablet = room.join("Ana")
    room.restart()
    assert "Your number is" in tablet.screen.text
    room.does(room.teacher, "Let in")
    assert "Hello, Ana" in tablet.screen.text


def test_a_second_tab_hides_no_stuck_pupil_and_loses_no_marks(room, three):
    ana = three[0]
    room.does(room.teacher, "Send to everyone")
    idle, reading = room.open(kept=ana.kept), room.open(kept=ana.kept)
    room.does(ana, "Level 3", "Yes", "Try again", "Yes")
    room.does(reading, "Rulebook")
    room.does(room.teacher, "Pause everyone", "Paused: carry on")
    assert "Stuck nowForward or sideways: Pupil" in room.teacher.screen.text
    ask(room, "mark", None, "e3")
    ana.screen.click("e4")
    room.settle()
    idle.screen.click("d3")
    room.leave(idle)
    room.leave(ana)
    room.does(room.teacher, "Show the answers")
    assert room.live.pupils[1].answers == {1: ("d3", "e4")}


def test_the_teachers_link_opens_as_the_teacher_in_a_browser_that_played_a_pupil(room):
    trying = room.open(f"class={room.code}", teacher=True)
    trying.workspace.enrolment.name = "Test"
    room.does(trying, "Join")
    assert "Hello, Test" in trying.load().screen.text
    teacher = room.open("lang=en", teacher=True, kept=trying.kept)
    assert ("Send to everyone" in teacher.screen.labels(), teacher.app.as_pupil.role) == (True, None)


def test_a_pupil_goes_to_the_course_and_back_before_finishing_the_teachers_lesson(room, three):
    send_own(room)
    room.does(three[0], "Back to the course")
    assert "0 of 24 solved" in three[0].screen.text
    room.does(three[0], "My class", "Back to the class’s work")
    assert three[0].workspace.models.learner.lesson.title == "Mine"


def test_a_backup_remembers_each_pupils_level_and_identity_and_the_teachers_lesson(room, three, elsewhere):
    send_own(room)
    room.teacher.screen.choose("Lesson to send", "Sniggle 1. First steps")
    room.does(room.teacher, "Send to everyone")
    three[0].screen.click("i5")
    room.does(three[0], "Level 11")
    other = elsewhere(backup(room))
    ana = other.let_in("Ana")
    assert (level_of(ana), ana.workspace.progress) == (11, three[0].workspace.progress)
    other.teacher.screen.choose("Lesson to send", "Mine")
    other.does(other.teacher, "Send to everyone")
    assert ana.workspace.models.learner.lesson.title == "Mine"


def test_from_an_export_of_version_1_pupils_go_on_with_the_lesson_that_they_began(elsewhere):
    other = elsewhere((Path(__file__).parent.parent / "stored" / "class-1.csv").read_bytes())
    ben = other.let_in("Ben")
    answer(ben, ben.workspace.models.learner, right=True)
    assert solved(other, other.live.info.lesson) == {"Ana": [1], "Ben": [1], "Chloé": []}


def test_a_legal_move_that_misses_the_goal_counts_once_even_if_the_turn_is_not_finished(room, three):
    send_own(room, own.make_level(sniggle(red="e3 k3", roll=(1, 2)), Goal("land", target="e5")))
    ana, ben, chloe = three
    for _ in range(2):
        ana.screen.click("k3", "k5")
        ana.screen.press("Try again")
    ben.screen.click("k3", "k5", "e3", "e4")
    chloe.screen.click("k3", "k4", "e3", "e5")  # the other die first is no mistake
    room.settle()
    assert [sum(made.times for made in one.mistakes.values()) for one in room.live.by_name()] == [2, 1, 0]


def test_a_withdrawn_question_is_not_graded_and_unmarked_squares_do_not_count(room, three):
    ana, ben, chloe = three
    ask(room, "judge", None, "e3", "e7")
    room.does(ana, "Yes")
    room.does(room.teacher, "Withdraw the question")
    ask(room, "mark", sniggle(red="e3", roll=(1, 1)), "e3")
    for pupil in three:
        mark(room, pupil, "e4", "e7")
    ana.screen.click("e4", "e7")
    ben.screen.click("e7")
    room.does(room.teacher, "Show the answers", "Show the truth")
    assert "Right: 0 of 2 Partly right: 2" in room.teacher.screen.text
    assert "Partly right.You found 1 of the 3 squares. One mark is wrong." in chloe.screen.text
    room.does(room.teacher, "Finish")
    room.restart()
    head, *rows = csv.reader(io.StringIO(exported(room).decode("utf-8-sig")))
    assert [title[:11] for title in head if "Question" in title] == ["Question 2:"] * 2
    assert [row[-2:] for row in rows] == [["", ""], ["e4", "0.33"], ["e4 e7", "0.25"]]


@pytest.mark.parametrize(
    ("game", "goal", "clicks", "ringed"),
    [
        (sniggle(red="e3 k3", roll=(1, 2)), Goal("land", target="k5"), [], "k3"),
        (sniggle(red="e3 k3", roll=(1, 2)), Goal("land", target="k5"), ["e3"], "e3"),
        (sniggle(red="e3 k3", blue="k5", roll=(1, 2)), Goal("capture"), ["e3", "e4"], "k3"),
        (pegs(red="t8 t20", hand=["2", "3"]), Goal("judge", "t20", "t23", "3"), [], "t20"),
    ],
)
def test_asking_from_a_pupils_board_rings_the_piece_that_the_level_is_about(room, three, game, goal, clicks, ringed):
    send_own(room, own.make_level(game, goal))
    three[0].screen.click(*clicks)
    room.does(room.teacher, "watch:1", "Ask the class")
    assert room.teacher.app.board.scene.selected == ringed
