"""As much of Binder as can be tried with no Docker."""

import re
import sys
from importlib import resources
from urllib.parse import parse_qs, urlsplit

import psutil

from tests.browser.driving import free_port, serving, status_of
from tests.browser.stepping import run_first_cell

REPOSITORY = "https://github.com/owner/name"


def linked_path(clean, *flags):
    return parse_qs(urlsplit(clean.run("rules-explorer", "link", "--repo", REPOSITORY, *flags).strip()).query)[
        "urlpath"
    ][0]


def preinstalled(name):
    """The release of a package that repo2docker installs before it reads our pins."""
    lock = resources.files("repo2docker") / "buildpacks/conda/environment.py-3.11-linux-64.lock"
    return f"{name}=={re.search(rf'/{name}-([0-9.]+)-', lock.read_text())[1]}"


def megabytes(server):
    process = psutil.Process(server.pid)
    return round(sum(one.memory_info().rss for one in (process, *process.children(recursive=True))) / 1e6)


def test_binders_steps_then_both_links_under_a_prefix_with_a_token(clean, new_user):
    recipe = clean.run(sys.executable, "-m", "repo2docker", "--no-build", clean.clone)
    assert all(part in recipe for part in ("binder/requirements.txt", "binder/postBuild"))
    assert re.search(r"py\W\w*3\W\w*11", recipe), "runtime.txt was not read"
    pins = (clean.clone / "binder" / "requirements.txt").read_text().splitlines()
    clean.install("--no-deps", preinstalled("notebook"))
    clean.install("--compile-bytecode", "-r", clean.clone / "binder" / "requirements.txt")
    assert set(clean.run("pip", "freeze").splitlines()) <= set(pins), "a package is not pinned"
    clean.run("./binder/postBuild", cwd=clean.clone)
    clean.run("pip", "check")
    assert "already signed" in clean.run("jupyter-trust", "notebooks/fr/start.ipynb", cwd=clean.clone)
    assert "PromptConnection" in clean.run("jupyter-lab", "--show-config")

    port = free_port()
    flags = [
        f"--port={port}",
        "--ServerApp.base_url=/user/pupil/",
        "--IdentityProvider.token=test",
        "--no-browser",
        "--allow-root",
    ]
    binder = {"PATH": clean.path, "BINDER_REPO_URL": REPOSITORY, "CPU_LIMIT": "1.0"}
    with serving([clean.bin / "jupyter-lab", *flags], port, cwd=clean.clone, **binder) as server:
        base = f"{server.url}user/pupil/"
        assert status_of(f"{base}api/contents") == 403
        user = new_user().open(f"{base}{linked_path(clean, '--lang', 'fr', '--lesson', 'pegs')}&token=test")
        user.click("t8")
        user.sees("peut perdre votre travail")
        user.press("Quitter la leçon", "Explorer", "Labo")
        user.unfold("Votre propre expérience")
        user.press("Simuler")
        user.sees("Durée moyenne")
        print(f"Binder, after a lesson and a simulation: {megabytes(server)} MB")
        user.press("Partager")
        assert "token" not in user.side.get_by_label("Lien", exact=True).input_value()
        user.press("Télécharger mon travail")
        assert "rules-explorer-game" in user.download("Télécharger la partie").read_text()
        user.page.goto("about:blank")

        assert status_of(f"{base}rules-explorer/") == 503  # it is its user's alone, until there is a class
        teacher = new_user().open(f"{base}{linked_path(clean, '--lang', 'fr')}&token=test")
        assert "token" not in teacher.page.url
        teacher.press("Enseigner", "Classe")
        teacher.page.locator('[data-act="start"]').click()
        code = teacher.page.locator(".rx-class-code").inner_text()
        teacher.sees("/user/pupil/rules-explorer")
        pupil = new_user().open(f"{base}rules-explorer/?class={code}")
        pupil.choose("Choose a made-up name", "Otter")
        pupil.page.locator('[data-act="join"]').click()
        teacher.sees("Otter")
        assert pupil.context.request.get(f"{base}api/contents").status == 403
        print(f"Binder, with a class: {megabytes(server)} MB")
        for one in (pupil, teacher):
            one.page.goto("about:blank")

        path = linked_path(clean, "--lab")
        server.url = base
        lab = run_first_cell(new_user().page, server, path.removeprefix("lab/tree/"))
        lab.press("Computer plays")
        lab.sees("Blue to play")
        assert not lab.page.get_by_text("official Jupyter news").count()
        lab.page.goto("about:blank")
