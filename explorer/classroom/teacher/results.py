"""What each pupil knows, and how a quiz went."""

from collections.abc import Sequence

from explorer.app.page_id import PageId
from explorer.classroom.parts import Names
from explorer.classroom.shared import export
from explorer.classroom.shared.pupils import Pupil
from explorer.classroom.shared.state import LiveClass
from explorer.classroom.teacher.connection import TeacherConnection
from explorer.classroom.teacher.form import TeacherForm
from explorer.draw import html
from explorer.draw.classes import QuizResults, lesson_title, topic_title
from explorer.draw.html import Html, join, tag
from explorer.lessons.levels import Lesson, Level
from explorer.lessons.progress import Progress
from explorer.lessons.quiz import Quiz, quiz_topics
from explorer.text import listed
from explorer.ui.actions import do
from explorer.ui.controls import Controls, fields

ONE_COLUMN = 12  # pupils: more are set in two halves, side by side if there is room
_SIGNS = {"passed": "✓", "helped": "(✓)", "solved-earlier": "✓?", "here": "●", "slipped": " ", "stuck": " "}
_BLANK = tag("td")


class Grid:
    def __init__(self, as_teacher: TeacherConnection, live: LiveClass, ui: Controls) -> None:
        self.as_teacher, self.teacher_form, self.live, self.ui = as_teacher, as_teacher.teacher_form, live, ui
        self.names, self.screens = Names(live, self.teacher_form.hide_names, ui.lang), live.screens.of_pupils()
        self.pupils = self.names.in_order()
        begun = [live.info.lesson, *(pupil.bookmark.lesson for pupil in self.pupils if pupil.bookmark)]
        begun += [name for pupil in self.pupils for name in pupil.progress.done]
        self.lessons = [live.lessons[name] for name in dict.fromkeys(begun) if name in live.lessons]

    def draw(self) -> Html:
        ui, pupils = self.ui, self.pupils
        if not pupils:
            return tag("p.note", ui.say("nobody-yet"))
        chosen = [lesson for lesson in self.lessons if lesson.name == self.teacher_form.lesson]
        lesson = next(iter([*chosen, *self.lessons, *self.live.lessons.values()]))
        half = -(-len(pupils) // 2) if len(pupils) > ONE_COLUMN else len(pupils)
        halves = filter(None, (pupils[:half], pupils[half:]))
        options = [(lesson_title(one, ui.lang), one.name) for one in self.lessons]
        choice = ui.select(ui.say("grid-lesson"), options, lesson.name, self.teacher_form.bind(TeacherForm.lesson)[1])
        return join(
            tag("div.findings", self.most_missed(), self.stuck(lesson)),
            tag("div.grids", (self.table(lesson, part) for part in halves), tabindex=0),
            self.key(lesson),
            fields(choice) if len(options) > 1 else None,
        )

    def most_missed(self) -> Html:
        ui, missed = self.ui, export.report(self.live, self.pupils, self.ui.lang).most_missed()
        told = [tag("b", missed[0][0]), f" ({missed[0][1]})"] if missed else ui.say("none-yet")
        return tag("p.note", tag("span.small", ui.say("most-missed")), told)

    def stuck(self, lesson: Lesson) -> Html:
        """By rule, so that those who need the same explanation are named together."""
        ui, by_rule = self.ui, dict[str, list[str]]()
        for pupil in self.pupils:
            if (index := self.level_of(pupil, lesson)) is not None and pupil.stuck_on(lesson, index):
                by_rule.setdefault(pupil.mistakes_on(lesson, index).rule, []).append(self.names(pupil.id))
        groups = sorted(by_rule.items(), key=lambda group: -len(group[1]))
        told = [tag("span.group", self.rule(rule), ", ".join(names)) for rule, names in groups]
        return tag("p.no" if told else "p.note", tag("span.small", ui.say("stuck-now")), told or ui.say("nobody"))

    def rule(self, rule: str) -> Html | None:
        title = f"{rule} {self.ui.say(f'title-{rule}')}" if rule else ""
        return tag("b", self.ui.say("labelled", label=title, value="")) if title else None

    def level_of(self, pupil: Pupil, lesson: Lesson) -> int | None:
        """The index of the level that the pupil has open in any tab, if it is in this lesson."""
        learning = any(tab.page_id == PageId.LEARN for tab in self.live.screens.tabs_of(pupil.id).values())
        return mark.level if learning and (mark := pupil.bookmark) and mark.lesson == lesson.name else None

    def table(self, lesson: Lesson, pupils: Sequence[Pupil]) -> Html:
        numbers = (tag("th", n, scope="col") for n in range(1, len(lesson.levels) + 1))
        head = tag("tr", tag("th", self.ui.say("name"), scope="col"), numbers)
        return tag("table.grid", tag("thead", head), tag("tbody", (self.row(lesson, pupil) for pupil in pupils)))

    def row(self, lesson: Lesson, pupil: Pupil) -> Html:
        ui, here, name = self.ui, self.level_of(pupil, lesson), self.names(pupil.id)
        away = pupil.id not in self.screens
        title = ui.say("seat-away", name=name) if away else name
        button = ui.button(name, do(self.as_teacher.watch, pupil.id), "name away" if away else "name", title=title)
        cells = (self.cell(lesson, pupil, index, index == here) for index in range(len(lesson.levels)))
        return tag("tr", tag("th", button, scope="row"), cells)

    def cell(self, lesson: Lesson, pupil: Pupil, index: int, here: bool) -> Html:
        made, place = pupil.mistakes_on(lesson, index), ".here" * here
        if pupil.progress.has(lesson, level := lesson.levels[index]):
            kind = _how_solved(pupil.progress, lesson, level)
            return tag(f"td.{kind}{place}", _SIGNS[kind])
        if made.times:
            rule = (tag("span", made.rule[0]), tag("span", made.rule[1:])) if made.rule else "✗"
            return tag(f"td.{'stuck' if pupil.stuck_on(lesson, index) else 'slipped'}{place}", rule)
        return tag("td.here", "●") if here else _BLANK

    def key(self, lesson: Lesson) -> Html:
        earlier = any(
            pupil.progress.has(lesson, level) and _how_solved(pupil.progress, lesson, level) == "solved-earlier"
            for pupil in self.pupils
            for level in lesson.levels
        )
        signs = {kind: sign for kind, sign in _SIGNS.items() if earlier or kind != "solved-earlier"}
        told = [(tag(f"span.sign.{kind}", sign), self.ui.say(f"key-{kind}")) for kind, sign in signs.items()]
        return tag(
            "p.small.key", told, " · ", tag("span.away", self.ui.say("away")), " · ", self.ui.say("click-a-name")
        )


def _how_solved(progress: Progress, lesson: Lesson, level: Level) -> str:
    if progress.right_first_time(lesson, level):
        return "passed"
    return "helped" if progress.was_helped(lesson, level) else "solved-earlier"


def quiz_results(as_teacher: TeacherConnection, live: LiveClass, ui: Controls) -> Html:
    form, quizzes = as_teacher.teacher_form, live.quizzes
    topics = [topic_title(topic, ui.lang) for topic in quiz_topics(as_teacher.levels_taught())]
    about = ui.say("quiz-about", rules=listed(topics, ui.lang))
    if not quizzes:
        return join(tag("p", about), tag("p", ui.action("send-quiz", as_teacher.start_quiz, "primary")))
    quiz = quizzes.get(form.quiz) or next(reversed(quizzes.values()))
    options = [(ui.say("quiz-number", n=n), name) for n, name in enumerate(quizzes, 1)]
    return join(
        _results(as_teacher, live, quiz, ui),
        fields(
            ui.select(ui.say("quiz-shown"), options, quiz.name, form.bind(TeacherForm.quiz)[1])
            if options[1:]
            else None,
            ui.action("link-to-this-quiz", do(as_teacher.workspace.share_quiz, quiz.code())),
            ui.action("send-new-quiz", as_teacher.start_quiz),
            kind="pairing",
        ),
        tag("p.small", about),
    )


def _results(as_teacher: TeacherConnection, live: LiveClass, quiz: Quiz, ui: Controls) -> Html:
    names = Names(live, as_teacher.teacher_form.hide_names, ui.lang)
    pupils = names.in_order()
    report = QuizResults(quiz.name, [pupil.progress for pupil in pupils], ui.lang, quiz.topics)
    head, *rows = report.rows([names(pupil.id) for pupil in pupils])
    body = [
        [name, *(tag(f"span.grade-{how}", word) for how, word in zip(report.grades(n), words, strict=True)), total]
        for n, (name, *words, total) in enumerate(rows)
    ]
    topic = report.to_teach_again()
    practice = ui.action("send-practice", do(as_teacher.send_practice, quiz.name, topic), "primary") if topic else None
    if live.info.task == {"quiz": quiz.code(), "practice": topic}:
        practice = tag("span", ui.say("practice-sent"))
    finished = ui.say("quiz-finished-count", n=report.finished(), total=len(pupils))
    return join(
        tag("div.note.row", tag("span", finished, " ·"), tag("b", report.advice()), practice),
        tag("div.quiz-results", html.table(head, body), tabindex=0),
    )
