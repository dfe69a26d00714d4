"""The class's progress codes, read back pupil by pupil. Nothing is stored."""

from collections import Counter

from explorer.engine.errors import InvalidInput
from explorer.engine.spec import GAMES
from explorer.files import disk
from explorer.lessons.courses import course
from explorer.lessons.progress import RULES, Progress, read_class
from explorer.ui.page import Page, Widget
from explorer.view import html
from explorer.view.html import Html, join, tag


class Classroom(Page):
    WIDE = True
    text = ""
    pupils: tuple[Progress, ...] = ()
    faults: tuple[InvalidInput, ...] = ()

    def build(self) -> list[Widget]:
        return [self.entry(self.say("paste-class"), self.text, self.read, rows=5), self.panel(self.report)]

    def read(self, text: str) -> None:
        pupils, faults = read_class(text)
        self.text, self.pupils, self.faults = text, tuple(pupils), tuple(faults)

    def rows(self) -> list[list[object]]:
        rows: list[list[object]] = [
            [
                self.say("name"),
                *(self.say(f"game-{game}") for game in GAMES),
                self.say("own-levels"),
                self.say("rules-missed"),
            ]
        ]
        for n, pupil in enumerate(self.pupils, 1):
            courses = [
                self.say("out-of", n=pupil.done.get(game, 0).bit_count(), total=len(course(game).levels))
                for game in GAMES
            ]
            own = sum(mask.bit_count() for name, mask in pupil.done.items() if name not in GAMES)
            rows.append(
                [
                    pupil.name or self.say("pupil-number", n=n),
                    *courses,
                    own,
                    " ".join(rule for rule in RULES if rule in pupil.missed),
                ]
            )
        return rows

    def report(self) -> Html:
        head, *rows = self.rows()
        missed = Counter(rule for rule in RULES for pupil in self.pupils if rule in pupil.missed)
        totals = [
            (f"{rule} {self.say(f'title-{rule}')}", self.say("out-of", n=n, total=len(rows)))
            for rule, n in missed.most_common()
        ]
        return join(
            tag("div.row", self.upload("open-file", "codes"), self.action("export-csv", "export") if rows else None),
            tag("p.small", self.say("class-about")),
            (tag("p.alert", fault.say(self.lang)) for fault in self.faults),
            html.table(head, rows) if rows else None,
            html.table([self.say("rule"), self.say("pupils-missed")], totals) if totals else None,
        )

    def open_codes(self, text: str) -> None:
        self.read(f"{self.text}\n{text}".strip())
        self.app.stale = True

    def do_export(self, _: str) -> None:
        self.app.download("class.csv", disk.csv_text(self.rows(), self.lang))
