"""A position travels whole from page to page, nothing is replaced in silence, and what is told is what stands."""

import json
import re
from pathlib import Path

import networkx as nx
import pytest

from explorer import pegs, sniggle
from explorer.app.keep.opening import open_text
from explorer.draw import game_log
from explorer.draw.rulebook import rules_with
from explorer.files import boards, codes
from explorer.games.sniggle.picture import Picture
from explorer.lessons import own
from tests.positions import CLUB
from tests.screen import go, play
from tests.tab import Tab

LESSON = (Path(__file__).parent.parent / "stored" / "lesson-1.json").read_bytes()


@pytest.fixture
def tab():
    tab = Tab()
    yield tab
    tab.close()


def shared(tab):
    return codes.read_data(re.search(r"RX1[^<\"]+", tab.screen.html)[0])


def test_a_click_on_an_opponent_is_about_the_joker_in_hand(tab):
    play(tab.app, pegs(blue="t50", hand=["joker", "3"]), seats={"blue": "greedy"})
    tab.screen.click("t50")
    assert tab.app.workspace.models.play.refusal.rule == "P13"


def test_share_offers_the_game_first_and_the_lesson_that_is_being_tried(tab):
    play(tab.app, pegs(red="t10", players=4, teams=2, rules=CLUB), seats={"blue": "greedy"})
    tab.screen.press("Share")
    assert tab.screen.find("What to share").value() == tab.screen.find("What to share").options()[0] == "The whole game"
    go(tab.app, "lesson")
    tab.screen.upload(LESSON)
    tab.screen.press("try_out", "Share")
    assert own.read_lesson(shared(tab.load())).name == tab.workspace.lesson.lesson().name


def test_a_courses_link_opens_the_first_unsolved_level_with_the_list_of_stages():
    tab = Tab("lesson=sniggle")
    tab.screen.click("h3", "i5")
    tab.query = "page=home"
    tab.load(reloaded=False).query = "lesson=sniggle"
    assert tab.load(reloaded=False).workspace.models.learner.index == 1
    tab.close()


def test_a_lessons_file_replaces_or_joins_the_one_being_made_only_when_asked(tab):
    go(tab.app, "lesson")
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


def test_the_log_tells_only_the_throw_or_draw_that_stands():
    (cards,) = game_log.last_turns(pegs(seed=1).draw("K").draw("A").draw("5"))
    assert ("draws the 5" in cards, cards.count("draws")) == (True, 1)
    (dice,) = game_log.last_turns(sniggle(red="h2").throw(6, 6).throw(1, 2).play("h2", "h3"))
    assert ("throws 1 and 2" in dice, dice.count("throws")) == (True, 1)
    (dealt,) = game_log.last_turns(pegs(red="t10", rules={"hand_size": 2}).draw("2").draw("3").draw("4"))
    assert dealt.count("draws") == 3


def test_earlier_games_are_told_apart(tab):
    play(tab.app, pegs(red="t10", players=4, teams=2, rules=CLUB), seats={"blue": "greedy"})
    play(tab.app, pegs(seed=1), page="files")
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
    open_text(tab.app.workspace, boards.export(boards.shipped_boards()[name], "json"))
    tab.screen.click("c2")
    painted = tab.workspace.models.board.board_spec
    assert (type(painted), painted.graph.nodes["c2"]["colour"]) == (Picture, "red")


def test_so_can_the_field_of_a_free_form_graph(tab):
    graph = nx.relabel_nodes(sniggle(board="sniggle-mini").graph, {"c2": "pond"})
    open_text(tab.app.workspace, json.dumps(nx.node_link_data(graph, edges="edges")))
    tab.screen.click("pond")
    assert tab.load().workspace.models.board.board_spec.graph.nodes["pond"]["colour"] == "red"


def test_the_pegs_board_is_printed_for_the_players_chosen(tab):
    play(tab.app, pegs(), page="print")
    sizes = []
    for players in ("2", "6"):
        tab.screen.choose("Players on the printed board", players)
        tab.screen.press("Table kit: board, counters and rule card")
        sizes.append(len(tab.downloads[-1]))
    assert sizes[1] > 1.3 * sizes[0]
