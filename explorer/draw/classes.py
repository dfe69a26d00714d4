"""A class's progress, in words and as rows."""

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import mean

from explorer.engine.spec import featured
from explorer.lessons.courses import PROBABILITY_CODE, course
from explorer.lessons.levels import CHANCE, Lesson
from explorer.lessons.outlines import Outline, course_outlines, lesson_outlines
from explorer.lessons.progress import FULL_SCORE, RULES, Progress, QuizResult
from explorer.lessons.quiz import Quiz
from explorer.lessons.roster import RosterEntry
from explorer.text import listed, say

RIGHT, PARTLY, WRONG, UNANSWERED = "right", "partly", "wrong", "unanswered"
_NO_RESULT = QuizResult(())


def topic_name(topic: str, lang: str, game: str = "") -> str:
    return say("course-probability" if topic == CHANCE else f"title-{topic}", lang, game=game)


def topic_title(topic: str, lang: str) -> str:
    """For a teacher, who also gets the rule's id."""
    return topic_name(topic, lang) if topic == CHANCE else f"{topic} {topic_name(topic, lang)}"


def grade(scores: Sequence[int]) -> str:
    """RIGHT only if every answer was wholly right, and WRONG only if none had any credit."""
    if not scores:
        return UNANSWERED
    return RIGHT if min(scores) == FULL_SCORE else PARTLY if max(scores) else WRONG


def in_order(topics: Sequence[str]) -> list[str]:
    return sorted(set(topics), key=lambda topic: (RULES.index(topic) if topic in RULES else len(RULES), topic))


class QuizResults:
    def __init__(self, name: str, pupils: Sequence[Progress], lang: str, topics: Sequence[str] = ()) -> None:
        self.results, self.lang = [pupil.quizzes.get(name, _NO_RESULT) for pupil in pupils], lang
        self.topics = in_order([*topics, *(topic for result in self.results for topic in result.rules)])

    def finished(self) -> int:
        return sum(0 < len(result.rules) == len(result.scores) for result in self.results)

    def grades(self, pupil: int) -> list[str]:
        """For each topic. `pupil` is an index."""
        return [grade(self.results[pupil].scores_on(topic)) for topic in self.topics]

    def words(self, pupil: int) -> list[str]:
        return [say(f"grade-{one}", self.lang) for one in self.grades(pupil)]

    def total(self, pupil: int) -> str:
        result = self.results[pupil]
        if not result.scores:
            return ""
        key = "quiz-score" if len(result.scores) == len(result.rules) else "quiz-score-so-far"
        return say(key, self.lang, n=result.scores.count(FULL_SCORE), total=len(result.scores))

    def _means(self, topic: str) -> list[float]:
        return [mean(scores) for result in self.results if (scores := result.scores_on(topic))]

    def to_teach_again(self) -> str:
        """The topic on which the class lost most points, if it lost any. One early answer does not outweigh many."""
        lost = {topic: sum(FULL_SCORE - score for score in self._means(topic)) for topic in self.topics}
        return max(lost, key=lost.__getitem__) if any(lost.values()) else ""

    def advice(self) -> str:
        if topic := self.to_teach_again():
            means = self._means(topic)
            unsure = sum(score < FULL_SCORE for score in means)
            return say("teach-again", self.lang, rule=topic_title(topic, self.lang), n=unsure, total=len(means))
        return say("nothing-to-teach" if any(result.scores for result in self.results) else "no-answers", self.lang)

    def rows(self, names: Sequence[str]) -> list[list[str]]:
        """The head, then a row for each pupil."""
        head = [say("name", self.lang), *(topic_title(topic, self.lang) for topic in self.topics)]
        rows = [[name, *self.words(n), self.total(n)] for n, name in enumerate(names)]
        return [[*head, say("quiz-total", self.lang)], *rows]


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


def missed(pupil: Progress) -> list[str]:
    return [rule for rule in RULES if rule in pupil.missed]


