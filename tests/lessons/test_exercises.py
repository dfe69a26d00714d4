"""Exercises are answerable as worded, and a mistake is put down to the right rule."""

import json
import re
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from explorer import InvalidInput, explore, pegs, sniggle
from explorer.app.learn.learner import SOLVED, TRYING, Learner
from explorer.draw import levels as shown
from explorer.engine.spec import featured
from explorer.files import codes
from explorer.files.positions import make_rules
from explorer.lessons import own
from explorer.lessons.courses import course
from explorer.lessons.levels import MOVING, Goal, Lesson, Level
from explorer.lessons.progress import Progress
from explorer.text import say
from tests.lessons.answering import exercise, exercises
from tests.lessons.test_lessons import HOUSE, LEVELS, solve
from tests.reasons import fair_reasons
from tests.screen import Screen, level_screen

STORED = Path(__file__).parent.parent / "stored"
SETTINGS = [
    ("sniggle",),
    ("sniggle", "sniggle-mini", 2, 0, {"lone_die": "neither", "land_on_own": "blocked"}),
    ("sniggle", "sniggle-wide-gate", 4),
    ("pegs",),
    ("pegs", None, 4, 2, HOUSE),
    ("pegs", None, 3, 0, {"pass_goal": "when_blocked", "cards": {"9": ["split back 9"]}}),
]


def check_key(level):
    """Do what the words ask, by the public API, and compare with the key."""
    game, goal, task = level.game, level.goal, level.task("en", paper=True)
    key, scene = BeautifulSoup(shown.answer(level, "en"), "html.parser").get_text(), shown.answer_scene(level, "en")
    assert ("the star (" in task) == bool(scene.star) == bool(shown.question_scene(level, "en").star)
    if goal.kind in MOVING:
        assert len(scene.paths) == (1 if "Draw the move." in task else 2)
        for move in scene.paths:
            game = game.play(move)
            assert move.say() in key
        hits_opponent = any(hit.colour not in game.rules.sides[0] for hit in move.sent_back)
        assert {"land": move.target == goal.target, "capture": hits_opponent, "win": game.winners}[goal.kind]
    elif goal.kind == "quiz":
        assert len(key.split()) > 7
        assert level.quiz().answer in level.options()
    else:
        asked = {goal.target} if goal.target else set(game.graph)
        legal = {move.target for move in game.moves(goal.source) if move.using == goal.using} & asked
        if goal.kind == "mark":
            assert set(scene.lit) == legal
        else:
            assert key.startswith("It is allowed." if legal else "It is not allowed.")
        if "first move" not in task:  # then no other move, made before it, may change the answer
            firsts = [m for m in game.moves() if m.step.rest and goal.source not in (m.source, m.target)]
            seconds = [m for first in firsts for m in game.play(first).moves(goal.source) if m.using == goal.using]
            assert {move.target for move in seconds} & asked <= legal
    if goal.kind == "rule":
        wrong = set(level.options()) - level.right_options()
        assert len(wrong) == 3
        assert not wrong & fair_reasons(game, goal.source, goal.target, goal.using)


@pytest.mark.parametrize("setting", SETTINGS, ids=lambda setting: str(setting[:3]))
def test_the_key_of_every_exercise_answers_its_words(setting):
    for seed in range(1, 6) if setting == SETTINGS[0] else [1]:  # the first are the default sheets for five pupils
        for level in exercises(make_rules(*setting), 8, seed):
            check_key(level)


def test_with_no_jokers_every_rule_but_the_jokers_has_exercises():
    rules = make_rules("pegs", options={"jokers": 0})
    for rule in set(rules.in_force()) - {"P13"}:
        check_key(exercise(rules, rule, 1))
    with pytest.raises(InvalidInput, match="in which P13 decides"):
        exercise(rules, "P13")


def test_the_words_say_when_it_takes_two_moves_or_the_order_matters():
    assert "It takes two moves" in exercise(make_rules("sniggle"), "S21", 1).task("en", paper=True)
    game = sniggle(red="f3 g3", roll=(1, 2))  # the pawn on g3 is protected, until it takes the 2
    assert Level(game, Goal("judge", "f3", "g3", 1)).task("en").endswith("with the 1 as the turn’s first move?")
    assert Level(game, Goal("judge", "f3", "e3", 1)).task("en").endswith("with the 1?")


