"""A teacher and three pupils, each in a browser of their own, through a whole period."""

import csv
import re
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from explorer import share_code, sniggle
from explorer.classroom.shared.registry import ClassRegistry
from tests.browser.driving import User, app_server, free_port
from tests.live_class.room import copy_of

pytestmark = pytest.mark.slow

PHONE = {"width": 390, "height": 664, "has_touch": True}
NAMES = ("Ana", "Ben", "<b>Chloé")


def join(user, url, name, code=None):
    user.open(url)
    if code:
        user.page.locator('[data-act="go:join"]').click()
        user.type("Class code", code.lower())
    user.type("First name or nickname", name)
    user.page.keyboard.press("Enter")


def assert_accessible(*users):
    for user in users:
        found = Axe().run(user.page, context=".rx-app").response["violations"]
        assert [(one["id"], one["nodes"][0]["html"]) for one in found if one["impact"] in ("serious", "critical")] == []


def cards(user):
    return sorted(user.page.locator(".rx-card").evaluate_all("cards => cards.map((card) => card.ariaLabel)"))


def table_on_disk(folder):
    with TemporaryDirectory() as scratch:
        registry = ClassRegistry(copy_of(folder, Path(scratch) / "copy"))
        table = registry.classes()[0].tables[1]
        registry.close()
    return table


def play_a_turn(pupils, folder):
    """Whoever has the turn plays it by clicks. The test learns the game from the server's file, as no page can."""
    first = table_on_disk(folder)
    user = pupils[first.seats[first.game.turn].pupil - 1]
    user.sees("Your turn!")
    while (game := table_on_disk(folder).game).state.turns == first.game.state.turns:
        if game.waiting:
            user.page.locator('[data-act="receive"]').wait_for(state="detached")  # a card is drawn with no press
        elif moves := game.moves():
            user.page.locator(f'[data-act="pick:{moves[0].using}"]').first.click()
            user.settle().click(moves[0].source, moves[0].target)
            if (way := user.page.locator('[data-act="play:0"]')).count():
                way.click()
        else:
            user.page.locator(f'[data-act="discard:{game.hand[0]}"]').first.click()
        user.settle()
        assert table_on_disk(folder).game.length > game.length


def assert_each_sees_one_hand(pupils, folder):
    table = table_on_disk(folder)
    for number, user in enumerate(pupils, 1):
        hand = table.game.state.hands[table.game.players.index(table.colour_of(number))]
        expect(user.page.locator(".rx-card")).to_have_count(len(hand))
        assert len(set(cards(user))) == len(set(hand))
        assert str(table.game.seed) not in "".join(user.frames)


@pytest.fixture
def people(browser):
    """A killed server leaves errors in their consoles, but none may be ours, and none may go to another host."""
    users = [User(browser), User(browser), User(browser, **PHONE), User(browser), User(browser)]
    for user in users:
        user.frames = frames = []
        user.page.on("websocket", lambda line, to=frames: line.on("framereceived", lambda data: to.append(str(data))))
    yield users
    found = [([error for error in user.errors if "Traceback" in error], user.outside) for user in users]
    for user in users:
        user.close()
    assert found == [([], [])] * len(users)


def test_a_period_with_a_live_class(people, tmp_path):
    teacher, *pupils, tablet = people
    ana, ben, chloe = pupils
    port = free_port()
    with app_server(port=port, data=tmp_path) as server:
        teacher.open(server.teacher_url)
        teacher.page.locator('[data-act="go:class"]').click()
        teacher.press("Start a class")
        code = teacher.page.locator(".rx-class-code").inner_text()
        secret = re.search(r"[\w-]{20,}", server.teacher_url)[0]
        assert secret not in teacher.page.url + teacher.page.content() + "".join(teacher.frames)
        for user, name in zip(pupils, NAMES, strict=True):
            join(user, server.url, name, code) if user is ana else join(user, f"{server.url}?class={code}", name)
            user.sees(f"Hello, {name}!")
        teacher.sees("Invite 3/3")

        teacher.press("Send to everyone")
        for user in pupils:
            user.sees("Land on the star")
        ana.click("i5")
        ben.press("Level 3", "Yes", "Try again", "Yes")
        teacher.sees("Stuck nowForward or sideways: Pupil")
        expect(teacher.page.locator("td.rx-shaky")).to_have_count(2)
        assert_accessible(teacher)

        teacher.open(f"{server.url}?code={share_code(sniggle(red='e3', roll=(1, 1)))}").click("e3")
        teacher.press("Ask the class", "Where can the ringed piece go?")
        for user, squares in zip(pupils, (["d3", "e4", "f3"], ["e4", "e5"], ["e5"]), strict=True):
            user.sees("Mark every square")
            user.click(*squares)
            user.side.get_by_role("button", name="Send").click()
        teacher.sees("Answers: 3 of 3")
        teacher.press("Show the answers")
        expect(teacher.page.locator(".rx-bar b")).to_have_text(["2", "2", "1", "1"])
        teacher.click("e5")
        expect(teacher.page.locator('[data-rule="S4"]')).to_be_visible()
        teacher.press("Show the truth")
        ana.sees("Right!")
        assert_accessible(teacher, ana)
        teacher.press("Finish", "Pegs & Marbles", "Teach", "Tables")
        ben.sees("Not quite")  # the level that he was on, as he left it

        teacher.unfold("Other tables, and starting again")
        teacher.choose("Players at each table", "3")
        teacher.press("Pair the class")
        expect(teacher.page.locator(".rx-tables button")).to_have_count(1)
        for _ in range(3):
            play_a_turn(pupils, tmp_path)
        assert_each_sees_one_hand(pupils, tmp_path)
        assert_accessible(chloe)
        hands = [cards(user) for user in pupils]
        server.kill()

    ana.sees("is not answering")
    with app_server(port=port, data=tmp_path) as server:
        for user in (teacher, *pupils):
            expect(user.page.locator(".rx-lost")).to_have_count(0, timeout=60_000)
            user.wait_for_board()
        teacher.sees("Invite 3/3")
        assert [cards(user) for user in pupils] == hands
        join(tablet, f"{server.url}?class={code}", "ana")
        teacher.press("Let in")
        ana.sees("has no place in the class")
        pupils = [tablet, ben, chloe]
        for _ in range(3):
            play_a_turn(pupils, tmp_path)
        assert_each_sees_one_hand(pupils, tmp_path)

        teacher.press("Finish")
        with teacher.download("Export CSV").open(encoding="utf-8-sig") as file:
            rows = [[row[0], *row[-2:]] for row in csv.reader(file)][1:]
        assert rows == [
            ["<b>Chloé", "e5", "0"],
            ["Ana", "d3 e4 f3", "1"],
            ["Ben", "e4 e5", "0.25"],
        ]
