"""The pieces and lights, which the page changes in place."""

import pytest

from explorer import pegs, sniggle
from explorer.draw.drawing import overlay
from tests.browser.player import Player

pytestmark = pytest.mark.slow

AS_DRAWN = """(sheet, parts) => [
    [...sheet.children].map((group) => group.innerHTML),
    parts.map((innerHTML) => Object.assign(document.createElementNS(sheet.namespaceURI, 'g'), {innerHTML}).innerHTML),
]"""
# Where each piece is painted, less where the board says that its square is.
OFFSETS = """(board) => {
    const painted = [...board.querySelectorAll('.rx-pieces circle[r="16.5"]')].map((c) => c.getBoundingClientRect());
    return Object.keys(board.pieces()).map((square) => {
        const [x, y] = board.squareAt(square);
        return Math.min(...painted.map((box) => Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y)));
    });
}"""


@pytest.mark.parametrize(("new", "players"), [(sniggle, 4), (pegs, 8)])
def test_each_click_draws_the_scene_and_sends_neither_the_artwork_nor_plotly(app, new_user, new, players):
    user, frames = new_user(), []
    user.page.on("websocket", lambda line: line.on("framereceived", lambda frame: frames.append(str(frame))))
    player = Player(user.open(app.url), new, players)
    assert any('"artwork"' in frame for frame in frames)
    assert sum(map(len, frames)) < 1_000_000
    frames.clear()
    while player.moves < 12:
        player.choose()[0]()
        board, scene = user.settle().page.locator(".rx-board"), player.session.scene("en")
        drawn, wanted = board.locator(".rx-pieces").evaluate(AS_DRAWN, overlay(scene))
        assert drawn == wanted
        assert board.evaluate("board => board.pieces()") == scene.pieces
    assert frames
    assert not any('"artwork"' in frame for frame in frames)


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
        assert max(user.settle().page.locator(".rx-board").evaluate(OFFSETS)) < 1
