"""The static site, from a plain web server, with every outside request blocked."""

import os
import shutil

import pytest
from playwright.sync_api import expect

from explorer.cli import main
from tests.browser.driving import PYTHON, free_port, serving


def open_site(user, url):
    user.page.goto(url)
    assert user.page.locator("progress").is_visible()
    user.page.locator("#loading").wait_for(state="detached", timeout=240_000)
    user.root = user.page.frame_locator("iframe")
    return user.wait_for_board()


def test_both_games_the_lessons_and_the_odds_run_in_the_browser(new_user, tmp_path):
    if not shutil.which("npm") and not os.environ.get("CI"):
        pytest.skip("needs npm, from Node.js")
    assert main(["site", "--output", str(tmp_path / "school" / "games")]) == 0
    port = free_port()
    with serving([PYTHON, "-m", "http.server", str(port), "--bind", "127.0.0.1"], port, cwd=tmp_path) as server:
        user = open_site(new_user(), f"{server.url}school/games/?lang=fr&lesson=pegs")
        assert "import" not in user.root.locator("body").inner_text()
        user.click("t8")
        user.sees("La bille rouge sort en t8.")
        user.press("English", "Play", "Draw a card")
        user.sees("draws the")
        user.press("Sniggle", "Throw the dice", "Explore", "Threat map")
        user.sees("Exact, for one throw")
        assert "plotly" not in server.log.read_text()
        user.press("Lab")
        user.type("Games", "20")
        user.press("Simulate")
        user.sees("20 of 20 games played")
        expect(user.root.locator(".js-plotly-plot")).to_contain_text("First player: ", timeout=120_000)
        assert "plotly" in server.log.read_text()
        user.press("Teach", "Print")
        assert "answer key" in user.download("Download the worksheets").read_text(encoding="utf-8")


def test_the_site_never_replaces_someone_elses_folder(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert main(["site", "--output", str(tmp_path)]) == 2
    assert "not empty" in capsys.readouterr().err
    assert (tmp_path / "index.html").read_text() == "mine"
