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
from tests.live_class.room import Room
from tests.live_class.steps import POSITION, ask, exported, grid, mark, seat_them


def level_of(tab):
    return tab.workspace.page_id is PageId.LEARN and tab.workspace.models.learner.index + 1


def send_own(room, *levels):
    room.teacher.workspace.lesson.title = "Mine"
    for level in levels or [own.make_level(sniggle(**POSITION), Goal("capture"))]:
        room.teacher.workspace.lesson.add(level)
    room.does(room.teacher, "Send to everyone")


@pytest.fixture
def reopen(tmp_path):
    elsewhere = Room(tmp_path / "elsewhere")

    def reopen(data):
        elsewhere.teacher = elsewhere.open("page=class", teacher=True)
        elsewhere.teacher.screen.find("open-export").use(data=data)
        elsewhere.code = elsewhere.teacher.workspace.teacher_form.code
        return elsewhere

    yield reopen
    elsewhere.close()


def test_a_new_device_lands_in_whichever_came_last_of_the_lesson_and_the_table(room, three):
    seat_them(room, "sniggle", 3)
    tablet = room.join("Ben")
    room.does(room.teacher, "Let in")
    assert tablet.workspace.page_id is PageId.TABLE
    room.does(room.teacher, "Send to everyone")
    room.does(three[0], "Level 3")
    tablet = room.join("Ana")
    room.does(room.teacher, "Let in")
    assert (level_of(tablet), "My table" in tablet.screen.labels()) == (3, True)


def test_scanning_the_code_again_leads_back_to_the_work(room, three):
    room.does(room.teacher, "Send to everyone")
    room.does(three[0], "Level 3")
    assert level_of(room.open(f"class={room.code}", kept=three[0].kept)) == 3
    seat_them(room, "sniggle", 3)
    assert room.open(f"class={room.code}", kept=three[0].kept).workspace.page_id is PageId.TABLE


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
    assert grid(room)["Ana"] == {3: ("rx-stuck", "rx-here", "S15")}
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


def test_an_export_remembers_each_pupils_level_and_identity_and_the_teachers_lesson(room, three, reopen):
    send_own(room)
    room.teacher.screen.choose("Lesson to send", room.teacher.screen.find("Lesson to send").options()[1])
    room.does(room.teacher, "Send to everyone")
    three[0].screen.click("i5")
    room.does(three[0], "Level 11")
    elsewhere = reopen(exported(room))
    ana, dan = elsewhere.join("Ana"), elsewhere.join("Dan")
    assert (level_of(ana), level_of(dan), ana.workspace.progress) == (11, 1, three[0].workspace.progress)
    assert "Your number is" in elsewhere.join("Chloe").screen.text  # who may not be Chloé
    assert elsewhere.teacher.screen.find("Lesson to send").value() == "Mine"
    elsewhere.does(elsewhere.teacher, "Send to everyone")
    assert ana.workspace.models.learner.lesson.title == "Mine"


def test_from_an_export_of_version_1_pupils_go_on_with_the_lesson_that_they_began(reopen):
    elsewhere = reopen((Path(__file__).parent.parent / "stored" / "class-1.csv").read_bytes())
    ben = elsewhere.join("Ben")
    answer(ben, ben.workspace.models.learner, right=True)
    elsewhere.settle()
    cells = grid(elsewhere)
    assert (cells["Ana"][1], cells["Ben"][1]) == (("rx-solved-earlier", "✓?"), ("rx-helped", "rx-here", "(✓)"))


def test_the_grid_and_the_export_tell_right_first_time_from_right_after_help(room, three):
    room.does(room.teacher, "Send to everyone")
    three[1].screen.press("Hint")
    answer(three[2], three[2].workspace.models.learner, right=False)
    for tab in three:
        tab.workspace.models.learner.retry()
        tab.screen.click("i5")
    room.settle()
    assert [cells[1][-1] for cells in grid(room).values()] == ["✓", "(✓)", "(✓)"]
    rows = csv.DictReader(io.StringIO(exported(room).decode("utf-8-sig")))
    tries = [(row["Sniggle: right first time"], row["Sniggle: right after help"]) for row in rows]
    assert tries == [("1", "0"), ("0", "1"), ("0", "1")]


def test_a_legal_move_that_misses_the_goal_counts_once_even_if_the_turn_is_not_finished(room, three):
    send_own(room, own.make_level(sniggle(red="e3 k3", roll=(1, 2)), Goal("land", target="e5")))
    ana, ben, chloe = three
    for _ in range(2):
        ana.screen.click("k3", "k5")
        ana.screen.press("Try again")
    ben.screen.click("k3", "k5", "e3", "e4")
    chloe.screen.click("k3", "k4", "e3", "e5")  # the other die first is no mistake
    room.settle()
    assert [cells[1][0] for cells in grid(room).values()] == ["rx-stuck", "rx-slipped", "rx-passed"]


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
    assert [title[:11] for title in head[2:5]] == ["Question 2:"] * 3
    assert [row[2:5] for row in rows] == [["", "", ""], ["e4", "0", "0.33"], ["e4 e7", "0", "0.25"]]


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
    room.does(room.teacher, "Ana", "Ask the class")
    assert room.teacher.app.board.scene.selected == ringed
