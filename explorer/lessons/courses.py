"""The course of each game that has one, from the file that its `teaching` names; and the course on probability."""

import hashlib
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from explorer.engine.errors import InvalidInput
from explorer.engine.spec import GAMES, GameSpec, featured, spec_of
from explorer.files import positions
from explorer.files.codes import PROGRESS_COURSES
from explorer.lessons.levels import Goal, Lesson, Level
from explorer.text import say

PROBABILITY = "probability"  # in links
PROBABILITY_CODE = hashlib.sha256(PROBABILITY.encode()).hexdigest()[:8]  # in progress codes


def with_courses() -> list[str]:
    return [game for game, spec in GAMES.items() if spec.teaching.course]


def course(name: str) -> Lesson:
    """A game's course, or the one on PROBABILITY."""
    return _probability() if name == PROBABILITY else _course(spec_of(name))


def _levels(game: str, file: Path, prefix: str) -> Iterator[Level]:
    for stage, written in tomllib.loads(file.read_text(encoding="utf-8")).items():
        for level in written:
            rules = positions.make_rules(game, None, level.get("players", 2), level.get("teams"))
            start = {"pieces": positions.fill(rules, level.get("pieces", {})), "turn": rules.players[0]}
            start |= {key: level[key] for key in ("roll", "hand", "hands", "discards") if key in level}
            position = positions.read_position(positions.setting(rules) | start)
            key = f"{prefix}-{level['n']}"
            yield Level(position, Goal(**level["goal"]), level["rule"], key=key, number=level["n"], stage=stage)


@cache
def _probability() -> Lesson:
    files = {game: spec_of(game).teaching.chances for game in featured()}
    levels = [level for game, file in files.items() if file for level in _levels(game, file, "chance-level")]
    return Lesson(PROBABILITY_CODE, tuple(levels), say("course-probability"))


@cache
def _course(spec: GameSpec) -> Lesson:
    if spec.teaching.course is None:
        raise InvalidInput("no-course")
    game, levels = spec.name, _levels(spec.name, spec.teaching.course, "level")
    # Progress codes know our courses by their place, and any other lesson by eight hexadecimal digits.
    name = game if game in PROGRESS_COURSES else hashlib.sha256(game.encode()).hexdigest()[:8]
    return Lesson(name, tuple(levels))


def every_course() -> list[Lesson]:
    return [course(name) for name in (*with_courses(), PROBABILITY)]


def entrances() -> dict[str, tuple[str, int]]:
    """What a link may name, a course or one of its stages, with the course and the level where it begins."""
    found = {game: (game, 0) for game in with_courses()}
    for game in with_courses():
        for n, level in enumerate(course(game).levels):
            found.setdefault(f"{game}-{level.stage}", (game, n))
    return found | {PROBABILITY: (PROBABILITY, 0)}


def stages(game: str) -> list[str]:
    return list(dict.fromkeys(level.stage for level in course(game).levels))
