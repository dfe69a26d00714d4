"""Links for each kind of host."""

import pytest

from explorer.cli import main
from explorer.web.links import make_link, read_address

APP = "rules-explorer/open"


@pytest.mark.parametrize(
    ("given", "root"),
    [
        ("http://hub/", "http://hub"),
        ("http://hub", "http://hub"),
        ("http://user/user/pupil/lab", "http://user"),
        ("https://school.example/jupyter/hub/home", "https://school.example/jupyter"),
    ],
)
def test_a_hubs_root_is_found_whatever_its_host_is_called(given, root, monkeypatch):
    monkeypatch.setenv("JUPYTERHUB_USER", "pupil")
    assert make_link("hub", given, {}) == f"{root}/hub/user-redirect/{APP}"
    assert read_address(given, True).base == root


@pytest.mark.parametrize("spec", ["gh/owner/name/autumn-term", "git/https%3A%2F%2Fforge.example%2Fname/v2"])
def test_inside_binder_a_link_keeps_the_branch_and_the_host(spec, monkeypatch):
    monkeypatch.setenv("BINDER_REPO_URL", "https://github.com/owner/name")
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "https://binder.school.example/launch/")
    monkeypatch.setenv("BINDER_REQUEST", f"v2/{spec}")
    here = read_address("https://hub.example/user/abc/rules-explorer/?token=secret", True)
    link = make_link(here.host, here.base, {})
    assert link == f"https://binder.school.example/launch/v2/{spec}?urlpath={APP.replace('/', '%2F')}"


def test_a_badge_is_for_binder_alone(capsys):
    assert main(["link", "--repo", "https://github.com/owner/name", "--badge"]) == 0
    start = "[![Binder](https://mybinder.org/badge_logo.svg)](https://mybinder.org/v2/gh/owner/name/HEAD?urlpath="
    assert capsys.readouterr().out.startswith(start)
    assert main(["link", "--site", "https://school.example/", "--badge"]) == 2
    assert "is for a Binder link" in capsys.readouterr().err
