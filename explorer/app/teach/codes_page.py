"""The Class page when no class is running: start one, or collect progress codes and see what they say."""

from functools import partial

from explorer.app.keep.opening import FileKind, open_text
from explorer.app.page import Page
from explorer.app.teach.drafts import ProgressCodes
from explorer.classroom.parts import names_button, names_delay
from explorer.classroom.teacher.dashboard import starting
from explorer.classroom.teacher.results import quiz_table, skills_view
from explorer.draw import Html, join, tag
from explorer.draw.classes import ClassResults, remarks, roster_label
from explorer.draw.paper.sheets import pupil_pages
from explorer.files import disk
from explorer.lessons.roster import RosterEntry
from explorer.text import say
from explorer.ui import Controls, do, fields


class ProgressCodesPage(Page):
    WIDE = True

    def delay(self) -> int:
        return names_delay(self.workspace.teacher_form)

    def results(self, roster: list[RosterEntry]) -> ClassResults:
        draft = self.workspace.lesson
        return ClassResults([entry.progress for entry in roster], self.lang, [draft.lesson()] if draft.levels else [])

    def draw(self, ui: Controls) -> object:
        codes = self.workspace.progress_codes
        roster = codes.roster
        return (
            starting(self.context, ui),
            tag("h2", ui.say("class-by-codes")),
            tag("div", self.tables(ui, roster) if roster else None),
            ui.entry(ui.say("paste-class"), codes.text, codes.read, rows=5),
            tag(
                "div.row",
                ui.upload("open-files", partial(open_text, self.workspace, expected=FileKind.CLASS), several=True),
                (ui.action("export-csv", self.export), ui.action("pupil-pages", self.print_pages)) if roster else None,
            ),
            tag("p.small", ui.say("class-about")),
            tag("div", (tag("p.alert", fault.say(ui.lang)) for fault in codes.faults)),
            tag("div", (self.to_check(ui, entry) for entry in roster)),
            tag("div", (self.correcting(ui, entry, roster) for entry in roster if entry.key == codes.chosen)),
        )

    def tables(self, ui: Controls, roster: list[RosterEntry]) -> Html:
        """On a screen that the class has seen, names are hidden as in a live class."""
        form = self.workspace.teacher_form
        projected = form.projected or self.workspace.projector
        hidden = projected and not form.names_shown
        roster = sorted(roster, key=lambda entry: entry.key) if hidden else roster
        results = self.results(roster)
        names = [
            ui.say("pupil-number", n=n + 1)
            if hidden
            else self.choose(ui, roster_label(entry, ui.lang) if entry.alike else results.name(n), entry)
            for n, entry in enumerate(roster)
        ]
        usual = self.game.name if self.game.name in results.games else next(filter(None, results.games), self.game.name)
        return join(
            tag("div.row", tag("b", " · ".join(results.summary())), names_button(ui, form) if projected else None),
            skills_view(self.as_teacher, ui, results, usual, names),
            None if hidden else tag("p.small", ui.say("click-to-correct")),
            [
                (tag("h3", ui.say("quiz-number", n=n)), quiz_table(ui, results, quiz, names))
                for n, quiz in enumerate(results.quizzes, 1)
            ],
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

    def export(self) -> None:
        roster = self.workspace.progress_codes.roster
        notes = [say("column-check", self.lang), *(" ".join(remarks(entry, self.lang)) for entry in roster)]
        rows = zip(*self.results(roster).columns(), notes, strict=True)
        self.context.download("results.csv", disk.csv_text(rows, self.lang))

    def print_pages(self) -> None:
        self.context.download("pupils.html", pupil_pages(self.results(self.workspace.progress_codes.roster)))
