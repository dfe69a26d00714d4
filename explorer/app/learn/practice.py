"""Endless exercises on one skill, and the rulebook's live examples."""

from traitlets import Bool, Int, Unicode

from explorer.analysis.jobs import Work
from explorer.app.learn.learner import Learner
from explorer.app.play.session import Session, any_seed
from explorer.draw import Scene
from explorer.draw.levels import answer_scene
from explorer.engine import Game, InvalidInput, Rules, spec_of
from explorer.lessons import CHANCES, Lesson, Level, Progress, Skill, course, skills
from explorer.lessons.practice import seeking, topics
from explorer.ui import SHARED, BoardModel, Job, Model, Steps, Value, stored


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
