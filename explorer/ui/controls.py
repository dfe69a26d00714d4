"""Buttons and fields as HTML, each tied to a function. A panel makes a new set at each repaint."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import ParamSpec, TypeVar

from explorer.draw import Html, join, tag
from explorer.engine import limits, parsing
from explorer.files import disk
from explorer.text import say
from explorer.ui.model import Call

P = ParamSpec("P")
Action = Callable[[], object]
"""A model's method, `do(method, argument)` or `model.setting(trait, value)`. The browser can only point at one."""


def do(function: Callable[P, object], /, *arguments: P.args, **keywords: P.kwargs) -> Action:
    return Call(function, arguments, keywords)


class ClickGuard:
    """Numbers the states of a widget. A click says which it saw, and counts if its target has not changed since."""

    def __init__(self) -> None:
        self.revision = 0
        self._moment: object = None
        self._moment_since = 0
        self._since: dict[str, int] = {}

    def show(self, moment: object) -> None:
        """A new moment, such as the next position, outdates every target."""
        if moment != self._moment:
            self.revision += 1
            self._moment, self._moment_since = moment, self.revision

    def outdate(self, targets: Iterable[str]) -> None:
        """These have a new meaning, or have just been used."""
        if changed := dict.fromkeys(targets, self.revision + 1):
            self.revision += 1
            self._since |= changed

    def admits(self, target: str, seen: object, any_moment: bool = False) -> bool:
        since = max(self._since.get(target, 0), 0 if any_moment else self._moment_since)
        return isinstance(seen, int) and since <= seen <= self.revision


T = TypeVar("T")


@dataclass(frozen=True)
class Handler:
    """Two are equal if the same message would mean the same to both."""

    meaning: object
    run: Callable[[object], object] = field(compare=False)  # given the field's value, or the file's bytes
    once: bool = False
    any_moment: bool = True  # a field sets a value, which means the same whatever has been played meanwhile


class Controls:
    def __init__(self, lang: str) -> None:
        self.lang = lang
        self.handlers: dict[str, Handler] = {}
        self._counts: Counter[str] = Counter()

    def say(self, key: str, /, **facts: object) -> str:
        return say(key, self.lang, **facts)

    def named(self, prefix: str, values: Iterable[T]) -> list[tuple[str, T]]:
        """A list's options, labelled from the catalogue."""
        return [(self.say(f"{prefix}-{value}"), value) for value in values]

    def _offer(self, name: str, handler: Handler) -> str:
        while self.handlers.setdefault(name, handler) != handler:
            name += "'"
        return name

    def _name_of(self, action: Action) -> str:
        """Like "pick:7". It stays the same from one repaint to the next, so that the button keeps the focus."""
        function, arguments = (action.function, action.arguments) if isinstance(action, Call) else (action, ())
        if (name := function.__name__) == "set_trait":  # a switch keeps its name as it goes on and off
            return ":".join(str(part) for part in arguments if not isinstance(part, bool))
        if all(isinstance(argument, str | int) for argument in arguments):
            return ":".join([name, *map(str, arguments)])
        self._counts[name] += 1
        return f"{name}:{self._counts[name] - 1}"

    def button(
        self,
        label: object,
        action: Action,
        kind: str = "",
        *,
        pressed: bool | None = None,
        repeats: bool = False,
        any_moment: bool = False,
        **attributes: object,
    ) -> Html:
        """A double click acts once, unless it `repeats`. A late click is dropped, unless it suits `any_moment`."""
        handler = Handler(action, lambda _: action(), once=not repeats, any_moment=any_moment)
        return tag(
            ".".join(["button", "button", *kind.split()]),
            label,
            type="button",
            data_act=self._offer(self._name_of(action), handler),
            data_repeats="" if repeats else None,
            aria_pressed=None if pressed is None else str(pressed).lower(),
            **attributes,
        )

    def action(self, key: str, action: Action, kind: str = "", *, pressed: bool | None = None, on: bool = True) -> Html:
        """A button labelled from the catalogue, and greyed unless it is `on`."""
        if not on:
            return tag("button.button", self.say(key), type="button", disabled="")
        return self.button(self.say(key), action, kind, pressed=pressed)

    def select(self, label: str, options: Iterable[tuple[str, T]], value: T, change: Callable[[T], object]) -> Html:
        listed = list(options)
        values = [known for _, known in listed]
        name = self._offer(label, Handler(values, lambda n: change(values[parsing.whole(n, 0, len(values) - 1)])))
        items = (
            tag("option", text, value=n, selected="" if known == value else None)
            for n, (text, known) in enumerate(listed)
        )
        return _field(label, tag("select", items, data_act=name, aria_label=label))

    def entry(self, label: str, value: str, change: Callable[[str], object], rows: int = 0) -> Html:
        name = self._offer(label, Handler("text", lambda text: change(str(text))))
        if rows:  # HTML drops a line end that comes first
            return _field(label, tag("textarea", "\n", value, rows=rows, data_act=name, aria_label=label))
        return _field(label, tag("input", type="text", value=value, data_act=name, aria_label=label))

    def check(self, key: str, value: bool, change: Callable[[bool], object]) -> Html:
        return self.checkbox(key, self.say(key), value, change)

    def checkbox(self, name: str, label: str, value: bool, change: Callable[[bool], object]) -> Html:
        name = self._offer(name, Handler("check", lambda checked: change(bool(checked))))
        box = tag("input", type="checkbox", checked="" if value else None, data_act=name)
        return tag("label.check", box, label)

    def slider(self, label: str, last: int, value: int, change: Callable[[int], object]) -> Html:
        name = self._offer(label, Handler("slider", lambda n: change(int(str(n)))))
        return tag("input.slider", type="range", min=0, max=last, value=value, data_act=name, aria_label=label)

    def upload(self, key: str, read: Callable[[str], object], several: bool = False) -> Html:
        """A file chooser, which hands each file's text to `read`."""

        def run(data: object) -> None:
            read(disk.decode(data if isinstance(data, bytes) else b"", limits.GAME_BYTES))

        name = self._offer(key, Handler("file", run))
        chooser = tag("input", type="file", multiple="" if several else None, data_act=name)
        return tag("label.button.upload", self.say(key), chooser)

    def copyable(self, key: str, text: str, rows: int = 2) -> Html:
        shown = tag("textarea", text, readonly="", rows=rows, aria_label=self.say(key))
        copy = tag("button.button", self.say("copy"), type="button", data_copy="")
        return join(tag("h3", self.say(key)), tag("div.code", shown, copy))


def _field(label: str, control: Html) -> Html:
    return tag("label.field", tag("span", label), control)


def fields(*controls: object, kind: str = "") -> Html:
    """Fields and buttons that share a row where there is room."""
    return tag(".".join(["div", "fields", *kind.split()]), controls)


def advanced(ui: Controls, *content: object) -> Html:
    """What few people need, folded away."""
    return tag("details.advanced", tag("summary", ui.say("advanced")), content)


def live(*content: object, kind: str = "") -> Html:
    """A part whose changes a screen reader tells."""
    return tag(".".join(["div", *kind.split()]), content, aria_live="polite")


def numbers(values: Iterable[int]) -> list[tuple[str, int]]:
    return [(str(value), value) for value in values]


def big_button(
    ui: Controls, title: str, about: str, action: Action, kind: str = "", pressed: bool | None = None
) -> Html:
    """A large button, with a line that says where it leads."""
    return ui.button([tag("b", title), " ", tag("span", about)], action, f"block big {kind}", pressed=pressed)
