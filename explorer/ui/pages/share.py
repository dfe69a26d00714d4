"""A link, a QR code and a share code for what is on screen."""

from typing import Any

from explorer.engine.errors import InvalidInput
from explorer.engine.game import Game
from explorer.files import codes, positions, records
from explorer.lessons import own
from explorer.lessons.courses import stages
from explorer.ui.page import Page, Widget
from explorer.view.html import Html, join, tag
from explorer.view.scene import Scene, scene_of
from explorer.web import links


class Share(Page):
    came_from = "home"
    host = base = ""

    def enter(self) -> None:
        if not self.host:
            self.host, self.base = self.app.address.host, self.app.address.base
        self.subjects: dict[str, Any] = {"position": self.game, "game": self.session.line[-1]}
        self.subjects |= {f"lesson={self.game.name}": None, "home": None}
        self.subjects |= {f"lesson={self.game.name}-{stage}": None for stage in stages(self.game.name)}
        editor, lesson = self.app.pages.get("position"), self.app.page_named("lesson")
        if self.came_from == "position" and editor:
            self.subjects["position"] = editor.game
        if lesson.levels:
            self.subjects["own"] = own.make_lesson(lesson.title, lesson.levels)
        self.subject = {"learn": f"lesson={self.game.name}", "home": "home", "lesson": "own"}.get(
            self.came_from, "position"
        )
        self.subject = self.subject if self.subject in self.subjects else "position"
        self._shown: tuple[object, Html] = None, Html()

    def label(self, subject: str) -> str:
        stage = subject.partition("-")[2]
        return (
            self.say("share-stage", name=self.say(f"stage-{stage}"))
            if stage
            else self.say(f"share-{subject.partition('=')[0]}")
        )

    def build(self) -> list[Widget]:
        subject = self.select(
            self.say("share-what"), [(self.label(s), s) for s in self.subjects], self.subject, self.sets("subject")
        )
        host = self.select(self.say("share-host"), self.named("host", links.HOSTS), self.host, self.sets("host", True))
        address = self.entry(
            self.say("address-binder" if self.host == "binder" else "address"), self.base, self.sets("base")
        )
        return [self.row(subject, host), address, self.panel(self.shared)]

    def shared(self) -> Html:
        key = self.subject, self.host, self.base, self.lang
        if self._shown[0] != key:
            self._shown = key, self._render()
        return self._shown[1]

    def _render(self) -> Html:
        asked, thing, parts = {"lang": self.lang}, self.subjects[self.subject], list[object]()
        try:
            if self.subject.startswith("lesson="):
                asked["lesson"] = self.subject.removeprefix("lesson=")
            elif thing is None:
                asked["game"] = self.game.name
            else:
                asked["code"] = codes.pack(self._data(thing))
                parts.append(self.copyable("share-code", asked["code"]))
            link = links.make_link(self.host, self.base, asked)
        except InvalidInput as error:
            return join(parts, tag("p.note", error.say(self.lang)))
        picture = links.qr_svg(link)
        qr = (
            tag("div.qr", Html(picture), role="img", aria_label=self.say("qr-code"))
            if picture
            else tag("p.small", self.say("no-qr"))
        )
        local = tag("p.note", self.say("local-link")) if links.is_local(link) else None
        return join(parts, self.copyable("share-link", link), local, qr)

    def _data(self, thing: Any) -> dict[str, Any]:
        if self.subject == "own":
            return own.lesson_data(thing)
        if self.subject == "game":
            return records.record(thing, self.session.branches)
        return records.record(positions.read_position(positions.position(thing)))

    def scene(self) -> Scene:
        thing = self.subjects.get(self.subject)
        return scene_of(thing if isinstance(thing, Game) else self.game, self.lang, ())
