"""Questions on the rules that no single move shows: setting up, who starts, whose turn it is."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from explorer.engine.game import Game
from explorer.engine.kit import highest, who_starts
from explorer.files.positions import new_game
from explorer.kits.cards import Cards


class SetupQuestion(NamedTuple):
    """`options` and `answer` are numbers, colours, or "yes", "no" and "tie". The reason is the sentence `why-WHY`."""

    options: list[str]
    answer: str
    why: str
    facts: dict[str, object]
    throws: dict[str, list[int]] | None = None


def _number(right: int, seed: int, why: str, **facts: object) -> SetupQuestion:
    low = max(1, right - seed % 4)
    return SetupQuestion([str(n) for n in range(low, low + 4)], str(right), why, {"n": right, **facts})


def _pawns(game: Game, seed: int) -> SetupQuestion:
    return _number(len(game.rules.pieces[game.state.turn]), seed, "pawns")


def _all_pawns(game: Game, seed: int) -> SetupQuestion:
    each = " + ".join(str(len(own)) for own in game.rules.pieces)
    return _number(len(game.state.where), seed, "all-pawns", each=each)


def _most_players(game: Game, seed: int) -> SetupQuestion:
    return _number(min(game.rules.spec.most_players, len(game.rules.board_spec.colours())), seed, "most-players")


def _starts(game: Game, seed: int) -> SetupQuestion:
    throws = who_starts(game.players, Random(f"{seed}/quiz").random)[0]
    first, *tied = highest(throws)
    facts = {"colour": first, "n": sum(throws[first])}
    return SetupQuestion([*game.players, "tie"], "tie" if tied else first, "tie" if tied else "starts", facts, throws)


def _next(game: Game, _: int) -> SetupQuestion:
    after = next((state for _, state in game.rules.whole_turns(game.state)), None) or game.skip().state
    colour = game.players[after.turn]
    return SetupQuestion(list(game.players), colour, "again" if colour == game.turn else "next", {"colour": colour})


def _skip(game: Game, _: int) -> SetupQuestion:
    why = "must-play" if not game.may_skip else "may-skip" if game.moves() else "stuck"
    return SetupQuestion(["yes", "no"], "yes" if game.may_skip else "no", why, {})


def _teammate(game: Game, _: int) -> SetupQuestion:
    """The next teammate clockwise."""
    teammate = game.players[game.rules.team[game.state.turn][1]]
    return SetupQuestion(
        [c for c in game.players if c != game.turn], teammate, "teammate", {"n": len(game.rules.teams)}
    )


def _dealt(game: Game) -> int:
    return len(new_game(game.rules).hand)


def _all_cards(game: Game, seed: int) -> SetupQuestion:
    each, players = _dealt(game), len(game.players)
    return _number(each * players, seed, "all-cards", each=each, players=players)


def _choice(game: Game, seed: int) -> SetupQuestion:
    draws_first = new_game(game.rules).waiting
    return _number(_dealt(game) + draws_first, seed, "choice" if draws_first else "draw-after", each=_dealt(game))


def _decks(game: Game, seed: int) -> SetupQuestion:
    assert isinstance(game.rules.kit, Cards)
    why = "own-decks" if game.rules.options.get("decks") else "decks"
    return _number(game.rules.kit.decks, seed, why, players=len(game.players))


SETUP_QUESTIONS: dict[str, Callable[[Game, int], SetupQuestion]] = {
    "pawns": _pawns,
    "all-pawns": _all_pawns,
    "most-players": _most_players,
    "fewest-players": lambda _, seed: _number(2, seed, "fewest-players"),
    "starts": _starts,
    "next": _next,
    "skip": _skip,
    "teammate": _teammate,
    "decks": _decks,
    "hand": lambda game, seed: _number(_dealt(game), seed, "hand"),
    "all-cards": _all_cards,
    "choice": _choice,
    "kept": lambda game, seed: _number(_dealt(game), seed, "kept"),
}
_ALIKE = {
    "pawns": ("all-pawns", "most-players", "fewest-players"),
    "hand": ("all-cards", "pawns"),
    "choice": ("kept",),
}


def alike(quiz: str) -> tuple[str, ...]:
    """This question, and the others on the same rule."""
    return quiz, *_ALIKE.get(quiz, ())
