import shutil
import sys

from explorer.shipped import NOTEBOOKS
from tests.browser.driving import app_server


def check_product(clean, user, name):
    assert "162 squares" in clean.run("rules-explorer", "check", "sniggle")
    assert "corrigé" in clean.run("rules-explorer", "worksheet", "pegs", "--lang", "fr")
    assert '"games": 4' in clean.run("rules-explorer", "simulate", "sniggle", "--games", "4", "--json")
    assert f"{len(list(NOTEBOOKS.rglob('*.ipynb')))} notebooks copied" in clean.run("rules-explorer", "notebooks", name)
    clean.run("jupyter", "execute", f"{name}/fr/start.ipynb")
    clean.run("jupyter", "execute", f"{name}/2-maths/7-own-game.ipynb")  # it needs the example game
    with app_server("--ready", "0", python=str(clean.bin / "python")) as server:
        user.open(f"{server.url}?lang=fr&lesson=sniggle").click("h3", "i5")
        user.sees("Bravo")
        user.page.goto("about:blank")


def test_everything_works_from_a_wheel_and_from_a_git_url(clean, new_user):
    clean.run(sys.executable, "-m", "build", "--outdir", "dist", clean.clone)
    clean.run("pip", "install", "--quiet", next(clean.folder.glob("dist/*.whl")))
    size = sum(path.lstat().st_blocks for path in (clean.folder / "env").rglob("*")) * 512 / 2**20
    print(f"The environment takes {size:.0f} MB")
    assert size <= 620
    moved = shutil.move(clean.clone, clean.folder / "elsewhere")
    check_product(clean, new_user(), "from-wheel")
    clean.run("pip", "uninstall", "--yes", "rules-explorer")
    clean.run("pip", "install", "--quiet", f"git+file://{moved}")
    shutil.rmtree(moved)
    check_product(clean, new_user(), "from-git")
