import tempfile
from random import Random
from statistics import median

import psutil
from playwright.sync_api import sync_playwright

from explorer import pegs, share_code, sniggle
from tests.benchmark import report, spread
from tests.benchmark.engine import mid_game
from tests.browser.driving import User, app_server, lab_server, launch
from tests.browser.player import Player

TABLES = (("Sniggle, 4 players", sniggle, 4), ("Pegs & Marbles, 8 players", pegs, 8))
TARGET = "100 / 200 ms"

# Chromium tells when the frame that holds a new piece of text reached the screen. So each change to the page is
# given a full stop to go with it, and the time includes painting and compositing.
STOPWATCH = """() => {
    const app = document.querySelector('.rx-app'), corner = document.body.appendChild(document.createElement('div'));
    corner.style.cssText = 'position: fixed; left: 0; top: 0; z-index: 9999; contain: strict; width: 9px; height: 20px';
    let released = 0, frames = {}, boardChanged = null;
    addEventListener('pointerup', (event) => (released = event.timeStamp), true);
    const stamp = () => new Promise((shown) => {
        const dot = Object.assign(document.createElement('div'), {textContent: '.', elementTiming: 'dot', shown});
        dot.style.position = 'absolute';
        corner.append(dot);
    });
    new PerformanceObserver((list) => list.getEntries().forEach(({element, renderTime}) => {
        element.shown(renderTime);
        element.remove();
    })).observe({type: 'element'});
    new MutationObserver((changes) => {
        const within = (part) => changes.some(({target}) => target.closest(part));
        if (within('.rx-pieces')) { frames.board = frames.page = stamp(); boardChanged?.(); }
        else if (within('.rx-side')) frames.page = stamp();
    }).observe(app, {subtree: true, childList: true});
    window.watch = () => { frames = {}; window.changed = new Promise((done) => (boardChanged = done)); };
    window.delays = async (repaints) => {
        const late = new Promise((_, fail) => (window.patience = setTimeout(fail, 20000, 'the board did not change')));
        if (repaints) await Promise.race([changed.then(() => frames.board), late]);
        await app.ping();
        const shown = await Promise.race([Promise.all([frames.board, frames.page]), late]);
        clearTimeout(patience);
        return shown.map((time) => (time - released) / 1000);
    };
}"""


def _player(user, new, players):
    user.page.evaluate(STOPWATCH)
    return Player(user, new, players)


def _timed(user, click, repaints=True):
    """Seconds until the board, and until all the page, show this click."""
    user.page.evaluate("watch()")
    click()
    delays = user.page.evaluate("repaints => delays(repaints)", repaints)
    assert not user.errors, user.errors
    return delays


def _click(player):
    """The delays of the next click that changes the board."""
    while True:
        click, repaints = player.choose()
        delays = _timed(player.user, click, repaints)
        if repaints:
            return delays


def _play(player, moves):
    delays = []
    while player.moves < moves:
        delays.append(_click(player))
    return delays


def _memory(user, server):
    tools = user.context.new_cdp_session(user.page)
    tools.send("HeapProfiler.collectGarbage")
    processes = user.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = [psutil.Process(one["id"]) for one in processes if one["type"] == "renderer"]
    return {
        "server (MB)": psutil.Process(server.pid).memory_info().rss / 1e6,
        "Chromium's renderer (MB)": max(one.memory_info().rss for one in renderers) / 1e6,
        "JavaScript heap (MB)": tools.send("Runtime.getHeapUsage")["usedSize"] / 1e6,
        "page's nodes": tools.send("Memory.getDOMCounters")["nodes"],
    }


def _report(name, delays):
    for what, times in zip(("board", "whole page"), zip(*delays, strict=True), strict=True):
        report(f"{name}: click to {what}, {len(times):,} clicks", spread(times), TARGET * (what == "board"))


def _medians(*runs):
    return " and ".join(f"{1000 * median(board for board, _ in run):.0f}" for run in runs) + " ms"


def clicks(moves=1000):
    for name, new, players in TABLES:
        with app_server("--ready", "0") as server, sync_playwright() as playwright:
            used = _player(User(launch(playwright)).open(server.url), new, players)
            delays, memory, stages = [], [], (moves // 10, moves // 2, moves)
            for stage in stages:
                delays += _play(used, stage)
                memory.append(_memory(used.user, server))
            # A shared machine's speed drifts, so the used page and a new one take turns at the same clicks.
            fresh = _player(User(launch(playwright)).open(server.url), new, players)
            used.begin(0)
            pairs = [(_click(fresh), _click(used)) for _ in range(moves // 5)]
        _report(name, delays)
        fifth = len(delays) // 5
        report(f"{name}: first and last fifth", _medians(delays[:fifth], delays[-fifth:]), "no growth")
        report(f"{name}: a new page and the used one, in turn", _medians(*zip(*pairs, strict=True)), "no growth")
        for part in memory[0]:
            figures = ", ".join(f"{one[part]:,.0f}" for one in memory)
            report(f"{name}: {part} at moves {stages}", figures, "no growth")


def long_game(new, players, turns):
    """A game that nobody wins: the players hit whenever they can, and stay out of their goals."""
    game, rng = new(players=players, seed=0), Random(0)
    board = game.rules.board

    def delay(move):
        return board.kind[board.index[move.target]] not in ("goal", "finish"), len(move.hits), rng.random()

    while game.state.turns < turns:
        if game.waiting:
            game = game.receive()
        elif moves := game.moves():
            game = game.play(max(moves, key=delay))
        else:
            game = game.skip(game.hand[0] if game.hand else None)
    return game


def first_frames(moves=100, turns=5000):
    """The clicks that play a move, until the frame in which the piece sets off. Hops still under way count too."""
    name, new, players = TABLES[1]
    cases = [(*table, 0) for table in TABLES] + [(f"{name}, after {turns:,} turns", new, players, turns)]
    for name, new, players, played in cases:
        with app_server("--ready", "0") as server, sync_playwright() as playwright:
            player, delays = _player(User(launch(playwright)).open(server.url), new, players), []
            if played:
                player.take_up(long_game(new, players, played))
            while player.moves < moves:
                before, (board, _) = player.moves, _click(player)
                delays += [board] * (player.moves > before)
        report(f"{name}: click to the first frame of a move, {len(delays)} moves", spread(delays), TARGET)


def notebook(moves=200):
    for name, new, players in TABLES:
        with tempfile.TemporaryDirectory() as folder, lab_server(folder) as server, sync_playwright() as playwright:
            user = User(launch(playwright)).run_cells(server, "from explorer import explore\nexplore()")
            _report(f"{name}, in JupyterLab", _play(_player(user, new, players), moves))


def maps():
    """In the Rolls tab, with no wait for the work that the page begins by itself."""
    for (name, new, players), turns in zip(TABLES, (40, 400), strict=True):
        delays = {"look:reach": [], "look:threat": []}
        with app_server() as server, sync_playwright() as playwright:
            user = User(launch(playwright)).open(server.url)
            user.page.evaluate(STOPWATCH)
            for seed in range(20):
                user.paste(share_code(mid_game(new, seed, turns, players).undo()))
                user.page.locator('[data-act="go:odds"]').click()
                user.settle()
                for button, times in delays.items():
                    times.append(_timed(user, user.page.locator(f'[data-act="{button}"]').click)[0])
                user.page.locator('[data-act="look:rolls"]').click()
        for button, times in delays.items():
            report(f"{name}: click to the {button.removeprefix('look:')} map", spread(times), TARGET)
