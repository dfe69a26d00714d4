"""Who may do what, and what many users at once cannot break."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from explorer import InvalidInput
from explorer.app.page_id import PageId
from explorer.lessons.courses import course
from tests.app.test_app import use_at_random
from tests.screen import go


def test_without_the_secret_nothing_of_the_teachers_opens(room, three):
    """Not even with all that the teacher's browser stores."""
    room.does(room.teacher, "Ana")
    stranger = room.open(kept=room.teacher.kept)
    assert stranger.workspace.teacher_form.code == room.code
    for place in PageId:
        go(stranger.app, place)
        assert not {"Ana", "Ben", room.code} & set(stranger.screen.text.split())
    as_teacher, before = stranger.app.as_teacher, room.live.info
    actions = (as_teacher.start, as_teacher.end, as_teacher.pair, as_teacher.rename)
    for action in (
        *actions,
        lambda: as_teacher.delete(room.code),
        lambda: as_teacher.pause(True),
        lambda: as_teacher.remove(1),
    ):
        with pytest.raises(InvalidInput, match="Only the teacher"):
            action()
    assert room.live.info is before


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_no_run_of_clicks_by_a_class_fails(room, three, seed):
    rng = Random(seed)
    for step in range(220):
        tab = room.teacher if rng.random() < 0.5 else rng.choice(three)
        if tab is room.teacher and rng.random() < 0.25:
            go(tab.app, rng.choice([PageId.CLASS, PageId.CLASS, PageId.ASK, PageId.PLAY, PageId.WATCH]))
        elif rng.random() < 0.03:
            tab.load()
        else:
            use_at_random(tab.app, tab.screen, rng)
        if step % 3:  # news can be late
            room.settle()
        assert [failure for tab in room.tabs for failure in tab.app.failures] == []


def test_thirty_threads_lose_no_answer(room):
    def pupil(n):
        room.registry.join(room.code, f"P{n}", f"ticket {n}", n, "a")
        role = room.registry.pupil(room.code, f"ticket {n}")
        progress = role.pupil.progress.copy()
        for level in range(5):
            role.report(progress, "sniggle", level, "S4")
            progress.solve(course("sniggle"), course("sniggle").levels[level])
            role.report(progress, "sniggle", level)

    with ThreadPoolExecutor(30) as threads:
        list(threads.map(pupil, range(30)))
    room.restart()
    assert [(one.progress.done, len(one.mistakes)) for one in room.live.pupils.values()] == [({"sniggle": 31}, 5)] * 30
