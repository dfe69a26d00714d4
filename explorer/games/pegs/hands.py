"""What cards can do in a race for exact counts: those in a hand, and those that may be drawn."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from explorer.engine.board import Lazy
from explorer.engine.network import Feature
from explorer.kits.cards import RANKS

Counts = int
"""A set of numbers of holes, with a bit for each: `counts << n` adds n to them all."""
Ranks = int
"""A set of ranks, with a bit for each."""
LONGEST, MOST_ALIKE = 13, 3  # the counts, and the numbers of cards of one kind, that are told apart


def rank_bits(ranks: Iterable[str]) -> Ranks:
    return sum([1 << RANKS.index(rank) for rank in set(ranks)])


class Card(NamedTuple):
    """What a rank can do."""

    forward: tuple[int, ...]  # its whole counts
    back: tuple[int, ...]
    parts: tuple[int, ...]  # the counts forward that a split can give one marble
    releases: bool
    jumps: bool
    worth: int  # that it adds to a sum. Going back counts as the rest of a lap
    kind: int | str


def card_of(parts: Sequence[tuple[str, int, int]], lap: int) -> Card:
    verbs = {verb for verb, _, _ in parts}
    forward = tuple(n for _, n, rest in parts if n > 0 and not rest)
    back = tuple(-n for _, n, rest in parts if n < 0 and not rest)
    splits = tuple(n for _, n, rest in parts if n > 0 and rest)
    worth = forward[0] if forward else -back[0] % lap if back else 0
    kind = "jump" if "jump" in verbs else min(worth, LONGEST) if forward else "back" if back else "other"
    return Card(forward, back, splits, "release" in verbs, "jump" in verbs, worth, kind)


class Hand(NamedTuple):
    """What some cards can do."""

    features: list[Feature]
    ranks: Ranks
    to_come: int  # the cards still unseen when it is played
    forward: list[int]
    counts: list[int]  # and backward, for one marble
    after_release: list[int]  # without the card that brings it out
    shared: list[int]  # for several marbles, with the cards that must be split
    parts: Counts


def hand_of(cards: dict[str, Card], full_hand: int, ranks: Sequence[str]) -> Hand:
    features: list[Feature] = [("to come", to_come := max(0, full_hand - len(ranks)))]
    forward, backward, splits = list[int](), list[int](), list[int]()
    parts = releases = jumps = splitting = spent = 0
    for card in map(cards.__getitem__, ranks):
        if card.forward:
            features.append(("count", min(card.worth, LONGEST), min(forward.count(card.worth), MOST_ALIKE - 1)))
            forward.append(card.worth)
            spent = max(spent, card.worth) if card.releases else spent
        elif card.back:
            backward.append(card.worth)
        elif card.parts:
            splits.append(max(card.parts) + 1)
        for n in card.parts:
            parts |= 1 << n
        releases, jumps, splitting = releases + card.releases, jumps + card.jumps, splitting + bool(card.parts)
    kinds = ("releases", releases), ("jumps", jumps), ("backs", len(backward)), ("splits", splitting)
    features += [(kind, min(n, MOST_ALIKE)) for kind, n in kinds if n]
    counts, after_release = forward + backward, forward + backward
    if spent:
        after_release.remove(spent)
    return Hand(features, rank_bits(ranks), to_come, forward, counts, after_release, counts + splits, parts)


def still_needed(wanted: Counts, counts: list[int]) -> tuple[Counts, ...]:
    """What may be left of a `wanted` sum after none of these counts, and after up to one, two, three and four."""
    one = two = three = four = wanted
    for n in counts:
        one, two, three, four = one | wanted >> n, two | one >> n, three | two >> n, four | three >> n
    return wanted, one, two, three, four


class Unseen:
    """The cards that a player has not seen, and the chances of drawing what is needed from them."""

    def __init__(self, cards: dict[str, Card], copies: dict[str, float]) -> None:
        self.count = total = sum(copies.values())
        self.shares = [(1 << RANKS.index(rank), n / total) for rank, n in copies.items()]
        self.counts = [(cards[rank].worth, n / total) for rank, n in copies.items() if cards[rank].worth]
        self.any_count = sum({1 << count for count, _ in self.counts})
        self.sums, self.share_of = Lazy(self._sums), Lazy(self._share_of)
        self.drawing = [Lazy(partial(self._chance_of_sums, cards)) for cards in (1, 2, 3)]

    def _share_of(self, ranks: Ranks) -> float:
        return sum([share for bit, share in self.shares if ranks & bit])

    def held(self, hand: Hand, ranks: Ranks) -> float:
        """The chance that the hand has one of these when it is played."""
        return 1.0 if ranks & hand.ranks else 1 - (1 - self.share_of[ranks]) ** hand.to_come

    def _sums(self, cards: int) -> list[tuple[int, float]]:
        """The chance of each sum of the counts of so many cards."""
        if cards == 1:
            return self.counts
        found = defaultdict[int, float](float)
        for total, chance in self.sums[cards - 1]:
            for count, share in self.counts:
                found[total + count] += chance * share
        return list(found.items())

    def _chance_of_sums(self, cards: int, sums: Counts) -> float:
        return sum([chance for total, chance in self.sums[cards] if sums >> total & 1])

    def plan(self, what: str, left: int, wanted: Counts, counts: list[int]) -> list[Feature]:
        """How few of the `counts` in hand make a `wanted` sum; and with fewer, the chance of drawing the rest."""
        features: list[Feature] = []
        for cards, needed in enumerate(still_needed(wanted, counts)):
            if needed & 1:
                return [*features, ("plan", what, left, cards)]
            if cards < 2 and left < 3:
                features.append(("outs", what, left, cards, (self.drawing[0][needed], self.drawing[1][needed])))
            elif cards < 4 and (needed := needed & self.any_count):
                features.append(("outs", what, left, cards, (self.drawing[0][needed],)))
        return features
