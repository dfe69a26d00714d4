"""A workspace as entries of text, a record to an entry, and back."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import reduce
from typing import Any

from explorer.app.game_models import GameModels
from explorer.app.keep import schema, version1
from explorer.app.keep.fields import read_fields, write_fields
from explorer.app.keep.shared import Entries, SharedReader, SharedWriter, text_of
from explorer.app.learn.learner import Learner
from explorer.app.workspace import Workspace
from explorer.files import records
from explorer.lessons.progress import new_identity, read_progress_data
from explorer.ui.model import Model


class Writer:
    def __init__(self) -> None:
        self._shared = SharedWriter()

    def write(self, workspace: Workspace) -> dict[str, str]:
        found: dict[str, object] = {
            "version": schema.VERSION,
            "settings": write_fields(schema.SETTINGS, workspace, self._shared) | {"games": list(workspace.game_models)},
            "progress": workspace.progress.data(),
        }
        for name, record in schema.RECORDS.items():
            found[name] = write_fields(record.fields, record.model(workspace), self._shared)
        for game, models in workspace.game_models.items():
            found |= {f"{game}/{name}": data for name, data in self._game_records(models)}
        return {name: text_of(data) for name, data in found.items()} | self._shared.entries()

    def _game_records(self, models: GameModels) -> Iterator[tuple[str, object]]:
        for name, record in schema.GAME_RECORDS.items():
            if record.only_with is None or models.has(record.only_with):
                yield name, write_fields(record.fields, record.model(models), self._shared)
        if models.learner:
            yield "level", self._level(models.learner)
        if models.has(GameModels.practice) and models.practice.learner:
            yield "exercise", self._level(models.practice.learner)

    def _level(self, learner: Learner) -> dict[str, object]:
        session = learner.session
        played = records.events_of(session.line[learner.level.game.length + 1 : session.index + 1])
        selection = write_fields(schema.SELECTION, session, self._shared)
        return write_fields(schema.LEVEL, learner, self._shared) | selection | {"events": played}


class Reader:
    """Fills a workspace. A record that cannot be read is named in `faults`, and the others are still read."""

    def __init__(self, entries: Entries, workspace: Workspace) -> None:
        self.faults: list[str] = []
        self._workspace = workspace
        if entries.get("version") == "1":
            entries, self.faults = version1.migrate(entries)
        self._entries, self._shared = entries, SharedReader(entries)

    def read(self) -> None:
        workspace = self._workspace
        if self._entries.get("version") != str(schema.VERSION):
            self.faults.append("version")
            return
        with self._reading("progress"):
            progress = read_progress_data(self._data("progress"))
            progress.identity = progress.identity or new_identity()
            vars(workspace.progress).update(vars(progress))  # in place: other models hold it
        for name, record in schema.RECORDS.items():
            with self._reading(name):
                self._fill(record.model(workspace), record, name)
        with self._reading("settings"):
            self._read_settings_and_games(self._data("settings"))

    @contextmanager
    def _reading(self, name: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # the text may have been damaged in any way
            self.faults.append(f"{name}: {error!r}")

    def _data(self, name: str) -> dict[str, Any]:
        data = json.loads(self._entries[name])
        if not isinstance(data, dict):
            raise TypeError(name)
        return data

    def _fill(self, model: Model, record: schema.Record[Any], name: str) -> None:
        if name in self._entries:
            model.resume(read_fields(record.fields, self._data(name), self._shared))

    def _read_settings_and_games(self, settings: dict[str, Any]) -> None:
        workspace, games = self._workspace, {}
        for game in settings["games"]:
            with self._reading(f"{game}/game"):
                games[game] = self._game_models(game)
        workspace.game_models = games or workspace.game_models
        workspace.resume(read_fields(schema.SETTINGS, settings, self._shared))
        workspace.switch(workspace.game_name)  # a new game, if the stored one could not be read

    def _game_models(self, game: str) -> GameModels:
        workspace = self._workspace
        start = self._shared.value(self._data(f"{game}/game")["end"]).history()[0]
        models = workspace.own(GameModels(start, workspace.progress, workspace.jobs))
        for name, record in schema.GAME_RECORDS.items():
            if f"{game}/{name}" in self._entries:
                with self._reading(f"{game}/{name}"):
                    self._fill(record.model(models), record, f"{game}/{name}")
        if f"{game}/level" in self._entries:
            with self._reading(f"{game}/level"):
                models.learner = models.own(self._learner(f"{game}/level"))
        if f"{game}/exercise" in self._entries:
            with self._reading(f"{game}/exercise"):
                models.practice.learner = models.practice.own(self._learner(f"{game}/exercise"))
        return models

    def _learner(self, name: str) -> Learner:
        data = self._data(name)
        learner = Learner(self._shared.value(data["lesson"]), data["index"], self._workspace.progress)
        learner.session.advance(reduce(records.replay, data["events"], learner.level.game))
        learner.session.resume(read_fields(schema.SELECTION, data, self._shared))
        learner.resume(read_fields(schema.LEVEL, data, self._shared))
        return learner
