"""A live class through its pages, with no browser. tests/browser/test_live_class.py has the real thing."""

import csv
import io
import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from bs4 import BeautifulSoup

from explorer import Game, InvalidInput, computer_turn, pegs, sniggle
from explorer.engine import limits
from explorer.lessons import own
from explorer.lessons.courses import stages
from explorer.lessons.levels import Goal
from explorer.models.workspace import Place
from explorer.school import brake, export, roles, store
from explorer.school.polls import Stage
from explorer.school.school import School
from explorer.text import say
from tests.room import Room
from tests.screen import walk
from tests.tab import Tab
from tests.test_app import use_at_random

STORED = Path(__file__).parent / "stored"
POSITION = {"red": "e3", "blue": "f5", "roll": (3, 1)}  # with the 1, e3 reaches d3, f3 and e4


@pytest.fixture
def room(tmp_path):
    room = Room(tmp_path)
    room.start()
    yield room
    room.close()


@pytest.fixture
def three(room):
    return [room.join(name) for name in ("Ana", "Ben", "Chloé")]


def grid(room):
    room.teacher.workspace.go(Place.CLASS)
    room.does(room.teacher, "Progress")
    rows = BeautifulSoup(room.teacher.screen.html, "html.parser").select(".rx-grid tbody tr")
    return {
        row.th.get_text(): {n: (*cell["class"], cell.get_text()) for n, cell in enumerate(row("td"), 1) if cell.attrs}
        for row in rows
    }


def exported(room):
    room.teacher.workspace.go(Place.CLASS)
    room.teacher.screen.press("view:manage", "export")
    return room.teacher.downloads[-1]


def ask(room, kind, game=None, *squares):
    room.teacher.workspace.play(game or sniggle(**POSITION))
    room.does(room.teacher, "Ask the class")
    room.teacher.screen.click(*squares)
    room.does(room.teacher, f"ask:{kind}")


def mark(room, pupil, *squares):
    pupil.screen.click(*squares)
    room.does(pupil, next(label for label in pupil.screen.labels() if label.startswith("Send")))


# Joining.


def test_pupils_join_by_the_code_however_it_is_typed(room):
    pupil = room.open()
    pupil.screen.press("go:join")
    pupil.screen.type("Class code", f" {room.code[:2].lower()} -{room.code[2:]}")
    pupil.screen.type("First name or nickname", "  Léa \t B ")
    room.does(pupil, "Join")
    assert "Hello, Léa B!" in pupil.screen.text
    assert "1 of 1 here" in room.teacher.screen.text
    assert "Léa B" in room.teacher.screen.labels()
    room.leave(pupil)
    assert "0 of 1 here" in room.teacher.screen.text


@pytest.mark.parametrize(("name", "told"), [("", "Type a first name"), ("\u200b _", "Type a first"), ("x" * 25, "24")])
def test_a_name_has_limits(room, name, told):
    assert told in room.join(name).screen.text
    assert room.live.pupils == {}


def test_a_class_has_a_limit_and_a_door(room, three, monkeypatch):
    monkeypatch.setattr(limits, "PUPILS", 3)
    assert "at most 3 pupils" in room.join("Dan").screen.text
    monkeypatch.setattr(limits, "PUPILS", 9)
    room.does(room.teacher, "Close the door")
    assert "door of this class is closed" in room.join("Dan").screen.text
    assert "Hello, Ana" in three[0].load().screen.text
    room.does(room.teacher, "Open the door")
    assert "Hello, Dan" in room.join("Dan").screen.text


def test_wrong_codes_are_slowed_down_for_a_page_and_for_an_address(room, monkeypatch):
    now = [1000.0]
    monkeypatch.setattr(brake.time, "monotonic", lambda: now[0])

    def refusal(code, page, sender="a"):
        with pytest.raises(InvalidInput) as raised:
            room.school.join(code, "Ana", page, sender)
        return raised.value.key

    assert [refusal("WRONG", 0) for _ in range(4)] == ["class-code"] * 3 + ["wait"]
    assert refusal(room.code, 0) == "wait"
    assert [refusal("WRONG", page) for page in range(1, 19)] == ["class-code"] * 17 + ["wait"]
    assert refusal("WRONG", 99, "another address") == "class-code"
    now[0] += 3
    assert room.school.join(room.code, "Ana", 0, "a")[0] == room.code


