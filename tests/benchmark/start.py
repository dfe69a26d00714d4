from statistics import median

from playwright.sync_api import sync_playwright

from tests.benchmark import report
from tests.browser.driving import User, app_server, launch

FIRST_SIGHT = """const timer = setInterval(() => {
    if (!document.querySelector('.rx-app[data-ready] .rx-pieces')) return;
    clearInterval(timer);
    requestAnimationFrame(() => (window.seen = performance.now()));
}, 10);"""


def start():
    with app_server() as server, sync_playwright() as playwright:
        browser, seen = launch(playwright), []
        for _ in range(7):
            user = User(browser)
            user.page.add_init_script(FIRST_SIGHT)
            user.page.goto(f"{server.url}?lesson=sniggle", wait_until="commit")
            user.page.wait_for_function("window.seen", polling=500)
            seen.append(user.page.evaluate("seen") / 1000)
            user.close()
    report("A lone pupil: first board, median and worst of 7", f"{median(seen):.1f} and {max(seen):.1f} s", "1.5 s")
