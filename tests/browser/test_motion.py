"""Pieces that hop and are dragged, and a focus that is never dropped."""

import pytest

from explorer import share_code, sniggle

pytestmark = pytest.mark.slow

GAME = sniggle(red="h3 c5", blue="h6", roll=(3, 1))
NOTE_ANIMATIONS = """() => {
    const animate = Element.prototype.animate;
    window.shown = [];
    Element.prototype.animate = function (...how) {
        shown.push(this.dataset.piece ?? this.textContent);
        return animate.apply(this, how);
    };
}"""


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_piece_hops_and_counts_and_its_victim_flies_unless_motion_is_reduced(app, new_user, motion):
    user = new_user(reduced_motion=motion).open(f"{app.url}?code={share_code(GAME)}")
    user.page.evaluate(NOTE_ANIMATIONS)
    user.click("h3", "h6", "c5", "c6")
    home = GAME.ask("h3", "h6").hits[0].target
    assert user.page.evaluate("shown") == ([] if motion == "reduce" else ["h6", "1", "2", "3", home, "c6"])
    user.sees("Blue to play")


def test_a_piece_is_dragged_and_a_forbidden_drop_is_explained(app, new_user):
    user = new_user().open(f"{app.url}?code={share_code(GAME)}")
    for target, told in (("h2", "never goes backward"), ("h6", "moves 3 from h3 to h6")):
        user.page.mouse.move(*user.spot("h3"))
        user.page.mouse.down()
        user.page.mouse.move(*user.spot(target), steps=4)
        user.page.mouse.up()
        user.settle().sees(told)


def test_the_focus_outlives_its_page_and_its_menu(app, new_user):
    user = new_user(width=800).open(app.url)
    for button in ("go:position", "switch:False", "asking_opponent", "play:greedy", "go:new", "start", "share"):
        if button == "start":
            user.press("A friend, on this screen")
        if button == "share":
            user.page.locator("[data-menu]").press("Enter")
        user.page.locator(f'[data-act="{button}"]').last.press("Enter")
        assert user.settle().page.locator(".rx-app :focus").count() == 1, button
    for key in "NP":
        user.page.locator(".rx-board").press(key)
        assert user.page.locator(".rx-board [aria-live]").text_content()
