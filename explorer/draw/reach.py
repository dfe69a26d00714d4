"""The scene of what a die, a card or a roll can reach."""

from explorer.draw.scene import Scene, scene_of
from explorer.engine.game import Game, a_game
from explorer.engine.moves import DieOrCard, Move
from explorer.text import catalogue


def checked(game: Game, lang: str) -> Game:
    catalogue(lang)
    return a_game(game)


def reach_scene(game: Game, source: str | None, using: DieOrCard | None, lang: str) -> Scene:
    """The squares that `ask` accepts. Before the throw or draw, it supposes the die or card."""
    if using is not None and game.waiting:
        game = game.supposing(using)
    moves = [move for move in game.moves(source) if using in (None, move.using)]
    return scene_of(game, lang, moves, selected=_square_of(game, source, moves))


def _square_of(game: Game, source: str | None, moves: list[Move]) -> str | None:
    if source is None:
        return None
    if moves:
        return moves[0].source
    return game.rules.board.ids[game.rules.locate(source, game.rules.pieces[game.state.turn][0])]
