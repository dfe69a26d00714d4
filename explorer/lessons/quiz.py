"""A quiz: five to ten questions on some rules. Each pupil gets other positions, in another order."""

import hashlib
import math
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from explorer.analysis.jobs import Work
from explorer.engine import parsing
from explorer.engine.errors import InvalidInput, within
from explorer.engine.rules import Rules
from explorer.files import codes, positions
from explorer.lessons import practice
from explorer.lessons.courses import course, entrances
from explorer.lessons.levels import CHANCE, Lesson, Level
from explorer.lessons.progress import Progress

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

    def order(self, identity: str) -> tuple[str, ...]:
        """The topic of each of this pupil's questions."""
        topics = Random(f"{self.seed}/{identity}").sample(self.topics, len(self.topics))
        return tuple(topics) * (self.size // len(topics))

    def question(self, identity: str, topic: str, repeat: int) -> Work[Level]:
        """This pupil's question on a topic; `repeat` counts those that they have had on it."""
        own_seed = Random(f"{self.seed}/{identity}/{topic}").randrange(10**9) + repeat
        with suppress(InvalidInput):  # on an unusual board, a search can fail
            return (yield from practice.seeking(self.rules, topic, own_seed))
        return (yield from practice.seeking(self.rules, topic, self.seed))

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


def topic_of(level: Level) -> str:
    return CHANCE if level.goal.kind == CHANCE else level.rule


def stage_levels(entrance: str) -> list[Level]:
    """The levels of the stage at which a link to a course begins."""
    name, index = entrances()[parsing.one_of(entrance, entrances())]
    levels = course(name).levels
    return [level for level in levels if level.stage == levels[index].stage]


def taught(lesson: Lesson, pupils: Iterable[Progress]) -> list[Level]:
    """The levels tried by at least half of the pupils who began the lesson; those that needed most help come first."""
    tried, helped, begun = Counter[int](), Counter[int](), 0
    for pupil in pupils:
        helped.update(needed := {level.number for level in lesson.levels if pupil.was_helped(lesson, level)})
        tried.update(own := needed | {level.number for level in lesson.levels if pupil.has(lesson, level)})
        begun += bool(own)
    levels = [level for level in lesson.levels if tried[level.number] >= max(1, begun / 2)]
    return sorted(levels, key=lambda level: -helped[level.number])


def quiz_topics(levels: Sequence[Level]) -> list[str]:
    """The first MOST topics of these levels, in the rulebook's order. The first level says which game."""
    known = practice.topics(levels[0].game.rules)
    topics = dict.fromkeys(topic_of(level) for level in levels if level.game.name == levels[0].game.name)
    return sorted([topic for topic in topics if topic in known][:MOST], key=known.index)


def make_quiz(levels: Sequence[Level], seed: int) -> Quiz:
    """On a teacher's own board or rules, a topic that gives no question is left out."""
    level, topics = levels[0], quiz_topics(levels)
    if level.stage:
        return Quiz(positions.make_rules(level.game.name), tuple(topics), seed)
    possible = []
    for topic in topics:
        with suppress(InvalidInput):
            practice.exercise(level.game.rules, topic, seed)
            possible.append(topic)
    if not possible:
        raise InvalidInput("no-quiz")
    return Quiz(level.game.rules, tuple(possible), seed)
