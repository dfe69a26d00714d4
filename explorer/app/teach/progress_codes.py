"""The progress codes that a teacher has collected, sorted into pupils, with the teacher's corrections."""

from functools import lru_cache

from traitlets import Unicode

from explorer.engine import limits
from explorer.engine.errors import InvalidInput
from explorer.files.names import clean_name
from explorer.lessons.roster import Corrections, HandedIn, RosterEntry, make_roster, read_codes
from explorer.ui.model import Model, Value, batched
from explorer.ui.stored import TUPLE, stored


@lru_cache(maxsize=4)
def _read(text: str) -> tuple[list[HandedIn], list[InvalidInput]]:
    return read_codes(text)


class ProgressCodes(Model):
    text = stored("text", Unicode())
    # See `Corrections`.
    names = stored("names", Value[dict[str, str]]({}))
    merged = stored("merged", Value[dict[str, str]]({}))
    parted = stored("parted", Value[tuple[str, ...]](()), TUPLE)
    chosen = Unicode()  # the key of the pupil who is being corrected

    @property
    def roster(self) -> list[RosterEntry]:
        return make_roster(_read(self.text)[0], Corrections(self.names, self.merged, self.parted))

    @property
    def faults(self) -> tuple[InvalidInput, ...]:
        return tuple(_read(self.text)[1])

    @batched()
    def read(self, text: str) -> None:
        make_roster(_read(text)[0])  # which refuses too many pupils before anything changes
        self.text = text

    def add(self, text: str) -> None:
        """A file that is opened again adds nothing."""
        if f"\n{text.strip()}\n" not in f"\n{self.text}\n":
            self.read(f"{self.text}\n\n{text.strip()}".strip())

    def rename(self, key: str, typed: str) -> None:
        """With no name, the pupil gets the one that was read."""
        others, name = {k: name for k, name in self.names.items() if k != key}, clean_name(typed, limits.NAME)
        self.names = others | {key: name} if name else others

    @batched()
    def merge(self, key: str, into: str) -> None:
        if into and into != key:
            self.merged = {k: into if to == key else to for k, to in self.merged.items()} | {key: into}
            self.chosen = into

    @batched()
    def part(self, key: str) -> None:
        """Undo the teacher's merges into this pupil; or, if there were none, make each code a pupil."""
        if key in self.merged.values():
            self.merged = {k: into for k, into in self.merged.items() if into != key}
        else:
            self.parted = (*self.parted, key)
        self.chosen = ""
