"""Who the pupil is, their progress, and the code that carries it."""

import secrets
from collections.abc import Callable, Iterable

from explorer.app.keep.opening import FileKind, open_text, practise
from explorer.app.learn import own_progress
from explorer.app.page import Page
from explorer.app.page_id import PageId
from explorer.app.workspace import Workspace
from explorer.classroom.forms import Enrolment
from explorer.draw import Html, join, tag
from explorer.draw.classes import quiz_score, standing_badge, titled
from explorer.engine import Rules, featured
from explorer.lessons import CHANCES, Skill, skills
from explorer.lessons.courses import SHAKY
from explorer.lessons.progress import read_progress
from explorer.lessons.roster import Outline, course_outlines, lesson_outlines
from explorer.text import say
from explorer.ui import Controls, do, fields, live, numbers
from explorer.web.links import on_binder, qr_svg

NUMBERS = range(10, 100)  # in a made-up name, such as "Otter 42"


def animals(lang: str) -> list[str]:
    return say("made-up-animals", lang).split()


def made_up_name(lang: str, animal: str = "") -> str:
    return f"{animal or secrets.choice(animals(lang))} {secrets.choice(NUMBERS)}"


def name_field(ui: Controls, label: str, name: str, change: Callable[[str], object]) -> Html:
    """Binder's guidelines forbid personal information, so there a name is chosen and never typed."""
    if not on_binder():
        return ui.entry(ui.say(label), name, change)
    animal, _, number = name.rpartition(" ")
    if not number.isdecimal():
        animal, number = "", str(NUMBERS[0])

    def choose_animal(chosen: str) -> None:
        change(chosen and (f"{chosen} {number}" if animal else made_up_name(ui.lang, chosen)))

    options = [(one, one) for one in dict.fromkeys(["", *sorted(animals(ui.lang)), animal])]
    digits = ui.select(ui.say("made-up-number"), numbers(NUMBERS), int(number), lambda n: change(f"{animal} {n}"))
    return join(ui.select(ui.say("made-up-name"), options, animal, choose_animal), digits if animal else None)


def _come_back(workspace: Workspace, identity: str) -> None:
    own_progress.change_pupil(workspace, identity)
    workspace.enrolment.asking = False


def other_pupils(workspace: Workspace, ui: Controls) -> Html:
    """A button for each pupil whose work this device has put aside, and one for a newcomer."""

    def button(name: str, identity: str) -> Html:
        return ui.button(name or ui.say("no-name"), do(_come_back, workspace, identity), "name")

    used = workspace.progress.has_work or workspace.progress.name
    return join(
        (button(one.name, one.identity) for one in workspace.put_aside),
        ui.action("change-pupil", do(own_progress.change_pupil, workspace)) if used else None,
    )


def own_name_field(workspace: Workspace, ui: Controls) -> Html:
    return name_field(ui, "your-name", workspace.progress.name, lambda name: own_progress.rename(workspace, name))


def who_are_you(workspace: Workspace, ui: Controls) -> Html:
    """For a pupil who has come by a link. A name that is there already is not for the next pupil to type over."""
    enrolment, name = workspace.enrolment, workspace.progress.name
    settled = bool(name) and name == enrolment.found_as
    field = tag("b", ui.say("are-you", name=name)) if settled else own_name_field(workspace, ui)
    done = ui.button(
        ui.say("yes" if settled else "name-given"), enrolment.setting(Enrolment.asking, False), "primary", data_enter=""
    )
    return tag("div.note.fields.small.who", field, done, other_pupils(workspace, ui))


CODE_WIDTH = 24  # characters that a line holds on the narrowest screen


def skill_rows(workspace: Workspace, ui: Controls, shown: Iterable[Skill], rules: Rules) -> Html:
    def row(skill: Skill) -> Html:
        record = workspace.progress.record(skill)
        again = ui.action("practise", do(practise, workspace, skill.key, rules)) if record.standing == SHAKY else None
        return tag("div.row", tag("b", skill.title(ui.lang)), again, standing_badge(record, ui.lang))

    return tag("div.my-skills", map(row, shown))


class MyProgress(Page):
    def draw(self, ui: Controls) -> object:
        workspace, code = self.workspace, self.workspace.progress.code()
        in_class = self.as_pupil.admitted  # where the class says who this pupil is
        return (
            None if in_class else fields(own_name_field(workspace, ui), other_pupils(workspace, ui)),
            tag("div", self.summary(ui)),
            ui.copyable("progress-code", code, rows=len(code) // CODE_WIDTH + 2),
            tag("details", tag("summary", ui.say("progress-qr")), self.qr_code(ui, code)),
            tag("p.small", ui.say("progress-about")),
            tag("div.row", ui.action("download", self.download), self.context.opener(ui, FileKind.PROGRESS)),
            ui.entry(ui.say("paste-progress"), *workspace.bind(Workspace.progress_code)),
            live(self.doubt(ui) if workspace.doubtful_code else fields(ui.action("restore", self.restore))),
        )

    def qr_code(self, ui: Controls, code: str) -> Html | None:
        picture = qr_svg(code.rpartition(" ")[2])  # the name is inside it too
        return tag("div.invitation", Html(picture), role="img", aria_label=ui.say("qr-code")) if picture else None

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
            solved = ui.say(key, n=outline.solved(progress), total=len(outline.numbers))
            first_time = ui.say("first-time-count", n=n) if (n := outline.first_time(progress)) else None
            lines.append(tag("p", tag("b", title), " ", solved, " ", first_time))
        shown = [*skills(self.game.name), *[CHANCES] * (CHANCES.key in progress.skills)]
        return join(lines, self.quiz(ui), skill_rows(self.workspace, ui, shown, self.game.rules))

    def quiz(self, ui: Controls) -> Html | None:
        if not (attempt := self.workspace.quiz).code:
            return None
        score = quiz_score(attempt.result, ui.lang)
        told = ui.say("labelled", label=ui.say("page-quiz"), value=score) if attempt.finished else ui.say("to-quiz")
        return tag("p", ui.button(told, self.going(PageId.QUIZ), "" if attempt.finished else "primary"))

    def doubt(self, ui: Controls) -> Html:
        workspace, code = self.workspace, self.workspace.doubtful_code
        name = read_progress(code).name
        answers = (
            ui.action("restore-instead", do(self.adopt, True)),
            ui.action("restore-merge", do(self.adopt, False)),
            ui.action("restore-cancel", workspace.setting(Workspace.doubtful_code, "")),
        )
        told = ui.say("restore-named", name=name) if name else ui.say("restore-unnamed")
        return tag("div.note", tag("p", told), tag("div.row", answers))

    def adopt(self, instead: bool) -> None:
        own_progress.adopt(self.workspace, read_progress(self.workspace.doubtful_code), instead)

    def download(self) -> None:
        self.context.download("progress.txt", self.workspace.progress.code() + "\n")

    def restore(self) -> None:
        open_text(self.workspace, self.workspace.progress_code, FileKind.PROGRESS)
