"""A real JupyterHub on this machine, set up with the lines of docs/hosting.md."""

import re

from tests.browser.driving import free_port, serving, status_of
from tests.browser.other_browsers import soon

HUB = """
c.JupyterHub.bind_url = "http://127.0.0.1:{port}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{hub_port}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{proxy_port}"
c.ConfigurableHTTPProxy.command = ["{folder}/node_modules/.bin/configurable-http-proxy"]
c.JupyterHub.authenticator_class = "dummy"
c.Authenticator.allow_all = True
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = "{folder}/homes/{{username}}"
c.Spawner.args += ["--allow-root"]
c.Spawner.http_timeout = 120
"""


def test_a_hubs_link_opens_the_app_and_then_a_class(clean, new_user, tmp_path):
    clean.install(clean.clone, "jupyterhub>=6,<7")
    clean.run("npm", "install", "--prefix", tmp_path, "configurable-http-proxy@5")
    manual = (clean.clone / "docs" / "hosting.md").read_text(encoding="utf-8")
    documented, port = re.search(r"# jupyterhub_config.py\n(.*?)```", manual, re.DOTALL)[1], free_port()
    settings = HUB.format(port=port, hub_port=free_port(), proxy_port=free_port(), folder=tmp_path)
    (tmp_path / "jupyterhub_config.py").write_text(documented + settings)
    with serving([clean.bin / "jupyterhub"], port, cwd=tmp_path, PATH=clean.path) as hub:
        soon(lambda: status_of(f"{hub.url}hub/login") == 200)
        teacher, app = new_user(), f"{hub.url}user/teacher/rules-explorer/"
        teacher.page.goto(clean.run("rules-explorer", "link", "--hub", hub.url, "--lesson", "sniggle").strip())
        teacher.page.get_by_label("Username").fill("teacher")
        teacher.page.keyboard.press("Enter")
        teacher.wait_for_board(120_000).click("h3", "i5")
        teacher.sees("1 of 24 solved")
        assert (tmp_path / "homes" / "teacher" / "notebooks" / "start.ipynb").is_file()
        assert status_of(app) == 503  # it is its user's alone, until there is a class

        teacher.open(f"{hub.url}hub/user-redirect/voila/render/notebooks/app.ipynb?page=class")  # a link of 1.0
        teacher.page.locator('[data-act="start"]').click()
        code = teacher.page.locator(".rx-class-code").inner_text()
        pupil = new_user().open(f"{app}?class={code}")
        pupil.type("First name or nickname", "Ana")
        pupil.page.keyboard.press("Enter")
        teacher.sees("Ana")
        assert pupil.context.request.get(f"{hub.url}user/teacher/api/contents").status == 403
        for one in (pupil, teacher):
            one.page.goto("about:blank")
