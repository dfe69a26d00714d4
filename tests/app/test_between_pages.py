"""A position travels whole from page to page, nothing is replaced in silence, and what is told is what stands."""

import json
import re
from pathlib import Path

import networkx as nx
import pytest

from explorer import pegs, sniggle
from explorer.draw import game_log
from explorer.draw.rulebook import rules_with
from explorer.files import boards, codes, records
from explorer.games.sniggle.picture import Picture
from explorer.lessons import own
from tests.positions import CLUB
from tests.tab import Tab

LESSON = (Path(__file__).parent.parent / "stored" / "lesson-1.json").read_bytes()


@pytest.fixture
def tab():
    tab = Tab()
    yield tab
    tab.close()


def half_played(tab):
    tab.app.play(pegs(red="t10 t30", players=4, teams=2, rules=CLUB, turn="red", hand=["7", "K"], seed=5))
    tab.app.session.seats = {"blue": "greedy"}
    tab.app.session.advance(tab.app.game.play("t10", "t13", card="7"))
    return tab.app.game


def is_whole(saved, game):
    end = saved.end
    same = (end.pieces, end.state.rest, end.rules.options, end.rules.teams)
    return same == (game.pieces, 4, game.rules.options, game.rules.teams) and saved.seats == {"blue": "greedy"}


def shared(tab):
    return codes.read_data(re.search(r"RX1[^<\"]+", tab.screen.html)[0])


@pytest.mark.parametrize("page", ["play", "position"])
def test_one_click_asks_about_another_card(tab, page):
    tab.app.play(pegs(red="t44", hand=["K", "9", "6", "8", "3", "10"]), page=page)
    if page == "position":
        tab.workspace.models.position.take_tool("ask")
    tab.screen.click("t44", "t52")
    assert "the 8 moves backward" in tab.screen.text
    tab.screen.press("Why not with: 9")
    assert "You must split the 9" in tab.screen.text


def test_a_click_on_an_opponent_is_about_the_joker_in_hand(tab):
    tab.app.play(pegs(blue="t50", hand=["joker", "3"]))
    tab.screen.click("t50")
    assert tab.app.session.refusal.rule == "P13"


def test_check_a_move_takes_the_rules_of_a_game_begun_since(tab):
    tab.app.play(pegs(hand=["K"]), page="position")
    tab.screen.click("t20")
    tab.app.play(pegs(players=4, teams=2, rules=CLUB))
    tab.load().app.go("position")
    assert "House rules apply" in tab.screen.text
    tab.screen.press("Play from here")
    game = tab.app.game
    assert ("t20" in game.pieces["red"], game.rules.options["pass_own"], len(game.rules.teams)) == (True, False, 2)


def test_in_mid_turn_it_rules_on_the_rest_of_the_turn(tab):
    tab.app.play(sniggle(red="h2 e2", roll=(3, 1)).play("h2", "h5"), page="position")
    assert "Half of this turn is played" in tab.load().screen.text
    tab.screen.click("e2", "e5")
    assert tab.workspace.models.position.ruling().rule == "S4"
    game = tab.app.game
    tab.screen.press("Play from here")
    assert tab.app.game is game


def test_an_edit_in_mid_turn_leaves_the_pieces_as_they_are_shown(tab):
    game = half_played(tab)
    tab.app.go("position")
    tab.screen.press("5")
    edited = tab.workspace.models.position.game
    assert (edited.pieces, edited.state.rest, edited.hand) == (game.pieces, 0, ("5",))


def test_play_from_here_keeps_the_seats_and_has_new_luck(tab):
    half_played(tab)
    seeds = set()
    for _ in range(3):
        tab.app.go("position")
        tab.screen.press("5", "Play from here")
        assert tab.app.session.seats == {"blue": "greedy"}
        seeds.add(tab.app.game.seed)
    assert len(seeds) > 1


def test_a_downloaded_or_shared_position_keeps_its_half_played_turn_and_seats(tab):
    game = half_played(tab)
    tab.app.go("files")
    tab.screen.press("save_position")
    assert is_whole(records.read_saved(json.loads(tab.downloads[-1]), ["greedy"]), game)
    tab.app.go("position")
    tab.screen.press("Share")
    assert is_whole(records.read_saved(shared(tab), ["greedy"]), game)


def test_share_offers_the_game_first_and_the_lesson_that_is_being_tried(tab):
    half_played(tab)
    tab.screen.press("Share")
    assert tab.screen.find("What to share").value() == tab.screen.find("What to share").options()[0] == "The whole game"
    tab.app.go("lesson")
    tab.screen.upload(LESSON)
    tab.screen.press("try_out", "Share")
    assert own.read_lesson(shared(tab.load())).name == tab.workspace.lesson.lesson().name


