import ast
import doctest
import re
from fnmatch import fnmatch
from pathlib import Path

import pytest

from explorer.engine.spec import GAMES, featured

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "explorer"
# The registry, the two functions that start our games, and the frozen tables of version 1.
MAY_NAME_A_GAME = ["games/__init__.py", "api.py", "__init__.py", "files/codes.py", "app/keep/migrations.py"]


def test_only_its_own_folder_names_a_game_or_one_of_its_rules():
    ids = [law.id for game in featured() for law in GAMES[game].laws]
    naming = re.compile(rf"(?i:{'|'.join(featured())})|\b({'|'.join(ids)})\b")
    excused = [*MAY_NAME_A_GAME, *(f"games/{game}/*" for game in featured())]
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
    named = set(re.findall(r"def test_([sph]\d+)_", (ROOT / "tests" / "games" / f"test_{game}_rules.py").read_text()))
    assert named == {law.id.lower() for law in GAMES[game].laws}


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_examples_in_the_docs_run(page, forgetting_games):
    text = (ROOT / page).read_text(encoding="utf-8").replace("```", "\n")
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, page, page, 0))
    assert results.attempted
    assert not results.failed
