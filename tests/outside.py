"""Games registered for one test only, so that the others see just ours."""

import sys
from contextlib import contextmanager
from pathlib import Path

from explorer import register, text
from explorer.engine.spec import GAMES

EXAMPLES = Path(__file__).parent.parent / "docs" / "examples"
sys.path.append(str(EXAMPLES))


def remove_game(name):
    if GAMES.pop(name, None):
        text.add_words(name)  # which empties the caches
        del text._FOLDERS[name]


@contextmanager
def registered(spec):
    try:
        yield register(spec)
    finally:
        remove_game(spec.name)


def ludo_spec():
    from ludo import SPEC

    return SPEC
