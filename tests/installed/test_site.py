"""The static site, from nginx as Debian sets it up, with every outside request blocked."""

import json
import os
import shutil
from contextlib import contextmanager
from urllib.parse import urlencode
from xml.etree import ElementTree

import pytest
from packaging.utils import canonicalize_name
from playwright.sync_api import expect

from explorer import pegs, share_code, sniggle
from explorer.cli import main
from explorer.draw.look import geometry_of
from explorer.draw.scene import pieces_of
from explorer.files.positions import position
from tests.browser.driving import User, free_port, serving
from tests.browser.old_safari import as_old_safari

NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
SETTINGS = """daemon off; master_process off; pid {folder}/pid; error_log stderr; events {{}}
http {{ {types} default_type application/octet-stream; access_log off; {temporary}
        server {{ listen 127.0.0.1:{port}; root {folder}; }} }}"""


@pytest.fixture(scope="module")
def built(browser, tmp_path_factory):
    if not (shutil.which("npm") and NGINX) and not os.environ.get("CI"):
        pytest.skip("needs npm, from Node.js, and nginx")
    folder = tmp_path_factory.mktemp("www")
    assert main(["site", "--output", str(folder / "school" / "games")]) == 0
    return folder


@contextmanager
def nginx(folder, types="include /etc/nginx/mime.types;"):
    port = free_port()
    temporary = " ".join(f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    (folder / "nginx.conf").write_text(SETTINGS.format(folder=folder, types=types, port=port, temporary=temporary))
    with serving([NGINX, "-c", folder / "nginx.conf"], port) as server:
        yield f"{server.url}school/games/"


def open_site(user, url):
    user.page.goto(url)
    assert user.page.locator("progress").is_visible()
    user.page.locator("#loading").wait_for(state="detached", timeout=240_000)
    user.root = user.page.frame_locator("iframe")
    return user.wait_for_board()


def test_both_games_the_lessons_and_the_odds_run_in_the_browser_and_then_offline(built, new_user):
    with nginx(built) as url:
        user, asked = new_user(), []
        user.page.on("request", lambda request: asked.append(request.url))
        open_site(user, f"{url}?lang=fr&lesson=pegs")
        assert any("networkx" in url for url in asked)
        assert not any("plotly" in url for url in asked)
        assert "import" not in user.root.locator("body").inner_text()
        user.click("t8")
        user.sees("La bille rouge sort sur le trou t8.")
        user.press("English", "Leave the lesson", "Home")
        user.side.get_by_text("How to play").click()
        user.sees("The aim")
        user.press("Sniggle", "Play")
        assert not user.side.get_by_text("another phone").count()
        user.press("The computer", "Start the game", "Throw the dice", "Explore", "Moves")
        expect(user.side).to_contain_text("Play this", timeout=120_000)
        user.press("Play this", "Review")
        expect(user.side).to_contain_text("Click the graph", timeout=120_000)
        user.press("Rolls", "Each die")
        expect(user.root.locator(".rx-chart")).to_contain_text("What each die can reach", timeout=120_000)
        user.press("Lab")
        user.unfold("Your own experiment")
        user.type("Games", "20")
        user.press("Simulate")
        user.sees("20 of 20 games played")
        expect(user.root.locator(".js-plotly-plot")).to_contain_text("First player: ", timeout=120_000)
        user.press("Teach", "Print")
        assert "answer key" in user.download("Download the worksheets").read_text(encoding="utf-8")
        user.page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    user.page.goto("about:blank")
    open_site(user, url).sees("Download the worksheets")


def test_an_old_safari_gets_past_failed_downloads(built, browser):
    user, failed = as_old_safari(User(browser, service_workers="block")), set()

    def fail_once(route):
        first = route.request.url not in failed
        failed.add(route.request.url)
        route.abort() if first else route.fallback()

    user.context.route("**/networkx*.whl", fail_once)
    user.context.route("**/jupyter-lite.json*", fail_once)
    user.context.route("**/all*.json*", fail_once)
    user.context.route("**/plotly*.whl", lambda route: route.abort())
    with nginx(built) as url:
        open_site(user, f"{url}?page=odds").press("Each die")
        assert all(any(name in url for url in failed) for name in ("networkx", "jupyter-lite.json", "all.json"))
        expect(user.page.locator("#retry")).to_contain_text("could not be downloaded", timeout=60_000)
        assert "Error" not in user.root.locator(".rx-app").inner_text()
        user.context.unroute("**/plotly*.whl")
        user.page.get_by_role("button", name="Try again").click()
        expect(user.root.locator(".js-plotly-plot")).to_be_attached(timeout=240_000)
    user.close()


def test_the_site_has_the_licence_of_all_that_it_holds(built):
    site = built / "school" / "games"
    sections = (site / "licences.txt").read_text(encoding="utf-8").split(f"{'=' * 80}\n")
    texts = {canonicalize_name(section.split()[0]): section.partition("\n")[2].strip() for section in sections}
    wheels = {canonicalize_name(wheel.name.partition("-")[0]) for wheel in site.rglob("*.whl")}
    assert [name for name in [*wheels, "python", "jupyterlite-core", "@lumino/widgets"] if not texts.get(name)] == []
    assert "Permission is hereby granted" in texts["rules-explorer"]


def waiting_page(browser, url):
    """The front page alone, with Python held back."""
    page = browser.new_page()
    page.route("**/lite/repl/**", lambda route: route.abort())
    page.goto(url)
    return page


def test_a_linked_position_or_lesson_is_a_picture_before_python_loads(built, browser):
    with nginx(built) as url:
        for game in (sniggle(board="sniggle-mini", red="c3"), pegs(players=3, red="t8 goal2", blue="t40")):
            at = geometry_of(game.rules.board).at
            pieces = pieces_of(game)
            expected = {"translate({:.0f},{:.0f})".format(*at[square]) for square in pieces if "start" not in square}
            for link in ({"code": share_code(game)}, {"position": json.dumps(position(game))}):
                page = waiting_page(browser, f"{url}?{urlencode(link)}")
                expect(page.locator("img")).to_be_visible()
                svg = ElementTree.fromstring(page.locator("img").evaluate("async (i) => (await fetch(i.src)).text()"))
                drawn = {part.get("transform") for part in svg[-len(pieces) :]}
                assert drawn >= expected
                assert len(drawn) == len(pieces)
                page.close()
        page = waiting_page(browser, f"{url}?lesson=pegs-splits")
        expect(page.locator("img")).to_have_attribute("src", "pictures/lesson-pegs-splits.svg")
        page.close()


def test_a_server_that_does_not_know_webassembly_is_named_as_the_cause(built, browser):
    with nginx(built, "types { text/html html; text/javascript js; }") as url:
        page = waiting_page(browser, url)
        expect(page.get_by_role("status")).to_contain_text("pyodide.asm.wasm with the type application/wasm")
        page.close()


def test_the_site_never_replaces_someone_elses_folder(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert main(["site", "--output", str(tmp_path)]) == 2
    assert "not empty" in capsys.readouterr().err
    assert (tmp_path / "index.html").read_text() == "mine"
