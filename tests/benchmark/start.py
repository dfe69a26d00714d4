import time
from statistics import median

from playwright.sync_api import sync_playwright

from tests.benchmark import report
from tests.browser.driving import User, app_server, launch

FIRST_SIGHT = """window.seen = {};
for (const [name, sign] of [['board', '.rx-app[data-ready] .rx-board image'], ['plotly', '.js-plotly-plot image']]) {
    const timer = setInterval(() => {
        if (!document.querySelector(sign)) return;
        clearInterval(timer);
        requestAnimationFrame(() => (seen[name] = performance.now()));
    }, 10);
}"""


def start():
    with app_server() as server, sync_playwright() as playwright:
        browser, seen = launch(playwright), []
        for _ in range(7):
            time.sleep(10)
            user = User(browser, guarded=False)
            user.page.add_init_script(FIRST_SIGHT)
            user.page.goto(f"{server.url}?lesson=sniggle", wait_until="commit")
            user.page.wait_for_function("window.seen?.plotly", polling=500)
            seen.append(user.page.evaluate("seen"))
            user.close()
    for name, what, target in (("board", "first board", "3 s"), ("plotly", "Plotly has taken over", "")):
        times = [one[name] / 1000 for one in seen]
        report(f"A lone pupil: {what}, median and worst of 7", f"{median(times):.1f} and {max(times):.1f} s", target)
