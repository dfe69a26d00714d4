"""A link, a QR code and a share code for what is on screen."""

from dataclasses import replace

from explorer.app.keep.sharing import COURSE, GAME, HOME, OWN_LESSON, POSITION, QUIZ, Sharing
from explorer.app.page import Page, Widgets
from explorer.draw.html import Html, join, tag
from explorer.engine.errors import InvalidInput
from explorer.files import codes, records
from explorer.lessons import own
from explorer.lessons.courses import PROBABILITY, stages
from explorer.ui.controls import Controls, fields
from explorer.ui.panel import FunctionPanel
from explorer.ui.static_board import StaticBoard
from explorer.web import links


class Share(Page):
    def build(self) -> Widgets:
        self.sharing = sharing = self.workspace.sharing
        if not sharing.base:
            sharing.host, sharing.base = self.context.address.host, self.context.address.base
        offered = sharing.game
        self.saved = offered if offered and offered.end.name == self.game.name else self.workspace.on_screen()
        self.on_board = StaticBoard(self.saved.shown)
        if sharing.subject not in self.subjects():
            sharing.subject = POSITION, ""
        return [FunctionPanel(sharing, self.draw, lang=self.lang, notices=self.context.notices)]

    def subjects(self) -> list[tuple[str, str]]:
        names = stages(self.game.name) if self.models.spec.teaching.course else []
        whole = [GAME, POSITION, *([COURSE] if names else []), HOME]
        own_lesson = [(OWN_LESSON, "")] if self.sharing.lesson or self.workspace.lesson.levels else []
        return (
            [(subject, "") for subject in whole]
            + [(COURSE, stage) for stage in names]
            + [(PROBABILITY, ""), *own_lesson]
            + [(QUIZ, "")] * bool(self.sharing.quiz)
        )

    def label(self, ui: Controls, subject: str, stage: str) -> str:
        if stage:
            name = ui.say(f"stage-{stage}", game=self.game.name)
            return ui.say("share-stage", name=name)
        return ui.say("share-this-lesson" if subject == OWN_LESSON and self.sharing.lesson else f"share-{subject}")

    def draw(self, ui: Controls) -> object:
        sharing = self.sharing
        subjects = [(self.label(ui, *subject), subject) for subject in self.subjects()]
        return (
            fields(
                ui.select(ui.say("share-what"), subjects, *sharing.bind(Sharing.subject)),
                ui.select(ui.say("share-host"), ui.named("host", links.HOSTS), *sharing.bind(Sharing.host)),
            ),
            ui.entry(ui.say("address-binder" if sharing.host == "binder" else "address"), *sharing.bind(Sharing.base)),
            self.shared(ui),
        )

    def asked(self) -> dict[str, str]:
        """What the link asks for."""
        subject, stage = self.sharing.subject
        if subject == HOME:
            return {"game": self.game.name}
        if subject == PROBABILITY:
            return {"lesson": PROBABILITY}
        if subject == QUIZ:
            return {"quiz": self.sharing.quiz}
        if subject == COURSE:
            return {"lesson": f"{self.game.name}-{stage}" if stage else self.game.name}
        if subject == OWN_LESSON:
            data = own.lesson_data(self.sharing.lesson or self.workspace.lesson.lesson())
        else:
            # Binder keeps a log of the addresses that it is asked for, so names stay out of them.
            saved = replace(self.saved, names={}) if self.sharing.host == "binder" else self.saved
            data = records.screen_record(saved) if subject == GAME else records.position_record(saved)
        return {"code": codes.pack(data)}

    def shared(self, ui: Controls) -> Html:
        code = None
        try:
            asked = self.asked()
            code = ui.copyable("share-code", asked["code"]) if "code" in asked else None
            link = links.make_link(self.sharing.host, self.sharing.base, {"lang": ui.lang} | asked)
        except InvalidInput as error:
            return join(code, tag("p.note", error.say(ui.lang)))
        if picture := links.qr_svg(link):
            qr = tag("div.qr", Html(picture), role="img", aria_label=ui.say("qr-code"))
        else:
            qr = tag("p.small", ui.say("no-qr"))
        local = tag("p.note", ui.say("local-link")) if links.is_local(link) else None
        return join(code, ui.copyable("share-link", link), local, qr)
