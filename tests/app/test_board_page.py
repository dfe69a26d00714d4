"""What the board lights and moves, the ruling on a move, and the pages that fold into others."""

import pytest

from explorer import BoardView, explore, pegs, sniggle
from explorer.app.play.session import Session
from explorer.draw.drawing import overlay
from explorer.draw.rulebook import rules_with
from explorer.draw.scene import Flight
from explorer.draw.shapes import WARNING
from tests.screen import Screen


def test_a_throw_rings_the_pieces_that_can_move_and_lights_one_at_a_time():
    game = sniggle(red="h3 c5", roll=(1, 2))
    session = Session(game)
    assert (session.scene("en").lit, session.scene("en").movable) == ({}, {move.source for move in game.moves()})
    session.hover("c5")
    assert set(session.scene("en").lit) == {move.target for move in game.moves("c5")}
    session.all_moves = True
    assert set(session.scene("en").lit) == {move.target for move in game.moves()}


def test_a_split_counts_its_holes_and_only_a_capture_is_lit_in_red():
    session = Session(pegs(red="t10 t30", blue="t13", hand=["7"]))
    for source, captures in (("t30", 0), ("t10", 1)):
        session.click(source)
        assert sum(WARNING in part for part in overlay(session.scene("en"))) == captures
    assert [session.scene("en").lit[f"t{n}"][0].label for n in range(11, 18)] == list("1234567")


def test_a_move_hops_its_victim_flies_and_taking_it_back_glides():
    view = BoardView(start := pegs(red="t10", blue="t12", hand=["2"]))
    board = Screen(view).board
    Screen(view).click("t12")
    home = view.game.event.value.hits[0].target
    assert board.motion[1] == [Flight("hop", ("t10", "t11", "t12")), Flight("hit", ("t12", home))]
    view.game = start
    assert sorted(board.motion[1]) == [Flight("glide", (home, "t12")), Flight("glide", ("t12", "t10"))]


def test_the_last_turn_stays_marked_through_the_next_throw():
    game = sniggle(red="h3 c5", roll=(1, 2)).play("h3", "h5").play("c5", "c6").throw()
    assert [move.target for move in Session(game).scene("en").trail] == ["h5", "c6"]


def test_a_drag_plays_only_a_piece_that_was_lifted():
    view = BoardView(start := sniggle(red="h3", blue="h5", roll=(1, 2)))
    board = Screen(view).board

    def drag(source, target):
        seen = board.revision
        board.receive({"type": "lift", "square": source, "revision": seen})
        board.receive({"type": "drop", "source": source, "square": target, "revision": seen})

    drag("h5", "g3")
    drag("h3", "h3")
    assert (view.game, board.scene.selected) == (start, "h3")
    drag("h3", "g3")
    assert view.game.event.value.path == ("h3", "g3")


def test_a_card_says_what_it_does_at_this_table_and_the_score_and_a_win_are_shown():
    table = {"cards": {"2": ["back 3"]}}
    screen = Screen(BoardView(pegs(red="t10 goal5", hand=["2", "A"], rules=table)))
    for told in ("back 3", "come out, forward 1", "Red: 1 of 5 home"):
        assert told in screen.html
    assert screen.board.banner == ""
    screen.widget.game = sniggle(red="finish-a finish-e finish-i finish-m")
    assert "Red wins!" in screen.board.banner


def test_the_rulebook_is_searched_whatever_the_case_and_accents():
    rules = sniggle().rules
    assert "S10" in rules_with(rules, "PROTEGEES cases", "fr")
    assert rules_with(rules, "s10 protégées", "fr") == ["S10"]
    assert (rules_with(rules, "zebra", "en"), rules_with(rules, " ", "en")) == ([], list(rules.in_force()))


def test_one_form_starts_a_game_with_its_players_and_its_house_rules():
    screen = Screen(app := explore(pegs(), page="new"))
    screen.choose("Players", "3")
    screen.press("House rules")
    screen.choose("7", "3")
    screen.press("House rules", "choose_opponent:screen", "Start the game")
    assert (len(app.game.players), app.game.rules.changes()) == (3, {"cards": {"7": ["forward 3", "split 3"]}})


@pytest.mark.parametrize(("page", "tab"), [("house", "New game"), ("position", "Moves"), ("readings", "Lab")])
def test_a_page_that_was_folded_into_another_opens_under_its_tab(page, tab):
    screen = Screen(explore(sniggle(board="sniggle-mini"), page=page))
    assert tab in [control.label for control in screen.controls() if control.element.get("aria-current")]


def test_a_lessons_link_shows_no_teachers_tool_until_the_pupil_leaves():
    screen = Screen(app := explore(whole_page=True))
    app.receive({"type": "hello", "address": "http://127.0.0.1/?lesson=pegs", "lang": "en"})
    assert not {"Teach", "Share", "Projector"} & set(screen.labels())
    screen.press("Leave the lesson", "Teach")
    assert app.workspace.page_id == "plan"
