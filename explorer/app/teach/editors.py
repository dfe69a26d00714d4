"""The teacher's editors: paint a board to match the one that you own, and put levels together as a lesson."""

import json
from functools import partial

from explorer.app.keep.opening import FileKind
from explorer.app.learn.lesson_page import rule_options
from explorer.app.page import Page, Widgets
from explorer.app.page_id import PageId
from explorer.app.teach.drafts import FORMATS, BoardDraft, LessonDraft
from explorer.draw import Html, html, join, tag
from explorer.draw.rulebook import board_report
from explorer.engine import Game, Rules, parsing, spec_of
from explorer.engine.board import BoardSetting
from explorer.files import boards
from explorer.files.positions import reseated
from explorer.lessons import Lesson, own
from explorer.ui import Controls, fields, live

MOST_FAULTS = 6


class BoardEditor(Page):
    HANDS_ON = True

    @classmethod
    def suits(cls, rules: Rules) -> bool:
        return spec_of(rules).reader is not None

    def build(self) -> Widgets:
        self.on_board = self.draft = self.models.board
        return super().build()

    def draw(self, ui: Controls) -> object:
        draft = self.draft
        settings = draft.editor.settings(draft.board_spec)
        return (
            fields((self.setting(ui, setting) for setting in settings), kind="narrow"),
            tag("p.small", ui.say(draft.editor.about(draft.board_spec), game=self.game.name)),
            self.tools(ui),
            fields(ui.action("use-board", self.use, "primary"), ui.action("undo", draft.undo)),
            fields(
                ui.entry(ui.say("name"), draft.board_spec.name, draft.rename) if settings else None,
                ui.select(ui.say("format"), ui.named("format", FORMATS), *draft.bind(BoardDraft.format)),
                ui.action("download", self.download),
                kind="narrow",
            ),
            live(self.verdict(ui)),
        )

    def setting(self, ui: Controls, setting: BoardSetting) -> Html:
        labels = [ui.say(key, game=self.game.name) for key in setting.labels] or map(str, setting.values)
        options = zip(labels, setting.values, strict=True)
        return ui.select(
            ui.say(setting.key, game=self.game.name), options, setting.value, partial(self.draft.change, setting)
        )

    def tools(self, ui: Controls) -> Html:
        draft, opening = self.draft, self.context.opener(ui, FileKind.BOARD)
        if not (brushes := draft.editor.brushes(draft.board_spec)):
            return tag("div.row", opening)

        def brush(label: object, name: str, told: str | None = None) -> Html:
            return ui.button(label, draft.setting(BoardDraft.brush, name), pressed=name == draft.brush, aria_label=told)

        colours = [brush(html.chip(colour), colour, ui.say(f"player-{colour}")) for colour in parsing.COLOURS]
        others = [brush(ui.say(f"brush-{name}", game=self.game.name), name) for name in brushes]
        blank = ui.action("blank-board", draft.wipe) if draft.editor.cells(draft.board_spec) else None
        return join(tag("div.row", colours), tag("div.row", others, blank, opening))

    def verdict(self, ui: Controls) -> Html:
        if faults := self.draft.board_spec.faults():
            told = (tag("p", ui.say(f"bad-{fault.key}", **fault.facts)) for fault in faults[:MOST_FAULTS])
            return tag("div.alert", tag("b", ui.say("not-playable", n=len(faults))), told)
        return tag("div.yes.small", (tag("p", line) for line in board_report(self.draft.board_spec, ui.lang)))

    def use(self) -> None:
        rules = reseated(self.game.rules, board=self.draft.board_spec.require())
        self.models.play.take_rules(rules)
        self.models.new_game.based_on = None  # so that the form takes this board
        self.workspace.go(PageId.PLAY)

    def download(self) -> None:
        board_spec, form = self.draft.board_spec, self.draft.format
        name = "".join(c for c in parsing.fold(board_spec.name) if c.isalnum() or c == "_") or f"my_{self.game.name}"
        self.context.download(f"{name}.{form}", boards.export(board_spec, form, lang=self.lang))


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

    def edit(self) -> None:
        level = self.draft.levels[self.draft.chosen]
        self.workspace.switch(level.game.name)
        self.workspace.models.exploration.edit_level(level, self.workspace.own_game())
        self.workspace.go(PageId.LEVEL)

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
