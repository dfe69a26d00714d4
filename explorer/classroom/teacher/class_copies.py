"""Exports of a teacher's latest classes, which their browser keeps when the server does not, as on Binder."""

from typing import NamedTuple

from explorer.classroom.shared import export
from explorer.classroom.shared.state import LiveClass
from explorer.ui.model import Model, Value
from explorer.ui.stored import many, simple, stored

MOST_COPIES = 5


class ClassCopy(NamedTuple):
    code: str
    title: str
    pupils: int
    met: float  # as in `ClassInfo`
    export: str


class ClassCopies(Model):
    # The latest first.
    copies = stored("copies", Value[tuple[ClassCopy, ...]](()), many(simple(list, lambda data: ClassCopy(*data))))

    def update(self, live: LiveClass, lang: str) -> None:
        others = [copy for copy in self.copies if copy.code != live.code]
        copy = ClassCopy(live.code, live.info.title, len(live.pupils), live.info.met, export.spreadsheet(live, lang))
        self.copies = (copy, *others)[:MOST_COPIES] if live.pupils else tuple(others)

    def remove(self, code: str) -> None:
        self.copies = tuple(copy for copy in self.copies if copy.code != code)
