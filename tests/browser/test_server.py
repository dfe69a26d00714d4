"""What a pupil can and cannot get from the app's server. These need no browser."""

import json
import time

import psutil
import pytest
import websocket

from tests.browser.driving import PYTHON, app_server, fetch, free_port, serving, status_of
from tests.browser.kernel_client import KernelClient


def listening(server):
    return {c.laddr.ip for c in psutil.Process(server.pid).net_connections() if c.status == "LISTEN"}


@pytest.fixture(scope="module")
def room():
    with app_server("--room", "--ready", "0", "--most", "3") as server:
        yield server


def test_a_pupil_cannot_run_code(room, tmp_path):
    pupil = KernelClient(room.url)
    pupil.send("execute_request", {"code": f"open({str(tmp_path / 'ran')!r}, 'w')", "silent": False})
    replies = pupil.call("kernel_info_request", {})
    assert pupil.widgets()
    assert "execute_reply" not in {reply["msg_type"] for reply in replies}
    assert not (tmp_path / "ran").exists()
    assert "explore(" not in pupil.page


@pytest.mark.parametrize(
    "path",
    [
        "app.ipynb",
        "voila/files/app.ipynb",
        "voila/render/app.ipynb",
        "voila/tree",
        "api/contents",
        "api/kernels",
        "lab",
    ],
)
def test_a_pupil_can_read_no_file_and_list_no_kernel(room, path):
    assert status_of(room.url + path) == 404


def test_each_pupil_has_a_kernel_until_the_room_is_full(room):
    assert listening(room) == {"0.0.0.0"}
    one, other = KernelClient(room.url), KernelClient(room.url)
    assert one.kernel != other.kernel
    assert not one.widgets().keys() & other.widgets().keys()
    assert [status_of(room.url) for _ in range(2)][-1] == 503


def test_the_app_listens_on_localhost_and_reclaims_an_idle_kernel():
    with app_server("--ready", "0", "--idle", "30") as server:
        assert listening(server) == {"127.0.0.1"}
        pupil = KernelClient(server.url)
        kernel = f"{server.url}api/kernels/{pupil.kernel}"
        assert status_of(kernel) == 200
        pupil.socket.close()
        for _ in range(120):
            if status_of(kernel) == 404:
                return
            time.sleep(0.5)
        pytest.fail("the kernel is still there")


TELLING = """import socket, sys
from tornado.websocket import WebSocketHandler as Handler
from explorer.cli import main
write = Handler.write_message
def telling(self, *args, **more):
    prompt = self.ws_connection.stream.socket.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
    print("sent at once" if prompt else "held back", flush=True)
    return write(self, *args, **more)
Handler.write_message = telling
main(sys.argv[1:])"""


@pytest.mark.parametrize("command", [["app", "--ready", "0"], ["--dir", "notebooks"]], ids=["app", "notebooks"])
def test_the_kernels_answers_are_not_held_back(command):
    port = free_port()
    with serving(
        [PYTHON, "-c", TELLING, *command, "--port", str(port), "--no-browser"], port, JUPYTER_TOKEN="t"
    ) as server:
        if "app" in command:
            KernelClient(server.url).widgets()
        else:
            with fetch(f"{server.url}api/kernels?token=t", data=b"{}") as reply:
                address = f"ws://127.0.0.1:{port}/api/kernels/{json.load(reply)['id']}/channels?token=t"
            websocket.create_connection(address, timeout=60, http_no_proxy=["127.0.0.1"]).recv()
        assert "sent at once" in server.log.read_text()
        assert "held back" not in server.log.read_text()
