import os

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driving import GAVE_UP, NO_CHROMIUM, User, app_server, find_chromium, lab_server, launch


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        if not find_chromium(playwright):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_CHROMIUM)
        yield launch(playwright)


@pytest.fixture(scope="module")
def app(browser):
    with app_server("--ready", "1") as server:
        yield server


@pytest.fixture(scope="module")
def lab(browser, tmp_path_factory):
    with lab_server(tmp_path_factory.mktemp("notebooks")) as server:
        yield server


@pytest.fixture
def new_user(browser):
    """Each user must end with no console error, having asked nothing of any other host."""
    users = []

    def make(**options):
        users.append(User(browser, **options))
        return users[-1]

    yield make
    found = [([error for error in user.errors if GAVE_UP not in error], list(user.outside)) for user in users]
    for user in users:
        user.close()
    assert found == [([], [])] * len(users)
