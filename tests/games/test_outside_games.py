"""Games registered from outside the package: the Ludo example, a copy of Sniggle, and one with a law changed."""

import ast
import doctest
import importlib
import multiprocessing
import re
import shutil
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from random import Random

import networkx as nx
import pytest

import explorer
from explorer import (
    InvalidInput,
    advise,
    computer_turn,
    danger,
    load,
    odds,
    prospects,
    share_code,
    shipped,
    simulate,
    sniggle,
)
from explorer.analysis.jobs import finish
from explorer.authoring import Action, Cards, Law, Laws, No
from explorer.draw import game_log
from explorer.draw import levels as shown
from explorer.draw.paper.sheets import SHEETS, writing
from explorer.draw.rulebook import board_report
from explorer.engine.spec import GAMES, featured, spec_of
from explorer.files import boards, positions, records
from explorer.lessons.courses import course
from explorer.lessons.progress import Progress, read_progress
from explorer.text import LANGUAGES, has, say
from tests.lessons.answering import exercise
from tests.outside import EXAMPLES, ludo_spec, registered, remove_game
from tests.text.test_text import messages

FIRST_SQUARE = {"red": 0, "blue": 10, "yellow": 20, "green": 30}
PASS, BRING_IN, FIRST_FIELD = 0, 1, 2  # OpenSpiel's actions


def their_action(move):
    """OpenSpiel names a move by how far its pawn already is from its own start square."""
    if "start" in move.source:
        return BRING_IN
    if "goal" in move.source:
        return FIRST_FIELD + 39 + int(move.source[-1])
    return FIRST_FIELD + (int(move.source[1:]) - FIRST_SQUARE[move.colour]) % 40


@pytest.mark.slow
def test_ludo_offers_the_moves_of_openspiel_at_every_throw_of_200_games(ludo, optional):
    pyspiel, throws = optional("pyspiel", "benchmark"), 0
    for seed in range(200):
        players = [["red", "yellow"], ["red", "blue", "yellow"], ["red", "blue", "yellow", "green"]][seed % 3]
        theirs = pyspiel.load_game("maedn", {"players": len(players)}).new_initial_state()
        game, rng = ludo(players=players, turn="red", seed=seed), Random(seed)
        while not game.winners:
            game, throws = game.throw(), throws + 1
            theirs.apply_action(game.roll[0] - 1)
            moves = {their_action(move): move for move in game.moves()}
            assert (game.turn, sorted(moves) or [PASS]) == (players[theirs.current_player()], theirs.legal_actions())
            action = rng.choice(theirs.legal_actions())
            theirs.apply_action(action)
            game = game.play(moves[action]) if moves else game.skip()
        assert theirs.is_terminal()
        assert game.winners == (players[theirs.returns().index(max(theirs.returns()))],)
    assert throws > 40_000


@pytest.mark.parametrize(
    ("pieces", "die", "source", "target", "rules"),
    [
        ({"blue": "t5"}, 2, "t5", "t7", ("L3",)),
        ({"red": "t5"}, 2, "t5", "t8", ("L3",)),
        ({}, 5, "start", "t0", ("L4",)),
        ({"red": "t5"}, 6, "t5", "t11", ("L4",)),
        ({"red": "t0 t5"}, 2, "t5", "t7", ("L5",)),
        ({"red": "t3 t5"}, 2, "t3", "t5", ("L7",)),
        ({"red": "t38"}, 3, "t38", "t1", ("L8",)),
        ({"red": "t38"}, 3, "t38", "goal1", ("L8", "L3")),
        ({"red": "t8"}, 2, "t8", "blue-goal1", ("L8",)),
        ({"red": "t18"}, 3, None, "t22", ("L3",)),
    ],
)
def test_ludo_says_which_of_its_rules_refuses(ludo, pieces, die, source, target, rules):
    refusal = ludo(**pieces, roll=[die]).why_not(source, target)
    assert refusal.rules == rules
    assert refusal.say("en") != refusal.say("fr")


def test_the_example_has_all_its_words_in_each_language():
    reasons = re.findall(r'  return No\("([\w-]+)"', (EXAMPLES / "ludo" / "laws.py").read_text(encoding="utf-8"))
    with registered(ludo_spec()):
        assert [reason for reason in reasons if not has(f"no-{reason}", "ludo")] == []
    assert messages("fr", ludo_spec().words) == messages("en", ludo_spec().words)


def test_the_example_imports_only_public_names():
    for path in (EXAMPLES / "ludo").glob("*.py"):
        imports = [node for node in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(node, ast.ImportFrom)]
        assert {node.module for node in imports if not node.level} <= {"explorer", "explorer.authoring", "pathlib"}


def test_ludo_gets_exact_odds(ludo):
    game = ludo(red="t5 t12", blue="t8 t14")
    assert odds(game).threats == {"t8": Fraction(1, 6), "t14": Fraction(1, 6)}
    assert odds(ludo(turn="red")).lost_turn == Fraction(5, 6)
    assert [prospect.captures for prospect in prospects(game).values()] == [0, 1, 1, 0, 0, 0]
    # Blue's 6 must release, onto t10; so t20, six ahead of t14, is safe.
    assert danger(game) == dict.fromkeys(["t9", "t10", "t15", "t16", "t17", "t18", "t19"], 1 / Fraction(6))


