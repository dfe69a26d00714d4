"""The winning chance in Pegs & Marbles: a race in which each marble needs a card to come out, and one to get in."""

from collections import defaultdict
from functools import partial
from math import log
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

from explorer.engine.board import Lazy
from explorer.engine.evaluator import EVERYONE, Features, FittedEvaluator, race_chance
from explorer.engine.kit import State
from explorer.games.pegs.fast import FastPegs
from explorer.kits.cards import RANKS, CardState

SHORTCUT = 2.0  # the draws that going back must save to be called a shortcut
SHORT_TRACK = 40  # holes: the game that New game suggests has networks of its own
RARE = 0.03  # the chance added to any wait: where no card fits, other marbles and splits come to help
TURNS = range(1, 7)  # for which the race of a last marble is computed
NEVER = (0.0,) * len(TURNS)
SAMPLE_HANDS = 24  # that stand for a hand which cannot be seen
Counts = int
"""A set of numbers of holes, with a bit for each: `counts << n` adds n to them all."""


class Race(NamedTuple):
    """The features of one colour's marbles, whatever the others do. A team's are the sum of its colours'."""

    waiting: int  # in the start
    any_waiting: bool
    on_the_track: int
    any_on_the_track: bool
    draws: float  # that all would need to get in, each alone
    draws_on_the_track: float
    fewest_draws: float  # of a marble on the track
    holes_to_the_entry: float  # in tens
    at_a_shortcut: int  # from which a card that goes back ends just before the entry
    saved_by_shortcuts: float  # in draws
    best_chance_in: float  # with one card drawn
    chances_in: float
    depth_of_free_holes: float
    holes_shut_in: int  # by our own marbles, where they may not be passed
    small_moves_in_the_goal: int  # that a card could be forced to make, or used up on


class Contact(NamedTuple):
    """The features of what the opponents can do to one side. A stake is the draws that a hit would cost."""

    turns_to_wait: float
    loss_before: float  # our turn: the chance of a hit by count or by release, times the stake
    hits_before: float
    loss_after: float
    loss_to_a_joker: float
    stake: float
    worst_stake: float


class Holding(NamedTuple):
    """The features of a side's cards, as far as they can be seen."""

    unseen: float  # the share of them
    releases_to_use: int
    a_release_to_use: bool
    spare_releases: int
    jumps: int
    stake_of_a_jump: float  # for the opponent
    stake_of_a_count: float
    backs_to_use: int
    saved_by_backs: float  # in draws
    releases_with_a_back: int
    in_with_one_card: int  # marbles
    in_with_two_cards: int
    in_with_three_cards: int
    in_with_the_hand: int
    small_cards: int
    splits: int
    forced_splits: int
    different_counts: int
    holes: float  # in tens
    teammates_releases: int
    teammates_jumps: int


UNSEEN = Holding._make([1.0] + [0] * (len(Holding._fields) - 1))


class Special(NamedTuple):
    """The ranks that do more than go forward."""

    jump: list[str]
    release: list[str]
    back: list[str]


class Card(NamedTuple):
    """What a rank can do."""

    forward: tuple[int, ...]  # its whole counts
    back: tuple[int, ...]
    parts: tuple[int, ...]  # the counts forward that a split can give one marble
    releases: bool
    jumps: bool


class Hand(NamedTuple):
    """What some cards can do."""

    releases: int
    jumps: int
    backs: int
    sums: list[Counts]  # for each number of cards from 0, the holes that one marble can go with no more than that
    parts: Counts
    lengths: set[int]  # of its whole moves, negative if backward
    small_cards: int
    splits: int
    forced_splits: int
    holes: int


class Marble(NamedTuple):
    """A marble on the track."""

    seat: int
    hole: int
    distance: int  # to its entry
    draws: float  # that it would need to get in
    saving: float  # of those, by going back
    loss: float  # the draws that starting again would add
    counts: Counts  # that take it into the goal
    counts_once_back: Counts  # the same, after a card that goes back
    chance_in: float  # with one card drawn


class Marbles(NamedTuple):
    """One colour's marbles."""

    race: Race
    track: list[Marble]
    released: Marble  # one that has just come out


def _card(parts: tuple[tuple[str, int, int], ...]) -> Card:
    verbs = {verb for verb, _, _ in parts}
    return Card(
        tuple(n for _, n, rest in parts if n > 0 and not rest),
        tuple(-n for _, n, rest in parts if n < 0 and not rest),
        tuple(n for _, n, rest in parts if n > 0 and rest),
        "release" in verbs,
        "jump" in verbs,
    )