@pytest.mark.parametrize(
    ("game", "goal", "fair"),
    [
        (pegs(red="t4", hand=["9"]), ("t4", "t5", "9"), {"P12", "P17"}),
        (pegs(red="t4 goal5", hand=["9"]), ("t4", "t5", "9"), {"P12", "P17"}),
        (pegs(red="t4", hand=["7"]), ("t4", "t5", "7"), {"P10", "P17"}),
        (pegs(hand=["K"]), ("red-start1", "t8", "K"), {"P6", "P9"}),
        (sniggle(red="h3", blue="h4", roll=(3, 5)), ("h3", "h4", 5), {"S10"}),
        (sniggle(red="left2", roll=(1, 2)), ("left2", "left1", 1), {"S14", "S15", "S16"}),
    ],
)
def test_no_rule_that_could_forbid_the_move_is_offered_as_wrong(game, goal, fair):
    for seed in range(20):
        level = Level(game, Goal("rule", *goal, seed=seed))
        assert set(level.options()) & fair <= level.right_options()
        assert set(level.options()) & level.right_options()


@pytest.mark.parametrize(
    ("game", "rule", "own_questions"), [("sniggle", "S1", 6), ("pegs", "P3", 7), ("pegs", "P5", 2)]
)
def test_a_sheet_never_asks_a_question_twice(game, rule, own_questions):
    levels = exercises(make_rules(game), 8, 1, [rule])
    tasks = [level.task("en") for level in levels if level.rule == rule]
    assert len(levels) == 8
    assert len(set(tasks)) == len(tasks) >= own_questions


# For each level, a likely mistake and the rule to blame. "=3" picks a die or card, "!" checks the marks, "?" answers.
MISTAKES = {
    "sniggle": [
        ("h3 j5", "S4"),
        ("e5 d5 f5 e6 f6 a2 !", "S14"),
        ("?yes", "S15"),
        ("h3 h4", "S10"),
        ("?3", "S1"),
        ("?wrong", "S3"),
        ("e3 k3", "S4"),
        ("?wrong", "S4"),
        ("?blue", "S8"),
        ("e3 =3 f3", "S15"),
        ("i3 !", "S10"),
        ("e5 =2 g5 e1 e2", "S10"),
        ("h7 =1 g7 h8 f8", "S21"),
        ("left3 right3 !", "S16"),
        ("?yes", "S17"),
        ("h8 left3", "S16"),
        ("=2 left2 finish-e", "S18"),
        ("?wrong", "S19"),
        ("?yes", "S11"),
        ("?yes", "S6"),
        ("left2 left5", "S19"),
        ("?no", "S13"),
        ("left3 left8 !", "S5"),
        ("right2 right7", "S5"),
    ],
    "pegs": [
        ("=K t8", "P6"),
        ("=5 t8 t12", "P8"),
        ("t24 !", "P9"),
        ("t8 t16", "P11"),
        ("?no", "P7"),
        ("?blue", "P1"),
        ("?2", "P2"),
        ("?6", "P3"),
        ("?wrong", "P4"),
        ("?5", "P5"),
        ("t10 t16", "P14"),
        ("?no", "P14"),
        ("=joker t10 t65", "P13"),
        ("?yes", "P13"),
        ("t10 t17", "P10"),
        ("?wrong", "P12"),
        ("t10 t19", "P12"),
        ("t11 t12 t15 t16 t17 !", "P17"),
        ("?wrong", "P16"),
        ("t2 t8", "P16"),
        ("red-goal2 red-goal4 !", "P16"),
        ("t50 t60", "P19"),
        ("=2 t3 red-goal1", "P15"),
    ],
}


def make_mistake(game, number, lang):
    lesson = course(game)
    learner = Learner(lesson, [level.number for level in lesson.levels].index(number), Progress())
    view, level = level_screen(learner, lang).widget, learner.level
    for act in MISTAKES[game][number][0].split():
        if act == "!":
            learner.check_marks()
        elif act[0] == "?":
            learner.answer(min(set(level.options()) - level.right_options()) if act == "?wrong" else act[1:])
        elif act[0] == "=":
            learner.pick(level.game.rules.kit.read_using(act[1:]))
        else:
            learner.click(act)
    assert not view.notices.failures
    return learner, view


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("name", LEVELS)
def test_an_expected_mistake_names_and_records_its_rule(name, lang):
    game, number = name.split("-")
    learner, view = make_mistake(game, int(number), lang)
    rule = MISTAKES[game][int(number)][1]
    assert BeautifulSoup(view.html, "html.parser").select_one(".rx-cite b").get_text().split()[0] == rule
    assert learner.progress.missed == {rule}
    assert learner.state != SOLVED
    assert ("total of the dice" in view.html) == (lang == "en" and rule in ("S4", "S5"))
    if learner.level.goal.kind == "quiz":
        assert shown.reason(learner.level, lang) in Screen(view).text.replace(" :", "\xa0:")


