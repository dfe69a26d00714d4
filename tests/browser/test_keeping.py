"""Reloads, other tabs, a storage that fails, a line that drops and a server that goes."""

import json
import re
from contextlib import ExitStack

import psutil
import pytest
from playwright.sync_api import expect

from explorer import pegs, sniggle
from explorer.files import codes, records
from tests.browser.driving import PYTHON, User, app_server, free_port, serving
from tests.browser.router import router

pytestmark = pytest.mark.slow

# A 7 to split, against the computer.
SPLIT = records.Saved(pegs(red="t10 t30", hand=["7", "2", "3", "4", "5"]), seats={"blue": "coach"}, played=True)
MID_TURN = "?code=" + codes.pack(records.screen_record(SPLIT))
LESSON = "?lesson=sniggle"
LOST = ".rx-lost"


def screen(user):
    """The pieces, and the words beside them."""
    pieces = user.root.locator(".rx-board .rx-pieces").evaluate("pieces => pieces.textContent + pieces.children.length")
    return pieces, user.root.locator(".rx-side > .rx-column").inner_text()


def begin(user, url, query):
    user.open(url + query)
    if query == LESSON:
        user.click("h3")
    else:
        user.root.locator('[data-act="pick:7"]').click()
        user.settle()
        user.click("t10", "t12")
    return screen(user)


def finish(user, query):
    if query == LESSON:
        user.click("i5")
        user.sees("1 of 24")
    else:
        user.click("t35")
        user.sees("Blue to play")
        user.sees("Red to play")  # so the computer has its seat still, and has played


@pytest.fixture
def cut_off(browser):
    """Users whose browser will log failed connections."""
    with ExitStack() as stack:

        def make():
            stack.callback((user := User(browser)).close)
            return user

        yield make


@pytest.mark.parametrize("query", [MID_TURN, LESSON], ids=["turn", "lesson"])
def test_a_reload_resumes(app, new_user, query):
    before = begin(user := new_user(), app.url, query)
    user.page.reload()
    assert screen(user.wait_for_board()) == before
    finish(user, query)


def test_a_dropped_connection_shows_and_mends(app, cut_off):
    with router(app.url) as (url, down):
        users = {query: cut_off() for query in (MID_TURN, LESSON)}
        for query, user in users.items():
            begin(user, url, query)
        users[MID_TURN].click("t35")  # the computer's turn begins
        down.set()
        for user in users.values():
            expect(user.root.locator(LOST)).to_be_visible(timeout=5000)
        down.clear()
        for user in users.values():
            expect(user.root.locator(LOST)).to_have_count(0, timeout=60_000)
            user.wait_for_board()
        users[MID_TURN].sees("Red to play")
        finish(users[LESSON], LESSON)


def test_a_restarted_server_is_found_again(cut_off):
    port = free_port()
    command = [PYTHON, "-m", "explorer", "app", "--port", str(port), "--no-browser", "--ready", "0"]
    users = {query: cut_off() for query in (MID_TURN, LESSON)}
    with serving(command, port) as server:
        before = {query: begin(user, server.url, query) for query, user in users.items()}
        for process in [psutil.Process(server.pid), *psutil.Process(server.pid).children(recursive=True)]:
            process.kill()
        for user in users.values():
            expect(user.root.locator(LOST)).to_be_visible(timeout=5000)
    with serving(command, port):
        for query, user in users.items():
            expect(user.root.locator(LOST)).to_have_count(0, timeout=60_000)
            assert screen(user.wait_for_board()) == before[query]
            finish(user, query)


def test_a_page_whose_place_was_reclaimed_comes_back_when_touched(cut_off):
    with app_server("--ready", "0", "--idle", "6") as server:
        (user := cut_off()).page.clock.install()
        before = begin(user, server.url, MID_TURN)
        sockets = []
        user.page.on("websocket", sockets.append)
        user.page.clock.fast_forward("10:00")  # long after the last touch, a page asks nothing
        user.page.wait_for_timeout(12_000)
        assert not sockets
        with user.page.expect_navigation():
            user.page.mouse.click(5, 5)
        assert screen(user.wait_for_board()) == before


def test_a_page_that_slept_longer_than_its_place_was_kept_comes_back_by_itself(cut_off):
    with app_server("--ready", "0", "--idle", "12") as server, router(server.url) as (url, down):
        before = begin(user := cut_off(), url, MID_TURN)
        down.set()
        user.page.wait_for_timeout(6000)
        with user.page.expect_navigation(timeout=10_000):
            down.clear()
        assert screen(user.wait_for_board()) == before


