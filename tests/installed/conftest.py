import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.browser.conftest import browser, new_user  # noqa: F401


class Clean:
    """A new environment, and a clone of the repository, both outside the checkout."""

    def __init__(self, folder):
        self.folder, self.clone, self.bin = folder, folder / "clone", folder / "env" / "bin"
        self.path = f"{self.bin}{os.pathsep}{os.environ['PATH']}"
        self.run("git", "clone", "--quiet", Path(__file__).parents[2], self.clone)
        self.run(sys.executable, "-m", "venv", folder / "env")

    def run(self, *command, cwd=None):
        done = subprocess.run(
            command, cwd=cwd or self.folder, env=os.environ | {"PATH": self.path}, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
        return done.stdout

    def install(self, *wanted):
        """With uv, which takes seconds where pip takes a minute."""
        self.run(sys.executable, "-m", "uv", "pip", "install", "--python", self.bin / "python", *wanted)


@pytest.fixture
def clean(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    return Clean(tmp_path)
