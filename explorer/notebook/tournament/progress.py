"""A progress bar, in a notebook or a terminal, that leaves nothing behind."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module

PAUSE = 0.2  # seconds between two redraws
WIDTH = 30


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[int], None]]:
    """Gives the function to call, as often as one likes, with how many are done."""
    ipython, output, drawn_at = sys.modules.get("IPython"), None, 0.0
    if ipython and hasattr(ipython.get_ipython(), "kernel"):
        # Plain HTML rather than a widget, which a saved notebook could not show.
        output = import_module("IPython.display").display({"text/html": ""}, raw=True, display_id=True)

    def draw(html: str, plain: str) -> None:
        if output:
            output.update({"text/html": html}, raw=True)
        elif sys.stderr and sys.stderr.isatty():
            print(f"\r{plain:{2 * WIDTH}}\r", end="", file=sys.stderr, flush=True)

    def report(done: int) -> None:
        nonlocal drawn_at
        if time.monotonic() - drawn_at > PAUSE:
            drawn_at, count, bar = time.monotonic(), f"{done} / {total}", "#" * (WIDTH * done // total)
            draw(f'<progress value="{done}" max="{total}"></progress> {count}', f"[{bar:{WIDTH}}] {count}")

    try:
        yield report
    finally:
        draw("", "")
