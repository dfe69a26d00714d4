"""Keep a stepper's game in a file, so that it outlasts a reload, a new kernel, and its cell being run again."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from weakref import WeakValueDictionary

from explorer.app.play.timeline import Timeline
from explorer.engine import limits
from explorer.engine.errors import InvalidInput
from explorer.files import codes, disk, records
from explorer.files.records import digest
from explorer.text import say

_NEWEST: "WeakValueDictionary[Path, StepperAutosave]" = WeakValueDictionary()


class StepperAutosave:
    """The file is named after the game that the stepper was given, so a changed cell never overwrites another's game.

    Only the newest stepper for a file saves to it: `on_replaced` tells the one before.
    `news` is a sentence for the user: that their game is back, or why it is not being saved.
    """

    def __init__(
        self, session: Timeline, folder: str | os.PathLike[str], lang: str, on_replaced: Callable[[], object]
    ) -> None:
        self._session, self._lang, self.news = session, lang, ""
        game = session.game
        self._name = Path(folder) / f"{game.name}-{digest(records.record(game))}.json"
        self._path: Path | None = self._name.resolve()  # the notebook may change its working folder
        self._on_replaced = on_replaced
        if earlier := _NEWEST.get(self._path):
            earlier._give_way()
        _NEWEST[self._path] = self
        if self._name.exists():
            self._restore()
        self._start, self._saved = session.line[0], session.line[-1]

    def _give_way(self) -> None:
        self._path = None
        self._fail(say("stepper-replaced", self._lang))
        self._on_replaced()
        self._session.touch()

    def _restore(self) -> None:
        try:
            self._session.load(records.read_saved(codes.read_data(disk.read(self._name, limits.GAME_BYTES))))
            self.news = say("stepper-restored", self._lang, name=str(self._name))
        except InvalidInput as error:
            self._path = None
            self._fail(f"{say('stepper-unreadable', self._lang, name=str(self._name))} {error.say(self._lang)}")

    def _fail(self, cause: str) -> None:
        self.news = say("stepper-unsaved", self._lang, cause=cause)

    def save(self) -> None:
        """If there is a new move. Another game that was put in the stepper is not this file's."""
        line = self._session.line
        if self._path is None or line[-1] is self._saved or line[0] is not self._start:
            return
        try:
            disk.make_folder(self._path.parent)
            disk.write(self._path, records.file_text(records.screen_record(replace(self._session.saved(), at=None))))
            self._saved, self.news = line[-1], ""
        except InvalidInput as error:
            self._fail(error.say(self._lang))
