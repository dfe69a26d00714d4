import ast
import doctest
import re
import subprocess
import sys
from fnmatch import fnmatch
from pathlib import Path

import nbformat
import pytest

from explorer.engine.spec import GAMES, featured

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "explorer"
# The registry, the two functions that start our games, and the frozen tables of version 1.
MAY_NAME_A_GAME = ["games/__init__.py", "api.py", "__init__.py", "files/version1.py"]
STILL_NAMING_A_GAME = ["ui/*", "view/geometry.py", "view/artwork.py", "web/*", "text/*/interface.ftl"]


def test_only_its_own_folder_names_a_game_or_one_of_its_rules():
    ids = [law.id for game in featured() for law in GAMES[game].laws]
    naming = re.compile(rf"(?i:{'|'.join(featured())})|\b({'|'.join(ids)})\b")
    excused = [*MAY_NAME_A_GAME, *STILL_NAMING_A_GAME, *(f"games/{game}/*" for game in featured())]
    found = {}
    for path in PACKAGE.rglob("*"):
        name = path.relative_to(PACKAGE).as_posix()
        if path.suffix in (".py", ".ftl", ".toml", ".js", ".css") and not any(fnmatch(name, one) for one in excused):
            found[name] = [match[0] for match in naming.finditer(path.read_text(encoding="utf-8"))]
    assert len(found) > 50
    assert {name: words for name, words in found.items() if words} == {}


def test_in_the_api_only_the_two_starting_functions_name_a_game():
    body = ast.parse((PACKAGE / "api.py").read_text(encoding="utf-8")).body
    naming = [node for node in body if re.search("|".join(featured()), ast.unparse(node), re.IGNORECASE)]
    assert [getattr(node, "name", node.lineno) for node in naming] == featured()


@pytest.mark.parametrize("game", featured())
def test_every_rule_has_a_test_named_for_it(game):
    named = set(re.findall(r"def test_([sph]\d+)_", (ROOT / "tests" / f"test_{game}_rules.py").read_text()))
    assert named == {law.id.lower() for law in GAMES[game].laws}


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_examples_in_the_docs_run(page):
    text = (ROOT / page).read_text(encoding="utf-8").replace("```", "\n")
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, page, page, 0))
    assert results.attempted
    assert not results.failed


def test_a_changed_rule_fails_nbval(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTEST_ADDOPTS", raising=False)
    notebook = nbformat.read(ROOT / "notebooks" / "sniggle.ipynb", 4)
    first = next(cell for cell in notebook.cells if cell.cell_type == "code")
    no_shelter = "from explorer.games.sniggle import fast, laws\nlaws.protects = lambda *_: False\n"
    no_shelter += "stop = fast.FastSniggle.stop\n"
    no_shelter += "fast.FastSniggle.stop = lambda r, t, p, s: r.board.kind[s] != 'field' and stop(r, t, p, s)\n"
    first.source = no_shelter + first.source
    nbformat.write(notebook, tmp_path / "changed.ipynb")
    (tmp_path / "conftest.py").write_text((ROOT / "notebooks" / "conftest.py").read_text())
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "-q"],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert "2 failed, 5 passed" in done.stdout
    assert "'h4'" in done.stdout


def test_every_notebook_has_a_french_twin_with_the_same_cells():
    for path in (ROOT / "notebooks").glob("*.ipynb"):
        if path.stem != "app":
            english, french = (nbformat.read(one, 4).cells for one in (path, path.parent / "fr" / path.name))
            assert [cell.cell_type for cell in english] == [cell.cell_type for cell in french]
            assert english[0] != french[0]
