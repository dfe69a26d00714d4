"""The question that asks for a chance: its truth, its answers, and the places that it serves."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

from explorer import InvalidInput, explore, pegs, reaching, sniggle
from explorer.analysis.experiment import ChanceEvent, experiment
from explorer.analysis.jobs import finish
from explorer.app.keep.opening import open_link
from explorer.draw.paper.sheets import writing
from explorer.files.positions import make_rules
from explorer.lessons.chances import judge, read_chance
from explorer.lessons.courses import PROBABILITY, PROBABILITY_CODE, course
from explorer.lessons.own import chance_level, lesson_data, make_lesson, read_lesson
from explorer.lessons.progress import read_progress
from tests import counting
from tests.lessons.answering import exercises
from tests.screen import Screen

LONE = "h2 finish-a finish-e finish-i"
SIX = experiment(sniggle(red=LONE), ChanceEvent("land", "h8"))  # 11/36
FIELD_FR = "Fraction, décimal ou\xa0%"
COURSE = course(PROBABILITY).levels


def lit(level):
    return len(level.experiment.favourable) if level.game.hand else level.experiment.count


def counted(level):
    goal = level.goal
    opponent = level.game.players[1] if goal.event == "hit" else None
    return counting.chance(level.game, counting.every_draw(level.game, opponent), goal.event, goal.target)


@pytest.mark.parametrize(
    "typed", ["3/4", " 27 / 36", "0.75", "0,750", ",75", "75%", "75\xa0%", "¾", "27 out of 36", "3 chances sur 4"]
)
def test_any_equal_fraction_decimal_or_percentage_is_read(typed):
    assert read_chance(typed).value == Fraction(3, 4)


@pytest.mark.parametrize("typed", ["", "often", "-1/2", "1/0", "75", "5/4", "101%", "1e-3", "1/2/3", "0." + "3" * 50])
def test_what_is_not_a_chance_is_refused(typed):
    with pytest.raises(InvalidInput, match="chance"):
        read_chance(typed)


@pytest.mark.parametrize(
    ("typed", "right", "why"),
    [
        ("22/72", True, "exact"),
        ("0.31", True, "rounded"),
        ("30,56%", True, "rounded"),
        ("0.3", False, "rounding"),
        ("0.305", False, "rounding"),
        ("31/100", False, "high"),
        ("25/36", False, "opposite"),
        ("1/3", False, "twice"),
        ("17%", False, "one-die"),
        ("6/21", False, "order"),
        ("0", False, "low"),
    ],
)
def test_an_answer_is_judged_and_a_usual_slip_is_named(typed, right, why):
    assert judge(read_chance(typed), SIX) == (right, why)


def test_decimals_that_end_must_all_be_given_and_slips_with_cards_are_named():
    three_quarters, ace = COURSE[4].experiment, COURSE[6].experiment
    assert [judge(read_chance(typed), three_quarters).why for typed in ("0.8", "75%")] == ["ends", "exact"]
    assert [judge(read_chance(typed), ace).why for typed in ("8/108", "1/14", "0.08", "7.8%")] == [
        "seen",
        "ranks",
        "rounding",
        "rounded",
    ]


def test_reaching_lists_ordered_throws_or_ranks():
    assert reaching(sniggle(red=LONE), "h8") == [throw for throw in counting.THROWS if 6 in throw]
    assert reaching(pegs(red="t10"), "t20") == ["10", "J", "Q", "K"]
    assert reaching(pegs(red="t2"), "goal1") == ["2"]
    assert reaching(sniggle(red="finish-a finish-e finish-i finish-m", turn="blue"), "b2") == []
    with pytest.raises(InvalidInput, match="z99"):
        reaching(sniggle(), "z99")


def test_the_course_keeps_its_numbers_and_its_answers_equal_a_count():
    assert (PROBABILITY_CODE, [level.number for level in COURSE]) == ("3955f8fd", list(range(10)))
    answers = ["11/36", "0", "5/9", "4/9", "3/4", "5/9", "8/103", "32/103", "47/50", "9/100"]
    assert [str(level.experiment.chance) for level in COURSE] == [str(counted(level)) for level in COURSE] == answers


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_pupil_works_through_the_course_and_the_code_records_it(lang):
    app = explore(lang=lang)
    open_link(app.workspace, {"lesson": PROBABILITY})
    screen, (field, onward) = Screen(app), {"en": ("Fraction, decimal or %", "Next"), "fr": (FIELD_FR, "Suivant")}[lang]
    for level in COURSE:
        screen.type(field, "1/7")
        screen.press("check_chance")
        assert "✗" in screen.text
        screen.press("hint", "hint")
        assert screen.html.count('<td class="rx-lit') + screen.html.count('<div class="rx-lit') == lit(level)
        screen.type(field, str(level.experiment.chance))
        screen.press("check_chance", onward)
    progress = read_progress(app.workspace.progress.code())
    assert (progress.done, progress.missed) == ({PROBABILITY_CODE: 2**10 - 1}, set())
    assert {"en": "Probability 10", "fr": "Probabilités 10"}[lang] in screen.text


@pytest.mark.parametrize("game", ["sniggle", "pegs"])
def test_practice_and_worksheets_ask_for_chances_that_are_not_foregone(game):
    levels = exercises(make_rules(game), 4, 1, ["chance"])
    assert all(0 < level.experiment.chance == counted(level) < 1 for level in levels)
    sheet, key = finish(writing(make_rules(game), 1, "en", 4, about=["chance"])).split('"rx-page rx-key"')
    assert all(str(level.experiment.chance) in key for level in levels)
    assert (sheet.count("What is the chance"), sheet.count('class="rx-sum"')) == (4, 0)


def test_a_teacher_sets_a_chance_question_in_the_editor():
    app = explore(sniggle(red=LONE), page="level")
    screen = Screen(app)
    screen.choose("Question", "What is the chance?")
    screen.press("Add to my lesson")
    assert "Put the star on a square." in screen.text
    screen.click("h8")
    screen.press("Add to my lesson")
    assert app.workspace.lesson.levels[0].experiment.chance == Fraction(11, 36)


def test_a_level_is_asked_before_the_draw_and_keeps_no_other_hand():
    dealt = pegs(seed=3)
    level = chance_level(dealt.draw(), ChanceEvent("lose"))
    assert lesson_data(make_lesson("", [level]))["levels"][0]["position"]["hands"] == {dealt.turn: list(dealt.hand)}


def test_a_stored_lesson_of_version_3_opens_whole():
    stored = json.loads((Path(__file__).parent.parent / "stored" / "lesson-3.json").read_text())
    lesson = read_lesson(stored)
    assert [str(level.experiment.chance) for level in lesson.levels] == ["8/9", "32/103"]
    assert lesson_data(lesson) == stored


def test_an_exercise_has_a_whole_hand_and_never_turns_on_hitting_ones_own_piece():
    for level in exercises(make_rules("pegs"), 6, 1, ["chance"]):
        assert len(level.game.hand) == 5
    for level in exercises(make_rules("sniggle"), 8, 1, ["chance"]):
        ends = [finish(level.experiment.example(draw)) for draw in level.experiment.favourable]
        moves = [moment.event.value for end in filter(None, ends) for moment in end.history()[1:]]
        assert [move for move in moves if move.colour in (hit.colour for hit in move.hits)] == []


def test_an_unreadable_answer_takes_the_last_verdict_away():
    app = explore()
    app.workspace.teach(course(PROBABILITY))
    screen = Screen(app)
    for typed, shown in (("9/10", True), ("20", False)):
        screen.type("Fraction, decimal or %", typed)
        screen.press("Check")
        assert ("too high" in screen.text) == shown
    app.close()
