"""run.py, which installs the packages and runs a command."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import run

RETRIED = "WARNING: Retrying (Retry(total=4)) after connection broken by "
NOT_FOUND = "\nERROR: No matching distribution found for hatchling"


@pytest.mark.parametrize(
    ("printed", "cause"),
    [
        (f"{RETRIED}'NewConnectionError(...)'{NOT_FOUND}", "internet connection"),
        (f"{RETRIED}'ProxyError(...)'{NOT_FOUND}", "proxy"),
        (f"{RETRIED}'SSLError([SSL: CERTIFICATE_VERIFY_FAILED])'{NOT_FOUND}", "certificate"),
        (f"{RETRIED}'Read timed out'\nERROR: Failed building wheel for turbohtml", "no ready-made version"),
        (NOT_FOUND, "not available for this computer"),
        ("[Errno 2] No such file\nHINT: this system does not have Windows Long Path support enabled.", "too long"),
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("OSError: [WinError 32] The process cannot access the file", "Close Rules Explorer"),
        ("Something new", "message above"),
    ],
)
def test_a_failed_install_names_its_cause_and_is_tried_again(printed, cause, monkeypatch, tmp_path):
    (tmp_path / "made").touch()
    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(run, "PYTHON", sys.executable)
    monkeypatch.setattr(run, "pip", lambda *given: subprocess.CompletedProcess(given, 1, printed))
    with pytest.raises(SystemExit) as stopped:
        run.install("")
    assert printed in stopped.value.code
    assert cause in stopped.value.code.splitlines()[-1]
    assert not list(tmp_path.glob("installed-*"))


@pytest.mark.skipif(os.name == "nt", reason="sends Ctrl-C as a POSIX terminal does")
def test_after_ctrl_c_the_set_up_script_lets_the_command_finish():
    slow = "import time\ntry:\n print('playing', flush=True); time.sleep(60)\n"
    slow += "except KeyboardInterrupt:\n time.sleep(1); print('results')"
    script = f"import run, sys; sys.exit(run.wait_for([sys.executable, '-c', {slow!r}]))"
    started = {"cwd": Path(__file__).parents[1], "stdout": subprocess.PIPE, "start_new_session": True, "text": True}
    with subprocess.Popen([sys.executable, "-c", script], **started) as waiting:
        assert waiting.stdout.readline() == "playing\n"
        os.killpg(waiting.pid, signal.SIGINT)
        assert waiting.stdout.read() == "results\n"
    assert waiting.returncode == 0