class ClassResults:
    """Pupils' progress in the lessons, courses and quizzes that any of them has begun."""

    def __init__(
        self, pupils: Sequence[Progress], lang: str, at_hand: Iterable[Lesson] = (), quizzes: Iterable[Quiz] = ()
    ) -> None:
        """`at_hand` and `quizzes` are those that the teacher has, which say more than a progress code does."""
        self.pupils, self.lang = pupils, lang
        topics = {quiz.name: quiz.topics for quiz in quizzes}
        names = dict.fromkeys([*topics, *(name for pupil in pupils for name in pupil.quizzes)])
        self.quizzes = [QuizResults(name, pupils, lang, topics.get(name, ())) for name in names]
        begun = [outline for outline in course_outlines() if any(map(outline.begun, pupils))]
        self.outlines = titled([*lesson_outlines(pupils, at_hand), *begun], lang)

    def summary(self) -> list[str]:
        lines = [say("class-size", self.lang, n=len(self.pupils))]
        for title, outline in self.outlines:
            counts = [n for n in map(outline.solved, self.pupils) if n]
            key = "class-finished" if outline.numbers else "class-begun"
            told = say(key, self.lang, n=len(counts), finished=counts.count(len(outline.numbers)))
            lines.append(say("labelled", self.lang, label=title, value=told))
        return lines

    def most_missed(self) -> list[tuple[str, str]]:
        counts = Counter(rule for rule in RULES for pupil in self.pupils if rule in pupil.missed)
        return [
            (f"{rule} {say(f'title-{rule}', self.lang)}", say("out-of", self.lang, n=n, total=len(self.pupils)))
            for rule, n in counts.most_common()
        ]

    def name(self, n: int) -> str:
        return self.pupils[n].name or say("pupil-number", self.lang, n=n + 1)

    def names(self) -> list[str]:
        return [self.name(n) for n in range(len(self.pupils))]

    def tries(self, outline: Outline, pupil: Progress) -> str:
        first, helped = outline.first_time(pupil), outline.after_help(pupil)
        return say("first-and-helped", self.lang, n=first, helped=helped) if first or helped else ""

    def count(self, outline: Outline, pupil: Progress) -> str:
        solved = outline.solved(pupil)
        return say("out-of", self.lang, n=solved, total=len(outline.numbers)) if outline.numbers else str(solved)

    def stop(self, outline: Outline, pupil: Progress) -> str:
        if (index := outline.stop(pupil)) is None:
            return ""
        rule = f" ({course(outline.name).levels[index].rule})" if outline.name in featured() else ""
        return say("stopped-at", self.lang, n=index + 1) + rule

    def rows(self) -> list[list[str]]:
        """The head, then a row for each pupil."""
        rows = [[say("name", self.lang), *(title for title, _ in self.outlines), say("rules-missed", self.lang)]]
        for n, pupil in enumerate(self.pupils):
            parts = (self.count, self.stop, self.tries)
            cells = (filter(None, [part(outline, pupil) for part in parts]) for _, outline in self.outlines)
            rows.append([self.name(n), *map(", ".join, cells), " ".join(missed(pupil))])
        return rows

    def spreadsheet(self) -> list[list[object]]:
        """The same with bare numbers, which can be sorted and added."""
        head: list[object] = [say("name", self.lang)]
        for title, outline in self.outlines:
            head += [
                say(key, self.lang, title=title, n=len(outline.numbers)) for key in ("column-solved", "column-stop")
            ]
        rows = [[*head, say("rules-missed", self.lang)]]
        for n, pupil in enumerate(self.pupils):
            row: list[object] = [self.name(n)]
            for _, outline in self.outlines:
                stop = outline.stop(pupil)
                row += [outline.solved(pupil), "" if stop is None else stop + 1]
            rows.append([*row, " ".join(missed(pupil))])
        return rows

    def learning_columns(self) -> list[list[object]]:
        """More columns for the spreadsheet's rows: first tries, and each quiz rule by rule."""
        keys = ("column-first-time", "column-after-help")
        rows: list[list[object]] = [[say(key, self.lang, title=title) for title, _ in self.outlines for key in keys]]
        for pupil in self.pupils:
            rows.append([n for _, one in self.outlines for n in (one.first_time(pupil), one.after_help(pupil))])
        for n, quiz in enumerate(self.quizzes, 1):
            head, *results = quiz.rows(self.names())
            rows[0] += [say("labelled", self.lang, label=say("quiz-number", self.lang, n=n), value=h) for h in head[1:]]
            for row, result in zip(rows[1:], results, strict=True):
                row += result[1:]
        return rows

    def told(self) -> list[str]:
        """For a terminal."""

        def labelled(label: str, value: str) -> str:
            return say("labelled", self.lang, label=label, value=value)

        lines, (head, *rows) = self.summary(), self.rows()
        if most := self.most_missed():
            lines += ["", say("rules-missed", self.lang), *(f"  {labelled(*pair)}" for pair in most)]
        for name, *cells in rows:
            lines += ["", name, *(f"  {labelled(*pair)}" for pair in zip(head[1:], cells, strict=True) if pair[1])]
        for n, quiz in enumerate(self.quizzes, 1):
            head, *rows = quiz.rows(self.names())
            lines += ["", labelled(say("quiz-number", self.lang, n=n), quiz.advice())]
            for name, *cells in (row for row in rows if row[-1]):
                lines += [f"  {name}", *(f"    {labelled(*pair)}" for pair in zip(head[1:], cells, strict=True))]
        return lines


def pupil_data(pupil: Progress) -> dict[str, object]:
    """As the `progress` command prints it. Levels are counted from 1."""

    def stop(outline: Outline) -> int | None:
        return None if (index := outline.stop(pupil)) is None else index + 1

    return {
        "name": pupil.name,
        "solved": {outline.name: outline.solved(pupil) for outline in course_outlines()},
        "missed": missed(pupil),
        "stopped": {outline.name: stop(outline) for outline in course_outlines()},
        "first_time": {outline.name: outline.first_time(pupil) for outline in course_outlines()},
        "after_help": {outline.name: outline.after_help(pupil) for outline in course_outlines()},
        "lessons": [
            {"title": one.title, "solved": one.solved(pupil), "total": len(one.numbers) or None, "stopped": stop(one)}
            | {"first_time": one.first_time(pupil), "after_help": one.after_help(pupil)}
            for one in lesson_outlines([pupil])
        ],
        "quizzes": [{"name": name} | result._asdict() for name, result in pupil.quizzes.items()],
    }


def _lines(entry: RosterEntry, lang: str) -> str:
    return listed([str(line) for line in dict.fromkeys(code.line for code in entry.codes)], lang)


def roster_label(entry: RosterEntry, lang: str) -> str:
    """The name, with where its codes stand: two pupils may share the name."""
    name = entry.progress.name or say("no-name", lang)
    return say("name-at-lines", lang, name=name, lines=_lines(entry, lang), n=len(entry.codes))


def remarks(entry: RosterEntry, lang: str) -> list[str]:
    told = [say("remark-unsure-name", lang)] if entry.unsure_name else []
    if entry.merged_by_name:
        told.append(say("remark-disagree" if entry.codes_disagree else "remark-merged", lang, n=len(entry.codes)))
    if entry.alike:
        told.append(
            say("remark-alike", lang, names=listed([roster_label(other, lang) for other in entry.alike[:3]], lang))
        )
    return told
