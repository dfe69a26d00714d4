"""The winning chance in Pegs & Marbles: a race in which each marble needs a card to come out, and one to get in."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial, reduce
from itertools import chain
from math import comb, log, sqrt
from operator import add, mul
from pathlib import Path
from typing import NamedTuple

from explorer.engine import State
from explorer.engine.board import Lazy
from explorer.engine.evaluator import EVERYONE, Features, FittedEvaluator, Inputs
from explorer.games.pegs.fast import FastPegs
from explorer.kits.cards import RANKS, CardState

SHORTCUT = 0.2  # the way that going back must save to be called a shortcut
SHORT_TRACK = 40  # holes: the game that New game suggests has networks of its own
FITTED_MARBLES, FITTED_HOLES = 5, 20  # at most, for each player
RARE = 0.03  # the chance added to any wait: where no card fits, other marbles and splits come to help
TURNS = 4  # for which a marble's chance of getting in is computed
NEVER = (0.0,) * TURNS
SHUFFLED_IN = 6  # cards of the usual mix that are added to the unseen ones, since the discards will come back
BEFORE, PAST, DEEPEST = 14, 10, 5  # the holes that are told apart: before the entry, past it, and in the goal
LONGEST = 10  # and the counts
DIGIT = 1024  # more than any pack has cards
ANY_RANK = (1 << len(RANKS)) - 1
Counts = int
"""A set of numbers of holes, with a bit for each: `counts << n` adds n to them all."""
Ranks = int
"""A set of ranks, with a bit for each."""
Reach = int
"""For each hole in turn, the `Ranks` that land there."""


class Race(NamedTuple):
    """The features of one colour's marbles. A way is the draws, in tens, that a marble alone would need to get in."""

    waiting: int  # in the start
    on_the_track: int
    way: float
    way_on_the_track: float
    shortest_way: float
    holes: float  # still to go, in hundreds
    saved_by_shortcuts: float
    goal_is_shut: bool
    marbles_in_the_way: int  # of a free hole, where they may not be passed


class Contact(NamedTuple):
    """The features of what the opponents can do to one side. A stake is the way that a hit would add."""

    turns_to_wait: float
    loss_before: float  # our turn: the chance of a hit by count or by release, times the stake
    loss_after: float
    loss_to_a_jump_before: float
    loss_to_a_jump_after: float
    gain_of_a_jump: float  # for an opponent, who would land near its own entry
    stake: float
    worst_stake: float
    safe_for_a_turn: float  # the chance that no marble can be hit
    safe_for_two: float


class Card(NamedTuple):
    """What a rank can do."""

    forward: tuple[int, ...]  # its whole counts
    back: tuple[int, ...]
    parts: tuple[int, ...]  # the counts forward that a split can give one marble
    releases: bool
    jumps: bool
    worth: int  # that it adds to a sum. Going back counts as the rest of a lap


class Hand(NamedTuple):
    """What some cards can do."""

    features: Inputs
    ranks: Ranks
    to_come: int  # the cards still unseen when it is played
    counts: tuple[int, ...]
    parts: Counts
    releases: int
    backs: int


class Marble(NamedTuple):
    """A marble on the track."""

    hole: int
    distance: int  # to its entry
    way: float
    saving: float  # of that, by going back
    stake: float
    counts: Counts  # that take it into the goal
    wanted: Counts  # the sums that do so and shut no hole in


class Marbles(NamedTuple):
    """One colour's marbles, or a team's."""

    race: Race
    places: Inputs  # the marbles on each hole near the entry, then the free holes of the goal
    track: list[Marble]
    released: list[Marble]  # one that has just come out, if any is waiting
    reach: Reach
    counts: Counts  # that take any of them in
    staying: Counts  # that take none past its entry
    goal_moves: Counts
    holes: int  # that those on the track and in the goal have still to go, in all


def _bits(ranks: Iterable[str]) -> Ranks:
    return sum([1 << RANKS.index(rank) for rank in set(ranks)])


def _card(parts: tuple[tuple[str, int, int], ...], lap: int) -> Card:
    verbs = {verb for verb, _, _ in parts}
    forward = tuple(n for _, n, rest in parts if n > 0 and not rest)
    back = tuple(-n for _, n, rest in parts if n < 0 and not rest)
    splits = tuple(n for _, n, rest in parts if n > 0 and rest)
    worth = forward[0] if forward else -back[0] % lap if back else 0
    return Card(forward, back, splits, "release" in verbs, "jump" in verbs, worth)


