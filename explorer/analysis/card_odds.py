"""Exact odds in Pegs & Marbles, from the cards that the player to move has not seen."""

from collections import Counter, defaultdict
from fractions import Fraction
from math import comb

from explorer.analysis.chances import Odds, Prospect
from explorer.games.pegs.cards import RANKS
from explorer.games.pegs.dealing import PegsTable
from explorer.games.pegs.rules import PegsRules


class Draws:
    """What one player could do with each rank."""

    def __init__(self, rules: PegsRules, table: PegsTable, seat: int) -> None:
        self.rules, self.table, self.seat = rules, table, seat
        self.landings: dict[int, set[str]] = defaultdict(set)
        self.hits: dict[int, set[str]] = defaultdict(set)  # also the entry holes that partners are sent to
        self.counts: dict[str, tuple[int, int]] = {}
        opposing = [marble for marble, owner in enumerate(rules.seat) if rules.side[owner] != rules.side[seat]]
        for card in RANKS:
            before = self.holding(card)
            outcomes = {}
            for steps, after in rules.whole_turns(before) if table.winner < 0 else ():
                outcomes[rules.key(after)] = any(after.where[m] == rules.home[m] != before.where[m] for m in opposing)
                for step in steps:
                    self.landings[step.target].add(card)
                if steps[0].verb != "swap":
                    for hole in self._landed(before, steps[0].piece, steps[0].target, after) | {steps[-1].target}:
                        self.hits[hole].add(card)
            self.counts[card] = len(outcomes), sum(outcomes.values())

    def _landed(self, before: PegsTable, marble: int, target: int, after: PegsTable) -> set[int]:
        if not (self.rules.to_entry and self.rules.teams):
            return {target}
        middle = before.copy()
        self.rules.shift(middle, marble, target)
        moves = [*zip(before.where, middle.where, strict=True), *zip(middle.where, after.where, strict=True)]
        return {now for was, now in moves if was != now}

    def holding(self, card: str) -> PegsTable:
        table = self.table.copy()
        table.turn, table.rest, table.moved = self.seat, 0, -1
        return self.rules.suppose(table, card)

    def next_card(self) -> dict[str, Fraction]:
        """The chance of each rank: one of the unseen cards, or of the discards when they are about to be shuffled."""
        pile = self.rules.unseen(self.table, self.seat) if self.table.stock else Counter(self.table.discards)
        return {card: Fraction(pile[card], pile.total() or 1) for card in RANKS}

    def prospects(self) -> dict[str, Prospect]:
        return {card: Prospect(chance, *self.counts[card]) for card, chance in self.next_card().items()}

    def odds(self) -> Odds:
        """With the cards in hand, and the one still to be drawn this turn, if any."""
        rules, table = self.rules, self.table
        hand, draw = set(table.hands[self.seat]), self.next_card()

        def chance(cards: set[str]) -> Fraction:
            drawn = sum((draw[card] for card in cards), Fraction()) if table.stage == "draw" else Fraction()
            return Fraction(1) if cards & hand else drawn

        ids = rules.board.ids
        reach = {ids[hole]: odds for hole, cards in sorted(self.landings.items()) if (odds := chance(cards))}
        opposing = [h for m, h in enumerate(table.where) if rules.side[rules.seat[m]] != rules.side[self.seat]]
        threats = {ids[hole]: chance(self.hits.get(hole, set())) for hole in opposing if rules.on_track[hole]}
        return Odds(1 - chance({card for card in RANKS if self.counts[card][0]}), reach, threats)


def danger(rules: PegsRules, table: PegsTable, attacker: int) -> dict[str, Fraction]:
    """For each track hole, the chance that a full hand of unseen cards lets `attacker` hit a marble there."""
    draws, unseen = Draws(rules, table, attacker), rules.unseen(table, table.turn)
    may_jump = any(rules.may_leap(table, marble, "jump") for marble in rules.movers(draws.holding("joker")))
    jumps = {card for card, parts in rules.parts.items() if may_jump and ("jump", 0, 0) in parts}
    total = unseen.total()
    size = min(rules.full_hand, total)
    found = {}
    for hole in rules.board.squares("track") if table.winner < 0 else ():
        if hole not in table.at or rules.side[rules.seat[table.at[hole]]] == rules.side[table.turn]:
            useful = sum(unseen[card] for card in draws.hits.get(hole, set()) | jumps)
            if useful:
                found[rules.board.ids[hole]] = 1 - Fraction(comb(total - useful, size), comb(total, size))
    return found
