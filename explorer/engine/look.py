"""The type of a game's artwork. The engine only carries it; `explorer.draw` draws it."""


class Look:
    """To make one, subclass `explorer.draw.look.PlainLook`, which is what a game with no look gets."""
