"""The notebooks' exercises: their two copies, and the hints for wrong answers. nbval runs the right ones."""

import re
from fractions import Fraction
from math import comb

import nbformat
import pytest

from explorer import check_answer, computer_turn, consequences, review, simulate, sniggle
from explorer.notebook.checking import exercises
from explorer.text import LANGUAGES, say
from tests.refresh import ROOT, for_students

pytestmark = pytest.mark.usefixtures("forgetting_games")
SOLUTIONS = sorted((ROOT / "notebooks").glob("**/solutions/*.ipynb"))
NO_ACE = Fraction(comb(100, 6), comb(108, 6))


def verdicts(path):
    cells = [cell for cell in nbformat.read(path, 4).cells if "check_answer(" in cell.source]
    return [
        (re.search(r'check_answer\("(.*?)"', cell.source)[1], cell.outputs[-1].data["text/plain"]) for cell in cells
    ]


@pytest.mark.parametrize("path", SOLUTIONS, ids=lambda path: f"{path.parts[-4]}/{path.stem}")
def test_the_students_copy_is_the_solutions_less_their_answers(path):
    students, lang = path.parent.parent / path.name, "fr" if "fr" in path.parts[-4:] else "en"
    assert nbformat.read(students, 4) == for_students(path), "run python -m tests.refresh"
    assert {told for _, told in verdicts(students)} == {say("verdict-blank", lang)}
    solved = [name for name, told in verdicts(path) if told.startswith(say("verdict-right", lang))]
    assert solved == [name for name, _ in verdicts(students)]


@pytest.mark.parametrize("folder", ["", "fr"])
def test_every_maths_notebook_has_exercises_and_every_exercise_a_notebook(folder):
    found = [verdicts(path) for path in (ROOT / "notebooks" / folder).glob("2-maths/*.ipynb")]
    assert all(found)
    assert sorted(name for one in found for name, _ in one) == sorted(exercises())


@pytest.mark.parametrize(
    ("exercise", "answer", "hint"),
    [
        ("graph-1", [82, 164], "graph-1-double"),
        ("graph-1", [99, 240], "graph-1"),
        ("graph-2", [3, 7, 17, 41, 99, 239], "graph-2-paths"),
        ("graph-3", 26, "graph-3-squares"),
        ("graph-3", ["a1", "a2"], "a-number"),
        ("safety-1", [k / 3 for k in range(7)], "safety-1-added"),
        ("safety-2", "a8", "safety-2"),
        ("safety-3", "167/432", "safety-3-whole"),
        ("safety-3", 8.1, "a-chance"),
        ("safety-3", 0.08, "rounded"),
        ("fairness-3", 288, "fairness-3-point"),
        ("eight-1", "t8, t9", "eight-1-missing"),
        ("eight-2", {n: 18 * n for n in range(3, 9)}, "eight-2-lap"),
        ("eight-3", (1 - NO_ACE) ** 2, "eight-3-independent"),
        ("markov-1", 25 / 36, "markov-1-once"),
        ("markov-1", (0, 482), "a-point"),
        ("markov-2", 0.554, "markov-2-early"),
        ("markov-3", 11, "markov-3-short"),
        ("luck-3", 39, "luck-3-short"),
        ("luck-3", 21, "luck-3-wins"),
        ("strategy-1", "greedy", "a-function"),
        ("law-1", lambda position, move: None, "law-1"),
        ("law-1", lambda position, move: "No." if move.occupant else None, "law-1-field"),
        ("law-1", lambda position, move: move.occupant.colour, "law-1-none"),
        ("law-1", lambda position, move: "No." if move.target.kind == "lane" else None, "law-1-empty"),
        ("law-1", lambda position, move: "No." if move.occupant and move.source.kind == "lane" else None, "law-1"),
        ("law-1", lambda position, move: "No." if move.occupant and "left" in move.target.name else None, "law-1"),
        ("law-1", lambda _, move: "No." if move.occupant and move.target.kind != "field" else None, "law-1-field"),
        ("game-2", sniggle(), "game-2"),
    ],
)
def test_a_wrong_answer_gets_the_hint_for_its_mistake(exercise, answer, hint):
    for lang in LANGUAGES:
        verdict = check_answer(exercise, answer, lang=lang)
        assert (bool(verdict), repr(verdict)) == (False, say("verdict-wrong", lang, hint=say(f"hint-{hint}", lang)))


