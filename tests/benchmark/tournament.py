"""A whole class's tournament."""

import os
import tempfile
import time
from pathlib import Path

from explorer import class_tournament, sniggle
from tests.benchmark import report

ENTRY = """from explorer import sniggle

height = dict(sniggle(board="sniggle-mini").graph.nodes(data="y"))


def strategy(game):
    def worth(move):
        hits = sum(1 if hit.colour != move.colour else -1 for hit in move.hits)
        return {climb} * (height[move.target] - height[move.source]) + {hit} * hits

    return max(game.moves(), key=worth)
"""


def whole_class(entries=25, games=20):
    with tempfile.TemporaryDirectory() as folder:
        for n in range(entries):
            (Path(folder) / f"entry{n:02}.py").write_text(ENTRY.format(climb=1 + n // 5, hit=2 * (n % 5)))
        start, before = time.perf_counter(), sum(os.times()[:4])
        played = class_tournament(sniggle(board="sniggle-mini"), folder, games, seed=0, workers=2)
        seconds = time.perf_counter() - start
    assert not played.problems
    used = sum(os.times()[:4]) - before
    report(f"{entries} entries, {games} games a pair", f"{seconds:.0f} s ({used:.0f} s of processor time)", "60 s")
