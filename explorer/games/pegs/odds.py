"""The threat map of Pegs & Marbles, in one pass over the attacker's cards."""

from collections import defaultdict
from fractions import Fraction

from explorer.analysis.jobs import Work
from explorer.engine.moves import Step
from explorer.games.pegs.fast import FastPegs
from explorer.kits.cards import RANKS, CardTable


def _holding(rules: FastPegs, table: CardTable, seat: int, card: str) -> CardTable:
    table = table.copy()
    table.turn, table.rest, table.moved = seat, 0, -1
    return rules.suppose(table, card)


def _landed_on(rules: FastPegs, before: CardTable, steps: tuple[Step, ...], after: CardTable) -> set[int]:
    """The holes on which this turn puts a marble, whether it moves it or displaces it."""
    middle = before.copy()
    rules.apply(middle, steps[0])
    moves = [*zip(before.where, middle.where, strict=True), *zip(middle.where, after.where, strict=True)]
    return {now for was, now in moves if was != now} | {step.target for step in steps}


def danger(rules: FastPegs, table: CardTable, attackers: list[int], _: int) -> Work[dict[str, Fraction]]:
    """For each track hole, the chance that a full hand of unseen cards lets the attacker hit a marble there."""
    if table.winner >= 0:
        return {}
    hits: dict[int, set[str]] = defaultdict(set)
    anywhere = set()
    for n, card in enumerate(RANKS):
        yield n / len(RANKS)
        before = _holding(rules, table, attackers[0], card)
        for steps, after in rules.whole_turns(before):
            if steps[0].verb != "swap":
                for hole in _landed_on(rules, before, steps, after):
                    hits[hole].add(card)
        if ("jump", 0, 0) in rules.parts[card] and any(rules.may_leap(table, m, "jump") for m in rules.movers(before)):
            anywhere.add(card)
    chance, found = rules.kit.chances_of_opponent(table), {}
    for hole in rules.board.squares("track"):
        ours = hole not in table.at or rules.side[rules.seat[table.at[hole]]] == rules.side[table.turn]
        if ours and (odds := chance(hits[hole] | anywhere)):
            found[rules.board.ids[hole]] = odds
    return found
