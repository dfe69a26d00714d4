"""Classes on disk, in SQLite. Each row is one class, pupil, question or table, as JSON."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import Any, Literal

from explorer.engine.errors import InvalidInput

FILE, VERSION = "classes.sqlite", 1
RowKind = Literal["classes", "pupils", "polls", "tables"]
KINDS: tuple[RowKind, ...] = ("classes", "pupils", "polls", "tables")


class Store:
    """A write is done when it returns, so whatever a page has been told outlasts a killed server."""

    def __init__(self, folder: Path) -> None:
        import sqlite3  # which a browser's Python may lack, and never needs

        self.path, self._lock, self._trouble = folder / FILE, Lock(), (OSError, sqlite3.Error)
        with self._access("read"):
            folder.mkdir(parents=True, exist_ok=True)
            os.close(os.open(self.path, os.O_CREAT | os.O_RDWR, 0o600))
            self._db = sqlite3.connect(self.path, check_same_thread=False, isolation_level=None)
            (found,) = self._db.execute("PRAGMA user_version").fetchone()
            if found > VERSION:
                self._db.close()
                raise InvalidInput("version", found=found, latest=VERSION).at(field=str(self.path))
            for setting in ("journal_mode = WAL", "synchronous = NORMAL", "secure_delete = ON"):
                self._db.execute(f"PRAGMA {setting}")
            for kind in KINDS:
                self._db.execute(f"CREATE TABLE IF NOT EXISTS {kind} (code, id, data, PRIMARY KEY (code, id))")
            self._db.execute(f"PRAGMA user_version = {VERSION}")

    @contextmanager
    def _access(self, doing: str) -> Iterator[None]:
        try:
            with self._lock:
                yield
        except self._trouble as error:
            raise InvalidInput(doing, name=str(self.path), cause=str(error)) from None

    def codes(self) -> list[str]:
        with self._access("read"):
            return [code for (code,) in self._db.execute("SELECT code FROM classes ORDER BY rowid")]

    def rows(self, kind: RowKind, code: str) -> dict[int, Any]:
        with self._access("read"):
            found = self._db.execute(f"SELECT id, data FROM {kind} WHERE code = ? ORDER BY id", [code]).fetchall()
        return {number: json.loads(data) for number, data in found}

    def put(self, kind: RowKind, code: str, number: int, data: object) -> None:
        with self._access("write"):
            self._db.execute(
                f"INSERT INTO {kind} VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET data = excluded.data",
                [code, number, json.dumps(data, ensure_ascii=False, separators=(",", ":"))],
            )

    def drop(self, kind: RowKind, code: str, number: int) -> None:
        with self._access("write"):
            self._db.execute(f"DELETE FROM {kind} WHERE code = ? AND id = ?", [code, number])
            self.checkpoint()

    def drop_class(self, code: str) -> None:
        with self._access("write"):
            for kind in reversed(KINDS):  # its own row goes last, so that a delete cut short can be done again
                self._db.execute(f"DELETE FROM {kind} WHERE code = ?", [code])
            self.checkpoint()

    def checkpoint(self) -> None:
        """The log beside the file still holds the old rows."""
        self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        with self._lock:
            self._db.close()
