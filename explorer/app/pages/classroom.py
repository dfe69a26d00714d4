"""The class's progress codes, read back pupil by pupil. Nothing is stored."""

from collections import Counter

from explorer.app.page import Page
from explorer.engine.spec import featured
from explorer.files import disk
from explorer.lessons.courses import course
from explorer.lessons.progress import RULES
from explorer.text import say
from explorer.view import html
from explorer.view.html import tag
from explorer.widgets.controls import Controls


class ClassPage(Page):
    WIDE = True

    def draw(self, ui: Controls) -> object:
        room = self.workspace.classroom
        head, *rows = self.rows()
        missed = Counter(rule for rule in RULES for pupil in room.pupils if rule in pupil.missed)
        totals = [
            (f"{rule} {ui.say(f'title-{rule}')}", ui.say("out-of", n=n, total=len(rows)))
            for rule, n in missed.most_common()
        ]
        return (
            ui.entry(ui.say("paste-class"), room.text, room.read, rows=5),
            tag("div.row", ui.upload("open-file", room.add), ui.action("export-csv", self.export) if rows else None),
            tag("p.small", ui.say("class-about")),
            (tag("p.alert", fault.say(ui.lang)) for fault in room.faults),
            html.table(head, rows) if rows else None,
            html.table([ui.say("rule"), ui.say("pupils-missed")], totals) if totals else None,
        )

    def rows(self) -> list[list[object]]:
        lang, games = self.lang, featured()
        keys = ["name", *(f"game-{game}" for game in games), "own-levels", "rules-missed"]
        rows: list[list[object]] = [[say(key, lang) for key in keys]]
        for n, pupil in enumerate(self.workspace.classroom.pupils, 1):
            solved = {lesson: levels.bit_count() for lesson, levels in pupil.done.items()}
            courses = [say("out-of", lang, n=solved.pop(game, 0), total=len(course(game).levels)) for game in games]
            missed = " ".join(rule for rule in RULES if rule in pupil.missed)
            rows.append([pupil.name or say("pupil-number", lang, n=n), *courses, sum(solved.values()), missed])
        return rows

    def export(self) -> None:
        self.shell.download("class.csv", disk.csv_text(self.rows(), self.lang))
