"""Every dependency comes as a wheel on each system and Python that we support, and fits Windows' paths.

uv chooses the packages, because `pip download --platform` reads their markers for the machine that it runs on.
"""

import subprocess
import sys
import zipfile
from pathlib import Path, PureWindowsPath

import pytest

PROJECT = Path(__file__).parents[2] / "pyproject.toml"
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
WINDOWS = "x86_64-pc-windows-msvc"
SYSTEMS = (WINDOWS, "x86_64-apple-darwin", "aarch64-apple-darwin", "x86_64-manylinux_2_28")
# Where "Extract all" puts GitHub's archive.
DOWNLOADS = PureWindowsPath(r"C:\Users\firstname.lastname.SCHOOL\Downloads\rules-explorer-main\rules-explorer-main")
LONGEST_PATH = 259


def python_m(*command):
    done = subprocess.run([sys.executable, "-m", *map(str, command)], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-2000:]
    return done.stdout


def wheels_for(system, python):
    flags = ["--no-header", "--no-annotate", f"--python-platform={system}", f"--python-version={python}"]
    return python_m("uv", "pip", "compile", "--only-binary=:all:", "--no-python-downloads", *flags, PROJECT).split()


@pytest.mark.parametrize("python", PYTHONS)
@pytest.mark.parametrize("system", SYSTEMS)
def test_every_dependency_has_a_wheel(system, python):
    names = {pin.partition("==")[0] for pin in wheels_for(system, python)}
    assert "jupyterlab" in names
    assert ("pywinpty" in names) == (system == WINDOWS)


def test_every_installed_path_fits_under_a_windows_downloads_folder(tmp_path):
    flags = ["--only-binary=:all:", "--platform=win_amd64", f"--python-version={PYTHONS[-1]}", "--no-deps"]
    python_m("pip", "download", *flags, "--dest", tmp_path, *wheels_for(WINDOWS, PYTHONS[-1]))
    paths = []
    for wheel in tmp_path.glob("*.whl"):
        with zipfile.ZipFile(wheel) as archive:
            for name in archive.namelist():
                _, is_data, inside = name.partition(".data/data/")
                path = DOWNLOADS / ".venv" / (inside if is_data else f"Lib/site-packages/{name}")
                compiled = path.parent / "__pycache__" / f"{path.stem}.cpython-314.pyc"
                paths.append(str(compiled if path.suffix == ".py" else path))
    longest = max(paths, key=len)
    print(f"The longest path has {len(longest)} characters, {len(str(DOWNLOADS))} of them the folder's")
    assert len(longest) <= LONGEST_PATH, longest
