"""Exact odds for a game of either kind. In the middle of a turn they are for the position before it."""

from fractions import Fraction
from typing import Any

from explorer.analysis import card_odds, dice_odds
from explorer.analysis.chances import Odds, Prospect
from explorer.engine import words
from explorer.engine.errors import InvalidInput, within
from explorer.engine.game import Game
from explorer.games.pegs.rules import PegsRules
from explorer.games.sniggle.rules import SniggleRules


def _table(game: Game) -> Any:
    return (game.undo() if game.table.rest else game).table


def survey(game: Game) -> dice_odds.Throws | card_odds.Draws:
    if isinstance(game.rules, PegsRules):
        return card_odds.Draws(game.rules, _table(game), game.table.turn)
    assert isinstance(game.rules, SniggleRules)
    return dice_odds.Throws(game.rules, _table(game), game.table.turn)


def odds(game: Game) -> Odds:
    """For a fresh throw; or for the hand and the card still to be drawn."""
    return survey(game).odds()


def prospects(game: Game) -> dict[Any, Prospect]:
    """Each of the 21 rolls, low die first, or each of the 14 ranks."""
    return survey(game).prospects()


def opponents(game: Game) -> list[str]:
    """Clockwise from the player to move."""
    side, turn = game.rules.side, game.table.turn
    seats = [(turn + n) % len(side) for n in range(len(side))]
    return [game.players[seat] for seat in seats if side[seat] != side[turn]]


def danger(game: Game, *, by: str | None = None, extra_throws: int = 0) -> dict[str, Fraction]:
    """The threat map: the chance that a piece of the player to move can be hit on each square; safe ones are left out.

    In Sniggle `by` is one opponent, or by default any of them, and `extra_throws=1` adds the throw after a double.
    In Pegs & Marbles it is by default the next opponent.
    """
    with within("by"):
        seats = [game.rules.seat_of(colour) for colour in opponents(game)]
        if by is not None:
            seats = [game.rules.seat_of(words.one_of(words.colour(by), opponents(game)))]
    with within("extra_throws"):
        extra_throws = words.whole(extra_throws, 0, 1)
        if isinstance(game.rules, PegsRules) and extra_throws:
            raise InvalidInput("other-game")
    if isinstance(game.rules, PegsRules):
        return card_odds.danger(game.rules, _table(game), seats[0])
    assert isinstance(game.rules, SniggleRules)
    return dice_odds.danger(game.rules, _table(game), seats, extra_throws)
