"""Students' strategy files: reading a folder of them, and running one."""

import os
import sys
import unicodedata
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from types import ModuleType

from explorer.analysis.own_code import FAULTS, CodeFailed, cause_and_line
from explorer.analysis.own_strategy import OwnStrategy
from explorer.engine import limits
from explorer.engine.errors import InvalidInput
from explorer.files import disk

MISNAMED = (".ipynb", ".py.txt")  # meant as entries, so they must not be passed over in silence


@dataclass(frozen=True)
class StrategyFile:
    """A file that should define `strategy(game)`, and may define `discard(game)`."""

    name: str
    path: str

    def load(self) -> OwnStrategy:
        """Run the file. Its module has a name that hides no other, even if the file is called random.py."""
        module = sys.modules[f"entry {self.name}"] = ModuleType(f"entry {self.name}")
        module.__file__ = self.path
        try:
            source = disk.read(self.path)
        except InvalidInput:
            raise CodeFailed("entry-unreadable", name=self.name) from None
        try:
            exec(compile(source, self.path, "exec"), vars(module))
        except FAULTS as error:
            raise CodeFailed("entry-load", name=self.name, **cause_and_line(error)) from None
        if not callable(function := getattr(module, "strategy", None)):
            raise CodeFailed("entry-function", name=self.name)
        if callable(discard := getattr(module, "discard", None)):
            function = partial(function)  # which takes an attribute, whatever kind of callable it wraps
            vars(function)["discard"] = discard
        return OwnStrategy(self.name, function)


def read_folder(folder: str | os.PathLike[str]) -> tuple[dict[str, StrategyFile], dict[str, InvalidInput]]:
    """Each NAME.py by its name; and by their own names, the files that look like entries but cannot play."""
    try:
        paths = sorted(path for path in Path(folder).resolve().iterdir() if not path.name.startswith((".", "__")))
    except OSError as error:
        raise InvalidInput("read", name=str(folder)[-200:], cause=error.strerror or "") from None
    entries: dict[str, StrategyFile] = {}
    left_out = {}
    for path in paths:
        if path.suffix.lower() == ".py":
            name = _printable(path.stem)
            while name in entries:
                name += "+"
            entries[name] = StrategyFile(name, str(path))
        elif path.name.lower().endswith(MISNAMED) or (path.is_dir() and any(path.glob("*.py"))):
            left_out[_printable(path.name)] = InvalidInput("entry-misnamed", name=_printable(path.name))
    if not 2 <= len(entries) <= limits.PUPILS:
        raise InvalidInput("entry-count", name=str(folder)[-200:], n=len(entries), limit=limits.PUPILS)
    return entries, left_out


def _printable(name: str) -> str:
    """Without the control characters that a terminal would obey, or bytes that are no character."""
    return "".join("?" if unicodedata.category(c) in ("Cc", "Cs") else c for c in name)
