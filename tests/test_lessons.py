import json
import re
from dataclasses import replace

import pytest

from explorer import Game, InvalidInput, load, sniggle
from explorer.analysis.jobs import finish
from explorer.files import codes
from explorer.files.positions import make_rules, position
from explorer.games import GAMES
from explorer.lessons import own
from explorer.lessons.courses import course
from explorer.lessons.levels import MOVING, Goal, Lesson
from explorer.lessons.practice import exercise, exercises
from explorer.lessons.progress import RULES, Progress, read_class, read_progress
from explorer.models.learner import SOLVED, WRONG, Learner
from explorer.paper.sheets import SHEETS
from explorer.paper.worksheet import writing
from explorer.view import levels as shown
from explorer.view.scene import last_moves
from tests.tables import CLUB

LEVELS = {f"{game}-{level.number}": level for game in GAMES for level in course(game).levels}
HOUSE = CLUB | {"cards": {"J": ["swap"], "10": ["split 10"]}, "free_release": 2, "hand_size": 6, "draw": "after"}


def learner_of(level):
    return Learner(Lesson("sniggle", (level,)), 0, Progress())


def act_out(level, end):
    learner = learner_of(level)
    for move in last_moves(end):
        learner.session.play(move)
        learner.review()
    return learner


def solve(level):
    learner = learner_of(level)
    if level.goal.kind in MOVING:
        return act_out(level, next(level.solutions()))
    if level.goal.kind == "mark":
        for square in {move.target for move in level.reached()}:
            learner.click(square)
        learner.check_marks()
    else:
        learner.answer(min(level.right_options() & set(level.options())))
    return learner


@pytest.mark.parametrize("game", GAMES)
def test_each_course_covers_every_rule(game):
    levels = course(game).levels
    assert {level.rule for level in levels} == set(make_rules(game).in_force())
    assert len({level.number for level in levels}) == len(levels)


@pytest.mark.parametrize("name", LEVELS)
def test_a_level_is_solvable_and_the_engine_cites_its_rule(name):
    level = LEVELS[name]
    learner = solve(level)
    assert (learner.state, learner.progress.missed) == (SOLVED, set()) and learner.progress.done
    assert level.turns_on(level.rule)
    assert all(level.story(lang) and level.task(lang) and shown.answer(level, lang) for lang in ("en", "fr"))


@pytest.mark.parametrize("name", LEVELS)
def test_a_wrong_answer_fails_a_level(name):
    level = LEVELS[name]
    learner, game = learner_of(level), level.game
    if level.goal.kind == "mark":
        learner.click(level.goal.source)
        learner.check_marks()
    elif level.goal.kind not in MOVING:
        learner.answer(min(set(level.options()) - level.right_options()))
    elif wrong := next(
        (end for steps, _ in game.rules.whole_turns(game.table) if not level.met(end := game.after(*steps))), None
    ):
        learner = act_out(level, wrong)
        assert learner.session.game.pieces == wrong.pieces
    else:  # every legal turn is right, so only an illegal try is wrong
        learner.click(game.moves()[0].source)
        learner.click("t30" if game.name == "pegs" else "p8")
        assert learner.session.refusal and learner.state != SOLVED and not learner.progress.done
        return
    assert learner.state == WRONG and learner.progress.missed and not learner.progress.done


def test_every_right_answer_is_accepted():
    level = LEVELS["pegs-14"]
    solutions = list(level.solutions())
    assert len(solutions) == 2 and all(act_out(level, end).state == SOLVED for end in solutions)


def answers(level):
    if level.goal.kind in MOVING:
        return {tuple((move.source, move.target) for move in last_moves(end)) for end in level.solutions()}
    return {move.target for move in level.reached()} if level.goal.kind == "mark" else level.right_options()


def option(**changed):
    return lambda game: load(position(game) | {"rules": changed})


def edges(change):
    def mutate(game):
        graph = game.rules.board.node_link()
        return load(position(game) | {"board": graph | {"edges": change(graph["edges"])}})

    return mutate


def method(name, replacement):
    """The game under rules whose method is `replacement(the real one, *arguments)`."""

    def mutate(game):
        rules = type(game.rules)(game.rules.plan, game.players, game.rules.teams)
        real = getattr(rules, name)
        setattr(rules, name, lambda *arguments: replacement(real, *arguments))
        return Game(rules, game.table)

    return mutate


def without(rule):
    return method("stop", lambda stop, *move: None if stop(*move) == rule else stop(*move))


def pieces_block(stop, table, piece, target, *more):
    return "S9" if target in table.at else stop(table, piece, target, *more)


def cards(**table):
    return option(cards={rank.lstrip("_"): [action] for rank, action in table.items()})


