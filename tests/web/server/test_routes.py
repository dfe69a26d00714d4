"""What a browser can and cannot get from the app's server. These need no browser."""

import json
import os
import re
import socket
import stat
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.parse import urlsplit

import psutil
import pytest
import websocket

from explorer.web.server import limits, network
from explorer.web.server.limits import FULL, GONE, IDLE
from explorer.web.server.relay_settings import KEY_HEADER, SENDER_HEADER, TEACHER_HEADER
from explorer.web.server.routes import FILE, TEACHER_COOKIE, teachers_secret
from tests.browser.driving import PYTHON, fetch, free_port, serving, status_of
from tests.browser.kernel_client import Closed, KernelClient
from tests.browser.other_browsers import soon

PROBED = Path(__file__).with_name("probed_server.py")


def probed_server(*flags):
    port = free_port()
    return serving([PYTHON, PROBED, "app", "--port", str(port), "--no-browser", *flags], port)


def listening(server):
    return {c.laddr.ip for c in psutil.Process(server.pid).net_connections() if c.status == "LISTEN"}


def ask(client, kind, **more):
    replies = [reply["content"].get("data", {}) for reply in client.tell(client.bridge, type=kind, **more)]
    return {key: value for reply in replies for key, value in reply.get("content", {}).items()}


def closing_code(client):
    with pytest.raises(Closed) as closed:
        while True:
            client.read()
    return closed.value.args[0]


@pytest.fixture(scope="module")
def server():
    """With the 256 open files of macOS, and no way to have more. It must end having asked nothing of any host."""
    with probed_server("--few-files", "--ready", "0") as server:
        yield server
        assert not re.search("OUTGOING|HELD BACK|Traceback", log := server.log.read_text()), log


@pytest.fixture(scope="module")
def small():
    with probed_server("--ready", "0", "--most", "2", "--idle", "6", "--lang", "fr") as server:
        yield server


@pytest.mark.slow
def test_pupils_who_arrive_at_once_on_a_cold_server_each_get_their_own_app(server):
    def arrive(n):
        page = ("lab", "odds", "learn", "coach")[n % 4] if n < 12 else "home"
        pupil = KernelClient(f"{server.url}?game={('sniggle', 'pegs')[n // 4 % 2]}&page={page}").open()
        pupil.tick()
        assert pupil.states[pupil.bridge]["place"] == page
        return pupil

    with ThreadPoolExecutor(20) as threads:
        pupils = list(threads.map(arrive, range(60)))
    assert len({name for pupil in pupils for name in pupil.states}) == sum(len(pupil.states) for pupil in pupils)
    if os.name == "posix":
        assert psutil.Process(server.pid).num_fds() < 90  # one each
    assert pupils[0].widget("script")
    assert max(pupil.received for pupil in pupils) < 1_000_000  # so Plotly's script is not among the messages
    for pupil in pupils:
        pupil.close()
    watcher = KernelClient(server.url).open()
    soon(lambda: ask(watcher, "visit")["closed"] == 60)


def test_the_teacher_is_whoever_has_the_secret(server):
    secret = (server.data / FILE).read_text()
    if os.name == "posix":  # on Windows, the folder is its user's alone
        assert stat.S_IMODE((server.data / FILE).stat().st_mode) == 0o600
    assert teachers_secret(server.data) == secret != teachers_secret(server.data / "other")
    assert f"/teacher?key={secret}" in server.log.read_text()
    teacher = KernelClient(f"{server.teacher_url}&page=class&lang=fr").open()
    assert teacher.address == f"{server.url}?page=class&lang=fr"
    assert ask(teacher, "visit")["teacher"]
    assert secret not in teacher.page + json.dumps(teacher.states)
    cookie = next(cookie for cookie in teacher.cookies if cookie.name == TEACHER_COOKIE)
    assert cookie.has_nonstandard_attr("HttpOnly")
    assert cookie.get_nonstandard_attr("SameSite") == "Lax"

    cookie.value = secret[:-1]
    assert not ask(KernelClient(server.url, cookies=teacher.cookies).open(), "visit")["teacher"]
    assert not ask(KernelClient(f"{server.url}?key={secret}").open(), "visit")["teacher"]
    assert {status_of(f"{server.url}teacher{query}") for query in ("", "?key=", f"?key={secret}0", "?key=%C3%A9")} == {
        403
    }


