"""What every page has: state that outlives its widgets, and short ways to make those widgets."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

import ipywidgets

from explorer.engine.game import Game
from explorer.models.session import Session
from explorer.text import say
from explorer.ui.widgets import Panel
from explorer.view.html import Html, button, join, tag
from explorer.view.scene import Scene, scene_of

if TYPE_CHECKING:
    from explorer.ui.app import App

Widget = Any
Action = Callable[..., object]


class Page:
    """`build` makes the widgets, on arrival and when the language changes. Panels redraw after every action."""

    WIDE: ClassVar[bool] = False  # no board beside it

    def __init__(self, app: App) -> None:
        self.app = app
        self._widgets: list[Widget] = []
        self._updates: list[Callable[[], object]] = []

    @property
    def lang(self) -> str:
        return self.app.lang

    @property
    def session(self) -> Session:
        return self.app.session

    @property
    def game(self) -> Game:
        return self.session.game

    def say(self, key: str, **facts: Any) -> str:
        return say(key, self.lang, **facts)

    def enter(self) -> None:
        """Called on arrival, and when the game is switched."""

    def build(self) -> Sequence[Widget]:
        raise NotImplementedError

    def refresh(self) -> None:
        for update in self._updates:
            update()

    def close(self) -> None:
        for widget in self._widgets:
            for part in (widget, widget.layout, getattr(widget, "style", None)):
                if part is not None:
                    part.close()
        self._widgets, self._updates = [], []

    def scene(self) -> Scene:
        return scene_of(self.game, self.lang, ())

    def moment(self) -> object:
        """What a click must have been aimed at: one made before this changed is dropped."""
        return self.game

    def click(self, square: str) -> None:
        pass

    def delay(self) -> int:
        """Milliseconds until `tick`, or 0 for never."""
        return 0

    def tick(self) -> None:
        pass

    def _make(self, kind: Any, classes: str, **traits: Any) -> Widget:
        self._widgets.append(kind(_dom_classes=[f"rx-{name}" for name in classes.split()], **traits))
        return self._widgets[-1]

    def _watch(self, widget: Widget, change: Action | None) -> Widget:
        if change:
            widget.observe(lambda event: self.app.act(change, event["new"]), "value")
        return widget

    def follow(self, widget: Widget, **traits: Callable[[], object]) -> Widget:
        """Keep these traits equal to what the functions return."""

        def update() -> None:
            with widget.hold_sync():
                for name, value in traits.items():
                    setattr(widget, name, value())

        self._updates.append(update)
        return widget

    def panel(self, content: Callable[[], object], classes: str = "", live: bool = False) -> Widget:
        panel = self._make(Panel, classes, html=join(content()), live=live)
        panel.on_msg(self.app.panel_message)
        return self.follow(panel, html=lambda: join(content()))

    def column(self, *children: Widget, classes: str = "") -> Widget:
        return self._make(ipywidgets.VBox, f"column {classes}", children=[child for child in children if child])

    def row(self, *children: Widget, classes: str = "") -> Widget:
        return self._make(ipywidgets.HBox, f"fields {classes}", children=[child for child in children if child])

    def button(self, key: str, click: Action, primary: bool = False) -> Widget:
        made = self._make(ipywidgets.Button, "primary" * primary, description=self.say(key))
        made.on_click(lambda _: self.app.act(click))
        return made

    def select(
        self, label: str, options: Iterable[tuple[str, Any]], value: object, change: Action | None = None
    ) -> Widget:
        options = list(options)
        value = value if value in [known for _, known in options] else options[0][1]
        return self._watch(
            self._make(ipywidgets.Dropdown, "field", description=label, options=options, value=value), change
        )

    def check(self, key: str, value: bool, change: Action | None = None) -> Widget:
        return self._watch(
            self._make(ipywidgets.Checkbox, "", description=self.say(key), value=value, indent=False), change
        )

    def entry(self, label: str, value: object, change: Action | None = None, rows: int = 0) -> Widget:
        kind, more = (ipywidgets.Textarea, {"rows": rows}) if rows else (ipywidgets.Text, {})
        return self._watch(self._make(kind, "field", description=label, value=str(value), **more), change)

    def sets(self, name: str, rebuild: bool = False, owner: object = None) -> Action:
        """A handler that stores a widget's value in an attribute."""

        def store(value: object) -> None:
            setattr(owner or self, name, value)
            self.app.stale |= rebuild

        return store

    def named(self, prefix: str, values: Iterable[Any]) -> list[tuple[str, Any]]:
        return [(self.say(f"{prefix}-{value}"), value) for value in values]

    def action(self, key: str, act: str, value: object = "", kind: str = "", **more: Any) -> Html:
        return button(self.say(key), act, value, kind=kind, **more)

    def upload(self, key: str, act: str) -> Html:
        """A file chooser that calls `open_<act>` with the file's text."""
        return tag("label.button.upload", self.say(key), tag("input", type="file", data_act=act))

    def copyable(self, key: str, text: str, rows: int = 2) -> Html:
        field = tag("textarea", text, readonly="", rows=rows, aria_label=self.say(key), data_name=key)
        return join(tag("h3", self.say(key)), tag("div.code", field, self.action("copy", "copy")))


def numbers(values: Iterable[int]) -> list[tuple[str, int]]:
    return [(str(value), value) for value in values]
