"""The oldest browsers that we support, and those that we do not."""

import pytest
from playwright.sync_api import expect

from tests.browser.old_safari import as_old_safari

pytestmark = pytest.mark.slow


def test_the_app_needs_nothing_that_came_after_safari_16_4(app, new_user):
    user = as_old_safari(new_user()).open(f"{app.url}?lesson=sniggle")
    assert user.page.evaluate("typeof Object.groupBy") == "undefined"
    user.click("h3", "i5")
    user.sees("Right!")
    user.page.reload()
    user.wait_for_board().press("Leave the lesson", "Explore", "Rolls", "Guess a chance", "100 tries")
    expect(user.page.locator(".rx-chart")).to_contain_text("Frequency", timeout=60_000)


def test_an_older_browser_is_told_so(app, new_user):
    page = new_user().page
    page.add_init_script("delete window.DecompressionStream")
    page.goto(app.url)
    expect(page.get_by_role("alert")).to_contain_text("It needs Safari 16.4")
