"""All the classes of one server."""

from pathlib import Path


class School:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def in_session(self) -> bool:
        """Whether pupils may be waiting for this server."""
        return False