def test_a_place_moves_to_another_device_only_if_the_teacher_lets_it(room, three):
    room.does(room.teacher, "Send to everyone")
    three[0].screen.click("i5")
    room.does(three[0], "Next")
    impostor = room.join("ANA")
    number = impostor.screen.text.partition("Your number is ")[2][:2]
    assert f"Ana is on another device, with number {number}." in room.teacher.screen.text
    assert impostor.app.attending.inside is None
    room.does(room.teacher, "Refuse")
    assert "no longer in the class" in impostor.screen.text
    tablet = room.join("ana")
    room.does(room.teacher, "Let in")
    assert (tablet.workspace.place, tablet.workspace.desk.learner.index) == (Place.LEARN, 1)
    assert "1 of 24 solved" in tablet.screen.text
    assert "no longer in the class" in three[0].screen.text
    assert len(room.live.pupils) == 3


def test_on_a_shared_computer_the_next_pupil_has_none_of_the_last_ones_work(room, three):
    room.does(room.teacher, "Send to everyone")
    shared = three[0]
    shared.screen.click("i5")
    room.does(shared, "My class", "That is not me: leave the class")
    shared.screen.type("First name or nickname", "Dan")
    room.does(shared, "Join")
    assert "0 of 24 solved" in shared.screen.text
    assert {name: cells.get(1) for name, cells in grid(room).items() if name in ("Ana", "Dan")} == {
        "Ana": ("rx-passed", "✓"),
        "Dan": ("rx-here", "●"),
    }


def test_the_teacher_renames_and_removes(room, three):
    teacher = room.teacher
    room.does(teacher, "Ben")
    teacher.screen.type("New name", "ana")
    room.does(teacher, "Rename")
    assert "already in this class" in teacher.screen.text
    teacher.screen.type("New name", "Benjamin")
    room.does(teacher, "Rename")
    assert "Hello, Benjamin" in three[1].screen.text
    room.does(teacher, "Remove from the class", "Yes, for good")
    assert "no longer in the class" in three[1].screen.text
    assert b"Benjamin" not in b"".join(path.read_bytes() for path in room.folder.iterdir())
    assert list(grid(room)) == ["Ana", "Chloé"]


def test_names_stay_text(room):
    room.join('<i>x"&')
    room.join("=1+1")
    for view in ("Invite", "Progress", "Tables", "Pair the class"):
        room.does(room.teacher, view)
    assert '<i>x"&' in room.teacher.screen.text
    assert not any("<i>" in tab.screen.html for tab in room.tabs)
    text = exported(room).decode("utf-8-sig")
    assert [row[0] for row in csv.reader(io.StringIO(text))] == ["Name", '<i>x"&', "'=1+1"]
    assert [pupil.name for pupil in export.read_export(text).pupils] == ['<i>x"&', "=1+1"]


# The grid.


def test_the_grid_shows_who_is_where_and_who_is_stuck_on_which_rule(room, three):
    ana, ben, chloe = three
    room.does(room.teacher, "Send to everyone")
    ana.screen.click("i5")
    for pupil, tries in ((ben, 2), (chloe, 1)):
        pupil.screen.press("Level 3")
        for n in range(tries):
            pupil.screen.press(*["Try again"] * n, "Yes")
    room.does(ana, "Next")
    assert grid(room) == {
        "Ana": {1: ("rx-passed", "✓"), 2: ("rx-here", "●")},
        "Ben": {3: ("rx-stuck", "rx-here", "S15")},
        "Chloé": {3: ("rx-slipped", "rx-here", "S15")},
    }
    assert f"Stuck nowS15 {say('title-S15')}: Ben" in room.teacher.screen.text
    assert "Most missed ruleS15" in room.teacher.screen.text
    assert "(2 of 3)" in room.teacher.screen.text
    room.does(room.teacher, "Hide names")
    assert list(grid(room)) == ["Pupil 1", "Pupil 2", "Pupil 3"]
    assert "Ben" not in room.teacher.screen.html


def test_the_teacher_sees_a_pupils_board_as_it_changes_and_cannot_touch_it(room, three):
    room.does(room.teacher, "Send to everyone", "Ana")
    room.teacher.screen.click("i5")
    assert "h3" in room.teacher.app.board.pieces
    three[0].screen.click("i5")
    room.settle()
    assert "i5" in room.teacher.app.board.pieces