@pytest.mark.parametrize("answer", [Fraction(625, 1296), 625 / 1296, 0.482, "1250/2592", "48,2 %"])
def test_a_chance_may_be_written_in_any_way(answer):
    assert check_answer("markov-1", answer)


def test_nonsense_is_never_right_and_never_raises(ludo):
    given = {"fairness-1": [results := simulate(sniggle(), 2, workers=1)], "strategy-2": [results], "game-1": [ludo()]}
    given |= {"luck-1": [consequences(sniggle())], "luck-2": [review(computer_turn(sniggle(turn="blue")))]}
    for name in exercises():
        for answer in (None, "1/0", float("nan"), [[]], lambda: 0):
            assert not check_answer(name, answer, *given.get(name, ()))


def test_a_strategy_that_misses_a_hit_is_shown_the_position():
    told = repr(check_answer("strategy-1", lambda game: min(game.moves(), key=lambda move: len(move.hits))))
    game = eval(told.splitlines()[-1])
    assert any(hit.colour != game.turn for move in game.moves() for hit in move.hits)


def best_by(worth):
    return lambda game: max(game.moves(), key=lambda move: worth(game, move))


@pytest.mark.parametrize(
    "worth",
    [
        lambda game, move: any(hit.colour == "blue" for hit in move.hits),
        lambda game, move: any(hit.colour != "red" for hit in move.hits),
        lambda game, move: any(hit.colour == {"red": "blue", "blue": "red"}.get(game.turn) for hit in move.hits),
        lambda game, move: len(move.hits),
        lambda game, move: move.using == game.roll[0] and any(hit.colour != game.turn for hit in move.hits),
        lambda game, move: not game.length and any(hit.colour != game.turn for hit in move.hits),
    ],
    ids=["blue", "not red", "two colours", "own too", "one die", "first move"],
)
def test_a_strategy_that_hits_only_sometimes_is_shown_a_hit_that_it_missed(worth):
    verdict = check_answer("strategy-1", best_by(worth))
    game = eval(repr(verdict).splitlines()[-1])
    chosen = best_by(worth)(game)
    assert not verdict
    assert chosen.hits == () or chosen.hits[0].colour == game.turn
    assert any(hit.colour != game.turn for move in game.moves() for hit in move.hits)


@pytest.mark.parametrize(
    ("safe", "told"),
    [
        (lambda move: move.occupant.colour == "blue", "the red pawn can still land on the red pawn"),
        (lambda move: move.occupant.colour != move.colour, "the red pawn can still land on the red pawn"),
        (lambda move: move.occupant.colour != "green", "the red pawn can still land on the green pawn"),
        (lambda move: move.colour == "red", "the blue pawn can still land on the red pawn"),
        (lambda move: move.ocupant, "stopped at line"),
    ],
)
def test_a_law_must_protect_every_colour_from_every_colour(safe, told):
    def law(position, move):
        if move.target.kind == "lane" and move.occupant and safe(move):
            return "No."

    verdict = check_answer("law-1", law)
    assert not verdict
    assert told in repr(verdict)


def test_another_throw_must_be_for_every_colour(ludo):
    def for_red(position):
        return position.roll[0] in ((1, 6) if position.turn == "red" else (6,))

    assert "does not work for Blue" in repr(check_answer("game-1", for_red, ludo()))
    assert check_answer("game-1", lambda position: position.roll[0] in (1, 6), ludo())
