"""The class, when none is running: start one, or have its progress codes summed up and read back."""

from functools import partial

from explorer.app.live_class.starting import starting
from explorer.app.page import Page
from explorer.files import disk
from explorer.models.file_kinds import FileKind
from explorer.models.opening import open_text
from explorer.text import listed
from explorer.view import html
from explorer.view.classes import Report
from explorer.view.html import Html, join, tag
from explorer.widgets.controls import Controls

MOST_MISSED = 5


class ProgressCodesPage(Page):
    WIDE = True

    def report(self) -> Report:
        draft = self.workspace.lesson
        return Report(self.workspace.progress_codes.pupils, self.lang, [draft.lesson()] if draft.levels else [])

    def draw(self, ui: Controls) -> object:
        room, report = self.workspace.progress_codes, self.report()
        head, *rows = report.rows()
        export = ui.action("export-csv", self.export) if rows else None
        doubt = ui.say("class-doubtful", names=listed(room.doubtful, ui.lang))
        return (
            starting(self.context, ui),
            tag("h2", ui.say("class-by-codes")),
            tag("div", self.summary(ui, report) if rows else None),
            ui.entry(ui.say("paste-class"), room.text, room.read, rows=5),
            tag(
                "div.row",
                ui.upload("open-files", partial(open_text, self.workspace, expected=FileKind.CLASS), several=True),
                export,
            ),
            tag("p.small", ui.say("class-about")),
            (tag("p.alert", fault.say(ui.lang)) for fault in room.faults),
            tag("p.note", doubt) if room.doubtful else None,
            tag("div.roster", html.table(head, rows), tabindex=0) if rows else None,
        )

    def summary(self, ui: Controls, report: Report) -> Html:
        (size, *lessons), missed = report.summary(), report.most_missed()
        head, first, others = [ui.say("rule"), ui.say("pupils-missed")], missed[:MOST_MISSED], missed[MOST_MISSED:]
        return join(
            tag("h2", size),
            (tag("p", line) for line in lessons),
            html.table(head, first) if first else None,
            tag("details", tag("summary", ui.say("other-rules")), html.table(head, others)) if others else None,
        )

    def export(self) -> None:
        self.context.download("class.csv", disk.csv_text(self.report().spreadsheet(), self.lang))
