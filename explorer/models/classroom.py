"""The class's progress codes, read back pupil by pupil."""

from traitlets import Unicode

from explorer.engine.errors import InvalidInput
from explorer.lessons.progress import Progress, read_class
from explorer.models.model import Model, Value, together


class Classroom(Model):
    text = Unicode()
    pupils = Value[tuple[Progress, ...]](())
    faults = Value[tuple[InvalidInput, ...]](())

    @together()
    def read(self, text: str) -> None:
        pupils, faults = read_class(text)
        self.text, self.pupils, self.faults = text, tuple(pupils), tuple(faults)

    def add(self, text: str) -> None:
        self.read(f"{self.text}\n{text}".strip())
