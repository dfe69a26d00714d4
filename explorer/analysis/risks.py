"""The risk to the pieces of one side where they stand, from all who play before its next turn."""

from fractions import Fraction

from explorer.analysis import exact
from explorer.analysis.jobs import Work, part_of
from explorer.analysis.one_roll import any_of
from explorer.engine.game import Game
from explorer.engine.spec import spec_of


def risks(game: Game) -> Work[dict[str, Fraction]]:
    """For the side to move. Safe pieces are left out. With hands and several opponents, it is an estimate."""
    rules, state, opponents = game.rules, game.state, exact.opponents(game)
    own = [state.where[piece] for seat in rules.team[state.turn] for piece in rules.pieces[seat]]
    maps = []
    for n, by in enumerate(opponents):
        if spec_of(game).danger:
            mapping = exact.endangering(game, by, 0)
        else:  # from the laws alone, a whole map would take minutes
            mapping = exact.danger_by_listing(rules, state, [rules.seat_of(by)], 0, only=own)
        maps.append((yield from part_of(mapping, n, len(opponents))))
    found = {name: [one[name] for one in maps if one.get(name)] for name in (rules.board.ids[s] for s in own)}
    return {name: any_of(chances) for name, chances in found.items() if chances}
