"""Long work on a server that many users share."""

import sys
import threading
from contextvars import Context
from types import SimpleNamespace

import pytest

from explorer import sniggle
from explorer.engine import board
from explorer.ui import model
from explorer.web.server import kernel


@pytest.fixture
def shared(monkeypatch):
    """Its clock stands still, so that a job's time never runs out, and waiting for others gives up at once."""
    monkeypatch.setattr(kernel, "time", SimpleNamespace(perf_counter=lambda: 0))
    interval = sys.getswitchinterval()
    yield kernel.SharedScheduler()
    sys.setswitchinterval(interval)


def steps_taken(shared, meanwhile=lambda: None):
    """In one tick of a page with a job of 50 steps."""
    taken = []

    def steps():
        for n in range(50):
            taken.append(n)
            meanwhile()
            yield

    def tick():
        model.scheduler.set(shared)
        (job := model.Job()).start(steps())
        with shared.answering():
            job.work(1e-9)

    Context().run(tick)
    return len(taken)


def test_a_job_gives_way_while_another_page_is_answered(shared):
    with shared.answering():
        assert steps_taken(shared) == 1
    assert steps_taken(shared) == 50


def test_jobs_run_one_at_a_time_and_one_that_fails_gives_up_its_turn(shared, monkeypatch):
    monkeypatch.setattr(kernel, "LONGEST_WAIT", 0)
    others = []
    steps_taken(shared, lambda: others.append(steps_taken(shared)))
    assert set(others) == {0}
    with pytest.raises(ZeroDivisionError):
        steps_taken(shared, lambda: 1 / 0)
    assert steps_taken(shared) == 50


def test_two_threads_that_ask_at_once_get_the_same_squares(monkeypatch):
    fresh, both, found, squares_of = board.Board(sniggle().graph), threading.Barrier(2), [], board.squares_of
    monkeypatch.setattr(board, "squares_of", lambda graph: (both.wait(), squares_of(graph))[1])
    # From Python 3.12, `cached_property` calls its function with no lock.
    threads = [threading.Thread(target=lambda: found.append(board.Board.places.func(fresh))) for _ in range(2)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert found[0] is found[1] is fresh.places