def test_a_sender_cannot_choose_its_address_or_its_role(server):
    names = ("X-Forwarded-For", "X-Real-Ip", SENDER_HEADER, TEACHER_HEADER)
    pupil = KernelClient(server.url, header=dict.fromkeys(names, "192.0.2.1") | {KEY_HEADER: ""}).open()
    assert not ask(pupil, "visit")["teacher"]
    assert ask(pupil, "visit")["sender"] == "127.0.0.1"


def test_another_sites_page_cannot_connect(server):
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        KernelClient(server.url, origin="http://other.example")


def test_a_kernel_answers_only_its_own_browser(server):
    teacher = KernelClient(server.teacher_url).open()
    intruder = KernelClient(server.url, kernel=teacher.kernel)
    assert closing_code(intruder) == GONE
    assert not intruder.is_alive()
    pupil = KernelClient(server.url).open()
    assert closing_code(KernelClient(server.url, kernel=pupil.kernel)) == GONE
    pupil.states |= teacher.states
    assert {reply["msg_type"] for reply in pupil.tell(teacher.bridge, type="visit")} == {"status"}
    teacher.socket.shutdown()
    teacher.connect("&again=1")
    assert ask(teacher, "visit")["teacher"]


def test_a_pupil_can_run_no_code_and_make_change_or_close_no_widget(server, tmp_path):
    pupil, code = KernelClient(server.url).open(), f"open({str(tmp_path / 'ran')!r}, 'w')"
    before = json.dumps(pupil.states)
    for kind in ("execute", "inspect", "complete", "history", "debug", "comm_info", "shutdown"):
        pupil.send(f"{kind}_request", {"code": code})
    for target in ("jupyter.widget", "jupyter.widget.control"):
        made = {"comm_id": target, "target_name": target, "data": {"state": pupil.states[pupil.bridge]}}
        pupil.send("comm_open", made, version="2.1.0")
    pupil.send("comm_close", {"comm_id": pupil.bridge, "data": {}})
    assert {reply["msg_type"] for reply in pupil.call("kernel_info_request", {})} == {"status"}
    changes = {"_esm": __file__, "autosaves": False, "revision": 99, "children": [], "html": "<b>", "lang": "fr"}
    for widget in list(pupil.states):
        pupil.call("comm_msg", {"comm_id": widget, "data": {"method": "update", "state": changes}})
        assert len(pupil.call("comm_msg", {"comm_id": widget, "data": {"method": "request_state"}})) == 2
    assert json.dumps(pupil.states) == before
    assert not (tmp_path / "ran").exists()


def test_a_pupil_can_read_no_file_and_list_no_kernel(server):
    jupyter = "app.ipynb voila/files/app.ipynb voila/tree api/contents api/kernels lab"
    ours = f"static/0/page.html static/0/.. static/0/../../files.py static/0/..%2Ffiles.py {FILE}"
    assert {status_of(server.url + path) for path in f"{jupyter} {ours}".split()} == {404}


def test_the_page_may_load_only_from_its_server(server):
    with fetch(server.url) as reply:
        policy, page = reply.headers["Content-Security-Policy"], reply.read().decode()
    assert policy.startswith("default-src 'self'")
    assert "frame-ancestors 'self'" in policy
    assert set(re.findall(r"//([^\s;]+)", policy)) == {urlsplit(server.url).netloc}
    assert {status_of(server.url + file) for file in re.findall(r'"(static/[^"]+)"', page)} == {200}


@pytest.mark.parametrize("message", ["{", "[]", '{"header": {}}', "[" * 100_000, b"\x7f\xff\xff\xff"], ids=range(5))
def test_nonsense_closes_only_its_own_socket(server, message):
    pupil = KernelClient(server.url)
    (pupil.socket.send if isinstance(message, str) else pupil.socket.send_binary)(message)
    assert closing_code(pupil) == 1008


def test_a_message_of_too_many_parts_is_not_read(server):
    pupil, parts = KernelClient(server.url), limits.MESSAGE_PARTS + 1
    asking = json.dumps({"header": {"msg_type": "kernel_info_request"}, "content": {}, "channel": "shell"}).encode()
    starts = [4 * (parts + 1), *[4 * (parts + 1) + len(asking)] * (parts - 1)]
    pupil.socket.send_binary(b"".join(number.to_bytes(4) for number in (parts, *starts)) + asking)
    assert closing_code(pupil) == 1008


