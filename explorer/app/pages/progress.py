"""The pupil's progress, and the code that carries it."""

from explorer.app.page import Page
from explorer.engine.spec import featured
from explorer.lessons.outlines import Outline, course_outlines, lesson_outlines
from explorer.lessons.progress import read_progress
from explorer.models.file_kinds import FileKind
from explorer.models.opening import open_text
from explorer.models.page_id import PageId
from explorer.models.workspace import Workspace
from explorer.view.classes import titled
from explorer.view.html import Html, join, tag
from explorer.widgets.actions import do
from explorer.widgets.controls import Controls, fields, live


class MyProgress(Page):
    def draw(self, ui: Controls) -> object:
        workspace = self.workspace
        return (
            tag("div", self.summary(ui)),
            ui.entry(ui.say("name-optional"), workspace.progress.name, workspace.rename),
            ui.copyable("progress-code", workspace.progress.code()),
            tag("p.small", ui.say("progress-about")),
            tag("div.row", ui.action("download", self.download), self.context.opener(ui, FileKind.PROGRESS)),
            ui.entry(ui.say("paste-progress"), *workspace.bind(Workspace.progress_code)),
            live(self.doubt(ui) if workspace.doubtful_code else fields(ui.action("restore", self.restore))),
        )

    def outlines(self) -> list[Outline]:
        """The teachers' lessons that are begun or open; then the courses, if begun or if there is nothing else."""
        progress = self.workspace.progress
        lessons = [models.learner.lesson for models in self.workspace.game_models.values() if models.learner]
        own = {outline.name: outline for outline in lesson_outlines([progress])}
        own |= {one.name: Outline(one.name, one.title, range(len(one.levels))) for one in lessons}
        outlines = [outline for name, outline in own.items() if name not in featured()]
        return outlines + [outline for outline in course_outlines() if outline.solved(progress) or not outlines]

    def summary(self, ui: Controls) -> Html:
        progress, lines = self.workspace.progress, []
        for title, outline in titled(self.outlines(), ui.lang):
            key = "solved-count" if outline.numbers else "solved-some"
            lines.append(
                tag("p", tag("b", title), " ", ui.say(key, n=outline.solved(progress), total=len(outline.numbers)))
            )
        missed = [rule for rule in self.game.rules.in_force() if rule in progress.missed]
        again = (ui.button(rule, do(self.practise, rule)) for rule in missed)
        return join(lines, tag("div.row", ui.say("to-practise"), again) if missed else None)

    def doubt(self, ui: Controls) -> Html:
        workspace, code = self.workspace, self.workspace.doubtful_code
        name = read_progress(code).name
        answers = (
            ui.action("restore-instead", self.replace),
            ui.action("restore-merge", self.merge),
            ui.action("restore-cancel", workspace.setting(Workspace.doubtful_code, "")),
        )
        told = ui.say("restore-named", name=name) if name else ui.say("restore-unnamed")
        return tag("div.note", tag("p", told), tag("div.row", answers))

    def replace(self) -> None:
        self.workspace.take_up(self.workspace.doubtful_code, instead=True)

    def merge(self) -> None:
        self.workspace.take_up(self.workspace.doubtful_code)

    def practise(self, rule: str) -> None:
        self.models.practice.follow(self.game.rules)
        self.models.practice.choose(rule)
        self.workspace.go(PageId.PRACTICE)

    def download(self) -> None:
        self.context.download("progress.txt", self.workspace.progress.code() + "\n")

    def restore(self) -> None:
        open_text(self.workspace, self.workspace.progress_code, FileKind.PROGRESS)
