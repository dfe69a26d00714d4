"""A teacher's own lesson, as a file or a share code."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from explorer.engine import limits, words
from explorer.engine.errors import InvalidInput, within
from explorer.engine.game import Game
from explorer.engine.moves import Move
from explorer.files import positions
from explorer.lessons.levels import KINDS, MOVING, Goal, Lesson, Level, cited, cited_since

FORMAT = "rules-explorer-lesson"
OWN_KINDS = tuple(kind for kind in KINDS if kind != "quiz")


def make_level(game: Game, goal: Goal, caption: str = "") -> Level:
    """The level, if it can be solved. The engine says which rule it is about."""
    if game.winners or game.waiting:
        raise InvalidInput("level-over" if game.winners else "no-chance")
    board = game.rules.board
    needs = {"land": ["target"], "mark": ["source"]}.get(goal.kind, [] if goal.kind in MOVING else ["source", "target"])
    squares = {"source": "", "target": ""}
    for name in needs:
        if not getattr(goal, name):
            raise InvalidInput(f"level-{name}")
        squares[name] = board.ids[board.square(getattr(goal, name))]
    if squares["source"] and board.index[squares["source"]] not in game.table.at:
        raise InvalidInput("level-source")
    using = None if goal.using is None or goal.kind in MOVING else game.rules.read_using(goal.using)
    level = Level(
        game, Goal(goal.kind, squares["source"], squares["target"], using), caption=words.text(caption, limits.CAPTION)
    )
    if goal.kind in MOVING:
        if (solution := next(level.solutions(), None)) is None:
            raise InvalidInput("level-unsolvable")
        about = cited_since(game, solution)
    elif goal.kind == "mark":
        about = {rule for move in level.reached() for rule in cited(move)}
    elif isinstance(verdict := level.verdict(), Move):
        if goal.kind == "rule":
            raise InvalidInput("level-legal")
        about = cited(verdict)
    else:
        about = {verdict.rule}
    # The later rules are the more particular ones.
    return replace(level, rule=max(about, key=game.rules.in_force().index, default=game.rules.TURN_RULE))


def _level_data(level: Level) -> dict[str, Any]:
    goal = {key: value for key in ("kind", "source", "target", "using") if (value := getattr(level.goal, key))}
    return {"position": positions.position(level.game), "goal": goal, "caption": level.caption}


def make_lesson(title: str, levels: Sequence[Level]) -> Lesson:
    if not 1 <= len(levels) <= limits.LEVELS:
        raise InvalidInput("level-count", limit=limits.LEVELS)
    digest = hashlib.sha256(json.dumps(list(map(_level_data, levels)), sort_keys=True).encode()).hexdigest()
    return Lesson(
        digest[:8], tuple(replace(level, number=n) for n, level in enumerate(levels)), words.text(title, limits.NAME)
    )


def lesson_data(lesson: Lesson) -> dict[str, Any]:
    return {"format": FORMAT, "version": 1, "title": lesson.title, "levels": list(map(_level_data, lesson.levels))}


def is_lesson(data: object) -> bool:
    return isinstance(data, dict) and any(words.fold(key) == "levels" for key in data)


def read_lesson(written: object) -> Lesson:
    with within("version"):
        words.version(words.mapping(written).get("version", 1))
    data = words.fields(written, ("format", "version", "title", "levels"), ("version", "levels"))
    levels = []
    with within("levels"):
        for n, item in enumerate(words.items(data["levels"], limits.LEVELS), 1):
            with within(str(n)):
                level = words.fields(item, ("position", "goal", "caption"), ("position", "goal"))
                goal = words.fields(level["goal"], ("kind", "source", "target", "using"), ("kind",))
                goal["kind"] = words.one_of(goal["kind"], OWN_KINDS)
                levels.append(
                    make_level(positions.read_position(level["position"]), Goal(**goal), level.get("caption", ""))
                )
    return make_lesson(data.get("title", ""), levels)
