"""A refusal's picture and its few words, and the rule card and the kit that are made of them."""

import re

import pytest

from explorer import InvalidInput, pegs, sniggle
from explorer.draw.drawing import Fault, fault_of
from explorer.draw.html import plain_refusal
from explorer.draw.look import look_of
from explorer.draw.paper.sheets import rule_card
from explorer.draw.scene import scene_of
from explorer.engine.spec import GAMES, featured
from explorer.text import has

SHELTER = sniggle(red="h3 left1", blue="h4 g3")
TRACK = pegs(red="t1 t10 t12", rules={"pass_own": False})


@pytest.mark.parametrize(
    ("game", "move", "using", "fault"),
    [
        (SHELTER, "h3 h4", 1, Fault(("h3", "h4"), 1, ringed=("h4",))),
        (SHELTER, "h3 k3", 2, Fault(("h3", "i3", "j3", "k3"), 2)),
        (SHELTER, "h3 i4", 1, Fault((), 1, ("h3", "i4"))),
        (SHELTER, "h3 h2", 1, Fault(crossed=("h3", "h2"))),
        (SHELTER, "left1 right1", 1, Fault(crossed=("left1", "right1"))),
        (SHELTER, "g3 g4", 1, Fault(ringed=("g3",))),
        (sniggle(), "m1 l2", 4, Fault(("m1",), 4, ("m1", "l1"))),
        (sniggle(red="a2"), "a2 b2", 3, Fault(("a2", "b2", "c2"), 3, ("c2", "b2"))),
        (TRACK, "t10 t13", "3", Fault(("t10", "t11", "t12", "t13"), 3, ringed=("t12",))),
        (TRACK, "t1 t5", "4", Fault(("t1", "t2", "t3"), 4, ("t3", "t4"))),
        (TRACK, "t12 t20", "8", Fault(crossed=("t12", "t13"))),
        (TRACK, "t12 t21", "9", Fault(tuple(f"t{n}" for n in range(12, 22)), 9)),
    ],
)
def test_the_steps_are_counted_the_forbidden_one_crossed_and_the_blocker_ringed(game, move, using, fault):
    assert fault_of(scene_of(game, refusal=game.why_not(*move.split(), card=using))) == fault


@pytest.mark.parametrize("game", featured())
def test_every_refusal_of_a_move_has_its_few_words(game):
    reasons = {reason for reason, _ in GAMES[game].refusal_order.reasons} - {
        "no-such-die",
        "no-such-card",
        "finish-turn",
    }
    assert [reason for reason in reasons if not has(f"brief-{reason}", game)] == []


def test_a_pupil_reads_a_few_words_and_our_reading_first_and_the_sentence_unfolds():
    shown, _, folded = plain_refusal(sniggle().why_not("m1", "l1", die=1), "en").partition("</summary>")
    seen = re.sub("<.*?>", "", shown)
    assert "First, go forward." in seen
    assert "our reading" in seen
    assert "start row" in folded
    assert "start row" not in seen


@pytest.mark.parametrize("game", [sniggle(), sniggle(board="sniggle-mini"), pegs(), pegs(players=5)], ids=repr)
def test_the_rule_card_has_every_example(game):
    examples = len(look_of(game.rules.board).examples)
    assert rule_card(game.rules, "en").count("<figure") == 2 * (examples + (game.name == "sniggle"))


def test_the_rule_card_drops_a_picture_that_the_house_rules_or_the_board_make_false():
    assert "Turn into your goal" in rule_card(pegs().rules, "en")
    assert "Turn into your goal" not in rule_card(pegs(rules="pegs-and-jokers").rules, "en")
    assert "Count SNIGGLE" not in rule_card(sniggle(board="sniggle-wide-gate").rules, "en")


def test_a_slip_in_a_notebook_shows_the_users_line_and_the_sentence():
    with pytest.raises(InvalidInput) as raised:
        sniggle(red="z9")
    line, sentence = raised.value._render_traceback_()
    assert line.endswith('sniggle(red="z9")')
    assert 'no square "z9"' in sentence
