import json
import re
from dataclasses import replace
from itertools import pairwise

import pytest

from explorer import Game, InvalidInput, Move, load, pegs, sniggle
from explorer.analysis.jobs import finish
from explorer.app.learn.learner import SOLVED, WRONG, Learner
from explorer.authoring import Action, Law, No
from explorer.draw import levels as shown
from explorer.draw.paper.sheets import SHEETS, writing
from explorer.draw.scene import last_moves
from explorer.engine.spec import featured, spec_of
from explorer.files import codes
from explorer.files.positions import make_rules, position
from explorer.lessons import own
from explorer.lessons.courses import course
from explorer.lessons.levels import MOVING, Goal, Lesson, alike
from explorer.lessons.progress import Progress
from tests.lessons.answering import exercise, exercises
from tests.positions import CLUB
from tests.reasons import fair_reasons

LEVELS = {f"{game}-{level.number}": level for game in featured() for level in course(game).levels}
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


@pytest.mark.parametrize("game", featured())
def test_each_course_covers_every_rule(game):
    levels = course(game).levels
    assert {level.rule for level in levels} == set(make_rules(game).in_force())
    assert len({level.number for level in levels}) == len(levels)


@pytest.mark.parametrize("name", LEVELS)
def test_a_level_is_solvable_and_the_engine_cites_its_rule(name):
    level = LEVELS[name]
    learner = solve(level)
    assert (learner.state, learner.progress.missed) == (SOLVED, set())
    assert learner.progress.done
    assert level.turns_on(level.rule)
    assert all(level.story(lang) and level.task(lang) and shown.answer(level, lang) for lang in ("en", "fr"))


@pytest.mark.parametrize("name", LEVELS)
def test_a_wrong_answer_fails_a_level(name):
    level = LEVELS[name]
    learner, game = learner_of(level), level.game
    if level.goal.kind == "mark":
        learner.click(game.rules.board.ids[0])
        learner.check_marks()
    elif level.goal.kind not in MOVING:
        learner.answer(min(set(level.options()) - level.right_options()))
    elif wrong := next(
        (end for steps, _ in game.rules.whole_turns(game.state) if not level.met(end := game.after(*steps))), None
    ):
        learner = act_out(level, wrong)
        assert learner.session.game.pieces == wrong.pieces
    else:  # every legal turn is right, so only an illegal try is wrong
        learner.click(game.moves()[0].source)
        learner.click("t30" if game.name == "pegs" else "p8")
        assert learner.session.refusal
        assert learner.state != SOLVED
        assert not learner.progress.done
        return
    assert learner.state == WRONG
    assert learner.progress.missed
    assert not learner.progress.done


def test_every_right_answer_is_accepted():
    level = LEVELS["pegs-14"]
    solutions = list(level.solutions())
    assert len(solutions) == 2
    assert all(act_out(level, end).state == SOLVED for end in solutions)


def answers(level):
    if level.goal.kind in MOVING:
        return {tuple((move.source, move.target, move.using) for move in last_moves(end)) for end in level.solutions()}
    return {move.target for move in level.reached()} if level.goal.kind == "mark" else level.right_options()


def option(**changed):
    return lambda game: load(position(game) | {"rules": changed})


def edges(change):
    def mutate(game):
        graph = game.rules.board.node_link()
        return load(position(game) | {"board": graph | {"edges": change(graph["edges"])}})

    return mutate


def law(*ids, **methods):
    """The game played by its laws alone, each of `ids` having only these methods."""

    def mutate(game):
        spec = spec_of(game)
        about = {"mark": "sheet"} | {name: staticmethod(method) for name, method in methods.items()}
        laws = spec.laws.replacing(*(type("Changed", (Law,), about | {"id": id})() for id in ids))
        rules = spec.by_laws(laws=laws).rules(game.rules.board_spec, game.players, game.rules.teams)
        return Game(rules, game.state)

    return mutate


def forbidding(rule, test):
    return law(rule, check_landing=lambda position, move: No("changed") if test(position, move) else None)


def nearly_all_home(position, colour):
    return sum(piece.square.kind not in ("finish", "goal") for piece in position.pieces(colour)) <= 1


