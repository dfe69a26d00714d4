"""What students hand in: finding each one's strategy in a folder, and running it beside its own files."""

import json
import os
import re
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from tempfile import mkdtemp
from types import ModuleType
from zipfile import BadZipFile, ZipFile

from explorer.analysis.own_code import FAULTS, CodeFailed, OwnStrategy, cause_and_line
from explorer.engine import InvalidInput, limits, quote
from explorer.files import disk

_DEFINES_STRATEGY = re.compile(r"^(def +strategy\b|strategy *=|from .* import .*\bstrategy\b)", re.MULTILINE)
_MOODLE = re.compile(r"_\d+_assignsubmission_.*")  # what it adds to a student's name
_ENDINGS = re.compile(r"(\.(py(-\d+| \(\d+\))?|txt|ipynb|zip))+$", re.IGNORECASE)
_LITTER = re.compile(r"\.|__|(thumbs\.db|desktop\.ini)$", re.IGNORECASE)  # what systems leave in a folder


@dataclass
class StrategyFile:
    """Code that should define `strategy(game)`, and may define `discard(game)`."""

    name: str
    path: Path
    source: str
    helpers: dict[str, ModuleType] = field(default_factory=dict)  # the modules that it has imported from beside it

    def load(self) -> tuple[OwnStrategy, ModuleType]:
        """Run the code afresh. Its module has a name that hides no other, even if the file is called random.py."""
        module = sys.modules[f"entry {self.name}"] = ModuleType(f"entry {self.name}")
        module.__file__, self.helpers = str(self.path), {}
        if not self.source:
            raise CodeFailed("entry-unreadable", name=self.name)
        with self.in_its_folder():
            try:
                exec(compile(self.source, self.path, "exec"), vars(module))
            except FAULTS as error:
                raise CodeFailed("entry-load", name=self.name, **cause_and_line(error)) from None
        if not callable(function := getattr(module, "strategy", None)):
            raise CodeFailed("entry-function", name=self.name)
        if callable(discard := getattr(module, "discard", None)):
            function = partial(function)  # which takes an attribute, whatever kind of callable it wraps
            vars(function)["discard"] = discard
        return OwnStrategy(self.name, function), module

    @contextmanager
    def in_its_folder(self) -> Iterator[None]:
        """Let it open and import the files beside it. Two students may each have a tools.py."""
        folder, known = str(self.path.parent), len(sys.modules)
        sys.path.append(folder)
        sys.modules.update(self.helpers)
        try:
            with chdir(folder):
                yield
        finally:
            sys.path.remove(folder)
            if len(sys.modules) > known:
                for name in list(sys.modules)[known:]:
                    file = getattr(sys.modules[name], "__file__", None) or ""
                    if file.startswith(os.path.join(folder, name.partition(".")[0])):
                        self.helpers[name] = sys.modules[name]
            for name in self.helpers:
                sys.modules.pop(name, None)


def printable(name: str) -> str:
    """With composed accents, and without the control characters that a terminal would obey."""
    return "".join("?" if unicodedata.category(c) in ("Cc", "Cs") else c for c in unicodedata.normalize("NFC", name))


def _inside(folder: Path) -> list[Path]:
    return sorted((path for path in folder.iterdir() if not _LITTER.match(path.name)), key=lambda p: printable(p.name))


