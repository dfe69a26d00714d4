"""Questions on the rules that no single move shows: setting up, who starts, whose turn it is."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from explorer.engine.game import Game
from explorer.engine.rules import highest, who_starts
from explorer.files.positions import new_game
from explorer.games.pegs.rules import PegsRules


class Quiz(NamedTuple):
    """`options` and `answer` are numbers, colours, or "yes", "no" and "tie"."""

    options: list[str]
    answer: str
    throws: dict[str, list[int]] | None = None


def _number(right: int, seed: int) -> Quiz:
    low = max(1, right - seed % 4)
    return Quiz([str(n) for n in range(low, low + 4)], str(right))


def _starts(game: Game, seed: int) -> Quiz:
    throws = who_starts(game.players, Random(f"{seed}/quiz").random)[0]
    best = highest(throws)
    return Quiz([*game.players, "tie"], best[0] if len(best) == 1 else "tie", throws)


def _next(game: Game, _: int) -> Quiz:
    after: Any = next((table for _, table in game.rules.whole_turns(game.table)), None) or game.skip().table
    return Quiz(list(game.players), game.players[after.turn])


def _teammate(game: Game, _: int) -> Quiz:
    """The next teammate clockwise."""
    return Quiz([c for c in game.players if c != game.turn], game.players[_pegs(game).team[game.table.turn][1]])


def _choice(game: Game, seed: int) -> Quiz:
    fresh = new_game(game.rules)
    return _number(len((fresh.draw() if fresh.waiting else fresh).hand), seed)


def _pegs(game: Game) -> PegsRules:
    assert isinstance(game.rules, PegsRules)
    return game.rules


QUIZZES: dict[str, tuple[tuple[str, ...], Callable[[Game, int], Quiz]]] = {
    "pawns": (("S1",), lambda game, seed: _number(len(game.rules.pieces[game.table.turn]), seed)),
    "starts": (("S3", "P4"), _starts),
    "next": (("S8",), _next),
    "skip": (("S13", "P7"), lambda game, _: Quiz(["yes", "no"], "yes" if game.may_skip else "no")),
    "teammate": (("P1",), _teammate),
    "decks": (("P2",), lambda game, seed: _number(_pegs(game).decks, seed)),
    "hand": (("P3",), lambda game, seed: _number(len(new_game(game.rules).hand), seed)),
    "choice": (("P5",), _choice),
}