class Unseen:
    """The cards that a player has not seen, and the chances of drawing what is needed from them."""

    def __init__(self, cards: dict[str, Card], copies: dict[str, float]) -> None:
        self.count = total = sum(copies.values())
        self.shares = [(1 << RANKS.index(rank), n / total) for rank, n in copies.items()]
        self.counts = [(cards[rank].worth, n / total) for rank, n in copies.items() if cards[rank].worth]
        self.any_count = sum({1 << count for count, _ in self.counts})
        self.sums, self.share_of = Lazy(self._sums), Lazy(self._share_of)
        self.chance_of_counts, self.done = Lazy(partial(self.chance_of_sums, 1)), Lazy(self._done)

    def _share_of(self, ranks: Ranks) -> float:
        return sum([share for bit, share in self.shares if ranks & bit])

    def held(self, hand: Hand, ranks: Ranks) -> float:
        """The chance that the hand has one of these when it is played."""
        return 1.0 if ranks & hand.ranks else 1 - (1 - self.share_of[ranks]) ** hand.to_come

    def _sums(self, cards: int) -> dict[int, float]:
        """The chance of each sum of the counts of so many cards."""
        found = defaultdict[int, float](float)
        for total, chance in self.sums[cards - 1].items() if cards > 1 else [(0, 1.0)]:
            for count, share in self.counts:
                found[total + count] += chance * share
        return found

    def chance_of_sums(self, cards: int, sums: Counts) -> float:
        return sum([chance for total, chance in self.sums[cards].items() if sums >> total & 1])

    def _done(self, key: tuple[Counts, tuple[int, ...], int, int]) -> Inputs:
        """The chance of a `wanted` sum after 1, 2, 3… turns, from the counts in hand and up to `most` cards more."""
        wanted, counts, to_come, most = key
        one = two = three = four = wanted  # what may be left to go, after so many cards of the hand
        for n in counts:
            one, two, three, four = one | wanted >> n, two | one >> n, three | two >> n, four | three >> n
        needed, done = (wanted, one, two, three, four), [1.0] * TURNS
        for turns in range(1, TURNS + 1):
            if needed[turns] & 1:
                break
            unseen = to_come + turns - 1
            missed = (1 - self.chance_of_counts[needed[turns - 1] & self.any_count]) ** unseen
            for more in range(2, min(turns, most) + 1):
                tries = comb(unseen, more) * 0.75 ** (more - 1)  # tries that share a card are worth less
                missed *= max(0.0, 1 - self.chance_of_sums(more, needed[turns - more])) ** tries
            done[turns - 1] = 1 - missed
        return tuple(done)


def _race_strengths(done: Sequence[Sequence[float]]) -> list[float]:
    """For sides in their order of play, from each one's chance of being done after 1, 2, 3… turns if left alone.

    A race that outlasts those turns counts as even.
    """
    wins, not_yet, going_on = [0.0] * len(done), [1.0] * len(done), 1.0
    for turn in zip(*done, strict=True):
        for side, chance in enumerate(turn):
            if 1 - chance < not_yet[side]:
                now = going_on * (1 - (1 - chance) / not_yet[side])
                wins[side], going_on, not_yet[side] = wins[side] + now, going_on - now, 1 - chance
    return [log(0.01 + win + going_on / len(done)) for win in wins]


def _together(one: Marbles, other: Marbles) -> Marbles:
    return Marbles(
        Race._make(map(add, one.race, other.race)),
        tuple(map(add, one.places, other.places)),
        one.track + other.track,
        one.released + other.released,
        one.reach | other.reach,
        one.counts | other.counts,
        one.staying | other.staying,
        one.goal_moves | other.goal_moves,
        one.holes + other.holes,
    )


class View(NamedTuple):
    """A position as someone sees it. One rank stands for all that do the same."""

    where: tuple[int, ...]
    turn: int
    hands: tuple[tuple[str, ...], ...]
    seen: int  # the cards of each rank in those hands and among the discards, as digits in base `DIGIT`


