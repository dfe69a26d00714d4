"""Games registered for one test only, so that the others see just ours."""

import sys
from contextlib import contextmanager
from pathlib import Path

from explorer import register
from explorer.engine.spec import remove_game

EXAMPLES = Path(__file__).parent.parent / "docs" / "examples"
sys.path.append(str(EXAMPLES))


@contextmanager
def registered(spec):
    try:
        yield register(spec)
    finally:
        remove_game(spec.name)


def ludo_spec():
    from ludo import SPEC

    return SPEC
