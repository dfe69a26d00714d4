"""A quiz's results, in words: pupils by rules, and the rule to teach again."""

from collections.abc import Sequence
from statistics import mean

from explorer.lessons.levels import CHANCE
from explorer.lessons.progress import FULL_SCORE, RULES, Progress, QuizResult
from explorer.text import say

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


class QuizReport:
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
