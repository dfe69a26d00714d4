"""Scripts, Plotly's included, that take longer to load than anywidget allows."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import GAVE_UP

SLOW = """window.Blob = class extends Blob {
    constructor(parts, options) {
        const slow = options?.type === 'text/javascript';
        super(slow ? ['await new Promise((done) => setTimeout(done, 2500));', ...parts] : parts, options);
    }
};"""


@pytest.mark.parametrize("host", ["app", "lab"])
def test_every_widget_catches_up_after_a_late_start(host, request, new_user):
    user, server = new_user(), request.getfixturevalue(host)
    user.page.add_init_script(SLOW)
    if host == "app":
        user.open(f"{server.url}?page=play")
    else:
        user.run_notebook(server, "sniggle.ipynb")
    assert any(GAVE_UP in error for error in user.errors), "anywidget has changed: patience.js may be needless"

    timeline = user.side.get_by_label("Timeline")
    expect(timeline).to_have_attribute("max", "0")
    user.press("More…", "Set the dice")
    user.sees(" throws ")
    expect(timeline).to_have_attribute("max", "1")

    artwork = user.page.locator(".js-plotly-plot image")
    before = artwork.get_attribute("href")
    user.press("Pegs & Marbles")
    expect(artwork).not_to_have_attribute("href", before)
    # A figure that missed its settings has Plotly's own axes and buttons.
    assert not user.page.locator(".rx-still, .modebar-btn, .xtick").count()
