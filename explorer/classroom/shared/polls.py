"""A poll: one question put to the whole class at once, and what its answers add up to."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import Any

from explorer.classroom.shared.pupils import Answer
from explorer.engine import InvalidInput, Refusal, limits, parsing
from explorer.files import records
from explorer.lessons import CHANCE, Goal, Level, own
from explorer.lessons.chances import Marking, judge, read_chance

KINDS = ("mark", "judge", "rule", CHANCE)


class Stage(IntEnum):
    OPEN = 0  # answers pile up unseen
    TALLIED = 1
    REVEALED = 2
    OVER = 3


@dataclass(frozen=True)
class Poll:
    id: int
    level: Level
    stage: Stage = Stage.OPEN
    withdrawn: bool = False  # then its answers count for nothing

    @property
    def kind(self) -> str:
        return self.level.goal.kind

    @cached_property
    def options(self) -> list[str]:
        return self.level.options()

    @cached_property
    def truth(self) -> frozenset[str]:
        """The squares to mark, or the options that are right."""
        level = self.level
        return frozenset({move.target for move in level.reached()} if self.kind == "mark" else level.right_options())

    def read(self, given: Sequence[str]) -> Answer:
        """The answer in its stored form. Raises if it is no answer to this question."""
        if self.kind == "mark":
            board = self.level.game.rules.board
            return tuple(sorted({board.ids[board.square(name)] for name in parsing.items(given, limits.MARKS)}))
        if len(given) != 1:
            raise InvalidInput("one-answer")
        if self.kind == CHANCE:
            read_chance(given[0])
            return (" ".join(given[0].split()),)
        return (parsing.one_of(given[0], self.options),)

    def verdict(self, typed: str) -> Marking:
        return judge(read_chance(typed), self.level.experiment)

    def is_true(self, choice: str) -> bool:
        return self.verdict(choice).right if self.kind == CHANCE else choice in self.truth

    def is_right(self, answer: Answer) -> bool:
        return set(answer) == self.truth if self.kind == "mark" else self.is_true(answer[0])

    def credit(self, answer: Answer) -> float:
        """From 0 to 1. Only marks can be partly right."""
        return self.level.count_marks(answer).credit if self.kind == "mark" else float(self.is_right(answer))

    def tally(self, answers: Iterable[Answer]) -> Counter[str]:
        """How many gave each square, option or chance. Equal chances count together, as first written."""
        choices = [choice for answer in answers for choice in answer]
        if self.kind != CHANCE:
            return Counter(choices)
        first: dict[object, str] = {}
        return Counter(first.setdefault((read_chance(one).value, self.is_true(one)), one) for one in choices)

    def nearest_miss(self, answer: Iterable[str]) -> tuple[str, Refusal] | None:
        return self.level.nearest_miss(set(answer) - self.truth) if self.kind == "mark" else None

    def data(self) -> dict[str, object]:
        goal = {key: value for key, value in vars(self.level.goal).items() if value}
        return {"game": records.record(self.level.game), "goal": goal, "stage": self.stage, "withdrawn": self.withdrawn}


def read_poll(number: int, data: Mapping[str, Any]) -> Poll:
    goal = Goal(**data["goal"])
    parsing.one_of(goal.kind, KINDS)
    level = own.make_level(records.read_lines(data["game"])[0], goal)
    return Poll(number, level, Stage(data["stage"]), bool(data.get("withdrawn")))
