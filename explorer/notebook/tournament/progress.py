"""A progress bar, in a notebook or a terminal, that leaves nothing behind."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module

PAUSE = 0.2  # seconds between two redraws
WIDTH = 30


def _in_notebook() -> bool:
    return hasattr(import_module("IPython").get_ipython(), "kernel") if "IPython" in sys.modules else False


def _notebook_bar(total: int) -> Callable[[int | None], None]:
    """Plain HTML rather than a widget, which a saved notebook could not show."""
    shown = import_module("IPython.display").display({"text/html": ""}, raw=True, display_id=True)

    def draw(done: int | None) -> None:
        bar = "" if done is None else f'<progress value="{done}" max="{total}"></progress> {done} / {total}'
        shown.update({"text/html": bar}, raw=True)

    return draw


def _terminal_bar(total: int) -> Callable[[int | None], None]:
    def draw(done: int | None) -> None:
        bar = "" if done is None else f"[{'#' * (WIDTH * done // total):{WIDTH}}] {done} / {total}"
        if sys.stderr and sys.stderr.isatty():
            print(f"\r{bar:{2 * WIDTH}}\r", end="", file=sys.stderr, flush=True)

    return draw


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[int], None]]:
    """Gives the function to call, as often as one likes, with how many are done."""
    draw, drawn_at = (_notebook_bar if _in_notebook() else _terminal_bar)(total), 0.0

    def report(done: int) -> None:
        nonlocal drawn_at
        if time.monotonic() - drawn_at > PAUSE:
            drawn_at = time.monotonic()
            draw(done)

    try:
        yield report
    finally:
        draw(None)
