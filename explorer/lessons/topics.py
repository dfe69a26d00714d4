"""Which rule a teacher's level is about, judged from its goal."""

from collections.abc import Iterable

from explorer.analysis.experiment import CAPTURE, HIT, LOSE
from explorer.engine.game import Game
from explorer.engine.moves import Move, Refusal
from explorer.engine.spec import spec_of
from explorer.lessons.levels import BEST, CHANCE, Level, cited_since


def rule_of(level: Level) -> str:
    game, goal = level.game, level.goal
    if goal.kind == BEST:
        return game.rules.TURN_RULE
    if goal.kind == "win":
        return game.rules.WIN_RULE
    if goal.kind == "capture" or goal.event in (CAPTURE, HIT):
        return game.rules.spec.rule_defining("then")
    if goal.kind == CHANCE:
        return game.rules.PASS_RULE if goal.event == LOSE else game.rules.TURN_RULE
    if goal.kind in ("land", "turn"):
        ends = list(level.solutions())
        if not game.moves():
            return game.rules.PASS_RULE
        # The first way is the shortest: ways that only put some other move before it teach nothing more.
        shortest = [end for end in ends if goal.kind == "turn" or end.length == ends[0].length]
        return _common(game, (cited_since(game, end) for end in shortest), ends[0].length - game.length > 1)
    if goal.kind == "mark":
        return _trap(level) or _common(game, (move.rules for move in level.reached()))
    verdict = level.verdict()
    return _common(game, [verdict.rules]) if isinstance(verdict, Move) else verdict.rule


def _trap(level: Level) -> str:
    """The rule that forbids a square which the piece can reach, or that keeps it from moving at all."""
    game, goal = level.game, level.goal
    if stuck := game.why_stuck(goal.source, goal.using):
        return stuck.rule
    rules, board = game.rules, game.rules.board
    referee, source = rules.referee(game.state), board.places[board.index[goal.source]]
    dice_or_cards = rules.dice_or_cards(game.state) if goal.using is None else [goal.using]
    ends = (end for using in dice_or_cards for action in referee.actions(using) for end in source.paths(action.steps))
    verdicts = (level.verdict(end.name) for end in ends)
    return next((no.rule for no in verdicts if isinstance(no, Refusal) and no.reached), "")


def _common(game: Game, each: Iterable[Iterable[str]], two_moves: bool = False) -> str:
    """The most particular rule that every right answer needs."""
    teaching, cited = spec_of(game).teaching, [set(rules) for rules in each]
    for rule in teaching.particular or reversed(game.rules.in_force()):
        if cited and all(rule in rules for rules in cited) and (two_moves or rule not in teaching.by_second_move):
            return rule
    return game.rules.TURN_RULE
