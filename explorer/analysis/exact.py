"""Exact odds. In the middle of a turn they are for the position before it."""

from fractions import Fraction

from explorer.analysis.jobs import Work, finish
from explorer.analysis.survey import Listing, danger_by_listing
from explorer.engine import parsing
from explorer.engine.chances import Chances, Odds, Prospect, Prospects, Reach, Survey
from explorer.engine.errors import InvalidInput, within
from explorer.engine.game import Game, a_game, turn_start
from explorer.engine.kit import Draw
from explorer.engine.spec import spec_of


def survey(game: Game) -> Survey:
    return (spec_of(a_game(game)).survey or Listing)(game.rules, turn_start(game).state, game.state.turn)


def odds(game: Game) -> Odds:
    """For a fresh throw; or for the hand and the card still to be drawn."""
    found = survey(game).odds()
    return Odds(found.lost_turn, Chances(found.reach), Chances(found.threats))


def prospects(game: Game) -> dict[Draw, Prospect]:
    """Each roll, low die first, or each rank."""
    start = turn_start(a_game(game))
    turns = Listing(game.rules, start.state, game.state.turn)
    return Prospects({draw: turns.prospect(draw, chance) for draw, chance in start.draws().items()})


def reaches(game: Game) -> Work[dict[Draw, Reach]]:
    """What each roll, low die first, or each rank lets the player to move do."""
    turns, draws, found = survey(game), turn_start(game).draws(), {}
    for n, draw in enumerate(draws):
        yield n / len(draws)
        found[draw] = turns.reach(draw)
    return found


def opponents(game: Game) -> list[str]:
    """Clockwise from the player to move."""
    side, turn = game.rules.side, game.state.turn
    seats = [(turn + n) % len(side) for n in range(len(side))]
    return [game.players[seat] for seat in seats if side[seat] != side[turn]]


def danger(game: Game, *, by: str | None = None, extra_throws: int = 0) -> dict[str, Fraction]:
    """The threat map: the chance that a piece of the player to move can be hit on each square; safe ones are left out.

    On an opponent's square, it is the chance once that piece has gone back; left out, if it cannot be hit.
    With dice, `by` is one opponent, or by default any of them; `extra_throws=1` adds the throw after a double.
    With cards, it is by default the next opponent.
    """
    return Chances(finish(endangering(a_game(game), by, extra_throws)))


def endangering(game: Game, by: str | None, extra_throws: int) -> Work[dict[str, Fraction]]:
    with within("by"):
        seats = [game.rules.seat_of(colour) for colour in opponents(game)]
        if by is not None:
            seats = [game.rules.seat_of(parsing.one_of(parsing.colour(by), opponents(game)))]
    with within("extra_throws"):
        extra_throws = parsing.whole(extra_throws, 0, 1)
        if extra_throws and not spec_of(game).extra_throws:
            raise InvalidInput("other-game")
    attackers = seats[:1] if game.rules.kit.hands else seats
    return (spec_of(game).danger or danger_by_listing)(game.rules, turn_start(game).state, attackers, extra_throws)
