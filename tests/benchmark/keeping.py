"""What it costs the kernel to keep a long game in the browser, and to take it up again."""

import json
from time import process_time

from explorer import computer_turn, pegs
from explorer.app.keep.autosave import Autosave
from explorer.app.workspace import Workspace
from explorer.files.records import Saved
from tests.benchmark import report, spread
from tests.benchmark.clicks import long_game


def keeping(turns=5000, actions=200):
    autosave = Autosave(Workspace())
    autosave.workspace.play(Saved(long_game(pegs, 8, turns)))
    game = autosave.workspace.models.play
    autosave.restore({})
    kept, times, sizes = autosave.changes()["put"], [], []
    for _ in range(actions):
        game.advance(computer_turn(game.game, "random"))
        start = process_time()
        orders = autosave.changes()
        times.append(process_time() - start)
        sizes.append(len(json.dumps(orders)))
    report(f"autosave after {turns:,} turns", f"{spread(times, 1)}, at most {max(sizes):,} bytes")
    start, again = process_time(), Autosave(Workspace())
    again.restore(kept)
    again.changes()
    assert again.workspace.game.state.turns == turns
    report(f"restoring {turns:,} turns", f"{process_time() - start:.1f} s, from {len(json.dumps(kept)):,} bytes")
