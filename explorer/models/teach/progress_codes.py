"""The class's progress codes, read back pupil by pupil."""

from collections.abc import Mapping

from traitlets import Unicode

from explorer.engine.errors import InvalidInput
from explorer.lessons.classes import each_once, read_codes
from explorer.lessons.progress import Progress
from explorer.models.model import Model, Value, batched


class ProgressCodes(Model):
    text = Unicode()
    pupils = Value[tuple[Progress, ...]](())
    faults = Value[tuple[InvalidInput, ...]](())
    doubtful = Value[tuple[str, ...]](())  # names that may each be two pupils'

    @batched()
    def read(self, text: str) -> None:
        codes, faults = read_codes(text)
        pupils, doubtful = each_once(codes)
        self.text, self.pupils, self.faults, self.doubtful = text, tuple(pupils), tuple(faults), tuple(doubtful)

    def resume(self, traits: Mapping[str, object]) -> None:
        super().resume(traits)
        self.read(self.text)

    def add(self, text: str) -> None:
        """A file that is opened again adds nothing."""
        if f"\n{text.strip()}\n" not in f"\n{self.text}\n":
            self.read(f"{self.text}\n\n{text.strip()}".strip())
