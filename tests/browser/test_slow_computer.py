"""Scripts, Plotly's included, that take longer to load than anywidget allows."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import GAVE_UP

pytestmark = pytest.mark.slow

# Each script is slow the first time. JupyterLab loads widgets one by one, and a page has a dozen panels.
SLOW = """const met = new Set();
window.Blob = class extends Blob {
    constructor(parts, options) {
        const slow = options?.type === 'text/javascript' && !met.has(String(parts));
        met.add(slow && String(parts));
        super(slow ? ['await new Promise((done) => setTimeout(done, 2500));', ...parts] : parts, options);
    }
};"""


@pytest.mark.parametrize("host", ["app", "lab"])
def test_every_widget_catches_up_after_a_late_start(host, request, new_user):
    user, server = new_user(), request.getfixturevalue(host)
    user.page.add_init_script(SLOW)
    if host == "app":
        user.open(f"{server.url}?page=coach")
    else:
        user.run_cells(server, "from explorer import *\nexplore(sniggle())")
        assert any(GAVE_UP in error for error in user.errors), "late_start.js may be needless now"

    timeline = user.side.get_by_label("Timeline")
    expect(timeline).to_have_attribute("max", "0")
    user.press("Throw the dice")
    user.sees(" throws ")
    expect(timeline).to_have_attribute("max", "1")

    user.press("Pegs & Marbles")
    assert "red-start1" in user.page.locator(".rx-board").evaluate("board => board.pieces()")

    user.press("Explore", "Lab")
    user.unfold("Your own experiment")
    user.type("Games", "3")
    user.press("Simulate")
    expect(user.page.locator(".js-plotly-plot")).to_contain_text("First player: ", timeout=60_000)
