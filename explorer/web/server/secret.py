"""The user's data folder, and the teacher's secret in it."""

import os
import re
import secrets
from pathlib import Path

import platformdirs

from explorer.engine.errors import InvalidInput

DATA_VARIABLE = "RULES_EXPLORER_DATA"
FILE = "teacher-secret"


def data_folder() -> Path:
    return Path(os.environ.get(DATA_VARIABLE) or platformdirs.user_data_path("rules-explorer", appauthor=False))


def teachers_secret(folder: Path) -> str:
    """The same after a restart, so that the teacher's open page is still the teacher's."""
    path = folder / FILE
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch(mode=0o600)
        path.chmod(0o600)
        if not re.fullmatch(rb"[0-9a-f]{48}", path.read_bytes()):
            path.write_text(secrets.token_hex(24), encoding="ascii")
        return path.read_text(encoding="ascii")
    except OSError as error:
        raise InvalidInput("write", name=str(path), cause=error.strerror or "") from None


def matches(shown: str, secret: str) -> bool:
    return bool(secret) and secrets.compare_digest(shown.encode(errors="replace"), secret.encode())
