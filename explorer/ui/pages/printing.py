"""Download sheets to print."""

from typing import Any

from explorer.paper import worksheet
from explorer.paper.sheets import SHEETS
from explorer.ui.page import Page, Widget, numbers
from explorer.view.html import tag


class Printing(Page):
    seed: Any = "1"
    count, rule, pupils, different = 8, "", "", True

    def build(self) -> list[Widget]:
        in_force = self.game.rules.in_force()
        self.rule = self.rule if self.rule in in_force else ""
        rules = [(self.say("mixed-rules"), ""), *((f"{rule} {self.say(f'title-{rule}')}", rule) for rule in in_force)]
        sheets = tag("div.row", (self.action(f"sheet-{name}", "sheet", name) for name in SHEETS))
        make = self.follow(
            self.button("make-worksheets", self.make, True),
            description=lambda: self.say("working" if "sheets" in self.app.jobs else "make-worksheets"),
        )
        return [
            self.panel(lambda: [tag("p", self.say("print-about")), sheets, tag("h3", self.say("worksheets"))]),
            self.row(
                self.select(self.say("rule"), rules, self.rule, self.sets("rule")),
                self.select(
                    self.say("exercises"),
                    numbers(range(4, worksheet.MOST_EXERCISES + 1, 4)),
                    self.count,
                    self.sets("count"),
                ),
                self.entry(self.say("seed"), self.seed, self.sets("seed")),
                classes="narrow",
            ),
            self.entry(self.say("pupil-names"), self.pupils, self.sets("pupils"), rows=4),
            self.check("different-sheets", self.different, self.sets("different")),
            self.row(make),
        ]

    def make(self) -> None:
        rules, names = self.game.rules, [name for name in self.pupils.splitlines() if name.strip()]
        job = worksheet.writing(
            rules, self.seed, self.lang, self.count, names, self.different, [self.rule] * bool(self.rule)
        )
        self.app.start("sheets", job, lambda page: self.app.download(f"{rules.game}-worksheets-{self.lang}.html", page))

    def do_sheet(self, name: str) -> None:
        self.app.download(f"{self.game.name}-{name}-{self.lang}.html", SHEETS[name](self.game.rules, self.lang))