NO_SIDEWAYS = edges(
    lambda all_edges: [
        e
        for e in all_edges
        if not (e["kind"] == "sideways" and e["target"] in ("i3", "i4", "i5", "f5") and e["source"][0] in "he")
    ]
)
OTHERWISE = {
    "sniggle-0": NO_SIDEWAYS,
    "sniggle-1": NO_SIDEWAYS,
    "sniggle-9": method("stop", pieces_block),
    "sniggle-10": without("S10"),
    "sniggle-12": option(land_on_own="blocked"),
    "sniggle-13": lambda game: load(position(game) | {"board": "sniggle-wide-gate"}),
    "sniggle-14": edges(lambda all_edges: [*all_edges, {"source": "left1", "target": "right1", "kind": "lane"}]),
    "sniggle-15": method("stop", pieces_block),
    "sniggle-18": without("S11"),
    "sniggle-19": method("leaves", lambda *_: True),
    "sniggle-20": option(lone_die="neither"),
    "pegs-0": cards(A="forward 1", _2="release"),
    "pegs-1": cards(_5="forward 4"),
    "pegs-2": cards(Q="forward 12"),
    "pegs-3": cards(_8="forward 8"),
    "pegs-4": cards(K="release"),
    "pegs-6": option(decks=2),
    "pegs-7": option(hand_size=6),
    "pegs-9": option(draw="after"),
    "pegs-10": method("stop", pieces_block),
    "pegs-11": option(land_on_own="blocked"),
    "pegs-12": cards(joker="forward 1"),
    "pegs-14": cards(_7="forward 7"),
    "pegs-15": cards(_9="forward 9"),
    "pegs-16": cards(_9="forward 9"),
    "pegs-17": method("second_part", lambda *_: (0, 0)),
    "pegs-18": option(pass_goal=True),
    "pegs-20": without("goal-taken"),
    "pegs-21": option(help_partner="after_finishing"),
}


@pytest.mark.parametrize("name", OTHERWISE)
def test_with_its_rule_changed_a_level_has_another_answer(name):
    level = LEVELS[name]
    assert answers(replace(level, game=OTHERWISE[name](level.game))) != answers(level)


@pytest.mark.parametrize(
    "setting", [("sniggle",), ("sniggle", "sniggle-mini"), ("pegs",), ("pegs", None, 4, 2, HOUSE)], ids=str
)
def test_practice_gives_a_solvable_exercise_on_every_rule(setting):
    rules = make_rules(*setting)
    for rule in rules.in_force():
        level = exercise(rules, rule, 7)
        assert level.turns_on(rule) and solve(level).state == SOLVED and level.game.rules.options == rules.options
        assert shown.answer(level, "fr") and level.task("fr", paper=True)


def test_practice_is_seeded_and_says_when_a_rule_cannot_arise():
    one, same, other = (
        [(level.game.pieces, level.goal) for level in exercises(make_rules("pegs"), 4, seed)] for seed in (1, 1, 2)
    )
    assert one == same != other
    with pytest.raises(InvalidInput, match="in which S21 decides"):
        exercise(make_rules("sniggle", "sniggle-mini", options={"land_on_own": "blocked"}), "S21")


def test_a_teachers_lesson_travels_as_a_file_or_a_code_and_must_be_solvable():
    game = sniggle(red="h3", blue="h4", roll=(1, 2))
    lesson = own.make_lesson("<Été>", [own.make_level(game, Goal("rule", "h3", "h4"), "Why not?")])
    for data in (json.loads(json.dumps(own.lesson_data(lesson))), codes.unpack(codes.pack(own.lesson_data(lesson)))):
        again = own.read_lesson(data)
        assert (again.name, again.title, again.levels[0].rule, again.levels[0].caption) == (
            lesson.name,
            "<Été>",
            "S10",
            "Why not?",
        )
    for goal, cause in (
        (Goal("land", target="h4"), "No legal turn"),
        (Goal("rule", "h3", "h5"), "is legal"),
        (Goal("mark"), "Choose the piece"),
    ):
        with pytest.raises(InvalidInput, match=cause):
            own.make_level(game, goal)


def test_progress_returns_from_a_short_code_even_copied_by_hand():
    progress = Progress("Élève 1", {"sniggle": 2**24 - 1, "pegs": 2**23 - 1}, set(RULES))
    name, _, code = progress.code().rpartition(" ")
    assert len(code) < 45 and read_progress(f"{name};{code[:4]}{code[4:].lower().replace('o', '0')}") == progress


def test_one_bad_line_does_not_spoil_the_class():
    good = Progress("A", {"pegs": 3, "0a1b2c3d": 1}, {"P7"})
    pupils, faults = read_class(f"{good.code()}\n\nB {good.code()[2:-2]}\nhello")
    assert pupils == [good] and [(fault.line, fault.key) for fault in faults] == [
        (3, "damaged-code"),
        (4, "not-progress"),
    ]


def test_worksheets_are_self_contained_differ_by_pupil_and_keep_names_as_text():
    page = finish(writing(make_rules("sniggle"), 5, "fr", 4, ["<script>A", "B & C"]))
    assert "<script" not in page and "&lt;script&gt;A" in page and "reconstitution" in page
    assert page.count('class="rx-page rx-key"') == 2 and "fiche 5" in page and "fiche 6" in page
    assert not re.search(r'(src|href)="(?!#)|url\(', page)
    assert finish(writing(make_rules("sniggle"), 5, "fr", 4, ["A", "B"], different=False)).count('rx-page rx-key"') == 1


def test_the_rule_card_follows_the_house_rules_and_says_where_they_differ():
    card = SHEETS["card"](make_rules("pegs", options=HOUSE), "en")
    assert all(words in card for words in ("At this table:", "Jack: swap.", "Cards in a hand: 6.", "H2 Free release"))
    assert "At this table:" not in SHEETS["card"](make_rules("pegs"), "en")
