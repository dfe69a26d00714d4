"""A short class, with nothing that is particular to one system. The workflow for Windows and macOS runs this."""

import re

from tests.browser.driving import app_server
from tests.browser.kernel_client import KernelClient


def test_a_pupil_joins_a_class_and_simulates_in_a_worker():
    with app_server("--ready", "0", "--lang", "fr") as server:
        teacher = KernelClient(f"{server.teacher_url}&page=class").open()
        teacher.act("start")
        code = re.search("rx-class-code[^>]*>([^<]+)", teacher.html)[1]
        pupil = KernelClient(f"{server.url}?class={code}").open()
        pupil.act("First name or nickname", "Zoé")
        pupil.act("join")
        assert teacher.wait(20, lambda: "Zoé" in teacher.html)

        lab = KernelClient(f"{server.url}?page=lab").open()
        lab.act("Games", "20")
        lab.act("run")
        while lab.tick():
            pass
        assert "20 of 20 games" in lab.html
        assert "Traceback" not in server.log.read_text(encoding="utf-8")
