"""A class over several periods, each pupil in a browser of their own."""

import csv
import re
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from playwright.sync_api import expect

from explorer.analysis.jobs import finish
from explorer.classroom.shared.registry import ClassRegistry
from explorer.draw.scene import last_moves
from explorer.files.positions import make_rules
from explorer.lessons.levels import MOVING
from explorer.lessons.practice import seeking
from tests.browser.driving import app_server
from tests.browser.test_live_class import PHONE, assert_accessible, join
from tests.live_class.room import copy_of

NAMES = ("Ana", "Ben", "Marie-Charlotte B.")
PROJECTOR = {"width": 1024, "height": 768}


@contextmanager
def on_disk(folder):
    """The test works pupils' questions out from the server's file, as no other page can."""
    with TemporaryDirectory() as scratch, closing(ClassRegistry(copy_of(folder, Path(scratch) / "copy"))) as registry:
        yield registry.classes()[0].load()


def questions(folder, pupil):
    with on_disk(folder) as live:
        (quiz,), identity = live.quizzes.values(), live.pupils[pupil].progress.identity
    order = quiz.order(identity)
    return [finish(quiz.question(identity, topic, order[:n].count(topic))) for n, topic in enumerate(order)]


def exercise(user, rule):
    """The one on show in Practice, from its number."""
    seed = int(re.search(r"Exercise (\d+)", user.side.inner_text())[1])
    return finish(seeking(make_rules("sniggle"), rule, seed, counts=True))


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


def rows(teacher, table):
    return teacher.page.locator(f"{table} tbody tr").evaluate_all(
        "rows => rows.map((row) => [...row.children].map((cell) => cell.textContent))"
    )


def assert_nothing_is_cut(teacher):
    cut = teacher.page.locator(".rx-grid :is(.rx-name, td), .rx-grids, .rx-strip > *, .rx-class-code").evaluate_all(
        "parts => parts.filter((part) => part.scrollWidth > part.clientWidth + 1).map((part) => part.textContent)"
    )
    assert cut == []


def start(new_user, server, names):
    teacher = new_user(**PROJECTOR).open(f"{server.teacher_url}&page=plan")
    teacher.press("Start a class")
    link = f"{server.url}?class={teacher.page.locator('.rx-class-code').inner_text()}"
    pupils = [new_user(**PHONE) if n else new_user() for n in range(len(names))]
    for user, name in zip(pupils, names, strict=True):
        join(user, link, name)
    teacher.sees(f"Invite {len(names)}/{len(names)}")
    return teacher, link, pupils


def assert_no_name(teacher):
    assert not [name for name in NAMES if name in teacher.page.locator(".rx-app").inner_html()]


@pytest.mark.slow
def test_two_pupils_go_through_two_periods_on_swapped_tablets(new_user, tmp_path):
    with app_server("--ready", "0", data=tmp_path) as server:
        teacher, link, (one, other) = start(new_user, server, NAMES[:2])
        teacher.press("Send to everyone")
        one.sees("Land on the star")
        one.click("i5")
        other.press("Level 3", "Yes", "Try again", "Yes")
        teacher.sees("Stuck nowForward or sideways: Pupil")
        assert_no_name(teacher)
        teacher.press("Finish", "End for today", "Reopen")

        for tablet, name in ((one, "Ben"), (other, "Ana")):
            tablet.page.goto("about:blank")
            tablet.open(link).sees("Who are you?")
            assert_accessible(tablet)
            tablet.press(name)
            expect(tablet.page.locator(".rx-own-name")).to_have_text(name)
            expect(tablet.page.locator(".rx-own-name")).to_be_in_viewport(ratio=1)
        other.sees("1 of 24 solved")
        teacher.press("Send to everyone")
        for tablet, reply in ((one, "5"), (other, "4")):
            tablet.sees("How many pawns")
            act(tablet, f"answer:{reply}")
        expect(teacher.page.locator("td.rx-shaky")).to_have_count(4)
        assert_no_name(teacher)
        teacher.press("Show names")
        assert [[*row[:3], row[-1]] for row in rows(teacher, ".rx-grid")] == [
            ["Ana", "✓", "✓", "2"],
            ["Ben", "✗", "✗", "0"],
        ]
        teacher.page.reload()
        teacher.wait_for_board().sees("Pupil 1")
        assert_no_name(teacher)
        for user in (teacher, one, other):
            user.page.goto("about:blank")


