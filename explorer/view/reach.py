"""The scene of what a die, a card or a roll can reach."""

from explorer.engine.errors import InvalidInput, quote
from explorer.engine.game import Game
from explorer.engine.moves import Move, Using
from explorer.text import catalogue
from explorer.view.scene import Scene, scene_of


def checked(game: Game, lang: str) -> Game:
    if not isinstance(game, Game):
        raise InvalidInput("wrong-game", value=quote(game))
    catalogue(lang)
    return game


def faces(game: Game) -> list[Using]:
    from explorer.games.pegs.cards import RANKS

    return list(range(1, 7)) if game.name == "sniggle" else list(RANKS)


def rolls(game: Game) -> list[tuple[int, int]]:
    return [(a, b) for a in range(1, 7) for b in range(a, 7)]


def ways_to_group(game: Game) -> list[str]:
    return ["die", "roll"] if game.name == "sniggle" else ["rank"]


def before_chance(game: Game) -> Game:
    """The position in which this turn began."""
    while game.table.rest:
        game = game.undo()
    return game


def reach_scene(game: Game, source: str | None, using: Using | None, lang: str, supposed: bool = False) -> Scene:
    """The squares that `ask` accepts. Before the throw or draw, or when told to, it supposes the die or card."""
    if using is not None and not game.winners and (supposed or game.waiting):
        game = Game(game.rules, game.rules.suppose(game.table.copy(), using))
    moves = [move for move in game.moves(source) if using in (None, move.using)]
    return scene_of(game, lang, moves, selected=_square_of(game, source, moves))


def rolled_scene(game: Game, source: str | None, roll: tuple[int, int], lang: str) -> Scene:
    return reach_scene(game if game.winners else game.receive(list(roll)), source, None, lang)


def _square_of(game: Game, source: str | None, moves: list[Move]) -> str | None:
    if source is None:
        return None
    if moves:
        return moves[0].source
    return game.rules.board.ids[game.rules.locate(source, game.rules.pieces[game.table.turn][0])]
