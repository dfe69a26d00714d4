"""The pieces and lights, which the page changes in place."""

import pytest

from explorer import pegs, sniggle
from explorer.view.drawing import overlay
from tests.browser.player import Player

AS_DRAWN = """(sheet, parts) => [
    [...sheet.children].map((group) => group.innerHTML),
    parts.map((innerHTML) => Object.assign(document.createElementNS(sheet.namespaceURI, 'g'), {innerHTML}).innerHTML),
]"""
# Where the sheet's corners fall on the screen, less the artwork's.
OFFSETS = """(sheet) => {
    const art = sheet.closest('.rx-board').querySelector('image').getBoundingClientRect();
    const {width, height} = sheet.viewBox.baseVal, matrix = sheet.firstChild.getScreenCTM();
    const [near, far] = [new DOMPoint(0, 0), new DOMPoint(width, height)].map((at) => at.matrixTransform(matrix));
    return [near.x - art.left, near.y - art.top, far.x - art.right, far.y - art.bottom];
}"""


@pytest.mark.parametrize(("new", "players"), [(sniggle, 4), (pegs, 8)])
def test_each_click_draws_the_scene_with_no_replot_and_no_report_from_plotly(app, new_user, new, players):
    user, frames = new_user(), []
    user.page.on("websocket", lambda line: [line.on(way, frames.append) for way in ("framesent", "framereceived")])
    player = Player(user.open(app.url), new, players)
    assert any("_py2js" in str(frame) for frame in frames)
    user.page.wait_for_timeout(500)
    frames.clear()
    while player.moves < 12:
        player.choose()[0]()
        sheet = user.settle().page.locator(".rx-pieces")
        drawn, wanted = sheet.evaluate(AS_DRAWN, overlay(player.session.scene("en")))
        assert drawn == wanted
    assert frames and not any(sign in str(frame) for frame in frames for sign in ("_py2js", "_js2py", "data:image"))


def test_the_pieces_stay_on_their_squares_through_every_change_of_size(app, new_user):
    user = new_user().open(f"{app.url}?page=play")
    changes = [
        lambda: None,
        lambda: user.press("Pegs & Marbles"),
        lambda: user.press("Projector"),
        lambda: user.page.set_viewport_size({"width": 600, "height": 900}),
        lambda: user.press("Explore", "Lab", "Sniggle", "Play"),
    ]
    for change in changes:
        change()
        user.page.wait_for_timeout(600)
        user.wait_for_full_size()
        assert user.page.locator(".rx-pieces").evaluate(OFFSETS) == pytest.approx([0] * 4, abs=1)


def test_the_board_plays_before_plotly_has_loaded(app, new_user):
    user = new_user()
    user.page.add_init_script(
        """const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (data) {
            const text = typeof data === 'string' ? data : new TextDecoder().decode(data);
            if (!text.includes('"shown"')) send.call(this, data);
        };"""
    )
    user.page.goto(f"{app.url}?lesson=sniggle")
    user.page.locator(".rx-app[data-ready] .rx-still .rx-pieces").wait_for(timeout=60_000)
    user.settle().click("h3", "i5")
    user.sees("Right!")
    assert user.page.locator(".rx-pieces").evaluate(OFFSETS) == pytest.approx([0] * 4, abs=1)
    assert not user.page.locator(".js-plotly-plot").count()
