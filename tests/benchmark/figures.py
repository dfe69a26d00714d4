"""Building figures, stepping in JupyterLab, and the page for one roll."""

import tempfile
import time
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from explorer import figure, reach_figure
from tests.benchmark import report, spread
from tests.benchmark.clicks import TABLES
from tests.benchmark.engine import mid_game
from tests.browser.driving import User, lab_server, launch
from tests.browser.stepping import run_first_cell, write_notebook

# A full stop is added when Plotly changes its bars, and Chromium tells when the frame that holds it was shown.
NEXT_REPAINT = """(plot) => {
    window.repainted = new Promise((done) => {
        let released;
        addEventListener('pointerup', (event) => (released = event.timeStamp), {capture: true, once: true});
        const dot = Object.assign(document.createElement('div'), {textContent: '.', elementTiming: 'dot'});
        dot.style.cssText = 'position: fixed; left: 0; top: 0; z-index: 9999';
        new PerformanceObserver((list, frames) => {
            frames.disconnect(); dot.remove(); done((list.getEntries()[0].renderTime - released) / 1000);
        }).observe({type: 'element'});
        new MutationObserver((_, changes) => (changes.disconnect(), document.body.append(dot)))
            .observe(plot.querySelector('.cartesianlayer'), {subtree: true, childList: true});
    });
}"""


def _seconds(build, games):
    times = []
    for game in games:
        start = time.perf_counter()
        build(game)
        times.append(time.perf_counter() - start)
    return times


def building(positions=20):
    for (name, new, players), turns in zip(TABLES, (40, 400), strict=True):
        games = [mid_game(new, seed, turns, players) for seed in range(positions)]
        report(f"{name}: figure", spread(_seconds(figure, games)), "100 ms")
        report(f"{name}: reach_figure", spread(_seconds(reach_figure, games)))
        if games[0].roll:
            rolls = _seconds(lambda game: reach_figure(game, by="roll"), games)
            report(f"{name}: reach_figure for 21 rolls", spread(rolls), "500 ms")


def _timed(stepper, click):
    stepper.plot.evaluate(NEXT_REPAINT)
    click()
    seconds = stepper.page.evaluate("Promise.race([repainted, new Promise((done) => setTimeout(done, 3000))])")
    stepper.settle()
    return seconds


def stepping(steps=30):
    for (name, new, players), turns in zip(TABLES, (40, 400), strict=True):
        cell = f"from explorer import *\ngame = {new.__name__}(players={players}, seed=1)\n"
        cell += f"for _ in range({turns // 2}):\n    game = computer_turn(game, 'random')\nStepper(game)"
        with tempfile.TemporaryDirectory() as folder, lab_server(folder) as server, sync_playwright() as playwright:
            write_notebook(Path(folder) / "steps.ipynb", cell)
            stepper = run_first_cell(User(launch(playwright), guarded=False).page, server, "steps.ipynb")
            back = stepper.root.get_by_role("button", name="‹ Back")
            rng, backs, clicks = Random(1), [], []
            for _ in range(steps):
                backs.append(_timed(stepper, back.click))
                spot = stepper.spot(rng.choice(sorted(stepper.pieces())))
                stepper.page.mouse.move(*spot)
                stepper.settle()
                clicks.append(_timed(stepper, lambda spot=spot, page=stepper.page: page.mouse.click(*spot)))
        for what, times in (("a step back", backs), ("a click on a piece", clicks)):
            shown = [seconds for seconds in times if seconds]  # some steps change nothing on the board
            report(f"{name}: {what}, {len(shown)} repaints", spread(shown), "150 ms")
