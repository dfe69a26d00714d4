"""A pupil's pages in a class: the way in, the class's own page, and the teacher's question."""

from explorer.app.learn.progress_page import name_field
from explorer.app.page import AppContext, Page, Widgets
from explorer.app.page_id import PageId
from explorer.classroom.forms import Enrolment, PollAnswer
from explorer.classroom.shared.polls import Poll, Stage
from explorer.classroom.shared.pupils import Answer, Pupil, request_number
from explorer.classroom.shared.roles import PupilRole
from explorer.classroom.shared.tables import points
from explorer.draw import Html, html, join, tag
from explorer.draw import levels as shown
from explorer.lessons import CHANCE
from explorer.ui import Controls, do, fields, live


def own_name(context: AppContext, ui: Controls) -> Html | None:
    """For the header: whose work this is, or the way back to a game among friends."""
    workspace, as_pupil = context.workspace, context.as_pupil
    if workspace.page_id in (PageId.JOIN, PageId.TABLE) and not as_pupil.admitted:
        return None
    if as_pupil.friends_game:
        return ui.action("friends-back", do(workspace.go, PageId.TABLE), "tab own-name")
    name = workspace.progress.name
    to = PageId.JOIN if as_pupil.admitted else PageId.PROGRESS
    return ui.button(name, do(workspace.go, to), "tab own-name", title=name) if name else None


def league_news(role: PupilRole, ui: Controls) -> Html | None:
    """A pupil's own points, and whom they play in this round, or who was given the win."""
    rounds, pupil = role.live.info.league, role.pupil
    if not rounds or not pupil:
        return None
    told = [ui.say("my-points", n=points(rounds)[pupil.id])]
    for match in (match for match in role.live.info.matches if pupil.id in match.players):
        table = role.live.tables.get(match.table)
        if match.winner is None:
            told.append(ui.say("my-opponent", name=role.live.name_of(match.opponent(pupil.id), ui.lang)))
        elif table and role.live.awarded(table):
            told.append(ui.say("win-given", name=role.live.name_of(match.winner, ui.lang)))
    return tag("p.note", " ".join(told))


class Join(Page):
    WIDE = True
    JOIN = "join"  # the button's label

    def outdated(self) -> bool:
        return False

    def draw(self, ui: Controls) -> object:
        if not self.context.visitor:
            return tag("p.note", ui.say("no-class-here"))
        role = self.as_pupil.role
        if role and role.waiting:
            return tag("div.lobby", self.waiting(ui, role))
        if not role or not (pupil := role.pupil):
            return tag("div.lobby", self.form(ui, role))
        return tag(
            "div.lobby",
            live(self.welcome(ui, role, pupil)),
            tag("p.small", ui.action("change-pupil", self.as_pupil.leave)),
        )

    def waiting(self, ui: Controls, role: PupilRole) -> Html:
        about = "request-friends" if role.live.info.friends else "request-about"
        return join(
            live(tag("h1", ui.say("request-number", n=request_number(role.key)))),
            tag("p", ui.say(about, name=role.live.info.requests.get(role.key, ""))),
            tag("p.small", ui.action("cancel", self.as_pupil.leave)),
        )

    def form(self, ui: Controls, role: PupilRole | None) -> Html:
        enrolment, progress = self.workspace.enrolment, self.workspace.progress
        expected = role.not_yet_here() if role else []
        names = [ui.button(one.name, do(self.as_pupil.join_as, one.name), "name") for one in expected]
        code = None if enrolment.with_friends else ui.entry(ui.say("class-code"), *enrolment.bind(Enrolment.code))
        asks_whose = progress.has_work and not progress.name and not enrolment.with_friends
        typed = (
            code,
            name_field(ui, "your-name", *enrolment.bind(Enrolment.name)),
            fields(ui.button(ui.say(self.JOIN), self.join, "primary", data_enter="")),
            None if enrolment.with_friends else tag("p.small", ui.say("join-about")),
        )
        return join(
            tag("h1", ui.say("who-are-you")),
            tag("p.note", ui.say("place-lost")) if enrolment.had_place else None,
            ui.check("brings-work", *enrolment.bind(Enrolment.brings)) if asks_whose else None,
            (tag("div.row.names", names), tag("details", tag("summary", ui.say("not-listed")), typed))
            if names
            else typed,
        )

    def join(self) -> None:
        self.as_pupil.join()

    def welcome(self, ui: Controls, role: PupilRole, pupil: Pupil) -> Html:
        hello = tag("h1", ui.say("hello", name=pupil.name))
        if not role.live.info.running:
            return join(hello, tag("p", ui.say("class-over")))
        ways = tag("p", ui.say("class-wait")), league_news(role, ui), self.ways(ui, role)
        return join(hello, ways, tag("div.row", self.games(ui)))

    def ways(self, ui: Controls, role: PupilRole) -> Html:
        quiz = self.as_pupil.unfinished_quiz() not in ("", role.live.info.task.get("quiz"))
        return tag(
            "div.row",
            ui.action("to-quiz", self.as_pupil.back_to_quiz, "primary") if quiz else None,
            ui.action("back-to-task", self.as_pupil.back_to_task, "primary") if role.live.info.task else None,
            ui.action("page-table", self.going(PageId.TABLE), "primary") if self.as_pupil.table_session else None,
            (ui.action(f"page-{to}", self.going(to)) for to in (PageId.LEARN, PageId.PRACTICE, PageId.PROGRESS)),
        )


class Paused(Page):
    """The board behind it shows a still position, so that nothing can be played meanwhile."""

    def draw(self, ui: Controls) -> object:
        return tag("div.lobby.pause", tag("h1", ui.say("paused")), tag("p", ui.say("paused-about")), role="status")


class Answering(Page):
    HANDS_ON = True

    def build(self) -> Widgets:
        self.on_board = self.poll_answer = self.workspace.enrolment.poll_answer
        return super().build()

    def outdated(self) -> bool:
        return False

    def draw(self, ui: Controls) -> object:
        poll, role = self.poll_answer.poll, self.as_pupil.role
        sent = role.pupil.answers.get(poll.id) if role and role.pupil else None
        response = self.choices(ui, poll, sent) if poll.stage is Stage.OPEN else self.outcome(ui, poll, sent)
        return (
            live(shown.task(poll.level, ui.lang), shown.given(poll.level, ui.lang)),
            live(response, kind="status"),
        )

    def choices(self, ui: Controls, poll: Poll, sent: Answer | None) -> Html:
        answer, done = self.as_pupil.answer, tag("p.note", "✓ ", ui.say("answer-sent"))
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
        self.as_pupil.answer(self.poll_answer.poll.id, self.poll_answer.typed)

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
        return join(tag("div.alert", shown.not_right(poll.level, sent, ui.lang), truth), why)