def _gets_in(marble: Marble, hand: Hand, cards: int, drawn: int = 0) -> bool:
    """Whether so many cards of the hand, and a card `drawn` with that count, can take the marble into the goal."""
    if hand.sums[cards] << drawn & marble.counts:
        return True
    return bool(hand.backs and cards and hand.sums[cards - 1] << drawn & marble.counts_once_back)


class PegsEvaluator(FittedEvaluator):
    WEIGHTS = Path(__file__).parent / "weights.json"
    rules: FastPegs

    def __init__(self, rules: FastPegs) -> None:
        super().__init__(rules)
        pack, options, seats = rules.kit.pack, rules.options, range(len(rules.players))
        self.cards = {rank: _card(rules.parts[rank]) for rank in RANKS}
        first = {card: rank for rank, card in reversed(self.cards.items())}
        self.alike = {rank: first[card] for rank, card in self.cards.items()}  # one stands for all that do the same
        self.share = {rank: pack[rank] / pack.total() for rank in self.cards}
        self.size, self.lap = len(rules.pieces[0]), len(rules.board.squares("track"))
        self.distance = [{hole: n - self.size for hole, n in steps.items()} for steps in self.steps]
        self.backs = {n for rank, card in self.cards.items() if pack[rank] for n in card.back}
        self.from_start: bool = options["jump_from_start"]
        releases = sum(self.share[r] for r, card in self.cards.items() if card.releases or card.jumps * self.from_start)
        self.release_draws = min(1 / max(releases, RARE), rules.free_release + 1 if rules.free_release else 1 / RARE)
        self.special = Special(
            [rank for rank, card in self.cards.items() if card.jumps],
            [rank for rank, card in self.cards.items() if card.releases],
            [rank for rank, card in self.cards.items() if card.back],
        )
        self.usual_shares = [sum(map(self.share.__getitem__, ranks)) for ranks in self.special]
        self.scarce = frozenset(ranks[0] for ranks in self.special if len(ranks) == 1)
        self.kind = "few releases" if self.release_draws > 7 else "many releases"
        if self.kind == "many releases" and self.lap <= SHORT_TRACK and len(rules.sides) == 2:
            self.kind = "short track"
        sizes = log(self.lap / 40), self.size / 5, log(len(rules.sides)), log(len(rules.team[0]))
        self.setting = (*sizes, float(rules.may_pass_own))
        self.pack, rng = list(pack.elements()), Random(0)
        self.sample_hands = [tuple(rng.sample(self.pack, rules.kit.hand_size)) for _ in range(SAMPLE_HANDS)]
        self.draws_to_get_in, self.hitting = Lazy(self._draws_to_get_in), Lazy(self._hitting)
        self.marble, self.hand, self.done = Lazy(self._marble, 20_000), Lazy(self._hand, 5000), Lazy(self._done, 10_000)
        self.done_unseen = Lazy(self._done_unseen, 20_000)
        self.marbles = [Lazy(partial(self._marbles, seat), 1000) for seat in seats]
        self.slices = [slice(own[0], own[-1] + 1) for own in rules.pieces]

    def _chance_of_a_count(self, counts: Counts) -> float:
        return sum(self.share[rank] for rank, card in self.cards.items() if any(counts >> n & 1 for n in card.forward))

    def _draws_to_get_in(self, open_holes: frozenset[int]) -> list[float]:
        """For each distance from the entry, the draws that a lone marble needs if it plays the cards that help."""
        found: list[float] = []
        for distance in range(self.lap):
            outcomes = []
            for rank, card in self.cards.items():
                ends = [found[distance - n] for n in card.forward if n <= distance]
                ends += [0.0 for n in card.forward if n - distance in open_holes]
                if ends:
                    outcomes.append((min(ends), self.share[rank]))
            chance, total = RARE, 1 + RARE * (found[-1] if found else 0.0)
            for draws, share in sorted(outcomes):
                if draws < total / chance:
                    chance, total = chance + share, total + share * draws
            found.append(total / chance)
        return found

    def _marble(self, key: tuple[int, int, frozenset[int]]) -> Marble:
        seat, hole, open_holes = key
        draws, distance = self.draws_to_get_in[open_holes], self.distance[seat][hole]
        saving = max([draws[distance] - draws[(distance + n) % self.lap] for n in self.backs] + [0.0])
        loss = self.release_draws + draws[self.distance[seat][self.rules.exits[seat]]] - draws[distance]
        counts = sum(1 << distance + depth for depth in open_holes)
        behind = (distance + max(self.backs, default=0)) % self.lap
        once_back = sum(1 << behind + depth for depth in open_holes) if self.backs else 0
        chance = self._chance_of_a_count(counts)
        return Marble(seat, hole, distance, draws[distance], saving, loss, counts, once_back, chance)

    def _marbles(self, seat: int, holes: tuple[int, ...]) -> Marbles:
        rules = self.rules
        filled = {-self.distance[seat][hole] for hole in holes if rules.in_goal[hole]}
        free = [depth for depth in range(1, self.size + 1) if depth not in filled]
        shut_in = [] if rules.may_pass_own else [depth for depth in free if depth > min(filled, default=depth)]
        open_holes = frozenset(free).difference(shut_in) or frozenset([1])
        track = [self.marble[seat, hole, open_holes] for hole in holes if rules.on_track[hole]]
        waiting, released = len(holes) - len(filled) - len(track), self.marble[seat, rules.exits[seat], open_holes]
        draws, chances = [marble.draws for marble in track], [marble.chance_in for marble in track]
        savings = [marble.saving for marble in track if marble.saving > SHORTCUT]
        race = Race(
            waiting=waiting,
            any_waiting=bool(waiting),
            on_the_track=len(track),
            any_on_the_track=bool(track),
            draws=sum(draws) + waiting * (self.release_draws + released.draws),
            draws_on_the_track=sum(draws),
            fewest_draws=min(draws or [0.0]),
            holes_to_the_entry=sum([marble.distance for marble in track]) / 10,
            at_a_shortcut=len(savings),
            saved_by_shortcuts=sum(savings),
            best_chance_in=max(chances or [0.0]),
            chances_in=sum(chances),
            depth_of_free_holes=sum(free) / (len(free) or 1),
            holes_shut_in=len(shut_in),
            small_moves_in_the_goal=sum([depth + 1 in free for depth in filled]),
        )
        return Marbles(race, track, released)

    def _hand(self, ranks: tuple[str, ...]) -> Hand:
        sums, lengths = [1] * (len(TURNS) + 1), set[int]()
        releases = jumps = backs = parts = small = splits = forced = holes = 0
        for card in map(self.cards.__getitem__, ranks):
            for count in reversed(TURNS):
                for n in card.forward:
                    sums[count] |= sums[count - 1] << n
            lengths.update(card.forward, [-n for n in card.back])
            releases, jumps, backs = releases + card.releases, jumps + card.jumps, backs + bool(card.back)
            if card.parts:
                parts |= sum(1 << n for n in set(card.parts))
                splits, forced = splits + 1, forced + (not card.forward)
            if card.forward:
                small, holes = small + (card.forward[0] <= 4), holes + card.forward[0]
        return Hand(releases, jumps, backs, sums, parts, lengths, small, splits, forced, holes)

    def _done(self, key: tuple[Marble, bool, tuple[str, ...]]) -> tuple[float, ...]:
        """The chance that a last marble is in after each of `TURNS`, by the cards in hand and at most one drawn."""
        marble, waiting, ranks = key
        if not ranks:
            return self.done_unseen[marble, waiting]
        hand, found = self.hand[ranks], list[float]()
        if waiting:
            return (0.0, *self._done((marble, False, ranks))[:-1]) if hand.releases else NEVER
        for turns in TURNS:
            if _gets_in(marble, hand, turns):
                return (*found, *[1.0] * (len(TURNS) - len(found)))
            helpful = 0.0
            for rank, card in self.cards.items():
                if (card.forward and _gets_in(marble, hand, turns - 1, card.forward[0])) or (
                    card.back and hand.sums[turns - 1] & marble.counts_once_back
                ):
                    helpful += self.share[rank]
            found.append(1 - (1 - helpful) ** turns)
        return tuple(found)

    def _done_unseen(self, key: tuple[Marble, bool]) -> tuple[float, ...]:
        return tuple(map(fmean, zip(*[self._done((*key, hand)) for hand in self.sample_hands], strict=True)))

    def _hitting(self, key: tuple[int, int]) -> dict[int, float]:
        """For each hole, the chance that a hand of unseen cards takes this seat's marble there, by a whole count."""
        (seat, source), rules, shares = key, self.rules, defaultdict[int, float](float)
        for rank, card in self.cards.items():
            lengths = [*card.forward, *(-n for n in card.back)]
            ends = {end for n in lengths for end, _ in rules.walks[seat][n][source]}
            if card.releases and not rules.on_track[source]:
                ends.add(rules.exits[seat])
            for end in ends:
                shares[end] += self.share[rank]
        return {hole: 1 - (1 - min(share, 1.0)) ** rules.kit.full_hand for hole, share in shares.items()}

    def _colours(self, state: State) -> list[Marbles]:
        return [marbles[tuple(state.where[own])] for marbles, own in zip(self.marbles, self.slices, strict=True)]

    def _contact(self, colours: list[Marbles], side: int, turn: int, jumping: list[float]) -> Contact:
        """`jumping` has each seat's chance of holding a card that jumps."""
        rules, count = self.rules, len(colours)
        wait = min([(seat - turn) % count for seat in rules.team[side]])  # side n begins at seat n
        track = [marble for seat in rules.team[side] for marble in colours[seat].track]
        loss_before = hits = loss_after = 0.0
        no_jump = 1.0
        for seat, other in enumerate(colours) if track else ():
            if rules.side[seat] == side:
                continue
            if other.track or (other.race.waiting and self.from_start):
                no_jump *= 1 - jumping[seat]
            sources = [marble.hole for marble in other.track] + rules.starts[seat][: other.race.any_waiting]
            for source in sources:
                hitting = self.hitting[seat, source]
                for marble in track:
                    if marble.hole in hitting and (seat - turn) % count < wait:
                        loss_before += hitting[marble.hole] * marble.loss
                        hits += hitting[marble.hole]
                    elif marble.hole in hitting:
                        loss_after += hitting[marble.hole] * marble.loss
        stakes = [marble.loss for marble in track] or [0.0]
        worst = max(stakes)
        return Contact(wait / (count - 1), loss_before, hits, loss_after, (1 - no_jump) * worst, sum(stakes), worst)

    def _holding(
        self, hands: list[tuple[str, ...]], team: list[Marbles], waiting: int, prey: dict[int, float]
    ) -> Holding:
        """For a side's `hands`, the one that can be seen and plays soonest first. `prey` is the opponents' stakes."""
        hand, track = self.hand[hands[0]], [marble for own in team for marble in own.track]
        one = hand.sums[1] | hand.parts if len(track) > 1 else hand.sums[1]
        in_one = in_two = in_three = in_all = 0
        stake = 0.0
        for marble in track:
            in_one += bool(one & marble.counts)
            if _gets_in(marble, hand, len(TURNS)):
                in_all += 1
                in_three += _gets_in(marble, hand, 3)
                in_two += _gets_in(marble, hand, 2)
            walks = self.rules.walks[marble.seat]
            for length in hand.lengths if not prey.keys().isdisjoint(self.hitting[marble.seat, marble.hole]) else ():
                for end, _ in walks[length][marble.hole]:
                    stake = max(stake, prey.get(end, 0.0))
        if hand.releases:
            stake = max([stake, *[prey.get(own.released.hole, 0.0) for own in team if own.race.waiting]])
        may_jump = hand.jumps and prey and (track or (waiting and self.from_start))
        savings = sorted([marble.saving for marble in track if marble.saving > SHORTCUT], reverse=True)
        teammates = [self.hand[ranks] for ranks in hands[1:]]
        return Holding(
            # A position set up with few cards is taken to have others, unseen.
            unseen=max(0.0, 1 - sum(map(len, hands)) / len(hands) / self.rules.kit.hand_size),
            releases_to_use=min(hand.releases, waiting),
            a_release_to_use=bool(hand.releases and waiting),
            spare_releases=max(0, hand.releases - waiting),
            jumps=hand.jumps,
            stake_of_a_jump=max(prey.values()) if may_jump else 0.0,
            stake_of_a_count=stake,
            backs_to_use=min(hand.backs, waiting + len(savings)),
            saved_by_backs=sum(savings[: hand.backs]),
            releases_with_a_back=min(hand.releases, hand.backs, waiting),
            in_with_one_card=in_one,
            in_with_two_cards=in_two,
            in_with_three_cards=in_three,
            in_with_the_hand=in_all,
            small_cards=hand.small_cards,
            splits=hand.splits,
            forced_splits=hand.forced_splits,
            different_counts=len(hand.lengths),
            holes=hand.holes / 10,
            teammates_releases=sum([other.releases for other in teammates]) if teammates else 0,
            teammates_jumps=sum([other.jumps for other in teammates]) if teammates else 0,
        )

    def _unseen_shares(self, state: CardState, hands: list[tuple[str, ...]]) -> list[float]:
        """Of the cards that jump, release and go back, among those neither in these hands nor discarded."""
        seen, pack = state.discards + [rank for hand in hands for rank in hand], self.rules.kit.pack
        unseen = len(self.pack) - len(seen) + 10  # with ten more of the usual mix, since the discards will come back
        return [
            (pack[ranks[0]] - seen.count(ranks[0]) + 10 * usual) / unseen if len(ranks) == 1 else usual
            for ranks, usual in zip(self.special, self.usual_shares, strict=True)
        ]

    def features(self, state: State, viewer: int) -> Features:
        assert isinstance(state, CardState)
        rules, colours, turn = self.rules, self._colours(state), self.next_to_play(state)
        hands = [
            tuple(sorted(map(self.alike.__getitem__, hand))) if viewer in (seat, EVERYONE) else ()
            for seat, hand in enumerate(state.hands)
        ]
        jumps, releases, backs = self._unseen_shares(state, hands)
        to_come = rules.kit.hand_size + 1
        jumping = [1.0 if self.hand[hand].jumps else 1 - (1 - jumps) ** (to_come - len(hand)) for hand in hands]
        sides: list[tuple[float, ...]] = []
        draws, last_marbles = [], {}
        for side in range(len(rules.sides)):
            seats = rules.team[side]
            if len(seats) == 1:
                team, own_hands, race = [colours[side]], [hands[side]], colours[side].race
            else:
                seats = sorted(seats, key=lambda seat: (not hands[seat], (seat - turn) % len(hands)))
                team, own_hands = [colours[seat] for seat in seats], [hands[seat] for seat in seats]
                race = Race._make(map(sum, zip(*[own.race for own in team], strict=True)))
            if not own_hands[0]:
                holding = UNSEEN
            else:
                prey = {m.hole: m.loss for seat, own in enumerate(colours) if seat not in seats for m in own.track}
                holding = self._holding(own_hands, team, race.waiting, prey)
            left, done = race.waiting + race.on_the_track, NEVER
            if left == 1:
                last = next(own for own in team if own.track or own.race.waiting)
                marble = last.track[0] if last.track else last.released
                done = last_marbles[side] = self.done[marble, not last.track, own_hands[0]]
            draws.append(log(2 + race.draws / len(team)))
            ending = (draws[-1], left == 1, left == 2, done[0], done[1], done[2], done[4])
            sides.append(race + self._contact(colours, side, turn, jumping) + holding + ending)
        playing = rules.side[turn]
        overall = (1.0, sum(draws) / len(draws), min(draws), *self.setting, jumps, releases, backs)
        if len(sides) > 2:
            soonest = max([done[1] for done in last_marbles.values()], default=0.0)
            return Features(f"{self.kind}, more sides", sides, (*overall, soonest), playing)
        if not last_marbles:
            return Features(f"{self.kind}, two sides", sides, overall, playing)
        race_won = race_chance(last_marbles.get(playing, NEVER), last_marbles.get(1 - playing, NEVER))
        return Features(f"{self.kind}, last marble", sides, (*overall, race_won), playing)

    def promise(self, state: State, viewer: int) -> float:
        """The lead in draws."""
        side = self.rules.side
        draws = [own.race.draws for own in self._colours(state)]
        return sum([-n if side[seat] == side[viewer] else n for seat, n in enumerate(draws)])

    def to_go(self, state: State, side: int) -> float:
        rules = self.rules
        ways = [self.distance[seat][state.where[m]] for seat in rules.team[side] for m in rules.pieces[seat]]
        return float(sum(ways))

    def risk(self, state: State, side: int) -> float:
        holes_a_draw = sum(self.share[rank] * max(card.forward, default=0) for rank, card in self.cards.items())
        contact = self._contact(self._colours(state), side, state.turn, [0.0] * len(self.slices))
        return (contact.loss_before + contact.loss_after) * holes_a_draw

    def home_chance(self, state: State, seat: int) -> float:
        assert isinstance(state, CardState)
        colours, counts = self._colours(state), 0
        for marble in (marble for own in self.rules.team[seat] for marble in colours[own].track):
            counts |= marble.counts
        return 1.0 if self.hand[tuple(state.hands[seat])].sums[1] & counts else self._chance_of_a_count(counts)

    def shortcuts(self, state: State, seat: int) -> list[str]:
        colours, back = self._colours(state), self.special.back
        return [back[0] for own in self.rules.team[seat] for marble in colours[own].track if marble.saving > SHORTCUT]
