"""A pupil at work, one level at a time: on a lesson, on a quiz, or in endless practice."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from traitlets import Bool, Int, Unicode

from explorer.analysis.jobs import Work
from explorer.app.play.session import Session, any_seed
from explorer.draw import Scene
from explorer.draw import levels as shown
from explorer.draw.levels import answer_scene
from explorer.engine import DieOrCard, Game, InvalidInput, Move, Refusal, Rules, spec_of
from explorer.engine.intent import TELLING
from explorer.lessons import (
    CHANCE,
    CHANCES,
    FULL_SCORE,
    MOVING,
    Lesson,
    Level,
    Progress,
    Quiz,
    QuizResult,
    Skill,
    course,
    read_quiz,
    skills,
    topic_of,
)
from explorer.lessons.chances import Marking, judge, read_chance
from explorer.lessons.levels import BEST
from explorer.lessons.practice import seeking, topics
from explorer.ui import SHARED, BoardModel, Job, Model, Steps, Value, batched, stored
from explorer.ui.model import SET

TRYING, SOLVED, WRONG = "trying", "solved", "wrong"
MOST_HINTS = 2


class LevelAttempt(NamedTuple):
    """A solution, a hint taken, or a mistake."""

    lesson: str
    level: int  # its index
    broken: str | None = None  # for a mistake, the rule that the pupil was shown, or ""


def unsolved(lesson: Lesson, progress: Progress) -> list[int]:
    progress.carry_over(lesson)
    return [n for n, level in enumerate(lesson.levels) if not progress.has(lesson, level)]


def _alone(refusal: Refusal) -> Refusal:
    """A pupil's mistake gets one cause: to miscount a route is not also to add the dice."""
    return replace(refusal, also=())


