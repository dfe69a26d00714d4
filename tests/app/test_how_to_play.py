"""How to play: its steps, on every board and under house rules, and its guided game."""

import re

import pytest

from explorer import pegs, sniggle
from explorer.analysis.strategies import computer_turn
from explorer.draw.paper.sheets import rule_card
from explorer.engine.spec import spec_of
from explorer.files.boards import shipped_boards
from explorer.files.records import Saved
from explorer.lessons.how_to_play import guided_game, steps
from tests.tab import Tab

RULE_ID = re.compile(r"\b[SP]\d+\b")
TABLES = [
    *((sniggle if board.game == "sniggle" else pegs)(board=name) for name, board in shipped_boards().items()),
    *(pegs(rules={"preset": preset}) for preset in spec_of("pegs").options.presets),
    pegs(players=4, teams=2),
    sniggle(players=4),
]


@pytest.mark.parametrize("table", TABLES)
def test_each_steps_move_is_legal_and_the_guided_game_ends(table):
    found = steps(table.rules)
    assert len(found) == 6
    for step in (step for step in found if step.move):
        assert (step.game.rules.board_spec, step.game.rules.options) == (table.rules.board_spec, table.rules.options)
        assert step.game.why_not(step.move.source, step.move.target) is None
    assert sum(bool(step.move) for step in found) >= 4
    game = guided_game(table.rules, 1)
    while not game.winners:
        assert game.state.turns < 400
        game = computer_turn(game.receive() if game.waiting else game, "greedy")


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("game", ["sniggle", "pegs"])
def test_a_learner_makes_each_move_and_reads_no_rule_id(game, lang):
    tab = Tab(f"page=how&game={game}&lang={lang}")
    tutorial = tab.workspace.models.tutorial
    while step := tutorial.step:
        assert not RULE_ID.search(tab.screen.text)
        if step.move:
            tab.screen.click(step.move.source, step.move.target)
            if tutorial.attempt.choices:
                tab.screen.press("play:0")
            while tutorial.wants_move:  # a turn's second move
                tutorial.attempt.play(tutorial.attempt.game.moves()[0])
            assert tutorial.solved, step.name
        tab.screen.press(f"go_to:{tutorial.index + 1}")
    assert tutorial.session is tutorial.guided
    tab.close()


@pytest.mark.parametrize("game", ["sniggle", "pegs"])
def test_one_key_goes_through_every_step_and_a_reload_keeps_the_place(game):
    tab = Tab(f"page=how&game={game}")
    solved = 0
    while tab.workspace.models.tutorial.step:
        next(c for c in tab.screen.controls() if "ArrowRight" in c.element.get("data-keys", "")).use()
        solved += tab.workspace.models.tutorial.solved
    assert solved == 5
    before = tab.screen.text
    assert tab.load().screen.text == before
    tab.close()


def test_the_guided_game_tells_each_further_rule_once():
    tab = Tab("page=how")
    tutorial, told = tab.workspace.models.tutorial, {}
    tutorial.go_to(6)
    tutorial.guided.begin(Saved(guided_game(tutorial.rules, 3)))
    while not (game := tutorial.guided.game).winners:
        if "A new rule" in tab.screen.text:
            told.setdefault(tutorial.new_rule, set()).add(game.state.turns)
        tutorial.guided.advance(game.receive() if game.waiting else computer_turn(game, "greedy"))
    assert told
    assert all(len(turns) == 1 for turns in told.values())
    tab.close()


def test_the_rule_card_opens_with_the_same_points_and_a_picture():
    rules = pegs(rules={"preset": "quick"}).rules
    front = rule_card(rules, "en").split("All the rules")[0]
    assert "<svg" in front
    assert all(point.splitlines()[0] in front for point in spec_of(rules).teaching.points(rules, "en").values())
