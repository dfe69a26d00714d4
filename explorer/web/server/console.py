"""The server's output, written by a thread of its own.

A Windows console blocks whoever writes to it while text is selected, as when the teacher copies a link.
"""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from logging.handlers import QueueHandler, QueueListener
from queue import SimpleQueue

_lines = logging.getLogger(__name__)


def write(line: str) -> None:
    """Print a line, without waiting."""
    _lines.info(line)


@contextmanager
def in_background() -> Iterator[None]:
    """Within this block, `write` goes to standard output, and errors that are logged go to standard error."""
    queue: SimpleQueue[logging.LogRecord] = SimpleQueue()
    output, errors = logging.StreamHandler(sys.stdout), logging.StreamHandler(sys.stderr)
    output.addFilter(logging.Filter(_lines.name))
    errors.setLevel(logging.ERROR)
    logging.basicConfig(level=logging.ERROR, format="%(message)s", handlers=[QueueHandler(queue)], force=True)
    _lines.setLevel(logging.INFO)
    listener = QueueListener(queue, output, errors, respect_handler_level=True)
    listener.start()
    try:
        yield
    finally:
        listener.stop()