class PegsEvaluator(FittedEvaluator[View]):
    WEIGHTS = Path(__file__).parent / "weights.json"
    rules: FastPegs

    def __init__(self, rules: FastPegs) -> None:
        pack, options, seats = rules.kit.pack, rules.options, range(len(rules.players))
        self.size, self.lap = len(rules.pieces[0]), len(rules.board.squares("track"))
        super().__init__(rules, max(self.size / FITTED_MARBLES, self.lap / max(4, len(seats)) / FITTED_HOLES))
        self.cards = {rank: _card(rules.parts[rank], self.lap) for rank in RANKS}
        first = {card: rank for rank, card in reversed(self.cards.items())}
        self.alike = {rank: first[card] for rank, card in self.cards.items()}  # one stands for all that do the same
        self.share = {rank: pack[rank] / pack.total() for rank in self.cards}
        self.distance = [{hole: n - self.size for hole, n in steps.items()} for steps in self.steps]
        self.back = max([n for rank, card in self.cards.items() if pack[rank] for n in card.back], default=0)
        self.any_count = (2 << max([n for card in self.cards.values() for n in card.forward], default=0)) - 2
        self.from_start: bool = options["jump_from_start"]
        releases = sum(self.share[r] for r, card in self.cards.items() if card.releases or card.jumps * self.from_start)
        self.release_draws = min(1 / max(releases, RARE), rules.free_release + 1 if rules.free_release else 1 / RARE)
        jumping = [rank for rank, card in self.cards.items() if card.jumps]
        releasing = [rank for rank, card in self.cards.items() if card.releases]
        self.going_back = [rank for rank, card in self.cards.items() if card.back]
        self.scarce = frozenset(ranks[0] for ranks in (jumping, releasing, self.going_back) if len(ranks) == 1)
        self.jumps, self.releases, self.backs = map(_bits, (jumping, releasing, self.going_back))
        self.splits = {max(card.parts) + 1: _bits([rank]) for card, rank in first.items() if card.parts}
        self.digit = {rank: DIGIT ** RANKS.index(self.alike[rank]) for rank in RANKS}
        self.pack = sum(map(self.digit.__getitem__, pack.elements()))
        self.kind = "few releases" if self.release_draws > 7 else "many releases"
        if self.kind == "many releases" and self.lap <= SHORT_TRACK and len(seats) == 2:
            self.kind = "short track"
        self.kind += ", teams" * bool(rules.teams) + ", more sides" * (len(rules.sides) > 2)
        sizes = log(self.lap / 40), self.size / 5 - 1, log(len(rules.sides) / 2), log(len(rules.team[0]))
        self.setting = (*sizes, not rules.may_pass_own, not options["pass_goal"], not rules.kit.draw_first, 1.0)
        self.ways, self.reach = Lazy(self._ways), Lazy(self._reach)
        self.marble, self.hand, self.unseen = Lazy(self._marble, 20_000), Lazy(self._hand, 5000), Lazy(self._unseen, 30)
        self.marbles = [Lazy(partial(self._marbles, seat), 1000) for seat in seats]
        self.slices = [slice(own[0], own[-1] + 1) for own in rules.pieces]

    def _ways(self, open_holes: Counts) -> list[float]:
        """For each distance from the entry, the way of a lone marble that plays the cards which help."""
        found: list[float] = []
        for distance in range(self.lap):
            outcomes = []
            for rank, card in self.cards.items():
                ends = [found[distance - n] for n in card.forward if n <= distance]
                ends += [0.0 for n in card.forward if open_holes << distance >> n & 1]
                if ends:
                    outcomes.append((min(ends), self.share[rank]))
            chance, total = RARE, 1 + RARE * (found[-1] if found else 0.0)
            for draws, share in sorted(outcomes):
                if draws < total / chance:
                    chance, total = chance + share, total + share * draws
            found.append(total / chance)
        return [draws / 10 for draws in found]

    def _reach(self, key: tuple[int, int, bool]) -> Reach:
        """Of a marble of this seat, with or without splits."""
        (seat, source, splits), rules, reach = key, self.rules, 0
        for bit, card in enumerate(self.cards.values()):
            lengths = [*card.forward, *(-n for n in card.back), *card.parts * splits]
            ends = [end for n in lengths for end, _ in rules.walks[seat][n][source]]
            for end in [rules.exits[seat]] if card.releases and not rules.on_track[source] else ends:
                reach |= 1 << len(RANKS) * end + bit
        return reach

    def _marble(self, key: tuple[int, int, Counts]) -> Marble:
        seat, hole, open_holes = key
        ways, distance = self.ways[open_holes or 1 << 1], self.distance[seat][hole]  # a shut goal opens at hole 1
        way, behind = ways[distance], (distance + self.back) % self.lap
        stake = self.release_draws / 10 + ways[self.distance[seat][self.rules.exits[seat]]] - way
        wanted = open_holes if self.rules.may_pass_own else 1 << open_holes.bit_length() >> 1
        counts, wanted = open_holes << distance & self.any_count, (wanted | wanted << self.lap) << distance
        return Marble(hole, distance, way, max(0.0, way - ways[behind]), stake, counts, wanted)

    def _marbles(self, seat: int, holes: tuple[int, ...]) -> Marbles:
        rules, places = self.rules, [0] * (PAST + BEFORE + DEEPEST)
        filled = [-self.distance[seat][hole] for hole in holes if rules.in_goal[hole]]
        open_holes = goal_moves = deepest = to_go = 0
        behind = [0]  # the marbles in the goal that could move to the next free hole; 0 is the entry
        for depth in range(1, self.size + 1):
            if depth in filled:
                behind = [*behind, depth] if rules.may_pass_own else [depth]
                continue
            deepest, to_go = depth, to_go + depth
            places[PAST + BEFORE + min(depth, DEEPEST) - 1] += 1
            for source in behind:
                if source:
                    goal_moves |= 1 << depth - source
                else:
                    open_holes |= 1 << depth
        track = [self.marble[seat, hole, open_holes] for hole in holes if rules.on_track[hole]]
        waiting = len(holes) - len(filled) - len(track)
        released = [self.marble[seat, rules.exits[seat], open_holes]] if waiting else []
        reach, counts, staying = self.reach[seat, rules.starts[seat][0], False] if waiting else 0, 0, goal_moves
        for marble in track:
            to_go += marble.distance
            reach |= self.reach[seat, marble.hole, len(track) > 1]
            counts |= marble.counts
            staying |= (2 << marble.distance) - 1 | counts
            if (place := (marble.distance + PAST) % self.lap) < PAST + BEFORE:
                places[place] += 1
        ways = [marble.way for marble in track] or [0.0]
        race = Race(
            waiting=waiting,
            on_the_track=len(track),
            way=sum(ways) + (waiting and waiting * (self.release_draws / 10 + released[0].way)),
            way_on_the_track=sum(ways),
            shortest_way=min(ways),
            holes=to_go / 100,
            saved_by_shortcuts=sum([marble.saving for marble in track]),
            goal_is_shut=len(filled) < self.size and not open_holes,
            marbles_in_the_way=0 if rules.may_pass_own else sum([depth < deepest for depth in filled]),
        )
        return Marbles(race, tuple(places), track, released, reach, counts, staying, goal_moves, to_go)

    def _hand(self, ranks: tuple[str, ...]) -> Hand:
        kit, by_count, cards = self.rules.kit, [0] * LONGEST, [self.cards[rank] for rank in ranks]
        parts = releases = jumps = backs = splits = 0
        for card in cards:
            releases, jumps, backs = releases + card.releases, jumps + card.jumps, backs + bool(card.back)
            if card.parts:
                parts, splits = parts | sum(1 << n for n in set(card.parts)), splits + 1
            if card.forward:
                by_count[min(card.worth, LONGEST) - 1] += 1
        unseen = max(0.0, 1 - len(ranks) / kit.hand_size)  # a position set up with few cards is taken to have others
        features, to_come = (*by_count, releases, jumps, backs, splits, unseen), max(0, kit.full_hand - len(ranks))
        counts = tuple([card.worth for card in cards if card.worth])
        return Hand(features, _bits(ranks), to_come, counts, parts, releases, backs)

    def _unseen(self, seen: int) -> Unseen:
        copies, shuffled_in = {}, 1 + SHUFFLED_IN / self.rules.kit.pack.total()
        for rank, digit in self.digit.items():
            if self.alike[rank] == rank:
                copies[rank] = max(0.0, self.pack // digit % DIGIT * shuffled_in - seen // digit % DIGIT)
        return Unseen(self.cards, copies)

    def _ending(self, hand: Hand, own: Marbles, unseen: Unseen) -> tuple[Inputs, Inputs]:
        """For the last marble or two, after 1, 2, 3… turns: the chance that they are in, and of their holes' sum."""
        if own.race.waiting + len(own.track) > 2:
            return NEVER, NEVER
        each = [unseen.done[marble.wanted, hand.counts, hand.to_come, 3] for marble in own.track]
        for marble in (own.released * 2)[: own.race.waiting]:
            out, then = unseen.held(hand, self.releases), unseen.done[marble.wanted, hand.counts, hand.to_come, 3]
            each.append((0.0, *[out * chance for chance in then[:-1]]))
        done, *others = each
        for other in others:
            done = (0.0, *[max([done[n] * other[turns - n] for n in range(turns + 1)]) for turns in range(TURNS - 1)])
        if own.race.waiting:
            return done, NEVER
        if own.holes in self.splits and (others or own.goal_moves):
            split = unseen.held(hand, self.splits[own.holes])
            done = tuple([split + (1 - split) * chance for chance in done])
        return done, unseen.done[(1 | 1 << self.lap) << own.holes, hand.counts, hand.to_come, 3]

    def _holding(self, hand: Hand, own: Marbles, unseen: Unseen) -> Inputs:
        """The features of what a hand can do for the marbles that it may move."""
        if not hand.ranks:
            return (unseen.chance_of_counts[own.counts], *[0.0] * (2 * TURNS + 8))
        each = [unseen.done[marble.wanted, hand.counts, hand.to_come, 1] for marble in own.track] or [NEVER]
        out = own.released[0].wanted if hand.releases and own.released else 0
        coming_out = unseen.done[out, hand.counts, hand.to_come, 1] if out else NEVER
        by_turn = list(zip(*each, strict=True))
        getting_in = staying = in_the_goal = 0
        for count in hand.counts:
            getting_in += own.counts >> count & 1
            staying += own.staying >> count & 1
            in_the_goal += own.goal_moves >> count & 1
        split_in = len(each) > 1 and bool(hand.parts & own.counts)
        saved = max([marble.saving for marble in own.track + own.released], default=0.0) if hand.backs else 0.0
        cards = min(hand.releases, own.race.waiting), getting_in, staying, in_the_goal, split_in, saved
        return (*map(max, by_turn), *map(sum, by_turn), min(by_turn[-1]), *coming_out[1:3], *cards)

    def _colours(self, where: Sequence[int]) -> list[Marbles]:
        return [marbles[tuple(where[own])] for marbles, own in zip(self.marbles, self.slices, strict=True)]

    def _sides(self, colours: list[Marbles]) -> tuple[list[Marbles], list[Marbles]]:
        """Each side's marbles, and those that each seat may move."""
        rules = self.rules
        if not rules.teams:
            return colours, colours
        teams = [[colours[seat] for seat in team] for team in rules.team]
        sides = [reduce(_together, team) for team in teams[: len(rules.sides)]]  # side n begins at seat n
        if rules.helps_always:
            return sides, [sides[side] for side in rules.side]
        return sides, [next((own for own in team if own.race.way), team[0]) for team in teams]

    def _contact(
        self, track: list[Marble], side: int, turn: int, movable: list[Marbles], hands: list[Hand], unseen: Unseen
    ) -> Contact:
        rules, count = self.rules, len(hands)
        wait = (side - turn) % len(rules.sides)
        before = hits = after = gain = 0.0
        no_jump = [1.0, 1.0]  # after our turn, and before it
        for seat, other in enumerate(movable) if track else ():
            if rules.side[seat] == side:
                continue
            hand, sooner, reach = hands[seat], (seat - turn) % count < wait, other.reach
            if other.track or (other.released and self.from_start):
                spared = 1 - unseen.held(hand, self.jumps)
                no_jump[sooner] *= spared
                gain += (1 - spared) * 10 / (10 + min([self.distance[seat][marble.hole] for marble in track]))
            for marble in track:
                if ranks := reach >> len(RANKS) * marble.hole & ANY_RANK:
                    chance = unseen.held(hand, ranks)
                    loss = chance * marble.stake
                    if sooner:
                        before, hits = before + loss, hits + chance
                    else:
                        after += loss
        stakes = [marble.stake for marble in track] or [0.0]
        most = max(stakes)
        jumped = (1 - no_jump[1]) * most, (1 - no_jump[0]) * most
        safe = no_jump[1] * max(0.0, 1 - hits)
        stake = sum(stakes), most, safe, safe * no_jump[0]
        return Contact(wait / (len(rules.sides) - 1), before, after, *jumped, gain, *stake)

    def view(self, state: State, viewer: int) -> View:
        assert isinstance(state, CardState)
        shown = [hand if viewer in (seat, EVERYONE) else () for seat, hand in enumerate(state.hands)]
        hands = tuple([tuple(sorted(map(self.alike.__getitem__, hand))) for hand in shown])
        seen = sum(map(self.digit.__getitem__, chain(state.discards, *hands)))
        return View(tuple(state.where), self.next_to_play(state), hands, seen)

    def features(self, view: View) -> Features:
        rules, colours, turn, unseen = self.rules, self._colours(view.where), view.turn, self.unseen[view.seen]
        hands = [self.hand[ranks] for ranks in view.hands]
        teams, movable = self._sides(colours)
        ways = [0.2 + own.race.way for own in teams]
        left = [own.race.waiting + own.race.on_the_track for own in teams]
        sides: list[list[Inputs]] = []
        done = [NEVER] * len(teams)  # in the order of play
        for side, own in enumerate(teams):
            wait, contact = (side - turn) % len(teams), self._contact(own.track, side, turn, movable, hands, unseen)
            first, *later = rules.team[(turn + wait) % len(hands)]
            alone, whole = self._ending(hands[first], own, unseen)
            holding = self._holding(hands[first], movable[first], unseen)
            sides.append([own.race, own.places, contact, hands[first].features, holding, alone + whole])
            if later:  # of the teammates, the first whose hand can be seen
                seat = next((seat for seat in later if view.hands[seat]), later[0])
                team = later.index(seat), max([colours[one].race.way for one in rules.team[side]])
                sides[side] += [hands[seat].features, self._holding(hands[seat], movable[seat], unseen), team]
            if alone is not NEVER:
                safe = contact.safe_for_a_turn, *[contact.safe_for_two] * (TURNS - 1)
                done[wait] = tuple(map(mul, alone, safe))
        mean, race = sum(ways) / len(ways), _race_strengths(done) if min(left) <= 2 else [-log(len(teams))] * len(teams)
        for side, way in enumerate(ways):
            lead = log(way), (mean - way) / sqrt(mean), race[(side - turn) % len(teams)]
            sides[side].append((*lead, left[side] == 1, left[side] == 2))
        shares = [10 * unseen.share_of[ranks] for ranks in (self.jumps, self.releases, self.backs)]
        overall = log(mean), log(min(ways)), *shares, 20 / unseen.count, *self.setting
        network = f"{self.kind}, last marble" if len(hands) == 2 and 1 in left else self.kind
        return Features(network, sides, overall, rules.side[turn])

    def promise(self, state: State, viewer: int) -> float:
        """The lead in the way to go."""
        side = self.rules.side
        ways = [own.race.way for own in self._colours(state.where)]
        return sum([-way if side[seat] == side[viewer] else way for seat, way in enumerate(ways)])

    def to_go(self, state: State, side: int) -> float:
        rules = self.rules
        ways = [self.distance[seat][state.where[m]] for seat in rules.team[side] for m in rules.pieces[seat]]
        return float(sum(ways))

    def risk(self, state: State, side: int) -> float:
        holes_a_draw = sum(self.share[rank] * max(card.forward, default=0) for rank, card in self.cards.items())
        teams, movable = self._sides(self._colours(state.where))
        hands = [self.hand[()]] * len(movable)
        contact = self._contact(teams[side].track, side, state.turn, movable, hands, self.unseen[0])
        return (contact.loss_before + contact.loss_after) * 10 * holes_a_draw

    def home_chance(self, state: State, seat: int) -> float:
        assert isinstance(state, CardState)
        counts = self._sides(self._colours(state.where))[1][seat].counts
        held = any(counts >> n & 1 for rank in state.hands[seat] for n in self.cards[rank].forward)
        return 1.0 if held else self.unseen[0].chance_of_counts[counts]

    def shortcuts(self, state: State, seat: int) -> list[str]:
        own = self._sides(self._colours(state.where))[0][self.rules.side[seat]]
        return [self.going_back[0] for marble in own.track if marble.saving > SHORTCUT]