def test_a_pause_stops_every_click_and_loses_nothing(room, three):
    ana = three[0]
    room.does(room.teacher, "Send to everyone")
    ana.screen.click("h3")
    room.does(room.teacher, "Pause everyone")
    ana.screen.click("i5")
    assert "Eyes on your teacher" in ana.load().screen.text
    room.does(room.teacher, "Paused: carry on")
    assert (ana.app.board.scene.selected, ana.workspace.progress.done) == ("h3", {})


def test_a_stage_a_lesson_and_a_position_reach_everyone_even_a_latecomer(room, three):
    teacher = room.teacher
    teacher.screen.choose("Lesson to send", "Pegs & Marbles 2. " + say(f"stage-{stages('pegs')[1]}", game="pegs"))
    room.does(teacher, "Send to everyone")
    assert {(tab.workspace.game_name, tab.workspace.desk.learner.index > 0) for tab in three} == {("pegs", True)}
    teacher.workspace.lesson.add(own.make_level(sniggle(**POSITION), Goal("capture"), "Mine"))
    teacher.screen.choose("Lesson to send", "My lesson")
    room.does(teacher, "Send to everyone")
    late = room.join("Dan")
    assert all("Mine" in tab.screen.text for tab in (*three, late))
    late.screen.click("f5")
    room.settle()
    assert grid(room)["Dan"] == {1: ("rx-passed", "rx-here", "✓")}
    teacher.workspace.play(half := sniggle(red="e3 k4", roll=(1, 2)).play("e3", "e4"))
    room.does(teacher, "Send this position")
    assert {(tab.workspace.place, tab.app.game.table.rest) for tab in three} == {(Place.PLAY, 2)}
    assert three[0].app.game.pieces == half.pieces


# Asking.


def heat(tab):
    (trace,) = tab.app.page.on_stage.plot.select_traces(lambda trace: trace.meta["role"] == "heat")
    return dict(zip(trace.customdata or (), trace.marker.color or (), strict=True))


def test_answers_pile_up_unseen_then_show_as_a_heat_map_then_the_truth(room, three):
    teacher, (ana, ben, chloe) = room.teacher, three
    right = sorted({move.target for move in sniggle(**POSITION).moves("e3")})
    ask(room, "mark", None, "e3")
    mark(room, ana, *right)
    mark(room, ben, "e4")
    mark(room, ben, "e7")  # he changes his mind, and adds the dice
    chloe.screen.click("e7")  # and forgets to send it
    room.settle()
    assert "Answers: 2 of 3" in teacher.screen.text
    assert heat(teacher) == {}
    assert not any(tab.app.board.scene.lit for tab in room.tabs)
    room.does(teacher, "Show the answers")
    assert heat(teacher) == dict.fromkeys(right, 1) | {"e4": 2, "e7": 2}
    assert "Right" not in teacher.screen.text + ana.screen.text
    with pytest.raises(InvalidInput, match="Too late"):
        chloe.app.attending.answer(1, "e4")
    room.does(teacher, "Show the truth")
    assert "Right: 1 of 3" in teacher.screen.text
    assert ("Right!" in ana.screen.text, "Not quite" in ben.screen.text) == (True, True)
    teacher.app.page.on_stage.on_click("e7")
    assert 'data-rule="S4"' in teacher.screen.html
    room.does(teacher, "Finish")
    assert (teacher.workspace.place, ana.workspace.place) == (Place.PLAY, Place.JOIN)
    assert [pupil.progress.missed for pupil in room.live.pupils.values()] == [set(), {"S4"}, {"S4"}]


def bars(tab):
    return [
        (bar.span.get_text(), bar.b.get_text())
        for bar in BeautifulSoup(tab.screen.html, "html.parser")(class_="rx-bar")
    ]


def test_whether_a_move_is_legal_is_shown_as_bars(room, three):
    ask(room, "judge", None, "e3", "e7")
    for pupil, answer in zip(three, ("Yes", "No", "Yes"), strict=True):
        room.does(pupil, answer)
    assert bars(room.teacher) == []
    room.does(room.teacher, "Show the answers", "Show the truth")
    assert bars(room.teacher) == [("✗ Yes", "2"), ("✓ No", "1")]


