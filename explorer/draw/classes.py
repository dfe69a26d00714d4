"""What pupils know and how far they have come, in words and as rows. A live class and codes are told alike."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date

from babel.dates import format_date

from explorer.draw.html import Html, tag
from explorer.engine import featured
from explorer.files.codes import PROGRESS_RULES
from explorer.lessons import CHANCES, FULL_SCORE, Lesson, Progress, Quiz, QuizResult, Skill, every_skill, skill_of
from explorer.lessons.courses import PROBABILITY_CODE, SECURE, SHAKY, SkillRecord
from explorer.lessons.roster import Outline, RosterEntry, course_outlines, lesson_outlines
from explorer.text import listed, say


def lesson_title(lesson: Lesson | Outline, lang: str) -> str:
    if lesson.name in featured():
        return say("game", lang, game=lesson.name)
    return say("course-probability", lang) if lesson.name == PROBABILITY_CODE else lesson.title or say("untitled", lang)


def titled(outlines: Iterable[Outline], lang: str) -> list[tuple[str, Outline]]:
    """Two versions of a lesson may share a title, so the later ones are numbered."""
    seen: Counter[str] = Counter()
    found = []
    for outline in outlines:
        title = lesson_title(outline, lang)
        seen[title] += 1
        found.append((title if seen[title] == 1 else f"{title} ({seen[title]})", outline))
    return found


def lines_left_out(lines: Sequence[int], lang: str) -> str:
    """Of a class list."""
    return say("lines-left-out", lang, n=len(lines), lines=listed(list(map(str, lines)), lang)) if lines else ""


def long_date(day: date, lang: str) -> str:
    return format_date(day, "long", "en_GB" if lang == "en" else lang)


def ticks(record: SkillRecord) -> str:
    return "".join("✓" if right else "✗" for right in record.latest)


def standing_words(record: SkillRecord, from_outside: bool, lang: str) -> str:
    told = say(f"standing-{record.standing}", lang)
    return say("from-outside", lang, what=told) if from_outside else told


def standing_badge(record: SkillRecord, lang: str) -> Html:
    return tag(f"span.badge.{record.standing}", say(f"standing-{record.standing}", lang), " ", ticks(record))


def quiz_score(result: QuizResult | None, lang: str) -> str:
    if not result or not result.scores:
        return ""
    key = "quiz-score" if len(result.scores) == len(result.rules) else "quiz-score-so-far"
    return say(key, lang, n=result.scores.count(FULL_SCORE), total=len(result.scores))


def _stopped_at(outline: Outline, pupil: Progress) -> int | None:
    """Counted from 1."""
    return None if (index := outline.stop(pupil)) is None else index + 1


def skills_asked(topics: Iterable[str]) -> list[Skill]:
    asked = set(map(skill_of, topics))
    return [skill for skill in every_skill() if skill in asked]


class ClassResults:
    """Pupils' skills, and their work in the lessons, courses and quizzes that any of them has begun."""

    def __init__(
        self,
        pupils: Sequence[Progress],
        lang: str,
        at_hand: Iterable[Lesson] = (),
        quizzes: Iterable[Quiz] = (),
        brought: Sequence[Progress] = (),
    ) -> None:
        """`at_hand` and `quizzes` are the teacher's. `brought` is what each pupil did outside a live class."""
        self.pupils, self.lang, self.brought = pupils, lang, brought or [Progress()] * len(pupils)
        taken = (name for pupil in pupils for name in pupil.quizzes)
        self.quizzes = list(dict.fromkeys([*(quiz.name for quiz in quizzes), *taken]))
        begun = [outline for outline in course_outlines() if any(map(outline.begun, pupils))]
        self.outlines = titled([*lesson_outlines(pupils, at_hand), *begun], lang)
        met = {key for pupil in pupils for key in pupil.skills}
        self.games = list(dict.fromkeys(skill.game for skill in every_skill() if skill.key in met))
        self.skills = [skill for skill in every_skill() if skill.game in self.games]

    def skills_in(self, game: str) -> list[Skill]:
        return [skill for skill in every_skill() if skill.game == game or (skill == CHANCES and "" in self.games)]

    def name(self, n: int) -> str:
        return self.pupils[n].name or say("pupil-number", self.lang, n=n + 1)

    def summary(self) -> list[str]:
        lines = [say("class-size", self.lang, n=len(self.pupils))]
        for title, outline in self.outlines:
            counts = [n for n in map(outline.solved, self.pupils) if n]
            key = "class-finished" if outline.numbers else "class-begun"
            lines.append(
                self._labelled(title, say(key, self.lang, n=len(counts), finished=counts.count(len(outline.numbers))))
            )
        return lines

    def to_teach_again(self, among: Iterable[Skill]) -> tuple[Skill | None, str]:
        """The skill in which most pupils have a wrong answer among their latest, and the sentence that says so."""
        counts = {skill: sum(pupil.record(skill).wrong > 0 for pupil in self.pupils) for skill in among}
        if not any(counts.values()):
            return None, say("nothing-to-teach", self.lang)
        skill = max(counts, key=counts.__getitem__)
        return skill, say(
            "teach-again", self.lang, skill=skill.title(self.lang), n=counts[skill], total=len(self.pupils)
        )

    def to_practise(self, n: int) -> Skill | None:
        """The pupil's shakiest skill in any game; or else one that others in the class have met and they have not."""
        record = self.pupils[n].record
        met = [skill for skill in self.skills if skill.game and any(skill.key in one.skills for one in self.pupils)]
        left = [skill for skill in met if record(skill).standing != SECURE]
        return max(left, key=lambda skill: (record(skill).standing == SHAKY, record(skill).wrong), default=None)

    def from_outside(self, n: int, skill: Skill) -> bool:
        """Whether the pupil's latest answer on this skill was given outside the class."""
        return self.brought[n].skills.get(skill.key) == self.pupils[n].record(skill)

    def standing(self, n: int, skill: Skill) -> str:
        return standing_words(self.pupils[n].record(skill), self.from_outside(n, skill), self.lang)

    def count(self, n: int, outline: Outline) -> str:
        solved, outside = outline.solved(self.pupils[n]), outline.solved(self.brought[n])
        told = say("out-of", self.lang, n=solved, total=len(outline.numbers)) if outline.numbers else str(solved)
        return say("some-from-outside", self.lang, what=told, n=outside) if outside else told

    def levels(self, n: int, outline: Outline) -> str:
        pupil, told = self.pupils[n], [self.count(n, outline)]
        if stop := _stopped_at(outline, pupil):
            told.append(say("stopped-at", self.lang, n=stop))
        first_time, helped = outline.first_time(pupil), outline.after_help(pupil)
        if first_time or helped:
            told.append(say("first-and-helped", self.lang, n=first_time, helped=helped))
        return ", ".join(told)

    def _labelled(self, label: str, value: str) -> str:
        return say("labelled", self.lang, label=label, value=value)

    def skill_heading(self, skill: Skill) -> str:
        title = skill.title(self.lang)
        return self._labelled(say("game", self.lang, game=skill.game), title) if skill.game else title

    def work(self, n: int) -> list[str]:
        """A line for each lesson that the pupil began, and each quiz taken."""
        pupil = self.pupils[n]
        begun = [(title, one) for title, one in self.outlines if one.begun(pupil)]
        lines = [say("levels-solved", self.lang, title=title, told=self.levels(n, one)) for title, one in begun]
        for number, name in enumerate(self.quizzes, 1):
            if score := quiz_score(pupil.quizzes.get(name), self.lang):
                lines.append(self._labelled(say("quiz-number", self.lang, n=number), score))
        return lines

    def columns(self) -> list[list[object]]:
        """For a spreadsheet: each a heading, then a cell for each pupil. Counts are bare numbers."""
        lang, pupils, everyone = self.lang, self.pupils, range(len(self.pupils))
        columns: list[list[object]] = [[say("name", lang), *map(self.name, everyone)]]
        columns += [[self.skill_heading(skill), *(self.standing(n, skill) for n in everyone)] for skill in self.skills]
        for title, outline in self.outlines:
            counts: dict[str, Iterable[object]] = {
                "solved": map(outline.solved, pupils),
                "stop": (_stopped_at(outline, pupil) or "" for pupil in pupils),
                "first-time": map(outline.first_time, pupils),
                "after-help": map(outline.after_help, pupils),
            }
            if any(map(outline.solved, self.brought)):
                counts["outside"] = map(outline.solved, self.brought)
            for key, cells in counts.items():
                columns.append([say(f"column-{key}", lang, title=title, n=len(outline.numbers)), *cells])
        for number, name in enumerate(self.quizzes, 1):
            scores = (quiz_score(pupil.quizzes.get(name), lang) for pupil in pupils)
            columns.append([say("quiz-number", lang, n=number), *scores])
        return columns

    def told(self) -> list[str]:
        """For a terminal."""
        lines = [*self.summary(), self.to_teach_again(self.skills)[1]]
        for n, pupil in enumerate(self.pupils):
            met = [skill for skill in self.skills if skill.key in pupil.skills]
            known = [self._labelled(self.skill_heading(skill), self.standing(n, skill)) for skill in met]
            lines += ["", self.name(n), *(f"  {line}" for line in (*self.work(n), *known))]
        return lines