class Learner(BoardModel):
    ONE_TRY = False

    lesson = stored("lesson", Value[Lesson](), SHARED)
    index = stored("index", Int(0))
    session = Value[Session]()
    state = stored("state", Unicode(TRYING))
    hints = stored("hints", Int(0))
    answered = stored("answered", Bool(False))  # whether the first answer has been given
    marks = stored("marks", Value[frozenset[str]](frozenset()), SET)
    refusal = Value[Refusal | None](None)
    refused = Value[str | None](None)
    as_text = stored("as_text", Bool(False))
    typed = stored("typed", Unicode())  # a chance
    verdict = Value[Marking | None](None)  # on the last one checked

    def __init__(self, lesson: Lesson, index: int, progress: Progress) -> None:
        super().__init__()
        self.progress = progress
        self.start(lesson, index)

    def resume(self, traits: Mapping[str, object]) -> None:
        """What was said about the last answer is not stored, so it is worked out again."""
        super().resume(traits)
        if self.state == WRONG and self.level.goal.kind == "mark":
            self._explain_marks()
        elif self.state != TRYING and self.level.goal.kind == CHANCE:
            with suppress(InvalidInput):
                self.verdict = judge(read_chance(self.typed), self.level.experiment)
            if not self.verdict or self.verdict.right != (self.state == SOLVED):  # something else was typed since
                self.verdict = None

    @property
    def level(self) -> Level:
        return self.lesson.levels[self.index]

    @property
    def moving(self) -> bool:
        """Whether a move is what is wanted now."""
        return self.level.goal.kind in MOVING and self.state == TRYING

    @property
    def probing(self) -> bool:
        """Whether moves can be tried, though not played: to know whether a turn is lost, one has to look for one."""
        return self.level.goal.quiz == "skip" and self.state == TRYING

    @property
    def finished(self) -> bool:
        return bool(self.lesson.name) and not self.unsolved()

    def moment(self) -> object:
        return self.session, self.session.game

    def unsolved(self) -> list[int]:
        return unsolved(self.lesson, self.progress)

    def following(self) -> int | None:
        """The next level; after the last, the first that is still unsolved."""
        return self.index + 1 if self.index + 1 < len(self.lesson.levels) else next(iter(self.unsolved()), None)

    def go_on(self) -> None:
        self.start(self.lesson, self.following() or 0)

    def start(self, lesson: Lesson, index: int) -> None:
        self.lesson, self.index, self.hints, self.answered = lesson, index, 0, False
        self.progress.carry_over(lesson)
        self.retry()

    def retry(self) -> None:
        self.session = self.own(Session(self.level.game))
        self.session.all_moves, self.session.plays = True, self.level.goal.kind in MOVING
        self.marks, self.typed, self.verdict = frozenset(), "", None
        self._goal_missed = False  # by a legal move of this try
        self._try_again()
        self._light()

    def _try_again(self) -> None:
        self.state, self.refusal, self.refused = TRYING, None, None

    def hint(self) -> None:
        self.hints, self.verdict = self.hints + 1, None
        self.progress.note_help(self.lesson, self.level)
        self.announce(LevelAttempt(self.lesson.name, self.index))
        self._light()

    def _count(self, right: bool) -> None:
        """Only a first answer with no hint tells of a skill. To find the best turn is no skill in the rules."""
        level = self.level
        if not (self.answered or self.hints or self.progress.has_tried(self.lesson, level) or level.goal.kind == BEST):
            self.progress.note_answer(topic_of(level), right, level.game.name)
        self.answered = True

    def _miss(self, refusal: Refusal | None) -> None:
        # To miscount a chance is not to mistake a rule.
        rule = "" if self.level.goal.kind == CHANCE else refusal.rule if refusal else self.level.rule
        self._count(False)
        self.progress.missed |= {rule} - {""}
        self.progress.note_help(self.lesson, self.level)
        self.announce(LevelAttempt(self.lesson.name, self.index, rule))
        self.touch()

    def _end(self, solved: bool) -> None:
        self.state = SOLVED if solved else WRONG
        if solved:
            self._count(True)
            self.progress.solve(self.lesson, self.level)
            self.announce(LevelAttempt(self.lesson.name, self.index))
        elif not self._goal_missed:
            self._miss(self.refusal)

    @batched()
    def click(self, square: str) -> None:
        if self.level.goal.kind == "mark" and self.state != SOLVED:
            self.marks ^= {square} - {self.level.goal.source}  # to click the piece first is a habit, not an answer
            self._try_again()
        elif self.moving:
            self.session.click(square)
            self.review()
        elif self.probing:
            self.session.click(square)
            self.session.choices = []  # they stay as a preview

    def hover(self, square: str | None) -> None:
        if not self.probing:
            self.session.hover(square)

    def pick(self, using: DieOrCard) -> None:
        self.session.pick(using)
        self._light()

    def play(self, move: Move) -> None:
        self.session.play(move)
        self.review()

    def skip(self) -> None:
        self.session.skip()
        self.review()

    def review(self) -> None:
        """Judge what the session has just done. An illegal try is explained; a legal but wrong one is played out."""
        session, level = self.session, self.level
        if session.refusal and session.refusal.closeness >= (1 if session.selected or session.using else TELLING):
            session.refusal = _alone(session.refusal)
            self._miss(session.refusal)
        if session.game is not level.game:
            if level.met(session.game):
                self._end(True)
            elif not session.game.state.rest:
                self._end(False)
            elif not self._goal_missed and not level.can_still_be_met(session.game):
                self._goal_missed = True  # counted now, since the pupil may start again before the turn ends
                self._miss(None)
        self._light()

    def check_marks(self) -> None:
        self._explain_marks()
        self._end(self.marks == {move.target for move in self.level.reached()})

    def _explain_marks(self) -> None:
        nearest = self.level.nearest_miss(self.marks)
        self.refused, self.refusal = (nearest[0], _alone(nearest[1])) if nearest else (None, None)

    def answer(self, option: str) -> None:
        if self.state == TRYING and option in self.level.options():
            self._end(option in self.level.right_options())

    def check_chance(self) -> None:
        if self.state != SOLVED:
            self.verdict = None  # it was on the last answer, and this one may be unreadable
            self.verdict = judge(read_chance(self.typed), self.level.experiment)
            self._end(self.verdict.right)

    def _light(self) -> None:
        """Nothing is lit until the pupil has chosen a piece, a die or a card, or has had every hint."""
        session = self.session
        session.revealed = self.moving and (self.hints >= MOST_HINTS or bool(session.selected or session.using))

    def scene(self, lang: str) -> Scene:
        level, kind = self.level, self.level.goal.kind
        if kind in MOVING or self.probing:
            return replace(self.session.scene(lang), star=level.goal.target or None, movable=frozenset(), winners=())
        if self.state == SOLVED or (self.state == WRONG and kind != "mark"):
            return shown.answer_scene(level, lang)
        marks = frozenset(self.marks - {self.refused})
        scene = replace(shown.question_scene(level, lang), marks=marks, refused=self.refused, refusal=self.refusal)
        if self.hints >= MOST_HINTS and level.goal.source:
            return replace(scene, paths=tuple(level.reached()[:1]))
        return scene


