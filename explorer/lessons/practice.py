"""Endless exercises, and quizzes made of them: seeded positions, searched until one turns on the chosen rule."""

import hashlib
import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice, zip_longest
from random import Random

from explorer.analysis import exact
from explorer.analysis.experiment import (
    CAPTURE,
    HIT,
    HOME,
    LAND,
    LOSE,
    ChanceEvent,
    Experiment,
    awaiting_draw,
    experimenting,
    sample_space,
)
from explorer.analysis.jobs import Work, finish, part_of
from explorer.analysis.placement import around, random_position
from explorer.engine import DieOrCard, Game, InvalidInput, Refusal, Rules, parsing, spec_of, within
from explorer.engine.laws import CHECKS
from explorer.files import codes, positions
from explorer.files.positions import new_game
from explorer.lessons.courses import Skill, course, entrances, skill_of, topic_of
from explorer.lessons.levels import CHANCE, MOVING, Goal, Level, alike, cited_since
from explorer.lessons.own import chance_level, traps

TRIES, CHANCE_TRIES = 1500, 60
STRICT_TRIES = 300  # after which a question may need a rule of a later stage
MOST_MARKS = 9
MOST_REPEATS = 20
MOST_RANKS = 3  # in hand: with more, most events would be certain


def _chance_position(rules: Rules, rng: Random) -> Game:
    game = random_position(rules, rng, 2)
    if not rules.kit.hands:
        return game
    ranks = [draw for draw, chance in game.draws().items() if chance]
    size, ways = len(new_game(rules).hand), sample_space(game)[0]
    few = rng.sample(ranks, min(MOST_RANKS, size))
    spare = [rank for rank in few for _ in range(ways[rank] - 1)]
    hand = few + rng.sample(spare, min(size - len(few), len(spare)))
    return awaiting_draw(Game(rules, rules.make_state(game.state.where, 0, {"hand": hand})))


def _is_a_trick(experiment: Experiment) -> Work[bool]:
    """Whether some favourable roll works by sending back one's own piece, which nobody would think of."""
    for draw in experiment.favourable:
        example = yield from experiment.example(draw)
        moves = [moment.event.value for moment in example.history() if moment.event] if example else []
        if any(hit.colour == move.colour for move in moves for hit in move.hits):
            return True
    return False


def chance_exercise(rules: Rules, seed: int = 0) -> Work[Level]:
    """Its answer is neither 0 nor 1. A whole hand's chance is too long to work out unaided, so it is never asked."""
    rng = Random(f"{seed}/{CHANCE}")
    for _ in range(CHANCE_TRIES):
        game = _chance_position(rules, rng)
        reaches = yield from exact.reaches(game)
        squares = sorted({square for reach in reaches.values() for square in reach.squares})
        chance_events = [ChanceEvent(event) for event in (CAPTURE, LOSE, HOME, *[HIT] * (not rules.kit.hands))]
        chance_events += [
            ChanceEvent(LAND, rules.board.ids[square]) for square in rng.sample(squares, min(2, len(squares)))
        ]
        rng.shuffle(chance_events)
        for chance_event in chance_events:
            found = yield from experimenting(game, chance_event, reaches)
            if 0 < found.chance < 1 and not (yield from _is_a_trick(found)):
                return chance_level(game, chance_event)
    raise InvalidInput("no-exercise", rule=rules.TURN_RULE)


def _seated(rules: Rules, rule: str, rng: Random) -> Rules:
    """The same board and options, with the players that this rule needs."""
    teaching = spec_of(rules).teaching
    if (seats := teaching.seats(rules, rule, rng)) is None:
        return rules
    try:
        return positions.changed(rules, players=seats[0], teams=seats[1])
    except InvalidInput:  # too few cards for so many players
        if rule in teaching.for_teams:
            raise InvalidInput("no-exercise", rule=rule) from None
        return rules


def _dealt(game: Game, rule: str, rng: Random) -> Game:
    rules = game.rules
    return Game(rules, rules.make_state(game.state.where, 0, spec_of(rules).teaching.to_play(rules, rule, rng)))