@pytest.mark.slow
def test_a_stage_a_quiz_practice_that_makes_a_skill_secure_and_two_rounds_of_a_league(new_user, tmp_path):
    with app_server("--ready", "0", data=tmp_path) as server:
        teacher, _, pupils = start(new_user, server, NAMES)
        ana, ben, marie = pupils
        teacher.choose("Lesson to send", "Sniggle 3. Sending back")
        teacher.press("Send to everyone")
        for user in pupils:
            user.sees("Send an opponent back")
            user.click("e3", "f5")

        teacher.press("Quiz")
        teacher.side.get_by_label("Sending back").uncheck()
        teacher.settle().press("Send a quiz")
        for number, user in ((1, ana), (2, ben)):
            user.sees("Question 1 of 5")
            for n, level in enumerate(questions(server.data, number)):
                answer(user, level, right=user is ana or n < 3)
                act(user, "go_on")
        ben.sees("3 of 5 right")
        teacher.sees(re.compile(r"To teach again: Shelter \(1 of 3\).*Finished: 2 of 3"))
        assert_no_name(teacher)
        assert_accessible(teacher, ben, marie)

        teacher.press("Send practice on it")
        ben.sees("shaky ✗✗")
        for standing in ("shaky ✗✓", "secure ✓✓"):
            expect(ben.page.locator('[data-act="stop"]')).to_have_count(0, timeout=60_000)
            answer(ben, exercise(ben, "S10"), right=True)
            ben.sees(standing)
            ben.press("Next")
        teacher.press("Progress", "Show names")
        assert [row[5] for row in rows(teacher, ".rx-grid")] == ["✓✓", "✓✓", ""]
        assert_nothing_is_cut(teacher)

        teacher.press("Tables", "Next round")
        for user in pupils:
            expect(user.page.locator(".rx-seats")).to_be_visible()
        for _ in range(2):  # the bell rings
            teacher.page.locator(".rx-tables > button").first.click()
            teacher.settle().side.get_by_role("button", name="Give the win").first.click()
            teacher.settle().press("‹ The class")
        teacher.side.get_by_label("Play on paper").check()
        teacher.settle().press("Next round")
        teacher.page.locator(".rx-match button").first.click()
        teacher.settle().press("Standings")
        assert_accessible(teacher)
        with on_disk(server.data) as live:
            first, second = ({frozenset(match.players) for match in matches} for matches in live.info.league)
            winners = [match.winner for matches in live.info.league for match in matches]
        assert (len(first | second), sum(winner is not None for winner in winners)) == (4, 3)
        teacher.press("Finish")
        with teacher.download("Export CSV").open(encoding="utf-8-sig") as file:
            found = [(row["Sniggle: Shelter"], int(row["League: points"])) for row in csv.DictReader(file)]
        assert found == list(zip(("secure", "secure", "not met"), map(winners.count, (1, 2, 3)), strict=True))
        for user in (teacher, *pupils):
            user.page.goto("about:blank")


@pytest.mark.slow
def test_a_notebook_keeps_a_pupils_work_for_its_next_run(lab, new_user):
    cell = "from explorer import explore\nexplore(page='learn')"
    user = new_user().run_cells(lab, cell)
    user.click("h3", "i5")
    user.sees("1 of 24 solved")
    user.run_cells(lab, cell).sees("1 of 24 solved")