class OneTry(Learner):
    """A level with no lights, no hints and no second try."""

    ONE_TRY = True

    @property
    def score(self) -> int:
        if self.level.goal.kind == "mark":
            return round(FULL_SCORE * self.level.count_marks(self.marks).credit)
        return FULL_SCORE if self.state == SOLVED else 0

    def _miss(self, refusal: Refusal | None) -> None:
        if refusal and self.moving and not self.session.refused:  # to pick up a piece that is stuck is no answer
            return
        self.state, self.refusal = WRONG, refusal
        super()._miss(refusal)

    def _light(self) -> None:
        self.session.revealed = False

    def click(self, square: str) -> None:
        if self.state == TRYING:
            super().click(square)

    def scene(self, lang: str) -> Scene:
        if self.state != WRONG:
            return super().scene(lang)
        answer = shown.answer_scene(self.level, lang)
        return replace(answer, marks=self.marks - {self.refused}, refused=self.refused) if self.marks else answer


class QuizAttempt(Model):
    code = stored("code", Unicode())  # of the quiz, as a link carries it
    learner = Value[OneTry | None](None)  # none until the question is found, and after the last

    def __init__(self, progress: Progress, job: Job) -> None:
        super().__init__()
        self.progress, self.job = progress, self.own(job)
        self.index = 0  # of the question on show
        self._quiz: Quiz | None = None
        self._opened_for = ("", "")  # the code and the pupil's identity

    @property
    def quiz(self) -> Quiz:
        if not self._quiz or self._opened_for[0] != self.code:
            self._quiz, self._opened_for = read_quiz(self.code), (self.code, "")
        return self._quiz

    @property
    def result(self) -> QuizResult:
        return self.progress.quizzes.get(self.quiz.name) or QuizResult(self.quiz.order(self.progress.identity))

    @property
    def finished(self) -> bool:
        return len(self.result.scores) >= len(self.result.rules)

    @property
    def outdated(self) -> bool:
        """Whether the quiz or the pupil has changed, or the question on show was answered in another tab."""
        waiting = not self.learner or self.learner.state == TRYING
        changed = self._opened_for != (self.code, self.progress.identity)
        return changed or (waiting and self.index != len(self.result.scores))

    def follow(self) -> None:
        if self.outdated or not (self.learner or self.job.running or self.finished):
            self.go_on()

    def go_on(self) -> None:
        """Show the first question that has no answer, or else the results."""
        self.index, self.learner = len(self.result.scores), None
        self._opened_for = self.code, self.progress.identity
        self.job.stop()
        self.touch()
        if not self.finished:
            self.job.begin(self._finding(self.result.rules))

    def _finding(self, topics: tuple[str, ...]) -> Steps:
        topic = topics[self.index]
        level = yield from self.quiz.question(self.progress.identity, topic, topics[: self.index].count(topic))
        self.learner = self.own(OneTry(Lesson("", (level,)), 0, self.progress))

    def announce(self, news: object) -> None:
        if isinstance(news, LevelAttempt) and self.learner and self.index == len((result := self.result).scores):
            self.progress.add_quiz(self.quiz.name, result._replace(scores=(*result.scores, self.learner.score)))
        super().announce(news)


def _exercise_if_any(rules: Rules, rule: str, seed: int, counts: bool = False) -> Work[Level | None]:
    try:
        return (yield from seeking(rules, rule, seed, counts))
    except InvalidInput as error:
        if error.key != "no-exercise":
            raise
        return None


