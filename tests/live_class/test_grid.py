"""What the teacher sees of the pupils, and sends them."""

from explorer import sniggle
from explorer.app.page_id import PageId
from explorer.draw.scene import pieces_of
from explorer.lessons import own
from explorer.lessons.courses import stages
from explorer.lessons.levels import Goal
from explorer.text import say
from tests.live_class.steps import POSITION, grid


def test_the_grid_shows_who_is_where_and_who_is_stuck_on_which_rule(room, three):
    ana, ben, chloe = three
    room.does(room.teacher, "Send to everyone")
    ana.screen.click("i5")
    for pupil, tries in ((ben, 2), (chloe, 1)):
        pupil.screen.press("Level 3")
        for n in range(tries):
            pupil.screen.press(*["Try again"] * n, "Yes")
    room.does(ana, "Next")
    assert grid(room) == {
        "Ana": {1: ("rx-passed", "✓"), 2: ("rx-here", "●")},
        "Ben": {3: ("rx-stuck", "rx-here", "S15")},
        "Chloé": {3: ("rx-slipped", "rx-here", "S15")},
    }
    assert f"Stuck nowS15 {say('title-S15')}: Ben" in room.teacher.screen.text
    assert "in any workS15" in room.teacher.screen.text
    assert "(2 of 3)" in room.teacher.screen.text
    room.does(room.teacher, "Hide names")
    assert list(grid(room)) == ["Pupil 1", "Pupil 2", "Pupil 3"]
    assert "Ben" not in room.teacher.screen.html


def test_the_teacher_sees_a_pupils_board_as_it_changes_and_cannot_touch_it(room, three):
    room.does(room.teacher, "Send to everyone", "Ana")
    room.teacher.screen.click("i5")
    assert "h3" in room.teacher.app.board.pieces
    three[0].screen.click("i5")
    room.settle()
    assert "i5" in room.teacher.app.board.pieces


def test_a_pause_stops_every_click_and_loses_nothing(room, three):
    ana = three[0]
    room.does(room.teacher, "Send to everyone")
    ana.screen.click("h3")
    room.does(room.teacher, "Pause everyone")
    ana.screen.click("i5")
    assert "Eyes on your teacher" in ana.load().screen.text
    room.does(room.teacher, "Paused: carry on")
    assert (ana.app.board.scene.selected, ana.workspace.progress.done) == ("h3", {})


def test_a_stage_a_lesson_and_a_position_reach_everyone_even_a_latecomer(room, three):
    teacher = room.teacher
    teacher.screen.choose("Lesson to send", "Pegs & Marbles 2. " + say(f"stage-{stages('pegs')[1]}", game="pegs"))
    room.does(teacher, "Send to everyone")
    assert {(tab.workspace.game_name, tab.workspace.models.learner.index > 0) for tab in three} == {("pegs", True)}
    teacher.workspace.lesson.add(own.make_level(sniggle(**POSITION), Goal("capture"), "Mine"))
    teacher.screen.choose("Lesson to send", "My lesson")
    room.does(teacher, "Send to everyone")
    late = room.join("Dan")
    assert all("Mine" in tab.screen.text for tab in (*three, late))
    late.screen.click("f5")
    room.settle()
    assert grid(room)["Dan"] == {1: ("rx-passed", "rx-here", "✓")}
    teacher.workspace.play(half := sniggle(red="e3 k4", roll=(1, 2)).play("e3", "e4"))
    room.does(teacher, "Send this position")
    assert {(tab.workspace.page_id, tab.app.game.state.rest) for tab in three} == {(PageId.PLAY, 2)}
    assert three[0].app.game.pieces == half.pieces


def test_the_position_sent_or_asked_about_is_the_one_on_the_board(room, three):
    teacher, level = room.teacher, own.make_level(sniggle(**POSITION), Goal("capture"))
    teacher.workspace.lesson.add(level)
    for place in set(PageId) - {PageId.ASK, PageId.WATCH}:
        teacher.app.go(place)
        teacher.screen.wait()
        if "Send this position" in teacher.screen.labels():
            tasks = room.live.info.tasks
            room.does(teacher, "Send this position")
            if room.live.info.tasks > tasks:
                assert pieces_of(three[0].app.game) == teacher.app.board.pieces, place
                assert "Position sent" in teacher.screen.text
    teacher.app.go("lesson")
    room.does(teacher, "Send the lesson to the class", "Ana", "Ask the class", "ask:mark")
    assert room.live.poll.level.game.pieces == level.game.pieces
