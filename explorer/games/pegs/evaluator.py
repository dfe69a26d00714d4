"""The winning chance in Pegs & Marbles: a race in which each marble needs a card to come out, and one to get in."""

from functools import partial
from itertools import chain
from math import exp, log, sqrt
from pathlib import Path
from typing import NamedTuple

from explorer.engine import State
from explorer.engine.board import Lazy
from explorer.engine.evaluator import EVERYONE, NOBODY, REMEMBERED, Evaluator, chance_of
from explorer.engine.network import Feature, read_network
from explorer.games.pegs.fast import FastPegs
from explorer.games.pegs.hands import LONGEST, Counts, Hand, Unseen, card_of, hand_of, rank_bits
from explorer.kits.cards import RANKS, CardState

SHORTCUT = 0.2  # the way that going back must save to be called a shortcut
FITTED_MARBLES, FITTED_HOLES = 5, 20  # at most, for each player
RARE = 0.03  # the chance added to any wait: where no card fits, other marbles and splits come to help
SHUFFLED_IN = 3  # cards of the usual mix that are added to the unseen ones, since the discards will come back
NEAR, FAR, PAST = 28, 142, 12  # holes before the entry that are told apart one by one, then in sixes; and past it
MANY = 3  # marbles left. With fewer, a side is in its ending
TINY = 1e-300  # keeps a chance's logarithm finite
DIGIT = 1024  # more than any pack has cards
ANY_RANK = (1 << len(RANKS)) - 1
OWN, RIVAL, OTHERS, LATER = range(4)  # the roles. The rival is the best-placed opponent; teammates' hands are `LATER`
Reach = int
"""For each hole in turn, the `Ranks` that land there."""
Holes = tuple[tuple[int, ...], ...]
"""For each of some colours, where its marbles are."""


class Marble(NamedTuple):
    """A marble on the track. A way is the draws, in tens, that a marble alone would need to get in."""

    hole: int
    distance: int  # to its entry
    place: int  # the same, as the network is told it
    way: float
    saving: float  # of that, by going back
    stake: float  # the way that a hit would add
    counts: Counts  # that take it into the goal
    wanted: Counts  # the sums that do so and shut no hole in


class Goal(NamedTuple):
    """One colour's goal."""

    free: Counts  # the depths of its free holes
    open: Counts  # those of them that a marble on the track can reach
    moves: Counts  # within it
    holes: int  # the sum of the free depths


class Marbles(NamedTuple):
    """One colour's marbles, or a team's."""

    features: list[Feature]
    left: int  # outside the goal, up to `MANY`
    way: float
    track: list[Marble]
    released: list[Marble]  # one that has just come out, if any is waiting
    reach: Reach
    counts: Counts  # that take any of them in
    staying: Counts  # that take none past its entry
    goal_moves: Counts
    goals: dict[int, Goal]  # by seat
    holes: int  # that several, all out, have still to go in an ending; or 0


class View(NamedTuple):
    """A position as someone sees it. One rank stands for all that do the same."""

    colours: Holes
    turn: int
    hands: tuple[tuple[str, ...], ...]
    seen: int  # the cards of each rank in those hands and among the discards, as digits in base `DIGIT`
    discards: int


