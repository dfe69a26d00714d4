"""Joining a class, and getting one's place back."""

import csv
import io

import pytest

from explorer import InvalidInput
from explorer.app.page_id import PageId
from explorer.classroom.shared import registry
from explorer.classroom.shared.export import read_backup
from explorer.engine import limits
from tests.live_class.steps import backup, exported, solved


def test_pupils_join_by_the_code_however_it_is_typed(room):
    pupil = room.open()
    pupil.screen.press("go:join")
    pupil.screen.type("Class code", f" {room.code[:2].lower()} -{room.code[2:]}")
    pupil.screen.type("First name or nickname", "  Léa \t B ")
    room.does(pupil, "Join")
    assert "Hello, Léa B!" in pupil.screen.text
    assert "Invite 1/1" in room.teacher.screen.text
    assert "Léa B" in room.teacher.screen.labels()
    room.leave(pupil)
    assert "Invite 0/1" in room.teacher.screen.text


@pytest.mark.parametrize(("name", "told"), [("", "Type a first name"), ("\u200b _", "Type a first"), ("x" * 25, "24")])
def test_a_name_has_limits(room, name, told):
    assert told in room.join(name).screen.text
    assert room.live.pupils == {}


def test_a_class_has_a_limit_and_can_be_locked(room, three, monkeypatch):
    monkeypatch.setattr(limits, "PUPILS", 3)
    assert "at most 3 pupils" in room.join("Dan").screen.text
    monkeypatch.setattr(limits, "PUPILS", 9)
    room.does(room.teacher, "Lock the class")
    assert "Your number is" in room.join("Dan").screen.text
    assert "Hello, Ana" in three[0].load().screen.text
    room.does(room.teacher, "Unlock the class")
    assert "Hello, Dan" in room.join("Dan").screen.text


def test_wrong_codes_are_slowed_down_for_a_page_and_for_an_address(room, monkeypatch):
    now = [1000.0]
    monkeypatch.setattr(registry.time, "monotonic", lambda: now[0])

    def refusal(code, page, sender="a"):
        with pytest.raises(InvalidInput) as raised:
            room.registry.join(code, "Ana", "ticket", page, sender)
        return raised.value.key

    assert [refusal("WRONG", 0) for _ in range(4)] == ["class-code"] * 3 + ["wait"]
    assert refusal(room.code, 0) == "wait"
    assert [refusal("WRONG", page) for page in range(1, 19)] == ["class-code"] * 17 + ["wait"]
    assert refusal("WRONG", 99, "another address") == "class-code"
    now[0] += 3
    room.registry.join(room.code, "Ana", "ticket", 0, "a")
    assert room.registry.pupil(room.code, "ticket").pupil.name == "Ana"


def test_a_place_moves_to_another_device_only_if_the_teacher_lets_it(room, three):
    room.does(room.teacher, "Send to everyone")
    three[0].screen.click("i5")
    room.does(three[0], "Next")
    impostor = room.join("ANA")
    number = impostor.screen.text.partition("Your number is ")[2][:2]
    assert f"Ana, number {number}: already here on another device." in room.teacher.screen.text
    assert impostor.app.as_pupil.admitted is None
    room.does(room.teacher, "Refuse")
    assert "has no place in the class" in impostor.screen.text
    tablet = room.join("ana")
    room.does(room.teacher, "Let in")
    assert (tablet.workspace.page_id, tablet.workspace.models.learner.index) == (PageId.LEARN, 1)
    assert "1 of 24 solved" in tablet.screen.text
    assert "has no place in the class" in three[0].screen.text
    assert len(room.live.pupils) == 3


def test_on_a_shared_computer_the_next_pupil_has_none_of_the_last_ones_work(room, three):
    room.does(room.teacher, "Send to everyone")
    shared = three[0]
    shared.screen.click("i5")
    room.does(shared, "My class", "I am someone else")
    shared.screen.type("First name or nickname", "Dan")
    room.does(shared, "Join")
    assert "0 of 24 solved" in shared.screen.text
    assert solved(room) == {"Ana": [1], "Ben": [], "Chloé": [], "Dan": []}


def test_the_teacher_renames_and_removes(room, three):
    teacher = room.teacher
    room.does(teacher, "Ben")
    teacher.screen.type("New name", "ana")
    room.does(teacher, "Rename")
    assert "already in this class" in teacher.screen.text
    teacher.screen.type("New name", "Benjamin")
    room.does(teacher, "Rename")
    assert "Hello, Benjamin" in three[1].screen.text
    room.does(teacher, "Remove from the class", "Yes, for good")
    assert "has no place in the class" in three[1].screen.text
    assert b"Benjamin" not in b"".join(path.read_bytes() for path in room.folder.iterdir())
    assert list(solved(room)) == ["Ana", "Chloé"]


def test_names_stay_text(room):
    room.join('<i>x"&')
    room.join("=1+1")
    for view in ("Invite", "Progress", "Show names", "Tables", "Pair the class"):
        room.does(room.teacher, view)
    assert '<i>x"&' in room.teacher.screen.text
    assert not any("<i>" in tab.screen.html for tab in room.tabs)
    text = exported(room).decode("utf-8-sig")
    assert [row[0] for row in csv.reader(io.StringIO(text))] == ["Name", '<i>x"&', "'=1+1"]
    room.does(room.teacher, "A page for each pupil")
    assert b"<i>" not in room.teacher.downloads[-1]
    assert [pupil.name for pupil in read_backup(backup(room).decode()).pupils] == ['<i>x"&', "=1+1"]


def test_a_pupil_who_was_removed_while_away_is_told_so(room, three):
    room.does(room.teacher, "Send to everyone")
    room.leave(three[0])
    room.teacher.app.as_teacher.remove(1)
    assert "has no place in the class" in room.open(kept=three[0].kept).screen.text
