"""The course for each game, from the files in `course/`."""

import tomllib
from functools import cache
from pathlib import Path

from explorer.files import positions
from explorer.games import GAMES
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
            levels.append(
                Level(position, Goal(**level["goal"]), level["rule"], key=key, number=level["n"], stage=stage)
            )
    return Lesson(game, tuple(levels))


def entrances() -> dict[str, tuple[str, int]]:
    """What a link may name, a course or one of its stages, with the game and the level where it begins."""
    found = {game: (game, 0) for game in GAMES}
    for game in GAMES:
        for n, level in enumerate(course(game).levels):
            found.setdefault(f"{game}-{level.stage}", (game, n))
    return found


def stages(game: str) -> list[str]:
    return list(dict.fromkeys(level.stage for level in course(game).levels))
