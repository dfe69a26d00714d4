"""One game on several devices."""

import json
from dataclasses import replace
from random import Random

import pytest
from bs4 import BeautifulSoup

from explorer import Game, InvalidInput, pegs
from explorer.app.page_id import PageId
from explorer.classroom.shared import state
from explorer.text import say
from tests.live_class.steps import play_a_step, seat_them
from tests.screen import go, play, walk


def all_sent(tab):
    states = [widget.get_state() for widget in walk(tab.app)]
    return json.dumps([tab.heard, states], default=str)


def cards_shown(tab):
    return sorted(card["aria-label"] for card in BeautifulSoup(tab.screen.html, "html.parser")(class_="rx-card"))


def test_a_browser_is_sent_only_its_own_hand_and_never_the_seed(room, three, monkeypatch):
    monkeypatch.setattr(state, "PACE", 0)
    seat_them(room, players=4)
    room.does(room.teacher, "watch:0:1")
    rng = Random(1)
    for _ in range(60):
        play_a_step(room, three, rng)
        game = room.live.tables[1].game
        for tab in three:
            hand = game.state.hands[game.players.index(tab.app.as_pupil.table_session.colour)]
            assert cards_shown(tab) == sorted(say("card-name", rank=card) for card in hand)
            assert tab.app.as_pupil.table_session.my_turn or not (
                tab.app.board.scene.lit or tab.app.board.scene.movable
            )
        assert cards_shown(room.teacher) == []
    assert game.state.turns > 20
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
            seat = table.game.players.index(tab.app.as_pupil.table_session.colour)
            for deal in range(2):
                other = Game(table.game.rules, table.game.rules.kit.shuffled(table.game.state, seat, rng.random), deal)
                room.live.tables = {1: replace(table, game=other)}
                tab.app.as_pupil.catch_up()
                tab.screen.click(*list(tab.app.board.pieces)[:3], "t20")
                seen.append((tab.screen.html, tab.app.board.parts, tab.app.board.notes, dict(tab.kept)))
                if room.live.tables[1].game is not other:  # those clicks made a move
                    seen[-1] = None
            assert seen[0] == seen[1]
            room.live.tables = {1: table}
            tab.app.as_pupil.catch_up()


def test_the_server_checks_the_seat_the_rules_and_the_luck(room, three):
    seat_them(room, "sniggle", 3)
    table = room.live.tables[1]
    members = {tab.app.as_pupil.table_session.colour: tab.app.as_pupil.admitted for tab in three}
    mover, other = members.pop(table.game.turn), next(iter(members.values()))
    for role, event in ((other, None), (mover, ["chance", [6, 6]])):
        with pytest.raises(InvalidInput, match="not your turn"):
            role.play(1, 0, event)
    mover.play(1, 0, None)
    mover.play(1, 0, None)  # a double click
    with pytest.raises(Exception, match=r"S\d+"):
        mover.play(1, 1, ["move", table.game.pieces[table.game.turn][0], "finish-e", 1, "", 0])
    assert room.live.tables[1].game.length == 1


def test_pairing_seats_everyone_once_and_the_computer_makes_up_the_number(room, three):
    seat_them(room)
    seats = [seat for table in room.live.tables.values() for seat in table.seats.values()]
    assert sorted((seat.pupil or 0, seat.computer) for seat in seats) == [(0, 1), (1, 0), (2, 0), (3, 0)]
    assert {tab.workspace.page_id for tab in three} == {PageId.TABLE}
    room.does(room.teacher, "Pair the class")
    assert "already at a table" in room.teacher.screen.text
    room.does(room.teacher, "Clear all the tables", "Yes, for good")
    assert {tab.workspace.page_id for tab in three} == {PageId.JOIN}


def test_a_player_who_drops_out_comes_back_or_is_played_for(room, three, monkeypatch):
    monkeypatch.setattr(state, "PACE", 0)
    seat_them(room, "sniggle", 3)
    gone = next(tab for tab in three if tab.app.as_pupil.table_session.my_turn)
    colour, kept = gone.app.as_pupil.table_session.colour, dict(gone.kept)
    room.leave(gone)
    room.does(room.teacher, "watch:0:1")
    assert "(away)" in room.teacher.screen.text
    room.does(room.teacher, f"hand_over:1:{colour}:True")
    room.teacher.screen.tick()
    assert room.live.tables[1].game.state.turns == 1
    back = room.open(kept=kept)
    room.does(back, "Take my seat back")
    assert (back.app.as_pupil.table_session.colour, room.live.tables[1].seats[colour].computer) == (colour, False)


def test_the_teacher_cannot_see_a_hand_through_a_pupils_lights(room, three):
    seat_them(room, players=3)
    rng = Random(3)
    while not (lit := [tab for tab in three if tab.app.board.scene.movable]):
        play_a_step(room, three, rng)
    room.teacher.app.as_teacher.watch(lit[0].app.as_pupil.admitted.pupil.id)
    for page in ("My table", "My class"):
        room.does(lit[0], page)
        assert not room.teacher.app.board.scene.movable


def test_at_a_table_explore_the_rulebook_and_share_have_its_game_and_no_other_hand_or_seed(room, three):
    play(room.teacher.app, pegs(board="pegs-mini", rules="quick"), "class")
    seat_them(room)
    pupil = three[0]
    game, colour = pupil.app.as_pupil.table_session.game, pupil.app.as_pupil.table_session.colour
    go(pupil.app, "rulebook")
    assert pupil.workspace.models.example.game.rules is game.rules  # its first example, on teams, has more seats
    for page in ("how", "coach"):
        go(pupil.app, page)
        assert pupil.app.board.scene.board is game.rules.board
    hands = [hand if player == colour else [] for player, hand in zip(game.players, game.state.hands, strict=True)]
    assert (pupil.app.game.state.hands, pupil.app.game.rules.options) == (hands, game.rules.options)
    assert all(told in pupil.screen.text for told in ("A copy of your table’s game.", "The coach says nothing"))
    pupil.workspace.share()
    assert pupil.app.page.saved.end.rules.options == game.rules.options
    assert str(game.seed) not in str(pupil.kept)
