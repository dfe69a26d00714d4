"""Chances counted the long way: every throw or card, and every turn of each, through the public `Game`."""

from collections import Counter
from fractions import Fraction
from itertools import product

from explorer import Game
from explorer.kits.cards import RANKS

THROWS = list(product(range(1, 7), repeat=2))
HOMES = ("finish", "goal")


def side_of(game, colour):
    return next(side for side in game.rules.sides if colour in side)


def moves_with(game, draw, colour=None):
    """Every move of every legal turn with this throw or card."""
    state = game.state.copy()
    state.turn = game.players.index(colour or game.turn)
    start = Game(game.rules, state).given(draw)
    firsts = start.moves()
    return firsts + [second for first in firsts if first.step.rest for second in start.play(first).moves()]


def every_draw(game, colour=None):
    if game.name == "pegs":
        return {rank: moves_with(game, rank, colour) for rank in RANKS}
    rolls = {(a, b): moves_with(game, (a, b), colour) for a, b in THROWS if a <= b}
    return {throw: rolls[min(throw), max(throw)] for throw in THROWS}


def happens(game, moves, event, square=""):
    ours, kinds = side_of(game, game.turn), game.graph.nodes(data="kind")
    sent_back = [hit for move in moves for hit in move.sent_back]
    return {
        "land": any(move.target == square for move in moves),
        "capture": any(hit.colour not in ours for hit in sent_back),
        "hit": any(hit.colour in ours and square in ("", hit.source) for hit in sent_back),
        "lose": not moves,
        "home": any(kinds[move.target] in HOMES and kinds[move.source] not in HOMES for move in moves),
    }[event]


def unseen(game):
    return list((game.rules.kit.pack - Counter([*game.hand, *game.state.discards])).elements())


def chance(game, draws, event, square=""):
    """`draws` is `every_draw`: for a hit, the opponent's."""
    good = {draw for draw, moves in draws.items() if happens(game, moves, event, square)}
    if game.name == "sniggle":
        return Fraction(len(good), 36)
    pile = unseen(game)
    if event != "hit":
        needs = all if event == "lose" else any
        return Fraction(sum(needs(card in good for card in (*game.hand, drawn)) for drawn in pile), len(pile))
    missed, misses = Fraction(1), sum(card not in good for card in pile)
    for n in range(game.rules.kit.full_hand):
        missed *= Fraction(max(0, misses - n), len(pile) - n)
    return 1 - missed
