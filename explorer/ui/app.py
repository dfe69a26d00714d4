"""The shell: a header, the board, and one page at a time beside it."""

from __future__ import annotations

import time
import traceback
from collections.abc import Callable, Generator
from typing import Any

import ipywidgets

from explorer.engine import words
from explorer.engine.errors import InvalidInput
from explorer.engine.game import Game
from explorer.engine.moves import IllegalMove
from explorer.engine.spec import GAMES
from explorer.files import codes, disk, positions, records
from explorer.lessons import own
from explorer.lessons.courses import course, entrances
from explorer.lessons.levels import Lesson
from explorer.lessons.progress import Progress
from explorer.models.session import Session, any_seed
from explorer.text import LANGUAGES, say
from explorer.ui import chrome
from explorer.ui.page import Action, Page
from explorer.ui.pages import PAGES
from explorer.ui.pages.learn import Course
from explorer.ui.turn import TurnPage
from explorer.ui.widgets import BoardFigure, Bridge, Panel
from explorer.view.html import Html, refusal, tag
from explorer.web.lab import skip_slow_import
from explorer.web.links import Address, read_address

Job = Generator[None, None, Any]
_SLICE = 0.08  # seconds of a job between two repaints
# Buttons that play: pressed on a position that has since changed, they do nothing.
_PLAYING = {"choose", "move", "skip", "receive", "answer", "follow", "check"}


