"""How the pieces get from one scene to the next."""

from typing import NamedTuple

from explorer.draw.scene import Scene
from explorer.engine.moves import Hit, Move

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
