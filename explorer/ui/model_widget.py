"""What our widgets share: each shows one model, repaints when it changes, and guards its clicks."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic, TypeVar

import traitlets

from explorer.engine import parsing
from explorer.text import LANGUAGES
from explorer.ui.actions import ClickGuard
from explorer.ui.base import BaseWidget
from explorer.ui.model import Model
from explorer.ui.notices import Notices

M = TypeVar("M", bound=Model)
Message = Mapping[str, object]


class ModelWidget(BaseWidget, Generic[M]):
    URGENT: ClassVar[bool] = False  # whether it is repainted before the other widgets of its model
    revision = traitlets.Int().tag(sync=True)
    lang = traitlets.Unicode("en").tag(sync=True)

    def __init__(self, model: M, lang: str, notices: Notices) -> None:
        self.model, self.notices, self.guard = model, notices, ClickGuard()
        self._watching = False
        super().__init__(lang=parsing.one_of(lang, LANGUAGES))
        self.on_msg(self._received)
        self.show(model, self.lang)

    def show(self, model: M, lang: str) -> None:
        """Show another model, or speak another language."""
        self._unwatch()
        self.model, self._watching = model, True
        model.watch(self.refresh, first=self.URGENT)
        with self.hold_sync():
            self.lang = lang
            self.refresh()

    def refresh(self) -> None:
        with self.hold_sync(), self.notices.catching():
            self.guard.show((self.model, self.model.moment()))
            self.repaint()
            self.revision = self.guard.revision

    def repaint(self) -> None:
        raise NotImplementedError

    def receive(self, message: Message, buffers: Sequence[memoryview | bytes] = ()) -> None:
        """Answer the browser."""
        raise NotImplementedError

    def _received(self, _: object, message: Message, buffers: Sequence[memoryview]) -> None:
        known = self.notices.failures
        with self.notices.catching():
            self.receive(message, buffers)
        if self.notices.failures is not known:
            self.send({"failure": self.notices.failures[-1]})

    def _unwatch(self) -> None:
        if self._watching:
            self._watching = False
            self.model.unwatch(self.refresh)

    def close(self) -> None:
        if self.comm:
            self._unwatch()
            self.layout.close()
        super().close()
