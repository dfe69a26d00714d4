"""Keyboard, screen readers and small screens."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from explorer import pegs, share_code, sniggle
from explorer.app.shell.pages import SECTIONS

pytestmark = pytest.mark.slow


def test_axe_finds_nothing_serious_on_any_page(app, new_user):
    user, found = new_user().open(f"{app.url}?code={share_code(pegs(red='t10 t20', hand=['7', 'A', 'joker']))}"), {}
    user.press("Position and moves as text")
    inner = {
        "home": ["go:how", "go:home", "go:position", "switch:False"],
        "new": ["go:house"],
        "plan": ["go:lesson", "go:plan"],
    }
    inner |= {"odds": ["look:threat", "look:rolls", "guess"]}
    inner["plan"] += ["go:board", "share", "go:plan"]
    inner["coach"] = ["go:level", "cancel"]
    tabs = (page for pages in SECTIONS.values() for page in pages)
    for page in [act for tab in tabs for act in (f"go:{tab}", *inner.get(tab, ()))]:
        if page == "go:house":
            user.unfold("More players, board and rules")
        user.root.locator(f'[data-act="{page}"]').first.click()
        report = Axe().run(user.settle().page, context=".rx-app").response
        found |= {
            (page, v["id"]): v["nodes"][0]["html"]
            for v in report["violations"]
            if v["impact"] in ("serious", "critical")
        }
        assert report["passes"]
    assert found == {}


@pytest.mark.parametrize("page", ["play", "coach"])
def test_a_turn_is_played_from_the_keyboard_alone(app, new_user, page):
    user = new_user().open(f"{app.url}?page={page}&code={share_code(sniggle(red='h3', roll=(2, 1)))}")

    def type_until(key, selector):
        for _ in range(60):
            if user.page.locator(selector).count():
                return
            user.page.keyboard.press(key)
        raise AssertionError(selector)

    type_until("Tab", ".rx-board:focus")
    type_until("n", '.rx-cursor[data-square="h3"]')
    assert user.page.locator(".rx-board [aria-live]").text_content().strip() == "h3, Red"
    for key in ("Enter", "ArrowUp", "ArrowUp", "Enter"):
        user.page.keyboard.press(key)
        user.settle()
    user.sees("The red pawn moves 2 from h3 to h5.")
    for selector in ('[data-act="as_text"]:focus', '[data-act="play:0"]:focus'):
        type_until("Tab", selector)
        user.page.keyboard.press("Enter")
        user.settle()
    user.sees("Blue to play")


def test_clicks_find_their_hole_among_eight_players_at_any_width(app, new_user):
    user = new_user().open(f"{app.url}?code={share_code(pegs(players=8, red='t10', hand=['2']))}")
    user.click("t10")
    for width, height, holes in ((1366, 768, (30, 31)), (1024, 700, (71, 72)), (400, 800, (100, 101, 143))):
        user.page.set_viewport_size({"width": width, "height": height})
        user.page.wait_for_timeout(600)
        frame = user.page.locator(".rx-artwork").first.bounding_box()
        assert frame["x"] >= 0
        assert frame["x"] + frame["width"] <= width
        assert frame["y"] + frame["height"] <= height
        for hole in holes:
            user.click(f"t{hole}")
            user.sees(f"does not end on t{hole}.")
