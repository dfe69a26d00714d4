"""The turns that a lone piece needs to finish, in a game that can tell."""

from explorer.engine.errors import InvalidInput
from explorer.engine.game import Game, a_game
from explorer.engine.spec import spec_of


def expected_turns(game: Game) -> dict[str, float]:
    """From each square, for a piece of the player to move alone on the board, its finished pieces staying put."""
    if (solve := spec_of(a_game(game)).lone_piece) is None:
        raise InvalidInput("other-game")
    return solve(game.rules, game.table)
