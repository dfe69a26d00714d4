"""A teacher's own lesson, as a file or a share code."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from explorer.analysis.experiment import CAPTURE, HIT, LAND, LOSE, ChanceEvent, awaiting_draw, before_chance, checked
from explorer.engine import Game, InvalidInput, Move, Refusal, limits, parsing, spec_of, within
from explorer.files import positions
from explorer.files.records import storable
from explorer.lessons.levels import BEST, CHANCE, KINDS, MOVING, Goal, Lesson, Level, cited_since

FORMAT = "rules-explorer-lesson"
GOAL_KEYS = ("kind", "source", "target", "using", "event", "by")
OWN_KINDS = tuple(kind for kind in KINDS if kind != "quiz")


def make_level(game: Game, goal: Goal, caption: str = "", rule: str = "") -> Level:
    """The level, if it can be solved."""
    if goal.kind == CHANCE:
        return chance_level(game, ChanceEvent(goal.event or LAND, goal.target, goal.by), caption, rule)
    if game.winners or game.waiting:
        raise InvalidInput("level-over" if game.winners else "no-chance")
    board = game.rules.board
    needs = {"land": ["target"], "mark": ["source"]}.get(goal.kind, [] if goal.kind in MOVING else ["source", "target"])
    squares = {"source": "", "target": ""}
    for name in needs:
        if not getattr(goal, name):
            raise InvalidInput(f"level-{name}")
        squares[name] = board.ids[board.square(getattr(goal, name))]
    if squares["source"] and board.index[squares["source"]] not in game.state.at:
        raise InvalidInput("level-source")
    using = None if goal.using is None else game.rules.kit.read_using(goal.using)
    goal = Goal(goal.kind, squares["source"], squares["target"], using)
    level = Level(game, goal, caption=parsing.text(caption, limits.CAPTION))
    if goal.kind in MOVING and next(level.solutions(), None) is None:
        raise InvalidInput("level-unsolvable")
    if goal.kind == "rule" and isinstance(level.verdict(), Move):
        raise InvalidInput("level-legal")
    return about(level, rule)


def chance_level(game: Game, chance_event: ChanceEvent, caption: str = "", rule: str = "") -> Level:
    """The question, asked before this turn's throw or draw. It keeps no other player's hand."""
    game = awaiting_draw(before_chance(game))
    event, square, by = checked(game, chance_event)
    data = positions.position(game)
    if "hands" in data and getattr(game.state, "stock", None):  # with no stock, those hands decide what is drawn
        data["hands"] = {colour: hand for colour, hand in data["hands"].items() if colour == game.turn}
    goal = Goal(CHANCE, target=square, event=event, by=by)
    return about(Level(positions.read_position(data), goal, caption=parsing.text(caption, limits.CAPTION)), rule)


def about(level: Level, rule: str = "") -> Level:
    """The level with the rule that a teacher chose, or else with the one that its goal turns on."""
    with within("rule"):
        chosen = rule and parsing.one_of(rule, level.game.rules.in_force())
    return replace(level, rule=chosen or rule_of(level), rule_chosen=bool(chosen))


def level_data(level: Level) -> dict[str, Any]:
    goal = {key: value for key in GOAL_KEYS if (value := getattr(level.goal, key))}
    return {"position": positions.position(storable(level.game)), "goal": goal, "caption": level.caption}


def make_lesson(title: str, levels: Sequence[Level]) -> Lesson:
    if not 1 <= len(levels) <= limits.LEVELS:
        raise InvalidInput("level-count", limit=limits.LEVELS)
    digest = hashlib.sha256(json.dumps(list(map(level_data, levels)), sort_keys=True).encode()).hexdigest()
    return Lesson(
        digest[:8], tuple(replace(level, number=n) for n, level in enumerate(levels)), parsing.text(title, limits.NAME)
    )


def lesson_data(lesson: Lesson) -> dict[str, Any]:
    """In the oldest version that will do. A chosen rule is not in the digest, so changing it keeps pupils' progress."""
    levels = [level_data(level) | ({"rule": level.rule} if level.rule_chosen else {}) for level in lesson.levels]
    newer = any(level.rule_chosen or (level.goal.kind in MOVING and level.goal.using) for level in lesson.levels)
    version = 3 if any(level.goal.kind == CHANCE for level in lesson.levels) else 2 if newer else 1
    version = 4 if any(level.goal.kind == BEST for level in lesson.levels) else version
    return {"format": FORMAT, "version": version, "title": lesson.title, "levels": levels}


