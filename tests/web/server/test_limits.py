"""How fast a page is read, on a clock that the tests move."""

from types import SimpleNamespace

import pytest

from explorer.web.server import limits


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0)
    monkeypatch.setattr(limits, "time", SimpleNamespace(monotonic=lambda: clock.now))
    return clock


def test_a_rate_limit_is_saved_up_only_so_far(clock):
    limit = limits.RateLimit(10, 30)
    assert [limit.spend(30), limit.spend(5)] == [0, 0.5]
    clock.now = 1000
    assert limit.spend(50) == 2
