"""Use any of our widgets with no browser: read the HTML that one would get, and send what it would send."""

from functools import lru_cache

from bs4 import BeautifulSoup

from explorer.app.keep.opening import open_game
from explorer.app.learn.lesson_page import LessonView
from explorer.app.page_id import PageId
from explorer.files.records import Saved
from explorer.ui.base import Panel
from explorer.ui.board import BoardWidget
from explorer.ui.model import Notices


def walk(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from walk(child)


@lru_cache(maxsize=200)
def parsed(html):
    """A panel's text and its controls. Most panels stay the same from one click to the next."""
    soup = BeautifulSoup(html, "html.parser")
    return soup.get_text(), soup.find_all(attrs={"data-act": True})


class Control:
    """A button or field as the user saw it. Using it later sends a late message."""

    def __init__(self, panel, element):
        self.panel, self.element, self.revision = panel, element, panel.revision
        holder = element.parent if element.parent.name == "label" else element
        self.label = element.get("aria-label") or " ".join(holder.get_text().split())
        self.kind = element.get("type", element.name)

    def use(self, value=None, data=None):
        if self.panel.comm:
            self.panel.receive(
                {"act": self.element["data-act"], "value": value, "revision": self.revision}, [data] if data else []
            )

    def options(self):
        return [option.get_text() for option in self.element.select("option")]

    def value(self):
        if self.kind == "select":
            return (self.element.select_one("[selected]") or self.element.option).get_text()
        return self.element.get("value", self.element.get_text().removeprefix("\n"))


class Screen:
    def __init__(self, widget):
        self.widget = widget

    def panels(self):
        return [part for part in walk(self.widget) if isinstance(part, Panel)]

    @property
    def board(self):
        return next(part for part in walk(self.widget) if isinstance(part, BoardWidget))

    @property
    def html(self):
        return "".join(panel.html for panel in self.panels())

    @property
    def text(self):
        return " ".join("".join(parsed(panel.html)[0] for panel in self.panels()).split())

    def controls(self, panels=None):
        return [Control(panel, element) for panel in panels or self.panels() for element in parsed(panel.html)[1]]

    def labels(self):
        return [control.label for control in self.controls()]

    def find(self, label):
        found = [control for control in self.controls() if label in (control.label, control.element["data-act"])]
        assert found, f"{label!r} is not among {self.labels()}"
        return found[-1]

    def press(self, *labels):
        for label in labels:
            self.find(label).use()

    def type(self, label, text):
        self.find(label).use(text)

    def choose(self, label, option):
        select = self.find(label)
        select.use(str(select.options().index(option)))

    def upload(self, data):
        next(control for control in self.controls() if control.kind == "file").use(data=data)

    def click(self, *squares, kind="click"):
        for square in squares:
            self.board.receive({"type": kind, "square": square, "revision": self.board.revision})

    def tick(self):
        self.widget.receive({"type": "tick", "alarm": self.widget.bridge.alarm[0]})

    def wait(self):
        """Until the app has nothing more to do by itself."""
        while self.widget.bridge.alarm[0]:
            self.tick()


def go(app, page):
    app.workspace.go(PageId(page))


def play(app, game, page="play", **players):
    """Begin this game in Play, with any `seats` and `names`, and turn to a page."""
    app.workspace.play(Saved(game, **players))
    go(app, page)


def analyse(app, game, page="coach"):
    """Put this game on the analysis board, as a link would."""
    open_game(app.workspace, Saved(game))
    go(app, page)


def panel(model, draw, lang="en"):
    return Panel(model, draw, lang, Notices())


def level_screen(learner, lang="en"):
    return Screen(panel(learner, LessonView(learner, learner.go_on).draw, lang))
