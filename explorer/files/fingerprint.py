"""Tell a user's own game from another that has the same name.

Its board and laws are Python, which a saved game does not hold, and a name can be registered again with others.
"""

import json
from hashlib import sha256

from explorer.engine import parsing
from explorer.engine.board import PlainBoardSpec
from explorer.engine.errors import InvalidInput
from explorer.engine.game import Game
from explorer.engine.rules import Rules
from explorer.engine.spec import featured, game_name, spec_of


def digest(data: object) -> str:
    return sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:12]


def _board(game: Rules | str) -> str:
    """Its squares and edges, but not where they are drawn. Nothing if the saved game holds the board itself."""
    board_spec = spec_of(game).own_board
    if not isinstance(board_spec, PlainBoardSpec):
        return ""
    graph = board_spec.board().graph
    squares = sorted((name, str(node["kind"]), node["colour"] or "") for name, node in graph.nodes.items())
    return digest([squares, sorted((a, b, str(edge["kind"])) for (a, b), edge in graph.edges.items())])


def _end(game: Game) -> str:
    return digest([{colour: sorted(squares) for colour, squares in game.pieces.items()}, game.turn, game.winners])


def fingerprint(game: Game) -> dict[str, str]:
    """Digests of the board and of the last position; nothing for a game that comes with the explorer."""
    return {} if game.name in featured() else {"board": _board(game.rules), "end": _end(game)}


def check_board(written: object, start: object) -> None:
    """Before the position is read, since another board may lack its squares."""
    name = game_name(parsing.mapping(start).get("game"))
    if parsing.mapping(written).get("board") != _board(name):
        raise InvalidInput("saved-other-board", name=name)


def check_end(written: object, end: Game) -> None:
    if parsing.mapping(written).get("end") != _end(end):
        raise InvalidInput("saved-other-laws", name=end.name)
