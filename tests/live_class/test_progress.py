"""What the teacher sees of the pupils, and sends them."""

import csv
import io
from datetime import date

from explorer import sniggle
from explorer.app.page_id import PageId
from explorer.draw.classes import long_date
from explorer.draw.scene import pieces_of
from explorer.lessons import own
from explorer.lessons.courses import stages
from explorer.lessons.levels import Goal
from explorer.text import say
from tests.live_class.steps import POSITION, exported, grid, solved
from tests.screen import go, play
from tests.tab import Tab


def test_one_account_gives_the_first_table_the_csv_the_printed_pages_and_the_codes(room, three):
    ana, ben, chloe = three
    room.does(room.teacher, "Send to everyone")
    ana.screen.click("i5")
    room.does(ana, "Level 3", "No")
    room.does(ben, "Level 3", "Yes", "Try again", "Yes")
    room.does(chloe, "Hint")
    chloe.screen.click("i5")
    steps = "Forward or sideways"
    assert grid(room) == {"Ana": {steps: "secure"}, "Ben": {steps: "shaky"}, "Chloé": {}}
    assert f"To teach again: {steps} (1 of 3)" in room.teacher.screen.text
    assert f"Stuck now{steps}: Ben" in room.teacher.screen.text
    table = room.teacher.screen.text.partition("NameForward")[2]
    rows = list(csv.DictReader(io.StringIO(exported(room).decode("utf-8-sig"))))
    assert [row[f"Sniggle: {steps}"] for row in rows] == ["secure", "shaky", "not met"]
    assert [(row["Sniggle: right first time"], row["Sniggle: right after help"]) for row in rows] == [
        ("2", "0"),
        ("0", "0"),
        ("0", "1"),
    ]
    room.does(room.teacher, "A page for each pupil")
    _, *pages = room.teacher.downloads[-1].decode().split("<h1>")
    assert [(page.split("<")[0], "● secure" in page, "To practise next" in page) for page in pages] == [
        ("Ana", True, False),
        ("Ben", False, True),
        ("Chloé", False, True),
    ]
    assert long_date(date.today(), "en") in pages[0]
    assert "Sniggle, levels solved: 2 of 24" in pages[0]
    room.does(ben, "My class", "My progress")
    assert f"{steps}Practiseshaky ✗" in ben.screen.text
    by_codes = Tab("page=class")
    by_codes.screen.upload("\n".join(tab.workspace.progress.code() for tab in three).encode())
    assert table in by_codes.screen.text


def test_a_lesson_that_is_edited_and_sent_again_keeps_its_other_levels_even_for_the_absent(room, three):
    draft = room.teacher.workspace.lesson
    for goal in (Goal("capture"), Goal("land", target="e4")):
        draft.add(own.make_level(sniggle(**POSITION), goal))
    room.does(room.teacher, "Send to everyone")
    three[0].screen.click("f5")
    room.leave(three[0])
    draft.replace_level(draft.levels[1], own.make_level(sniggle(**POSITION), Goal("land", target="d3")))
    room.does(room.teacher, "Send to everyone")
    assert solved(room, draft.lesson().name)["Ana"] == [1]


def test_the_teacher_sees_a_pupils_board_as_it_changes_and_cannot_touch_it(room, three):
    room.does(room.teacher, "Send to everyone", "watch:1")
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
    assert grid(room)["Dan"] == {"Sending back": "shaky"}
    play(teacher.app, half := sniggle(red="e3 k4", roll=(1, 2)).play("e3", "e4"))
    room.does(teacher, "Send this position")
    assert {(tab.workspace.page_id, tab.app.game.state.rest) for tab in three} == {(PageId.COACH, 2)}
    assert three[0].app.game.pieces == half.pieces


def test_the_position_sent_or_asked_about_is_the_one_on_the_board(room, three):
    teacher, level = room.teacher, own.make_level(sniggle(**POSITION), Goal("capture"))
    teacher.workspace.lesson.add(level)
    for place in set(PageId) - {PageId.ASK, PageId.WATCH}:
        go(teacher.app, place)
        teacher.screen.wait()
        if "Send this position" in teacher.screen.labels():
            tasks = room.live.info.tasks
            room.does(teacher, "Send this position")
            if room.live.info.tasks > tasks:
                assert pieces_of(three[0].app.game) == teacher.app.board.pieces, place
                assert "Position sent" in teacher.screen.text
    go(teacher.app, "lesson")
    room.does(teacher, "Send the lesson to the class", "watch:1", "Ask the class", "ask:mark")
    assert room.live.poll.level.game.pieces == level.game.pieces