class PegsEvaluator(Evaluator):
    rules: FastPegs

    def __init__(self, rules: FastPegs) -> None:
        kit, options, self.sides = rules.kit, rules.options, range(len(rules.sides))
        pack, self.size, self.lap = kit.pack, len(rules.pieces[0]), len(rules.board.squares("track"))
        super().__init__(rules, max(self.size / FITTED_MARBLES, self.lap / max(4, len(rules.players)) / FITTED_HOLES))
        self.cards = {rank: card_of(rules.parts[rank], self.lap) for rank in RANKS}
        first = {card: rank for rank, card in reversed(self.cards.items())}
        self.alike = {rank: first[card] for rank, card in self.cards.items()}  # one stands for all that do the same
        self.share = {rank: pack[rank] / pack.total() for rank in self.cards}
        self.distance = [{hole: n - self.size for hole, n in steps.items()} for steps in self.steps]
        self.back = max([n for rank, card in self.cards.items() if pack[rank] for n in card.back], default=0)
        self.forward = {card.worth for card in self.cards.values() if card.forward}
        from_start = options["jump_from_start"]
        releases = sum(self.share[r] for r, card in self.cards.items() if card.releases or card.jumps * from_start)
        self.release_draws = min(1 / max(releases, RARE), rules.free_release + 1 if rules.free_release else 1 / RARE)
        jumping = [rank for rank, card in self.cards.items() if card.jumps]
        releasing = [rank for rank, card in self.cards.items() if card.releases]
        self.going_back = [rank for rank, card in self.cards.items() if card.back]
        self.scarce = frozenset(ranks[0] for ranks in (jumping, releasing, self.going_back) if len(ranks) == 1)
        self.jumps, self.releases, self.backs = map(rank_bits, (jumping, releasing, self.going_back))
        self.splits = {max(card.parts) + 1: rank_bits([rank]) for card, rank in first.items() if card.parts}
        self.digit = {rank: DIGIT ** RANKS.index(self.alike[rank]) for rank in RANKS}
        self.pack = sum(map(self.digit.__getitem__, pack.elements()))
        self.stock = pack.total() - len(rules.players) * kit.hand_size
        kind = "few-releases" if self.release_draws > 7 else "passing" if rules.may_pass_own else "no-passing"
        self.shortlist = 2 if kind == "few-releases" else 3  # a long game has many turns that matter little
        table = "teams" if rules.teams else "two" if len(self.sides) == 2 else "more"
        self.weights = Path(__file__).parent / "weights" / f"{kind}-{table}.json"
        self.setting: list[Feature] = [  # the 1 gives each table weights that hold in every position
            ("table", len(self.sides), len(rules.team[0]), (1, log(self.lap / 40))),
            ("marbles", min(self.size, FITTED_MARBLES)),
            ("rules", rules.may_pass_own, bool(options["pass_goal"]), kit.draw_first),
        ]
        self.ways, self.reach, self.goal = Lazy(self._ways), Lazy(self._reach), Lazy(self._goal)
        self.marble, self.marbles = Lazy(self._marble, 20_000), Lazy(self._marbles, 2000)
        self.hand, self.unseen = Lazy(partial(hand_of, self.cards, kit.full_hand), 5000), Lazy(self._unseen, 30)
        self.known = Lazy(self._weigh, REMEMBERED)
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

    def _reach(self, key: tuple[int, int, bool, frozenset[int]]) -> Reach:
        """Of a marble of this seat, with or without splits, that may not pass the `blocked` holes."""
        (seat, source, splits, blocked), rules, reach = key, self.rules, 0
        for bit, card in enumerate(self.cards.values()):
            lengths = [*card.forward, *(-n for n in card.back), *card.parts * splits]
            ends = [end for n in lengths for end, passed in rules.walks[seat][n][source] if blocked.isdisjoint(passed)]
            for end in [rules.exits[seat]] if card.releases and not rules.on_track[source] else ends:
                reach |= 1 << len(RANKS) * end + bit
        return reach

    def _marble(self, key: tuple[int, int, Counts]) -> Marble:
        seat, hole, open_holes = key
        ways, distance = self.ways[open_holes or 1 << 1], self.distance[seat][hole]  # a shut goal opens at hole 1
        way, behind = ways[distance], (distance + self.back) % self.lap
        stake = self.release_draws / 10 + ways[self.distance[seat][self.rules.exits[seat]]] - way
        wanted = open_holes if self.rules.may_pass_own else 1 << open_holes.bit_length() >> 1
        place = distance if distance < NEAR else min(FAR, distance - (distance - NEAR) % 6)
        place = distance - self.lap if self.lap - distance <= PAST else place
        counts, wanted = open_holes << distance, (wanted | wanted << self.lap) << distance
        return Marble(hole, distance, place, way, max(0.0, way - ways[behind]), stake, counts, wanted)

    def _goal(self, key: tuple[int, tuple[int, ...]]) -> Goal:
        filled = [-self.distance[key[0]][hole] for hole in key[1]]
        free = [depth for depth in range(1, self.size + 1) if depth not in filled]
        open_holes = moves = 0
        for depth in free:
            behind = [source for source in (0, *sorted(filled)) if source < depth]  # 0 is the entry
            for source in behind if self.rules.may_pass_own else behind[-1:]:
                if source:
                    moves |= 1 << depth - source
                else:
                    open_holes |= 1 << depth
        return Goal(sum(1 << depth for depth in free), open_holes, moves, sum(free))

    def _marbles(self, key: tuple[int, Holes]) -> Marbles:
        """Of this seat, and of as many of its teammates as there are colours."""
        rules, features, track, released = self.rules, list[Feature](), list[Marble](), list[Marble]()
        way, goals, lap = 0.0, dict[int, Goal](), self.lap
        waiting = reach = counts = staying = goal_moves = to_go = 0
        for seat, holes in zip(rules.team[key[0]], key[1], strict=False):
            out = [hole for hole in holes if rules.on_track[hole]]
            goal = goals[seat] = self.goal[seat, tuple([hole for hole in holes if rules.in_goal[hole]])]
            left, goal_moves, to_go = goal.free.bit_count(), goal_moves | goal.moves, to_go + goal.holes
            features.append(("goal", goal.free))
            for hole in out:
                track.append(marble := self.marble[seat, hole, goal.open])
                features.append(("place", min(left, MANY), marble.place))
                if (deepest := marble.distance + goal.free.bit_length() - 1) < NEAR:
                    features.append(("to the deepest", min(left, MANY), deepest))
                way, to_go, counts = way + marble.way, to_go + marble.distance, counts | marble.counts
                near = () if rules.may_pass_own else [own for own in out if (own - hole + LONGEST) % lap < 2 * LONGEST]
                reach |= self.reach[seat, hole, len(out) > 1, frozenset(near)]
                staying |= (2 << marble.distance) - 1
            if more := left - len(out):
                released.append(marble := self.marble[seat, rules.exits[seat], goal.open])
                way, waiting = way + more * (self.release_draws / 10 + marble.way), waiting + more
                reach |= self.reach[seat, rules.starts[seat][0], False, frozenset()]
        left = min(waiting + len(track), MANY)
        features += ("left", min(waiting, 6), min(len(track), 6)), ("way", (way / len(key[1]) / 10, log(0.2 + way)))
        if all_out := left < MANY and not waiting:
            features.append(("holes", left, to_go))
        to_go = to_go if all_out and (left > 1 or goal_moves) else 0
        staying |= counts | goal_moves
        return Marbles(features, left, round(way, 9), track, released, reach, counts, staying, goal_moves, goals, to_go)

    def _unseen(self, seen: int) -> Unseen:
        copies, shuffled_in = {}, 1 + SHUFFLED_IN / self.rules.kit.pack.total()
        for rank, digit in self.digit.items():
            if self.alike[rank] == rank:
                copies[rank] = max(0.0, self.pack // digit % DIGIT * shuffled_in - seen // digit % DIGIT)
        return Unseen(self.cards, copies)

    def colours(self, state: State) -> Holes:
        return tuple([tuple(sorted(state.where[own])) for own in self.slices])

    def teams(self, colours: Holes) -> list[Marbles]:
        """Each side's marbles. Side n begins at seat n."""
        return [self.marbles[side, colours[side :: len(self.sides)]] for side in self.sides]

    def _movable(self, colours: Holes, teams: list[Marbles]) -> list[Marbles]:
        """The marbles that each seat may move."""
        if self.rules.helps_always:
            return teams * len(self.rules.team[0])
        own = [self.marbles[seat, (holes,)] for seat, holes in enumerate(colours)]
        return [next((own[seat] for seat in team if own[seat].left), own[team[0]]) for team in self.rules.team]

    def _threats(self, own: Marbles, other: Marbles, hand: Hand, sooner: bool, unseen: Unseen) -> list[Feature]:
        """What one opponent can hit by count or by release, `sooner` than our turn or later."""
        features: list[Feature] = []
        for marble in own.track:
            if ranks := other.reach >> len(RANKS) * marble.hole & ANY_RANK:
                chance = unseen.held(hand, ranks)
                features.append(("hit", own.left, sooner, (chance, chance * marble.stake, ranks & hand.ranks > 0)))
        return features

    def _holding(self, hand: Hand, team: Marbles, own: Marbles, other: Marbles, unseen: Unseen) -> list[Feature]:
        """What a hand can do for the marbles that it may move, and against the `other` side's."""
        features, left = hand.features[:], team.left
        for marble in own.track:
            features += unseen.plan("track", left, marble.wanted, hand.counts)
        if own.released and ((release := hand.ranks & self.releases) or left < MANY):
            features += unseen.plan("release" if release else "start", left, own.released[0].wanted, hand.after_release)
        if team.holes:
            features += unseen.plan("all", left, (1 | 1 << self.lap) << team.holes, hand.shared)
            features += [("a split wins",)] * bool(hand.ranks & self.splits.get(team.holes, 0))
        getting_in = staying = in_the_goal = 0
        for count in hand.forward:
            getting_in += own.counts >> count & 1
            staying += own.staying >> count & 1
            in_the_goal += own.goal_moves >> count & 1
        features.append(("getting in", left, min(getting_in, 2), len(own.track) > 1 and hand.parts & own.counts > 0))
        features.append(("in the goal", left, min(in_the_goal, 2)))
        if own.track:
            features.append(("staying", left, min(staying, 5)))
            if hand.ranks & self.backs:
                features.append(("shortcut", (max([marble.saving for marble in own.track]),)))
        if other.left < MANY:  # how many of the holes where it may go next this hand can hit
            ends = [(marble.hole + n) % self.lap for marble in other.track for n in self.forward]
            covered = sum([own.reach >> len(RANKS) * end & hand.ranks > 0 for end in ends])
            features.append(("covered", other.left, (covered,)))
        return features

    def _hidden(self, own: Marbles, unseen: Unseen) -> list[Feature]:
        """For a hand that cannot be seen, in an ending: the chance that one, two or three cards make each sum."""
        sums = [("track", marble.wanted) for marble in own.track] + [("start", one.wanted) for one in own.released[:1]]
        sums += [("all", (1 | 1 << self.lap) << own.holes)] * (own.holes > 0)
        return [("hidden", what, own.left, tuple([one[wanted] for one in unseen.drawing])) for what, wanted in sums]

    def _overall(self, own: Marbles, rival: Marbles, view: View, unseen: Unseen) -> list[Feature]:
        shares = unseen.share_of[self.jumps], unseen.share_of[self.releases], unseen.share_of[self.backs]
        features = [
            *self.setting,
            ("lead", ((rival.way - own.way) / sqrt(0.4 + own.way + rival.way),)),
            ("unseen", (*shares, 20 / unseen.count)),
            ("stock", max(0, min(6, (self.stock - view.discards) // 4))),  # in fours, once it is low
        ]
        for ours in own.track if min(own.left, rival.left) < MANY else ():
            for theirs in rival.track:
                gap = (ours.hole - theirs.hole + self.lap // 2) % self.lap - self.lap // 2
                features.append(("gap", ours.distance <= 10, theirs.distance <= 10, gap))
        return features

    def view(self, state: State, viewer: int) -> View:
        assert isinstance(state, CardState)
        alike, seats = self.alike.__getitem__, enumerate(state.hands)
        hands = tuple([tuple(sorted(map(alike, hand))) if viewer in (seat, EVERYONE) else () for seat, hand in seats])
        seen = sum(map(self.digit.__getitem__, chain(state.discards, *hands)))
        return View(self.colours(state), self.next_to_play(state), hands, seen, len(state.discards))

    def features(self, view: View, side: int) -> list[list[Feature]]:
        """For each role, those that bear on this side's chance."""
        side_of, unseen, teams = self.rules.side, self.unseen[view.seen], self.teams(view.colours)
        movable, hands = self._movable(view.colours, teams), [self.hand[ranks] for ranks in view.hands]
        order = [*range(view.turn, len(hands)), *range(view.turn)]
        playing = [side_of[seat] for seat in order[: len(teams)]]
        rival = min([one for one in playing if one != side], key=lambda one: teams[one].way)
        roles: list[list[Feature]] = [self._overall(teams[side], teams[rival], view, unseen), [], [], [], []]
        for wait, seat in enumerate(order):
            one = side_of[seat]
            role, team = OWN if one == side else RIVAL if one == rival else OTHERS, teams[one]
            if wait < len(teams):
                roles[role] += team.features
                roles[role].append(("turn", team.left, "now" if not wait else wait < playing.index(side)))
                for n, other in enumerate(order) if role != OTHERS else ():
                    if side_of[other] != one:
                        roles[role] += self._threats(team, movable[other], hands[other], n < wait, unseen)
                if team.left < MANY and not view.hands[seat]:
                    roles[role] += self._hidden(team, unseen)
            if view.hands[seat] and (wait < len(teams) or role != OTHERS):
                against = teams[rival if role == OWN else side]
                role += LATER * (wait >= len(teams))
                roles[role] += self._holding(hands[seat], team, movable[seat], against, unseen)
        return roles

    def _weigh(self, key: tuple[View, int]) -> float:
        """The log-odds of one side."""
        return read_network(self.weights).strength(self.features(*key))

    def log_odds(self, state: State, viewer: int) -> float:
        if self.rough or state.winner >= 0:
            return super().log_odds(state, viewer)
        return self.known[self.view(state, viewer), self.rules.side[viewer]]

    def strengths(self, state: State, viewer: int) -> list[float]:
        """A viewer's side has the chance that the network gives it. The others share the rest, by the board alone."""
        if viewer < 0:
            return [log(chance_of(self.known[self.view(state, viewer), side]) + TINY) for side in self.sides]
        own, found = self.rules.side[viewer], self.strengths(state, NOBODY) if len(self.sides) > 2 else [0.0, 0.0]
        others = sum([exp(strength) for side, strength in enumerate(found) if side != own])
        found[own] = log(others) + self.known[self.view(state, viewer), own]
        return found

    def promise(self, state: State, viewer: int) -> float:
        """The lead in the way to go."""
        ways = [own.way for own in self.teams(self.colours(state))]
        return sum(ways) - 2 * ways[self.rules.side[viewer]]

    def to_go(self, state: State, side: int) -> float:
        team, pieces = self.rules.team[side], self.rules.pieces
        return float(sum([self.distance[seat][state.where[marble]] for seat in team for marble in pieces[seat]]))

    def risk(self, state: State, side: int) -> float:
        holes_a_draw = sum(self.share[rank] * max(card.forward, default=0) for rank, card in self.cards.items())
        teams, loss = self.teams(colours := self.colours(state)), 0.0
        for seat, other in enumerate(self._movable(colours, teams)):
            if self.rules.side[seat] != side:
                hits = self._threats(teams[side], other, self.hand[()], True, self.unseen[0])
                loss += sum(expected_loss for *_name, (_chance, expected_loss, _sure) in hits)
        return loss * 10 * holes_a_draw

    def home_chance(self, state: State, seat: int) -> float:
        assert isinstance(state, CardState)
        counts = self._movable(colours := self.colours(state), self.teams(colours))[seat].counts
        held = any(counts >> n & 1 for rank in state.hands[seat] for n in self.cards[rank].forward)
        return 1.0 if held else self.unseen[0].drawing[0][counts & (2 << max(self.forward, default=0)) - 1]

    def shortcuts(self, state: State, seat: int) -> list[str]:
        own = self.teams(self.colours(state))[self.rules.side[seat]]
        return [self.going_back[0] for marble in own.track if marble.saving > SHORTCUT]
