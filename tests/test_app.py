"""The whole interface, driven by the messages that a browser would send."""

import html
import re
from fractions import Fraction
from random import Random
from urllib.parse import quote

import ipywidgets
import pytest

from explorer import explore, pegs, share_code, sniggle
from explorer.analysis.simulation import WORKERS_VARIABLE
from explorer.lessons.progress import Progress
from explorer.ui.pages import PAGES
from explorer.ui.pages.odds import on_map


def press(app, act, value="", data=None):
    app.panel_message(
        None, {"act": act, "value": value, "revision": app.bridge.revision}, [data] if data is not None else []
    )


def send(app, kind, **more):
    app.bridge_message(None, {"type": kind, "revision": app.bridge.revision, **more}, [])


def shown(app):
    return "".join(widget.html for widget in (app._header, app._tabs, *app.page._widgets) if hasattr(widget, "html"))


def opened(query):
    app = explore(whole_page=True)
    send(app, "hello", address=f"http://127.0.0.1/?{query}", lang="en-GB")
    return app


def use_at_random(app, rng):
    controls = [w for w in app.page._widgets if isinstance(w, ipywidgets.ValueWidget | ipywidgets.Button)]
    buttons = re.findall(
        r'data-act="(\w+)" data-value="([^"]*)"', "".join(getattr(w, "html", "") for w in app.page._widgets)
    )
    chance, scene = rng.random(), app.board.scene
    if chance < 0.35 and not app.page.WIDE:
        send(
            app,
            rng.choice(["click", "click", "hover"]),
            square=rng.choice(list(rng.choice([scene.lit, scene.pieces, ()]) or scene.board.ids)),
        )
    elif chance < 0.7 and buttons:
        act, value = rng.choice(buttons)
        press(app, act, html.unescape(value))
    elif chance < 0.9 and controls:
        control = rng.choice(controls)
        if isinstance(control, ipywidgets.Button):
            control.click()
        elif isinstance(control, ipywidgets.Dropdown):
            control.index = rng.randrange(min(12, len(control.options)))
        elif isinstance(control, ipywidgets.Checkbox):
            control.value = not control.value
        elif isinstance(control.value, str):
            control.value = rng.choice(["3", "<i>x", "", "forward 2"])
    else:
        send(app, "tick", alarm=app.bridge.alarm[0])


@pytest.mark.parametrize("seed", range(4))
def test_no_run_of_clicks_on_any_page_fails(seed, monkeypatch):
    monkeypatch.setenv(WORKERS_VARIABLE, "1")
    monkeypatch.setattr("secrets.randbelow", lambda _: seed)
    rng = Random(seed)
    app = explore(
        [sniggle(board="sniggle-mini").throw(), pegs(players=4, teams=2, red="t8 t20", blue="t12")][seed % 2],
        lang=["en", "fr"][seed // 2],
    )
    send(app, "figure")
    for page in rng.sample(list(PAGES), len(PAGES)):
        for _ in range(20):
            if app.page_name != page:
                press(app, "go", page)
            use_at_random(app, rng)
            assert not app.failures, app.failures[0]
            assert "<i>x" not in shown(app)


def test_a_failure_in_a_callback_is_shown_and_fails_the_notebook():
    app = explore()
    app.act(lambda: 1 / 0)
    assert "ZeroDivisionError" in shown(app) and "FAILED" in repr(app)


def test_a_stale_click_never_plays_a_move():
    app = explore(pegs(red="t10 t30", hand=["7"]))
    seen = app.bridge.revision
    send(app, "click", square="t12")
    send(app, "click", square="t35", revision=seen)
    assert app.game.table.rest == 5


def test_switching_language_or_game_keeps_the_game():
    app = explore(game := sniggle().throw())
    for act, value in (("lang", "fr"), ("game", "pegs"), ("game", "sniggle")):
        press(app, act, value)
    assert app.game is game and "de jouer" in shown(app)


def test_a_damaged_file_leaves_the_game_as_it_was():
    app = explore(game := sniggle().throw(), page="files")
    press(app, "file", data=share_code(pegs())[:-9].encode())
    assert app.game is game and "damaged or cut short" in shown(app)


def test_a_hidden_hand_is_in_nothing_that_reaches_the_browser():
    app = explore(pegs(red="t10", hand=["joker", "2"]))
    app.session.open_hands = False
    for page in ("play", "odds", "coach", "whatif", "position"):
        press(app, "go", page)
        assert 'aria-label="joker"' not in shown(app) and not app.board.scene.lit and not app.board.scene.paths


def test_a_link_opens_its_language_lesson_or_position():
    app = opened("lang=fr&lesson=pegs-splits")
    assert (app.lang, app.page_name, app.page.learner.level.rule) == ("fr", "learn", "P10")
    assert opened(f"code={share_code(sniggle(red='h3'))}&page=odds").page.position.pieces["red"][1] == "h3"


@pytest.mark.parametrize(
    "query",
    [
        "page=__init__",
        "lesson=" + quote("<img src=x>"),
        "code=RX1-AAAA",
        "position=%7B",
        "code=%2Fetc%2Fpasswd",
        "game=x",
    ],
)
def test_a_bad_link_gets_a_message_and_the_home_page(query):
    app = opened(query)
    assert app.page_name == "home" and 'role="alert"' in shown(app) and "<img" not in shown(app) and not app.failures


def test_the_class_page_shows_each_pupils_missed_rules_with_names_as_text():
    app = explore(page="class")
    press(
        app,
        "codes",
        data=f"{Progress('<b>A', {'sniggle': 7}, {'S10'}).code()}\n{Progress('B', {}, {'S10', 'S4'}).code()}".encode(
            "utf-16"
        ),
    )
    assert all(part in shown(app) for part in ("&lt;b&gt;A", "3 of 24", "S4 S10", "2 of 2"))


def test_on_binder_the_app_warns_and_offers_the_download(monkeypatch):
    monkeypatch.setenv("BINDER_REPO_URL", "https://github.com/owner/name")
    app = opened("")
    assert "Binder forgets" in app._caption.html and "Download my work" in app._caption.html
    press(app, "share")
    assert "https://mybinder.org/v2/gh/owner/name/HEAD?urlpath=voila" in shown(app)


@pytest.mark.parametrize(("chance", "label"), [("1", "100"), ("575/576", "99"), ("11/36", "31"), ("1/1296", "1")])
def test_a_map_never_rounds_a_chance_to_certain_or_impossible(chance, label):
    assert on_map(Fraction(chance)) == label


def test_each_roll_and_rank_says_in_words_what_it_offers():
    app = explore(pegs(red="t10", blue="t12"), page="odds")
    cells = [re.findall(r">([^<]+)<", cell) for cell in re.findall(r'data-act="show".*?</button>', shown(app))]
    assert ["2", "2/27", "1 outcome", "1 capture"] in cells and ["9", "2/27", "no move"] in cells
    for rank, told in (("2", "1 outcome, 1 with a capture."), ("9", "no move.")):
        press(app, "show", str([cell[0] for cell in cells].index(rank)))
        assert f"Chance 2/27 ≈ 7.4%: {told}" in shown(app)