def _unpacked(path: Path, scratch: Path) -> Path:
    """A folder that holds what the archive does; any other path as it is."""
    if path.suffix.lower() != ".zip" or path.is_dir():
        return path
    folder = Path(mkdtemp(dir=scratch))
    try:
        with ZipFile(path) as archive:
            parts = archive.infolist()
            if len(parts) > limits.LINES or sum(part.file_size for part in parts) > limits.UNPACKED_BYTES:
                raise BadZipFile
            archive.extractall(folder)
    except Exception:  # each way of packing fails with an error of its own
        raise InvalidInput("entry-zip", name=printable(path.name), limit=limits.UNPACKED_BYTES // 10**6) from None
    return folder


def _files(path: Path, scratch: Path, depth: int = 4) -> list[Path]:
    """The files of one hand-in, in its folders and archives."""
    path = _unpacked(path, scratch)
    if not path.is_dir():
        return [path] if path.is_file() else []
    return [file for inner in _inside(path) for file in _files(inner, scratch, depth - 1)] if depth else []


def _notebook_code(text: str) -> str:
    """The last cell that writes a strategy to a file; or else all the code, less IPython's own commands."""
    cells = ["".join(cell["source"]) for cell in json.loads(text)["cells"] if cell["cell_type"] == "code"]
    writing = [cell for cell in cells if cell.startswith("%%writefile") and _DEFINES_STRATEGY.search(cell)]
    return re.sub(r"(?m)^[%!].*", "", "\n".join(writing[-1:] or cells))


def _source(path: Path) -> str:
    """Empty if the file holds no text."""
    try:
        if path.suffix.lower() == ".ipynb":
            return _notebook_code(disk.read(path, limits.UNPACKED_BYTES))
        return disk.read(path)
    except (ValueError, KeyError, TypeError, RecursionError):
        return ""


def _is_python(path: Path) -> bool:
    return path.suffix.lower() == ".py"


def _strategy_file(handed_in: Path, scratch: Path) -> Path:
    """A lone .py file is taken even with no strategy in it, so that its author is told what is wrong."""
    files = _files(handed_in, scratch)
    defining = [file for file in files if _DEFINES_STRATEGY.search(_source(file))]
    found = list(filter(_is_python, defining)) or defining or list(filter(_is_python, files))
    found = [file for file in found if file.name.lower() == "strategy.py"] or found
    if len(found) == 1:
        return found[0]
    if defining:
        names = ", ".join(quote(file.name) for file in found)
        raise InvalidInput("entry-several", name=printable(handed_in.name), known=names)
    raise InvalidInput("entry-none", name=printable(handed_in.name))


def _helps(path: Path, sources: dict[Path, str]) -> bool:
    """Whether it holds no strategy, and another file imports it or names it."""
    if _DEFINES_STRATEGY.search(sources[path]) or (path.is_dir() and not (path / "__init__.py").exists()):
        return False
    used = rf"^\s*(from|import) .*\b{re.escape(path.stem)}\b|['\"/]{re.escape(path.name)}['\"]"
    return any(re.search(used, source, re.MULTILINE) for other, source in sources.items() if other != path)


def read_folder(
    folder: str | os.PathLike[str], scratch: Path
) -> tuple[dict[str, StrategyFile], dict[str, InvalidInput]]:
    """Each entrant by name, and whatever cannot play, with the reason. Archives are unpacked into `scratch`."""
    entries: dict[str, StrategyFile] = {}
    left_out = {}
    with disk.trying_to("read", folder):
        handed_in = _inside(_unpacked(Path(folder).resolve(), scratch))
    if len(handed_in) > limits.LINES:
        raise InvalidInput("entry-count", name=str(folder)[-200:], n=len(handed_in), limit=limits.PUPILS)
    sources = {path: _source(path) if path.is_file() else "" for path in handed_in}
    for path in handed_in:
        if _helps(path, sources):
            continue
        name = printable(_ENDINGS.sub("", _MOODLE.sub("", path.name)) or path.name)
        while name in entries:
            name += "+"
        try:
            with disk.trying_to("read", printable(path.name)):
                file = _strategy_file(path, scratch)
            entries[name] = StrategyFile(name, file, _source(file))
        except InvalidInput as error:
            left_out[printable(path.name)] = error
    if not 2 <= len(entries) <= limits.PUPILS:
        raise InvalidInput("entry-count", name=str(folder)[-200:], n=len(entries), limit=limits.PUPILS)
    return entries, left_out
