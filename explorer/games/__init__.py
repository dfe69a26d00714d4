"""The games that come with the explorer, a folder each. Importing this registers them."""

from explorer.engine.spec import add_game
from explorer.games import pegs, sniggle

add_game(sniggle.SPEC, featured=True)
add_game(pegs.SPEC, featured=True)
