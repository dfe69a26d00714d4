"""Each game's course and the skills that it teaches; and the course on probability."""

import hashlib
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from explorer.engine import GAMES, GameSpec, InvalidInput, featured, spec_of
from explorer.files import positions
from explorer.files.codes import PROGRESS_COURSES
from explorer.lessons.levels import CHANCE, Goal, Lesson, Level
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


NOT_MET, SHAKY, SECURE = "not-met", "shaky", "secure"
LATEST = 2  # answers, which decide how a skill stands


class Skill(NamedTuple):
    game: str
    name: str
    topics: tuple[str, ...]  # rules' ids, the simplest first; or CHANCE

    @property
    def key(self) -> str:
        """What a pupil's progress stores it under."""
        return f"{self.game}-{self.name}" if self.game else self.name

    def title(self, lang: str) -> str:
        if self.name in self.topics and self.game:
            return say(f"title-{self.name}", lang, game=self.game)
        return say(f"skill-{self.name}", lang, game=self.game)


CHANCES = Skill("", CHANCE, (CHANCE,))


class SkillRecord(NamedTuple):
    """A pupil's unaided first answers to questions on one skill. Of two copies, the greater is the later."""

    answered: int = 0
    latest: tuple[bool, ...] = ()  # whether each was right, the last one last

    def after(self, right: bool) -> "SkillRecord":
        return SkillRecord(self.answered + 1, (*self.latest, right)[-LATEST:])

    @property
    def standing(self) -> str:
        """One right answer may be a guess, so it takes two in a row to be secure."""
        if not self.latest:
            return NOT_MET
        return SECURE if self.latest.count(True) == LATEST else SHAKY

    @property
    def wrong(self) -> int:
        return self.latest.count(False)


def skills(game: str) -> tuple[Skill, ...]:
    """A rule that the game's `teaching` puts in no skill is one by itself."""
    return _skills(spec_of(game))


@cache
def _skills(spec: GameSpec) -> tuple[Skill, ...]:
    laws = [law.id for law in spec.laws]
    named = {name: tuple(rule for rule in rules if rule in laws) for name, rules in spec.teaching.skills.items()}
    alone = {rule: (rule,) for rule in laws if not any(rule in rules for rules in named.values())}
    return tuple(Skill(spec.name, name, rules) for name, rules in (named | alone).items() if rules)


def every_skill() -> list[Skill]:
    return [*(skill for game in GAMES for skill in skills(game)), CHANCES]


def skill_of(topic: str, game: str = "") -> Skill | None:
    among = [*skills(game), CHANCES] if game else every_skill()
    return next((skill for skill in among if topic in skill.topics), None)


def topic_of(level: Level) -> str:
    """What the question is about, whichever rule a wrong answer to it may break."""
    return CHANCE if level.goal.kind == CHANCE else level.rule
