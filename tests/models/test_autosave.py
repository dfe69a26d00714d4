"""What the browser keeps, what a saved game restores, branches, undoing, and the one Open."""

import json
from pathlib import Path

import pytest

from explorer import Game, InvalidInput, computer_turn, explore, load, pegs, share_code, sniggle
from explorer.analysis.jobs import WORKERS_VARIABLE
from explorer.app.keep.opening import open_text
from explorer.app.learn import own_progress
from explorer.app.page_id import PageId
from explorer.draw.scene import pieces_of
from explorer.files import boards, codes, disk, positions, records
from explorer.lessons.levels import Goal, Lesson, Level
from explorer.lessons.progress import Progress
from tests.screen import Screen, go, play
from tests.tab import Tab

STORED = Path(__file__).parent.parent / "stored"


def split_against_the_computer():
    """Half of a 7 is on screen, and the other half has been taken back."""
    tab = Tab(f"code={share_code(pegs(red='t10 t30', hand=['7']))}&page=play")
    tab.app.workspace.models.play.seats = {"blue": "coach"}
    tab.screen.click("t10", "t12", "t35")
    tab.screen.press("Take back")
    return tab


def is_that_split(session):
    table = session.seats, session.game.state.rest
    return table == ({"blue": "coach"}, 5) and {"t12", "t30"} <= set(session.game.pieces["red"])


def played(game, turns):
    while game.state.turns < turns and not game.winners:
        game = computer_turn(game, "random")
    return game


def test_a_reload_of_a_link_resumes_its_game_and_so_does_a_new_tab():
    tab = split_against_the_computer()
    assert is_that_split(Tab(tab.query, tab.kept).app.workspace.models.play)
    assert is_that_split(tab.load().app.workspace.models.play)
    assert len(tab.app.workspace.models.play.line) == 3


def test_another_link_opens_and_the_game_before_comes_back_with_its_own_seats():
    tab = Tab(f"code={share_code(pegs(red='t3', hand=['2']))}&page=play", split_against_the_computer().kept)
    game = tab.load().workspace.models.play
    assert game.seats == {}
    game.begin(game.earlier[0])
    assert (is_that_split(game), len(game.earlier)) == (True, 1)
    game.begin(game.earlier[0])
    assert game.seats == {}


def test_a_file_and_both_codes_restore_what_was_on_screen():
    tab = split_against_the_computer()
    go(tab.app, "files")
    tab.screen.press("Download the game", "Share")
    texts = [tab.downloads[0].decode(), tab.screen.text]
    tab.workspace.sharing.subject = "game", ""
    for text, moments in zip([*texts, tab.screen.text], (3, 2, 3), strict=True):
        other = Tab()
        open_text(other.app.workspace, text)
        models = other.workspace.models
        owner = models.play if other.workspace.page_id == "play" else models.exploration.board
        assert (is_that_split(owner), len(owner.line)) == (True, moments)
        assert codes.read_data(text)["shown"] == tab.app.game.pieces


def test_what_was_stored_still_opens():
    tab = Tab()
    open_text(tab.app.workspace, disk.read(STORED / "pegs-game-2.json"))
    assert is_that_split(tab.app.workspace.models.play)
    assert load(STORED / "pegs-game-2.json").state.rest == 5
    tab = Tab(kept=json.loads(disk.read(STORED / "workspace-1.json")))
    workspace = tab.workspace
    assert (tab.app.autosave.news, workspace.page_id, workspace.lang) == ("resumed", PageId.LAB, "fr")
    assert is_that_split(workspace.game_models["pegs"].play)
    assert (workspace.lesson.title, len(workspace.lesson.levels), workspace.progress.done) == (
        "Kept",
        1,
        {"sniggle": 1},
    )
    assert workspace.models.lab.simulations[0].results.games == 3
    assert workspace.game_models["pegs"].house_rules.cards["7"] == "forward 3"


@pytest.mark.parametrize("wrong", [{"at": 9}, {"seats": {"green": "coach"}}, {"seats": {"red": "x"}}, {"version": 4}])
def test_a_wrong_field_of_version_2_is_named(wrong):
    with pytest.raises(InvalidInput, match=next(iter(wrong))):
        open_text(Tab().app.workspace, json.dumps(records.screen_record(records.Saved(sniggle())) | wrong))