def occupied(position, move):
    return move.occupant


def the_total(position, die):
    return [Action("go", sum(position.roll))]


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
    "sniggle-2": law("S15"),
    "sniggle-3": forbidding("S12", lambda position, move: any(map(position.piece_on, move.passed))),
    "sniggle-4": lambda _: sniggle(board="sniggle-mini"),
    "sniggle-6": law("S4", actions=the_total),
    "sniggle-7": law("S4", actions=the_total),
    "sniggle-8": law("S8"),
    "sniggle-9": forbidding("S9", occupied),
    "sniggle-10": law("S10"),
    "sniggle-11": forbidding("S10", lambda _, move: move.target.colour),
    "sniggle-12": option(land_on_own="blocked"),
    "sniggle-13": lambda game: load(position(game) | {"board": "sniggle-wide-gate"}),
    "sniggle-14": edges(lambda all_edges: [*all_edges, {"source": "left1", "target": "right1", "kind": "lane"}]),
    "sniggle-15": forbidding("S20", lambda _, move: move.occupant and move.target.kind == "lane"),
    "sniggle-16": edges(lambda all_edges: [*all_edges, {"source": "left3", "target": "finish-e", "kind": "finish"}]),
    "sniggle-17": law("S19"),
    "sniggle-18": law("S11"),
    "sniggle-19": law("S6"),
    "sniggle-20": option(lone_die="neither"),
    "sniggle-21": law("S13", check_pass=lambda _: No("changed")),
    "sniggle-22": forbidding("S5", lambda position, move: move.die < max(position.roll)),
    "sniggle-23": law("S2", has_won=nearly_all_home),
    "pegs-0": cards(A="forward 1", _2="release"),
    "pegs-1": cards(_5="forward 4"),
    "pegs-2": cards(Q="forward 12"),
    "pegs-3": cards(_8="forward 8"),
    "pegs-4": cards(K="release"),
    "pegs-5": lambda _: pegs(players=6, teams=3, turn="red"),
    "pegs-6": option(decks=2),
    "pegs-7": option(hand_size=6),
    "pegs-9": option(draw="after"),
    "pegs-10": forbidding("P14", occupied),
    "pegs-11": option(land_on_own="blocked"),
    "pegs-12": cards(joker="forward 1"),
    "pegs-13": law("P13", "P16", actions=lambda *_: [Action("jump")]),  # P16 too keeps a goal from being hit
    "pegs-14": cards(_7="forward 7"),
    "pegs-15": cards(_9="forward 9"),
    "pegs-16": cards(_9="forward 9"),
    "pegs-17": law("P17"),
    "pegs-18": option(pass_goal=True),
    "pegs-19": law("P15", actions=lambda _, card: [Action("forward", n) for n in range(1, int(card))]),
    "pegs-20": law("P16"),
    "pegs-21": option(help_partner="after_finishing"),
    "pegs-22": law("P18", has_won=nearly_all_home),
}


@pytest.mark.parametrize("name", LEVELS)
def test_with_its_rule_changed_a_level_has_another_answer(name, monkeypatch):
    level = LEVELS[name]
    right = answers(level)
    assert answers(replace(level, game=law()(level.game))) == right
    if level.goal.quiz == "starts":
        monkeypatch.setattr("explorer.lessons.levels.highest", lambda dice: [min(dice, key=lambda c: sum(dice[c]))])
    else:
        level = replace(level, game=OTHERWISE[name](level.game))
    assert answers(level) != right


def hit(move):
    return bool(move.sent_back)


def kinds(game, squares):
    return {game.graph.nodes[square]["kind"] for square in squares}


def passes_a_piece(game, squares):
    return any(game.rules.board.index[square] in game.state.at for square in squares)


def in_play(game):
    return sum(not square.startswith("finish") for square in game.pieces[game.turn])


def card_is(*ranks):
    return lambda game, move: move.using in ranks


