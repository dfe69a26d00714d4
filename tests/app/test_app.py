"""The whole interface, driven by the messages that a browser would send."""

import gc
import subprocess
import sys
import weakref
from random import Random
from urllib.parse import quote

import ipywidgets
import pytest
from traitlets import TraitError

from explorer import explore, pegs, share_code, sniggle
from explorer.analysis.jobs import WORKERS_VARIABLE
from explorer.app.page_id import PageId
from explorer.app.shell.pages import PAGES
from explorer.lessons.progress import Progress
from explorer.ui.base import Panel
from tests.screen import Screen, go


@pytest.fixture(autouse=True)
def one_worker(monkeypatch):
    monkeypatch.setenv(WORKERS_VARIABLE, "1")


@pytest.fixture
def show():
    """Each app must end with no failure inside it."""
    apps = []

    def make(*arguments, **options):
        apps.append(explore(*arguments, **options))
        return apps[-1], Screen(apps[-1])

    yield make
    assert [failure for app in apps for failure in app.failures] == []
    for app in apps:
        app.close()


@pytest.fixture
def opened(show):
    def follow(query):
        app, screen = show(whole_page=True)
        app.receive({"type": "hello", "address": f"http://127.0.0.1/?{query}", "lang": "en-GB"})
        return app, screen

    return follow


def use_at_random(app, screen, rng):
    controls = screen.controls([widget for widget in app.page.widgets if isinstance(widget, Panel)])
    chance, scene = rng.random(), app.board.scene
    if chance < 0.35 and not app.page.WIDE:
        squares = rng.choice([scene.lit, scene.pieces, ()]) or scene.board.ids
        screen.click(rng.choice(list(squares)), kind=rng.choice(["click", "click", "hover"]))
    elif chance < 0.9 and controls:
        control = rng.choice(controls)
        if control.kind == "select":
            control.use(str(rng.randrange(min(12, len(control.options())))))
        elif control.kind == "checkbox":
            control.use(rng.random() < 0.5)
        elif control.kind == "range":
            control.use(str(rng.randrange(5)))
        elif control.kind == "file":
            control.use(data=b"<i>x")
        else:
            control.use(rng.choice(["3", "<i>x", "", "forward 2", "x" * 61]))
    else:
        screen.tick()


