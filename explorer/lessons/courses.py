"""The course of each game that has one, from the file that its `teaching` names."""

import hashlib
import tomllib
from functools import cache

from explorer.engine.errors import InvalidInput
from explorer.engine.spec import GAMES, GameSpec, spec_of
from explorer.files import positions
from explorer.files.version1 import PROGRESS_COURSES
from explorer.lessons.levels import Goal, Lesson, Level


def with_courses() -> list[str]:
    return [game for game, spec in GAMES.items() if spec.teaching.course]


def course(game: str) -> Lesson:
    return _course(spec_of(game))


@cache
def _course(spec: GameSpec) -> Lesson:
    if spec.teaching.course is None:
        raise InvalidInput("no-course")
    game, data = spec.name, tomllib.loads(spec.teaching.course.read_text(encoding="utf-8"))
    levels = []
    for stage, written in data.items():
        for level in written:
            rules = positions.make_rules(game, None, level.get("players", 2), level.get("teams"))
            start = {"pieces": positions.fill(rules, level.get("pieces", {})), "turn": rules.players[0]}
            start |= {key: level[key] for key in ("roll", "hand") if key in level}
            position = positions.read_position(positions.setting(rules) | start)
            key = f"level-{level['n']}"
            levels.append(
                Level(position, Goal(**level["goal"]), level["rule"], key=key, number=level["n"], stage=stage)
            )
    # Progress codes know our courses by their place, and any other lesson by eight hexadecimal digits.
    name = game if game in PROGRESS_COURSES else hashlib.sha256(game.encode()).hexdigest()[:8]
    return Lesson(name, tuple(levels))


def entrances() -> dict[str, tuple[str, int]]:
    """What a link may name, a course or one of its stages, with the game and the level where it begins."""
    found = {game: (game, 0) for game in with_courses()}
    for game in with_courses():
        for n, level in enumerate(course(game).levels):
            found.setdefault(f"{game}-{level.stage}", (game, n))
    return found


def stages(game: str) -> list[str]:
    return list(dict.fromkeys(level.stage for level in course(game).levels))