def _refused_by(
    game: Game, rule: str, piece: int, tries: list[tuple[int, DieOrCard]]
) -> Iterator[tuple[int, int, DieOrCard]]:
    """The tries for which this rule is the one to tell, and which are not simply far off."""
    rules, referee = game.rules, game.rules.referee(game.state)
    law, mover = rules.spec.laws[rule], referee.piece(piece)
    actions = {using: referee.actions(using) for using in referee.to_play}
    for target, using in tries if law in rules.spec.laws.defining(*CHECKS) else ():
        moves = (referee.attempt(mover, rules.board.places[target], using, action) for action in actions[using])
        if any(referee.objects(law, move) for move in moves):
            answer = rules.answer(game.state, piece, target, using)
            if isinstance(answer, Refusal) and answer.rule == rule and answer.closeness >= 3:
                yield piece, target, using


def _goals(game: Game, rule: str, refused: bool, counts: bool, rng: Random) -> Iterator[Goal]:
    """Goals built on a move that this rule allows, or on one that it refuses."""
    rules, state, ids = game.rules, game.state, game.rules.board.ids
    steps, teaching = rules.steps(state), spec_of(game).teaching
    if refused:
        legal = {(step.piece, step.target) for step in steps}
        piece = rng.choice([p for p, seat in enumerate(rules.seat) if rules.side[seat] == rules.side[0]])
        here = state.where[piece]
        near = [square for square in around(rules.board, here, 10) if square != here and (piece, square) not in legal]
        targets = rng.sample(near, min(80, len(near)))
        tries = [(target, using) for target in targets for using in rules.kit.dice_or_cards(state)]
        found = list(islice(_refused_by(game, rule, piece, tries), 2))
        kinds: Sequence[str] = ["judge", "rule", "mark"]
    else:
        sample = rng.sample(steps, min(60, len(steps)))
        found = [(step.piece, step.target, step.using) for step in sample if rules.is_cited(state, step, rule)]
        kinds = teaching.kinds.get(rule, ["win"] if rule == rules.WIN_RULE else ["judge", "land", "mark"])
        if rule in teaching.by_second_move:  # the star goes where the piece that is sent back can then land
            afters = [(state.at[s.target], game.after(s)) for s in sample if (s.piece, s.target, s.using) in found[:1]]
            found = [(piece, s.target, s.using) for piece, after in afters for s in rules.steps(after.state, piece)]
    for piece, target, using in found[:2]:
        kind, seed = rng.choice(kinds), rng.randrange(1000)
        if counts and (kind == "rule" or (kind == "land" and rule not in teaching.by_second_move)):
            kind = "mark"
        if kind in MOVING:
            yield Goal(kind, target=ids[target] if kind == "land" else "")
        else:
            yield Goal(kind, ids[state.where[piece]], "" if kind == "mark" else ids[target], using, seed=seed)


def topics(rules: Rules) -> list[str]:
    """What an exercise can be about: any rule in force, or a chance."""
    return [*rules.in_force(), CHANCE]


def taught_later(rules: Rules, rule: str) -> set[str]:
    """The rules that the game's course comes to only after the stage of this one, less the one behind every move."""
    levels = course(rules.game).levels if spec_of(rules).teaching.course else ()
    stage = next((level.stage for level in levels if level.rule == rule), None)
    end = max((n + 1 for n, level in enumerate(levels) if level.stage == stage), default=len(levels))
    return {level.rule for level in levels[end:]} - {level.rule for level in levels[:end]} - {rules.TURN_RULE}


def rules_needed(level: Level) -> Iterator[str]:
    """Those that allow or forbid the moves which the question is about."""
    game, goal = level.game, level.goal
    if goal.kind in MOVING:
        yield from cited_since(game, next(level.solutions()))
    elif goal.kind == "mark":
        yield from (rule for move in level.reached() for rule in move.rules)
        yield from traps(level)
    else:
        yield from level.verdict().rules


