"""A class on disk, as a backup and as a spreadsheet."""

import csv
import io
import sqlite3
from pathlib import Path
from random import Random

import pytest

from explorer import InvalidInput, sniggle
from explorer.app.page_id import PageId
from explorer.classroom.shared import store, tables
from explorer.classroom.shared.export import read_backup
from explorer.classroom.shared.polls import Stage
from explorer.classroom.shared.registry import ClassRegistry
from explorer.lessons import own
from explorer.lessons.courses import SHAKY
from explorer.lessons.levels import Goal
from explorer.lessons.practice import read_quiz
from tests.live_class.steps import POSITION, ask, backup, exported, play_a_step, seat_them

STORED = Path(__file__).parent.parent / "stored"


def a_period(room, three):
    room.teacher.workspace.lesson.title = "Mine"
    room.teacher.workspace.lesson.add(own.make_level(sniggle(**POSITION), Goal("capture")))
    room.does(room.teacher, "Send to everyone")
    three[0].screen.click("f5")
    three[1].screen.click("e3", "e7")
    ask(room, "judge", None, "e3", "e7")
    room.does(three[0], "No")
    room.does(three[2], "Yes")
    room.does(room.teacher, "Show the answers", "Show the truth", "Finish")


def test_after_a_killed_server_everyone_is_where_they_were(room, three):
    a_period(room, three)
    room.teacher.workspace.go(PageId.CLASS)
    seat_them(room, players=3)
    for n in range(9):
        play_a_step(room, three, Random(n))
    before = [tab.screen.text for tab in three], exported(room)
    assert room.registry.in_session()
    room.restart()
    assert ([tab.screen.text for tab in three], exported(room)) == before


def test_a_class_is_ended_reopened_and_deleted_for_good(room, three):
    teacher = room.teacher
    room.does(teacher, "Finish", "End for today")
    assert not room.registry.in_session()
    assert "over for now" in three[0].screen.text
    assert "No open class has this code" in room.join("Dan").screen.text
    room.restart()
    assert "3 pupils" in teacher.screen.text
    room.does(teacher, "Reopen")
    room.does(three[0], "Ana")
    assert "Invite 1/3" in teacher.screen.text
    room.does(teacher, "Finish", "End for today", "Delete", "Yes, for good")
    assert "has no place in the class" in three[0].screen.text
    assert "Chloé".encode() not in b"".join(path.read_bytes() for path in room.folder.iterdir())
    room.restart()
    assert room.registry.classes() == []


def test_a_backup_opens_as_the_same_class_and_a_damaged_one_is_refused(room, three, elsewhere):
    a_period(room, three)
    text = backup(room).decode()
    assert exported(elsewhere(text.encode())) == exported(room)
    damaged = (
        text[:-9],
        text.replace('"version":3', '"version":4'),
        text.replace("Ben", "Ana"),
        text.replace("goal", "x"),
    )
    for wrong in (*damaged, exported(room).decode(), "{}"):
        with pytest.raises(InvalidInput):
            room.teacher.app.as_teacher.restore(wrong)
    assert len(room.registry.classes()) == 1


def test_the_spreadsheet_is_only_results_and_has_no_cell_that_excel_would_cut_or_take_for_a_date(room, three):
    a_period(room, three)
    teacher, ana = room.teacher.app.as_teacher.teacher, three[0].app.as_pupil.admitted
    teacher.ask(own.make_level(sniggle(**POSITION), Goal("chance", target="e4")))
    ana.answer(room.live.poll.id, ["1/3"])
    teacher.close_poll()
    head, *rows = csv.reader(io.StringIO(exported(room).decode("utf-8-sig")))
    assert head[-4].startswith("Question 1: May the ringed pawn (e3) move to the star (e7)")
    assert [[row[0], *row[-4:-1]] for row in rows] == [
        ["Ana", "No", "1", "1⁄3"],
        ["Ben", "", "", ""],
        ["Chloé", "Yes", "0", ""],
    ]
    assert max(len(cell) for row in (head, *rows) for cell in row) < 200


def test_an_export_opens_after_a_spreadsheet_has_rearranged_it():
    head, *rows = csv.reader(io.StringIO((STORED / "class-1.csv").read_text(encoding="utf-8-sig")))
    rows[2][0], out = "Chloé B", io.StringIO()
    csv.writer(out, delimiter=";").writerows([["A title"], *(["", *row[::-1]] for row in (head, rows[2], rows[0]))])
    found = read_backup(out.getvalue())
    assert [(one.name, one.answers) for one in found.pupils] == [("Chloé B", {1: ("yes",)}), ("Ana", {1: ("no",)})]


