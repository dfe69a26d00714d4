"""The coach's features in Sniggle, counted in turns."""

from collections.abc import Iterator

from explorer.engine.board import Lazy
from explorer.engine.judge import Judge
from explorer.engine.rules import Rules
from explorer.engine.state import State
from explorer.games.sniggle import lone_pawn
from explorer.games.sniggle.fast import FastSniggle

ROUGHLY = 0.01  # of a turn


def _taken(rules: FastSniggle, state: State, seat: int, coached: int) -> frozenset[int]:
    """Solving again for each set of finished pawns is worth it only for oneself, on a board of the usual size."""
    careful = seat == coached and len(rules.pieces[seat]) <= 4 and len(rules.final) <= 400
    return frozenset(s for pawn in rules.pieces[seat] if careful and rules.final[s := state.where[pawn]])


class SniggleJudge(Judge):
    rules: FastSniggle
    HOPELESS = 50.0

    def __init__(self, rules: FastSniggle, state: State) -> None:
        self.costs: Lazy[int, dict[int, float]] = Lazy(lambda seat: self._turns(state, seat))
        self.by_finished: dict[tuple[int, ...], dict[int, float]] = {}
        super().__init__(rules, state)

    @classmethod
    def preparing(cls, rules: Rules, state: State) -> Iterator[float]:
        assert isinstance(rules, FastSniggle)
        for seat in range(len(rules.players)):
            for _ in lone_pawn.solving(rules, seat, _taken(rules, state, seat, state.turn), ROUGHLY):
                yield seat / len(rules.players)

    def _turns(self, state: State, seat: int) -> dict[int, float]:
        return lone_pawn.solve(self.rules, seat, _taken(self.rules, state, seat, self.state.turn), ROUGHLY)

    def cost(self, piece: int, square: int) -> float:
        return 0.0 if self.rules.final[square] else self.costs[self.rules.seat[piece]].get(square, self.HOPELESS)

    def to_go(self, state: State) -> float:
        playing = [pawn for pawn in self.own if not self.rules.final[state.where[pawn]]]
        done = tuple([state.where[pawn] for pawn in self.own if pawn not in playing])
        if done not in self.by_finished:
            self.by_finished[done] = self._turns(state, self.state.turn)
        turns = self.by_finished[done]
        return sum([turns.get(state.where[pawn], self.HOPELESS) for pawn in playing])

    def peril(self, squares: tuple[int, ...]) -> dict[int, float]:
        rules = self.rules
        dice: dict[tuple[int, int], int] = {}
        for pawn, source in zip(self.others, squares, strict=True):
            for square, mask in rules.dice_to[rules.seat[pawn]][source].items():
                dice[rules.seat[pawn], square] = dice.get((rules.seat[pawn], square), 0) | mask
        found: dict[int, float] = {}
        for (_, square), mask in dice.items():
            if not rules.shelters(square, self.state.turn):
                # An opponent that can hit often has better to do.
                hit = 0.6 * (1 - (1 - mask.bit_count() / 6) ** 2)
                found[square] = 1 - (1 - found.get(square, 0.0)) * (1 - hit)
        return found
