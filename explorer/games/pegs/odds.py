"""The threat map of Pegs & Marbles, in one pass over the attacker's cards, and one more for each capture."""

from collections import defaultdict
from fractions import Fraction

from explorer.analysis.exact import holding
from explorer.analysis.jobs import Work
from explorer.analysis.placement import after_captures, is_ours
from explorer.engine import Step
from explorer.games.pegs.fast import FastPegs
from explorer.kits.cards import RANKS, CardState


def _landed_on(rules: FastPegs, before: CardState, steps: tuple[Step, ...], after: CardState) -> set[int]:
    """The holes on which this turn puts a marble, whether it moves it or displaces it."""
    middle = before.copy()
    rules.apply(middle, steps[0])
    moves = [*zip(before.where, middle.where, strict=True), *zip(middle.where, after.where, strict=True)]
    return {now for was, now in moves if was != now} | {step.target for step in steps}


def _hitting_cards(rules: FastPegs, state: CardState, attacker: int) -> Work[dict[int, set[str]]]:
    """For each track hole, the cards with which the attacker could hit a marble there."""
    hits: dict[int, set[str]] = defaultdict(set)
    anywhere = set()
    for card in RANKS:
        yield None
        before = holding(rules, state, attacker, card)
        for steps, after in rules.whole_turns(before):
            if steps[0].verb != "swap":
                for hole in _landed_on(rules, before, steps, after):
                    hits[hole].add(card)
        if ("jump", 0, 0) in rules.parts[card] and any(rules.may_leap(state, m, "jump") for m in rules.movers(before)):
            anywhere.add(card)
    return {hole: hits[hole] | anywhere for hole in rules.board.squares("track")}


def danger(rules: FastPegs, state: CardState, attackers: list[int], _: int) -> Work[dict[str, Fraction]]:
    """For each track hole, the chance that a full hand of unseen cards lets the attacker hit a marble there."""
    if state.winner >= 0:
        return {}
    cards = yield from _hitting_cards(rules, state, attackers[0])
    holes = {hole for hole in cards if hole not in state.at or is_ours(rules, state, hole)}
    captures = list(after_captures(rules, state))
    for n, (hole, there) in enumerate(captures):
        assert isinstance(there, CardState)
        yield n / len(captures)
        cards[hole] = (yield from _hitting_cards(rules, there, attackers[0]))[hole]
        holes.add(hole)
    chance = rules.kit.chances_of_opponent(state)
    return {rules.board.ids[hole]: odds for hole in cards if hole in holes and (odds := chance(cards[hole]))}
