"""The teacher's question on a pupil's screen. It takes the place of any page, and gives it back afterwards."""

from explorer.app.page import Page, Widgets
from explorer.classroom.pupil.enrolment import PollAnswer
from explorer.classroom.shared.polls import Poll, Stage
from explorer.classroom.shared.pupils import Answer
from explorer.draw import html
from explorer.draw import levels as shown
from explorer.draw.html import Html, join, tag
from explorer.lessons.levels import CHANCE
from explorer.ui.actions import do
from explorer.ui.controls import Controls, fields, live


class Answering(Page):
    HANDS_ON = True

    def build(self) -> Widgets:
        self.on_board = self.poll_answer = self.workspace.enrolment.poll_answer
        return super().build()

    def outdated(self) -> bool:
        return False

    def draw(self, ui: Controls) -> object:
        poll, role = self.poll_answer.poll, self.context.as_pupil.role
        sent = role.pupil.answers.get(poll.id) if role and role.pupil else None
        response = self.choices(ui, poll, sent) if poll.stage is Stage.OPEN else self.outcome(ui, poll, sent)
        return (
            live(shown.task(poll.level, ui.lang), shown.given(poll.level, ui.lang)),
            live(response, kind="status"),
        )

    def choices(self, ui: Controls, poll: Poll, sent: Answer | None) -> Html:
        answer, done = self.context.as_pupil.answer, tag("p.note", "✓ ", ui.say("answer-sent"))
        if poll.kind == "mark":
            marks = tuple(sorted(self.poll_answer.marks))
            label = ui.say("send-marks", n=len(marks))
            return done if marks == sent else tag("div.row", ui.button(label, do(answer, poll.id, *marks), "primary"))
        if poll.kind == CHANCE:
            typed = ui.entry(ui.say("your-chance-as"), *self.poll_answer.bind(PollAnswer.typed))
            form = fields(typed, ui.action("send-answer", self.send_chance, "primary"), kind="answer")
            return join(form, None if sent is None else tag("p.note", "✓ ", tag("b", sent), " ", ui.say("answer-sent")))
        buttons = (
            ui.button(
                shown.option_label(poll.level, option, ui.lang, ids=False),
                do(answer, poll.id, option),
                "block" if poll.kind == "rule" else "large",
                pressed=sent == (option,),
            )
            for option in poll.options
        )
        return join(tag("div.row", buttons), None if sent is None else done)

    def send_chance(self) -> None:
        self.context.as_pupil.answer(self.poll_answer.poll.id, self.poll_answer.typed)

    def outcome(self, ui: Controls, poll: Poll, sent: Answer | None) -> Html:
        if poll.stage is Stage.TALLIED:
            return tag("p.note", ui.say("look-up"))
        truth = shown.answer(poll.level, ui.lang, ids=False)
        if sent is None:
            return truth
        if poll.is_right(sent):
            return tag("div.yes", tag("b", "✓ ", ui.say("right")), truth)
        nearest = poll.nearest_miss(sent)
        why = html.plain_refusal(nearest[1], ui.lang) if nearest else None
        marking = poll.kind == "mark"
        told = shown.marks_verdict(poll.level, sent, ui.lang) if marking else tag("b", "✗ ", ui.say("wrong"))
        return join(tag("div.alert", told, truth), why)
