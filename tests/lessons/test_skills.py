"""What a pupil knows, and whose work a device holds."""

import json

import pytest

from explorer import explore, sniggle
from explorer.analysis.jobs import finish
from explorer.app.learn.learner import SOLVED, TRYING, OneTry
from explorer.files import codes
from explorer.files.positions import make_rules
from explorer.lessons import own
from explorer.lessons.courses import NOT_MET, SECURE, SHAKY, skill_of, skills
from explorer.lessons.levels import MOVING, Goal, Lesson
from explorer.lessons.practice import Quiz
from explorer.lessons.progress import Progress, read_progress
from tests.lessons.answering import answer, take_quiz
from tests.screen import go
from tests.tab import Tab


def standing(tab, rule):
    return tab.workspace.progress.record(skill_of(rule)).standing


@pytest.mark.parametrize("game", ["sniggle", "pegs"])
def test_a_game_has_six_to_eight_skills_that_share_out_its_rules(game):
    assert 6 <= len(skills(game)) <= 8
    topics = [topic for skill in skills(game) for topic in skill.topics]
    assert len(set(topics)) == len(topics)
    assert set(topics) >= set(make_rules(game).in_force())
    assert all(skill.title("en") != skill.title("fr") for skill in skills(game))


def test_a_failed_question_counts_for_its_own_skill_whichever_rule_the_answer_breaks():
    tab = Tab(f"quiz={Quiz(make_rules('sniggle'), ('S21',), 1).code()}")
    take_quiz(tab, wrong_on=["S21"])
    assert list(tab.workspace.progress.skills) == ["sniggle-send-back"]
    tab.close()


def test_practice_offers_the_shaky_skill_and_only_unaided_first_answers_make_it_secure():
    tab = Tab("lesson=sniggle-turns")
    tab.screen.press("Level 8")
    answer(tab, tab.workspace.models.learner, right=False)
    assert (standing(tab, "S4"), standing(tab, "S14")) == (SHAKY, NOT_MET)
    go(tab.app, "practice")

    def exercise(*first):
        tab.screen.wait()
        for step in first:
            step()
        answer(tab, tab.workspace.models.practice.learner, right=True)
        tab.screen.press("Next")
        return standing(tab, "S4")

    def fail_and_reload():
        answer(tab, tab.workspace.models.practice.learner, right=False)
        tab.load().screen.press("Try again")

    assert tab.screen.find("Skill").value() == "Two dice, two pawns"
    steps = [[], [lambda: tab.screen.press("Hint")], [fail_and_reload], [], []]
    assert [exercise(*first) for first in steps] == [SHAKY] * 4 + [SECURE]
    assert read_progress(tab.workspace.progress.code()).skills == tab.workspace.progress.skills
    tab.close()


@pytest.mark.parametrize("game", ["sniggle", "pegs"])
def test_no_quiz_question_asks_for_a_rules_name_lights_its_answer_or_is_passed_by_the_star_alone(game):
    rules = make_rules(game)
    quiz = Quiz(rules, (), 1)
    for level in (finish(quiz.question("a", rule, n)) for rule in rules.in_force() for n in range(3)):
        assert level.goal.kind != "rule"
        if level.goal.target:
            (learner := OneTry(Lesson("", (level,)), 0, Progress())).click(level.goal.target)
            assert learner.state != SOLVED
        if level.goal.kind in MOVING:
            learner = OneTry(Lesson("", (level,)), 0, Progress())
            for source in {move.source for move in level.game.moves()} - {None}:
                learner.click(source)
                assert learner.state != TRYING or not learner.scene("en").lit


def test_editing_one_level_of_a_shared_lesson_keeps_the_others():
    def link(*targets):
        levels = [own.make_level(sniggle(red="h3", roll=(1, 2)), Goal("land", target=one)) for one in targets]
        return f"code={codes.pack(own.lesson_data(own.make_lesson('Mine', levels)))}"

    tab = Tab(link("h5", "g3", "f3"))
    for square in ("h5", "g3", "f3"):
        tab.screen.click("h3", square)
        tab.screen.press("Next")
    edited = Tab(link("f3", "j3", "h5"), tab.kept)
    assert ("2 of 3 solved" in edited.screen.text, edited.workspace.models.learner.index) == (True, 1)


def test_each_pupils_work_stays_on_the_device_under_their_name():
    tab = Tab("lesson=sniggle")
    tab.screen.type("First name or nickname", "Ana")
    tab.screen.press("That is me")
    tab.screen.click("h3", "i5")
    tab = Tab("lesson=sniggle", tab.kept)
    assert "Are you Ana?" in tab.screen.text
    tab.screen.press("I am someone else")
    tab.screen.type("First name or nickname", "Ben")
    tab.screen.press("That is me", "Level 3", "No", "Rulebook")
    assert "Ben" in tab.screen.labels()
    fresh = Tab()
    fresh.app.autosave.add_progress([tab.kept["progress"]], with_name=True)  # as from a tab that is not the latest
    assert {one.name for one in fresh.workspace.put_aside} == {"Ana", "Ben"}
    tab = Tab("page=progress", tab.kept)
    for name, done in (("Ana", 1), ("Ben", 4)):
        tab.screen.press(name)
        assert (tab.workspace.progress.name, tab.workspace.progress.done) == (name, {"sniggle": done})


def test_a_code_goes_on_in_its_own_game():
    tab, other = Tab("lesson=pegs"), Tab("page=progress")
    answer(tab, tab.workspace.models.learner, right=True)
    other.screen.type("A code from last time", tab.workspace.progress.code())
    other.screen.press("Restore my progress", "Course")
    assert "1 of 23 solved" in other.screen.text


def test_a_notebook_keeps_work_and_shows_what_its_cell_asks_for():
    tab = Tab("lesson=sniggle")
    tab.screen.click("h3", "i5")
    hello = {"type": "hello", "address": "http://127.0.0.1/", "kept": tab.kept}
    app, sent = explore(game := sniggle(red="h3"), lang="fr"), []
    app.bridge.send = sent.append
    app.receive(hello)
    assert (app.game, app.workspace.lang, app.workspace.page_id, app.workspace.progress.done) == (
        game,
        "fr",
        "coach",
        {"sniggle": 1},
    )
    assert '"keep"' in json.dumps(sent)
    (app := explore()).receive(hello)
    assert app.workspace.page_id == "learn"
