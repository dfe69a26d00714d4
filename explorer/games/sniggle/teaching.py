"""What the lessons and the printed sheets need to know about Sniggle."""

from pathlib import Path
from random import Random
from typing import Any, ClassVar

from explorer.engine.rules import Definition, Rules
from explorer.engine.teaching import Teaching


class SniggleTeaching(Teaching):
    course = Path(__file__).parent / "course.toml"
    guide = ("before", "screen", "source")
    ending: ClassVar = {
        "board": "sniggle-mini",
        "players": ["red", "blue"],
        "pieces": {"red": ["finish-a", "finish-c", "c3"], "blue": ["finish-b", "finish-d", "d4"]},
        "turn": "red",
        "roll": [2, 5],
    }
    illustrated = ("S14", "S10", "S18", "S9")
    never_offered = ("S1", "S2", "S3", "S4", "S11", "S14", "S18", "S19")
    kinds: ClassVar = {"S2": ["win"], "S9": ["capture", "judge"], "S20": ["capture"], "S21": ["land"]}
    by_refusal = ("S4", "S10")
    by_second_move = ("S21",)

    def quizzes(self, spec: Definition) -> dict[str, str]:
        return {"S1": "pawns", "S3": "starts", "S8": "next", "S13": "skip"}

    def to_play(self, rules: Rules, rule: str, rng: Random) -> dict[str, Any]:
        roll = [rng.randint(1, 6), rng.randint(1, 6)]
        return {"roll": roll[:1] * 2 if rule == "S8" and rng.random() < 0.6 else roll}