@pytest.mark.parametrize("script", ["widgets.js", "page.css", "[0-9a-f]{12}.js", "[0-9a-f]{12}.css"])
def test_a_page_that_fails_to_load_tries_again(app, cut_off, script):
    user = cut_off()
    user.page.route(re.compile(f"/{script}$"), lambda route: route.abort(), times=1)
    user.open(app.url).sees("Learn")
    assert not user.outside


def test_in_a_frame_as_on_the_static_site(app, new_user):
    user = new_user()
    outer = '<link rel="icon" href="data:,"><iframe id="rx-frame" src="/" style="position: fixed; inset: 0" '
    outer += 'width="100%" height="100%" frameborder="0"></iframe>'
    user.page.route("**/site*", lambda route: route.fulfill(body=outer, content_type="text/html"))
    user.root = user.page.frame_locator("#rx-frame")
    before = begin(user, app.url + "site", MID_TURN)
    user.press("Explore")
    user.page.reload()
    user.wait_for_board().sees("Cards")
    user.page.evaluate("history.back()")
    user.sees("Take back")
    assert screen(user.settle()) == before


def test_back_and_forward_two_tabs_and_starting_afresh(app, new_user):
    user = new_user().open(app.url)
    first = user.page
    user.press("Teach", "Lesson")
    user.type("Title of the lesson", "First")
    user.press("Explore")
    first.go_back()
    expect(user.side.get_by_label("Title of the lesson")).to_have_value("First")
    first.go_forward()
    user.sees("Rolls")
    first.go_back()
    user.sees("Title of the lesson")

    user.page = user.root = user.context.new_page()
    user.open(app.url).sees("Title of the lesson")
    user.type("Title of the lesson", "Second")
    user.page.close(run_before_unload=True)
    user.page = user.root = first
    first.reload()
    expect(user.wait_for_board().side.get_by_label("Title of the lesson")).to_have_value("First")

    def stored():
        return first.evaluate("JSON.stringify(localStorage)")

    user.press("Play", "Save, open")
    with first.expect_navigation():
        user.side.locator("[data-act^=turn_to]").click()
    expect(user.wait_for_board().side.get_by_label("Title of the lesson")).to_have_value("Second")
    user.press("Play", "Save, open", "Start afresh")
    user.sees("the work left in one other tab")
    assert all(title in stored() for title in ("First", "Second"))
    user.press("Erase everything")
    assert not any(title in stored() for title in ("First", "Second"))


def test_a_level_solved_in_one_tab_stays_solved_whatever_the_other_does(app, new_user):
    user = new_user().open(app.url + LESSON)
    older = user.page
    user.page = user.root = user.context.new_page()
    user.open(app.url + LESSON).click("h3", "i5")
    user.page.close(run_before_unload=True)
    user.page = user.root = older
    user.press("Rulebook")  # which makes this tab's copy the latest
    older.close(run_before_unload=True)
    user.page = user.root = user.context.new_page()
    user.open(f"{app.url}?page=progress").sees("1 of 24")


@pytest.mark.parametrize(
    ("script", "told"),
    [
        (
            "Object.defineProperty(window, 'localStorage', {get() { throw new Error() }})",
            "let",
        ),
        ("for (let n = 2 ** 23; n >= 1; n /= 2) try { localStorage.setItem(n, 'x'.repeat(n)) } catch {}", "is full"),
    ],
    ids=["blocked", "full"],
)
def test_a_storage_that_fails_is_told_once(app, new_user, script, told):
    user = new_user()
    user.page.add_init_script(script)
    user.open(app.url + MID_TURN).sees(told)
    user.press("Download my work", "OK")
    assert json.loads(user.download("Download the game").read_text())["seats"] == {"blue": "coach"}
    expect(user.side).not_to_contain_text("before you close")


def test_a_page_with_no_websocket_says_so(app, cut_off):
    user = cut_off()
    closed = f"ws://127.0.0.1:{free_port()}/"
    user.page.add_init_script(f"window.WebSocket = class extends WebSocket {{ constructor() {{ super('{closed}') }} }}")
    user.page.goto(app.url)
    expect(user.page.get_by_text("may block WebSockets")).to_be_visible()


def test_a_saved_game_longer_than_one_message_opens(app, new_user, tmp_path):
    (tmp_path / "game.json").write_text(json.dumps(records.record(sniggle(red="h3", turn="blue"))) + " " * 11_000_000)
    user = new_user().open(app.url + "?page=files")
    user.upload(tmp_path / "game.json")
    user.sees("Blue to play")
