"""The winning chance in Pegs & Marbles: a race in which each marble needs a card to come out, and one to get in."""

from collections import defaultdict
from functools import partial
from math import log
from pathlib import Path
from typing import NamedTuple

from explorer.engine.board import Lazy
from explorer.engine.evaluator import EVERYONE, Features, FittedEvaluator, steps_home
from explorer.engine.state import State
from explorer.games.pegs.fast import FastPegs
from explorer.kits.cards import RANKS, CardState

RACE = (
    "constant",
    "in the start",
    "draws to release",  # all the marbles in the start
    "draws to release one",
    "draws to get in",  # that the marbles on the track would need, each alone
    "holes to the entry",  # in tens
    "on the track",
    "any on the track",
    "at a shortcut",  # from which a card that goes back ends just before the entry
    "draws saved by shortcuts",
    "chance of one in",  # with one card drawn
    "chances of each in",
    "depth of free goal holes",
    "holes shut in",  # by our own marbles, where they may not be passed
    "small moves in the goal",  # that a card could be forced to make, or used up on
)
CONTACT = (
    "turns to wait",
    "loss before our turn",  # the chance of a hit by count or by release, times the draws that it would cost
    "hits before our turn",
    "loss after our turn",
    "worst loss to a joker",
    "open to a joker",
    "at stake",
)
HAND = (
    "releases to use",
    "a release to use",
    "spare releases",
    "jumps",
    "a jump to use",
    "cards back to use",
    "a card back",
    "draws saved by cards back",
    "marbles that a card gets in",
    "a marble that a card gets in",
    "a marble that two cards get in",
    "small cards",
    "cards that may be split",
    "cards that must be split",
    "different counts",
    "holes in hand",
    "holes in hand, with far to go",
    "releases with a card back to follow",
    "a card back, and a card that then gets in",
    "at a shortcut, with no card back and no other marble",
    "the most that our jump would cost an opponent",
    "jumps, by opposing marbles left",
    "the most that our count would cost an opponent",
)
UNSEEN = ("unseen hand", "unseen, with marbles to release", "unseen, and could not release", "unseen, with marbles out")
NO_HAND = (0.0,) * len(HAND)
SHORTCUT = 2.0  # the draws that going back must save to be called a shortcut
RARE = 0.03  # the chance added to any wait: where no card fits, other marbles and splits come to help


class Card(NamedTuple):
    """What a rank can do."""

    forward: tuple[int, ...]  # its whole counts
    back: tuple[int, ...]
    parts: tuple[int, ...]  # the counts forward that a split can give one marble
    releases: bool
    jumps: bool


class Marble(NamedTuple):
    """A marble on the track."""

    hole: int
    distance: int  # to its entry
    draws: float  # that it would need to get in
    saving: float  # of those, by going back
    loss: float  # the draws that starting again would add
    counts: frozenset[int]  # that take it into the goal


class Marbles(NamedTuple):
    """What one colour's marbles amount to, whatever the others do."""

    waiting: int
    track: list[Marble]
    draws: float
    race: tuple[float, ...]


def _card(parts: tuple[tuple[str, int, int], ...]) -> Card:
    verbs = {verb for verb, _, _ in parts}
    return Card(
        tuple(n for _, n, rest in parts if n > 0 and not rest),
        tuple(-n for _, n, rest in parts if n < 0 and not rest),
        tuple(n for _, n, rest in parts if n > 0 and rest),
        "release" in verbs,
        bool(verbs & {"jump", "swap"}),
    )


