"""The Class page when no class is running: start one, or collect progress codes and see what they say."""

from functools import partial

from explorer.app.keep.file_kinds import FileKind
from explorer.app.keep.opening import open_text
from explorer.app.page import Page
from explorer.app.teach.progress_codes import ProgressCodes
from explorer.classroom.teacher.starting import starting
from explorer.draw import html
from explorer.draw.classes import ClassResults, remarks, roster_label
from explorer.draw.html import Html, join, tag
from explorer.files import disk
from explorer.lessons.roster import RosterEntry
from explorer.text import say
from explorer.ui.actions import do
from explorer.ui.controls import Controls, fields

MOST_MISSED = 5


class ProgressCodesPage(Page):
    WIDE = True

    def report(self, roster: list[RosterEntry]) -> ClassResults:
        draft = self.workspace.lesson
        return ClassResults([entry.progress for entry in roster], self.lang, [draft.lesson()] if draft.levels else [])

    def draw(self, ui: Controls) -> object:
        codes = self.workspace.progress_codes
        report = self.report(roster := codes.roster)
        return (
            starting(self.context, ui),
            tag("h2", ui.say("class-by-codes")),
            tag("div", self.summary(ui, report) if roster else None),
            ui.entry(ui.say("paste-class"), codes.text, codes.read, rows=5),
            tag(
                "div.row",
                ui.upload("open-files", partial(open_text, self.workspace, expected=FileKind.CLASS), several=True),
                ui.action("export-csv", self.export) if roster else None,
                ui.action("quiz-link", self.workspace.share_quiz),
            ),
            tag("p.small", ui.say("class-about")),
            tag("div", (tag("p.alert", fault.say(ui.lang)) for fault in codes.faults)),
            tag("div", (self.to_check(ui, entry) for entry in roster)),
            tag("div", (self.correcting(ui, entry, roster) for entry in roster if entry.key == codes.chosen)),
            self.table(ui, report, roster) if roster else None,
            self.quizzes(ui, report),
        )

    def summary(self, ui: Controls, report: ClassResults) -> Html:
        (size, *lessons), missed = report.summary(), report.most_missed()
        head, first, others = [ui.say("rule"), ui.say("pupils-missed")], missed[:MOST_MISSED], missed[MOST_MISSED:]
        return join(
            tag("h2", size),
            (tag("p", line) for line in lessons),
            html.table(head, first) if first else None,
            tag("details", tag("summary", ui.say("other-rules")), html.table(head, others)) if others else None,
        )

    def choose(self, ui: Controls, text: str, entry: RosterEntry) -> Html:
        return ui.button(text, self.workspace.progress_codes.setting(ProgressCodes.chosen, entry.key), "name")

    def to_check(self, ui: Controls, entry: RosterEntry) -> Html | None:
        told = " ".join(remarks(entry, ui.lang))
        return tag("p.note", self.choose(ui, roster_label(entry, ui.lang), entry), " ", told) if told else None

    def correcting(self, ui: Controls, entry: RosterEntry, roster: list[RosterEntry]) -> Html:
        codes = self.workspace.progress_codes
        others = sorted((other for other in roster if other is not entry), key=lambda other: other not in entry.alike)
        options = [(ui.say("nobody"), ""), *((roster_label(other, ui.lang), other.key) for other in others)]
        return tag(
            "div.correcting",
            tag("h3", roster_label(entry, ui.lang)),
            fields(
                ui.entry(ui.say("new-name"), codes.names.get(entry.key, ""), partial(codes.rename, entry.key)),
                ui.select(ui.say("same-pupil-as"), options, "", partial(codes.merge, entry.key)) if others else None,
                ui.action("part-codes", do(codes.part, entry.key)) if len(entry.codes) > 1 else None,
                ui.action("correction-done", codes.setting(ProgressCodes.chosen, ""), "primary"),
            ),
            data_in_view=entry.key,
        )

    def table(self, ui: Controls, report: ClassResults, roster: list[RosterEntry]) -> Html:
        head, *rows = report.rows()
        body = [
            [self.choose(ui, roster_label(entry, ui.lang) if entry.alike else name, entry), *cells]
            for entry, (name, *cells) in zip(roster, rows, strict=True)
        ]
        return join(tag("div.roster", html.table(head, body), tabindex=0), tag("p.small", ui.say("click-to-correct")))

    def quizzes(self, ui: Controls, report: ClassResults) -> list[Html]:
        tables = []
        for n, quiz in enumerate(report.quizzes, 1):
            head, *rows = quiz.rows(report.names())
            table = tag("div.roster", html.table(head, rows), tabindex=0)
            tables.append(join(tag("h3", ui.say("quiz-number", n=n)), tag("p.note", quiz.advice()), table))
        return tables

    def export(self) -> None:
        roster = self.workspace.progress_codes.roster
        report, notes = self.report(roster), [" ".join(remarks(entry, self.lang)) for entry in roster]
        to_check = [[note] for note in (say("column-check", self.lang), *notes)]
        parts = zip(report.spreadsheet(), report.learning_columns(), to_check, strict=True)
        self.context.download("class.csv", disk.csv_text([[*a, *b, *c] for a, b, c in parts], self.lang))
