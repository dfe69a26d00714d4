"""Short messages for faults in a user's strategy or law."""

import traceback

from explorer.engine.errors import InvalidInput

FAULTS = (Exception, SystemExit)
"""What a user's function may raise. An interrupt is not its fault."""
LONGEST_CAUSE = 300


class CodeFailed(InvalidInput):
    """A user's function raised, or returned something that makes no sense."""

    def _render_traceback_(self) -> list[str]:
        """IPython shows this alone. The message has the user's line; the frames between are ours."""
        return [str(self)]


def cause_and_line(error: BaseException) -> dict[str, str]:
    """For an error caught around a call: its kind and words, and the last line reached in the called code's file."""
    frames = traceback.extract_tb(error.__traceback__)[1:]
    lines = [frame.lineno for frame in frames if frame.filename == frames[0].filename]
    if isinstance(error, SyntaxError) and not lines:
        return {"cause": f"{type(error).__name__}: {error.msg}", "line": str(error.lineno or 1)}
    words = "".join(c if c.isprintable() else " " for c in str(error)[:LONGEST_CAUSE])
    return {"cause": ": ".join(filter(None, (type(error).__name__, words))), "line": str(lines[-1] if lines else 1)}