def test_equal_chances_are_counted_together(room, three):
    game = sniggle(red="e3", blue="f5")
    ask(room, "chance", game, "e4")
    truth = room.live.poll.level.experiment.chance
    typed = [f"{truth * 36}/36", f"{truth * 72} / 72", "1%"]
    for pupil, text in zip(three, typed, strict=True):
        pupil.screen.type("Fraction, decimal or %", "lots")
        room.does(pupil, "Send")
        assert "lots" in pupil.app.notices.error.say()
        pupil.screen.type("Fraction, decimal or %", text)
        room.does(pupil, "Send")
    room.does(room.teacher, "Show the answers", "Show the truth", "explain:1%")
    assert bars(room.teacher) == [(f"✓ {typed[0]}", "2"), ("✗ 1%", "1")]


@pytest.mark.parametrize("kind", ["mark", "judge", "rule", "chance"])
@pytest.mark.parametrize("new", [sniggle, pegs])
def test_two_clicks_ask_a_question_from_any_position(room, new, kind):
    game, pupil = new(seed=3), room.join("Ana")
    for n in range(4):
        ask(room, kind, game.receive() if n % 2 else game)
        assert room.teacher.app.notices.error is None
        assert room.live.poll.level.task("en") in pupil.screen.text
        room.does(room.teacher, "Withdraw the question")
        for _ in range(7):
            game = computer_turn(game, "greedy")


def test_with_no_class_guesses_pile_up_and_a_right_one_plays_nothing():
    tab = Tab()
    tab.workspace.play(game := sniggle(**POSITION))
    tab.screen.press("More…")
    tab.screen.find("Predict, then reveal").use(True)
    tab.screen.click("e4", "e3", "e4", "e7", "e7", "d4")
    tab.screen.press("Take the last guess back")
    assert "3 guesses so far" in tab.load().screen.text
    assert (tab.app.game.pieces, tab.app.board.scene.lit, tab.app.board.scene.refused) == (game.pieces, {}, None)
    tab.screen.press("Show the guesses", "explain:e7")
    assert heat(tab) == {"e4": 1, "e7": 2}
    assert 'data-rule="S4"' in tab.screen.html
    tab.screen.press("Show the truth")
    assert "Right: 1 of 3" in tab.screen.text
    tab.screen.press("Finish")
    tab.screen.click("e6")
    assert "e6" in tab.app.game.pieces["red"]
    tab.close()


@pytest.mark.parametrize(("game", "square"), [(sniggle(red="e3"), "e4"), (pegs(red="t10", seed=4), "t12")])
def test_an_experiment_is_sent_and_everyones_throws_are_pooled(room, three, game, square):
    teacher, (ana, ben, chloe) = room.teacher, three
    teacher.workspace.play(game, place=Place.ODDS)
    teacher.screen.click(square)
    teacher.screen.wait()
    room.does(teacher, "Send this position")
    chloe.screen.click(next(iter(chloe.app.board.pieces)))  # another experiment
    for pupil, count in ((ana, 100), (ben, 10), (ben, 10), (chloe, 1000)):
        pupil.screen.wait()
        pupil.workspace.desk.odds.attempt(count)
    room.settle()
    trials = [tab.workspace.desk.odds.trial for tab in (ana, ben, teacher)]
    assert {trial.pooled for trial in trials} == {(2, 120, trials[0].successes + trials[1].successes)}
    assert all("The class (2 pupils)" in tab.screen.text for tab in (ana, ben, teacher))


# Tables.


def seat_them(room, game="pegs", players=None):
    room.teacher.workspace.switch(game)
    room.does(room.teacher, "Tables")
    if players:
        room.teacher.screen.choose("Players at each table", str(players))
    room.does(room.teacher, "Pair the class")


def play_a_step(room, pupils, rng):
    """Whoever has the turn acts, through their own page."""
    mover = next((tab for tab in pupils if tab.app.attending.seat.my_turn), None)
    if mover is None:
        pupils[0].screen.tick()
    elif (game := mover.app.attending.seat.game).waiting:
        mover.screen.press("receive")
    elif moves := game.moves():
        move = rng.choice(moves)
        mover.screen.click(move.source, move.target)
        if mover.app.attending.seat.choices:
            mover.screen.press("play:0")
        if mover.app.attending.seat.game is game:
            mover.app.attending.seat.play(move)
    else:
        mover.screen.press(*[f"pick:{card}" for card in game.hand[:1]], "skip")
    room.settle()


def all_sent(tab):
    states = [widget.get_state() for widget in walk(tab.app)]
    return json.dumps([tab.heard, states], default=str)


def cards_shown(tab):
    return sorted(card["aria-label"] for card in BeautifulSoup(tab.screen.html, "html.parser")(class_="rx-card"))


