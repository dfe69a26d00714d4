"""A game as it draws itself in a notebook: whose turn it is, the roll or hand, and the board."""

from explorer.draw import game_log, shapes
from explorer.draw.artwork import artwork
from explorer.draw.drawing import describe, overlay, shape_of
from explorer.draw.scene import last_moves, scene_of
from explorer.draw.shapes import INK
from explorer.engine.game import Game
from explorer.text import say

BANNER = 56
ROOM = (560, 460)  # pixels: a notebook shows an SVG at the size that it states, whatever its style says


def banner(game: Game, lang: str, width: float) -> str:
    """A strip `width` long, with the player on the left and the dice or cards on the right."""
    middle = BANNER / 2
    told = game_log.winners(game, lang) if game.winners else say("to-play", lang, colour=game.turn)
    held = () if game.winners else game.roll or game.hand
    step = min(46 if game.roll else 36, width * 0.5 / max(1, len(held)))
    left = width - 6 - step * len(held)
    parts = [shapes.box((width / 2, middle), width, BANNER - 2, "#f4f1e8", rx=10)]
    parts.append(shapes.piece((26, middle), game.winners[0] if game.winners else game.turn, 0.9))
    size = min(22, (left - 54) / len(told) / 0.64)
    parts.append(shapes.text((50, middle), told, size, INK, 'text-anchor="start"'))
    for n, using in enumerate(held):
        at = (left + step * (n + 0.5), middle)
        if isinstance(using, int):
            spent = game.state.rest and (using != game.state.rest or (n == 0 and len(set(held)) == 1))
            parts.append(f'<g opacity="{0.3 if spent else 1}">{shapes.die(at, using, second=using != held[0])}</g>')
        else:
            parts.append(shapes.card(at, say("card-face", lang, rank=using)))
    return "".join(parts)


def game_picture(game: Game, lang: str = "en") -> str:
    scene = scene_of(game, lang, trail=last_moves(game))
    shape = shape_of(scene)
    # The banner keeps its size on the screen, however large the board.
    shrink = min(ROOM[0] / shape.width, (ROOM[1] - BANNER) / shape.height, 1.2)
    width = max(360, shape.width * shrink)
    board = artwork(scene.board, shape) + "".join(overlay(scene))
    body = banner(game, lang, width) + shapes.placed(((width - shape.width * shrink) / 2, BANNER), board, shrink)
    height = BANNER + shape.height * shrink
    told = f"{game_log.whose_turn(game, lang)}. {describe(scene)}"
    return shapes.document(body, width, height, told, f'width="{width:.0f}" height="{height:.0f}"')
