"""Who is at which device, from one period to the next; and what the wall shows of them."""

import time

import pytest

from explorer.app.page_id import PageId
from explorer.classroom import forms
from explorer.classroom.shared import state
from tests.lessons.answering import answer
from tests.live_class.steps import backup, next_period, solved


def later(monkeypatch, seconds):
    then = time.time() + seconds
    monkeypatch.setattr(time, "time", lambda: then)


def test_the_wall_shows_no_name_beside_a_result_until_asked_and_hides_it_again(room, three, monkeypatch):
    teacher = room.teacher
    room.does(teacher, "Send to everyone")
    room.does(three[1], "Level 3", "Yes", "Try again", "Yes")
    assert "Stuck nowForward or sideways: Pupil " in teacher.screen.text
    for steps in ([], ["watch:2"], ["‹ The class", "Quiz", "Send a quiz"], ["Progress"]):
        room.does(teacher, *steps)
        assert "Ben" not in teacher.screen.html
    room.does(teacher, "Show names")
    assert "Ben" in teacher.screen.text
    assert "Ben" not in room.open(teacher=True, kept=teacher.kept).screen.html
    later(monkeypatch, forms.NAMES_SHOWN + 1)
    teacher.screen.tick()
    assert "Ben" not in teacher.screen.html


@pytest.mark.parametrize("ended", [True, False])
def test_on_swapped_tablets_each_answer_goes_into_the_right_row(room, three, ended):
    room.does(room.teacher, "Send to everyone")
    three[0].screen.click("i5")
    if ended:
        next_period(room)
    anas, bens = (room.scan(tab) for tab in three[:2])
    assert ("Who are you?" in anas.screen.text, anas.app.as_pupil.admitted) == (True, None)
    assert (anas.workspace.progress.name, "Start afresh" in anas.screen.labels()) == ("", False)
    room.does(anas, "Ben")
    assert "Ben" not in bens.screen.labels()
    room.does(bens, "Ana")
    assert ("0 of 24" in anas.screen.text, "1 of 24" in bens.screen.text) == (True, True)
    assert "Ben" in anas.screen.labels()
    room.does(anas, "Level 3", "No")
    room.does(bens, "Level 4")
    bens.screen.click("h3", "h5")
    assert solved(room) == {"Ana": [1, 4], "Ben": [3], "Chloé": []}
    assert not any(pupil.brought.has_work for pupil in room.live.pupils.values())


def test_a_tab_that_still_shows_the_last_pupil_adds_nothing_to_the_next_ones_row(room, three):
    room.does(room.teacher, "Send to everyone")
    room.does(three[1], "My class", "I am someone else")
    room.tabs.remove(left_open := three[0])  # it hears no news
    room.does(room.open(f"class={room.code}", kept=left_open.kept), "Ben")
    left_open.screen.click("i5")
    assert solved(room)["Ben"] == []
    left_open.close()


def test_a_device_that_comes_back_with_no_link_is_asked_too(room, three):
    room.does(room.teacher, "Send to everyone")
    room.leave(three[0])
    next_period(room)
    assert "Who are you?" in room.open(kept=three[0].kept).screen.text


@pytest.mark.parametrize("from_backup", [False, True])
@pytest.mark.parametrize("name", ["Ana", "Dan"])
def test_any_other_device_sees_no_names_and_waits(room, three, elsewhere, from_backup, name):
    room.does(room.teacher, "Send to everyone")
    three[0].screen.click("i5")
    room = elsewhere(backup(room)) if from_backup else next_period(room)
    assert not {"Ana", "Ben"} & set(room.open(f"class={room.code}").screen.labels())
    stranger = room.join(name)
    assert ("Your number is" in stranger.screen.text, stranger.workspace.progress.done) == (True, {})
    assert "Ana" in room.open(f"class={room.code}", kept=three[1].kept).screen.labels()
    room.does(room.teacher, "Let in")
    assert stranger.workspace.progress.done == ({"sniggle": 1} if name == "Ana" else {})


