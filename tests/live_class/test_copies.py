"""On Binder, the teacher's browser keeps an export of each class, and offers it at the next launch."""

import pytest

from explorer.classroom.teacher import connection as teacher_connection
from tests.live_class.room import Room
from tests.live_class.steps import exported
from tests.live_class.test_stored import a_period


@pytest.fixture
def on_binder(monkeypatch):
    monkeypatch.setenv("BINDER_REPO_URL", "https://example.org/games")
    monkeypatch.setattr(teacher_connection, "COPY_INTERVAL", 0)


@pytest.fixture
def next_launch(tmp_path):
    room = Room(tmp_path / "next")
    yield room
    room.close()


def ping(tab):
    tab.app.receive({"type": "ping", "n": 1})


def test_the_next_launch_offers_the_class_as_it_was(on_binder, room, three, next_launch):
    a_period(room, three)
    ping(room.teacher)
    next_launch.teacher = teacher = next_launch.open("page=plan", teacher=True, kept=room.teacher.kept)
    teacher.screen.press("Choose the class")
    assert "3 pupils" in teacher.screen.text
    teacher.screen.press("Reopen this browser’s copy")
    next_launch.code = teacher.workspace.teacher_form.code
    assert exported(next_launch) == exported(room)
    assert [copy.code for copy in teacher.workspace.class_copies.copies] == [next_launch.code]


def test_a_new_class_leaves_the_old_ones_copy_alone(on_binder, room, three, next_launch):
    ping(room.teacher)
    next_launch.teacher = teacher = next_launch.open("page=class", teacher=True, kept=room.teacher.kept)
    teacher.screen.press("start")
    next_launch.code = teacher.workspace.teacher_form.code
    next_launch.join("Dan")
    ping(teacher)
    assert [copy.pupils for copy in teacher.workspace.class_copies.copies] == [1, 3]


def test_deleting_a_class_deletes_its_copy(on_binder, room, three):
    ping(room.teacher)
    assert "Ana" in room.teacher.kept["class-copies"]
    room.does(room.teacher, "Finish", "End for today", "Delete", "Yes, for good")
    assert "Ana" not in "".join(room.teacher.kept.values())


def test_a_pupil_on_the_teachers_browser_is_offered_nothing(on_binder, room, three, next_launch):
    ping(room.teacher)
    assert "3 pupils" not in next_launch.open("page=class", kept=room.teacher.kept).screen.text


def test_a_server_that_keeps_its_classes_puts_no_name_in_the_browser(room, three):
    ping(room.teacher)
    room.does(room.teacher, "Finish", "End for today")
    assert "Ana" not in "".join(room.teacher.kept.values())


def test_ending_a_class_on_binder_saves_its_backup(on_binder, room, three, elsewhere):
    room.does(room.teacher, "Finish", "End for today")
    assert len(elsewhere(room.teacher.downloads[-1]).live.pupils) == 3