@pytest.mark.parametrize("game", featured())
def test_those_mistakes_include_all_that_the_guide_predicts(game):
    predicted = set(re.findall(r"[SP]\d+", say("guide-expect", game=game)))
    assert len(predicted) == 5
    assert predicted <= {rule for _, rule in MISTAKES[game]}


def test_clicking_the_ringed_pawn_first_does_not_spoil_the_marks():
    learner = Learner(course("sniggle"), 1, Progress())
    for square in ("e5", "d5", "f5", "e6"):
        learner.click(square)
    learner.check_marks()
    assert (learner.state, learner.progress.missed) == (SOLVED, set())


def test_where_a_turn_may_be_lost_the_dice_can_be_tried_at_no_cost_but_not_played():
    learner = Learner(course("sniggle"), 21, Progress())
    screen = level_screen(learner)
    screen.press("pick:5")
    learner.click("left2")
    learner.click("left7")
    assert "S19" in screen.text
    learner.start(Lesson("", (Level(game := sniggle(red="h3", roll=(1, 2)), Goal("quiz", quiz="skip"), "S13"),)), 0)
    for square in ("h3", "h5", "h5"):
        learner.click(square)
    assert "moves 2 from h3 to h5" in screen.text
    assert (learner.session.game, learner.state, learner.progress.missed) == (game, TRYING, set())


@pytest.mark.parametrize(
    ("done", "told"), [(2**23 - 1, "You have finished the course!"), (2**23 - 4, "but 2 are still unsolved")]
)
def test_the_end_of_a_course_says_so(done, told):
    learner = Learner(course("sniggle"), 23, Progress("", {"sniggle": done}))
    screen = level_screen(learner)
    assert told not in screen.text
    learner.click("finish-m")
    assert told in screen.text


def test_a_rulebook_example_that_asks_for_a_throw_has_the_button():
    screen = Screen(app := explore(sniggle(), page="rulebook"))
    screen.click("h1", "h2")
    assert "Throw the dice first." in screen.text
    screen.press("Throw the dice")
    assert app.workspace.models.example.session.game.roll


@pytest.mark.parametrize(
    ("game", "goal", "rule"),
    [
        (sniggle(red="e3", blue="f5", roll=(3, 1)), Goal("capture"), "S9"),
        (sniggle(red="e3", blue="f5", roll=(3, 1)), Goal("land", target="f5"), "S9"),
        (sniggle(red="e3", roll=(3, 3)), Goal("turn"), "S4"),
        (pegs(red="t10", blue="t14", hand=["4"]), Goal("capture"), "P14"),
        (pegs(hand=["4"]), Goal("turn"), "P7"),
        *(
            (LEVELS[name].game, LEVELS[name].goal, LEVELS[name].rule)
            for game, numbers in (("sniggle", (0, 3, 6, 10, 11, 12, 16, 20, 23)), ("pegs", (0, 2, 3, 11, 16, 17, 19)))
            for name in (f"{game}-{number}" for number in numbers)
        ),
    ],
)
def test_a_teachers_level_takes_its_rule_from_its_goal(game, goal, rule):
    assert own.make_level(game, goal).rule == rule


def test_the_chosen_die_or_card_counts_for_a_moving_goal():
    game = sniggle(red="h3 i4", roll=(1, 2))
    level = own.make_level(game, Goal("land", target="i5", using=1))
    assert level.task("en") == "Land on the star (i5) with the 1."
    assert level.met(game.play("i4", "i5"))
    assert not own.make_level(game, Goal("land", target="i3", using=1)).met(game.play("i1", "i3"))
    with pytest.raises(InvalidInput, match="No legal turn"):
        own.make_level(game, Goal("land", target="i6", using=1))


def test_a_teacher_changes_a_levels_rule_and_the_lesson_keeps_it():
    screen = Screen(app := explore(page="lesson"))
    screen.upload((STORED / "lesson-1.json").read_bytes())
    draft = app.workspace.lesson
    assert own.lesson_data(draft.lesson())["version"] == 1
    screen.choose("The rule that this level is about", "S9 Sending back")
    again = own.read_lesson(codes.unpack(codes.pack(own.lesson_data(draft.lesson()))))
    assert (again.levels[0].rule, again.name) == ("S9", "65b8c642")  # the id that version 1 gave it
    screen.choose("The rule that this level is about", "Worked out from the question")
    assert draft.levels[0].rule == "S10"


def test_a_stored_lesson_of_version_2_opens():
    data = json.loads((STORED / "lesson-2.json").read_text(encoding="utf-8"))
    lesson = own.read_lesson(data)
    assert (lesson.levels[0].rule, lesson.levels[0].goal.using, solve(lesson.levels[0]).state) == ("S4", 2, SOLVED)
    assert own.lesson_data(lesson) == data
