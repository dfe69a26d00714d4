"""A box of widgets that has the game on screen as a trait."""

from collections.abc import Iterable, Iterator

import ipywidgets
import traitlets

from explorer.engine.game import Game
from explorer.ui.notices import Notices


def box(kind: type[ipywidgets.Box], name: str, children: Iterable[ipywidgets.Widget] = ()) -> ipywidgets.Box:
    return kind(list(children)).add_class(f"rx-{name}")


def walk(widget: ipywidgets.Widget) -> Iterator[ipywidgets.Widget]:
    yield widget
    for child in getattr(widget, "children", ()):
        yield from walk(child)


def close_all(widgets: Iterable[ipywidgets.Widget]) -> None:
    """ipywidgets closes neither a box's children nor its layout."""
    for widget in widgets:
        if isinstance(widget, ipywidgets.Box):
            close_all([*widget.children, widget.layout])
        widget.close()


class GameBox(ipywidgets.VBox):  # type: ignore[misc]
    """Set `game` to show another, or observe it to hear of each throw, draw and move."""

    game = traitlets.Instance(Game)

    def __init__(self, game: Game, notices: Notices, children: Iterable[ipywidgets.Widget]) -> None:
        self.notices = notices
        super().__init__(list(children), game=game)
        self.add_class("rx")
        self.observe(lambda _: self.put(self.game), "game")

    def put(self, game: Game) -> None:
        """Show `game`, unless it is on screen already."""
        raise NotImplementedError

    def report(self, game: Game) -> None:
        """This game has come on screen. Users' observers run now, and one that fails is shown."""
        with self.notices.catching():
            self.game = game

    @property
    def failures(self) -> list[str]:
        return list(self.notices.failures)

    def close(self) -> None:
        if self.comm:
            close_all([*self.children, self.layout])
        super().close()
