"""The saved notebooks. nbval itself runs them."""

import ast
import re
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import nbformat
import pytest
from nbformat.sign import NotebookNotary

import explorer
from explorer.engine.spec import GAMES, featured
from explorer.web.jupyter.lab import copy_notebooks
from tests.refresh import source_of

ROOT = Path(__file__).parent.parent
LESSONS = sorted(path for path in (ROOT / "notebooks").glob("**/[!.]*.ipynb") if ".ipynb_checkpoints" not in path.parts)
NAMES = [path.relative_to(ROOT / "notebooks") for path in LESSONS]
ENGLISH = [name for name in NAMES if not {"fr", "solutions"} & set(name.parts)]


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: str(path.relative_to(ROOT / "notebooks")))
def test_a_saved_notebook_is_small_and_holds_each_figure_as_a_png_beside_a_checked_text(path):
    assert path.stat().st_size < 500_000
    cells = [cell for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]
    drawing = [cell for cell in cells if re.search(r"(?i)figure\(|Stepper\(", cell.source)]
    assert drawing
    for cell in drawing:
        kinds = {kind for output in cell.outputs for kind in output.get("data", ["text/plain"])}
        assert kinds == {"image/png", "text/plain"}, cell.source


@pytest.mark.parametrize("folder", ["", "fr"])
@pytest.mark.parametrize("game", featured())
def test_a_games_notebook_has_a_figure_for_each_rule_of_the_sheet(game, folder):
    cells = nbformat.read(ROOT / "notebooks" / folder / "1-rules" / f"{game}.ipynb", 4).cells
    headings = [text.source.splitlines()[0] for text, code in pairwise(cells) if "figure(" in code.source]
    taught = set(re.findall(r"\b[A-Z]\d+\b", " ".join(headings)))
    assert taught == {law.id for law in GAMES[game].laws if law.mark != "option"}


@pytest.mark.parametrize("name", NAMES, ids=str)
def test_every_name_that_the_prose_suggests_is_imported(name):
    cells = nbformat.read(ROOT / "notebooks" / name, 4).cells
    prose, code = ("\n".join(cell.source for cell in cells if cell.cell_type == kind) for kind in ("markdown", "code"))
    suggested = {
        word for span in re.findall("`(.*?)`", prose) for word in re.findall(r"(?<![.\w-])\w+(?![\w=-])", span)
    }
    imported = set(re.findall(r"\w+", " ".join(re.findall(r"from explorer import (\([^)]*|.*)", code))))
    assert suggested & set(explorer.__all__) <= imported


def test_only_fresh_copies_are_trusted(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    (tmp_path / "work").mkdir()
    nbformat.write(nbformat.v4.new_notebook(), tmp_path / "work" / "start.ipynb")
    copy_notebooks(tmp_path / "work")
    with NotebookNotary() as notary:
        paths = (tmp_path / "work").rglob("*.ipynb")
        doubted = [path for path in paths if not notary.check_signature(nbformat.read(path, 4))]
    assert doubted == [tmp_path / "work" / "start.ipynb"]


def test_a_changed_rule_fails_nbval(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTEST_ADDOPTS", raising=False)
    notebook = nbformat.read(ROOT / "notebooks" / "1-rules" / "sniggle.ipynb", 4)
    first = next(cell for cell in notebook.cells if cell.cell_type == "code")
    no_shelter = "from explorer.games.sniggle import fast, laws\nlaws.protects = lambda *_: False\n"
    no_shelter += "stop = fast.FastSniggle.stop\n"
    no_shelter += "fast.FastSniggle.stop = lambda r, t, p, s: r.board.kind[s] != 'field' and stop(r, t, p, s)\n"
    first.source = no_shelter + first.source
    nbformat.write(notebook, tmp_path / "changed.ipynb")
    (tmp_path / "conftest.py").write_text((ROOT / "notebooks" / "conftest.py").read_text())
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "-q", "--exitfirst"],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert done.returncode == pytest.ExitCode.TESTS_FAILED
    assert "moves 1 from h3 to h4" in done.stdout


class WithoutWords(ast.NodeTransformer):
    """Leaves out the choice of language, and of each string all but its squares and numbers."""

    def visit_Constant(self, node):
        is_text = isinstance(node.value, str)
        return ast.Constant(" ".join(re.findall(r"\b[a-z]*\d+", node.value))) if is_text else node

    def visit_JoinedStr(self, node):
        return ast.Tuple([self.visit(part.value) for part in node.values if isinstance(part, ast.FormattedValue)])

    def visit_alias(self, node):
        return None if node.name == "set_language" else node

    def visit_Expr(self, node):
        return None if ast.unparse(node).startswith("set_language(") else self.generic_visit(node)


def code_of(path):
    cells = nbformat.read(source_of(path), 4).cells
    sources = [re.sub(r"^%%writefile .*", "", cell.source) if cell.cell_type == "code" else "" for cell in cells]
    return [ast.unparse(WithoutWords().visit(ast.parse(source))) for source in sources]


@pytest.mark.parametrize("name", ENGLISH, ids=str)
def test_every_notebook_has_a_french_twin_with_the_same_code(name):
    assert code_of(ROOT / "notebooks" / "fr" / name) == code_of(ROOT / "notebooks" / name)
