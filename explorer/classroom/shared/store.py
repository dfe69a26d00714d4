"""Classes on disk, in SQLite. Each row is one class, pupil, poll or table, as JSON."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import RLock
from typing import Literal

from explorer.engine import InvalidInput

FILE, VERSION = "classes.sqlite", 3
LOCK_FILE, ADDRESS_FILE = "server.lock", "server-address"
RowKind = Literal["classes", "pupils", "polls", "tables"]
KINDS: tuple[RowKind, ...] = ("classes", "pupils", "polls", "tables")
# An exclusive connection needs no shared-memory file, which a full disk would have no room for.
_SETTINGS = ("locking_mode = EXCLUSIVE", "synchronous = NORMAL", "secure_delete = ON")


class Store:
    """One folder's classes, locked against other servers until `close`.

    A change is on disk when `put` returns. If the disk refuses it, it waits in memory, `write_error` says why, and
    every later change or `flush` tries again.
    """

    def __init__(self, folder: Path) -> None:
        # A browser's Python has neither of these, and never opens a store.
        import sqlite3

        from filelock import FileLock, Timeout

        self.path, self.write_error = folder / FILE, ""
        self._lock, self._errors = RLock(), (OSError, sqlite3.Error)
        self._unwritten: dict[tuple[RowKind, str, int], str | bytes | None] = {}  # None deletes the row
        self._folder_lock = FileLock(folder / LOCK_FILE, blocking=False, thread_local=False)
        with self._reading():
            folder.mkdir(parents=True, exist_ok=True)
            try:
                self._folder_lock.acquire()
            except Timeout:
                raise _already_running(folder) from None
        try:
            with self._reading():
                (folder / ADDRESS_FILE).unlink(missing_ok=True)
                os.close(os.open(self.path, os.O_CREAT | os.O_RDWR, 0o600))
                self._db = sqlite3.connect(self.path, check_same_thread=False)
                self._version = self._open()
        except InvalidInput:
            self._folder_lock.release()
            raise
        self.flush()

    def _open(self) -> int:
        """The file's version, which is 0 for a new file."""
        try:
            for setting in _SETTINGS:
                self._db.execute(f"PRAGMA {setting}")
            version: int = self._db.execute("PRAGMA user_version").fetchone()[0]
            if version > VERSION:
                raise InvalidInput("version", found=version, latest=VERSION).at(field=str(self.path))
        except Exception:
            self._db.close()
            raise
        return version

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            with self._lock:
                yield
        except self._errors as error:
            raise InvalidInput("read", name=str(self.path), cause=str(error)) from None

    def note_address(self, address: str) -> None:
        """Leave this server's address for a second server to name."""
        with suppress(OSError):  # the disk may be full
            self.path.with_name(ADDRESS_FILE).write_text(address, encoding="utf-8")

    def codes(self) -> list[str]:
        """The code of each class on disk, even one that has lost its own row."""
        with self._reading():
            query = " UNION ".join(f"SELECT code FROM {kind}" for kind in KINDS)
            return [code for (code,) in self._db.execute(query)] if self._version else []

    def rows(self, kind: RowKind, code: str) -> dict[int, bytes]:
        """The JSON of a class's rows on disk, by id. It is not parsed, since any row may be damaged."""
        with self._reading():
            query = f"SELECT id, CAST(coalesce(data, '') AS BLOB) FROM {kind} WHERE code = ? ORDER BY id"
            return dict(self._db.execute(query, [code])) if self._version else {}

    def put(self, kind: RowKind, code: str, number: int, data: object) -> None:
        """Bytes are stored as they are, and anything else as JSON."""
        text = data if isinstance(data, bytes) else json.dumps(data, ensure_ascii=False, separators=(",", ":"))
        with self._lock:
            self._unwritten[kind, code, number] = text
            self.flush()

    def drop(self, kind: RowKind, code: str, *numbers: int) -> None:
        with self._lock:
            self._unwritten |= {(kind, code, number): None for number in numbers}
            self.checkpoint()

    def drop_class(self, code: str) -> None:
        with self._lock:
            stored = [(kind, code, number) for kind in KINDS for number in self.rows(kind, code)]
            self._unwritten |= dict.fromkeys([*stored, *(row for row in self._unwritten if row[1] == code)])
            self.checkpoint()

    def flush(self) -> None:
        """Write all that waits, in one transaction."""
        with self._lock:
            try:
                if self._version < VERSION:
                    self._upgrade()
                with self._db:
                    for (kind, code, number), text in self._unwritten.items():
                        self._write(kind, code, number, text)
            except self._errors as error:
                self.write_error = str(error)
            else:
                self._unwritten, self.write_error = {}, ""

    def _upgrade(self) -> None:
        """Older rows are read as they are: later versions only add fields to their JSON."""
        self._db.execute("PRAGMA journal_mode = WAL")
        for kind in KINDS:
            self._db.execute(f"CREATE TABLE IF NOT EXISTS {kind} (code, id, data, PRIMARY KEY (code, id))")
        self._db.execute(f"PRAGMA user_version = {VERSION}")
        self._version = VERSION

    def _write(self, kind: RowKind, code: str, number: int, text: str | bytes | None) -> None:
        if text is None:
            self._db.execute(f"DELETE FROM {kind} WHERE code = ? AND id = ?", [code, number])
        else:
            self._db.execute(f"INSERT OR REPLACE INTO {kind} VALUES (?, ?, ?)", [code, number, text])

    def checkpoint(self) -> None:
        """Move everything from the -wal file to the main file, so that a copy of that alone is whole."""
        with self._lock:
            self.flush()
            with suppress(*self._errors):  # with no room, it all stays safe in the -wal file
                self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        """Write what waits, close the file and unlock the folder. Raises if some changes could not be written."""
        with self._lock:
            if not self._folder_lock.is_locked:
                return
            self.checkpoint()
            self._db.close()
            self._folder_lock.release()
            if self._unwritten:
                raise InvalidInput("changes-lost", name=str(self.path), cause=self.write_error)


def _already_running(folder: Path) -> InvalidInput:
    address = ""
    with suppress(OSError):  # the other server may be only starting
        address = (folder / ADDRESS_FILE).read_text(encoding="utf-8", errors="replace")
    return InvalidInput("server-running", folder=str(folder), address=address, known="yes" if address else "no")
