from random import Random

import pytest

from tests.live_class.room import Room


@pytest.fixture(autouse=True)
def seeded(monkeypatch, request):
    """Deals, pairings and chosen squares are the same at each run."""
    luck = Random(request.node.name)
    for name in ("secrets.SystemRandom", "explorer.app.explore.question.Random"):
        monkeypatch.setattr(name, lambda: luck)
    monkeypatch.setattr("secrets.randbits", luck.getrandbits)
    monkeypatch.setattr("secrets.randbelow", luck.randrange)


@pytest.fixture
def room(tmp_path):
    room = Room(tmp_path)
    room.start()
    yield room
    room.close()


@pytest.fixture
def three(room):
    return [room.join(name) for name in ("Ana", "Ben", "Chloé")]


@pytest.fixture
def elsewhere(tmp_path):
    """Opens a backup on another server."""
    other = Room(tmp_path / "elsewhere")

    def open_backup(data):
        other.teacher = other.open("page=class", teacher=True)
        other.teacher.screen.find("open-backup").use(data=data)
        other.code = other.teacher.workspace.teacher_form.code
        return other

    yield open_backup
    other.close()
