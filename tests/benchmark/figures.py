"""Building figures, and stepping in JupyterLab."""

import tempfile
import time
from copy import copy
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


def _timed(on_screen, click):
    """Seconds to the repaint, and seconds of the browser's own thread, which a busy machine does not stretch."""
    page = on_screen.page
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def worked():
        return next(m["value"] for m in tools.send("Performance.getMetrics")["metrics"] if m["name"] == "TaskDuration")

    on_screen.plot.evaluate(NEXT_REPAINT)
    before = worked()
    click()
    seconds = page.evaluate("Promise.race([repainted, new Promise((done) => setTimeout(done, 3000))])")
    on_screen.settle()
    work = worked() - before
    tools.detach()
    return seconds, work


# The same squares as one trace of a stock FigureWidget, whose colours a stock button steps back through the same game.
BARE = """
import ipywidgets, plotly.graph_objects as go
from explorer.draw.scene import scene_of
moments, squares = game.history(), list(game.graph)
spots = {axis: [game.graph.nodes[square][axis] for square in squares] for axis in "xy"}
bare = go.FigureWidget(go.Scatter(mode="markers", marker_size=20, text=squares, **spots), {"height": 450})
def step(_):
    scene = scene_of(moments.pop())
    bare.data[0].marker.color = [scene.pieces.get(s) or ("cyan" if s in scene.lit else "white") for s in squares]
button = ipywidgets.Button(description="Bare")
button.on_click(step)
ipywidgets.VBox([Stepper(game), ipywidgets.VBox([bare, button]).add_class("bare")])"""


def _pointing_at(on_screen, button):
    button.hover()
    on_screen.settle()
    return lambda: (on_screen.page.mouse.down(), on_screen.page.mouse.up())


def stepping(steps=30):
    for (name, new, players), turns in zip(TABLES, (40, 400), strict=True):
        # By the sheet, most turns with cards are discards, which leave the figure as it is.
        rules = ", rules='pegs-and-jokers'" * (new.__name__ == "pegs")
        cell = f"from explorer import *\ngame = {new.__name__}(players={players}, seed=1{rules})\n"
        cell += f"for _ in range({turns // 2}):\n    game = computer_turn(game, 'random'){BARE}"
        times = {"a step back": [], "a click on a piece": [], "a bare FigureWidget's step": []}
        backs, clicks, bare_steps = times.values()
        with tempfile.TemporaryDirectory() as folder, lab_server(folder) as server, sync_playwright() as playwright:
            write_notebook(Path(folder) / "steps.ipynb", cell)
            page = User(launch(playwright)).page
            stepper, rng = run_first_cell(page, server, "steps.ipynb"), Random(1)
            bare = copy(stepper)
            bare.root, bare.plot = page.locator(".bare"), page.locator(".bare .js-plotly-plot")
            for _ in range(steps):
                backs.append(_timed(stepper, _pointing_at(stepper, stepper.root.get_by_role("button", name="‹ Back"))))
                stepper.root.scroll_into_view_if_needed()
                page.mouse.move(*stepper.spot(rng.choice(sorted(stepper.pieces()))))
                stepper.settle()
                clicks.append(_timed(stepper, lambda mouse=page.mouse: (mouse.down(), mouse.up())))
                bare_steps.append(_timed(bare, _pointing_at(bare, page.get_by_role("button", name="Bare"))))
        for what, measured in times.items():
            shown, work = zip(*(pair for pair in measured if pair[0]), strict=True)  # some steps change nothing
            report(f"{name}: {what}, {len(shown)} repaints", spread(shown), "100 ms, and 1.5 times the bare one")
            report(f"{name}: {what}, the browser's work", spread(work))
