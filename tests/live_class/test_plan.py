"""Teach opens on today's period, with a button for each step."""

from explorer.app.page_id import PageId
from tests.live_class.room import Room
from tests.tab import Tab


def test_a_period_is_run_from_the_plan(tmp_path):
    room = Room(tmp_path)
    room.teacher = teacher = room.open(teacher=True)
    room.does(teacher, "Teach", "Project it")
    assert (teacher.workspace.page_id, teacher.workspace.projector) == (PageId.HOW, True)
    room.does(teacher, "Teach", "Start a class")
    room.code = teacher.workspace.teacher_form.code
    pupil = room.join("Ana")
    room.does(teacher, "Teach", "Send to everyone")
    assert (pupil.workspace.page_id, pupil.workspace.models.learner.index) == (PageId.LEARN, 0)
    room.does(teacher, "Teach", "Send the quiz")
    assert pupil.workspace.page_id is PageId.QUIZ
    room.does(teacher, "Teach", "See the results")
    assert "Ana" in teacher.screen.text
    assert len(room.live.quizzes) == 1
    room.close()


def test_how_to_play_is_sent_with_the_teachers_board_and_rules(room, three):
    room.teacher.workspace.switch("pegs")
    room.does(room.teacher, "Play", "New game", "The computer", "Start the game")
    room.does(room.teacher, "Teach", "Project it", "Send How to play")
    for pupil in three:
        assert pupil.workspace.page_id is PageId.HOW
        assert pupil.workspace.models.tutorial.rules.board_spec == room.teacher.workspace.game.rules.board_spec


def test_with_no_server_a_stage_and_its_quiz_are_links():
    tab = Tab("page=plan")
    assert "Start a class" not in tab.screen.labels()
    tab.screen.choose("Stage", tab.screen.find("Stage").options()[1])
    tab.screen.press("Show its link")
    assert "lesson=sniggle-" in tab.screen.html
    tab.screen.press("Teach", "Link to a quiz")
    assert "quiz=" in tab.screen.html
    tab.close()
