"""The type of a game's artwork. The engine only carries it; `explorer.view` draws it."""


class Look:
    """To make one, subclass `explorer.view.look.PlainLook`, which is what a game with no look gets."""