def wander(app, screen, rng, clicks=20):
    for place in rng.sample(list(PageId), len(PageId)):
        for _ in range(clicks):
            go(app, place)
            use_at_random(app, screen, rng)
            assert not app.failures, app.failures[0]
            assert "<i>x" not in screen.html


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_no_run_of_clicks_on_any_page_fails(show, seed, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _: seed)
    games = [sniggle(board="sniggle-mini").throw(), pegs(players=4, teams=2, red="t8 t20", blue="t12")]
    wander(*show(games[seed % 2], lang=["en", "fr"][seed // 2]), Random(seed))


@pytest.mark.slow
@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_game_from_outside_opens_every_page_and_stays_out_of_the_header(show, ludo, lang):
    app, screen = show(ludo(players=3, red="t3 t9", blue="t12").throw(3), lang=lang)
    for place in PageId:
        go(app, place)
        assert app.notices.error is None, place
        assert app.page.widgets, place
        header = [control.element["data-act"] for control in screen.controls(screen.panels()[:1])]
        switches = [] if place is PageId.HOME else ["switch:sniggle", "switch:pegs"]  # Home has its own
        assert [act for act in header if act.startswith("switch")] == switches
    wander(app, screen, Random(lang))


def test_a_game_from_outside_is_played_and_its_missing_pages_are_hidden(show, ludo):
    app, screen = show(ludo(red="t3", blue="t6"))
    screen.press("Die: 3")
    screen.click("t3", "t6")
    assert app.game.pieces["blue"] == ["start"] * 4
    offered = set()
    for section in ("Learn", "Explore", "Teach"):
        screen.press(section)
        offered |= set(screen.labels())
    assert offered >= {"Practice", "Rulebook", "Rolls", "Moves", "Lab", "Lesson", "Print"}
    assert offered & {"Course", "House rules", "Solve", "Board"} == set()
    screen.press("Sniggle", "Home", "switch:ludo")
    assert app.game.name == "ludo"


def test_every_place_has_a_page():
    assert set(PAGES) == set(PageId) - {PageId.POSITION, PageId.COMPARE}


def test_the_explorer_is_a_widget_whose_game_can_be_set_and_observed(show):
    app, screen = show(sniggle(red="h3", roll=(1, 2)))
    assert ipywidgets.HBox([app]).children == (app,)
    seen = []
    app.observe(lambda change: seen.append(change.new), "game")
    screen.click("h3", "h5")
    assert seen == [app.game]
    assert "h5" in app.game.pieces["red"]
    app.game = other = pegs(red="t10", hand=["2"])
    assert seen[1:] == [other]
    assert app.board.pieces["t10"] == "red"
    screen.press("Sniggle")
    assert app.game is seen[0]
    with pytest.raises(TraitError):
        app.game = "sniggle"


def test_a_page_about_one_position_follows_a_game_that_is_set(show):
    app, screen = show(sniggle(red="h3", roll=(1, 2)), page="coach")
    app.game = sniggle(red="c7", turn="blue")
    assert "Blue to play" in screen.text


def test_a_failure_in_a_callback_is_shown_and_fails_the_notebook():
    app = explore(sniggle())
    app.observe(lambda _: 1 / 0, "game")
    Screen(app).press("Throw the dice")
    assert "ZeroDivisionError" in Screen(app).text
    assert "FAILED" in repr(app)


def test_switching_language_or_game_keeps_the_game(show):
    app, screen = show(game := sniggle().throw())
    screen.press("Français", "Pegs & Marbles", "Sniggle")
    assert app.game is game
    assert "de jouer" in screen.text


FORMS = [
    ("new", "Players", "5"),
    ("new", "Seed, to repeat the same luck (optional)", "77"),
    ("house", "7: in words", "forward 3"),
    ("files", "Or paste a share code", "RX1-half"),
    ("progress", "A code from last time", "RP1-half"),
    ("odds", "Threat from", "Yellow"),
    ("lab", "Games", "12"),
    ("lab", "Red", "Greedy"),
    ("readings", "Blue", "Coach"),
    ("position", "To play", "Blue"),
    ("lesson", "Title of the lesson", "Splits"),
    ("print", "Pupils’ names, one to a line (optional)", "A\nB"),
    ("class", "Paste the class’s progress codes, one pupil to a line", "A RP1-"),
    ("board", "Holes a side", "12"),
]


@pytest.mark.parametrize(("page", "label", "value"), FORMS)
def test_a_form_survives_a_change_of_page_game_and_language_and_a_move(show, page, label, value):
    app, screen = show(pegs(players=3, red="t10", hand=["2"]), page=page)
    if page == "odds":
        screen.press("Threats")
    (screen.choose if screen.find(label).kind == "select" else screen.type)(label, value)
    screen.press("Sniggle", "Home", "Français", "Pegs & Marbles", "English")
    go(app, "coach")
    screen.click("t10", "t12") if page not in ("odds", "position") else None
    go(app, page)
    assert screen.find(label).value() == value


def test_a_teachers_lesson_and_the_labs_results_outlast_a_change_of_game(show):
    _, screen = show(
        sniggle(red="h3", roll=(1, 2)),
    )
    screen.press("Make a level")
    screen.choose("Question", "Play a legal turn")
    screen.press("Add to my lesson", "Lesson", "Try the lesson")
    screen.click("h3", "h5")
    screen.press("Explore", "Lab")
    screen.type("Games", "3")
    screen.press("Simulate")
    screen.wait()
    screen.press("Pegs & Marbles", "Learn")
    screen.press("Sniggle")
    assert "Now play the 1" in screen.text
    screen.press("Explore", "Lab")
    assert "3 of 3 games played" in screen.text


def test_any_change_anywhere_reaches_a_watcher_of_the_workspace_once(show):
    app, screen = show(page="learn")
    changes = []
    app.workspace.watch(lambda: changes.append(app.workspace.models.learner.session.selected))
    screen.click("h3")
    assert changes == ["h3"]


def test_the_board_is_repainted_before_the_words_beside_it(show):
    app, screen = show(sniggle(red="h3", roll=(1, 2)))
    order = []
    app.board.observe(lambda _: order.append("board"), "pieces")
    app.page.widgets[0].observe(lambda _: order.append("tray"), "html")
    screen.click("h3", "h5")
    assert order == ["board", "tray"]


def test_a_page_that_is_left_leaves_no_widget_behind(show):
    app, _ = show(page="coach")
    left = [weakref.ref(part) for widget in app.page.widgets for part in (widget, widget.layout)]
    go(app, "home")
    gc.collect()
    assert [ref() for ref in left] == [None] * len(left)


def test_plotly_is_loaded_after_its_page_and_widgets_only_when_asked_for():
    script = """
import sys, explorer
assert not {"ipywidgets", "plotly"} & set(sys.modules)
from explorer.app.workspace import PageId
assert "ipywidgets" not in sys.modules
app = explorer.explore()
for place in PageId:
    app.workspace.go(place)
explorer.BoardView(explorer.pegs())
assert "plotly" not in sys.modules
app.workspace.go(PageId.ODDS)
app.page.tab().look("each")
app.receive({"type": "tick", "alarm": app.bridge.alarm[0]})
assert "plotly" in sys.modules and not app.failures
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_the_lab_and_the_comparison_share_one_figure(show):
    app, screen = show(sniggle(board="sniggle-mini"), page="lab")
    figures = []
    screen.type("Games", "4")
    screen.press("Simulate")
    screen.wait()
    for reading, bars in (("0", 3), ("1", 6), ("0", 3)):
        screen.find("Compare your rules with").use(reading)
        screen.wait()
        figures.append(app.context.charts["lab"].plot)
        assert app.context.charts["lab"] in app.page.widgets
        assert len(figures[-1].data[0].x) == bars
    assert len(set(map(id, figures))) == 1


def test_a_damaged_file_leaves_the_game_as_it_was(show):
    app, screen = show(game := sniggle().throw(), page="play")
    go(app, "files")
    screen.upload(share_code(pegs())[:-9].encode())
    assert app.game is game
    assert "damaged or cut short" in screen.text
    screen.press("Game")
    assert "damaged or cut short" not in screen.text


def test_a_hidden_hand_is_in_nothing_that_reaches_the_browser(show):
    app, screen = show(pegs(red="t10", hand=["joker", "2"]), page="play")
    for page in ("play", "odds", "coach", "review", "position"):
        go(app, page)
        assert 'role="img" aria-label="joker"' not in screen.html
        assert "pick:" not in screen.html
        assert (app.board.scene.lit, app.board.scene.paths) == ({}, ())


def test_a_link_opens_its_language_lesson_or_position(opened):
    app, _ = opened("lang=fr&lesson=pegs-splits")
    assert (app.workspace.lang, app.workspace.page_id, app.workspace.models.learner.level.rule) == (
        "fr",
        "learn",
        "P10",
    )
    app, _ = opened(f"code={share_code(sniggle(red='h3'))}&page=odds")
    assert (app.workspace.page_id, app.board.pieces["h3"]) == ("odds", "red")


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
def test_a_bad_link_gets_a_message_and_the_home_page(opened, query):
    app, screen = opened(query)
    assert app.workspace.page_id == "home"
    assert 'role="alert"' in screen.html
    assert "<img" not in screen.html


def test_the_class_page_shows_each_pupils_levels_with_names_as_text(show):
    _, screen = show(page="class")
    screen.upload("\n".join([Progress("<b>A", {"sniggle": 7}).code(), Progress("B").code()]).encode("utf-16"))
    assert all(part in screen.html for part in ("&lt;b&gt;A", "3 of 24", "2 pupils"))


def test_on_binder_the_app_warns_and_offers_the_download(opened, monkeypatch):
    monkeypatch.setenv("BINDER_REPO_URL", "https://github.com/owner/name")
    _, screen = opened("")
    assert "Binder stops" in screen.text
    assert "Download my work" in screen.labels()
    screen.press("Share")
    assert "https://mybinder.org/v2/gh/owner/name/HEAD?urlpath=rules-explorer" in screen.text


@pytest.mark.parametrize(("page", "answer"), [("coach", "Play this"), ("odds", "Exact")])
def test_slow_analysis_shows_progress_and_can_be_stopped_and_taken_up_again(page, answer, show, monkeypatch):
    monkeypatch.setattr("explorer.ui.model.AT_ONCE", 0)
    _, screen = show(sniggle(board="sniggle-mini").throw(1, 2), page=page)
    if page == "odds":
        screen.press("Threats")
    screen.press("Stop")
    assert "Stopped before the answer" in screen.text
    screen.press("Continue")
    assert "Working" in screen.text
    while "Working" in screen.text:
        screen.tick()
    assert answer in screen.text
