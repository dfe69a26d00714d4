"""The teacher's lesson: its levels in order, to try, download, share or open."""

import json

from explorer.app.keep.opening import FileKind
from explorer.app.learn.lesson_page import rule_options
from explorer.app.page import Page, Widgets
from explorer.app.page_id import PageId
from explorer.app.teach.lesson_draft import LessonDraft
from explorer.draw.html import Html, join, tag
from explorer.engine.game import Game
from explorer.lessons import own
from explorer.lessons.levels import Lesson
from explorer.ui.controls import Controls
from explorer.ui.model import batched


class OwnLesson(Page):
    def build(self) -> Widgets:
        self.on_board = self.draft = self.workspace.lesson
        self.draft.backdrop = self.game
        return [self.panel(self.draw, self.draft)]

    def position_shown(self) -> Game | None:
        return self.draft.levels[self.draft.chosen].game if self.draft.levels else super().position_shown()

    def draw(self, ui: Controls) -> object:
        title = ui.entry(ui.say("lesson-title"), *self.draft.bind(LessonDraft.title))
        opening = self.context.opener(ui, FileKind.LESSON)
        if self.draft.incoming:
            return self.question(ui, self.draft.incoming)
        if not self.draft.levels:
            first = ui.action("new-level", self.new_level, "primary")
            return title, tag("p.note", ui.say("lesson-empty")), tag("div.row", first, opening)
        whole = [
            ui.action("try-lesson", self.try_out, "primary"),
            ui.action("send-lesson", self.send, "primary") if self.as_teacher.live else None,
            ui.action("new-level", self.new_level),
            ui.action("download", self.download),
            ui.action("share", self.workspace.share),
        ]
        return title, tag("div.row", whole, opening, ui.action("new-lesson", self.draft.offer_new)), self.levels(ui)

    def question(self, ui: Controls, incoming: Lesson) -> Html:
        draft = self.draft
        opened = ui.say("lesson-opened", title=incoming.title or ui.say("page-lesson"), n=len(incoming.levels))
        choices = [
            ui.action("lesson-replace" if incoming.levels else "lesson-erase", draft.replace),
            ui.action("lesson-extend", draft.extend) if incoming.levels else None,
            ui.action("lesson-download-first", self.download),
            ui.action("cancel", draft.setting(LessonDraft.incoming, None), "primary"),
        ]
        at_risk = ui.say("lesson-at-risk", n=len(draft.levels))
        return tag(
            "div.alert",
            tag("p", opened if incoming.levels else None, " ", at_risk),
            tag("div.row", choices),
            role="alert",
        )

    def levels(self, ui: Controls) -> Html:
        draft, levels = self.draft, []
        for n, level in enumerate(draft.levels):
            told = [tag("b", f"{n + 1}. {level.rule} "), level.caption, " ", level.task(ui.lang)]
            levels.append(ui.button(told, draft.setting(LessonDraft.chosen, n), "block", pressed=n == draft.chosen))
        edits = [
            ui.action("move-up", draft.move_up),
            ui.action("edit-level", self.edit),
            ui.action("remove", draft.remove),
        ]
        level = draft.levels[draft.chosen]
        rules = [(ui.say("rule-derived"), ""), *rule_options(ui, level.game.rules)]
        rule = ui.select(ui.say("level-rule"), rules, level.rule if level.rule_chosen else "", draft.set_rule)
        return join(tag("div", levels), rule, tag("div.row", edits))

    @batched()
    def edit(self) -> None:
        level = self.draft.levels[self.draft.chosen]
        self.workspace.switch(level.game.name)
        self.workspace.models.exploration.edit_level(level, self.workspace.own_game())
        self.workspace.go(PageId.LEVEL)

    @batched()
    def new_level(self) -> None:
        exploration = self.models.exploration
        exploration.question.editing = None
        self.workspace.go(PageId.LEVEL)
        exploration.editor.switch(True)

    def try_out(self) -> None:
        self.workspace.teach(self.draft.lesson())

    def send(self) -> None:
        self.as_teacher.send()
        self.workspace.go(PageId.CLASS)

    def download(self) -> None:
        self.context.download(
            "lesson.json", json.dumps(own.lesson_data(self.draft.lesson()), ensure_ascii=False) + "\n"
        )
