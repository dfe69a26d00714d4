"""The bytes that cross the network between Chromium and the app's server, in both directions."""

from statistics import fmean

from playwright.sync_api import sync_playwright

from tests.benchmark import report
from tests.benchmark.clicks import TABLES
from tests.browser.driving import User, app_server, launch
from tests.browser.player import Player
from tests.browser.router import router

IDLE_SECONDS = 15


def traffic(clicks=60):
    sizes = []

    def kilobytes(action):
        sizes.clear()
        action()
        return sum(sizes) / 1000

    with app_server() as server, router(server.url, sizes.append) as (url, _), sync_playwright() as playwright:
        user = User(launch(playwright))
        report("A first load", f"{kilobytes(lambda: user.open(f'{url}?lesson=sniggle')):.0f} kB")
        for game in ("sniggle", "pegs"):
            size = kilobytes(lambda game=game: user.open(f"{url}?lesson={game}"))
            report(f"A cached load of the course on {game}", f"{size:.0f} kB", "60 kB")
        user.press("Leave the lesson")
        for name, new, players in TABLES:
            player, each = Player(user, new, players), []
            for _ in range(clicks):
                click, _ = player.choose()
                each.append(kilobytes(lambda click=click: (click(), user.settle())))
            report(f"{name}: a click, mean and most", f"{fmean(each):.1f} and {max(each):.1f} kB", "4 kB")
        idle = kilobytes(lambda: user.page.wait_for_timeout(1000 * IDLE_SECONDS))
        report("An idle page", f"{idle / IDLE_SECONDS:.2f} kB a second")
