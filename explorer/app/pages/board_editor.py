"""Paint the board on your own table."""

from functools import partial

from explorer.app.page import Page, Widgets
from explorer.engine import words
from explorer.engine.editing import Dial
from explorer.engine.rules import Rules
from explorer.engine.spec import spec_of
from explorer.files import boards, positions
from explorer.models.board_draft import FORMATS, BoardDraft
from explorer.models.forms import reseated
from explorer.models.opening import Kind
from explorer.models.session import any_seed
from explorer.view import html
from explorer.view.board_report import board_report
from explorer.view.html import Html, join, tag
from explorer.widgets.controls import Controls, fields, live

MOST_FAULTS = 6


class BoardEditor(Page):
    @classmethod
    def suits(cls, rules: Rules) -> bool:
        return spec_of(rules).reader is not None

    def build(self) -> Widgets:
        self.on_board = self.draft = self.desk.board
        return super().build()

    def draw(self, ui: Controls) -> object:
        draft = self.draft
        dials = draft.editor.dials(draft.plan)
        return (
            fields((self.dial(ui, dial) for dial in dials), kind="narrow"),
            tag("p.small", ui.say(draft.editor.about(draft.plan), game=self.game.name)),
            self.tools(ui),
            fields(ui.action("use-board", self.use, "primary"), ui.action("undo", draft.undo)),
            fields(
                ui.entry(ui.say("name"), draft.plan.name, draft.rename) if dials else None,
                ui.select(ui.say("format"), ui.named("format", FORMATS), *draft.bind(BoardDraft.format)),
                ui.action("download", self.download),
                kind="narrow",
            ),
            live(self.verdict(ui)),
        )

    def dial(self, ui: Controls, dial: Dial) -> Html:
        labels = [ui.say(key, game=self.game.name) for key in dial.labels] or map(str, dial.values)
        options = zip(labels, dial.values, strict=True)
        return ui.select(ui.say(dial.key, game=self.game.name), options, dial.value, partial(self.draft.turn, dial))

    def tools(self, ui: Controls) -> Html:
        draft, opening = self.draft, self.shell.opener(ui, Kind.BOARD)
        if not (brushes := draft.editor.brushes(draft.plan)):
            return tag("div.row", opening)

        def brush(label: object, name: str, told: str | None = None) -> Html:
            return ui.button(label, draft.setting(BoardDraft.brush, name), pressed=name == draft.brush, aria_label=told)

        colours = [brush(html.chip(colour), colour, ui.say(f"player-{colour}")) for colour in words.COLOURS]
        others = [brush(ui.say(f"brush-{name}", game=self.game.name), name) for name in brushes]
        return join(tag("div.row", colours), tag("div.row", others, ui.action("blank-board", draft.wipe), opening))

    def verdict(self, ui: Controls) -> Html:
        if faults := self.draft.plan.faults():
            told = (tag("p", fault.say(ui.lang)) for fault in faults[:MOST_FAULTS])
            return tag("div.alert", tag("b", ui.say("not-playable", n=len(faults))), told)
        return tag("div.yes.small", (tag("p", line) for line in board_report(self.draft.plan, ui.lang)))

    def use(self) -> None:
        rules = reseated(self.game.rules, plan=self.draft.plan.require())
        self.workspace.play(positions.new_game(rules, any_seed()))

    def download(self) -> None:
        plan, form = self.draft.plan, self.draft.format
        name = "".join(c for c in words.fold(plan.name) if c.isalnum() or c == "_") or f"my_{self.game.name}"
        self.shell.download(f"{name}.{form}", boards.export(plan, form, lang=self.lang))