def is_lesson(data: object) -> bool:
    return isinstance(data, dict) and any(parsing.fold(key) == "levels" for key in data)


def read_lesson(written: object) -> Lesson:
    with within("version"):
        version = parsing.version(parsing.mapping(written).get("version", 1), 4)
    data = parsing.fields(written, ("format", "version", "title", "levels"), ("version", "levels"))
    levels = []
    with within("levels"):
        for n, item in enumerate(parsing.items(data["levels"], limits.LEVELS), 1):
            with within(str(n)):
                level = parsing.fields(item, ("position", "goal", "caption", "rule"), ("position", "goal"))
                goal = parsing.fields(level["goal"], GOAL_KEYS, ("kind",))
                goal["kind"] = parsing.one_of(goal["kind"], OWN_KINDS)
                if version == 1 and goal["kind"] in MOVING:
                    goal.pop("using", None)  # it had no meaning there, and is not in the digest
                game = positions.read_position(level["position"])
                levels.append(make_level(game, Goal(**goal), level.get("caption", ""), level.get("rule", "")))
    return make_lesson(data.get("title", ""), levels)


def rule_of(level: Level) -> str:
    game, goal = level.game, level.goal
    if goal.kind == BEST:
        return game.rules.TURN_RULE
    if goal.kind == "win":
        return game.rules.WIN_RULE
    if goal.kind == "capture" or goal.event in (CAPTURE, HIT):
        return game.rules.spec.rule_defining("then")
    if goal.kind == CHANCE:
        return game.rules.PASS_RULE if goal.event == LOSE else game.rules.TURN_RULE
    if goal.kind in ("land", "turn"):
        ends = list(level.solutions())
        if not game.moves():
            return game.rules.PASS_RULE
        # The first way is the shortest: ways that only put some other move before it teach nothing more.
        shortest = [end for end in ends if goal.kind == "turn" or end.length == ends[0].length]
        return _common(game, (cited_since(game, end) for end in shortest), ends[0].length - game.length > 1)
    if goal.kind == "mark":
        return next(traps(level), "") or _common(game, (move.rules for move in level.reached()))
    verdict = level.verdict()
    return _common(game, [verdict.rules]) if isinstance(verdict, Move) else verdict.rule


def traps(level: Level) -> Iterator[str]:
    """The rules that keep the piece from moving at all, or that forbid a square which it can reach."""
    game, goal = level.game, level.goal
    if stuck := game.why_stuck(goal.source, goal.using):
        yield stuck.rule
    rules, board = game.rules, game.rules.board
    referee, source = rules.referee(game.state), board.places[board.index[goal.source]]
    dice_or_cards = rules.kit.dice_or_cards(game.state) if goal.using is None else [goal.using]
    ends = (end for using in dice_or_cards for action in referee.actions(using) for end in source.paths(action.steps))
    verdicts = (level.verdict(end.name) for end in ends)
    yield from (no.rule for no in verdicts if isinstance(no, Refusal) and no.reached)


def _common(game: Game, each: Iterable[Iterable[str]], two_moves: bool = False) -> str:
    """The most particular rule that every right answer needs."""
    teaching, cited = spec_of(game).teaching, [set(rules) for rules in each]
    for rule in teaching.particular or reversed(game.rules.in_force()):
        if cited and all(rule in rules for rules in cited) and (two_moves or rule not in teaching.by_second_move):
            return rule
    return game.rules.TURN_RULE
