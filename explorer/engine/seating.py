"""Who plays, on which board and with which options; and how squares and pieces are named there."""

import re
from functools import lru_cache
from itertools import combinations

import networkx as nx

from explorer.engine import parsing
from explorer.engine.board import PRIVATE, Board, BoardSpec
from explorer.engine.errors import InvalidInput, within
from explorer.engine.kit import Kit, State
from explorer.engine.options import Chosen

Pieces = dict[str, list[str]]
Teams = tuple[tuple[str, ...], ...]


def read_players(written: object, board_spec: BoardSpec, most: int, rule: str) -> tuple[str, ...]:
    colours = tuple(map(parsing.colour, parsing.items(written, 100)))
    if not 2 <= len(colours) <= most:
        raise InvalidInput("players", n=len(colours), most=most, rule=rule)
    for colour in colours:
        if colours.count(colour) > 1:
            raise InvalidInput("twice", value=colour)
        if colour not in board_spec.colours():
            raise InvalidInput("no-seat", colour=colour)
    return colours


def read_teams(written: object, players: tuple[str, ...], allowed: bool, rule: str) -> Teams:
    teams = parsing.items([] if written is None else written, 8)
    if not teams:
        return ()
    if not allowed:
        raise InvalidInput("no-teams")
    found = {tuple(sorted(map(parsing.colour, parsing.items(team, 8)))) for team in teams}
    alternate = tuple(players[n :: len(teams)] for n in range(len(teams)))
    sizes = set(map(len, alternate))
    if len(teams) < 2 or len(sizes) > 1 or min(sizes) < 2 or found != {tuple(sorted(team)) for team in alternate}:
        raise InvalidInput("teams", rule=rule)
    return alternate


def fair_seats(board_spec: BoardSpec, count: int) -> tuple[str, ...]:
    """The colours for so many people: an even seating if the board has one. If not, they should take turns at each."""
    return even_seats(board_spec, count) or board_spec.colours()[:count]


@lru_cache(maxsize=32)
def even_seats(board_spec: BoardSpec, count: int) -> tuple[str, ...] | None:
    """Colours to each of which the board looks the same, as it does to a mirror pair. Red against green comes last."""
    choices = sorted(combinations(board_spec.colours(), count), key=lambda seats: {"red", "green"} <= set(seats))
    if board_spec.fits_players:  # any colours get the same places
        choices = [board_spec.colours()[:count]]
    for seats in choices:
        board = board_spec.board(seats)
        if nx.vf2pp_is_isomorphic(_as_seen(board, seats), _as_seen(board, seats[1:] + seats[:1]), node_label="role"):
            return seats
    return None


def _as_seen(board: Board, seats: tuple[str, ...]) -> "nx.DiGraph[int]":
    """The board's graph, with seats in place of colours, and each start square's place in the order of filling."""
    graph = board.onward.copy()
    for square in graph:
        seat = seats.index(colour) if (colour := board.colour[square]) in seats else -1
        graph.nodes[square]["role"] = board.kind[square], seat
    for seat, colour in enumerate(seats):
        for place, square in enumerate(sorted(board.squares("start", colour), key=lambda s: board.places[s].order)):
            graph.nodes[square]["role"] = "start", seat, place
    return graph


