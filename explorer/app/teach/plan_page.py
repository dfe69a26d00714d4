"""Today's period, step by step. With no live class, a stage and its quiz are handed out as links."""

from explorer.app.page import Page
from explorer.app.page_id import PageId
from explorer.app.teach.board_page import BoardEditor
from explorer.classroom.teacher.form import INVITE, QUIZ, TeacherForm
from explorer.draw.html import Html, join, tag
from explorer.lessons.courses import stages
from explorer.ui.controls import Controls
from explorer.ui.model import batched


class PlanPage(Page):
    WIDE = True

    @property
    def stage(self) -> str:
        names, chosen = stages(self.game.name), self.workspace.teacher_form.stage
        return chosen if chosen in names else names[0]

    def draw(self, ui: Controls) -> object:
        steps = [self.step(ui, "how", ui.action("plan-how-do", self.project, "primary")), self.class_step(ui)]
        if self.models.spec.teaching.course:
            steps += [self.stage_step(ui), self.quiz_step(ui)]
        steps.append(self.step(ui, "print", ui.action("plan-print-do", self.going(PageId.PRINT), "primary")))
        pages = [PageId.LESSON, PageId.BOARD] if BoardEditor.suits(self.game.rules) else [PageId.LESSON]
        editors = (ui.action(f"page-{to}", self.going(to)) for to in pages)
        return (
            tag("h2", ui.say("plan-title", name=ui.say("game", game=self.game.name))),
            tag("ol.plan", steps),
            tag("div.row.small", ui.say("plan-editors"), editors),
        )

    def step(self, ui: Controls, name: str, control: object, done: bool = False) -> Html:
        words = tag(
            "div", tag("b.done" if done else "b", ui.say(f"plan-{name}")), tag("p.small", ui.say(f"plan-{name}-about"))
        )
        return tag("li", words, tag("div.fields", control))

    def class_step(self, ui: Controls) -> Html | None:
        context, visitor = self.context, self.context.visitor
        if context.as_teacher.live:
            return self.step(ui, "class", ui.action("plan-show-code", self.open_class, "primary"), done=True)
        if visitor and visitor.teacher:
            return self.step(ui, "class", ui.action("start-class", self.open_class, "primary"))
        if not visitor and context.address.class_start:
            link = tag("a.button.primary", ui.say("start-class"), href=f"{context.address.class_start}?lang={ui.lang}")
            return self.step(ui, "class", link)
        return None

    def stage_step(self, ui: Controls) -> Html:
        game, live = self.game.name, self.context.as_teacher.live
        options = [(f"{n}. {ui.say(f'stage-{stage}', game=game)}", stage) for n, stage in enumerate(stages(game), 1)]
        choice = ui.select(
            ui.say("plan-which"), options, self.stage, self.workspace.teacher_form.bind(TeacherForm.stage)[1]
        )
        button = ui.action("send-all" if live else "plan-link", self.send_stage, "primary")
        done = bool(live and live.info.task.get("lesson") == f"{game}-{self.stage}")
        return self.step(ui, "stage", join(choice, button), done)

    def quiz_step(self, ui: Controls) -> Html:
        if not self.context.as_teacher.live:
            return self.step(ui, "quiz", ui.action("quiz-link", self.share_quiz, "primary"))
        if self.quiz_under_way():
            results = ui.action("plan-results", self.show_results, "primary")
            return self.step(ui, "quiz", results, done=True)
        return self.step(ui, "quiz", ui.action("plan-quiz-do", self.context.as_teacher.start_quiz, "primary"))

    def quiz_under_way(self) -> bool:
        live = self.context.as_teacher.live
        return bool(live and "quiz" in live.info.task)

    @batched()
    def project(self) -> None:
        self.workspace.projector = True
        self.workspace.go(PageId.HOW)

    @batched()
    def open_class(self) -> None:
        """A teacher who has classes already chooses between them and a new one."""
        as_teacher = self.context.as_teacher
        if not as_teacher.live and not as_teacher.registry.classes() and not as_teacher.copies_to_offer():
            as_teacher.start()
        as_teacher.teacher_form.view = INVITE
        self.workspace.go(PageId.CLASS)

    @batched()
    def send_stage(self) -> None:
        if self.context.as_teacher.live:
            self.context.as_teacher.send(f"{self.game.name}-{self.stage}")
            self.workspace.go(PageId.CLASS)
        else:
            self.workspace.sharing.offer_stage(self.stage)
            self.workspace.go(PageId.SHARE)

    @batched()
    def share_quiz(self) -> None:
        self.workspace.sharing.offer_stage(self.stage, quiz=True)
        self.workspace.go(PageId.SHARE)

    @batched()
    def show_results(self) -> None:
        self.workspace.teacher_form.view = QUIZ
        self.workspace.go(PageId.CLASS)
