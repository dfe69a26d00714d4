"""What it takes to write a game of one's own. docs/adding-a-game.md walks through an example."""

from explorer.engine import spec_of
from explorer.engine.board import Square
from explorer.engine.laws import Action, Attempt, Law, Laws, No, Piece, Position
from explorer.engine.options import Option, Options
from explorer.kits.cards import Cards
from explorer.kits.dice import Dice
from explorer.shipped import EXAMPLES
