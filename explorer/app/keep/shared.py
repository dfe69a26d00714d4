"""Large values that never change: games, rules, boards, levels and lessons.

Each is an entry of its own, whose key is a digest of its text, and records refer to it by that key. A game is cut into
runs of events. So an action rewrites little, however long the game.
"""

import hashlib
import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from explorer.engine.board import BoardSpec
from explorer.engine.game import Game
from explorer.engine.rules import Rules
from explorer.files import boards, positions, records
from explorer.lessons.courses import course, with_courses
from explorer.lessons.levels import Goal, Lesson, Level

Entries = Mapping[str, str]
Shared = Game | Rules | BoardSpec | Lesson | Level
RUN = 64  # events to an entry


def text_of(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def _back_to(end: Game, length: int) -> Game:
    while end.previous and end.length > length:
        end = end.previous
    return end


class _Entry(NamedTuple):
    value: Shared  # held, so that no other object takes its id
    key: str
    text: str
    needs: list["_Entry"]


class SharedWriter:
    """Gives each value a key. It remembers the last save's entries, so that only new values are written out."""

    def __init__(self) -> None:
        self._known: dict[int, _Entry] = {}
        self._needs: list[_Entry] = []

    def key(self, value: Shared) -> str:
        missing = [value]
        while id(last := missing[-1]) not in self._known and isinstance(last, Game) and last.length:
            missing.append(_back_to(last, (last.length - 1) // RUN * RUN))
        for one in reversed(missing):  # a long game from its start, so as not to recurse
            if id(one) not in self._known:
                self._known[id(one)] = self._entry(one)
        self._needs.append(self._known[id(value)])
        return self._known[id(value)].key

    def entries(self) -> dict[str, str]:
        """The entries of every key given since the last call. The others are forgotten."""
        wanted: dict[int, _Entry] = {}
        while self._needs:
            entry = self._needs.pop()
            if id(entry.value) not in wanted:
                wanted[id(entry.value)] = entry
                self._needs += entry.needs
        self._known = wanted
        return {entry.key: entry.text for entry in wanted.values()}

    def _entry(self, value: Shared) -> _Entry:
        outer, self._needs = self._needs, []
        try:
            text = text_of(self._data(value))
            return _Entry(value, hashlib.sha256(text.encode()).hexdigest()[:16], text, self._needs)
        finally:
            self._needs = outer

    def _data(self, value: Shared) -> dict[str, object]:
        match value:
            case Game(length=0):
                return {"start": records.record(value)}
            case Game():
                run = [value]
                while (before := run[-1].undo()).length % RUN:
                    run.append(before)
                return {"after": self.key(before), "events": records.events_of(run[::-1])}
            case Rules():
                return {"rules": positions.setting(value)}
            case BoardSpec():
                return {"board": boards.stored(value), "game": value.game}
            case Level():
                data = {"position": self.key(value.game), "goal": vars(value.goal), "rule": value.rule}
                data |= {"caption": value.caption, "message": value.key, "number": value.number, "stage": value.stage}
                return {"level": data | {"rule_chosen": value.rule_chosen}}
        game = value.levels[0].game.name
        if value.levels[0].key and game in with_courses() and course(game) is value:
            return {"course": game}
        return {"lesson": {"name": value.name, "title": value.title, "levels": list(map(self.key, value.levels))}}


class SharedReader:
    """Builds the value that a key stands for, once."""

    def __init__(self, entries: Entries) -> None:
        self._entries = entries
        self._values: dict[str, Any] = {}
        self._next: dict[tuple[Game, str], Game] = {}  # so that branches share their past again
        self._rules: dict[str, Rules] = {}

    def value(self, wanted: str) -> Any:
        key, runs = wanted, {}
        while key not in self._values:
            data = json.loads(self._entries[key])
            if "after" not in data:
                self._values[key] = self._built(data)
            elif key in runs:
                raise ValueError(key)
            else:
                runs[key], key = data["events"], data["after"]
        game = self._values[key]
        for key, events in reversed(runs.items()):
            for event in events:
                step = game, str(event)
                game = self._next[step] = self._next.get(step) or records.replay(game, event)
            self._values[key] = game
        return self._values[wanted]

    def _built(self, data: dict[str, Any]) -> Shared:
        match data:
            case {"start": record}:
                game = records.read_lines(record)[0]
                return Game(self._same(game.rules), game.state, game.seed, game.opening)
            case {"rules": setting}:
                return self._same(positions.read_setting(setting))
            case {"board": board, "game": name}:
                return boards.board_spec_of(board, name)
            case {"level": level}:
                words = level["rule"], level["caption"], level["message"]
                place = level["number"], level["stage"], level["rule_chosen"]
                return Level(self.value(level["position"]), Goal(**level["goal"]), *words, *place)
            case {"course": name}:
                return course(name)
            case {"lesson": lesson}:
                return Lesson(lesson["name"], tuple(map(self.value, lesson["levels"])), lesson["title"])
        raise ValueError(data)

    def _same(self, rules: Rules) -> Rules:
        """Equal rules become one object: a form keeps its entries only while the game has the very same rules."""
        return self._rules.setdefault(text_of(positions.setting(rules)), rules)
