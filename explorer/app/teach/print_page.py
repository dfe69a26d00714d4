"""Download sheets to print."""

from functools import partial

from explorer.app.learn.lesson_page import rule_options
from explorer.app.page import Page, Widgets, under_way
from explorer.app.teach.drafts import WorksheetForm
from explorer.app.workspace import GameModels
from explorer.draw import Html, join, tag
from explorer.draw.classes import lines_left_out
from explorer.draw.paper import worksheet
from explorer.draw.paper.sheets import SHEETS
from explorer.engine import InvalidInput
from explorer.files.positions import reseated
from explorer.files.pupils import ClassList, read_list
from explorer.lessons import CHANCE
from explorer.ui import Controls, do, fields, numbers


class Printing(Page):
    def build(self) -> Widgets:
        self.jobs = [self.workspace.worksheets.job]
        return super().build()

    def draw(self, ui: Controls) -> object:
        form, rules = self.workspace.worksheets, self.game.rules
        sheets = ["kit", "card", "guide"] if self.models.spec.teaching.guide else ["kit", "card"]
        topics = [(ui.say("mixed-rules"), ""), *rule_options(ui, rules), (ui.say("course-probability"), CHANCE)]
        counts = numbers(range(4, worksheet.MOST_EXERCISES + 1, 4))
        return (
            tag("p", ui.say("print-about")),
            tag("div.row", (ui.action(f"sheet-{name}", do(self.sheet, name)) for name in sheets)),
            self.players(ui) if rules.board_spec.fits_players else None,
            tag("h3", ui.say("worksheets")),
            fields(
                ui.select(ui.say("rule"), topics, *form.bind(WorksheetForm.rule)),
                ui.select(ui.say("exercises"), counts, *form.bind(WorksheetForm.count)),
                ui.entry(ui.say("first-sheet-number"), *form.bind(WorksheetForm.seed)),
                kind="narrow",
            ),
            _class_list(ui, form),
            ui.check("different-sheets", *form.bind(WorksheetForm.different)),
            fields(ui.action("make-worksheets", self.worksheets, "primary", on=not form.job.running)),
            under_way(ui, form.job, self.worksheets) if form.job.running else None,
        )

    def players(self, ui: Controls) -> Html:
        chosen, choose = self.models.bind(GameModels.printed_for)
        counts = numbers(range(2, self.models.spec.most_players + 1))
        return fields(ui.select(ui.say("board-for"), counts, chosen or len(self.game.players), choose))

    def sheet(self, name: str) -> None:
        rules = self.game.rules
        if name == "kit" and rules.board_spec.fits_players:
            rules = reseated(rules, players=self.models.printed_for)
        self.context.download(f"{self.game.name}-{name}-{self.lang}.html", SHEETS[name](rules, self.lang))

    def worksheets(self) -> None:
        deliver = partial(self.context.download, f"{self.game.name}-worksheets-{self.lang}.html")
        self.workspace.worksheets.make(self.game.rules, self.lang, deliver)


def _class_list(ui: Controls, form: WorksheetForm) -> Html:
    """Who was read from the class list, with a box to tick for each column and each name."""
    try:
        read = _as_read(ui, form, read_list(form.pupils))
    except InvalidInput as error:
        read = tag("p.alert", error.say(ui.lang))
    entry = ui.entry(ui.say("pupil-names"), form.pupils, form.set_list, rows=4)
    return join(entry, tag("div.row", ui.upload("open-list", form.set_list)), tag("div.class-list", read))


def _as_read(ui: Controls, form: WorksheetForm, table: ClassList) -> Html:
    chosen, names = form.name_columns(table), form.listed_names(table)
    columns = [
        ui.checkbox(f"column:{n}", table.heading(n), n in chosen, partial(form.tick_column, n))
        for n in table.filled_columns
    ]
    boxes = [ui.checkbox(key, name, ticked, partial(form.tick_name, key)) for name, key, ticked in names]
    sheets = sum(one.ticked for one in names)
    asking = tag("p.small" if chosen else "p.alert", ui.say("bad-tick-columns"))
    left_out = lines_left_out(table.left_out(chosen), ui.lang) if chosen else ""
    return join(
        join(asking, tag("div.row", columns)) if len(columns) > 1 or (columns and not chosen) else None,
        join(tag("p", tag("b", ui.say("sheets-for", n=sheets))), tag("div.row", boxes)) if boxes else None,
        tag("p.small", left_out) if left_out else None,
    )
