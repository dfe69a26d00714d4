"""What went wrong with the last action. An exception in a widget's callback would otherwise be seen by nobody."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from explorer.engine.errors import InvalidInput
from explorer.engine.moves import IllegalMove
from explorer.ui.model import Model, Value, batched

MOST_FAILURES = 10


class Notices(Model):
    """The last error to show to the user, and the tracebacks of unexpected ones."""

    error = Value[Exception | None](None)
    failures = Value[tuple[str, ...]](())  # the tracebacks of errors that are ours and not the user's

    @contextmanager
    def catching(self) -> Iterator[None]:
        try:
            yield
        except (InvalidInput, IllegalMove) as error:
            self.error = error
        except Exception as error:
            with batched():
                self.error, self.failures = error, (*self.failures, traceback.format_exc())[-MOST_FAILURES:]

    @contextmanager
    def acting(self) -> Iterator[None]:
        """Something that the user asked for: one change, which puts the last error away."""
        with self.catching(), batched():
            yield
            self.error = None
