"""The screens on keeping work: the notices about it, Save and open, and Share."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from explorer.app.explore.exploration import LINK, Original
from explorer.app.keep.autosave import BLOCKED, FULL, RESUMED, Autosave, inventory
from explorer.app.keep.opening import open_text
from explorer.app.learn.progress_page import who_are_you
from explorer.app.page import Page, Widgets
from explorer.app.page_id import PageId
from explorer.app.workspace import COURSE, GAME, HOME, OWN_LESSON, POSITION, QUIZ, GameModels, Sharing, Workspace
from explorer.draw import Html, board_name, game_log, join, tag
from explorer.engine import InvalidInput
from explorer.files import codes, positions, records
from explorer.files.records import Saved
from explorer.lessons import PROBABILITY, own, stages
from explorer.ui import Action, Controls, StaticBoard, do, fields
from explorer.web import links


def notice(autosave: Autosave, ui: Controls) -> Html | None:
    workspace, close = autosave.workspace, ui.action("dismiss", autosave.dismiss)
    if autosave.asking:
        return _question(autosave, ui)
    if workspace.last_removal():
        return _line(ui.say("undo-removed"), ui.action("bring-back", workspace.bring_back))
    if workspace.pupil and workspace.enrolment.asking and autosave.news in ("", RESUMED):
        return who_are_you(workspace, ui)
    if autosave.news == RESUMED:
        if workspace.pupil or workspace.page_id is PageId.JOIN:  # a pupil is not offered to erase classmates' work
            return None
        return _line(ui.say("work-resumed"), ui.action("start-afresh", autosave.ask_to_erase), close)
    if autosave.news in (BLOCKED, FULL):
        return _line(ui.say(f"work-{autosave.news}"), ui.action("keep-work", do(workspace.go, PageId.FILES)), close)
    return _line(ui.say(f"work-{autosave.news}"), close) if autosave.news else None


def _line(told: str, *buttons: Html) -> Html:
    return tag("div.note.row.small.work-notice", tag("span", told), buttons, role="status")


def _question(autosave: Autosave, ui: Controls) -> Html:
    workspace = autosave.workspace
    work = inventory(workspace) | ({"tabs": len(autosave.others)} if autosave.others else {})
    joined, teaching = workspace.enrolment.joined, workspace.teacher_form.code
    return tag(
        "div.alert",
        tag("p", tag("b", ui.say("erase-question" if work else "erase-nothing"))),
        tag("ul", (tag("li", ui.say(f"erase-{kind}", n=n)) for kind, n in work.items())) if work else None,
        tag("p", ui.say("erase-leaves-class", code=joined)) if joined else None,
        tag("p", ui.say("erase-keeps-class", code=teaching)) if teaching else None,
        tag(
            "div.row",
            ui.action("cancel", autosave.setting(Autosave.asking, False), "primary"),
            ui.action("erase-all", autosave.erase),
        ),
        role="alert",
        data_in_view="erase",
    )


class Files(Page):
    def draw(self, ui: Controls) -> object:
        workspace, autosave = self.workspace, self.context.autosave
        return (
            tag("p", ui.say("work-kept" if autosave.on and not autosave.failing else "nothing-kept")),
            tag(
                "div.row",
                ui.action("save-game", self.save_game, "primary"),
                ui.action("save-position", self.save_position),
                ui.action("page-progress", self.going(PageId.PROGRESS)) if workspace.progress.done else None,
                ui.action("share-own", self.going(PageId.LESSON)) if workspace.lesson.levels else None,
            ),
            tag("h3", ui.say("open")),
            ui.upload("open-file", partial(open_text, workspace)),
            ui.entry(ui.say("paste-code"), *workspace.bind(Workspace.share_code), rows=2),
            fields(ui.action("open-code", self.open_code)),
            self.earlier(ui),
            self.other_tabs(ui) if autosave.others else None,
            tag("p", ui.action("start-afresh", autosave.ask_to_erase)) if autosave.on else None,
        )

    def other_tabs(self, ui: Controls) -> Html:
        autosave = self.context.autosave
        tabs = (ui.button(when, do(autosave.turn_to, name)) for name, when in autosave.others)
        return join(tag("h3", ui.say("other-tabs")), tag("div.row", tabs))

    def earlier(self, ui: Controls) -> Html | None:
        analyses = self.models.exploration.earlier if self.models.has(GameModels.exploration) else ()
        games = [
            self.entry(ui, saved, "earlier-game", do(self.workspace.play, saved)) for saved in self.models.play.earlier
        ]
        games += [
            self.entry(ui, saved, "earlier-analysis", do(self.workspace.explore, Original(LINK, saved)))
            for saved in analyses
        ]
        return join(tag("h3", ui.say("set-aside")), games) if games else None

    def entry(self, ui: Controls, saved: Saved, key: str, reopen: Action) -> Html:
        game = saved.shown
        about = [game_log.who_plays(saved, ui.lang), board_name(game.rules.board_spec, ui.lang)]
        about += [ui.say("page-house")] * bool(game.rules.changes())
        label = tag("b", ui.say(key, about=" · ".join(about)), " ", ui.say("branch", n=game.state.turns))
        return ui.button([label, " ", game_log.last_turns(game, ui.lang, 1, True)], reopen, "block")

    def save_game(self) -> None:
        self._save("game", records.screen_record(self.workspace.on_screen()))

    def save_position(self) -> None:
        """A position's own format has no players' names, no seats and no half-played turn."""
        saved = self.workspace.on_screen()
        if saved.shown.state.rest or saved.seats or saved.names:
            self._save("position", records.position_record(saved))
        else:
            self._save("position", {"version": 1} | positions.position(records.storable(saved.shown)))

    def _save(self, what: str, data: Mapping[str, object]) -> None:
        self.context.download(f"{self.game.name}-{what}.json", records.file_text(data))

    def open_code(self) -> None:
        open_text(self.workspace, self.workspace.share_code)
        self.workspace.share_code = ""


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
        return [self.panel(self.draw, sharing)]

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
