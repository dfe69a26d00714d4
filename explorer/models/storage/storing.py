"""Models as entries of text, for the browser's storage, and back.

Each model is an entry, named by its path, that holds its traits. Each large thing that never changes (a run of a
game's events, a lesson, a board) is an entry too, named by a digest of its text. So an action rewrites little, however
long the game. Only the kinds named here are ever built from what the browser hands back.
"""

import hashlib
import inspect
import json
import sys
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from typing import Any, NamedTuple

from explorer.analysis.simulation import Simulation
from explorer.engine.board import BoardSpec
from explorer.engine.errors import InvalidInput
from explorer.engine.game import Game
from explorer.engine.moves import Refusal
from explorer.engine.rules import Rules
from explorer.files import boards, positions, records
from explorer.lessons.courses import course, with_courses
from explorer.lessons.levels import Lesson, Level
from explorer.models.model import Model
from explorer.models.play.branches import back_to

Entries = Mapping[str, str]

VERSION = 1
ROOT = "workspace"
RUN = 64  # events to an entry
# Models, and single traits, that are worked out again when their page opens, or that matter only for a moment.
FLEETING = {
    "Coaching",
    "Computer",
    "Example",
    "Job",
    "Seat",
    "Solver",
    "TwoTurns",
    "Lectern.doomed",
    "Lectern.new_name",
    "LessonDraft.backdrop",
    "OddsMap.facts",
    "OddsMap.table",
    "OddsMap.turn",
    "Readings.difference",
    "Practice.lacking",
    "Readings.searched",
    "Session.choices",
    "Session.preview",
    "Trial.pooled",
    "Workspace.removals",
}
_HOMES = ("explorer.models.", "explorer.lessons.", "explorer.analysis.results")
_COLLECTIONS: dict[str, type] = {kind.__name__: kind for kind in (list, tuple, set, frozenset)}
_TABLES: dict[str, type] = {kind.__name__: kind for kind in (dict, Counter)}


