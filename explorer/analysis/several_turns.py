"""One piece over several turns, while the others stand still: where it can land, and how long it needs."""

from __future__ import annotations

from fractions import Fraction
from math import lcm
from operator import mul

import networkx as nx

from explorer.analysis.jobs import Work, finish, part_of
from explorer.analysis.placement import with_piece_on
from explorer.engine import DieOrCard, Draw, Game, InvalidInput, a_game, parsing, quote, spec_of, within
from explorer.engine.chances import Chances
from explorer.text import language, say
from explorer.text.tables import Row, Tabular

MOST_TURNS = 50
HOME = -1  # as a target, any of the piece's finish squares


class PieceChances:
    """The chances of the piece on `source`. It takes one die of each throw, or one card, and must move if it can."""

    def __init__(self, game: Game, source: str) -> None:
        self.game, rules = game, game.rules
        with within("source"):
            if not (pieces := game._on(source)):
                raise InvalidInput("no-piece", value=quote(source))
        self.piece, self.source = pieces[0], game.state.where[pieces[0]]
        self.colour = rules.colour_of(self.piece)
        self.homes = set(rules.board.homes(self.colour))
        chances = {draw: chance for draw, chance in game.draws().items() if chance}
        self.total = lcm(*(chance.denominator for chance in chances.values()))
        self.ways = {draw: int(chance * self.total) for draw, chance in chances.items()}
        self.moves: dict[int, dict[DieOrCard, list[int]]] = {}  # from each square, with each die or card
        self.targets: list[int] = []
        # For 0, 1, 2… turns, from each square, for each target: its chance, times `total` to the power of the turns.
        self.counts: list[dict[int, list[int]]] = []

    def _moves_from(self, square: int) -> dict[DieOrCard, list[int]]:
        rules = self.game.rules
        state = with_piece_on(rules, self.game.state, self.piece, square)
        found: dict[DieOrCard, list[int]] = {}
        for face in rules.kit.faces:
            steps = rules.steps(rules.kit.suppose(state.copy(), face), self.piece) if state.winner < 0 else []
            found[face] = sorted({step.target for step in steps if not step.rest})
        return found

    def counting(self, turns: int) -> Work[None]:
        """Work out every chance, for up to so many turns."""
        reached = [{self.source}]  # within 0, 1, 2… turns
        for _ in range(turns):
            for square in reached[-1] - self.moves.keys():
                self.moves[square] = self._moves_from(square)
                yield None
            reached.append(reached[-1].union(*(ends for s in reached[-1] for ends in self.moves[s].values())))
        targets = [HOME, *sorted(reached[-1])]
        counts = [dict.fromkeys(reached[-1], [0] * len(targets))]
        for n in range(turns):
            rows = self._one_more_turn(counts[-1], reached[turns - n - 1], targets, self.total**n)
            counts.append((yield from part_of(rows, n, turns)))
        self.targets, self.counts = targets, counts

    def _one_more_turn(
        self, later: dict[int, list[int]], squares: set[int], targets: list[int], certain: int
    ) -> Work[dict[int, list[int]]]:
        landed = {
            square: [certain if self._is(square, target) else n for target, n in zip(targets, row, strict=True)]
            for square, row in later.items()
        }
        found, ways = {}, list(self.ways.values())
        for square in squares:
            by_face = {face: _best([landed[end] for end in ends]) for face, ends in self.moves[square].items() if ends}
            rows = [_best([by_face[f] for f in _faces(draw) if f in by_face] or [later[square]]) for draw in self.ways]
            found[square] = [sum(map(mul, ways, column)) for column in zip(*rows, strict=True)]
            yield len(found) / len(squares)
        return found

    def _is(self, square: int, target: int) -> bool:
        return square in self.homes if target == HOME else square == target

    def home(self, turns: int) -> Fraction:
        if self.source in self.homes:
            return Fraction(1)
        return Fraction(self.counts[turns][self.source][0], self.total**turns)

    def reach(self, turns: int) -> dict[str, Fraction]:
        ids, counts = self.game.rules.board.ids, self.counts[turns][self.source]
        return {ids[s]: Fraction(n, self.total**turns) for s, n in zip(self.targets[1:], counts[1:], strict=True) if n}


def _faces(draw: Draw) -> tuple[DieOrCard, ...]:
    return (draw,) if isinstance(draw, str) else tuple(dict.fromkeys(draw))


def _best(rows: list[list[int]]) -> list[int]:
    return list(map(max, *rows)) if len(rows) > 1 else rows[0]


class EstimatedChances(Chances):
    def note(self) -> str:
        return say("note-with-cards", language())


class EstimatedChance(Tabular, float):
    @property
    def rows(self) -> list[Row]:
        return [{"chance": float(self)}]

    def note(self) -> str:
        return say("note-with-cards", language())


def _counted(game: Game, source: str, turns: int) -> tuple[PieceChances, int]:
    turns = parsing.whole(turns, 0, MOST_TURNS, "turns")
    piece = PieceChances(a_game(game), source)
    finish(piece.counting(turns))
    return piece, turns


def reach_within(game: Game, source: str, turns: int) -> dict[str, Fraction]:
    """For each square, the chance that the piece on `source` lands there within so many turns, if it is steered there.

    The other pieces stand still. The piece takes one die of each throw, or one card drawn, and must move if it can.
    """
    piece, turns = _counted(game, source, turns)
    return (EstimatedChances if game.rules.kit.hands else Chances)(piece.reach(turns))


def home_within(game: Game, source: str, turns: int) -> Fraction | float:
    """The chance that the piece on `source` is home within so many turns, on the terms of `reach_within`."""
    piece, turns = _counted(game, source, turns)
    chance = piece.home(turns)
    return EstimatedChance(chance) if game.rules.kit.hands else chance


def expected_turns(game: Game) -> dict[str, float]:
    """From each square, for a piece of the player to move alone on the board, its finished pieces staying put."""
    return finish(expecting(a_game(game)))


def expecting(game: Game) -> Work[dict[str, float]]:
    if (solving := spec_of(game).lone_piece) is None:
        raise InvalidInput("no-lone-piece")
    return solving(game.rules, game.state)


def lone_chain(game: Game) -> nx.DiGraph[str]:
    """The same piece as a Markov chain. Each edge is one throw, with its exact `chance`; a finish leads to itself."""
    if (best_play := spec_of(a_game(game)).lone_play) is None:
        raise InvalidInput("no-lone-piece")
    chances = best_play(game.rules, game.state)
    chain: nx.DiGraph[str] = nx.DiGraph()
    chain.add_nodes_from((square, game.rules.board.graph.nodes[square]) for square in chances)
    chain.add_edges_from((a, b, {"chance": chance}) for a, ends in chances.items() for b, chance in ends.items())
    return chain
