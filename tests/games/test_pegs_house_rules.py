"""Rules from players' own sheets: plain numbers, `lone_split` and `again`."""

import pytest

from explorer import InvalidInput, computer_turn, load, pegs, save, simulate
from explorer.files.boards import read_rules
from tests.positions import targets

LONE = {"lone_split": True}
AGAIN = {"cards": {"K": ["forward 10", "again"], "7": ["split 7", "again"]}}


def cards(*lines):
    return read_rules("\n".join(["game: pegs", *lines]))[1]["cards"]


def test_a_number_alone_is_so_many_holes_forward():
    table = cards("card J: 11", "card Q: worth 12", "carte Roi : vaut 13", "card A: release, 1 or 11")
    assert table == {
        "J": ["forward 11"],
        "Q": ["forward 12"],
        "K": ["forward 13"],
        "A": ["release", "forward 1", "forward 11"],
    }


@pytest.mark.parametrize(
    "written", ["forward 10, again", "avancer 10, rejouer", "10 et on rejoue", "10 and play again"]
)
def test_again_is_read_in_everyday_words(written):
    assert cards(f"card K: {written}") == {"K": ["forward 10", "again"]}


@pytest.mark.parametrize(
    ("written", "told"),
    [
        ("rejouer", "say what the card does too"),
        ("voler une carte", "a rule that the explorer cannot play"),
        ("reverse", "a rule that the explorer cannot play"),
        ("skip 1", "a rule that the explorer cannot play"),
        ("forwrad 3", 'Did you mean "forward"'),
        ("-4", "-4"),
        ("forward 3 and back 2", "is not an action"),
    ],
)
def test_a_rule_that_we_cannot_play_is_called_that(written, told):
    with pytest.raises(InvalidInput, match=told):
        cards(f"card K: {written}")


def test_with_lone_split_the_only_marble_that_can_move_takes_the_whole_card():
    assert targets(pegs(red="t10", hand=["9"])) == set()
    assert targets(pegs(red="t10", hand=["9"], rules=LONE)) == {"t19"}
    assert targets(pegs(red="t10 goal5 goal4", hand=["9"], rules=LONE)) == {"t19"}
    assert targets(pegs(red="t10", hand=["9"], rules=LONE | {"cards": {"9": ["opposite 9"]}})) == {"t19"}
    assert pegs(red="t10", hand=["9"], rules=LONE).ask("t10", "t19").rules == ("P12",)


@pytest.mark.parametrize("others", [{"red": "t10 goal4"}, {"red": "t10", "yellow": "t50", "players": 4, "teams": 2}])
def test_but_not_while_another_marble_can_move(others):
    refusal = pegs(hand=["9"], rules=LONE, **others).why_not("t10", "t19")
    assert (refusal.rules, refusal.reason) == (("P12",), "not-alone")


def test_a_game_under_both_is_played_to_its_end_and_saved(tmp_path):
    game = pegs(rules=LONE | AGAIN, seed=2)
    assert simulate(game, 2, workers=1).unfinished == 0
    for _ in range(150):
        game = computer_turn(game, "greedy")
    save(game, tmp_path / "game.json")
    opened = load(tmp_path / "game.json")
    assert (opened.pieces, opened.turn, opened.rules.options) == (game.pieces, game.turn, game.rules.options)
