import shutil
import sys
import tomllib
from pathlib import Path
from zipfile import ZipFile

from explorer.shipped import NOTEBOOKS
from tests.browser.driving import app_server, lab_server
from tests.browser.stepping import run_first_cell


def check_product(clean, user, name):
    assert "162 squares" in clean.run("rules-explorer", "check", "sniggle")
    assert "corrigé" in clean.run("rules-explorer", "worksheet", "pegs", "--lang", "fr")
    assert '"games": 4' in clean.run("rules-explorer", "simulate", "sniggle", "--games", "4", "--json")
    assert f"{len(list(NOTEBOOKS.rglob('*.ipynb')))} notebooks copied" in clean.run("rules-explorer", "notebooks", name)
    clean.run("jupyter", "nbconvert", "--to=handout", "--execute", f"{name}/fr/start.ipynb")
    assert "Plotly.newPlot" in (clean.folder / name / "fr" / "start.html").read_text(encoding="utf-8")
    clean.run("jupyter", "execute", f"{name}/2-maths/7-own-game.ipynb")  # it needs the example game
    with app_server("--ready", "0", python=str(clean.bin / "python")) as server:
        user.open(f"{server.url}?lang=fr&lesson=sniggle").click("h3", "i5")
        user.sees("Bravo")
        user.page.goto("about:blank")


def test_a_wheel_works_and_touches_no_file_that_is_not_ours(clean, new_user):
    settings = clean.folder / "env" / "etc" / "jupyter" / "jupyter_config.json"
    settings.parent.mkdir(parents=True)
    settings.write_text('{"School": {}}')
    clean.run(sys.executable, "-m", "build", "--installer=uv", "--outdir", "dist", clean.clone)
    wheel = next(clean.folder.glob("dist/*.whl"))
    names = ZipFile(wheel).namelist()
    assert [name for name in names if ".data/" in name and "rules-explorer" not in Path(name).name] == []
    assert any(name.endswith("licenses/docs/LICENSE.txt") for name in names)
    clean.run("pip", "install", "--quiet", wheel)
    size = sum(path.lstat().st_blocks for path in (clean.folder / "env").rglob("*")) * 512 / 2**20
    print(f"The environment takes {size:.0f} MB")
    assert size <= 620
    shutil.rmtree(clean.clone)
    check_product(clean, new_user(), "from-wheel")
    clean.run("pip", "uninstall", "--yes", "rules-explorer")
    assert settings.read_text() == '{"School": {}}'


def test_a_git_url_works_with_the_lowest_version_of_each_dependency_and_an_older_notebook(clean, new_user):
    needed = tomllib.loads((clean.clone / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    clean.install("--resolution=lowest-direct", *needed, "notebook>=7.2")
    before = set(clean.run("pip", "freeze").splitlines())
    clean.run("pip", "install", "--quiet", f"git+file://{clean.clone}")
    assert before < set(clean.run("pip", "freeze").splitlines()), "something was upgraded"
    clean.run("pip", "check")
    shutil.rmtree(clean.clone)
    check_product(clean, new_user(), "from-git")
    with lab_server(clean.folder / "from-git", python=str(clean.bin / "python")) as server:
        page = new_user().page
        lab = run_first_cell(page, server, "start.ipynb")
        lab.press("Computer plays")
        lab.sees("Blue to play")
        page.goto("about:blank")