class Seating:
    """Pieces, seats and squares are numbered from 0.

    In a `start_area` one hole is as good as another. Positions then say "start" for a square such as `red-start2`,
    and "goal1" for `red-goal1`.
    """

    # Python reads attributes more slowly once an object's dict has thirty, so this leaves room for a fast path's.
    __slots__ = (
        "board",
        "board_spec",
        "home",
        "kit",
        "options",
        "pieces",
        "players",
        "seat",
        "side",
        "sides",
        "start_area",
        "starts",
        "team",
        "teams",
    )

    def __init__(
        self, board_spec: BoardSpec, players: tuple[str, ...], teams: Teams, options: Chosen, kit: Kit, start_area: bool
    ) -> None:
        self.board_spec, self.players, self.teams, self.options = board_spec, players, teams, options
        self.start_area = start_area
        self.board = board = board_spec.board(players)
        with within("rules"):
            self.kit = kit.seated(players, options)
        seats = range(len(players))
        self.sides = teams or tuple((colour,) for colour in players)
        self.side = [next(n for n, side in enumerate(self.sides) if colour in side) for colour in players]
        clockwise = [[(seat + n) % len(seats) for n in seats] for seat in seats]
        self.team = [[other for other in clockwise[seat] if self.side[other] == self.side[seat]] for seat in seats]
        self.starts = [sorted(board.squares("start", c), key=lambda s: board.places[s].order) for c in players]
        self.home = [square for starts in self.starts for square in starts]  # where each piece begins
        self.seat = [seat for seat, starts in enumerate(self.starts) for _ in starts]
        self.pieces = [[piece for piece, owner in enumerate(self.seat) if owner == seat] for seat in seats]

    def colour_of(self, piece: int) -> str:
        return self.players[self.seat[piece]]

    def seat_of(self, colour: object) -> int:
        return parsing.seat(colour, self.players)

    def name(self, square: int) -> str:
        """The square as a position names it."""
        name = self.board.ids[square]
        if not self.start_area:
            return name
        return "start" if self.board.kind[square] == "start" else name.removeprefix(f"{self.board.colour[square]}-")

    def named(self, state: State) -> Pieces:
        return {
            c: sorted(self.name(state.where[p]) for p in own) for c, own in zip(self.players, self.pieces, strict=True)
        }

    def locate(self, name: object, piece: int) -> int:
        """The square that `name` means for this piece."""
        if self.start_area and isinstance(name, str) and name not in self.board.index:
            if re.search(r"-\s*\d", name):  # "goal-1" is a sum gone wrong, and not goal1
                return self.board.square(name)
            word, colour = parsing.fold(name[:40]).replace("_", "").replace("arrivee", "goal"), self.colour_of(piece)
            if word in ("start", "depart", f"{colour}start"):
                return self.home[piece]
            if word.endswith("start") and word.removesuffix("start") in self.players:
                return self.starts[self.players.index(word.removesuffix("start"))][0]
            for own in (f"{colour}-{name}", f"{colour}-{word}"):
                if own in self.board.index and self.board.kind[self.board.index[own]] != "start":
                    return self.board.index[own]
        return self.board.square(name)

    def place(self, pieces: object) -> list[int]:
        """The square of each piece, if such a position can exist."""
        given: dict[int, object] = {}
        for colour, squares in parsing.mapping(pieces).items():
            if self.seat_of(colour) in given:
                raise InvalidInput("twice", value=parsing.colour(colour))
            given[self.seat_of(colour)] = squares
        where: list[int] = []
        for seat, colour in enumerate(self.players):
            with within(colour):
                names = parsing.items(given.get(seat, []), 1000)
                if len(names) != len(self.pieces[seat]):
                    raise InvalidInput("piece-count", colour=colour, n=len(names), wanted=len(self.pieces[seat]))
                for piece, name in zip(self.pieces[seat], names, strict=True):
                    square = self.locate(name, piece)
                    if square in where:
                        raise InvalidInput("shared", square=self.name(square))
                    owner = self.board.colour[square]
                    if self.board.kind[square] in PRIVATE and owner != colour:
                        raise InvalidInput("foreign", square=self.name(square), colour=colour, other=owner)
                    where.append(square)
        if self.start_area:
            return [self.home[piece] if self.board.kind[s] == "start" else s for piece, s in enumerate(where)]
        return where

    def distinct(self, state: State) -> list[int]:
        """The pieces, with one standing for all of its colour that wait in a start area."""
        waiting = {self.seat[piece]: piece for piece, square in enumerate(state.where) if self.waits(piece, square)}
        return [
            *(piece for piece, square in enumerate(state.where) if not self.waits(piece, square)),
            *waiting.values(),
        ]

    def waits(self, piece: int, square: int) -> bool:
        return self.start_area and square == self.home[piece]

    def key(self, state: State) -> tuple[int, ...]:
        """Equal for states that show the same position, since pieces of one colour are alike."""
        size = len(self.board.ids)
        if self.start_area:
            found = zip(self.seat, state.where, self.home, strict=True)
            return tuple(sorted([seat * size + square for seat, square, home in found if square != home]))
        return tuple(sorted([seat * size + square for seat, square in zip(self.seat, state.where, strict=True)]))
