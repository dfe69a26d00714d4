"""A quiz: five to ten questions on some rules. Each pupil gets other positions, in another order."""

import hashlib
import math
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, zip_longest
from random import Random

from explorer.analysis.jobs import Work, finish
from explorer.engine import InvalidInput, Rules, parsing, within
from explorer.files import codes, positions
from explorer.lessons import practice
from explorer.lessons.courses import Skill, course, entrances, skill_of, topic_of
from explorer.lessons.levels import Level

FORMAT, VERSION = "rules-explorer-quiz", 1
FEWEST, MOST = 5, 10  # questions
_SETTING_KEYS = ("game", "board", "rules", "players", "teams")


@dataclass(frozen=True)
class Quiz:
    rules: Rules
    topics: tuple[str, ...]  # rules' ids, or CHANCE
    seed: int

    @property
    def name(self) -> str:
        """Identifies it in a pupil's progress."""
        return hashlib.sha256(f"{self.seed}/{' '.join(self.topics)}".encode()).hexdigest()[:6]

    @property
    def size(self) -> int:
        """Each topic gets the same number of questions: two at least, if there is room."""
        count = len(self.topics)
        return count * max(math.ceil(FEWEST / count), min(2, MOST // count))

    @property
    def skills(self) -> list[Skill]:
        return list(dict.fromkeys(filter(None, (skill_of(topic, self.rules.game) for topic in self.topics))))

    def order(self, identity: str) -> tuple[str, ...]:
        """The topic of each of this pupil's questions."""
        topics = Random(f"{self.seed}/{identity}").sample(self.topics, len(self.topics))
        return tuple(topics) * (self.size // len(topics))

    def question(self, identity: str, topic: str, repeat: int) -> Work[Level]:
        """This pupil's question on a topic; `repeat` counts those that they have had on it."""
        own_seed = Random(f"{self.seed}/{identity}/{topic}").randrange(10**9) + repeat
        with suppress(InvalidInput):  # on an unusual board, a search can fail
            return (yield from practice.seeking(self.rules, topic, own_seed, counts=True))
        return (yield from practice.seeking(self.rules, topic, self.seed, counts=True))

    def code(self) -> str:
        data = {"setting": positions.setting(self.rules), "topics": self.topics, "seed": self.seed}
        return codes.pack({"format": FORMAT, "version": VERSION} | data)


def read_quiz(code: str) -> Quiz:
    with within("quiz"):
        written = parsing.mapping(codes.unpack(code))
        parsing.version(written.get("version", 1), VERSION)
        keys = ("format", "version", "setting", "topics", "seed")
        data = parsing.fields(written, keys, keys)
        rules = positions.read_setting(parsing.fields(data["setting"], _SETTING_KEYS, ("game", "players")))
        topics = [parsing.one_of(topic, practice.topics(rules)) for topic in parsing.items(data["topics"], MOST)]
        if not topics:
            raise InvalidInput("no-quiz")
        return Quiz(rules, tuple(dict.fromkeys(topics)), parsing.seed(data["seed"]))


def stage_levels(entrance: str) -> list[Level]:
    """The levels of the stage at which a link to a course begins."""
    name, index = entrances()[parsing.one_of(entrance, entrances())]
    levels = course(name).levels
    return [level for level in levels if level.stage == levels[index].stage]


def skills_taught(levels: Sequence[Level]) -> list[Skill]:
    """The first level says which game."""
    game = levels[0].game.name
    found = (skill_of(topic_of(level), game) for level in levels if level.game.name == game)
    return list(dict.fromkeys(filter(None, found)))


def make_quiz(levels: Sequence[Level], seed: int, chosen: Iterable[Skill] | None = None) -> Quiz:
    """On the skills that these levels teach, or those `chosen`. Within a skill, it keeps to the rules taught.

    On a teacher's own board or house rules, a rule that gives no question is left out.
    """
    first, taught = levels[0], set(map(topic_of, levels))
    rules = positions.make_rules(first.game.name) if first.stage else first.game.rules
    known = practice.topics(rules)
    for_each_skill = []
    for skill in skills_taught(levels) if chosen is None else chosen:
        topics = [topic for topic in skill.topics if topic in taught] or list(skill.topics[:2])
        for_each_skill.append(
            [one for one in topics if one in known and (first.stage or _has_question(rules, one, seed))]
        )
    in_turn = [topic for topic in chain(*zip_longest(*for_each_skill)) if topic]
    if not in_turn:
        raise InvalidInput("no-quiz")
    return Quiz(rules, tuple(sorted(in_turn[:MOST], key=known.index)), seed)


def _has_question(rules: Rules, topic: str, seed: int) -> bool:
    with suppress(InvalidInput):
        return bool(finish(practice.seeking(rules, topic, seed, counts=True)))
    return False
