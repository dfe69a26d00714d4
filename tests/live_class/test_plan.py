"""Teach opens on today's period, with a button for each step."""

from datetime import date, timedelta
from types import SimpleNamespace

from bs4 import BeautifulSoup

from explorer.app.page_id import PageId
from explorer.classroom.teacher import connection
from tests.live_class.room import Room
from tests.live_class.steps import next_period
from tests.tab import Tab


def test_a_period_is_run_from_the_plan(tmp_path):
    room = Room(tmp_path)
    room.teacher = teacher = room.open(teacher=True)
    room.does(teacher, "Teach", "Project it")
    assert (teacher.workspace.page_id, teacher.workspace.projector) == (PageId.HOW, True)
    room.does(teacher, "Teach", "Start a class")
    room.code = teacher.workspace.teacher_form.code
    pupil = room.join("Ana")
    room.does(teacher, "Today", "Send to everyone")
    assert (pupil.workspace.page_id, pupil.workspace.models.learner.index) == (PageId.LEARN, 0)
    room.does(teacher, "Today", "Send the quiz")
    assert pupil.workspace.page_id is PageId.QUIZ
    room.does(teacher, "Today", "See the results", "Show names")
    assert "Ana" in teacher.screen.text
    assert len(room.live.quizzes) == 1
    room.close()


def test_how_to_play_is_sent_with_the_teachers_board_and_rules(room, three):
    room.teacher.workspace.switch("pegs")
    room.does(room.teacher, "Home")
    room.does(room.teacher, "Play", "New game", "The computer", "Start the game")
    room.does(room.teacher, "Teach", "Project it", "Send How to play")
    for pupil in three:
        assert pupil.workspace.page_id is PageId.HOW
        assert pupil.workspace.models.tutorial.rules.board_spec == room.teacher.workspace.game.rules.board_spec


def test_the_plan_knows_the_week_and_offers_the_next_stage_and_the_guides_next_period(room, three):
    teacher = room.teacher
    room.does(teacher, "Today", "Send to everyone")
    next_period(next_period(room))  # a period in which nothing was done is no week
    room.does(teacher, "Today")
    assert all(told in teacher.screen.text for told in ("Week 2", "Last time: Sniggle 1. First steps", "Send practice"))
    assert teacher.screen.find("Lesson to send").value() == "Sniggle 2. Taking turns"
    for week, title in ((2, "Pegs & Marbles"), (3, "Probability")):
        assert f"Week {week}" in teacher.screen.text
        room.does(teacher, f"Go on to the guide’s next period: {title}", "Send to everyone")
        next_period(room).does(teacher, "Today")
    room.does(teacher, "Go on to the guide’s next period: Luck or skill?")
    assert "Week 4" in teacher.screen.text


def test_with_no_server_a_stage_and_one_quiz_are_links_and_the_codes_come_last(monkeypatch):
    tab = Tab("page=plan")

    def link(*labels):
        tab.screen.press(*labels)
        found = BeautifulSoup(tab.screen.html, "html.parser").select("textarea")[-1].get_text()
        tab.screen.press("Teach")
        return found

    assert "Start a class" not in tab.screen.labels()
    assert tab.screen.text.partition("Make your own")[0].endswith("Read the codes")
    tab.screen.choose("Lesson to send", "Sniggle 2. Taking turns")
    assert "lesson=sniggle-turns" in link("Show its link")
    first = link("Link to a quiz")
    tab.load()
    assert first == link("Link to a quiz") != link("A new quiz")
    monkeypatch.setattr(connection, "date", SimpleNamespace(today=lambda: date.today() + timedelta(7)))
    assert "Week 2" in tab.load().screen.text
    tab.close()


def test_the_teachers_pages_have_one_row_of_navigation(room):
    for label in ("Today", "Invite", "Progress", "Quiz", "Tables", "Finish", "Print"):
        room.does(room.teacher, label)
        page = BeautifulSoup(room.teacher.screen.html, "html.parser")
        assert (len(page("nav")), page.select(".rx-tabs, .rx-strip")) == (1, [])
        assert page.select_one("nav [aria-current]").get_text().startswith(label)
