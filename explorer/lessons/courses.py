"""The course for each game, from the files in `course/`."""

import tomllib
from functools import cache
from pathlib import Path

from explorer.files import positions
from explorer.lessons.levels import Goal, Lesson, Level


@cache
def course(game: str) -> Lesson:
    data = tomllib.loads((Path(__file__).parent / "course" / f"{game}.toml").read_text(encoding="utf-8"))
    levels = []
    for stage, written in data.items():
        for level in written:
            rules = positions.make_rules(game, None, level.get("players", 2), level.get("teams"))
            start = {"pieces": positions.fill(rules, level.get("pieces", {})), "turn": rules.players[0]}
            start |= {key: level[key] for key in ("roll", "hand") if key in level}
            position = positions.read_position(positions.setting(rules) | start)
            key = f"level-{game}-{level['n']}"
            levels.append(Level(position, Goal(**level["goal"]), level["rule"], key=key, number=level["n"], stage=stage))
    return Lesson(game, tuple(levels))


def stages(game: str) -> list[str]:
    return list(dict.fromkeys(level.stage for level in course(game).levels))