@pytest.mark.parametrize(
    ("change", "told"),
    [
        (lambda lines: [line.rpartition(",")[0] for line in lines], "not a class’s backup"),
        (lambda lines: [lines[0], lines[1][:-12] + '"'], "Line 2.*damaged"),
        (lambda lines: [*lines, lines[1]], "Line 5.*already in this class"),
        (lambda lines: [*lines, "Total,3"], "Line 5.*not a pupil"),
        (lambda lines: [line.partition(",")[2] for line in lines], "No column is headed"),
        (lambda lines: [lines[0].replace("RC2-", "RC3-")], "version 3"),
    ],
)
def test_a_damaged_export_is_refused_whole(room, change, told):
    text = "\n".join(change((STORED / "class-2.csv").read_text(encoding="utf-8-sig").splitlines()))
    with pytest.raises(InvalidInput, match=f"(?i){told}"):
        room.teacher.app.as_teacher.restore(text)
    assert len(room.registry.classes()) == 1


def test_a_later_releases_file_is_refused_and_left_alone(tmp_path):
    with sqlite3.connect(tmp_path / store.FILE) as later:
        later.execute("PRAGMA user_version = 4")
    later.close()
    before = (tmp_path / store.FILE).read_bytes()
    with pytest.raises(InvalidInput, match="version 4"):
        ClassRegistry(tmp_path)
    assert (tmp_path / store.FILE).read_bytes() == before


def write_database(folder, sample):
    with sqlite3.connect(folder / store.FILE) as file:
        file.executescript((STORED / sample).read_text(encoding="utf-8"))
    file.close()


def test_the_stored_class_and_its_export_still_open(tmp_path):
    write_database(tmp_path, "class-1.sql")
    (live,) = ClassRegistry(tmp_path).classes()
    found = read_backup((STORED / "class-1.csv").read_text(encoding="utf-8"))
    for pupils, polls in ((live.pupils.values(), live.polls.values()), (found.pupils, found.polls)):
        assert [(one.name, sum(one.progress.done.values()), one.progress.missed, one.answers) for one in pupils] == [
            ("Ana", 1, set(), {1: ("no",)}),
            ("Ben", 0, {"S4"}, {}),
            ("Chloé", 0, {"S4"}, {1: ("yes",)}),
        ]
        assert [(poll.kind, poll.stage, poll.truth) for poll in polls] == [("judge", Stage.OVER, {"no"})]
    assert (
        [lesson["title"] for lesson in found.info.lessons.values()]
        == [live.lessons[live.info.lesson].title]
        == ["Mine"]
    )
    assert (live.tables[1].pupils(), live.tables[1].game.length >= 9) == ({1, 2, 3}, True)


def test_the_stored_class_of_version_2_and_its_export_still_open(tmp_path):
    write_database(tmp_path, "class-2.sql")
    (live,) = ClassRegistry(tmp_path).classes()
    found = read_backup((STORED / "class-2.csv").read_text(encoding="utf-8"))
    quiz = read_quiz((STORED / "quiz-1.txt").read_text(encoding="utf-8"))
    assert [one.topics for one in (quiz, *map(read_quiz, found.info.quizzes), *live.quizzes.values())] == [("S9",)] * 3
    for ana, ben, chloe in (live.pupils.values(), found.pupils):
        assert (ana.name, sum(ana.progress.first_time.values()), ana.answers) == ("Ana", 1, {1: ("no",)})
        assert [set(one.progress.quizzes[quiz.name].scores) for one in (ana, ben)] == [{100}, {0}]
        assert chloe.answers == {1: ("yes",)}
        assert [one.progress.skills["sniggle-send-back"].standing for one in (ana, ben)] == ["secure", SHAKY]
    assert (list(live.damaged), live.tables[1].pupils()) == ([], {1, 2, 3})


def test_the_stored_class_of_version_3_and_its_backup_still_open(tmp_path):
    write_database(tmp_path, "class-3.sql")
    (live,) = ClassRegistry(tmp_path).classes()
    found = read_backup((STORED / "class-3.json").read_text(encoding="utf-8"))
    for info, (ana, ben, chloe) in ((live.info, live.pupils.values()), (found.info, found.pupils)):
        assert (info.period, len(info.devices), len(info.taught), tables.points(info.league).total()) == (2, 3, 3, 1)
        assert (ana.name, ana.brought.done, chloe.answers) == ("Ana", {"sniggle": 1}, {1: ("yes",)})
        assert ben.progress.skills["sniggle-send-back"].standing == SHAKY
    assert (list(live.damaged), len(live.tables)) == ([], 2)
