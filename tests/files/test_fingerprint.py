"""A saved game of one's own opens as it was, or says why not."""

from dataclasses import replace

import networkx as nx
import pytest

from explorer import InvalidInput, computer_turn, load, register, save, share_code, sniggle
from explorer.authoring import Law, spec_of
from explorer.files.records import record

pytestmark = pytest.mark.usefixtures("forgetting_games")


@pytest.fixture
def race(ludo):
    def make(**changes):
        return register(replace(spec_of(ludo()), name="race", **changes))

    return make


def test_a_game_saved_on_another_board_of_that_name_is_refused_until_that_board_is_back(race, ludo, tmp_path):
    usual = nx.DiGraph(ludo().graph)
    longer = usual.copy()
    longer.add_node("extra", kind="track", x=0.5, y=0.5)
    longer.remove_edge("t1", "t2")
    nx.add_path(longer, ["t1", "extra", "t2"])
    first = computer_turn(race(board=usual)(red="t0"), "greedy")
    race(board=longer)
    save(first, tmp_path / "first.json")
    for source in (tmp_path / "first.json", share_code(first)):
        with pytest.raises(InvalidInput, match='another board than the one that "race" has now'):
            load(source)
    usual.nodes["t1"]["x"] += 0.1  # only drawn elsewhere
    race(board=usual)
    assert load(tmp_path / "first.json").pieces == first.pieces


def test_a_game_whose_laws_now_lead_elsewhere_is_refused(race, ludo):
    class NoSecondThrow(Law):
        id, mark = "L6", "sheet"

    data = record(race()(red="t0", roll=[6]).play("t0", "t6"))
    race(laws=spec_of(ludo()).laws.replacing(NoSecondThrow()))
    with pytest.raises(InvalidInput, match="end in another position"):
        load(data)
    del data["fingerprint"]  # as earlier releases saved it
    assert "t6" in load(data).pieces["red"]


def test_our_own_games_need_none():
    assert "fingerprint" not in record(sniggle())
