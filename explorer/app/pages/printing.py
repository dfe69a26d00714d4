"""Download sheets to print."""

from functools import partial

from explorer.app.page import Page
from explorer.app.pages.learn import topic_options
from explorer.models.forms import WorksheetForm
from explorer.paper import worksheet
from explorer.paper.sheets import SHEETS
from explorer.view.html import tag
from explorer.widgets.actions import do
from explorer.widgets.controls import Controls, fields, numbers


class Printing(Page):
    def draw(self, ui: Controls) -> object:
        form, rules = self.workspace.worksheets, self.game.rules
        sheets = [name for name in SHEETS if name != "guide" or self.desk.spec.teaching.guide]
        topics = [(ui.say("mixed-rules"), ""), *topic_options(ui, rules)]
        counts = numbers(range(4, worksheet.MOST_EXERCISES + 1, 4))
        return (
            tag("p", ui.say("print-about")),
            tag("div.row", (ui.action(f"sheet-{name}", do(self.sheet, name)) for name in sheets)),
            tag("h3", ui.say("worksheets")),
            fields(
                ui.select(ui.say("rule"), topics, *form.bind(WorksheetForm.rule)),
                ui.select(ui.say("exercises"), counts, *form.bind(WorksheetForm.count)),
                ui.entry(ui.say("seed"), *form.bind(WorksheetForm.seed)),
                kind="narrow",
            ),
            ui.entry(ui.say("pupil-names"), *form.bind(WorksheetForm.pupils), rows=4),
            ui.check("different-sheets", *form.bind(WorksheetForm.different)),
            fields(ui.action("working" if form.job.running else "make-worksheets", self.worksheets, "primary")),
        )

    def sheet(self, name: str) -> None:
        self.shell.download(f"{self.game.name}-{name}-{self.lang}.html", SHEETS[name](self.game.rules, self.lang))

    def worksheets(self) -> None:
        deliver = partial(self.shell.download, f"{self.game.name}-worksheets-{self.lang}.html")
        self.workspace.worksheets.make(self.game.rules, self.lang, deliver)
