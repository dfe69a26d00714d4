"""The teacher's tables of pupils by skills: what each knows, and how a quiz went. Codes and a live class share them."""

from collections.abc import Sequence
from functools import cache, partial

from explorer.app.page_id import PageId
from explorer.classroom.forms import TeacherForm
from explorer.classroom.parts import Names
from explorer.classroom.shared.export import class_results
from explorer.classroom.shared.pupils import Pupil
from explorer.classroom.shared.state import LiveClass
from explorer.classroom.teacher.connection import TeacherConnection
from explorer.draw import Html, join, tag
from explorer.draw.classes import ClassResults, skills_asked, standing_words, ticks
from explorer.lessons import CHANCES, FULL_SCORE, Quiz, QuizResult, Skill, skill_of, skills, topic_of
from explorer.lessons.courses import NOT_MET, SECURE, SHAKY, SkillRecord
from explorer.lessons.roster import Outline
from explorer.ui import Controls, do, fields

ONE_COLUMN = 12  # pupils: more are set in two halves, side by side if there is room
_BLANK = tag("td")


def _grids(ui: Controls, heads: Sequence[str], rows: Sequence[object]) -> Html:
    half = -(-len(rows) // 2) if len(rows) > ONE_COLUMN else len(rows)
    head = tag("thead", tag("tr", (tag("th", tag("span", one), scope="col") for one in (ui.say("name"), *heads))))
    halves = [part for part in (rows[:half], rows[half:]) if part]
    tables = (tag("table.grid", head, tag("tbody", (tag("tr", row) for row in part))) for part in halves)
    return tag("div.grids" + ".halves" * (len(halves) > 1), tables, tabindex=0)


@cache
def _skill_cell(latest: tuple[bool, ...], from_outside: bool, lang: str) -> Html:
    record = SkillRecord(len(latest), latest)
    if record.standing == NOT_MET:
        return _BLANK
    kind = record.standing + ".wrong-lately" * (record.wrong > 0)
    return tag(f"td.{kind}", ticks(record), "*" * from_outside, title=standing_words(record, from_outside, lang))


def _levels_cell(results: ClassResults, n: int, outline: Outline) -> Html:
    outside = "*" if outline.solved(results.brought[n]) else None
    return tag("td.levels", outline.solved(results.pupils[n]), outside, title=results.levels(n, outline))


def _skills_table(ui: Controls, results: ClassResults, game: str, names: Sequence[object]) -> Html:
    shown = results.skills_in(game)
    outlines = [(title, outline) for title, outline in results.outlines if outline.name == game]
    outlines += [(title, outline) for title, outline in results.outlines if outline.name not in results.games][-1:]
    rows = [
        (
            tag("th", name, scope="row"),
            [_skill_cell(pupil.record(skill).latest, results.from_outside(n, skill), ui.lang) for skill in shown],
            [_levels_cell(results, n, outline) for _, outline in outlines],
        )
        for n, (name, pupil) in enumerate(zip(names, results.pupils, strict=True))
    ]
    heads = [skill.title(ui.lang) for skill in shown]
    heads += [ui.say("levels-head", title=title, n=len(outline.numbers)) for title, outline in outlines]
    key = [tag(f"span.badge.{one}", ui.say(f"standing-{one}")) for one in (SECURE, SHAKY, NOT_MET)]
    outside = ui.say("key-outside") if any(one.has_work for one in results.brought) else None
    return join(_grids(ui, heads, rows), tag("p.small.key", key, ui.say("skills-about"), " ", outside))


def skills_view(
    as_teacher: TeacherConnection, ui: Controls, results: ClassResults, usual: str, names: Sequence[object], *more: Html
) -> Html:
    """The `usual` game's skills, unless the teacher has chosen another. `names` has what heads each pupil's row."""
    chosen, choose = as_teacher.form.bind(TeacherForm.game)
    games = dict.fromkeys([usual, *filter(None, results.games)])
    game, options = chosen if chosen in games else usual, [(ui.say("game", game=one), one) for one in games]
    return join(
        tag("div.findings", advice(as_teacher, ui, results, results.skills_in(game), game), more),
        _skills_table(ui, results, game, names),
        fields(ui.select(ui.say("skills-of"), options, game, choose), kind="pairing") if options[1:] else None,
    )


def _quiz_cell(scores: Sequence[int]) -> Html:
    return tag("td.marks", ("✓" if score == FULL_SCORE else "✗" for score in scores)) if scores else _BLANK


def quiz_table(
    ui: Controls, results: ClassResults, quiz: str, names: Sequence[object], known: Quiz | None = None
) -> Html:
    taken = [pupil.quizzes.get(quiz, QuizResult(())) for pupil in results.pupils]
    asked = known.skills if known else skills_asked(topic for result in taken for topic in result.rules)
    rows = [
        (
            tag("th", name, scope="row"),
            [_quiz_cell(result.scores_on(skill)) for skill in asked],
            tag("td.levels", f"{result.scores.count(FULL_SCORE)}/{len(result.scores)}" if result.scores else None),
        )
        for name, result in zip(names, taken, strict=True)
    ]
    return tag("div.quiz-results", _grids(ui, [*(skill.title(ui.lang) for skill in asked), ui.say("quiz-total")], rows))


def quiz_choice(as_teacher: TeacherConnection, ui: Controls) -> Html:
    """The skills of the next quiz, for the teacher to change."""
    chosen, game = as_teacher.quiz_skills(), as_teacher.levels_taught()[0].game.name
    boxes = (
        ui.checkbox(skill.key, skill.title(ui.lang), skill in chosen, partial(as_teacher.choose_skill, skill))
        for skill in (*skills(game), CHANCES)
    )
    return tag("div.row.quiz-choice", boxes)


def advice(
    as_teacher: TeacherConnection, ui: Controls, results: ClassResults, among: Sequence[Skill], game: str
) -> Html:
    skill, told = results.to_teach_again(among)
    button = None
    if skill and (live := as_teacher.live):
        sent = live.info.task.get("practice") == skill.key
        button = ui.action("practice-sent" if sent else "send-practice", do(as_teacher.send_practice, game, skill.key))
    return tag("p.note.row", tag("b", told), button)


def stuck_skill(live: LiveClass, pupil: Pupil) -> Skill | None:
    """That of the level which the pupil has open in any tab, after two mistakes on it."""
    mark = pupil.bookmark
    if not mark or not (lesson := live.lessons.get(mark.lesson)) or not pupil.stuck_on(lesson, mark.level):
        return None
    learning = any(tab.page_id == PageId.LEARN for tab in live.screens.tabs_of(pupil.id).values())
    level = lesson.levels[mark.level]
    return skill_of(topic_of(level), level.game.name) if learning else None


class LiveResults:
    """The views of a running class that have a row for each pupil."""

    def __init__(self, as_teacher: TeacherConnection, live: LiveClass, ui: Controls) -> None:
        self.as_teacher, self.form, self.live, self.ui = as_teacher, as_teacher.form, live, ui
        self.names = Names(live, self.form.names_shown, ui.lang)
        self.pupils = self.names.in_order()
        self.results = class_results(live, self.pupils, ui.lang)
        self.stuck = {pupil.id: skill for pupil in self.pupils if (skill := stuck_skill(live, pupil))}

    def buttons(self) -> list[Html]:
        here, buttons = self.live.screens.of_pupils(), []
        for pupil in self.pupils:
            kind = "stuck" if pupil.id in self.stuck else "away" if self.names.shown and pupil.id not in here else ""
            buttons.append(self.ui.button(self.names(pupil.id), do(self.as_teacher.watch, pupil.id), f"name {kind}"))
        return buttons

    def skills(self) -> Html:
        if not self.pupils:
            return tag("p.note", self.ui.say("nobody-yet"))
        game = self.as_teacher.levels_taught()[0].game.name
        return skills_view(self.as_teacher, self.ui, self.results, game, self.buttons(), self.stuck_now())

    def stuck_now(self) -> Html:
        """By skill, so that those who need the same explanation stand together."""
        ui, by_skill = self.ui, dict[Skill, list[str]]()
        for pupil, skill in self.stuck.items():
            by_skill.setdefault(skill, []).append(self.names(pupil))
        told = [
            tag("span.group", tag("b", ui.say("labelled", label=skill.title(ui.lang), value="")), " ", ", ".join(names))
            for skill, names in sorted(by_skill.items(), key=lambda group: -len(group[1]))
        ]
        return tag("p.no" if told else "p.note", tag("span.small", ui.say("stuck-now")), told or ui.say("nobody"))

    def quiz(self) -> Html:
        ui, as_teacher, quizzes = self.ui, self.as_teacher, self.live.quizzes
        send = ui.action("send-quiz", as_teacher.start_quiz, "primary", on=bool(as_teacher.quiz_skills()))
        new = tag("p", ui.say("quiz-about")), quiz_choice(as_teacher, ui), tag("p", send)
        if not quizzes:
            return join(new)
        quiz = quizzes.get(self.form.quiz) or next(reversed(quizzes.values()))
        taken = [pupil.progress.quizzes.get(quiz.name) for pupil in self.pupils]
        finished = sum(len(result.scores) == len(result.rules) for result in taken if result)
        options = [(ui.say("quiz-number", n=n), name) for n, name in enumerate(quizzes, 1)]
        choice = ui.select(ui.say("quiz-shown"), options, quiz.name, self.form.bind(TeacherForm.quiz)[1])
        link = ui.action("link-to-this-quiz", do(as_teacher.workspace.share_quiz, quiz.code()))
        count = tag("p.note", ui.say("quiz-finished-count", n=finished, total=len(self.pupils)))
        due = not as_teacher.quiz_sent  # something has been taught since
        return join(
            tag("div", new if due else None),
            tag("div.findings", advice(as_teacher, ui, self.results, quiz.skills, quiz.rules.game), count),
            quiz_table(ui, self.results, quiz.name, self.buttons(), quiz),
            fields(choice if options[1:] else None, link, kind="pairing"),
            None if due else tag("details", tag("summary", ui.say("new-quiz")), new),
        )
