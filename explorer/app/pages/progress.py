"""The pupil's progress, and the code that carries it."""

from explorer.app.page import Page
from explorer.engine.spec import featured
from explorer.lessons.courses import course
from explorer.models.learner import unsolved
from explorer.models.workspace import Place, Workspace
from explorer.view.html import Html, join, tag
from explorer.widgets.actions import do
from explorer.widgets.controls import Controls, fields


class MyProgress(Page):
    def draw(self, ui: Controls) -> object:
        workspace = self.workspace
        return (
            tag("div", self.summary(ui)),
            ui.entry(ui.say("name-optional"), workspace.progress.name, workspace.rename),
            ui.copyable("progress-code", workspace.progress.code()),
            tag("p.small", ui.say("progress-about")),
            tag("div.row", ui.action("download", self.download), ui.upload("open-file", workspace.restore)),
            ui.entry(ui.say("paste-progress"), *workspace.bind(Workspace.progress_code)),
            fields(ui.action("restore", self.restore)),
        )

    def summary(self, ui: Controls) -> Html:
        progress, lines = self.workspace.progress, []
        for game in featured():
            total = len(course(game).levels)
            count = ui.say("solved-count", n=total - len(unsolved(course(game), progress)), total=total)
            lines.append(tag("p", tag("b", ui.say("game", game=game)), " ", count))
        missed = [rule for rule in self.game.rules.in_force() if rule in progress.missed]
        again = (ui.button(rule, do(self.practise, rule)) for rule in missed)
        return join(lines, tag("div.row", ui.say("to-practise"), again) if missed else None)

    def practise(self, rule: str) -> None:
        self.desk.practice.follow(self.game.rules)
        self.desk.practice.choose(rule)
        self.workspace.go(Place.PRACTICE)

    def download(self) -> None:
        self.shell.download("progress.txt", self.workspace.progress.code() + "\n")

    def restore(self) -> None:
        self.workspace.restore(self.workspace.progress_code)
