"""Preparing a period: its plan step by step, and the sheets to print for it."""

from collections.abc import Iterator, Sequence
from functools import partial

from explorer.app.learn.lesson_page import rule_options
from explorer.app.page import Page, Widgets, under_way
from explorer.app.page_id import PageId
from explorer.app.teach.drafts import WorksheetForm
from explorer.app.teach.editors import BoardEditor
from explorer.app.workspace import GameModels
from explorer.classroom.forms import GRID, INVITE, MANAGE, QUIZ, TABLES
from explorer.classroom.teacher.dashboard import lesson_choice, lesson_label, start_link
from explorer.classroom.teacher.results import quiz_choice
from explorer.draw import Html, join, tag
from explorer.draw.classes import lines_left_out
from explorer.draw.paper.sheets import COURSE_STEP, LUCK, MOST_EXERCISES, SHEETS, guide_periods
from explorer.engine import GAMES, InvalidInput, featured
from explorer.files.positions import reseated
from explorer.files.pupils import ClassList, read_list
from explorer.lessons import CHANCE, PROBABILITY, entrances
from explorer.ui import Controls, do, fields, numbers


def _period_of(taught: str) -> str:
    """The guide's period that this belongs to."""
    return entrances()[taught][0] if taught in entrances() else taught


class PlanPage(Page):
    WIDE = True

    def draw(self, ui: Controls) -> object:
        self.form = self.workspace.teacher_form
        week, earlier = self.as_teacher.weeks()
        periods = guide_periods(ui.lang, self.game.name)
        period = self.form.topic or self.game.name
        options = [(page.title, name) for name, page in periods.items()]
        options += [] if period in periods else [(ui.say("game", game=period), period)]
        known = self.as_teacher.last_class
        heading = tag(
            "h2", ui.say("plan-week", n=week), f" · {known.info.title}" if known and known.info.title else None
        )
        pages = [PageId.LESSON, PageId.BOARD] if BoardEditor.suits(self.game.rules) else [PageId.LESSON]
        editors = (ui.action(f"page-{to}", self.going(to)) for to in pages)
        if self.form.topic:
            steps = [self.class_step(ui), *self.guided_steps(ui, periods[period].plan)]
        else:
            steps = self.game_steps(ui, taught_before=period in map(_period_of, earlier))
        return (
            tag("div.fields.plan-head", heading, ui.select(ui.say("guide-plan"), options, period, self.turn_to)),
            self.last_time(ui, earlier, period),
            tag("ol.plan", steps, self.last_step(ui)),
            tag("div.row.small", ui.say("plan-editors"), editors),
        )

    def last_time(self, ui: Controls, earlier: list[str], period: str) -> Html | None:
        if not earlier:
            return None
        periods, done = guide_periods(ui.lang, self.game.name), set(map(_period_of, earlier))
        following, offer = next((name for name in periods if name not in done), None), None
        if following and period in done:
            offer = ui.button(ui.say("plan-next", title=periods[following].title), do(self.turn_to, following))
        last = periods[LUCK].title if earlier[-1] == LUCK else lesson_label(self.as_teacher, ui, earlier[-1])
        return tag("p.note.row.small", ui.say("plan-last", title=last), offer)

    def guided_steps(self, ui: Controls, plan: Sequence[tuple[str, str]]) -> Iterator[Html]:
        """The guide's own words, for a period that is mostly talk."""
        for n, (minutes, told) in enumerate(plan):
            has_course = self.form.topic == PROBABILITY and n == COURSE_STEP
            words = tag("div", tag("b", ui.say("plan-minutes", span=minutes)), tag("p.small", told))
            yield tag("li", words, tag("div.fields", self.send_button(ui, PROBABILITY)) if has_course else None)

    def game_steps(self, ui: Controls, taught_before: bool) -> list[Html | None]:
        live, has_course = self.as_teacher.live, bool(self.models.spec.teaching.course)
        steps: list[Html | None] = []
        if not taught_before:
            steps.append(self.step(ui, "how", ui.action("plan-how-do", self.project, "primary")))
        steps.append(self.class_step(ui))
        if live and taught_before:
            sent = "practice" in live.info.task
            steps.append(self.step(ui, "practice", ui.action("plan-practice-do", self.send_practice, "primary"), sent))
        steps += [self.stage_step(ui), self.quiz_step(ui)] if has_course else []
        if live and self.as_teacher.weeks()[0] > 1:
            steps.append(self.step(ui, "league", self.to_view(ui, "plan-league-do", TABLES)))
        if not taught_before:
            steps.append(self.step(ui, "print", ui.action("plan-print-do", self.going(PageId.PRINT), "primary")))
        return steps

    def to_view(self, ui: Controls, key: str, view: str) -> Html:
        return ui.action(key, do(self.as_teacher.show_view, view), "primary")

    def step(self, ui: Controls, name: str, control: object, done: bool = False, more: object = None) -> Html:
        about = more or tag("p.small", ui.say(f"plan-{name}-about"))
        return tag(
            "li", tag("div", tag("b.done" if done else "b", ui.say(f"plan-{name}")), about), tag("div.fields", control)
        )

    def class_step(self, ui: Controls) -> Html | None:
        if self.as_teacher.live:
            return self.step(ui, "class", self.to_view(ui, "plan-show-code", INVITE), done=True)
        if self.as_teacher.is_teacher:
            kept = self.as_teacher.registry.classes() or self.as_teacher.copies_to_offer()
            action = self.going(PageId.CLASS) if kept else self.as_teacher.start
            return self.step(ui, "class", ui.action("plan-choose-class" if kept else "start-class", action, "primary"))
        if not self.context.visitor and self.context.address.class_start:
            return self.step(ui, "class", start_link(self.context, ui))
        return None

    def send_button(self, ui: Controls, lesson: str) -> Html:
        if self.as_teacher.live:
            return ui.action("send-all", do(self.as_teacher.send, lesson), "primary")
        return ui.action("plan-link", do(self.as_teacher.share_lesson, lesson), "primary")

    def stage_step(self, ui: Controls) -> Html:
        chosen, choice = lesson_choice(self.as_teacher, ui, self.game.name)
        return self.step(ui, "stage", (choice, self.send_button(ui, chosen)), chosen in self.as_teacher.taught_today())

    def quiz_step(self, ui: Controls) -> Html:
        as_teacher = self.as_teacher
        if as_teacher.quiz_sent:
            return self.step(ui, "quiz", self.to_view(ui, "plan-results", QUIZ), done=True)
        key, action = (
            ("plan-quiz-do", as_teacher.start_quiz) if as_teacher.live else ("quiz-link", as_teacher.share_quiz)
        )
        button = ui.action(key, action, "primary", on=bool(as_teacher.quiz_skills()))
        renew = None if as_teacher.live or not self.form.quiz_seed else ui.action("new-quiz", as_teacher.share_new_quiz)
        return self.step(ui, "quiz", join(renew, button), more=quiz_choice(as_teacher, ui))

    def last_step(self, ui: Controls) -> Html:
        if self.as_teacher.live:
            return self.step(ui, "end", self.to_view(ui, "plan-end-do", MANAGE))
        return self.step(ui, "collect", ui.action("plan-collect-do", self.going(PageId.CLASS), "primary"))

    def turn_to(self, period: str) -> None:
        self.form.topic, self.form.sending = "" if period in GAMES else period, ""
        self.workspace.switch(period if period in GAMES else featured()[0])  # the periods on chance begin with dice
        if period == LUCK:  # which has nothing to send
            self.as_teacher.note_taught(LUCK)

    def project(self) -> None:
        self.workspace.projector = self.form.projected = True
        self.workspace.go(PageId.HOW)

    def send_practice(self) -> None:
        self.as_teacher.send_practice(self.game.name)
        self.as_teacher.show_view(GRID)


class Printing(Page):
    def build(self) -> Widgets:
        self.jobs = [self.workspace.worksheets.job]
        return super().build()

    def draw(self, ui: Controls) -> object:
        form, rules = self.workspace.worksheets, self.game.rules
        kinds = ["kit", "card", "guide"] if self.models.spec.teaching.guide else ["kit", "card"]
        topics = [(ui.say("mixed-rules"), ""), *rule_options(ui, rules), (ui.say("course-probability"), CHANCE)]
        counts = numbers(range(4, MOST_EXERCISES + 1, 4))
        return (
            tag("p", ui.say("print-about")),
            tag("div.row", (ui.action(f"sheet-{name}", do(self.sheet, name)) for name in kinds)),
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
