"""The named alternatives to a game's rules."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from explorer.engine import parsing
from explorer.engine.errors import within
from explorer.text import say

Chosen = dict[str, Any]
"""A value for some or all of a game's options, as JSON data."""


@dataclass(frozen=True)
class Option:
    """A setting of the game, the rule that it changes, and its values; the first is the sheet's."""

    rule: str
    values: Sequence[bool | int | str]
    teams_only: bool = False
    compared: Sequence[int] = ()  # of many values, the few that the lab offers to compare

    def read(self, value: object) -> bool | int | str:
        named = [one for one in self.values if isinstance(one, str)]
        if type(self.values[0]) is int:
            return parsing.whole(value, min(map(int, self.values)), max(map(int, self.values)))
        if isinstance(self.values[0], bool) and (not named or parsing.is_flag(value)):
            return parsing.flag(value)
        return parsing.one_of(value, ["yes", "no"] * isinstance(self.values[0], bool) + named)


def value_name(option: str, value: object, lang: str, game: str = "") -> str:
    if isinstance(value, bool):
        return say("yes" if value else "no", lang).lower()
    if isinstance(value, int):
        return str(value) if value else say(f"zero-{option}", lang, game=game)
    return say(f"value-{value}", lang, game=game)


class Options:
    """All the options of one game. A preset sets several at once."""

    def __init__(self, choices: Mapping[str, Option] | None = None, presets: Mapping[str, Chosen] | None = None):
        self.choices, self.presets = dict(choices or {}), dict(presets or {})

    def read(self, written: object) -> Chosen:
        """Every option's value, from those that someone wrote."""
        given = parsing.fields(written, self.keys())
        chosen: Chosen = {name: option.values[0] for name, option in self.choices.items()}
        if "preset" in given:
            with within("preset"):
                chosen |= self.presets[parsing.one_of(given["preset"], self.presets)]
        for name, value in given.items():
            if name in self.choices:
                with within(name):
                    chosen[name] = self.choices[name].read(value)
        return chosen

    def keys(self) -> list[str]:
        return ["preset"] * bool(self.presets) + list(self.choices)

    def changes(self, chosen: Chosen) -> Chosen:
        """The options that differ from the sheet, in the form that `read` takes."""
        return {name: chosen[name] for name, option in self.choices.items() if chosen[name] != option.values[0]}

    def changes_to(self, chosen: Chosen, rule: str) -> Chosen:
        changed = self.changes(chosen).items()
        return {name: value for name, value in changed if name in self.choices and self.choices[name].rule == rule}

    def told(self, chosen: Chosen, lang: str, game: str = "") -> list[tuple[str, str]]:
        """A label and a value in words, for each option given."""
        return [
            (say(f"option-{name}", lang, game=game), value_name(name, value, lang, game))
            for name, value in chosen.items()
            if name in self.choices
        ]

    def file_keys(self, game: str) -> dict[str, str]:
        """Each spelling that a file of house rules may use, and the setting that it means."""
        keys = dict.fromkeys(["preset", *parsing.spellings("preset", game)] * bool(self.presets), "preset")
        for name in self.choices:
            keys |= dict.fromkeys([name, *parsing.spellings(f"option-{name}", game)], name)
        return keys

    def file_values(self, key: str, game: str) -> dict[str, bool | int | str]:
        """The same for the values of one setting."""
        if key == "preset":
            return {
                way: name
                for name in self.presets
                for way in [parsing.fold(name), *parsing.spellings(f"preset-{name}", game)]
            }
        ways: dict[str, bool | int | str] = dict.fromkeys(parsing.spellings(f"zero-{key}", game), 0)
        for value in self.choices[key].values if key in self.choices else ():
            if isinstance(value, str):
                ways |= dict.fromkeys([value, *parsing.spellings(f"value-{value}", game)], value)
        return ways

    def is_value(self, written: str, game: str) -> bool:
        """Whether some setting could have this value, so that its line is no title."""
        known = [way for key in self.keys() for way in self.file_values(key, game)]
        small_number = written.isdigit() and len(written) < 3
        return parsing.is_flag(written) or small_number or bool(parsing.nearest(parsing.fold(written), known, 0.8))

    def sounds_like_a_rule(self, sentence: str, game: str) -> bool:
        return self.is_value(" ".join(sentence.split()[-2:]), game)

    def read_line(self, chosen: Chosen, key: str, written: str, game: str) -> None:
        """Add one line of such a file to `chosen`."""
        value = self.file_values(key, game).get(parsing.fold(written), written)
        chosen[key] = self.read({key: value}).get(key, value)

    def lines(self, chosen: Chosen) -> list[str]:
        values = {name: chosen[name] for name in self.choices}
        return [f"{name}: {('yes' if v else 'no') if isinstance(v, bool) else v}" for name, v in values.items()]

    def read_actions(self, written: object) -> list[str]:
        """What one card does, in a game whose options include a table of `cards`."""
        raise NotImplementedError

    def actions_told(self, actions: Sequence[str], lang: str, plain: bool = False) -> str:
        """In the words of a file of house rules; or in `plain` ones, to go under a card."""
        raise NotImplementedError