class Practice(Model):
    rules = stored("rules", Value[Rules](), SHARED)
    rule = stored("rule", Unicode())  # of the exercise; until there is one, any rule or skill's key that is wanted
    seed = stored("seed", Int(0))
    learner = Value[Learner | None](None)  # none until an exercise is found
    lacking = Bool(False)  # whether these rules give no exercise at all

    def __init__(self, progress: Progress, job: Job) -> None:
        super().__init__()
        self.progress, self.job = progress, self.own(job)

    @property
    def skills(self) -> list[Skill]:
        """Those on offer, the pupil's shaky ones first."""
        game, known = self.rules.game, topics(self.rules)
        every = dict.fromkeys([*self.progress.to_practise(game), *skills(game), CHANCES])
        return [skill for skill in every if set(skill.topics) & set(known)]

    @property
    def skill(self) -> Skill:
        offered = self.skills
        return next((skill for skill in offered if self.rule in (skill.key, *skill.topics)), offered[0])

    def follow(self, rules: Rules) -> None:
        """With other rules, stay on the same skill if it gives an exercise."""
        if rules is not self.rules:
            self.rules, self.seed, self.learner, self.lacking = rules, any_seed(), None, False
            self.find_first()
        elif not (self.learner or self.lacking or self.job.running):
            self.find_first()

    def start_again(self) -> None:
        self.job.stop()
        self.rule, self.seed, self.learner = "", any_seed(), None

    def find_first(self) -> None:
        self.job.begin(self._finding([self.skill, *self.skills]))

    def _in_turn(self, skill: Skill) -> list[str]:
        """The skill's rules that the pupil has met in the course take turns; the others are a last resort."""
        game, known = self.rules.game, [topic for topic in skill.topics if topic in topics(self.rules)]
        lessons = [course(game)] if spec_of(game).teaching.course else []
        met = {level.rule for one in lessons for level in one.levels if self.progress.has_tried(one, level)}
        usual = [topic for topic in known if topic in met] or known[:2]
        return list(dict.fromkeys([usual[self.seed % len(usual)], *known]))

    def _finding(self, among: list[Skill]) -> Steps:
        for topic in (topic for skill in dict.fromkeys(among) for topic in self._in_turn(skill)):
            if level := (yield from _exercise_if_any(self.rules, topic, self.seed, counts=True)):
                self.rule, lesson = topic, Lesson("", (level,))
                if self.learner:
                    self.learner.start(lesson, 0)
                else:
                    self.learner = self.own(Learner(lesson, 0, self.progress))
                return
        if self.learner:
            raise InvalidInput("no-exercise", rule=among[0].topics[0])
        self.lacking = True

    def choose(self, skill: Skill) -> None:
        self.seed += 1  # a question that was seen before would tell nothing
        self.job.begin(self._finding([skill]))

    def another(self) -> None:
        self.choose(self.skill)


class Example(BoardModel):
    """It shows its answer until it is touched, and is then a game like any other."""

    rule = Unicode()
    seed = Int(0)
    level = Value[Level | None](None)
    session = Value[Session]()
    touched = Bool(False)
    search = Unicode()  # words to find in the rulebook
    game = Value[Game]()  # the user's own, whose board and rules the examples follow
    searched = Bool(False)  # to the end, whether or not a level was found

    def __init__(self, job: Job) -> None:
        super().__init__()
        self.job = self.own(job)

    def follow(self, game: Game) -> None:
        before, self.game = self.game, game
        if before is None or before.rules is not game.rules:
            in_force = game.rules.in_force()
            self._show(self.rule if self.rule in in_force else in_force[0], 0)
        elif not (self.searched or self.job.running):
            self.go_on()

    def choose(self, rule: str) -> None:
        self._show(rule, self.seed + 1 if rule == self.rule else 0)

    def another(self) -> None:
        self.choose(self.rule)

    def _show(self, rule: str, seed: int) -> None:
        self.rule, self.seed, self.level, self.touched, self.searched = rule, seed, None, False, False
        self.session = self.own(Session(self.game))
        self.go_on()

    def go_on(self) -> None:
        self.job.begin(self._finding())

    def _finding(self) -> Steps:
        if level := (yield from _exercise_if_any(self.game.rules, self.rule, self.seed)):
            self.level, self.session, self.touched = level, self.own(Session(level.game)), False
        self.searched = True

    def moment(self) -> object:
        return self.session, self.session.game

    def scene(self, lang: str) -> Scene:
        return answer_scene(self.level, lang) if self.level and not self.touched else self.session.scene(lang)

    def click(self, square: str) -> None:
        self.touched = True
        self.session.click(square)

    def hover(self, square: str | None) -> None:
        self.session.hover(square)