class PegsEvaluator(FittedEvaluator):
    FEATURES = RACE + CONTACT + HAND + UNSEEN
    OVERALL = ("constant", "mean draws", "fewest draws", "sides", "team", "draws to release")
    GROUPS = tuple(f"{few} releases, {n} left" for few in ("few", "many") for n in (1, 2, 3))
    WEIGHTS = Path(__file__).parent / "weights.json"
    rules: FastPegs

    def __init__(self, rules: FastPegs) -> None:
        super().__init__(rules)
        board, pack, seats = rules.board, rules.kit.pack, range(len(rules.players))
        self.cards = {rank: _card(rules.parts[rank]) for rank in RANKS}
        self.share = {rank: pack[rank] / pack.total() for rank in RANKS}
        self.size, self.lap = len(rules.pieces[0]), len(board.squares("track"))
        self.distance = [{hole: n - self.size for hole, n in steps.items()} for steps in steps_home(rules)]
        self.backs = {n for rank, card in self.cards.items() if pack[rank] for n in card.back}
        self.jumps = sum(self.share[rank] for rank, card in self.cards.items() if card.jumps)
        from_start = rules.options["jump_from_start"]
        releases = sum(self.share[r] for r, card in self.cards.items() if card.releases or (card.jumps and from_start))
        self.release_draws = min(1 / max(releases, RARE), rules.free_release + 1 if rules.free_release else 1 / RARE)
        table = "few releases" if self.release_draws > 7 else "many releases"
        self.groups = [f"{table}, {min(left, 3)} left" for left in range(len(rules.seat) + 1)]
        powers = ("releases", "jumps", "back")
        ranks = [[rank for rank, card in self.cards.items() if getattr(card, power)] for power in powers]
        self.scarce = frozenset(alike[0] for alike in ranks if len(alike) == 1)
        self.draws_to_get_in = Lazy(self._draws_to_get_in)
        self.marble = Lazy(self._marble, 20_000)
        self.marbles = [Lazy(partial(self._marbles, seat), 1000) for seat in seats]
        self.hitting = Lazy(self._hitting)
        self.slices = [slice(own[0], own[-1] + 1) for own in rules.pieces]

    def _chance_of_a_count(self, counts: frozenset[int]) -> float:
        return sum(self.share[rank] for rank, card in self.cards.items() if not counts.isdisjoint(card.forward))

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
        counts = frozenset(distance + depth for depth in open_holes)
        return Marble(hole, distance, draws[distance], saving, loss, counts)

    def _marbles(self, seat: int, holes: tuple[int, ...]) -> Marbles:
        rules = self.rules
        filled = {-self.distance[seat][hole] for hole in holes if rules.in_goal[hole]}
        free = [depth for depth in range(1, self.size + 1) if depth not in filled]
        shut_in = [] if rules.may_pass_own else [depth for depth in free if depth > min(filled, default=depth)]
        open_holes = frozenset(depth for depth in free if depth not in shut_in) or frozenset([1])
        track = [self.marble[seat, hole, open_holes] for hole in holes if rules.on_track[hole]]
        waiting = len(holes) - len(filled) - len(track)
        chances = [self._chance_of_a_count(marble.counts) if marble.distance < 30 else 0.0 for marble in track]
        draws = sum([marble.draws for marble in track])
        race = (
            1,
            waiting,
            waiting * self.release_draws,
            bool(waiting) * self.release_draws,
            draws,
            sum([marble.distance for marble in track]) / 10,
            len(track),
            bool(track),
            sum([marble.saving > SHORTCUT for marble in track]),
            sum([marble.saving for marble in track if marble.saving > SHORTCUT]),
            max(chances, default=0.0),
            sum(chances),
            sum(free) / (len(free) or 1),
            len(shut_in),
            sum([depth + 1 in free for depth in filled]),
        )
        lap = self.draws_to_get_in[open_holes][self.distance[seat][rules.exits[seat]]]
        return Marbles(waiting, track, draws + waiting * (self.release_draws + lap), race)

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

    def _contact(self, colours: list[Marbles], side: int, turn: int) -> tuple[float, ...]:
        rules, count = self.rules, len(colours)
        wait = min([(seat - turn) % count for seat in range(count) if rules.side[seat] == side])
        track = [marble for seat, own in enumerate(colours) if rules.side[seat] == side for marble in own.track]
        loss_before = hits = loss_after = 0.0
        jumpers = 0
        for seat, other in enumerate(colours) if track else ():
            if rules.side[seat] == side:
                continue
            jumpers += bool(other.track or (other.waiting and rules.options["jump_from_start"]))
            sources = [marble.hole for marble in other.track] + rules.starts[seat][: bool(other.waiting)]
            for source in sources:
                hitting = self.hitting[seat, source]
                for marble in track:
                    if marble.hole in hitting and (seat - turn) % count < wait:
                        loss_before += hitting[marble.hole] * marble.loss
                        hits += hitting[marble.hole]
                    elif marble.hole in hitting:
                        loss_after += hitting[marble.hole] * marble.loss
        losses, joker = [marble.loss for marble in track], 1 - (1 - self.jumps) ** (rules.kit.full_hand * jumpers)
        worst = max(losses, default=0.0)
        return wait / (count - 1), loss_before, hits, loss_after, joker * worst, joker * len(track), sum(losses)

    def _hand(
        self, seat: int, hand: list[str], waiting: int, track: list[Marble], others: list[Marbles]
    ) -> tuple[float, ...]:
        """The `HAND` features, for a side with these marbles, against these opponents."""
        prey = [marble for other in others for marble in other.track]
        cards = [self.cards[rank] for rank in hand]
        releases, jumps = sum([card.releases for card in cards]), sum([card.jumps for card in cards])
        backs = sum([bool(card.back) for card in cards])
        savings = sorted([marble.saving for marble in track if marble.saving > SHORTCUT], reverse=True)
        whole = [max(card.forward) for card in cards if card.forward]
        counts = {n for card in cards for n in card.forward}
        usable = counts.union(*[card.parts for card in cards]) if len(track) > 1 else counts
        entering = sum([not usable.isdisjoint(marble.counts) for marble in track])
        pairs = {one + other for n, one in enumerate(whole) for other in whole[:n]} if track else set()
        back_counts = {n for card in cards for n in card.back}
        shortcuts = [(m, back) for m in track for back in back_counts if m.distance + back >= self.lap]
        after_back = {n + back - self.lap for marble, back in shortcuts for n in marble.counts}
        lengths, walks = [*usable, *(-n for n in back_counts)] if prey else [], self.rules.walks[seat]
        reached = {end for marble in track for n in lengths for end, _ in walks[n][marble.hole]}
        return (
            min(releases, waiting) * self.release_draws,
            bool(releases and waiting) * self.release_draws,
            max(0, releases - waiting),
            jumps,
            bool(jumps and prey and (track or (waiting and self.rules.options["jump_from_start"]))),
            min(backs, waiting + len(savings)),
            bool(backs and (waiting or savings)),
            sum(savings[:backs]),
            entering,
            bool(entering),
            not entering and any([not pairs.isdisjoint(marble.counts) for marble in track]),  # noqa: C419
            sum([n <= 4 for n in whole]),
            sum([bool(card.parts and card.forward) for card in cards]),
            sum([bool(card.parts and not card.forward) for card in cards]),
            len(counts),
            sum(whole) / 10,
            sum(whole) / 10 * any([marble.distance > 15 for marble in track]),  # noqa: C419
            min(releases, backs, waiting),
            not usable.isdisjoint(after_back),
            bool(savings) and not backs and len(track) == 1,
            bool(jumps) * max([marble.loss for marble in prey], default=0.0),
            min(jumps, 2) * min(3, sum([other.waiting + len(other.track) for other in others])),
            max([marble.loss for marble in prey if marble.hole in reached], default=0.0),
        )

    def features(self, state: State, viewer: int) -> Features:
        assert isinstance(state, CardState)
        rules, colours, turn = self.rules, self._colours(state), self.next_to_play(state)
        sides: list[tuple[str, tuple[float, ...]]] = []
        draws = []
        for side in range(len(rules.sides)):
            team = [colours[seat] for seat in rules.team[side]]  # side n begins at seat n
            waiting, track = sum([own.waiting for own in team]), [marble for own in team for marble in own.track]
            race = team[0].race if len(team) == 1 else tuple(map(sum, zip(*[own.race for own in team], strict=True)))
            seat = side if viewer == EVERYONE else viewer
            hand = state.hands[seat] if seat >= 0 and rules.side[seat] == side else []
            others = [own for seat, own in enumerate(colours) if rules.side[seat] != side]
            # A position set up with few cards is taken to have others, unseen.
            unseen = max(0.0, 1 - len(hand) / rules.kit.hand_size)
            idle = any([state.idle[seat] for seat in rules.team[side]])  # noqa: C419
            values = (
                race
                + self._contact(colours, side, turn)
                + (self._hand(seat, hand, waiting, track, others) if hand else NO_HAND)
                + (unseen, unseen * bool(waiting), unseen * bool(waiting and idle), unseen * len(track))
            )
            sides.append((self.groups[max(1, waiting + len(track))], values))
            draws.append(2 + sum([own.draws for own in team]) / len(team))
        overall = log(sum(draws) / len(draws)), log(min(draws)), log(len(draws) / 2), log(len(rules.team[0]))
        return Features(list(sides), (1, *overall, log(self.release_draws)))

    def to_go(self, state: State, side: int) -> float:
        rules = self.rules
        ways = [self.distance[seat][state.where[m]] for seat in rules.team[side] for m in rules.pieces[seat]]
        return float(sum(ways))

    def risk(self, state: State, side: int) -> float:
        holes_a_draw = sum(self.share[rank] * max(card.forward, default=0) for rank, card in self.cards.items())
        _, before, _, after, *_ = self._contact(self._colours(state), side, state.turn)
        return (before + after) * holes_a_draw

    def home_chance(self, state: State, seat: int) -> float:
        assert isinstance(state, CardState)
        colours = self._colours(state)
        counts = frozenset(n for own in self.rules.team[seat] for marble in colours[own].track for n in marble.counts)
        held = any(not counts.isdisjoint(self.cards[rank].forward) for rank in state.hands[seat])
        return 1.0 if held else self._chance_of_a_count(counts)

    def shortcuts(self, state: State, seat: int) -> list[str]:
        colours, back = self._colours(state), [rank for rank, card in self.cards.items() if card.back]
        return [back[0] for own in self.rules.team[seat] for marble in colours[own].track if marble.saving > SHORTCUT]