# What a legal move must look like to show a rule, said without asking the laws.
SHOWS = {
    "S2": lambda game, move: game.play(move).winners,
    "S5": lambda game, move: in_play(game) == 1,
    "S7": lambda game, move: in_play(game) > 1 and game.play(move).waiting,
    "S9": lambda game, move: hit(move),
    "S10": lambda game, move: game.graph.nodes[move.target]["colour"] == move.colour,
    "S12": lambda game, move: passes_a_piece(game, move.path[1:-1]),
    "S14": lambda game, move: {game.graph.edges[e]["kind"] for e in pairwise(move.path)} >= {"forward", "sideways"},
    "S16": lambda game, move: "gate" in kinds(game, move.path),
    "S18": lambda game, move: move.target.startswith("finish"),
    "S20": lambda game, move: hit(move) and kinds(game, [move.target]) <= {"gate", "lane"},
    "S21": lambda game, move: hit(move) and move.hits[0].colour == move.colour,
    "P6": lambda game, move: move.using == "A" or "start" in move.source,
    "P8": card_is("2", "3", "4", "5", "6", "10"),
    "P9": card_is("J", "Q", "K"),
    "P10": card_is("7"),
    "P11": card_is("8"),
    "P12": card_is("9"),
    "P13": card_is("joker"),
    "P14": lambda game, move: passes_a_piece(game, move.path[1:]),
    "P15": lambda game, move: "goal" in move.target,
    "P16": lambda game, move: any(f"{move.colour}-goal1" in game.graph[hole] for hole in move.path[:-1]),
    "P17": lambda game, move: game.play(move).turn == game.turn,
    "P18": lambda game, move: game.play(move).winners,
    "P19": lambda game, move: move.colour != game.turn,
    "H1": lambda game, move: move.hits[0].target == move.source,
    "H2": lambda game, move: "start" in move.source and move.using not in "AQK",
}


def is_about(level, rule):
    """By a legal move that shows the rule, or by an illegal one that the rule may fairly be blamed for."""
    game, goal = level.game, level.goal
    shows = SHOWS.get(rule, lambda *_: False)
    if goal.kind in MOVING:
        turns = [end.history()[1:] for end in level.solutions()]
        return all(any(shows(moment.previous, moment.event.value) for moment in turn) for turn in turns)
    targets = [goal.target] if goal.target else game.graph
    ways = [game.ways(goal.source, target, goal.using)[0] for target in targets]
    return any(
        shows(game, way) if isinstance(way, Move) else rule in fair_reasons(game, goal.source, target, goal.using)
        for way, target in zip(ways, targets, strict=True)
    )


@pytest.mark.parametrize("seed", [7, 8])
@pytest.mark.parametrize(
    "setting", [("sniggle",), ("sniggle", "sniggle-mini"), ("pegs",), ("pegs", None, 4, 2, HOUSE)], ids=str
)
def test_practice_gives_a_solvable_exercise_about_every_rule(setting, seed):
    rules = make_rules(*setting)
    quizzes = {level.rule: level.goal.quiz for level in course(rules.game).levels if level.goal.quiz}
    for rule in rules.in_force():
        level = exercise(rules, rule, seed)
        assert level.goal.quiz in alike(quizzes.get(rule, ""))
        assert level.goal.quiz or is_about(level, rule), rule
        assert solve(level).state == SOLVED
        assert level.game.rules.options == rules.options
        assert shown.answer(level, "fr")
        assert level.task("fr", paper=True)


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


def test_worksheets_are_self_contained_differ_by_pupil_and_keep_names_as_text():
    page = finish(writing(make_rules("sniggle"), 5, "fr", 4, ["<script>A", "B & C"]))
    assert "<script" not in page
    assert "&lt;script&gt;A" in page
    assert page.count('class="rx-page rx-key"') == 2
    assert "fiche 5" in page
    assert "fiche 6" in page
    assert not re.search(r'(src|href)="(?!#)|url\(', page)
    assert finish(writing(make_rules("sniggle"), 5, "fr", 4, ["A", "B"], different=False)).count('rx-page rx-key"') == 1


def test_the_rule_card_follows_the_house_rules_and_says_where_they_differ():
    card = SHEETS["card"](make_rules("pegs", options=HOUSE), "en")
    assert all(words in card for words in ("House rule:", "Jack: swap.", "Cards in a hand: 6.", "H2 Free release"))
    assert "House rule:" not in SHEETS["card"](make_rules("pegs"), "en")
