import time
from random import Random
from statistics import median

import psutil
from playwright.sync_api import sync_playwright

from explorer import load, pegs, share_code, sniggle
from explorer.ui.session import Session
from tests.benchmark import report, spread
from tests.browser.driving import User, app_server, launch

# From the release of the button until the new image has loaded and a frame has been drawn with it.
STOPWATCH = """() => {
    let released = 0;
    addEventListener('pointerup', (event) => (released = event.timeStamp), true);
    document.querySelector('.rx-board').addEventListener('load', () => requestAnimationFrame(() => setTimeout(() => {
        if (released) window.repainted?.(performance.now() - released);
        released = 0;
    })), true);
    window.watch = () => { window.delay = new Promise((done) => (window.repainted = done)); };
}"""


def next_click(session, rng):
    """Play one click in `session`; return the square or the button that a user would click for it."""
    game = session.game
    if game.waiting:
        session.receive()
        return "receive", ""
    if session.choices:
        session.play(session.choices[0])
        return "choose", "0"
    own = {game.rules.board.ids[game.table.where[piece]] for piece in game.rules.pieces[game.table.turn]}
    if moves := session.moves():
        move = rng.choice(moves)
        square = move.source if move.target in own and session.selected != move.source else move.target
        session.click(square)
        return "square", square
    if game.hand and session.using is None and game.may_skip:
        session.pick(game.hand[0])
        return "pick", game.hand[0]
    if game.may_skip:
        session.skip()
        return "skip", ""
    square = session.selected
    session.click(square)
    return "square", square


def _memory(user, server):
    tools = user.context.new_cdp_session(user.page)
    tools.send("HeapProfiler.collectGarbage")
    kernel = max(child.memory_info().rss for child in psutil.Process(server.pid).children())
    return kernel / 1e6, tools.send("Runtime.getHeapUsage")["usedSize"] / 1e6


def _play(user, server, new, players, moves):
    rng, delays, memory, played, session = Random(0), [], [], 0, None
    user.open(server.url).page.evaluate(STOPWATCH)
    while played < moves:
        if session is None or session.game.winners:
            session = Session(load(share_code(new(players=players, seed=played))))
            user.press("Play", "Save, open")
            user.type("Or paste a share code", share_code(session.game))
            user.press("Open the code")
        before, picture = session.game, session.scene("en")
        act, value = next_click(session, rng)
        user.page.evaluate("watch()")
        if act == "square":
            user.page.mouse.click(*user.spot(value))
        else:
            user.page.locator(f'[data-act="{act}"][data-value="{value}"]').first.click()
        if session.scene("en") != picture:
            delays.append(
                user.page.evaluate("Promise.race([delay, new Promise((_, fail) => setTimeout(fail, 20000))])") / 1000
            )
        user.page.evaluate("document.querySelector('.rx-app').ping()")
        if session.game is not before and session.game.event.kind == "move":
            played += 1
            memory += [_memory(user, server)] if played in (moves // 10, moves) else []
    assert not user.errors, user.errors
    return delays, memory


def clicks(moves=1000):
    for name, new, players in (("Sniggle", sniggle, 4), ("Pegs & Marbles", pegs, 8)):
        with app_server("--ready", "0") as server, sync_playwright() as playwright:
            delays, (early, late) = _play(User(launch(playwright), guarded=False), server, new, players, moves)
        fifth, name = len(delays) // 5, f"{name}, {players} players"
        report(f"{name}: click to repaint, {len(delays):,} clicks", spread(delays), "100 / 200 ms")
        report(
            f"{name}: median of the first and last fifth",
            f"{1000 * median(delays[:fifth]):.0f} and {1000 * median(delays[-fifth:]):.0f} ms",
            "no growth",
        )
        for n, part in enumerate(("kernel", "page")):
            report(
                f"{name}: {part} memory at move {moves // 10} and {moves:,}",
                f"{early[n]:.0f} and {late[n]:.0f} MB",
                "no growth",
            )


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
