"""A class's file: backups, a second server, a full disk and damaged rows."""

import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest

from explorer import InvalidInput
from explorer.classroom.shared import store
from explorer.classroom.shared.export import backup_text, read_backup
from explorer.classroom.shared.registry import ClassRegistry
from explorer.web.server.routes import DATA_VARIABLE
from tests.browser.driving import app_server, free_port, status_of
from tests.live_class.room import Room, copy_of
from tests.live_class.steps import ask, seat_them
from tests.screen import go


def names_in_backup(folder):
    """Those in a copy of the main file alone."""
    (backup := folder / "backup").mkdir()
    shutil.copy(folder / store.FILE, backup)
    with closing(ClassRegistry(backup)) as registry:
        return [pupil.name for live in registry.classes() for pupil in live.pupils.values()]


@contextmanager
def no_room():
    """No file of this process can be written to."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def test_the_main_file_is_a_whole_backup_while_the_class_runs(room, three):
    room.registry.tend()  # as the server does every second
    assert names_in_backup(room.folder) == ["Ana", "Ben", "Chloé"]


def test_no_write_needs_the_upsert_that_came_with_sqlite_3_35(room):
    statements = []
    room.registry.store._db.set_trace_callback(statements.append)
    room.join("Ana")
    assert any("Ana" in one for one in statements)
    assert not [one for one in statements if "ON CONFLICT DO" in one]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="it sends POSIX signals")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_second_server_names_the_first_and_a_clean_stop_leaves_one_whole_file(room, three, stop, monkeypatch):
    folder = copy_of(room.folder, room.folder / "killed")
    monkeypatch.setenv(DATA_VARIABLE, str(folder))
    with app_server("--ready", "0", data=folder) as server:
        assert status_of(server.url) == 200
        command = [sys.executable, "-m", "explorer", "app", "--no-browser", "--port", str(free_port())]
        second = subprocess.run(command, capture_output=True, text=True, timeout=60)
        assert second.returncode == 2
        assert f"already running, at {server.url.replace('127.0.0.1', 'localhost')}" in second.stderr
        server.send_signal(stop)
        server.wait(30)
    assert names_in_backup(folder) == ["Ana", "Ben", "Chloé"]


def test_a_folder_has_one_server_at_a_time(room):
    room.registry.store.note_address("http://localhost:8866/")
    with pytest.raises(InvalidInput, match="already running, at http://localhost:8866/"):
        ClassRegistry(room.folder)
    room.registry.close()
    ClassRegistry(room.folder).close()


def test_on_a_full_disk_the_teacher_is_told_and_the_work_is_written_later(room, three):
    room.does(room.teacher, "Send to everyone")
    with no_room():
        three[0].screen.click("i5")
        room.join("Dan")
        room.registry.tend()
        assert "not being saved" in room.teacher.screen.text
        room.does(room.teacher, "Save a backup")
    exported = read_backup(room.teacher.downloads[-1].decode())
    assert [pupil.progress.done for pupil in exported.pupils] == [{"sniggle": 1}, {}, {}, {}]
    room.registry.tend()
    room.settle()
    assert "not being saved" not in room.teacher.screen.text
    room.restart()
    assert [pupil.progress.done for pupil in room.live.pupils.values()] == [{"sniggle": 1}, {}, {}, {}]


@pytest.mark.parametrize("killed", [True, False])
def test_a_server_starts_on_a_full_disk_and_says_at_its_end_what_it_could_not_write(room, three, killed):
    if not killed:
        room.registry.close()
    folder = copy_of(room.folder, room.folder / "full")
    with no_room():
        registry = ClassRegistry(folder)
        teacher = registry.teacher(room.code)
        assert "Chloé" in backup_text(teacher.live)
        teacher.rename(1, "Anna")
        with pytest.raises(InvalidInput, match="could not be written"):
            registry.close()


@pytest.mark.parametrize("damage", ["{", "[]", '{"met": "x"}', b"\xff\xfe", None])
def test_a_damaged_row_is_named_and_kept_and_the_rest_opens(room, three, damage):
    ask(room, "judge")
    go(room.teacher.app, "class")
    seat_them(room, players=3)
    other = room.registry.start("Other").live.code
    folder = copy_of(room.folder, room.folder / "damaged")
    with closing(sqlite3.connect(folder / store.FILE)) as file, file:
        for kind, number in (("classes", 0), ("pupils", 3), ("polls", 1), ("tables", 1)):
            file.execute(f"UPDATE {kind} SET data = ? WHERE code = ? AND id = ?", [damage, room.code, number])
    again = Room(folder)
    again.code, again.teacher = room.code, again.open("page=class", teacher=True)
    assert f"Other {other}" in again.teacher.screen.text
    again.teacher.app.as_teacher.reopen(room.code)
    again.let_in("Dan")
    ask(again, "judge")
    again.restart()
    go(again.teacher.app, "class")
    assert "own lessons, question 1, pupil 3 and table 1" in again.teacher.screen.text
    assert {n: pupil.name for n, pupil in again.live.pupils.items()} == {1: "Ana", 2: "Ben", 4: "Dan"}
    assert (list(again.live.polls), list(again.registry.store.rows("pupils", room.code))) == ([2], [1, 2, 3, 4])
    again.close()
