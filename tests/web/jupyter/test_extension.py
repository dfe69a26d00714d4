"""A class under a Jupyter server that has a prefix and a token, as on Binder or a hub."""

import json
import time
from http.cookiejar import CookieJar
from urllib.error import HTTPError

import psutil
import pytest
import websocket

from explorer import shipped
from tests.browser.driving import PYTHON, User, fetch, free_port, serving, status_of
from tests.browser.kernel_client import KernelClient
from tests.browser.other_browsers import soon

TOKEN = "the-jupyter-token"


@pytest.fixture(scope="module")
def jupyter(tmp_path_factory):
    port, folder = free_port(), tmp_path_factory.mktemp("home")
    flags = [f"--port={port}", "--ServerApp.base_url=/user/ada/", "--allow-root"]
    binder = {"BINDER_REPO_URL": "https://github.com/owner/name", "JUPYTER_TOKEN": TOKEN, "JUPYTERHUB_API_TOKEN": TOKEN}
    binder["JUPYTER_CONFIG_PATH"] = str(shipped.PACKAGE / "web" / "jupyter" / "etc")  # as an install has it
    with serving([PYTHON, "-m", "jupyter_server", *flags], port, cwd=folder, **binder) as server:
        server.base = f"{server.url}user/ada/"
        server.start, server.app = f"{server.base}rules-explorer-start", f"{server.base}rules-explorer/"
        yield server
        left = class_servers(server)
    soon(lambda: all(not one.is_running() or one.status() == psutil.STATUS_ZOMBIE for one in left))


def class_servers(jupyter):
    return [child for child in psutil.Process(jupyter.pid).children() if "explorer.app.shell.hosted" in child.cmdline()]


def enter(jupyter):
    return KernelClient(f"{jupyter.start}?lang=fr&token={TOKEN}").open()


def start_class(jupyter):
    teacher = enter(jupyter)
    teacher.act("start")
    soon(lambda: status_of(jupyter.app) == 200)
    return teacher


@pytest.fixture
def in_class(jupyter):
    teacher = start_class(jupyter)
    yield
    teacher.act("show_view:manage")
    teacher.act("end")
    soon(lambda: status_of(jupyter.app) == 503)


@pytest.mark.slow
def test_only_jupyters_user_starts_the_class_server(jupyter):
    assert status_of(jupyter.app) == 503
    for query in ("", "?token=wrong"):
        with fetch(jupyter.start + query) as reply:
            assert "/login?" in reply.url
    assert not class_servers(jupyter)
    teacher = enter(jupyter)
    assert teacher.address == f"{jupyter.app}?page=class&lang=fr"
    assert teacher.states[teacher.bridge]["place"] == "class"
    enter(jupyter)
    assert status_of(jupyter.app) == 503  # with no class, nobody else gets in
    (process,) = class_servers(jupyter)
    assert TOKEN not in str(process.environ()) + str(process.cmdline())
    assert {c.laddr.ip for c in process.net_connections() if c.status == "LISTEN"} == {"127.0.0.1"}


def test_a_pupil_needs_no_token_and_gets_nothing_that_it_opens(jupyter, in_class):
    pupil = KernelClient(f"{jupyter.app.rstrip('/')}?lesson=sniggle", cookies=CookieJar()).open()
    assert "Binder stops after" in pupil.html
    assert TOKEN not in pupil.page + json.dumps(pupil.states)
    assert [(cookie.name, cookie.path) for cookie in pupil.cookies] == [
        ("rules-explorer-browser", "/user/ada/rules-explorer/")
    ]
    for path in ("api/contents", "api/kernels", "rules-explorer/../api/contents", "rules-explorer/api/contents"):
        try:
            assert "/login?" in pupil.fetch(jupyter.base + path).url
        except HTTPError as refusal:
            assert refusal.code in (403, 404)
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        KernelClient(jupyter.app, origin="http://other.example")
    pupil.close()
    soon(lambda: not pupil.is_alive())


def last_activity(jupyter):
    with fetch(f"{jupyter.base}api/status?token={TOKEN}") as reply:
        return json.load(reply)["last_activity"]


def test_a_pupils_click_keeps_jupyter_from_seeming_idle(jupyter, in_class):
    pupil = KernelClient(jupyter.app).open()
    before = last_activity(jupyter)
    assert last_activity(jupyter) == before
    pupil.act("go:learn")
    assert last_activity(jupyter) > before


def test_a_hidden_page_keeps_jupyter_awake_only_while_a_class_is_in_session(jupyter):
    teacher, pupil = start_class(jupyter), KernelClient(jupyter.app).open()

    def a_pong_counts():
        before = last_activity(jupyter)
        pupil.socket.pong()
        pupil.socket.ping()
        pupil.socket.recv_data_frame(control_frame=True)  # its answer, so the pong has been read
        return last_activity(jupyter) > before

    soon(a_pong_counts)
    teacher.act("show_view:manage")
    teacher.act("end")
    soon(lambda: not a_pong_counts())


def test_logging_out_of_jupyter_ends_the_teachers_rights(jupyter, in_class):
    teacher = enter(jupyter)
    assert 'data-act="start"' in KernelClient(teacher.address, cookies=teacher.cookies).open().html
    teacher.fetch(f"{jupyter.base}logout").close()
    assert "Only the teacher" in KernelClient(f"{jupyter.app}?page=class", cookies=teacher.cookies).open().html


def test_the_relay_compresses_and_no_other_site_may_frame_the_page(jupyter, in_class):
    pupil = KernelClient(jupyter.app).open()
    assert pupil.received < len(json.dumps(pupil.states)) / 3
    with pupil.fetch(jupyter.app) as reply:
        assert "frame-ancestors 'self'" in reply.headers["Content-Security-Policy"]


@pytest.mark.slow
def test_a_killed_class_server_comes_back_and_so_do_its_pages(jupyter, browser):
    start_class(jupyter)
    pupil = User(browser).open(f"{jupyter.app}?lesson=sniggle")
    pupil.click("h3")
    assert pupil.errors == []
    time.sleep(5)
    with pupil.page.expect_navigation(timeout=60_000):
        class_servers(jupyter)[0].kill()
    pupil.wait_for_board().click("i5")
    pupil.sees("1 of 24")
    assert pupil.outside == []
    pupil.close()
