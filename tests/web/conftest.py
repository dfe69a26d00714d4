from tests.browser.conftest import browser, new_user  # noqa: F401