def _text(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def _is_ours(kind: type) -> bool:
    return kind is Refusal or kind.__module__.startswith(_HOMES)


def _kinds() -> dict[str, Any]:
    modules = [module for name, module in list(sys.modules.items()) if name.startswith(_HOMES)]
    found = (value for module in modules for value in vars(module).values() if inspect.isclass(value))
    return {kind.__name__: kind for kind in found if _is_ours(kind)}


@cache
def _kept_traits(kind: type[Model]) -> list[str]:
    return [name for name in kind.class_trait_names() if f"{kind.__name__}.{name}" not in FLEETING]


def _parts(model: Model) -> Iterator[tuple[str, Model]]:
    for name, part in vars(model).items():
        if isinstance(part, Model) and model.owns(part) and type(part).__name__ not in FLEETING:
            yield name, part


def _is_line(value: list[Any]) -> bool:
    return (
        len(value) > 1
        and isinstance(end := value[-1], Game)
        and (end.previous, end.length) == (value[-2], len(value) - 1)
    )


class _Unstorable(Exception):
    pass


class _Shared(NamedTuple):
    thing: object  # held, so that its id stays its own
    key: str
    text: str
    needs: list["_Shared"]


class Writer:
    """It remembers the large things that it wrote last time."""

    def __init__(self) -> None:
        self._known: dict[int, _Shared] = {}
        self._entries: dict[str, str] = {}
        self._needs: list[_Shared] = []

    def write(self, model: Model) -> dict[str, str]:
        self._entries, self._needs = {"version": str(VERSION)}, []
        self._model(model, ROOT)
        wanted: dict[int, _Shared] = {}
        while self._needs:
            shared = self._needs.pop()
            if id(shared.thing) not in wanted:
                wanted[id(shared.thing)], self._entries[shared.key] = shared, shared.text
                self._needs += shared.needs
        self._known = wanted
        return self._entries

    def _model(self, model: Model, path: str) -> object:
        traits = {}
        for name in _kept_traits(type(model)):
            try:
                traits[name] = self._value(getattr(model, name), f"{path}/{name}")
            except _Unstorable:
                continue
        parts = [name for name, part in _parts(model) if self._model(part, f"{path}/{name}")]
        held = {name: self._value(getattr(model, name), path) for name in model.HELD}
        self._entries[path] = _text({"traits": traits, "parts": sorted(parts), "held": held})
        return {"Model": [type(model).__name__, path]}

    def _value(self, value: Any, path: str) -> object:
        """A plain value as it is; any other as {its kind: what it holds}."""
        kind = type(value)
        if value is None or kind in (str, int, bool, float):
            return value
        if isinstance(value, Model):
            return self._model(value, path)
        if isinstance(value, Game | Rules | BoardSpec | Lesson | Level):
            return {"Shared": self._share(value)}
        if kind is list and _is_line(value):
            return {"Line": self._share(value[-1])}
        if kind in _COLLECTIONS.values():
            items = [self._value(item, f"{path}/{n}") for n, item in enumerate(value)]
            return {kind.__name__: items if kind in (list, tuple) else sorted(items, key=_text)}
        if kind in _TABLES.values():
            pairs = [[self._value(key, path), item] for key, item in value.items()]
            return {kind.__name__: [[key, self._value(item, f"{path}/{key}")] for key, item in pairs]}
        if isinstance(value, InvalidInput):
            return {"InvalidInput": self._value((value.key, value.facts, value.line, value.field), path)}
        if isinstance(value, Simulation):
            run = value.setup
            asked = value.games, run.seed, run.strategies, run.alternate, run.max_turns
            return {"Simulation": self._value((value.rules, asked, value.results), path)}
        return self._record(value, path)

    def _record(self, value: Any, path: str) -> object:
        kind = type(value)
        if _is_ours(kind) and isinstance(value, Enum):
            return {kind.__name__: value.value}
        if not _is_ours(kind) or not (is_dataclass(value) or hasattr(kind, "_fields")):
            raise _Unstorable
        names = [one.name for one in fields(value) if one.init] if is_dataclass(value) else kind._fields
        return {kind.__name__: {name: self._value(getattr(value, name), f"{path}/{name}") for name in names}}

    def _share(self, thing: Game | Rules | BoardSpec | Lesson | Level) -> str:
        missing = [thing]
        while id(last := missing[-1]) not in self._known and isinstance(last, Game) and last.length:
            missing.append(back_to(last, (last.length - 1) // RUN * RUN))
        for one in reversed(missing):  # a long game from its start, so as not to recurse
            if id(one) not in self._known:
                outer, self._needs = self._needs, []
                try:
                    text = _text(self._content(one))
                    key = hashlib.sha256(text.encode()).hexdigest()[:16]
                    self._known[id(one)] = _Shared(one, key, text, self._needs)
                finally:
                    self._needs = outer
        self._needs.append(self._known[id(thing)])
        return self._known[id(thing)].key

    def _content(self, thing: Game | Rules | BoardSpec | Lesson | Level) -> object:
        if isinstance(thing, Game) and thing.length:
            run = [thing]
            while (before := run[-1].undo()).length % RUN:
                run.append(before)
            return {"Run": [self._share(before), records.events_of(run[::-1])]}
        if isinstance(thing, Game):
            return {"Start": records.record(thing)}
        if isinstance(thing, Rules):
            return {"Rules": positions.setting(thing)}
        if isinstance(thing, BoardSpec):
            return {"Plan": [boards.stored(thing), thing.game]}
        if isinstance(thing, Lesson) and thing.levels[0].key:
            game = thing.levels[0].game.name
            if game in with_courses() and course(game) is thing:
                return {"Course": game}
        return self._record(thing, "")


class Reader:
    """What cannot be read is left as it was, and noted in `faults`. A trait that we no longer have is passed over."""

    def __init__(self, entries: Entries) -> None:
        self.entries, self.faults = entries, list[str]()
        self._kinds = _kinds()
        self._things: dict[str, Any] = {}
        self._next: dict[tuple[Game, str], Game] = {}  # so that branches share their past again
        self._rules: dict[str, Rules] = {}

    def read(self, model: Model) -> None:
        if self.entries.get("version") != str(VERSION):
            self.faults.append("version")
            return
        self._top = model
        for game in with_courses():  # first, since a lesson knows its level's game by identity
            if _text({"Course": game}) in self.entries.values():
                self._course(game)
        self._part(model, ROOT)

    def _fill(self, model: Model, path: str) -> None:
        data = json.loads(self.entries[path])
        for name in model.HELD:
            if name in data["held"]:  # others refer to it, so it is changed in place
                vars(getattr(model, name)).update(vars(self._value(data["held"][name], model)))
        for name in data["parts"]:
            if isinstance(part := getattr(model, name, None), Model) and model.owns(part):
                self._part(part, f"{path}/{name}")
        stored = data["traits"]
        model.resume({name: self._value(stored[name], model) for name in _kept_traits(type(model)) if name in stored})

    def _part(self, part: Model, path: str) -> None:
        try:
            self._fill(part, path)
        except Exception as error:  # the text may have been damaged in any way
            self.faults.append(f"{path}: {error!r}")

    def _new(self, name: str, path: str, owner: Model) -> Model:
        """A model's constructor is given the traits, or the workspace's attributes, that its arguments name."""
        kind = self._kinds[name]
        if not issubclass(kind, Model):
            raise TypeError(name)
        traits, arguments = json.loads(self.entries[path])["traits"], {}
        for wanted, parameter in inspect.signature(kind).parameters.items():
            if wanted in traits:
                arguments[wanted] = self._value(traits[wanted], owner)
            elif wanted == "game":  # where its session's game began
                line = traits.get("line") or json.loads(self.entries[f"{path}/session"])["traits"]["line"]
                arguments[wanted] = self._value(line, owner)[0]
            elif parameter.default is parameter.empty:
                arguments[wanted] = getattr(self._top, wanted)
        model: Model = owner.own(kind(**arguments))
        self._fill(model, path)
        return model

    def _value(self, data: Any, owner: Model) -> Any:
        if not isinstance(data, dict):
            return data
        ((name, held),) = data.items()
        if name in _COLLECTIONS:
            return _COLLECTIONS[name](self._value(item, owner) for item in held)
        if name in _TABLES:
            return _TABLES[name]({self._value(key, owner): self._value(item, owner) for key, item in held})
        match name:
            case "Model":
                return self._new(held[0], held[1], owner)
            case "Shared":
                return self._shared(held, owner)
            case "Line":
                return self._shared(held, owner).history()
            case "Start":
                game = records.read_lines(held)[0]
                return Game(self._same(game.rules), game.state, game.seed, game.opening)
            case "Rules":
                return self._same(positions.read_setting(held))
            case "Plan":
                return boards.board_spec_of(*held)
            case "Course":
                return self._course(held)
            case "InvalidInput":
                key, facts, line, field = self._value(held, owner)
                return InvalidInput(key, **facts).at(line, field)
            case "Simulation":
                rules, asked, results = self._value(held, owner)
                simulation = Simulation(positions.new_game(rules), *asked)
                simulation.results = results
                return simulation
        return self._record(self._kinds[name], held, owner)

    def _record(self, kind: Any, held: Any, owner: Model) -> Any:
        if issubclass(kind, Enum):
            return kind(held)
        names = [one.name for one in fields(kind)] if is_dataclass(kind) else kind._fields
        return kind(**{name: self._value(held[name], owner) for name in names if name in held})

    def _same(self, rules: Rules) -> Rules:
        """A form keeps what it holds for as long as the table has the very same rules."""
        return self._rules.setdefault(_text(positions.setting(rules)), rules)

    def _course(self, game: str) -> Lesson:
        writer = Writer()
        for level in course(game).levels:
            self._things[writer._share(level.game)] = level.game
            self._same(level.game.rules)
        return course(game)

    def _shared(self, wanted: str, owner: Model) -> Any:
        key, runs = wanted, {}
        while key not in self._things:
            data = json.loads(self.entries[key])
            if "Run" not in data:
                self._things[key] = self._value(data, owner)
            elif key in runs:
                raise ValueError(key)
            else:
                runs[key], key = data["Run"][1], data["Run"][0]
        game = self._things[key]
        for key, events in reversed(runs.items()):
            for event in events:
                step = game, str(event)
                game = self._next[step] = self._next.get(step) or records.replay(game, event)
            self._things[key] = game
        return self._things[wanted]
