"""Endless exercises: seeded positions, searched until the engine says that one turns on the chosen rule."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from explorer.analysis.scatter import around, scatter
from explorer.engine import words
from explorer.engine.errors import InvalidInput
from explorer.engine.game import Game
from explorer.engine.rules import Rules
from explorer.files import positions
from explorer.games.pegs.cards import RANKS, RULE_OF
from explorer.lessons.levels import MOVING, Goal, Level
from explorer.lessons.quizzes import QUIZZES

TRIES = 1500
MOST_MARKS = 9
# For these rules, whether a move is legal is beside the point.
_KINDS = {"S2": ["win"], "P18": ["win"], "S9": ["capture", "judge"], "S20": ["capture"], "S21": ["land"]}
_BY_REFUSAL = ("S4", "S10")


def _seated(rules: Rules[Any], rule: str, rng: Random) -> Rules[Any]:
    """The same board and options, with the players that this rule needs."""
    if rule in ("P1", "P19") and not rules.teams:
        players, teams = rng.choice([(4, 2), (6, 2), (6, 3), (8, 4)]) if rule == "P1" else (4, 2)
    elif rule == "P2":
        players, teams = rng.randint(2, 8), 0
    else:
        return rules
    try:
        return positions.make_rules(rules.game, rules.plan, players, teams, rules.changes())
    except InvalidInput:  # too few cards for so many players
        if rule == "P2":
            return rules
        raise InvalidInput("no-exercise", rule=rule) from None


def _dealt(game: Game, rule: str, rng: Random) -> Game:
    table = game.table.copy()
    if game.name == "sniggle":
        roll = [rng.randint(1, 6), rng.randint(1, 6)]
        game.rules.receive(table, roll[:1] * 2 if rule == "S8" and rng.random() < 0.6 else roll)
        return Game(game.rules, table)
    fitting = [card for card in RANKS if RULE_OF[card] == rule] or list(game.rules.changes_to(rule).get("cards", RANKS))
    hand = list(dict.fromkeys([rng.choice(fitting), *rng.sample(RANKS, 2)]))
    rng.shuffle(hand)
    idle = {game.turn: game.rules.options["free_release"] * (rule == "H2")}
    return Game(game.rules, game.rules.set_table(table.where, 0, {"hand": hand, "discards_in_a_row": idle}))


def _goals(game: Game, rule: str, refused: bool, rng: Random) -> Iterator[Goal]:
    """Goals built on a move that this rule allows, or on one that it refuses."""
    rules, table, ids = game.rules, game.table, game.rules.board.ids
    steps = rules.steps(table)
    if refused:
        legal = {(step.piece, step.target) for step in steps}
        piece = rng.choice([p for p, seat in enumerate(rules.seat) if rules.side[seat] == rules.side[0]])
        near = [
            s
            for s in around(rules.board, table.where[piece], 10)
            if (piece, s) not in legal and s != table.where[piece]
        ]
        tries = [(target, using) for target in rng.sample(near, min(80, len(near))) for using in rules.means(table)]
        found = [
            (piece, *t) for t in tries if (no := rules.refuse(table, piece, *t)).rule == rule and no.closeness >= 3
        ]
        kinds = ["judge", "rule", "mark"]
    else:
        sample = rng.sample(steps, min(60, len(steps)))
        found = [(step.piece, step.target, step.using) for step in sample if rule in rules.cites(table, step)]
        kinds = _KINDS.get(rule, ["judge", "land", "mark"])
        if rule == "S21":  # the star goes where the pawn that is sent back can then land
            afters = [(table.at[s.target], game.after(s)) for s in sample if (s.piece, s.target, s.using) in found[:1]]
            found = [(piece, s.target, s.using) for piece, after in afters for s in rules.steps(after.table, piece)]
    for piece, target, using in found[:2]:
        kind, seed = rng.choice(kinds), rng.randrange(1000)
        if kind in MOVING:
            yield Goal(kind, target=ids[target] if kind == "land" else "")
        else:
            yield Goal(kind, ids[table.where[piece]], "" if kind == "mark" else ids[target], using, seed=seed)


def exercise(rules: Rules[Any], rule: str, seed: int = 0) -> Level:
    rule, rng = words.one_of(rule, rules.in_force()), Random(f"{seed}/{rule}")
    rules = _seated(rules, rule, rng)
    quiz = next((name for name, (about, _) in QUIZZES.items() if rule in about), "")
    refused, stuck = rng.random() < 0.6, rng.random() < 0.5
    for n in range(TRIES):
        game = scatter(rules, rng)
        if quiz and quiz not in ("next", "skip"):
            return Level(game, Goal("quiz", quiz=quiz, seed=rng.randrange(10**6)), rule)
        game = _dealt(game, rule, rng)
        if quiz:
            wins = any(after.winner >= 0 for _, after in rules.whole_turns(game.table)) if quiz == "next" else False
            if not wins and (quiz == "next" or game.may_skip == stuck or n > TRIES // 2):
                return Level(game, Goal("quiz", quiz=quiz), rule)
            continue
        # Many rules only ever allow, or only ever refuse: after a while, try both.
        for goal in _goals(game, rule, rule in _BY_REFUSAL or (refused if n < 30 else bool(n % 2)), rng):
            level = Level(game, goal, rule)
            if (goal.kind != "mark" or 1 <= len(level.reached()) <= MOST_MARKS) and level.turns_on(rule):
                return level
    raise InvalidInput("no-exercise", rule=rule)


def exercises(rules: Rules[Any], count: int, seed: int, about: Sequence[str] = ()) -> list[Level]:
    """Mixed exercises: on the rules in `about`, or else on any that a move can show."""
    chosen = [words.one_of(rule, rules.in_force()) for rule in about]
    general = {rule for name, (quizzed, _) in QUIZZES.items() if name != "skip" for rule in quizzed}
    pool = chosen or [rule for rule in rules.in_force() if rule not in general and (rule != "P19" or rules.teams)]
    Random(f"{seed}/mix").shuffle(pool)
    levels: list[Level] = []
    while len(levels) < count:
        rule = pool.pop(0)
        try:
            levels.append(exercise(rules, rule, seed * 100 + len(levels)))
            pool.append(rule)
        except InvalidInput:
            if chosen or not pool:
                raise
    return levels