def test_a_game_is_never_written_with_more_branches_than_can_be_read(monkeypatch):
    monkeypatch.setattr(records, "_BRANCH_EVENTS", 3)
    start = sniggle()
    with pytest.raises(InvalidInput, match="at most"):
        records.record(start, [played(start, 3)])


def test_an_action_writes_as_little_in_a_long_game_as_in_a_short_one():
    tab = Tab()
    play(tab.app, game := played(pegs(players=8), 300))
    assert game.length > 600
    tab.workspace.models.play.advance(computer_turn(tab.app.game, "random"))
    assert len(json.dumps(tab.orders[-1])) < 4000 < len(json.dumps(records.record(game))) / 3
    kept, told, game = tab.kept, len(tab.orders), tab.app.game
    assert records.record(tab.load().app.game) == records.record(game)
    assert (tab.kept, len(tab.orders)) == (kept, told)


def test_the_labs_results_come_back(monkeypatch):
    monkeypatch.setenv(WORKERS_VARIABLE, "1")
    tab = Tab(f"code={share_code(sniggle(board='sniggle-mini'))}&page=lab")
    tab.screen.type("Games", "3")
    tab.screen.press("Simulate")
    tab.screen.wait()
    results = tab.workspace.models.lab.simulations[0].results
    assert "3 of 3 games played" in tab.load().screen.text
    assert tab.workspace.models.lab.simulations[0].results == results
    play(tab.app, sniggle(players=3), page="lab")
    tab.load()
    assert (tab.workspace.models.lab.simulations, len(tab.workspace.models.lab.earlier)) == ((), 1)
    play(tab.app, sniggle(board="sniggle-mini"), page="lab")
    assert "3 of 3 games played" in tab.screen.text


def test_a_new_tab_offers_a_fresh_start_until_the_user_carries_on():
    tab = Tab("game=sniggle&page=learn", split_against_the_computer().kept)
    assert "as you left it" in tab.screen.text
    tab.screen.click("h3")
    assert "as you left it" not in tab.screen.text


def test_fields_may_come_and_go():
    kept = split_against_the_computer().kept
    settings = json.loads(kept["settings"]) | {"gone": 1}
    del settings["projector"]
    tab = Tab(kept=kept | {"settings": json.dumps(settings)})
    assert tab.app.autosave.news == "resumed"
    assert is_that_split(tab.app.workspace.models.play)


def test_what_cannot_be_read_is_told_and_set_aside():
    kept = split_against_the_computer().kept
    for key, text in [("version", "5"), *((key, "[]") for key in kept)]:
        tab = Tab(kept=kept | {key: text})
        assert "set aside" in tab.screen.text, key
        assert tab.orders[0]["aside"]
        tab.close()


def test_a_notebook_shows_the_game_that_it_is_given():
    hello = {"type": "hello", "address": "http://127.0.0.1/", "kept": split_against_the_computer().kept}
    for whole_page in (False, True):
        app = explore(game := sniggle(red="h3"), whole_page=whole_page)
        app.receive(hello)
        assert (app.game, app.bridge.saves) == (game, not whole_page)


def test_starting_afresh_asks_first_says_what_will_go_and_leaves_nothing():
    tab = split_against_the_computer()
    own_progress.rename(tab.workspace, "Pupil A")
    go(tab.app, "lesson")
    tab.screen.upload((STORED / "lesson-1.json").read_bytes())
    tab.workspace.enrolment.joined = "ABCD"
    go(tab.app, "files")
    tab.screen.press("Start afresh")
    assert all(told in tab.screen.text for told in ("one game", "your lesson, with one level", "leave the class ABCD"))
    tab.screen.press("Cancel")
    assert is_that_split(tab.load().app.workspace.models.play)
    tab.screen.press("Start afresh", "Erase everything")
    assert any(orders.get("alone") for orders in tab.orders)
    assert "is erased" in tab.screen.text
    assert not any(word in json.dumps(tab.kept) for word in ("Pupil A", "pegs", "ABCD"))
    assert Tab(tab.query, tab.kept).load().app.workspace.progress.name == ""


def test_nothing_is_said_of_work_when_none_was_done():
    tab = Tab()
    for page in ("play", "learn", "odds", "position", "board", "lab"):
        go(tab.app, page)
    assert "as you left it" not in Tab(kept=tab.kept).screen.text


