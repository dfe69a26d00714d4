"""The answers of earlier releases still hold."""

import json
from pathlib import Path

import pytest

from tests import pinned

STORED = Path(__file__).parent / "stored"
PINNED = {key: sums for path in sorted(STORED.glob("pinned-*")) for key, sums in json.loads(path.read_text()).items()}


@pytest.mark.parametrize("name", pinned.GAMES)
@pytest.mark.parametrize("part", pinned.SEEDS, ids=lambda part: part.__name__)
def test_seeded_positions_get_the_same_answers(part, name):
    pairs = zip(pinned.checksums(part, name), PINNED[f"{part.__name__} {name}"].split(), strict=True)
    assert [seed for seed, (now, then) in enumerate(pairs) if now != then] == []


def test_the_counts_of_moves_to_a_few_turns_are_the_same():
    assert pinned.move_counts() == PINNED["move counts"]