def test_a_message_that_is_too_long_is_not_read(server):
    pupil = KernelClient(server.url)
    pupil.socket.sock.sendall(b"\x81\xff" + (limits.MESSAGE_BYTES + 1).to_bytes(8) + bytes(4))  # only a frame's heading
    assert closing_code(pupil) == 1009


@pytest.mark.slow
def test_a_simulation_runs_in_workers_that_end_with_a_killed_server():
    with probed_server("--ready", "0") as server:
        pupils = [KernelClient(f"{server.url}?page=lab").open() for _ in range(3)]
        for pupil in pupils:
            pupil.act("Games", "20")
            pupil.act("run")
        while any([pupil.tick() for pupil in pupils]):  # noqa: C419 (each must tick)
            pass
        assert all("20 of 20 games" in pupil.html for pupil in pupils)
        helpers = psutil.Process(server.pid).children()
        assert 0 < sum("spawn_main" in " ".join(helper.cmdline()) for helper in helpers) <= 4
        server.kill()
        soon(lambda: all(not one.is_running() or one.status() == psutil.STATUS_ZOMBIE for one in helpers))


def test_the_rooms_addresses_come_from_the_network_cards(monkeypatch):
    cards = {
        "lo": "127.0.1.1",
        "docker0": "172.17.0.1",
        "eth1": "10.0.0.9",
        "en5": "169.254.3.3",
        "wlan0": "192.168.1.7",
    }
    given = {name: [SimpleNamespace(family=socket.AF_INET, address=address)] for name, address in cards.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: given)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {name: SimpleNamespace(isup=name != "eth1") for name in cards})
    assert network.network_addresses() == ["192.168.1.7", "169.254.3.3", "172.17.0.1"]


def test_one_page_wakes_others_though_they_are_asleep_or_gone(server):
    gone = KernelClient(server.url).open()
    gone.close()
    awake, asleep, teacher = (KernelClient(url).open() for url in (server.url, server.url, server.teacher_url))
    assert "woken" not in ask(teacher, "notify", load=8_000_000)  # more than a socket holds, and nobody is reading
    message = awake.read() or awake.read()  # the first may be a ping
    assert message["content"]["data"]["content"]["woken"] == awake.bridge
    assert teacher.session not in json.dumps(message["parent_header"])
    for client in (awake, asleep, teacher):
        client.socket.shutdown()


def test_only_pages_that_are_open_fill_the_room(small):
    other, pupil = KernelClient(small.url).open(), KernelClient(small.url).open()
    for _ in range(3):  # a browser asks for the new page before it closes the old
        before, pupil = pupil, KernelClient(small.url, cookies=pupil.cookies).open()
        assert closing_code(before) == IDLE
    with pytest.raises(HTTPError, match="503"):
        KernelClient(small.url)
    before.cookies, before.kernel = [], "0" * 32
    before.connect()
    assert closing_code(before) == FULL
    assert ask(KernelClient(small.teacher_url).open(), "visit")["teacher"]
    assert other.is_alive()
    for leave in (KernelClient.close, lambda client: client.socket.shutdown()):
        leave(pupil)
        soon(lambda: status_of(small.url) == 200)
        pupil = KernelClient(small.url).open()
    for client in (pupil, other):
        client.close()


@pytest.mark.slow
def test_an_idle_place_is_reclaimed_and_a_page_that_opens_after_it_is_alive(small):
    idle, late, cut = KernelClient(small.url).open(), KernelClient(small.url), KernelClient(small.teacher_url).open()
    late.close()  # it has its page, and connects only after a quiet time
    cut.socket.shutdown()
    soon(lambda: not cut.is_alive())
    assert idle.is_alive()
    assert closing_code(idle) == IDLE
    idle.connect("&again=1")
    assert closing_code(idle) == GONE
    late.connect()
    late.open().act("go:learn")
    assert late.states[late.bridge]["place"] == "learn"


@pytest.mark.slow
def test_a_notebooks_answers_are_not_held_back():
    port = free_port()
    command = [PYTHON, PROBED, "--dir", "notebooks", "--port", str(port), "--no-browser"]
    with serving(command, port, JUPYTER_TOKEN="t") as server:
        with fetch(f"{server.url}api/kernels?token=t", data=b"{}") as reply:
            address = f"ws://127.0.0.1:{port}/api/kernels/{json.load(reply)['id']}/channels?token=t"
        websocket.create_connection(address, timeout=60, http_no_proxy=["127.0.0.1"]).recv()
        assert "SENT AT ONCE" in server.log.read_text()
        assert "HELD BACK" not in server.log.read_text()
