"""The stepper in JupyterLab, and figures outside any notebook."""

import re
import subprocess
import sys
from types import SimpleNamespace

import nbformat
import plotly.io
import pytest
from PIL import Image
from playwright.sync_api import expect

from explorer import figure, pegs, reach_figure, sniggle
from tests.browser.driving import find_chromium, lab_server
from tests.browser.stepping import OnScreen, run_first_cell, write_notebook
from tests.browser.test_slow_computer import SLOW

pytestmark = pytest.mark.slow

TWO = """from explorer import *
from ipywidgets import VBox
VBox([Stepper(sniggle(red="h3", blue="h4", roll=(1, 2))), Stepper(pegs(red="t10 t20", hand=["7"]), lang="fr")])"""
SWITCH = """from explorer import *
from ipywidgets import Button, VBox
stepper, other = Stepper(sniggle()), Button(description="Other game")
other.on_click(lambda _: setattr(stepper, "game", pegs(red="t10 t20", blue="t13", hand=["7", "8"])))
VBox([other, stepper])"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("notebooks")


@pytest.fixture(scope="module")
def lab(browser, folder):
    write_notebook(folder / "two.ipynb", TWO)
    write_notebook(folder / "switch.ipynb", SWITCH)
    with lab_server(folder) as server:
        yield server


def reach(game, source=None):
    moves = game.moves(source)
    return {move.using: {other.target for other in moves if other.using == move.using} for move in moves}


def test_the_first_notebook_steps_through_sniggle_and_comes_back_after_a_reload(lab, folder, new_user):
    page, game = new_user().page, sniggle(seed=2).throw(1, 2)
    stepper = run_first_cell(page, lab, "start.ipynb")
    assert stepper.root.bounding_box()["height"] < page.locator(".jp-WindowedPanel-outer").bounding_box()["height"]
    stepper.lights(reach(game))
    stepper.click("i1")
    stepper.lights(reach(game, "i1"))
    stepper.click("i6")
    stepper.sees("S4")
    corner = stepper.spot("a1")
    page.mouse.dblclick(*stepper.spot("h6"))
    stepper.settle()
    assert stepper.spot("a1") == corner
    stepper.click("j2", "a2")
    stepper.sees("Blue to play")
    stepper.choose("1 and 3")
    game = game.play("i1", "j2").play("a1", "a2").throw(1, 3)
    stepper.lights(reach(game))
    stepper.click("j1", "j2")
    stepper.sees("j1 × j2")
    stepper.press("‹ Back")
    stepper.lights(reach(game))

    stepper.click("j1")
    page.keyboard.press("Control+s")
    expect(page.locator(".jp-mod-dirty")).to_have_count(0)
    assert "widget-view" in (folder / "start.ipynb").read_text(encoding="utf-8")
    assert "widgets" not in nbformat.read(folder / "start.ipynb", 4).metadata
    page.reload()
    stepper = OnScreen(page)
    stepper.lights(reach(game, "j1"))
    stepper.press("Forward ›")
    stepper.lights(reach(game.play("j1", "j2")))
    assert "j2" in stepper.pieces()


def expect_pictures_only(page):
    expect(page.get_by_text("This is a picture.").filter(visible=True).first).to_be_visible(timeout=60_000)
    expect(page.get_by_text("model not found").filter(visible=True)).to_have_count(0)
    expect(page.locator(".rx-stepper").filter(visible=True)).to_have_count(0)


def test_a_game_outlasts_a_reload_before_any_save_and_then_a_new_kernel(tmp_path, new_user):
    page = new_user(width=1024, height=700).page
    with lab_server(tmp_path) as server:
        shipped = (tmp_path / "start.ipynb").read_bytes()
        stepper = run_first_cell(page, server, "start.ipynb")
        for button in stepper.root.get_by_role("button").filter(visible=True).all():
            expect(button).to_be_in_viewport(ratio=1)
        stepper.click("i1", "j2")
        page.goto("about:blank")
        (tmp_path / "start.ipynb").write_bytes(shipped)  # JupyterLab may have saved it already
        stepper = run_first_cell(page, server, "start.ipynb")
        stepper.sees("Your game is back")
        stepper.click("a1", "a2")
        page.keyboard.press("Control+s")
        expect(page.locator(".jp-mod-dirty")).to_have_count(0)
        page.goto("about:blank")
    with lab_server(tmp_path) as server:
        page.goto(f"{server.url}lab/tree/start.ipynb?token=test&reset")
        page.get_by_text("| Idle").wait_for(timeout=90_000)
        expect_pictures_only(page)
        assert {"j2", "a2"} <= run_first_cell(page, server, "start.ipynb").pieces()
        for key in ("Escape", "0", "0"):
            page.keyboard.press(key)
        page.get_by_role("button", name="Confirm Kernel Restart").click()
        expect_pictures_only(page)
        page.goto("about:blank")


def test_play_stops_when_its_cell_is_run_again_and_a_stepper_with_no_kernel_is_a_picture(lab, folder, new_user):
    again = "from explorer import *\nmade = globals().get('made', []) + [Stepper(sniggle())]\nmade[-1]"
    write_notebook(folder / "again.ipynb", again, "print('playing:', made[0]._play.playing, made[0].game.length > 0)")
    page = new_user().page
    stepper = run_first_cell(page, lab, "again.ipynb")
    stepper.root.locator(".widget-play button").first.click()
    expect(stepper.root.locator(".rx-turns button").first).to_be_visible()
    for cell in (0, 1):
        page.locator(".jp-CodeCell .cm-content").nth(cell).click()
        page.keyboard.press("Control+Enter")
        OnScreen(page)
    expect(page.get_by_text("playing: False True")).to_be_attached()
    page.locator(".lm-MenuBar-itemLabel", has_text="Kernel").click()
    page.locator(".lm-Menu-itemLabel", has_text="Shut Down Kernel").first.click()
    expect_pictures_only(page)


def test_a_handout_made_by_nbconvert_keeps_its_figures(new_user, tmp_path):
    write_notebook(tmp_path / "handout.ipynb", "from explorer import *\nfigure(sniggle())", "reach_figure(pegs())")
    exporter = "--to=explorer.web.jupyter.handout.Handout"  # `handout`, even where it is not installed
    command = [sys.executable, "-m", "nbconvert", exporter, "--execute", "handout.ipynb"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    user = new_user()
    user.page.goto((tmp_path / "handout.html").as_uri())
    expect(user.page.locator(".js-plotly-plot:has(.trace.bars .point)")).to_have_count(2)
    user.errors.clear(), user.outside.clear()  # nbconvert's own page asks for MathJax


def test_pegs_in_place_of_sniggle_on_a_computer_that_is_slow_to_load_plotly(lab, new_user):
    user, game = new_user(), pegs(red="t10 t20", blue="t13", hand=["7", "8"])
    user.page.add_init_script(SLOW)
    stepper = run_first_cell(user.page, lab, "switch.ipynb")
    user.page.get_by_role("button", name="Other game").click()
    stepper.sees("Set the card")
    stepper = OnScreen(user.page)
    stepper.lights(reach(game))
    stepper.press("8")
    stepper.click("t10", "t18")
    stepper.sees("P11")
    stepper.press("7")
    stepper.click("t13")
    stepper.sees("Now play the remaining 4")
    stepper.lights({"7": {"t24"}})
    stepper.click("t24")
    stepper.press("Deal a hand")
    stepper.sees("Blue to play")

    stepper.root.locator(".widget-play button").first.click()
    expect(stepper.root.locator(".noUi-handle")).to_have_attribute("aria-valuenow", re.compile(r"^([6-9]|\d\d)\b"))
    stepper.root.locator(".widget-play button").first.click()
    stepper.settle()
    stepper.root.locator(".noUi-handle").press("Home")
    stepper.settle()
    stepper.lights(reach(game))


def test_two_steppers_on_a_phone_take_touches_apart(lab, new_user):
    page = new_user(width=390, height=664, has_touch=True).page
    first = run_first_cell(page, lab, "two.ipynb")
    assert first.plot.locator(".main-svg").first.bounding_box()["width"] <= first.root.bounding_box()["width"]
    game = sniggle(red="h3", blue="h4", roll=(1, 2))
    for square, lit in (("h3", reach(game, "h3")), ("h5", reach(game.play("h3", "h5")))):
        page.touchscreen.tap(*first.spot(square))
        first.lights(lit)
    second = OnScreen(page, 1)
    second.lights(reach(pegs(red="t10 t20", hand=["7"])))
    page.touchscreen.tap(*second.spot("t13"))
    second.sees("t10 → t13")
    assert "h5" in first.pieces()


def test_exported_html_hovers_and_its_legend_and_slider_need_no_kernel(new_user, tmp_path):
    page, game = new_user().page, sniggle(red="e5", blue="f6", roll=(1, 2))
    squares = page.locator(".trace.bars .point")
    figure(game, "e5").write_html(tmp_path / "one.html")
    page.goto((tmp_path / "one.html").as_uri())
    box = page.locator(".trace.bars").last.locator(".point").nth(4).bounding_box()  # Blue's first pawn
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(page.locator(".hoverlayer")).to_contain_text("With a 2: The red pawn moves 2 from e5")
    expect(page.get_by_role("button", name="Share chart")).to_have_count(0)
    before = squares.count()
    page.locator(".legendtoggle").first.click()
    expect(squares).to_have_count(before - len(reach(game, "e5")[1]))

    reach_figure(sniggle(red="h2"), "h2", slider=True).write_html(tmp_path / "slider.html")
    page.goto((tmp_path / "slider.html").as_uri())
    rail = page.locator(".slider-rail-touch-rect").bounding_box()
    before = squares.count()
    page.mouse.click(rail["x"] + rail["width"] - 5, rail["y"] + rail["height"] / 2)
    expect(squares).to_have_count(before - 3 + 23)

    reach_figure(sniggle(red="h2", roll=(1, 1)), "h2", by="roll").write_html(tmp_path / "rolls.html")
    page.goto((tmp_path / "rolls.html").as_uri())
    before = squares.count()
    page.locator(".updatemenu-button", has_text="6·6").click()
    expect(squares).to_have_count(before - 3 + 23)
    assert page.locator(".js-plotly-plot").evaluate("f => f.layout.updatemenus.map((m) => m.active)") == [-1, -1, 6]


def test_an_exported_image_has_the_pieces_and_the_lights(browser, tmp_path, monkeypatch):
    monkeypatch.setenv("BROWSER_PATH", find_chromium(SimpleNamespace(chromium=browser.browser_type)))
    monkeypatch.setattr(plotly.io.defaults, "mathjax", False)  # or Kaleido would fetch it
    figure(sniggle(red="h3", roll=(6, 6))).write_image(tmp_path / "board.png")
    picture = Image.open(tmp_path / "board.png").convert("RGB")
    pixels = {"#{:02x}{:02x}{:02x}".format(*colour): n for n, colour in picture.getcolors(10**6)}
    assert min(pixels[colour] for colour in ("#d42a20", "#1b6ae0", "#5ff0ff")) > 500