def pupil_data(pupil: Progress) -> dict[str, object]:
    """As the `progress` command prints it. Levels are counted from 1."""
    return {
        "name": pupil.name,
        "solved": {outline.name: outline.solved(pupil) for outline in course_outlines()},
        "missed": [rule for rule in PROGRESS_RULES if rule in pupil.missed],
        "skills": {skill.key: pupil.record(skill).standing for skill in every_skill()},
        "stopped": {outline.name: _stopped_at(outline, pupil) for outline in course_outlines()},
        "first_time": {outline.name: outline.first_time(pupil) for outline in course_outlines()},
        "after_help": {outline.name: outline.after_help(pupil) for outline in course_outlines()},
        "lessons": [
            {
                "title": one.title,
                "solved": one.solved(pupil),
                "total": len(one.numbers) or None,
                "stopped": _stopped_at(one, pupil),
                "first_time": one.first_time(pupil),
                "after_help": one.after_help(pupil),
            }
            for one in lesson_outlines([pupil])
        ],
        "quizzes": [{"name": name} | result._asdict() for name, result in pupil.quizzes.items()],
    }


def roster_label(entry: RosterEntry, lang: str) -> str:
    """The name, with where its codes stand: two pupils may share the name."""
    name = entry.progress.name or say("no-name", lang)
    lines = listed([str(line) for line in dict.fromkeys(code.line for code in entry.codes)], lang)
    return say("name-at-lines", lang, name=name, lines=lines, n=len(entry.codes))


def remarks(entry: RosterEntry, lang: str) -> list[str]:
    told = [say("remark-unsure-name", lang)] if entry.unsure_name else []
    if entry.merged_by_name:
        told.append(say("remark-disagree" if entry.codes_disagree else "remark-merged", lang, n=len(entry.codes)))
    if entry.alike:
        told.append(
            say("remark-alike", lang, names=listed([roster_label(other, lang) for other in entry.alike[:3]], lang))
        )
    return told
