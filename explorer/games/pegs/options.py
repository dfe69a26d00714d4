"""The options and presets of Pegs & Marbles, and the proof that a card table cannot finish."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from explorer.engine import words
from explorer.engine.errors import InvalidInput, within
from explorer.engine.rules import Option
from explorer.games.pegs import cards

if TYPE_CHECKING:
    from explorer.games.pegs.rules import PegsRules

OPTIONS = {
    "pass_own": Option("P14", (True, False)),
    "land_on_own": Option("P14", ("send_back", "blocked")),
    "land_on_partner": Option("P14", ("send_back", "to_entry")),
    "pass_goal": Option("P16", (False, True)),
    "jump_from_start": Option("P13", (False, True)),
    "jump_on_partner": Option("P13", (False, True)),
    "help_partner": Option("P19", ("always", "after_finishing")),
    "joker_compulsory": Option("P7", (True, False)),
    "hand_size": Option("P3", (5, 1, 2, 3, 4, 6, 7, 8, 9, 10)),
    "draw": Option("P5", ("before", "after")),
    "decks": Option("P2", range(9)),
    "free_release": Option("H2", range(21)),
}
PRESETS: dict[str, dict[str, Any]] = {
    "classic": {},
    "pegs-and-jokers": {
        "cards": {rank: ["release", "forward 10"] for rank in "JQK"} | {"9": ["forward 9"]},
        "pass_own": False,
        "land_on_own": "blocked",
        "land_on_partner": "to_entry",
        "pass_goal": True,
        "jump_from_start": True,
        "jump_on_partner": True,
        "help_partner": "after_finishing",
        "joker_compulsory": False,
    },
}


def read_options(written: object) -> dict[str, Any]:
    given = words.fields(written, ("preset", "cards", *OPTIONS))
    with within("preset"):
        preset = PRESETS[words.one_of(given.pop("preset", "classic"), PRESETS)]
    options = {name: option.values[0] for name, option in OPTIONS.items()} | preset
    with within("cards"):
        options["cards"] = cards.SHEET | preset.get("cards", {}) | cards.read_table(given.pop("cards", {}))
    for name, value in given.items():
        with within(name):
            options[name] = OPTIONS[name].read(value)
    return options


def check_finishable(rules: PegsRules) -> None:
    """Refuse a table only if a goal hole stays out of reach even with every help from other marbles."""
    several = len(rules.team_marbles[0]) > 1
    every = {part for parts in rules.parts.values() for part in parts if several or not part[2]}
    verbs = {verb for verb, _, _ in every}
    if "release" not in verbs and not rules.options["free_release"]:
        raise InvalidInput("no-release")
    lengths = {n for _, first, rest in every for n in (first, rest) if n}
    reached = [{hole} for hole in rules.exits]
    if rules.teams and rules.to_entry:
        reached = [{*holes, entry} for holes, entry in zip(reached, rules.entries, strict=True)]
    # A seat is like any other, unless its marbles can take the place of another's.
    seats = range(len(reached) if verbs & {"jump", "swap"} else 1)
    frontier = [(seat, hole) for seat in seats for hole in reached[seat]]
    missing = set(rules.board.squares("goal", rules.players[0]))
    while frontier and missing:
        seat, hole = frontier.pop(0)
        found = [(seat, end) for n in lengths for end, _ in rules.walks[seat][n][hole]]
        found += [(other, hole) for other in seats if rules.on_track[hole]]
        for other, end in found:
            if end not in reached[other]:
                reached[other].add(end)
                frontier.append((other, end))
        missing -= reached[0]
    if missing:
        raise InvalidInput("no-way-home", square=rules.name(min(missing)))