def test_a_browser_is_sent_only_its_own_hand_and_never_the_seed(room, three, monkeypatch):
    monkeypatch.setattr(roles, "PACE", 0)
    seat_them(room, players=4)
    room.does(room.teacher, "watch:0:1")
    rng = Random(1)
    for _ in range(60):
        play_a_step(room, three, rng)
        game = room.live.tables[1].game
        for tab in three:
            hand = game.table.hands[game.players.index(tab.app.attending.seat.colour)]
            assert cards_shown(tab) == sorted(say("card-name", rank=card) for card in hand)
            assert tab.app.attending.seat.my_turn or not (tab.app.board.scene.lit or tab.app.board.scene.movable)
        assert cards_shown(room.teacher) == []
    assert game.table.turns > 20
    for tab in room.tabs:
        assert str(game.seed) not in all_sent(tab)
        assert "draws a card" in tab.screen.text


def test_what_a_browser_is_sent_does_not_depend_on_the_other_hands(room, three):
    """The hidden cards are dealt again, and every widget and all that is stored must stay the same."""
    seat_them(room, players=3)
    rng = Random(2)
    for _ in range(12):
        play_a_step(room, three, rng)
        for tab in three:
            table, seen = room.live.tables[1], []
            seat = table.game.players.index(tab.app.attending.seat.colour)
            for deal in range(2):
                other = Game(table.game.rules, table.game.rules.kit.shuffled(table.game.table, seat, rng.random), deal)
                room.live.tables = {1: replace(table, game=other)}
                tab.app.attending.catch_up()
                tab.screen.click(*list(tab.app.board.pieces)[:3], "t20")
                seen.append((tab.screen.html, tab.app.board.parts, tab.app.board.notes, dict(tab.kept)))
                if room.live.tables[1].game is not other:  # those clicks made a move
                    seen[-1] = None
            assert seen[0] == seen[1]
            room.live.tables = {1: table}
            tab.app.attending.catch_up()


def test_the_server_checks_the_seat_the_rules_and_the_luck(room, three):
    seat_them(room, "sniggle", 3)
    table = room.live.tables[1]
    members = {tab.app.attending.seat.colour: tab.app.attending.inside for tab in three}
    mover, other = members.pop(table.game.turn), next(iter(members.values()))
    for member, event in ((other, None), (mover, ["chance", [6, 6]])):
        with pytest.raises(InvalidInput, match="not your turn"):
            member.play(1, 0, event)
    mover.play(1, 0, None)
    mover.play(1, 0, None)  # a double click
    with pytest.raises(Exception, match=r"S\d+"):
        mover.play(1, 1, ["move", table.game.pieces[table.game.turn][0], "finish-e", 1, "", 0])
    assert room.live.tables[1].game.length == 1


def test_pairing_seats_everyone_once_and_the_computer_makes_up_the_number(room, three):
    seat_them(room)
    chairs = [chair for table in room.live.tables.values() for chair in table.chairs.values()]
    assert sorted((chair.pupil or 0, chair.computer) for chair in chairs) == [(0, 1), (1, 0), (2, 0), (3, 0)]
    assert {tab.workspace.place for tab in three} == {Place.TABLE}
    room.does(room.teacher, "Pair the class")
    assert "already at a table" in room.teacher.screen.text
    room.does(room.teacher, "Clear all the tables", "Yes, for good")
    assert {tab.workspace.place for tab in three} == {Place.JOIN}


def test_a_link_invites_to_a_table_until_it_is_full(room):
    room.does(room.teacher, "Tables", "Invite by a link")
    link = BeautifulSoup(room.teacher.screen.html, "html.parser").textarea.get_text()
    assert link == f"http://192.0.2.1:8866/?class={room.code}&table=1&lang=en"
    ana, ben, late = (room.join(name, "table=1") for name in ("Ana", "Ben", "Dan"))
    assert [tab.workspace.place for tab in (ana, ben, late)] == [Place.TABLE, Place.TABLE, Place.JOIN]
    assert "no free seat" in late.screen.text


