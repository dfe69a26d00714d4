"""When the server listens beyond its own machine."""

import time
from contextlib import closing

import pytest

from explorer.classroom.shared import state
from explorer.classroom.shared.registry import ClassRegistry
from explorer.web.server.main import LINKS_FILE
from explorer.web.server.network import EVERYWHERE, LOCALHOST, network_addresses
from tests.browser.driving import app_server, free_port, status_of
from tests.browser.kernel_client import KernelClient
from tests.browser.other_browsers import soon
from tests.web.server.test_routes import listening

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not network_addresses(), reason="this machine is on no network")]


def test_it_listens_to_the_room_only_while_a_class_is_running_there(tmp_path):
    port = free_port()

    def restarted():
        with app_server("--ready", "0", port=port, data=tmp_path) as server:
            assert status_of(server.url) == 200
            return listening(server)

    with app_server("--ready", "0", port=port, data=tmp_path) as server:
        teacher = KernelClient(f"{server.teacher_url}&page=class").open()
        assert listening(server) == {LOCALHOST}
        teacher.act("start")
        assert listening(server) == {EVERYWHERE}
        teacher.act("show_view:manage")
        teacher.act("end")
        soon(lambda: listening(server) == {LOCALHOST})
        teacher.act("start")
        assert listening(server) == {EVERYWHERE}
    assert restarted() == {EVERYWHERE}  # in mid-lesson

    links = (tmp_path / LINKS_FILE).read_text()
    (tmp_path / LINKS_FILE).write_text(f"http://192.0.2.1:{port}/")
    assert restarted() == {LOCALHOST}  # on another network

    (tmp_path / LINKS_FILE).write_text(links)
    with closing(ClassRegistry(tmp_path)) as registry:
        registry.classes()[0].save_info(met=time.time() - state.QUIET - 1)
    assert restarted() == {LOCALHOST}  # a class that was never ended
