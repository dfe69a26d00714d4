"""A quick score for each step or discard, so that a simulation asks the network about only the best few."""

from collections.abc import Sequence

from explorer.engine import State, Step
from explorer.engine.board import Lazy
from explorer.engine.network import Feature, name_of, read_network
from explorer.games.pegs.evaluator import ANY_RANK, Marble, Marbles, PegsEvaluator
from explorer.games.pegs.fast import FastPegs
from explorer.games.pegs.hands import Hand, still_needed
from explorer.kits.cards import RANKS

Weights = dict[Feature, float]


def by_name(stored: dict[str, float]) -> Weights:
    return Lazy(lambda parts: stored.get(name_of(parts), 0.0))


class QuickPegs(PegsEvaluator):
    """The scores are sums of weights that were fitted to the network's choices with 1, 2 or more marbles left."""

    def __init__(self, rules: FastPegs) -> None:
        super().__init__(rules)
        self.quick = list(map(by_name, read_network(self.weights).quick))

    def _worth(self, marble: Marble, hand: Hand, opponents: list[Marbles], weight: Weights) -> float:
        score, usual = weight["place", marble.place] + weight["way",] * marble.way, self.unseen[0]
        for cards, needed in enumerate(still_needed(marble.wanted, hand.counts)[1:4], 1):
            if needed & 1:
                score += weight["plan", cards]
                break
            score += weight["outs", cards] * (needed & usual.any_count).bit_count()
        for other in opponents:
            if ranks := other.reach >> len(RANKS) * marble.hole & ANY_RANK:
                score += usual.held(self.hand[()], ranks) * (weight["exposed",] + weight["loss",] * marble.stake)
        return score

    def _hit(self, state: State, hole: int, teams: list[Marbles], opponents: list[Marbles], weight: Weights) -> float:
        side = self.rules.side[self.rules.seat[state.at[hole]]]
        team, leader = teams[side], min([other.way for other in opponents])
        whose = ("own",) if side == self.rules.side[state.turn] else (team.left, team.way == leader)
        stake = next(marble.stake for marble in team.track if marble.hole == hole)
        return weight["hits", *whose] + weight["stake", *whose] * stake

    def quick_scores(self, state: State, steps: Sequence[Step], discards: Sequence[str]) -> list[float]:
        rules, teams = self.rules, self.teams(self.colours(state))
        opponents, held = teams[:], sorted(map(self.alike.__getitem__, state.hand))
        own = opponents.pop(rules.side[state.turn])
        weight, spending, kept, worths = self.quick[own.left - 1], {}, {}, {}
        for rank in {self.alike[str(card)] for card in (*discards, *[step.using for step in steps])}:
            card, n = self.cards[rank], held.index(rank)
            kept[rank] = hand = self.hand[(*held[:n], *held[n + 1 :])]
            worths[rank] = {marble.hole: self._worth(marble, hand, opponents, weight) for marble in own.track}
            spent = weight["spends", card.kind, card.releases, held.count(rank) > 1, bool(own.released)]
            spending[rank] = sum(worths[rank].values(), spent)
        moves = []
        for piece, target, using, *_ in steps:
            seat, source, rank = rules.seat[piece], state.where[piece], self.alike[str(using)]
            goal, distance = own.goals[seat], self.distance[seat]  # to the entry, so negative in the goal
            score = weight["release",] if source == rules.home[piece] else -worths[rank].get(source, 0.0)
            if rules.on_track[target]:
                score += self._worth(self.marble[seat, target, goal.open], kept[rank], opponents, weight)
                score += self._hit(state, target, teams, opponents, weight) if target in state.at else 0.0
            else:
                free = goal.free - 2 ** -distance[target] + (2 ** -distance[source] if rules.in_goal[source] else 0)
                score += weight["goal", free] - weight["goal", goal.free] + weight["enters",] * rules.on_track[source]
            moves.append(score)
        scores = [spending[self.alike[str(step.using)]] + score for step, score in zip(steps, moves, strict=True)]
        for n, (piece, target, using, *_, rest) in enumerate(steps):
            if rest:  # a split is worth its first part and the best second
                parts = [k for k, step in enumerate(steps) if step.length == rest and step.using == using]
                seconds = [moves[k] for k in parts if steps[k].piece != piece and steps[k].target != target]
                scores[n] += weight["split",] + max(seconds, default=0.0)
        return scores + [spending[self.alike[card]] for card in discards]
