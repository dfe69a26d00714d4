"""The engine draws nothing: it only carries a game's look."""


class Look:
    """To make one, subclass `explorer.view.look.PlainLook`, which is what a game with no look gets."""