def seeking(rules: Rules, rule: str, seed: int, counts: bool = False) -> Work[Level]:
    """A question that `counts` toward a skill asks for no rule's name, and is not passed by a click on the star.

    If one can be found, it needs no rule that is taught later.
    """
    rule, rng = parsing.one_of(rule, topics(rules)), Random(f"{seed}/{rule}")
    if rule == CHANCE:
        return (yield from chance_exercise(rules, seed))
    rules = _seated(rules, rule, rng)
    teaching, laws = spec_of(rules).teaching, rules.spec.laws
    quiz = teaching.quizzes(rules.spec).get(rule, "")
    about_moves = laws[rule] in laws.defining(*CHECKS, "shapes", "has_won", "plays_again") or rule == rules.TURN_RULE
    refused, stuck = rng.random() < 0.6, rng.random() < 0.5
    if quiz and quiz not in ("next", "skip"):  # these are about setting up
        start = Game(rules, rules.make_state([square for own in rules.starts for square in own], 0, {}))
        return Level(start, Goal("quiz", quiz=alike(quiz)[seed % len(alike(quiz))], seed=rng.randrange(10**6)), rule)
    later = taught_later(rules, rule) if counts else set()
    for n in range(TRIES if quiz or about_moves else 0):
        yield None
        game = _dealt(random_position(rules, rng), rule, rng)
        if quiz:
            wins = any(after.winner >= 0 for _, after in rules.whole_turns(game.state)) if quiz == "next" else False
            if not wins and (quiz == "next" or game.may_skip == stuck or n > TRIES // 2):
                return Level(game, Goal("quiz", quiz=quiz), rule)
            continue
        # Many rules only ever allow, or only ever refuse: after a while, try both.
        by_refusal = rule in teaching.by_refusal or (refused if n < 30 else bool(n % 2))
        for goal in _goals(game, rule, by_refusal, counts, rng):
            level = Level(game, goal, rule)
            fit = (goal.kind != "mark" or 1 <= len(level.reached()) <= MOST_MARKS) and level.turns_on(rule)
            if fit and (not later or n >= STRICT_TRIES or later.isdisjoint(rules_needed(level))):
                return level
    raise InvalidInput("no-exercise", rule=rule)


def _question(level: Level) -> object:
    """Equal for two exercises that a pupil would take for the same."""
    game, goal = level.game, level.goal
    if game.waiting and goal.kind != CHANCE:
        return level.task("en"), level.quiz().throws, game.rules.teams if goal.quiz == "teammate" else None
    return level.task("en"), game.pieces, game.roll, game.hand


def _new_one(rules: Rules, rule: str, seed: int, asked: list[object]) -> Work[Level | None]:
    for n in range(MOST_REPEATS):
        level = yield from seeking(rules, rule, seed + 101 * n)
        if _question(level) not in asked:
            return level
    return None


def collecting(rules: Rules, count: int, seed: int, about: Sequence[str] = ()) -> Work[list[Level]]:
    """No two alike: on the rules in `about` while they have new questions, and then on any that a move can show."""
    chosen = [parsing.one_of(rule, topics(rules)) for rule in about]
    teaching = spec_of(rules).teaching
    unfit = {rule for rule, quiz in teaching.quizzes(rules.spec).items() if quiz != "skip"}
    unfit.update(() if rules.teams else teaching.for_teams, chosen)
    levels: list[Level] = []
    asked: list[object] = []
    for pool in (list(chosen), [rule for rule in rules.in_force() if rule not in unfit]):
        Random(f"{seed}/mix").shuffle(pool)
        while pool and len(levels) < count:
            rule = pool.pop(0)
            try:
                level = yield from part_of(_new_one(rules, rule, seed * 100 + len(levels), asked), len(levels), count)
            except InvalidInput:
                if rule in chosen:
                    raise
                continue
            if level:
                levels.append(level)
                asked.append(_question(level))
                pool.append(rule)
    if len(levels) < count:
        raise InvalidInput("no-exercise", rule=rules.TURN_RULE)
    return levels


FORMAT, VERSION = "rules-explorer-quiz", 1
FEWEST, MOST = 5, 10  # questions
_SETTING_KEYS = ("game", "board", "rules", "players", "teams")


@dataclass(frozen=True)
class Quiz:
    rules: Rules
    topics: tuple[str, ...]  # rules' ids, or CHANCE
    seed: int

    @property
    def name(self) -> str:
        """Identifies it in a pupil's progress."""
        return hashlib.sha256(f"{self.seed}/{' '.join(self.topics)}".encode()).hexdigest()[:6]

    @property
    def size(self) -> int:
        """Each topic gets the same number of questions: two at least, if there is room."""
        count = len(self.topics)
        return count * max(math.ceil(FEWEST / count), min(2, MOST // count))

    @property
    def skills(self) -> list[Skill]:
        return list(dict.fromkeys(filter(None, (skill_of(topic, self.rules.game) for topic in self.topics))))

    def order(self, identity: str) -> tuple[str, ...]:
        """The topic of each of this pupil's questions."""
        topics = Random(f"{self.seed}/{identity}").sample(self.topics, len(self.topics))
        return tuple(topics) * (self.size // len(topics))

    def question(self, identity: str, topic: str, repeat: int) -> Work[Level]:
        """This pupil's question on a topic; `repeat` counts those that they have had on it."""
        own_seed = Random(f"{self.seed}/{identity}/{topic}").randrange(10**9) + repeat
        with suppress(InvalidInput):  # on an unusual board, a search can fail
            return (yield from seeking(self.rules, topic, own_seed, counts=True))
        return (yield from seeking(self.rules, topic, self.seed, counts=True))

    def code(self) -> str:
        data = {"setting": positions.setting(self.rules), "topics": self.topics, "seed": self.seed}
        return codes.pack({"format": FORMAT, "version": VERSION} | data)


def is_quiz(data: object) -> bool:
    return isinstance(data, dict) and "topics" in data


def read_quiz(code: str) -> Quiz:
    with within("quiz"):
        written = parsing.mapping(codes.unpack(code))
        parsing.version(written.get("version", 1), VERSION)
        keys = ("format", "version", "setting", "topics", "seed")
        data = parsing.fields(written, keys, keys)
        rules = positions.read_setting(parsing.fields(data["setting"], _SETTING_KEYS, ("game", "players")))
        asked = [parsing.one_of(topic, topics(rules)) for topic in parsing.items(data["topics"], MOST)]
        if not asked:
            raise InvalidInput("no-quiz")
        return Quiz(rules, tuple(dict.fromkeys(asked)), parsing.seed(data["seed"]))


def stage_levels(entrance: str) -> list[Level]:
    """The levels of the stage at which a link to a course begins."""
    name, index = entrances()[parsing.one_of(entrance, entrances())]
    levels = course(name).levels
    return [level for level in levels if level.stage == levels[index].stage]


def skills_taught(levels: Sequence[Level]) -> list[Skill]:
    """The first level says which game."""
    game = levels[0].game.name
    found = (skill_of(topic_of(level), game) for level in levels if level.game.name == game)
    return list(dict.fromkeys(filter(None, found)))


def make_quiz(levels: Sequence[Level], seed: int, chosen: Iterable[Skill] | None = None) -> Quiz:
    """On the skills that these levels teach, or those `chosen`. Within a skill, it keeps to the rules taught.

    On a teacher's own board or house rules, a rule that gives no question is left out.
    """
    first, taught = levels[0], set(map(topic_of, levels))
    rules = positions.make_rules(first.game.name) if first.stage else first.game.rules
    known = topics(rules)
    for_each_skill = []
    for skill in skills_taught(levels) if chosen is None else chosen:
        own = [topic for topic in skill.topics if topic in taught] or list(skill.topics[:2])
        for_each_skill.append([one for one in own if one in known and (first.stage or _has_question(rules, one, seed))])
    in_turn = [topic for topic in chain(*zip_longest(*for_each_skill)) if topic]
    if not in_turn:
        raise InvalidInput("no-quiz")
    return Quiz(rules, tuple(sorted(in_turn[:MOST], key=known.index)), seed)


def _has_question(rules: Rules, topic: str, seed: int) -> bool:
    with suppress(InvalidInput):
        return bool(finish(seeking(rules, topic, seed, counts=True)))
    return False