def test_a_player_who_drops_out_comes_back_or_is_played_for(room, three, monkeypatch):
    monkeypatch.setattr(roles, "PACE", 0)
    seat_them(room, "sniggle", 3)
    gone = next(tab for tab in three if tab.app.attending.seat.my_turn)
    colour, kept = gone.app.attending.seat.colour, dict(gone.kept)
    room.leave(gone)
    room.does(room.teacher, "watch:0:1")
    assert "(away)" in room.teacher.screen.text
    room.does(room.teacher, f"hand_over:1:{colour}:True")
    room.teacher.screen.tick()
    assert room.live.tables[1].game.table.turns == 1
    back = room.open(kept=kept)
    room.does(back, "Take my seat back")
    assert (back.app.attending.seat.colour, room.live.tables[1].chairs[colour].computer) == (colour, False)


# Who may do what.


def test_without_the_secret_nothing_of_the_teachers_opens(room, three):
    """Not even with all that the teacher's browser stores."""
    room.does(room.teacher, "Ana")
    stranger = room.open(kept=room.teacher.kept)
    assert stranger.workspace.lectern.code == room.code
    for place in Place:
        stranger.app.go(place)
        assert not {"Ana", "Ben", room.code} & set(stranger.screen.text.split())
    leading, before = stranger.app.leading, room.live.register
    actions = (leading.start, leading.end, leading.pair, leading.rename, leading.invite)
    for action in (*actions, lambda: leading.delete(room.code), lambda: leading.pause(True), lambda: leading.remove(1)):
        with pytest.raises(InvalidInput, match="Only the teacher"):
            action()
    assert room.live.register is before


@pytest.mark.parametrize("seed", range(2))
def test_no_run_of_clicks_by_a_class_fails(room, three, seed):
    rng = Random(seed)
    for step in range(220):
        tab = room.teacher if rng.random() < 0.5 else rng.choice(three)
        if tab is room.teacher and rng.random() < 0.25:
            tab.app.go(rng.choice([Place.CLASS, Place.CLASS, Place.ASK, Place.PLAY, Place.WATCH]))
        elif rng.random() < 0.03:
            tab.load()
        else:
            use_at_random(tab.app, tab.screen, rng)
        if step % 3:  # news can be late
            room.settle()
        assert [failure for tab in room.tabs for failure in tab.app.failures] == []


def test_thirty_threads_lose_no_answer(room):
    def pupil(n):
        member = room.school.member(*room.school.join(room.code, f"P{n}", n, "a"))
        for level in range(5):
            member.miss("sniggle", level, "S4")
            member.solve("sniggle", level)

    with ThreadPoolExecutor(30) as threads:
        list(threads.map(pupil, range(30)))
    room.restart()
    assert [(one.progress.done, len(one.mistakes)) for one in room.live.pupils.values()] == [({"sniggle": 31}, 5)] * 30


# Keeping.


def a_period(room, three):
    room.teacher.workspace.lesson.title = "Mine"
    room.teacher.workspace.lesson.add(own.make_level(sniggle(**POSITION), Goal("capture")))
    room.does(room.teacher, "Send to everyone")
    three[0].screen.click("f5")
    three[1].screen.click("e3", "e7")
    ask(room, "judge", None, "e3", "e7")
    room.does(three[0], "No")
    room.does(three[2], "Yes")
    room.does(room.teacher, "Show the answers", "Show the truth", "Finish")


def test_after_a_killed_server_everyone_is_where_they_were(room, three):
    a_period(room, three)
    room.teacher.workspace.go(Place.CLASS)
    seat_them(room, players=3)
    for n in range(9):
        play_a_step(room, three, Random(n))
    before = [tab.screen.text for tab in three], exported(room)
    assert room.school.in_session()
    room.restart()
    assert ([tab.screen.text for tab in three], exported(room)) == before


def test_a_class_is_ended_reopened_and_deleted_for_good(room, three):
    teacher = room.teacher
    room.does(teacher, "Export, end", "End for today")
    assert not room.school.in_session()
    assert "over for now" in three[0].screen.text
    assert "No class has this code" in room.join("Dan").screen.text
    room.restart()
    assert "3 pupils" in teacher.screen.text
    room.does(teacher, "Reopen")
    assert "3 of 3 here" in teacher.screen.text
    room.does(teacher, "Export, end", "End for today", "Delete", "Yes, for good")
    assert "no longer in the class" in three[0].screen.text
    assert "Chloé".encode() not in b"".join(path.read_bytes() for path in room.folder.iterdir())
    assert School(room.folder).classes() == []


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_an_export_opens_again_as_the_same_class(room, three, tmp_path, lang):
    a_period(room, three)
    room.teacher.workspace.speak(lang)
    first = exported(room)
    elsewhere = Room(tmp_path / "elsewhere")
    elsewhere.teacher = teacher = elsewhere.open(f"page=class&lang={lang}", teacher=True)
    teacher.screen.find("open-export").use(data=first)
    elsewhere.code = teacher.workspace.lectern.code
    assert exported(elsewhere) == first
    assert elsewhere.join("ana").workspace.progress.done == three[0].workspace.progress.done
    elsewhere.close()


