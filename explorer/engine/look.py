"""How a game's board is drawn."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Look:
    """A game with no look of its own is drawn from its graph alone."""
