import gc
import os
import signal

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
signal.signal(signal.SIGINT, signal.default_int_handler)  # some tests interrupt, which a shell's `&` would turn off
gc.set_threshold(50_000, 20, 100)  # by default, collecting takes a good part of the run


def pytest_collection_modifyitems(items):
    """The longest modules first, so that no worker is left alone with one at the end."""
    longest = {"installed": 0, "browser": 1}
    items.sort(key=lambda item: (longest.get(item.path.parent.name, 2), item.path.suffix != ".ipynb"))


@pytest.fixture
def optional():
    """Import an optional extra. A user may lack it; CI may not."""

    def load(module, extra):
        if os.environ.get("CI"):
            return __import__(module)
        return pytest.importorskip(module, reason=f"needs .venv/bin/pip install -e '.[{extra}]'")

    return load


@pytest.fixture
def ludo():
    """The function that starts the example game, which is registered while the test runs."""
    from tests.outside import ludo_spec, registered

    with registered(ludo_spec()) as new:
        yield new


@pytest.fixture
def forgetting_games():
    """`with_law` registers a game, which the other tests must not see."""
    from explorer.engine.spec import GAMES
    from tests.outside import remove_game

    known = set(GAMES)
    yield
    for name in set(GAMES) - known:
        remove_game(name)
