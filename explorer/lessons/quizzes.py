"""Questions on the rules that no single move shows: setting up, who starts, whose turn it is."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from explorer.engine.game import Game
from explorer.engine.kit import highest, who_starts
from explorer.files.positions import new_game
from explorer.kits.cards import Cards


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
    after = next((table for _, table in game.rules.whole_turns(game.table)), None) or game.skip().table
    return Quiz(list(game.players), game.players[after.turn])


def _teammate(game: Game, _: int) -> Quiz:
    """The next teammate clockwise."""
    return Quiz([c for c in game.players if c != game.turn], game.players[game.rules.team[game.table.turn][1]])


def _choice(game: Game, seed: int) -> Quiz:
    fresh = new_game(game.rules)
    return _number(len((fresh.draw() if fresh.waiting else fresh).hand), seed)


def _decks(game: Game, seed: int) -> Quiz:
    assert isinstance(game.rules.kit, Cards)
    return _number(game.rules.kit.decks, seed)


QUIZZES: dict[str, Callable[[Game, int], Quiz]] = {
    "pawns": lambda game, seed: _number(len(game.rules.pieces[game.table.turn]), seed),
    "starts": _starts,
    "next": _next,
    "skip": lambda game, _: Quiz(["yes", "no"], "yes" if game.may_skip else "no"),
    "teammate": _teammate,
    "decks": _decks,
    "hand": lambda game, seed: _number(len(new_game(game.rules).hand), seed),
    "choice": _choice,
}
