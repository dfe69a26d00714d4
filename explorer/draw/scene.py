"""What to draw, and how the pieces get from one scene to the next. A scene knows no rule."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from explorer.draw.shapes import Gaps
from explorer.engine import Board, DieOrCard, Game, Move, Refusal, a_game
from explorer.engine.moves import Hit
from explorer.text import catalogue, say


class Badge(NamedTuple):
    """The die or card that reaches a square. `second` is for the second die, or a part of a split."""

    label: str
    second: bool = False


class Heat(NamedTuple):
    """A chance to show on a square."""

    strength: float
    label: str
    detail: str


@dataclass(frozen=True)
class Scene:
    """A board with its pieces, lit squares, paths and marks, as plain data."""

    board: Board
    lang: str = "en"
    pieces: Mapping[str, str] = field(default_factory=dict)  # square -> colour
    lit: Mapping[str, tuple[Badge, ...]] = field(default_factory=dict)
    movable: frozenset[str] = frozenset()
    selected: str | None = None
    paths: tuple[Move, ...] = ()
    other_paths: tuple[Move, ...] = ()  # a second way to play, to set against the first
    trail: tuple[Move, ...] = ()
    refused: str | None = None
    refusal: Refusal | None = None  # why, to be drawn
    star: str | None = None
    marks: frozenset[str] = frozenset()
    heat: Mapping[str, Heat] = field(default_factory=dict)
    warm: bool = False
    graph: bool = False
    gaps: Gaps = ()
    moves: tuple[Move, ...] = ()  # those that light the squares
    badges: tuple[Badge, ...] = ()  # one for each of them
    handles: frozenset[str] = frozenset()  # the pieces that can be dragged
    winners: tuple[str, ...] = ()
    routes: tuple[tuple[str, ...], ...] = ()  # ways across the board, to be drawn as arrows
    ghosts: tuple[tuple[str, tuple[str, ...]], ...] = ()  # a colour, and the squares that a faint piece keeps passing


def face_of(using: DieOrCard, lang: str) -> str:
    """A die or a card, in a character or two."""
    return str(using) if isinstance(using, int) else say("card-face", lang, rank=using)


def badge_of(game: Game, move: Move, lang: str) -> Badge:
    """The die or card of a move; for a part of a split, the number of holes."""
    if game.roll:
        return Badge(str(move.using), move.using != game.roll[0])
    if move.step.length and (game.state.rest or move.step.rest):
        return Badge(str(abs(move.step.length)), second=True)
    return Badge(face_of(move.using, lang))


def _lit(moves: Iterable[Move], badges: Iterable[Badge]) -> dict[str, tuple[Badge, ...]]:
    found: dict[str, dict[Badge, None]] = {}
    for move, badge in zip(moves, badges, strict=True):
        found.setdefault(move.target, {})[badge] = None
    return {square: tuple(sorted(marks, key=lambda badge: badge.second)) for square, marks in found.items()}


def last_moves(game: Game) -> tuple[Move, ...]:
    """The moves of the turn just played, or just begun."""
    found: list[Move] = []
    while game.previous and game.event and game.event.kind == "move" and len(found) < 2:
        found.insert(0, game.event.value)
        game = game.previous
        if not game.state.rest:
            break
    return tuple(found)


def last_turn(game: Game) -> tuple[Move, ...]:
    """The same, through the throws, draws and lost turns that have followed."""
    while game.previous and game.event and game.event.kind != "move":
        game = game.previous
    return last_moves(game)


def pieces_of(game: Game) -> dict[str, str]:
    """The colour on each occupied square."""
    rules = game.rules
    return {rules.board.ids[square]: rules.colour_of(piece) for piece, square in enumerate(game.state.where)}


def scene_of(game: Game, lang: str = "en", moves: Iterable[Move] | None = None, **more: Any) -> Scene:
    """The position with `moves` lit: by default, all the legal ones."""
    moves = game.moves() if moves is None else list(moves)
    more.setdefault("movable", frozenset(move.source for move in moves))
    badges = tuple(badge_of(game, move, lang) for move in moves)
    return Scene(
        game.rules.board, lang, pieces_of(game), _lit(moves, badges), moves=tuple(moves), badges=badges, **more
    )


def checked(game: Game, lang: str) -> Game:
    catalogue(lang)
    return a_game(game)


def reach_scene(game: Game, source: str | None, using: DieOrCard | None, lang: str) -> Scene:
    """The squares that `ask` accepts. Before the throw or draw, it supposes the die or card."""
    if using is not None and game.waiting:
        game = game.supposing(using)
    moves = [move for move in game.moves(source) if using in (None, move.using)]
    if source is not None:  # by the graph's name for it
        rules = game.rules
        source = moves[0].source if moves else rules.board.ids[rules.locate(source, rules.pieces[game.state.turn][0])]
    return scene_of(game, lang, moves, selected=source)


MOST_GLIDES = 4  # with more pieces changed, it is another position altogether


class Flight(NamedTuple):
    """The piece on the last square of `path` has come along it. One that was `hit` leaves once the mover lands."""

    kind: str  # hop, hit or glide
    path: tuple[str, ...]


def _leads_to(before: Scene, move: Move, after: Scene) -> bool:
    moved = [Hit(move.colour, move.source, move.target), *move.hits]
    if any(before.pieces.get(one.source) != one.colour for one in moved):
        return False
    left = {one.source for one in moved}
    stayed = {name: colour for name, colour in before.pieces.items() if name not in left}
    return stayed | {one.target: one.colour for one in moved} == after.pieces


def flights(before: Scene, after: Scene) -> list[Flight]:
    """A move is followed step by step. Any other small change, such as taking one back, glides."""
    if before.board is not after.board or before.pieces == after.pieces:
        return []
    if after.trail and _leads_to(before, move := after.trail[-1], after):
        return [Flight("hop", move.path), *(Flight("hit", (hit.source, hit.target)) for hit in move.hits)]
    gone = [name for name, colour in before.pieces.items() if after.pieces.get(name) != colour]
    glides = []
    for name, colour in after.pieces.items():
        sources = [source for source in gone if before.pieces[source] == colour]
        if before.pieces.get(name) != colour and sources:
            gone.remove(sources[0])
            glides.append(Flight("glide", (sources[0], name)))
    return glides if len(glides) <= MOST_GLIDES else []
