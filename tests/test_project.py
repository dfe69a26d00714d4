import ast
import doctest
import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from explorer.games import GAMES

ROOT = Path(__file__).parent.parent
LAYERS = ["text", "engine", "games", "files", "analysis", "lessons", "view", "paper", "web", "ui"]
ONLY_IN = {"plotly": "ui", "ipywidgets": "ui", "anywidget": "ui", "voila": "web"}


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_imports_only_those_below_it(layer):
    for path in (ROOT / "explorer" / layer).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                for name in node.names:
                    package, part, *_ = f"{getattr(node, 'module', name.name)}.{name.name}".split(".")
                    assert package != "explorer" or part in ("shipped", *LAYERS[: LAYERS.index(layer) + 1]), path
                    assert ONLY_IN.get(package, layer) == layer and package not in ("pickle", "marshal"), path


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_has_a_test_named_for_it(game):
    named = set(re.findall(r"def test_([sph]\d+)_", (ROOT / "tests" / f"test_{game}_rules.py").read_text()))
    assert named == {rule.lower() for rule in GAMES[game].rules.MARKS}


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_examples_in_the_docs_run(page):
    text = (ROOT / page).read_text(encoding="utf-8").replace("```", "\n")
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, page, page, 0))
    assert results.attempted and not results.failed


def test_a_changed_rule_fails_nbval(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTEST_ADDOPTS", raising=False)
    notebook = nbformat.read(ROOT / "notebooks" / "sniggle.ipynb", 4)
    first = next(cell for cell in notebook.cells if cell.cell_type == "code")
    no_shelter = "from explorer.games.sniggle.rules import SniggleRules as R\nstop = R.stop\n"
    no_shelter += "R.stop = lambda *a: None if stop(*a) == 'S10' else stop(*a)\n"
    first.source = no_shelter + first.source
    nbformat.write(notebook, tmp_path / "changed.ipynb")
    (tmp_path / "conftest.py").write_text((ROOT / "notebooks" / "conftest.py").read_text())
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "-q"],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert "2 failed, 5 passed" in done.stdout and "'h4'" in done.stdout


def test_every_notebook_has_a_french_twin_with_the_same_cells():
    for path in (ROOT / "notebooks").glob("*.ipynb"):
        if path.stem != "app":
            english, french = (nbformat.read(one, 4).cells for one in (path, path.parent / "fr" / path.name))
            assert [cell.cell_type for cell in english] == [cell.cell_type for cell in french] and english[0] != french[
                0
            ]
