"""A game's skills, each a few of its rules under a child's words, and how well a pupil has one."""

from functools import cache
from typing import NamedTuple

from explorer.engine.spec import GAMES, GameSpec, spec_of
from explorer.lessons.levels import CHANCE, Level
from explorer.text import say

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