def test_the_export_reads_as_a_table_and_as_progress_codes(room, three):
    a_period(room, three)
    head, *rows = csv.reader(io.StringIO(text := exported(room).decode("utf-8-sig")))
    assert head[4].startswith("Question 1: May the ringed pawn (e3) move to the star (e7)")
    assert [row[:6] for row in rows] == [
        ["Ana", "1", "", "", "No", "1"],
        ["Ben", "0", "", "S4", "", ""],
        ["Chloé", "0", "", "S4", "Yes", "0"],
    ]
    tab = Tab("page=class")
    tab.screen.upload(text.encode())
    assert [pupil.name for pupil in tab.workspace.classroom.pupils] == ["Ana", "Ben", "Chloé"]
    assert (tab.workspace.classroom.faults, "needs a server" in tab.screen.text) == ((), True)
    tab.close()


def test_an_export_opens_after_a_spreadsheet_has_rearranged_it():
    head, *rows = csv.reader(io.StringIO((STORED / "class-1.csv").read_text(encoding="utf-8-sig")))
    rows[2][0], out = "Chloé B", io.StringIO()
    csv.writer(out, delimiter=";").writerows([["A title"], *(["", *row[::-1]] for row in (head, rows[2], rows[0]))])
    found = export.read_export(out.getvalue())
    assert [(one.name, one.answers) for one in found.pupils] == [("Chloé B", {1: ("yes",)}), ("Ana", {1: ("no",)})]


@pytest.mark.parametrize(
    ("change", "told"),
    [
        (lambda lines: [line.rpartition(",")[0] for line in lines], "last column is missing"),
        (lambda lines: [lines[0], lines[1][:-12] + '"'], "Line 2.*damaged"),
        (lambda lines: [*lines, lines[1]], "Line 5.*already in this class"),
        (lambda lines: [*lines, "Total,3"], "Line 5.*not a pupil"),
        (lambda lines: [line.partition(",")[2] for line in lines], "No column is headed"),
        (lambda lines: [lines[0].replace("RC1-", "RC2-")], "version 2"),
    ],
)
def test_a_damaged_export_is_refused_whole(room, three, change, told):
    text = "\n".join(change(exported(room).decode("utf-8-sig").splitlines()))
    with pytest.raises(InvalidInput, match=f"(?i){told}"):
        room.teacher.app.leading.restore(text)
    assert len(room.school.classes()) == 1


def test_a_later_releases_file_is_refused_and_left_alone(tmp_path):
    with sqlite3.connect(tmp_path / store.FILE) as later:
        later.execute("PRAGMA user_version = 2")
    later.close()
    before = (tmp_path / store.FILE).read_bytes()
    with pytest.raises(InvalidInput, match="version 2"):
        School(tmp_path)
    assert (tmp_path / store.FILE).read_bytes() == before


def test_the_stored_class_and_its_export_still_open(tmp_path):
    with sqlite3.connect(tmp_path / store.FILE) as file:
        file.executescript((STORED / "class-1.sql").read_text(encoding="utf-8"))
    file.close()
    (live,) = School(tmp_path).classes()
    found = export.read_export((STORED / "class-1.csv").read_text(encoding="utf-8"))
    for pupils, polls in ((live.pupils.values(), live.polls.values()), (found.pupils, found.polls)):
        assert [(one.name, sum(one.progress.done.values()), one.progress.missed, one.answers) for one in pupils] == [
            ("Ana", 1, set(), {1: ("no",)}),
            ("Ben", 0, {"S4"}, {}),
            ("Chloé", 0, {"S4"}, {1: ("yes",)}),
        ]
        assert [(poll.kind, poll.stage, poll.truth) for poll in polls] == [("judge", Stage.OVER, {"no"})]
    assert [lesson.title for lesson in found.lessons] == [live.lessons[live.register.lesson].title] == ["Mine"]
    assert (live.tables[1].pupils(), live.tables[1].game.length >= 9) == ({1, 2, 3}, True)