def test_a_double_click_removes_one_level_and_removals_are_undone_in_turn():
    tab = Tab("page=lesson")
    for n in range(3):
        tab.screen.upload((STORED / "lesson-1.json").read_bytes())
        tab.screen.press(*["Add its levels to mine"] * (n > 0))
    remove = tab.screen.find("Remove")
    remove.use(), remove.use()
    counts = [len(tab.workspace.lesson.levels)]
    for label in ("Remove", "Bring it back", "Bring it back"):
        tab.screen.press(label)
        counts.append(len(tab.workspace.lesson.levels))
    assert counts == [2, 1, 2, 3]
    assert "Bring it back" not in tab.screen.labels()


def test_a_teachers_lesson_that_gives_way_to_the_course_can_be_brought_back():
    tab = Tab()
    open_text(tab.app.workspace, (STORED / "lesson-1.json").read_text())
    lesson = tab.workspace.models.learner.lesson
    tab.screen.press("resume_course", "Bring it back")
    assert tab.load().workspace.models.learner.lesson.name == lesson.name


def test_too_long_a_title_is_told_when_it_is_shared():
    tab = Tab("page=lesson")
    tab.screen.upload((STORED / "lesson-1.json").read_bytes())
    tab.screen.type("Title of the lesson", "x" * 61)
    tab.screen.press("Share")
    assert "60" in tab.screen.text
    tab.close()


def test_edited_forms_outlast_another_game():
    app = explore(pegs(), page="house")
    screen = Screen(app)
    screen.type("7: in words", "forward 3")
    screen.choose("Players", "5")
    play(app, pegs(players=3, rules={"land_on_own": "blocked"}), page="house")
    assert (screen.find("7: in words").value(), screen.find("Players").value()) == ("forward 3", "5")


def test_a_tick_that_is_sent_again_counts_once_and_mending_sends_everything():
    tab = split_against_the_computer()
    tab.screen.click("t30", "t35")
    tick = {"type": "tick", "alarm": tab.app.bridge.alarm[0]}
    tab.app.receive(tick), tab.app.receive(tick)
    assert (tab.app.game.turn, len(tab.app.game.hand)) == ("blue", 6)
    kept, tab.kept = tab.kept, {}
    tab.app.receive({"type": "mend"})
    assert tab.kept == kept
    assert tab.app.bridge.alarm[0]


CODES = "\n".join(Progress(name, {"sniggle": 1}).code() for name in "AB")
THINGS = {
    "play": [(STORED / "pegs-game-2.json").read_text()],
    "coach": [(STORED / name).read_text() for name in ("pegs-game-1.json", "sniggle-code-1.txt")]
    + [json.dumps(positions.position(pegs())), f"https://example.org/?code={share_code(pegs())}"],
    "learn": [(STORED / "lesson-1.json").read_text(), "https://example.org/?lesson=pegs"],
    "board": [
        (STORED / "board-1.board").read_text(),
        boards.export(pegs().rules.board_spec, "board"),
        "R;B;B;R\n.;R;.;.\nB;R;R;B\n",
    ],
    "house": [(STORED / "house-1.rules").read_text(), '{"game": "sniggle", "lone_die": "neither"}'],
    "progress": [(STORED / "progress-1.txt").read_text()],
    "class": [CODES],
}


@pytest.mark.parametrize("page", ["files", "lesson", "board", "house", "progress", "class"])
def test_every_open_takes_every_file_and_goes_to_its_page(page):
    app = explore()
    for wanted, texts in THINGS.items():
        for text in texts:
            go(app, page)
            Screen(app).upload(text.encode())
            stays = (page, wanted) == ("class", "progress") or (page == "lesson" and "levels" in text)
            assert (app.notices.error, app.workspace.page_id) == (None, page if stays else wanted), text


def test_an_exercise_on_a_marble_in_the_start_area_outlasts_a_reload():
    """Releasing leaves the holes filled otherwise than a stored position does."""
    start = pegs(hand=["A"])
    for hole in [square for square in pieces_of(start) if square.startswith("red-start")]:
        table = start.play(hole, "t8").state.copy()
        table.turn = 0
        game = Game(start.rules, table).given("A")
        for ringed in [square for square in pieces_of(game) if square.startswith("red-start")]:
            tab = Tab()
            tab.workspace.teach(Lesson("", (Level(game, Goal("mark", ringed), "P6"),)))
            scene = tab.load().app.board.scene
            assert scene.pieces[scene.selected] == "red"
            tab.close()
