"""A class of three goes through a lesson and a quiz, and carries on from its export on another server."""

import csv
import re
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from playwright.sync_api import expect

from explorer.analysis.jobs import finish
from explorer.classroom.shared.registry import ClassRegistry
from explorer.draw.scene import last_moves
from explorer.lessons.levels import MOVING
from tests.browser.driving import app_server
from tests.browser.test_live_class import PHONE, assert_accessible, join
from tests.live_class.room import copy_of

NAMES = ("Ana", "Ben", "Marie-Charlotte B.")
PROJECTOR = {"width": 1024, "height": 768}


def questions(folder, pupil):
    """The test works a pupil's questions out from the server's file, as no other page can."""
    with TemporaryDirectory() as scratch, closing(ClassRegistry(copy_of(folder, Path(scratch) / "copy"))) as registry:
        (live,) = registry.classes()
        (quiz,), identity = live.quizzes.values(), live.pupils[pupil].progress.identity
    order = quiz.order(identity)
    return [finish(quiz.question(identity, topic, order[:n].count(topic))) for n, topic in enumerate(order)]


def act(user, name):
    user.page.locator(f'[data-act="{name}"]').first.click()
    user.settle()


def answer(user, level, right):
    expect(user.page.locator('[data-act="stop"]')).to_have_count(0, timeout=60_000)  # the question is still sought
    if level.goal.kind in MOVING and right:
        for move in last_moves(next(level.solutions())):
            act(user, f"pick:{move.using}")
            user.click(move.source, move.target)
            if user.page.locator('[data-act="play:0"]').count():
                act(user, "play:0")
    elif level.goal.kind in MOVING:
        game, source = level.game, level.game.moves()[0].source
        taken = {move.target for move in game.moves()} | {square for own in game.pieces.values() for square in own}
        user.click(source, max(sorted(set(game.graph) - taken), key=lambda to: game.ways(source, to)[0].closeness))
    elif level.goal.kind == "mark":
        user.click(*{move.target for move in level.reached() if right})
        act(user, "check_marks")
    else:
        act(user, "answer:" + next(one for one in level.options() if (one in level.right_options()) == right))
    expect(user.page.locator(".rx-yes" if right else ".rx-alert").first).to_be_visible()
    act(user, "go_on")


def rows(teacher, table):
    return teacher.page.locator(f"{table} tbody tr").evaluate_all(
        "rows => rows.map((row) => [...row.children].map((cell) => cell.textContent))"
    )


def assert_nothing_is_cut(teacher):
    cut = teacher.page.locator(".rx-grid :is(.rx-name, td), .rx-grids, .rx-strip > *, .rx-class-code").evaluate_all(
        "parts => parts.filter((part) => part.scrollWidth > part.clientWidth + 1).map((part) => part.textContent)"
    )
    assert cut == []


def bring_pupils(new_user, server, teacher):
    code = teacher.page.locator(".rx-class-code").inner_text()
    pupils = [new_user(), new_user(), new_user(**PHONE)]
    for user, name in zip(pupils, NAMES, strict=True):
        join(user, f"{server.url}?class={code}", name)
    teacher.sees("3 of 3 here")
    return pupils


@pytest.mark.slow
def test_a_class_takes_a_lesson_and_a_quiz_and_carries_on_from_its_export(new_user, tmp_path):
    with app_server("--ready", "0", data=tmp_path / "first") as server:
        teacher = new_user(**PROJECTOR).open(f"{server.teacher_url}&page=class")
        teacher.press("Start a class")
        ana, ben, marie = pupils = bring_pupils(new_user, server, teacher)
        teacher.press("Send to everyone")
        for user in pupils:
            user.sees("Land on the star")
        ben.press("Hint")
        for user in pupils:
            user.click("i5")
        ana.press("Level 3", "No")
        ben.press("Level 3", "Yes")
        expect(teacher.page.locator("td.rx-slipped")).to_have_count(1)
        grid = [["Ana", "✓", "", "✓"], ["Ben", "(✓)", "", "S15"], [NAMES[2], "✓", "", ""]]
        assert [row[:4] for row in rows(teacher, ".rx-grid")] == grid
        assert_nothing_is_cut(teacher)

        teacher.press("Quiz", "Send a quiz")
        asked = [questions(server.data, pupil) for pupil in (1, 2, 3)]
        for user, levels in zip(pupils, (*asked[:2], asked[2][:2]), strict=True):
            user.sees("Question 1 of 6")
            for level in levels:
                answer(user, level, right=user is not ben or level.rule != "S15")
        ben.sees("3 of 6 right")
        teacher.sees(re.compile("Finished: 2 of 3.*To teach again: S15"))
        expect(teacher.page.locator(".rx-quiz-results")).to_contain_text("2 of 2 right so far")
        results = rows(teacher, ".rx-quiz-results")
        assert results[:2] == [["Ana", "right", "right", "6 of 6 right"], ["Ben", "right", "wrong", "3 of 6 right"]]
        assert_accessible(teacher, ben, marie)
        teacher.press("Export, end")
        export = teacher.download("Export CSV")
        with export.open(encoding="utf-8-sig") as file:
            assert [[row[0], *row[-5:-2]] for row in csv.reader(file)][1:] == results
        for user in (teacher, *pupils):
            user.page.goto("about:blank")

    with app_server("--ready", "0", data=tmp_path / "second") as server:
        teacher = new_user(**PROJECTOR).open(f"{server.teacher_url}&page=class")
        teacher.side.locator('[data-act="open-export"]').set_input_files(export)
        ana, ben, marie = pupils = bring_pupils(new_user, server, teacher)
        marie.sees("Question 3 of 6")
        for level in asked[2][2:]:
            answer(marie, level, right=True)
        teacher.press("Quiz")
        teacher.sees("Finished: 3 of 3")
        assert rows(teacher, ".rx-quiz-results") == [*results[:2], [NAMES[2], "right", "right", "6 of 6 right"]]
        act(ben, "go:learn")
        ben.press("No")  # on the level where he stopped
        teacher.press("Progress")
        expect(teacher.page.locator("td.rx-helped")).to_have_count(2)
        grid[1][3] = "(✓)"
        assert [row[:4] for row in rows(teacher, ".rx-grid")] == grid
        teacher.press("Quiz", "Send practice on it")
        expect(ana.side.get_by_label("Rule", exact=True).locator("[selected]")).to_contain_text("S15")
        for user in (teacher, *pupils):
            user.page.goto("about:blank")
