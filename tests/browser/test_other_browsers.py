"""A turn, a reload, a copy and a download in Firefox and WebKit, over plain HTTP as in a classroom."""

import json
import os
import socket

import pytest

from explorer import load, share_code, sniggle
from tests.browser.driving import READY, app_server
from tests.browser.other_browsers import Firefox, WebKit, lacking, soon

pytestmark = pytest.mark.slow

APP = "document.querySelector('.rx-app')"


@pytest.fixture(scope="module")
def room():
    """By this machine's name, since a browser trusts 127.0.0.1 as it would HTTPS."""
    with app_server("--room", "--ready", "1") as server:
        yield server.url.replace("127.0.0.1", socket.gethostname())


@pytest.fixture(params=[Firefox, WebKit])
def other(request, tmp_path):
    if reason := lacking(request.param):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    with request.param().started(tmp_path) as browser:
        yield browser


def sees(browser, text):
    soon(
        lambda: browser.value(f"!!document.querySelector('{READY}') && {APP}.textContent.includes({json.dumps(text)})")
    )


def press(browser, selector):
    """Through the menu, where the header has folded."""
    find = f"document.querySelector({json.dumps(selector)})"
    soon(lambda: browser.value(f"!!{find}"))
    if not browser.value(f"{find}.offsetWidth"):
        press(browser, "[data-menu]")
    centre = "(box => [box.x + box.width / 2, box.y + box.height / 2])"
    browser.click(
        *browser.value(f"({find}.scrollIntoView({{block: 'center'}}), {centre}({find}.getBoundingClientRect()))")
    )
    browser.value(f"{APP}.ping()")


def click(browser, *squares):
    for square in squares:
        browser.click(*browser.value(f"document.querySelector('.rx-board').squareAt('{square}')"))
        browser.value(f"{APP}.ping().then(() => new Promise((done) => setTimeout(done, 500)))")


def test_play_reload_copy_and_download(other, room, tmp_path):
    other.go(f"{room}?lang=en&page=play&code={share_code(sniggle(red='h3 c3', roll=(1, 2)))}")
    sees(other, "Red to play")
    assert not other.value("isSecureContext")
    click(other, "h3", "h5")
    sees(other, "Now play the 1")
    other.reload()
    sees(other, "Now play the 1")
    click(other, "c3", "c4")
    sees(other, "Blue to play")

    press(other, "[data-act=share]")
    press(other, "[data-copy]")
    press(other, "[data-act='go:play']")
    press(other, "[data-act='go:files']")
    press(other, ".rx-column textarea[data-act]")
    other.paste()
    assert "c4" in load(soon(lambda: other.value("document.activeElement.value"), 10)).pieces["red"]

    press(other, "[data-act=save_game]")
    saved = soon(lambda: [path for path in tmp_path.rglob("sniggle-game.json") if path.stat().st_size], 20)
    assert load(saved[0]).length == 2
