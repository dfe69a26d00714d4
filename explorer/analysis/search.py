"""The ways to play the rest of a turn, ranked by the winning chance that each leaves."""

from collections.abc import Callable
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from explorer.analysis.placement import is_ours
from explorer.engine import Rules, State, Step, spec_of
from explorer.engine.evaluator import Evaluator, RoughEvaluator
from explorer.kits.cards import CardState

Value = Callable[[State, int], float]
"""The log-odds that a seat's side wins from a state, as that seat sees it."""


class Width(NamedTuple):
    """How much of a turn of two parts is searched: the most promising first parts, and then whole turns."""

    firsts: int
    turns: int


QUICK = Width(3, 6)  # for simulations
NARROW = Width(6, 8)
USUAL = Width(30, 80)  # enough to find the best few
WIDE = Width(150, 2500)  # every turn, on boards like ours
DOUBT = 2.5  # a step whose quick score is further behind than this is not evaluated


class Turn(NamedTuple):
    """With no `steps`, it discards a card, or else is lost."""

    log_odds: float
    steps: tuple[Step, ...]
    discard: str | None
    after: State


@lru_cache(maxsize=16)
def evaluator_of(rules: Rules) -> Evaluator:
    return (spec_of(rules).judge or RoughEvaluator)(rules)


def ordered_steps(rules: Rules, state: State) -> list[Step]:
    """In an order that depends on the position alone, so that a reopened game goes on as it would have."""
    return sorted(rules.steps(state), key=lambda s: (s[1:], rules.seat[s.piece], state.where[s.piece]))


def outcome(rules: Rules, after: State, seat: int) -> object:
    """Equal for two turns of this seat that leave the same position and the same cards."""
    return rules.key(after), tuple(sorted(after.hands[seat])) if isinstance(after, CardState) else ()


def _after(rules: Rules, state: State, step: Step) -> State:
    after = state.copy()
    rules.apply(after, step)
    return after


def _passes(rules: Rules, state: State, value: Value) -> list[Turn]:
    found, cards = [], list[str | None](sorted(set(state.hand)))
    for card in cards or [None]:
        after = state.copy()
        rules.skip(after, card)
        found.append(Turn(value(after, state.turn), (), card, after))
    return found


def ranked_turns(rules: Rules, state: State, width: Width = NARROW, value: Value | None = None) -> list[Turn]:
    """The best first, discards included. There is always at least one. Two may lead to the same position."""
    evaluator, seat = evaluator_of(rules), state.turn
    value, promise = (value, value) if value else (evaluator.log_odds, evaluator.promise)
    firsts = []
    for step in ordered_steps(rules, state):
        after = _after(rules, state, step)
        firsts.append(Turn((promise if after.rest else value)(after, seat), (step,), None, after))
    turns = [turn for turn in firsts if not turn.after.rest]
    if begun := [turn for turn in firsts if turn.after.rest]:
        for first, second in _promising_pairs(rules, begun, width):
            after = _after(rules, first.after, second)
            turns.append(Turn(value(after, seat), (*first.steps, second), None, after))
    if not firsts or (state.hand and rules.may_skip(state)):
        turns += _passes(rules, state, value)
    return sorted(turns, key=lambda turn: -round(turn.log_odds, 9))


def quick_turn(rules: Rules, state: State) -> Turn:
    """The coach's turn in a simulation. As in GNU Backgammon, quick scores leave only a few turns to evaluate."""
    if not (evaluator := evaluator_of(rules)).shortlist:
        return ranked_turns(rules, state, QUICK)[0]
    turns = [_begun_with(rules, state, choice) for choice in _shortlist(rules, state)]
    return max(turns, key=lambda turn: evaluator.log_odds(turn.after, state.turn)) if len(turns) > 1 else turns[0]


def _begun_with(rules: Rules, state: State, choice: Step | str) -> Turn:
    """Not yet evaluated. The second part of a split goes by its quick score alone."""
    if isinstance(choice, str):
        rules.skip(after := state.copy(), choice)
        return Turn(0.0, (), choice, after)
    after = _after(rules, state, choice)
    rest = _begun_with(rules, after, _shortlist(rules, after)[0]) if after.rest else Turn(0.0, (), None, after)
    return rest._replace(steps=(choice, *rest.steps))


def _shortlist(rules: Rules, state: State) -> list[Step | str]:
    """The steps or discards with the best quick score, or one near it. Equal scores count as one."""
    evaluator, steps = evaluator_of(rules), ordered_steps(rules, state)
    may_skip = not steps or (len({step.using for step in steps}) == 1 and rules.may_skip(state))
    discards = sorted(set(state.hand)) if may_skip else []
    if len(choices := list[Step | str]([*steps, *discards])) == 1:
        return choices
    scores = [round(score, 6) for score in evaluator.quick_scores(state, steps, discards)]
    by_score = dict(zip(scores[::-1], choices[::-1], strict=True))
    best = sorted(by_score, reverse=True)[: evaluator.shortlist]
    return [by_score[score] for score in best if score > best[0] - DOUBT]


def _promising_pairs(rules: Rules, begun: list[Turn], width: Width) -> list[tuple[Turn, Step]]:
    """Two moves are worth about the sum of what each is worth alone, so only the best sums need evaluating."""
    alone = {turn.steps[0][:3]: round(turn.log_odds, 9) for turn in begun}
    best = max(alone.values())
    best_of: dict[tuple[object, ...], float] = {}  # for each die, or each part of a split
    for turn in begun:
        kind = turn.steps[0][2:]
        best_of[kind] = max(best_of.get(kind, turn.log_odds), turn.log_odds)
    begun = sorted(begun, key=lambda turn: round(best_of[turn.steps[0][2:]] - turn.log_odds, 9))
    pairs: dict[object, tuple[float, Turn, Step]] = {}
    for first in begun[: max(width.firsts, len(best_of))]:
        one, middle = first.steps[0][:3], first.after
        for second in ordered_steps(rules, middle):
            other = second[:3]
            # The order of the two matters only if one lands where the other began or ended.
            apart = other in alone and not is_ours(rules, middle, second.target)
            key = frozenset((one, other)) if apart else (one, other)
            pairs.setdefault(key, (alone[one] + alone.get(other, best), first, second))
    ranked = sorted(pairs.values(), key=itemgetter(0), reverse=True)
    return [(first, second) for _, first, second in ranked[: width.turns]]
