"""The teacher's view of a quiz: pupils by rules, and the rule to teach again."""

from explorer.classroom.naming import Names
from explorer.classroom.shared.state import LiveClass
from explorer.classroom.teacher.connection import TeacherConnection
from explorer.classroom.teacher.form import TeacherForm
from explorer.draw import html
from explorer.draw.html import Html, join, tag
from explorer.draw.quizzes import QuizReport, topic_title
from explorer.lessons.quiz import Quiz, quiz_topics
from explorer.text import listed
from explorer.ui.actions import do
from explorer.ui.controls import Controls, fields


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
    report = QuizReport(quiz.name, [pupil.progress for pupil in pupils], ui.lang, quiz.topics)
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