def test_ludo_gets_a_coach_that_beats_random_play(ludo):
    best = advise(ludo(red="t5 t20", blue="t8", roll=[3]))[0]
    assert best.moves[0].hits == (("blue", "t8", "blue-start1"),)
    assert "This one sends an opponent back" in best.why()
    results = simulate(ludo(), 60, strategies=["coach", "random"], alternate=True, workers=1)
    assert results.strategy_wins["coach"] > 33


def test_ludo_is_saved_and_told(ludo):
    game = ludo(players=3, seed=4)
    while not game.winners:
        game = computer_turn(game, "greedy")
    assert records.record(load(share_code(game))) == records.record(game)
    told = " ".join(game_log.last_turns(game, "en", 1000))
    assert all(words in told for words in ("plays again (L6)", "loses the turn (L9)", "is released onto t0", "wins!"))
    assert boards.read_rules(boards.write_rules(game.rules)) == ("ludo", {})
    assert "Playable: 72 squares" in board_report(game.rules.board_spec)[0]
    assert game._repr_svg_().startswith("<svg")


def test_ludo_gets_practice_on_every_rule_and_printed_sheets(ludo):
    rules = ludo().rules
    for rule in rules.in_force():
        level = exercise(rules, rule, 3)
        assert level.rule == rule
        assert all(level.task(lang) and shown.answer(level, lang) for lang in LANGUAGES)
    assert "Ludo: answer key" in finish(writing(rules, 1, "en", 4))
    assert "Libérer la case de départ" in SHEETS["card"](rules, "fr")
    assert read_progress(Progress("A", {}, {"L5", "S4"}).code()).missed == {"S4"}
    with pytest.raises(InvalidInput, match="no course"):
        course("ludo")


def test_ludo_is_simulated_on_workers_that_have_never_heard_of_it(ludo):
    alone = simulate(ludo(), 4, seed=1, workers=1)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
        assert simulate(ludo(), 4, seed=1, executor=fresh) == alone
    assert simulate(ludo(), 4, seed=1, workers=2) == alone


def test_a_game_begun_before_its_name_was_registered_again_keeps_its_laws(ludo):
    class NoSecondThrow(Law):
        id, mark = "L6", "sheet"

    before, changed = ludo(), replace(ludo_spec(), laws=ludo_spec().laws.replacing(NoSecondThrow()))
    usual = simulate(before, 2, workers=1)
    after = explorer.register(changed)()
    assert simulate(after, 2, workers=1) != simulate(before, 2, workers=1) == usual
    assert (spec_of("ludo"), load(share_code(before)).pieces) == (changed, before.pieces)


def test_a_registered_game_stays_out_of_the_header(ludo):
    assert ("ludo" in GAMES, featured()) == (True, ["sniggle", "pegs"])
    assert [board_spec.name for board_spec in boards.boards_for("ludo")] == ["ludo"]
    with pytest.raises(InvalidInput, match="another game"):
        ludo(board="sniggle")


@pytest.mark.parametrize("fast", [True, False])
def test_a_copy_of_sniggle_under_another_name_is_sniggle(fast):
    spec = spec_of("sniggle")
    with registered(replace(spec, name="twin") if fast else spec.by_laws(name="twin")) as twin:
        pieces = {"board": "sniggle-mini", "red": "c3 finish-a", "blue": "d4"}
        one, other = twin(**pieces), sniggle(**pieces)
        assert one.why_not("c3", "c4").say() == "Throw the dice first. (S4, rule sheet)"
        assert (odds(one).reach, danger(one)) == (odds(other).reach, danger(other))
        assert advise(one.throw(1, 2))[0].game.pieces in other.throw(1, 2).outcomes()
        assert load(share_code(computer_turn(one))).name == "twin"
        assert simulate(one, 2, workers=1).unfinished == 0
        assert exercise(one.rules, "S10").game.name == "twin"
        assert course("twin").levels[1].story("en") == course("sniggle").levels[1].story("en")
        assert say("game-twin") == "Sniggle"


def test_the_folder_of_sniggle_copied_and_renamed_throughout_is_a_game(tmp_path):
    folder = shutil.copytree(spec_of("sniggle").words.parent, tmp_path / "wriggle", ignore=lambda *_: ["__pycache__"])
    shutil.copy(shipped.BOARDS / "sniggle.board", folder)
    for path in filter(Path.is_file, folder.rglob("*")):
        text = path.read_text(encoding="utf-8").replace("explorer.games.sniggle", "sniggle")
        text = text.replace('board="sniggle"', 'board=Path(__file__).with_name("BOARD")').replace("sniggle", "wriggle")
        path.write_text(text.replace('"BOARD"', '"sniggle.board"'), encoding="utf-8")
    sys.path.append(str(tmp_path))
    try:
        spec = importlib.import_module("wriggle").SPEC
    finally:
        sys.path.pop()
    with registered(spec) as wriggle:
        game, usual = wriggle(red="h8", blue="left2"), sniggle(red="h8", blue="left2")
        assert game.ask("h8", "left2", die=4).route() == usual.ask("h8", "left2", die=4).route()
        assert game.why_not("h8", "left2").say() == usual.why_not("h8", "left2").say()
        assert odds(game).threats == odds(usual).threats
        assert advise(game.throw(4, 1))[0].score == advise(usual.throw(4, 1))[0].score
        assert simulate(game, 3, workers=1) == simulate(usual, 3, workers=1)
        assert load(share_code(game)).name == "wriggle"
        assert len(course("wriggle").levels) == len(course("sniggle").levels)
        assert game._repr_svg_()


