import pytest

from explorer import pegs, sniggle
from explorer.app.play.timeline import GameInPlay, Timeline
from explorer.app.teach.drafts import BoardDraft
from explorer.engine.spec import spec_of
from explorer.files.boards import shipped_boards
from explorer.files.records import Saved


def clicked(game, *squares):
    session = Timeline(game)
    for square in squares:
        session.click(square)
    return session


def test_a_piece_shows_its_own_squares_and_a_hover_shows_who_goes_back():
    session = clicked(sniggle(red="h3", blue="i3", roll=(1, 1)), "h3")
    assert set(session.scene("en").lit) == {"g3", "i3", "h4"}
    session.hover("i3")
    assert session.scene("en").paths[0].hits[0].colour == "blue"


def test_an_unlit_square_names_its_rule_with_or_without_a_piece_selected():
    game = sniggle(red="h3", blue="h4", roll=(1, 2))
    assert clicked(game, "h3", "h4").refusal.rule == clicked(game, "h4").refusal.rule == "S10"
    assert clicked(game, "j1").refusal.rule == "S3"


@pytest.mark.parametrize(("card", "square", "rule"), [("3", "t22", "P8"), ("Q", "t22", "P9"), ("8", "t22", "P11")])
def test_with_no_piece_selected_the_rule_is_for_the_one_most_likely_meant(card, square, rule):
    assert clicked(pegs(red="t18", hand=[card]), square).refusal.rule == rule


def test_a_square_with_several_ways_asks_which():
    session = clicked(sniggle(red="h3", roll=(1, 3)), "h3", "h4")
    assert session.index == 0
    assert [move.using for move in session.choices] == [1, 3]


def test_landing_on_ones_own_piece_is_offered_and_never_done_by_a_click():
    session = clicked(sniggle(red="h3 h4", roll=(1, 2)), "h3", "h4")
    assert (session.index, session.selected, session.choices[0].target) == (0, "h4", "h4")


def test_half_a_turn_can_be_taken_back_and_a_line_left_behind_is_kept():
    session = clicked(pegs(red="t10 t30", hand=["7"]), "t10", "t12")
    assert set(session.scene("en").lit) == {"t35"}
    first = session.game
    session.step(-1)
    session.click("t37")
    second = session.game
    assert ([line[-1] for line in session.lines], "t10" in second.pieces["red"]) == ([first, second], True)
    session.put(first)
    assert (session.game, len(session.lines)) == (first, 2)


def test_the_computer_plays_its_seat_and_taking_back_returns_to_the_person():
    game = GameInPlay(start := pegs(red="t10", hand=["2"]))
    game.begin(Saved(start, seats={"blue": "coach"}))
    game.click("t12")
    while game.computer_to_play:
        game.tick()
    assert (game.game.turn, game.game.state.turns, len(game.game.hand)) == ("red", 2, 6)
    game.undo()
    assert (game.game, game.computer_to_play) == (start, False)


def test_a_hidden_hand_lights_nothing():
    game = GameInPlay(pegs(red="t10", hand=["2"]))
    assert (game.scene("en").lit, game.scene("en").movable) == ({}, set())
    game.show_hand()
    assert game.scene("en").lit


def test_a_board_can_be_resized_painted_and_undone():
    mini = shipped_boards()["sniggle-mini"]
    draft = BoardDraft(mini, spec_of("sniggle").editor)
    for setting, value in enumerate((7, 2)):
        draft.change(draft.editor.settings(draft.board_spec)[setting], value)
    draft.brush = "green"
    draft.click("g1")
    assert [fault.key for fault in draft.board_spec.faults()] == ["unmatched"]
    draft.click("finish-g")
    assert (draft.board_spec.faults(), draft.board_spec.colours()) == ([], ("red", "blue", "green"))
    assert (draft.board_spec.name, draft.board_spec.reconstruction) == ("", False)
    for _ in range(4):
        draft.undo()
    assert draft.board_spec == mini
