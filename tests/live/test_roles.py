"""Who may do what, and what many users at once cannot break."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from explorer import InvalidInput
from explorer.models.workspace import Place
from tests.test_app import use_at_random


def test_without_the_secret_nothing_of_the_teachers_opens(room, three):
    """Not even with all that the teacher's browser stores."""
    room.does(room.teacher, "Ana")
    stranger = room.open(kept=room.teacher.kept)
    assert stranger.workspace.lectern.code == room.code
    for place in Place:
        stranger.app.go(place)
        assert not {"Ana", "Ben", room.code} & set(stranger.screen.text.split())
    leading, before = stranger.app.leading, room.live.register
    actions = (leading.start, leading.end, leading.pair, leading.rename, leading.invite)
    for action in (*actions, lambda: leading.delete(room.code), lambda: leading.pause(True), lambda: leading.remove(1)):
        with pytest.raises(InvalidInput, match="Only the teacher"):
            action()
    assert room.live.register is before


@pytest.mark.parametrize("seed", range(2))
def test_no_run_of_clicks_by_a_class_fails(room, three, seed):
    rng = Random(seed)
    for step in range(220):
        tab = room.teacher if rng.random() < 0.5 else rng.choice(three)
        if tab is room.teacher and rng.random() < 0.25:
            tab.app.go(rng.choice([Place.CLASS, Place.CLASS, Place.ASK, Place.PLAY, Place.WATCH]))
        elif rng.random() < 0.03:
            tab.load()
        else:
            use_at_random(tab.app, tab.screen, rng)
        if step % 3:  # news can be late
            room.settle()
        assert [failure for tab in room.tabs for failure in tab.app.failures] == []


def test_thirty_threads_lose_no_answer(room):
    def pupil(n):
        member = room.school.member(*room.school.join(room.code, f"P{n}", n, "a"))
        for level in range(5):
            member.miss("sniggle", level, "S4")
            member.solve("sniggle", level)

    with ThreadPoolExecutor(30) as threads:
        list(threads.map(pupil, range(30)))
    room.restart()
    assert [(one.progress.done, len(one.mistakes)) for one in room.live.pupils.values()] == [({"sniggle": 31}, 5)] * 30