def test_the_teacher_undoes_a_wrong_tap_and_its_work_never_comes_back(room, three):
    room.does(room.teacher, "Send to everyone")
    three[0].screen.click("i5")
    tablet = next_period(room).scan(three[1])
    room.does(tablet, "Ana", "Level 3", "No")
    assert solved(room)["Ana"] == [1, 3]
    room.leave(tablet)
    room.does(room.teacher, "Ana", "That is not Ana", "Yes, for good")
    tablet = room.open(kept=tablet.kept)
    assert "Who are you?" in tablet.screen.text
    room.does(tablet, "Ana")
    assert solved(room)["Ana"] == [1]


def test_the_real_pupil_is_let_in_without_the_work_of_one_who_tapped_their_name(room, three):
    room.does(room.teacher, "Send to everyone")
    three[0].screen.click("i5")
    tablet = next_period(room).scan(three[1])
    room.does(tablet, "Ana", "Level 3", "No")
    ana = room.join("Ana")
    room.does(room.teacher, "Let in, and erase what the other device did as Ana")
    assert (solved(room)["Ana"], ana.workspace.progress.done) == ([1], {"sniggle": 1})
    assert "Who are you?" in tablet.screen.text


def test_levels_solved_before_joining_count_and_are_marked_unless_they_are_someone_elses(room):
    for name, mine in (("Ana", True), ("Ben", False)):
        home = room.open("lesson=sniggle")
        answer(home, home.workspace.models.learner, right=True)
        tab = room.scan(home)
        tab.screen.find("brings-work").use(mine)
        tab.screen.type("First name or nickname", name)
        room.does(tab, "Join")
    assert solved(room) == {"Ana": [1], "Ben": []}
    assert [one.done for one in tab.workspace.put_aside] == [{"sniggle": 1}]
    room.does(room.teacher, "Progress")
    assert 'title="1 of 24 (1 outside the class)' in room.teacher.screen.html


def test_two_pupils_of_one_name_in_two_classes_share_a_tablet_and_no_work(room):
    lea = room.join("Léa")
    room.does(room.teacher, "Send to everyone")
    lea.screen.click("i5")
    room.does(room.teacher, "Finish", "End for today")
    first = room.code
    room.start()
    tablet = room.scan(lea)
    assert tablet.screen.find("First name or nickname").value() == ""
    tablet.screen.type("First name or nickname", "Léa")
    room.does(tablet, "Join")
    assert solved(room) == {"Léa": []}
    room.teacher.app.as_teacher.reopen(room_code := first)
    room.code = room_code
    room.does(tablet := room.scan(tablet), "Léa")
    assert tablet.workspace.progress.done == {"sniggle": 1}


def test_on_binder_no_pupil_can_type_a_name(room, monkeypatch):
    monkeypatch.setenv("BINDER_REPO_URL", "https://example.org/games")
    tab = room.open(f"class={room.code}")
    assert [one.label for one in tab.screen.controls() if one.kind == "text"] == ["Class code"]
    tab.screen.choose("Choose a made-up name", "Otter")
    tab.screen.choose("And a number", "42")
    room.does(tab, "Join")
    assert list(solved(room)) == ["Otter 42"]
    for query in ("lesson=sniggle", "page=progress", f"seat={room.code}"):
        assert "First name or nickname" not in room.open(query).screen.labels()


def test_a_class_that_is_left_running_ends_by_itself_unless_someone_works(room, three, monkeypatch):
    room.does(room.teacher, "Send to everyone")
    for square in ("h3", "i5"):
        later(monkeypatch, state.QUIET - 60)
        three[0].screen.click(square)
        room.registry.tend()
        assert room.registry.in_session()
    later(monkeypatch, state.QUIET + 1)
    assert not room.registry.in_session()
    room.restart()
    assert (room.registry.in_session(), three[0].workspace.page_id) == (False, PageId.JOIN)
    room.does(room.teacher, "Reopen")
    assert "Who are you?" in three[0].screen.text
