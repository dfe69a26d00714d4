import pytest

from tests.live.room import Room


@pytest.fixture
def room(tmp_path):
    room = Room(tmp_path)
    room.start()
    yield room
    room.close()


@pytest.fixture
def three(room):
    return [room.join(name) for name in ("Ana", "Ben", "Chloé")]