def test_reopening_a_saved_game_keeps_its_branches_and_those_made_since(tab):
    start = sniggle(red="h2 e2", roll=(3, 1), seed=3)
    tab.app.play(start)
    session = tab.app.session
    for target in ("h5", "h3"):
        session.advance(start.play("h2", target))
    text = records.file_text(records.screen_record(session.saved()))
    session.advance(start.play("e2", "e5"))
    for _ in range(2):
        tab.app.open(text)
        assert session.game.event.value.target == "h3"
        assert sorted(end.event.value.target for _, end in session.forks()) == ["e5", "h5"]


def test_a_courses_link_opens_the_first_unsolved_level_with_the_list_of_stages():
    tab = Tab("lesson=sniggle")
    tab.screen.click("h3", "i5")
    tab.query = "page=home"
    tab.load(reloaded=False).query = "lesson=sniggle"
    assert tab.load(reloaded=False).workspace.models.learner.index == 1
    tab.close()


def test_a_lessons_file_replaces_or_joins_the_one_being_made_only_when_asked(tab):
    tab.app.go("lesson")
    counts = []
    for answer in ((), ("Cancel",), ("Add its levels to mine",), ("Replace my lesson",)):
        tab.screen.upload(LESSON)
        tab.screen.press(*answer)
        counts.append(len(tab.workspace.lesson.levels))
    assert counts == [1, 1, 2, 1]
    tab.screen.press("New lesson")
    assert tab.workspace.lesson.levels
    tab.screen.press("Erase my lesson")
    assert (tab.workspace.lesson.title, tab.workspace.lesson.levels) == ("", ())


def test_a_level_can_be_edited_in_place(tab):
    tab.app.go("lesson")
    tab.screen.upload(LESSON)
    tab.screen.press("Edit")
    tab.workspace.models.position.caption = "Better"
    tab.load().screen.press("Save the changes")
    assert [level.caption for level in tab.workspace.lesson.levels] == ["Better"]


def test_the_ring_goes_only_on_a_piece_of_the_side_to_play(tab):
    tab.app.play(sniggle(red="h2", blue="h5", roll=(1, 2)), page="position")
    draft = tab.workspace.models.position
    draft.toggle_level()
    draft.take_tool("source")
    tab.screen.click("h5")
    assert (draft.goal.source, "put the ring on a piece of that side" in tab.screen.text) == ("", True)


def test_the_log_tells_only_the_throw_or_draw_that_stands():
    (cards,) = game_log.last_turns(pegs(seed=1).draw("K").draw("A").draw("5"))
    assert ("draws the 5" in cards, cards.count("draws")) == (True, 1)
    (dice,) = game_log.last_turns(sniggle(red="h2").throw(6, 6).throw(1, 2).play("h2", "h3"))
    assert ("throws 1 and 2" in dice, dice.count("throws")) == (True, 1)
    (dealt,) = game_log.last_turns(pegs(red="t10", rules={"hand_size": 2}).draw("2").draw("3").draw("4"))
    assert dealt.count("draws") == 3


def test_earlier_games_are_told_apart(tab):
    half_played(tab)
    tab.app.play(pegs(seed=1), page="files")
    assert any("Red + Yellow, Blue (" in label and "House rules" in label for label in tab.screen.labels())


@pytest.mark.parametrize(
    ("new", "lang", "word", "rule"),
    [
        (sniggle, "en", "safe", "S10"),
        (sniggle, "en", "Capture", "S9"),
        (sniggle, "fr", "manger", "S9"),
        (pegs, "en", "capture", "P14"),
        (pegs, "fr", "abri", "P16"),
    ],
)
def test_the_rulebook_is_searched_in_everyday_words(new, lang, word, rule):
    assert rule in rules_with(new().rules, word, lang)


@pytest.mark.parametrize("name", ["sniggle", "sniggle-wide-gate", "sniggle-mini"])
def test_a_board_opened_from_its_graph_can_be_painted(tab, name):
    tab.app.open(boards.export(boards.shipped_boards()[name], "json"))
    tab.screen.click("c2")
    painted = tab.workspace.models.board.board_spec
    assert (type(painted), painted.graph.nodes["c2"]["colour"]) == (Picture, "red")


def test_so_can_the_field_of_a_free_form_graph(tab):
    graph = nx.relabel_nodes(sniggle(board="sniggle-mini").graph, {"c2": "pond"})
    tab.app.open(json.dumps(nx.node_link_data(graph, edges="edges")))
    tab.screen.click("pond")
    assert tab.load().workspace.models.board.board_spec.graph.nodes["pond"]["colour"] == "red"


def test_the_pegs_board_is_printed_for_the_players_chosen(tab):
    tab.app.play(pegs(), page="print")
    sizes = []
    for players in ("2", "6"):
        tab.screen.choose("Players on the printed board", players)
        tab.screen.press("Board to play on")
        sizes.append(len(tab.downloads[-1]))
    assert sizes[1] > 1.3 * sizes[0]
