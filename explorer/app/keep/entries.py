"""A workspace as entries of text, a record to an entry, and back."""

import hashlib
import json
from collections.abc import Callable, Iterator
from functools import reduce
from typing import Any, NamedTuple

from explorer.app.keep.migrations import Entries, reading, text_of, up_to_date
from explorer.app.learn.learner import Learner
from explorer.app.workspace import GameModels, Workspace
from explorer.engine import BoardSpec, Game, Rules
from explorer.files import boards, positions, records
from explorer.lessons import Goal, Lesson, Level, course, new_identity, with_courses
from explorer.lessons.progress import read_progress_data
from explorer.ui import Model
from explorer.ui.model import read_fields, write_fields

# A large value (a game, rules, a board, a level or a lesson) is an entry of its own, whose key is a digest of its text.
# Records refer to it by that key, and a game is cut into runs of events. So an action rewrites little.

Shared = Game | Rules | BoardSpec | Lesson | Level
RUN = 64  # events to an entry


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
                data: dict[str, object] = {"position": self.key(value.game), "goal": vars(value.goal)}
                data |= {"caption": value.caption, "message": value.key, "number": value.number, "stage": value.stage}
                return {"level": data | {"rule": value.rule, "rule_chosen": value.rule_chosen}}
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


VERSION = 4
# A workspace has one of each.
RECORDS: dict[str, Callable[[Workspace], Model]] = {
    "lesson": lambda workspace: workspace.lesson,
    "worksheet": lambda workspace: workspace.worksheets,
    "progress-codes": lambda workspace: workspace.progress_codes,
    "quiz": lambda workspace: workspace.quiz,
    "sharing": lambda workspace: workspace.sharing,
    "enrolment": lambda workspace: workspace.enrolment,
    "poll-answer": lambda workspace: workspace.enrolment.poll_answer,
    "teacher": lambda workspace: workspace.teacher_form,
    "class-copies": lambda workspace: workspace.class_copies,
}

# Each game has one of each, under a name like "GAME/board". One that names a part is stored once that part is made.
GAME_RECORDS: dict[str, tuple[Callable[[GameModels], Model], object]] = {
    "play": (lambda models: models.play, None),
    "settings": (lambda models: models, None),
    "new-game": (lambda models: models.new_game, GameModels.new_game),
    "house-rules": (lambda models: models.house_rules, GameModels.house_rules),
    "board": (lambda models: models.board, GameModels.board),
    "guided-game": (lambda models: models.tutorial.guided, GameModels.tutorial),
    "how-to-play": (lambda models: models.tutorial, GameModels.tutorial),
    "practice": (lambda models: models.practice, GameModels.practice),
    "lab": (lambda models: models.lab, GameModels.lab),
    "explore": (lambda models: models.exploration, GameModels.exploration),
    "analysis": (lambda models: models.exploration.board, GameModels.exploration),
    "editor": (lambda models: models.exploration.editor, GameModels.exploration),
    "moves": (lambda models: models.exploration.moves, GameModels.exploration),
    "rolls": (lambda models: models.exploration.rolls, GameModels.exploration),
    "trial": (lambda models: models.exploration.rolls.trial, GameModels.exploration),
    "question": (lambda models: models.exploration.question, GameModels.exploration),
}


class Writer:
    def __init__(self) -> None:
        self._shared = SharedWriter()

    def write(self, workspace: Workspace) -> dict[str, str]:
        found: dict[str, object] = {
            "version": VERSION,
            "settings": write_fields(workspace, self._shared.key) | {"games": list(workspace.game_models)},
            "progress": workspace.progress.data() | {"put_aside": [one.data() for one in workspace.put_aside]},
        }
        for name, model_of in RECORDS.items():
            found[name] = write_fields(model_of(workspace), self._shared.key)
        for game, models in workspace.game_models.items():
            found |= {f"{game}/{name}": data for name, data in self._game_records(models)}
        return {name: text_of(data) for name, data in found.items()} | self._shared.entries()

    def _game_records(self, models: GameModels) -> Iterator[tuple[str, object]]:
        for name, (model_of, part) in GAME_RECORDS.items():
            if part is None or models.has(part):
                yield name, write_fields(model_of(models), self._shared.key)
        if models.learner:
            yield "level", self._level(models.learner)
        if models.has(GameModels.practice) and models.practice.learner:
            yield "exercise", self._level(models.practice.learner)

    def _level(self, learner: Learner) -> dict[str, object]:
        session = learner.session
        played = records.events_of(session.game.history()[learner.level.game.length + 1 :])
        selection = {"selected": session.selected, "using": session.using, "revealed": session.revealed}
        return write_fields(learner, self._shared.key) | selection | {"events": played}


class Reader:
    """Fills a workspace. A record that cannot be read is named in `faults`, and the others are still read."""

    def __init__(self, entries: Entries, workspace: Workspace) -> None:
        self.faults: list[str] = []
        self._workspace = workspace
        entries = up_to_date(entries, self.faults)
        self._entries, self._shared = entries, SharedReader(entries)

    def read(self) -> None:
        workspace = self._workspace
        if self._entries.get("version") != str(VERSION):
            self.faults.append("version")
            return
        with reading("progress", self.faults):
            progress = read_progress_data(self._data("progress"))
            progress.identity = progress.identity or new_identity()
            workspace.progress.become(progress)
            workspace.put_aside = tuple(map(read_progress_data, self._data("progress").get("put_aside", ())))
        for name, model_of in RECORDS.items():
            with reading(name, self.faults):
                self._fill(model_of(workspace), name)
        with reading("settings", self.faults):
            self._read_settings_and_games(self._data("settings"))

    def _data(self, name: str) -> dict[str, Any]:
        data = json.loads(self._entries[name])
        if not isinstance(data, dict):
            raise TypeError(name)
        return data

    def _fill(self, model: Model, name: str) -> None:
        if name in self._entries:
            read_fields(model, self._data(name), self._shared.value)

    def _read_settings_and_games(self, settings: dict[str, Any]) -> None:
        workspace, games = self._workspace, {}
        for game in settings["games"]:
            with reading(f"{game}/play", self.faults):
                games[game] = self._game_models(game)
        workspace.game_models = games or workspace.game_models
        read_fields(workspace, settings, self._shared.value)
        workspace.switch(workspace.game_name)  # a new game, if the stored one could not be read

    def _game_models(self, game: str) -> GameModels:
        workspace = self._workspace
        start = self._shared.value(self._data(f"{game}/play")["lines"][0][0]).history()[0]
        models = workspace.own(GameModels(start, workspace.progress, workspace.jobs))
        for name, (model_of, _) in GAME_RECORDS.items():
            if f"{game}/{name}" in self._entries:
                with reading(f"{game}/{name}", self.faults):
                    self._fill(model_of(models), f"{game}/{name}")
        if f"{game}/level" in self._entries:
            with reading(f"{game}/level", self.faults):
                models.learner = models.own(self._learner(f"{game}/level"))
        if f"{game}/exercise" in self._entries:
            with reading(f"{game}/exercise", self.faults):
                models.practice.learner = models.practice.own(self._learner(f"{game}/exercise"))
        return models

    def _learner(self, name: str) -> Learner:
        data = self._data(name)
        learner = Learner(self._shared.value(data["lesson"]), data["index"], self._workspace.progress)
        learner.session.advance(reduce(records.replay, data["events"], learner.level.game))
        read_fields(learner.session, data, self._shared.value)
        read_fields(learner, data, self._shared.value)
        return learner
