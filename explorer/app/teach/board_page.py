"""Paint a board to match the one that you own."""

from functools import partial

from explorer.app.keep.opening import FileKind
from explorer.app.page import Page, Widgets
from explorer.app.page_id import PageId
from explorer.app.teach.board_draft import FORMATS, BoardDraft
from explorer.draw import html
from explorer.draw.html import Html, join, tag
from explorer.draw.rulebook import board_report
from explorer.engine import parsing
from explorer.engine.board import BoardSetting
from explorer.engine.rules import Rules
from explorer.engine.spec import spec_of
from explorer.files import boards
from explorer.files.positions import reseated
from explorer.ui.controls import Controls, fields, live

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
            told = (tag("p", fault.say(ui.lang)) for fault in faults[:MOST_FAULTS])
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
