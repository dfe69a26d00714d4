"""The ways to play the rest of a turn, ranked by the winning chance that each leaves."""

from collections.abc import Callable
from functools import lru_cache
from itertools import chain
from operator import itemgetter
from typing import NamedTuple

from explorer.analysis.placement import is_ours
from explorer.engine import Rules, State, Step, spec_of
from explorer.engine.evaluator import Evaluator, RoughEvaluator
from explorer.kits.cards import CardState

Value = Callable[[State, int], float]
"""The log-odds that a seat's side wins from a state, as that seat sees it."""
Choice = Step | str | None
"""A step; or the card to discard; or None, to lose the turn."""


class Width(NamedTuple):
    """How much of a turn of two parts is searched: the most promising first parts, and then whole turns."""

    firsts: int
    turns: int


QUICK = Width(2, 6)  # for simulations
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


def _begun_with(rules: Rules, state: State, choice: Choice) -> Turn:
    """Not yet evaluated."""
    after = state.copy()
    if isinstance(choice, Step):
        rules.apply(after, choice)
        return Turn(0.0, (choice,), None, after)
    rules.skip(after, choice)
    return Turn(0.0, (), choice, after)


def _choices(rules: Rules, state: State) -> tuple[list[Step], list[str]]:
    """The steps, and the cards that may be discarded."""
    steps = ordered_steps(rules, state)
    return steps, sorted(set(state.hand)) if state.hand and (not steps or rules.may_skip(state, steps)) else []


def ranked_turns(rules: Rules, state: State, width: Width = NARROW, value: Value | None = None) -> list[Turn]:
    """The best first, discards included. There is always at least one. Two may lead to the same position."""
    evaluator, seat = evaluator_of(rules), state.turn
    value, promise = (value, value) if value else (evaluator.log_odds, evaluator.promise)
    firsts = []
    for choice in list[Choice](chain(*_choices(rules, state))) or [None]:
        _, steps, discard, after = _begun_with(rules, state, choice)
        firsts.append(Turn((promise if after.rest else value)(after, seat), steps, discard, after))
    turns, begun = [turn for turn in firsts if not turn.after.rest], [turn for turn in firsts if turn.after.rest]
    for first, second in _promising_pairs(rules, begun, width) if begun else ():
        after = _begun_with(rules, first.after, second).after
        turns.append(Turn(value(after, seat), (*first.steps, second), None, after))
    return sorted(turns, key=lambda turn: -round(turn.log_odds, 9))


def quick_turn(rules: Rules, state: State) -> Turn:
    """The coach's turn in a simulation. As in GNU Backgammon, quick scores leave only a few turns to evaluate."""
    if not (evaluator := evaluator_of(rules)).shortlist:
        return ranked_turns(rules, state, QUICK)[0]
    turns = []
    for choice in _shortlist(rules, state):
        turn = _begun_with(rules, state, choice)
        if turn.after.rest:  # the second part of a split goes by its quick score alone
            second = _begun_with(rules, turn.after, _shortlist(rules, turn.after)[0])
            turn = second._replace(steps=turn.steps + second.steps)
        turns.append(turn)
    return max(turns, key=lambda turn: evaluator.log_odds(turn.after, state.turn)) if len(turns) > 1 else turns[0]


def _shortlist(rules: Rules, state: State) -> list[Choice]:
    """Those with the best quick score, or one near it. Equal scores count as one."""
    evaluator, (steps, discards) = evaluator_of(rules), _choices(rules, state)
    if len(choices := list[Choice]([*steps, *discards])) == 1:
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