def test_one_law_can_be_replaced_and_the_game_played_and_simulated():
    class NoShelter(Law):
        id, mark = "S10", "option"

    spec = spec_of("sniggle")
    with registered(spec.by_laws(name="rough", laws=spec.laws.replacing(NoShelter()))) as rough:
        assert rough(red="h3", blue="h4").ask("h3", "h4", die=1).hits == (("blue", "h4", "b1"),)
        assert simulate(rough(board="sniggle-mini"), 3, workers=2).unfinished == 0
    assert sniggle(red="h3", blue="h4").why_not("h3", "h4", die=1).rule == "S10"


def test_a_game_with_cards_needs_no_more_than_one_with_dice(tmp_path):
    laws = Laws()

    @laws.rule("R1")
    class Race(Law):
        def actions(self, position, card):
            return [Action("forward", 2 if card.isdigit() else 1)]

        def check_piece(self, position, move):
            if move.colour != position.turn:
                return No("not-yours", other=position.turn)

        def check_route(self, position, move):
            if move.target.colour not in (None, move.colour):
                return No("no-route")

        def has_won(self, position, colour):
            return position.pieces(colour)[0].square.kind == "finish"

    board = nx.DiGraph()
    board.add_nodes_from((f"s{n}", {"kind": "track", "x": n, "y": 0}) for n in (1, 2, 3))
    for y, colour in ((1, "red"), (-1, "blue")):
        board.add_node(f"{colour}0", kind="start", colour=colour, x=0, y=y)
        board.add_node(f"{colour}4", kind="finish", colour=colour, x=4, y=y)
        nx.add_path(board, [f"{colour}0", "s1", "s2", "s3", f"{colour}4"])
    (tmp_path / "en").mkdir()
    (tmp_path / "en" / "race.ftl").write_text("game = Race\ntitle-R1 = Racing\nrule-R1 = Get there first.\n")
    with registered(explorer.GameSpec(name="race", laws=laws, kit=Cards(1, 2), board=board, words=tmp_path)) as race:
        game = race(red="s1", blue="s2", hand=["K"])
        assert game.play("s1", "s2").pieces == {"red": ["s2"], "blue": ["blue0"]}
        assert game.why_not("s1", "s3").say() == "No path of that many steps leads from s1 to s3. (R1, rule sheet)"
        assert (game.may_skip, odds(game).threats) == (False, {"s2": 1})
        assert race().why_not(None, "s1").because("fr") == "Piochez d’abord une carte."
        assert say("title-R1", "fr", game="race") == "Racing"
        assert simulate(race(), 20, workers=1).unfinished == 0
        assert positions.position(load(share_code(game))) == positions.position(game)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"name": "sniggle"}, "one of our games"),
        ({"name": "My game"}, "will not do as a game’s name"),
        ({"laws": Laws()}, 'has a method "actions"'),
        ({"words": EXAMPLES}, "lack these keys: game, title-L1"),
        ({"board": nx.DiGraph([("a", "b")])}, r'"board\.a\.kind".*missing'),
        ({"board": nx.Graph()}, "must be directed"),
        ({"board": nx.DiGraph()}, "At least two colours"),
        ({"board": "sniggle"}, "give its graph"),
    ],
)
def test_a_faulty_game_is_refused_with_the_cause(change, cause):
    with registered(ludo_spec()), pytest.raises(InvalidInput, match=cause):
        explorer.register(replace(ludo_spec(), **change))


def test_the_guide_to_adding_a_game_is_true(ludo):
    text = (EXAMPLES.parent / "adding-a-game.md").read_text(encoding="utf-8")
    files = [path for kind in ("py", "ftl") for path in (EXAMPLES / "ludo").rglob(f"*.{kind}")]
    source = "".join(path.read_text(encoding="utf-8") for path in files)
    quoted = [code for code in re.findall(r"```(?:python|ftl)\n(.*?)```", text, re.DOTALL) if ">>>" not in code]
    assert quoted
    assert [line for code in quoted for line in code.splitlines() if line.strip() not in source] == []
    test = doctest.DocTestParser().get_doctest(text.replace("```", "\n"), {}, "adding-a-game", None, 0)
    try:
        results = doctest.DocTestRunner().run(test)
    finally:
        remove_game("rough")
    assert results.attempted
    assert not results.failed