class App:
    """One user's explorer. `game` is the game as it stands on screen."""

    def __init__(
        self, game: Game | None = None, lang: str = "en", page: str = "home", whole_page: bool = False
    ) -> None:
        self.lang, self.page_name = words.one_of(lang, LANGUAGES), words.one_of(page, PAGES)
        self.game_name = game.name if game else "sniggle"
        self.sessions = {game.name: Session(game)} if game else {}
        self.whole_page, self.projector = whole_page, False
        self.progress, self.address = Progress(), Address()
        self.alert = Html()
        self.failures: list[str] = []
        self.jobs: dict[str, tuple[Job, Action]] = {}
        self.pages: dict[str, Page] = {}
        self.stale = True  # the page's widgets must be built again
        self._built: Page | None = None
        self._moment: object = None
        self._acting = self._greeted = False
        self._alarms, self._ticked = 0, 0.0
        if whole_page:
            skip_slow_import()
        self._assemble()
        self.act(self.page.enter)

    def _assemble(self) -> None:
        self.bridge = Bridge()
        self.bridge.on_msg(self.bridge_message)
        self.board = BoardFigure(self.bridge)
        if not self.whole_page:
            self.board.load()
        self._header, self._tabs, self._caption = Panel(), Panel(), Panel()
        for panel in (self._header, self._tabs, self._caption):
            panel.on_msg(self.panel_message)
        self._content = ipywidgets.VBox().add_class("rx-column")
        stage = ipywidgets.VBox([self.board.widget, self._caption]).add_class("rx-stage")
        side = ipywidgets.VBox([self._tabs, self._content]).add_class("rx-side")
        self.widget = ipywidgets.VBox([self.bridge, self._header, ipywidgets.HBox([stage, side]).add_class("rx-body")])

    @property
    def session(self) -> Session:
        if self.game_name not in self.sessions:
            self.sessions[self.game_name] = Session(
                positions.new_game(positions.make_rules(self.game_name), any_seed())
            )
        return self.sessions[self.game_name]

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def page(self) -> Page:
        page: Page = self.page_named(self.page_name)
        return page

    def page_named(self, name: str) -> Any:
        if name not in self.pages:
            self.pages[name] = PAGES[name](self)
        return self.pages[name]

    def go(self, name: str) -> None:
        self.page_name, self.stale = words.one_of(name, PAGES), True
        self.page.enter()

    def play(self, game: Game, branches: list[Game] | None = None, page: str = "play") -> None:
        """Put `game` on the table. The one that it replaces stays among the branches."""
        self.game_name = game.name
        session = self.sessions.setdefault(game.name, Session(game))
        begun = session.line[-1].length or not session.line[0].opening
        replaced = session.line[-1]
        session.advance(game)
        session.branches = [end for end in session.branches if begun or end is not replaced]
        session.seats, session.automatic = {}, False
        for branch in branches or ():
            session.keep(branch)
        self.go(page)

    def teach(self, lesson: Lesson, index: int = 0) -> None:
        self.game_name = lesson.levels[index].game.name
        page: Course = self.page_named("learn")
        page.start(lesson, index)
        self.page_name, self.stale = "learn", True

    def open(self, text: str) -> None:
        """A game, position or lesson, from a file or a code. It is read whole before anything changes."""
        data = codes.read_data(text)
        if own.is_lesson(data):
            self.teach(own.read_lesson(data))
        else:
            game, *branches = records.read_lines(data)
            self.play(game, branches)

    def download(self, name: str, text: str) -> None:
        kind = {"html": "text/html", "json": "application/json", "csv": "text/csv"}.get(name.rpartition(".")[2])
        self.bridge.send({"name": name, "kind": kind or "application/octet-stream"}, [text.encode()])

    def start(self, name: str, job: Job, done: Action) -> None:
        self.stop(name)
        self.jobs[name] = job, done

    def stop(self, name: str) -> None:
        if name in self.jobs:
            self.jobs.pop(name)[0].close()

    def _work(self) -> None:
        for name, (job, done) in list(self.jobs.items()):
            until = time.perf_counter() + _SLICE / max(1, len(self.jobs))
            del self.jobs[name]  # one that fails must not be stepped again
            try:
                while time.perf_counter() < until:
                    next(job)
                self.jobs[name] = job, done
            except StopIteration as end:
                done(end.value)

    def act(self, action: Callable[..., object], *arguments: object, quietly: bool = False) -> None:
        """Run what the user asked for, then repaint. A callback's exception would be lost, so each is shown."""
        if self._acting:
            return
        self._acting = True
        try:
            self.alert = self.alert if quietly else Html()
            self._guard(lambda: action(*arguments))
            self._guard(self._repaint)
            self._tabs.html = chrome.tabs(self)
        finally:
            self._acting = False

    def _guard(self, action: Callable[[], object]) -> None:
        try:
            action()
        except InvalidInput as error:
            self.alert = tag("div.alert", error.say(self.lang), role="alert")
        except IllegalMove as error:
            self.alert = refusal(error.refusal, self.lang)
        except Exception as error:
            self.failures = [*self.failures[-9:], traceback.format_exc()]
            self.alert = tag("div.alert", say("failure", self.lang, cause=type(error).__name__), role="alert")
            self.bridge.send({"failure": self.failures[-1]})

    def _repaint(self) -> None:
        page, bridge = self.page, self.bridge
        with bridge.hold_sync():
            if (moment := (page, page.moment())) != self._moment:
                self._moment, bridge.revision = moment, bridge.revision + 1
            if not page.WIDE:
                self.board.show(scene := page.scene())
                self._caption.html = chrome.caption(self, scene)
            bridge.labels = {
                "lang": self.lang,
                "board": say("board-keys", self.lang),
                "fills": self.whole_page or self.projector,
                "lost": say("connection-lost", self.lang),
            }
            delay = 20 if self.jobs else page.delay()
            if [bool(bridge.alarm[0]), bridge.alarm[1]] != [bool(delay), delay]:
                self._alarms += 1
                bridge.alarm = [self._alarms * bool(delay), delay]
        if self.stale:
            self.stale, self._content.children = False, ()
            if self._built:
                self._built.close()
            self._built = page
            self._content.children = [widget for widget in page.build() if widget]
        page.refresh()
        self._header.html = chrome.header(self)
        looks = {"app": True, "whole-page": self.whole_page, "projector": self.projector, "wide": page.WIDE}
        self.widget._dom_classes = [f"rx-{look}" for look, wanted in looks.items() if wanted]

    def panel_message(self, _: object, message: dict[str, Any], buffers: list[Any]) -> None:
        act = str(message.get("act"))
        if buffers and (opener := getattr(self.page, f"open_{act}", None)):
            self.act(lambda: opener(disk.decode(bytes(buffers[0]))))
        elif act not in _PLAYING or message.get("revision") == self.bridge.revision:
            handler = getattr(self.page, f"do_{act}", None) or getattr(self, f"do_{act}", None)
            if handler:
                self.act(handler, str(message.get("value")))

    def bridge_message(self, _: object, message: dict[str, Any], buffers: list[Any]) -> None:
        kind, square, scene = message.get("type"), message.get("square"), self.board.scene
        current = message.get("revision") == self.bridge.revision
        known = (
            scene is not None
            and isinstance(square, str)
            and (square in scene.board.index or any(square == gap[0] for gap in scene.gaps))
        )
        if kind == "click" and current and known:
            self.act(self.page.click, square)
        elif kind == "hover" and current and isinstance(self.page, TurnPage):
            self.act(self.page.hover, square if known else None, quietly=True)
        elif kind == "tick" and message.get("alarm") == self.bridge.alarm[0]:
            self.act(self._tick, quietly=True)
        elif kind == "ping":
            self.bridge.send({"pong": message.get("n")})
        elif kind == "shown":
            self.act(self.board.load, quietly=True)
        elif kind == "figure":
            self.act(self.board.drawn, quietly=True)
        elif kind == "painted":
            self.act(self.board.plot, quietly=True)
        elif kind == "hello" and not self._greeted:
            self.act(self._greet, str(message.get("address")), str(message.get("lang")))

    def _tick(self) -> None:
        self.bridge.alarm = [0, 0]
        hurried = bool(self.jobs)  # a job's ticks come faster than the page asked for
        self._work()
        if (delay := self.page.delay()) and (not hurried or time.monotonic() - self._ticked >= delay / 1000):
            self._ticked = time.monotonic()
            self.page.tick()

    def _greet(self, address: str, browser_lang: str) -> None:
        """Open what the link names. A notebook's address says nothing about the explorer in it."""
        self._greeted, self.address = True, read_address(address, self.whole_page)
        if not self.whole_page:
            return
        asked = self.address.asked
        spoken = asked.get("lang", browser_lang)[:2].lower()
        self.lang, self.stale = spoken if spoken in LANGUAGES else "en", True
        if "game" in asked:
            self.do_game(asked["game"])
        if "lesson" in asked:
            name, index = entrances()[words.one_of(asked["lesson"], entrances())]
            self.teach(course(name), index)
        for key in asked.keys() & {"code", "position"}:
            self.open(asked[key])
        if "page" in asked:
            self.go(asked["page"])

    def do_go(self, name: str) -> None:
        self.go(name)

    def do_game(self, name: str) -> None:
        self.game_name = words.one_of(name, GAMES)
        self.go(self.page_name)

    def do_lang(self, lang: str) -> None:
        self.lang, self.stale = words.one_of(lang, LANGUAGES), True

    def do_projector(self, _: str) -> None:
        self.projector, self.stale = not self.projector, True

    def do_share(self, _: str) -> None:
        self.page_named("share").came_from = self.page_name
        self.go("share")

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return self.widget._repr_mimebundle_(**options) | {"text/plain": repr(self)}

    def __repr__(self) -> str:
        return f"<Rules Explorer: {self.game_name}, {self.page_name}{', FAILED' * bool(self.failures)}>"
