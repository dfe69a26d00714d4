"""A workspace as entries of text, a record to an entry, and back."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import reduce
from typing import Any

from explorer.app.game_models import GameModels
from explorer.app.keep import version1, version2
from explorer.app.keep.shared import Entries, SharedReader, SharedWriter, text_of
from explorer.app.learn.learner import Learner
from explorer.app.workspace import Workspace
from explorer.files import records
from explorer.lessons.progress import new_identity, read_progress_data
from explorer.ui.model import Model
from explorer.ui.stored import read_fields, write_fields

VERSION = 3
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
    "comparison": (lambda models: models.readings, GameModels.readings),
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
        if entries.get("version") == "1":
            entries, self.faults = version1.migrate(entries)
        if entries.get("version") == "2":
            entries = version2.migrate(entries, self.faults)
        self._entries, self._shared = entries, SharedReader(entries)

    def read(self) -> None:
        workspace = self._workspace
        if self._entries.get("version") != str(VERSION):
            self.faults.append("version")
            return
        with self._reading("progress"):
            progress = read_progress_data(self._data("progress"))
            progress.identity = progress.identity or new_identity()
            workspace.progress.become(progress)
            workspace.put_aside = tuple(map(read_progress_data, self._data("progress").get("put_aside", ())))
        for name, model_of in RECORDS.items():
            with self._reading(name):
                self._fill(model_of(workspace), name)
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

    def _fill(self, model: Model, name: str) -> None:
        if name in self._entries:
            read_fields(model, self._data(name), self._shared.value)

    def _read_settings_and_games(self, settings: dict[str, Any]) -> None:
        workspace, games = self._workspace, {}
        for game in settings["games"]:
            with self._reading(f"{game}/play"):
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
                with self._reading(f"{game}/{name}"):
                    self._fill(model_of(models), f"{game}/{name}")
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
        read_fields(learner.session, data, self._shared.value)
        read_fields(learner, data, self._shared.value)
        return learner
