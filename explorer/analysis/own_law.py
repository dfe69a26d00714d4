"""One law added or replaced by a user's functions. The changed game plays from its laws alone."""

import inspect
import re
import warnings
from collections.abc import Callable
from functools import lru_cache, wraps
from itertools import count
from typing import Any

from explorer.analysis.own_code import FAULTS, CodeFailed, cause_and_line
from explorer.engine import limits, parsing
from explorer.engine.errors import InvalidInput, quote, within
from explorer.engine.game import Game, a_game, turn_start
from explorer.engine.laws import CHECKS, Law, No
from explorer.engine.spec import GAMES, GameSpec, add_game, spec_of
from explorer.files import positions
from explorer.text import has, say

Method = Callable[..., Any]
REFUSING = (*CHECKS, "check_pass")
METHODS = (*REFUSING, "actions", "then", "plays_again", "has_won", "shapes")


def with_law(game: Game, rule: str, **methods: Method) -> Game:
    """The same position, in a game whose law `rule` is these functions, each named for a method of `Law`.

    A rule that the game has is replaced whole, and with no function it is left out. Any other is added.
    If the game goes on obeying a rule that is left out, a warning says why.
    A check forbids by returning the sentence that says why. The first docstring is the rule's text.
    """
    spec = spec_of(a_game(game))
    with within("rule"):
        known = [law.id for law in spec.laws]
        if not methods or str(rule).upper() in known:
            rule = parsing.one_of(rule, known)
        elif not (isinstance(rule, str) and re.fullmatch(r"[A-Za-z][A-Za-z0-9]{0,9}", rule)):
            raise InvalidInput("law-id", value=quote(rule))
    checked = tuple(_checked(name, function) for name, function in methods.items())
    if not methods:
        _warn_if_it_still_holds(game, rule)
    changed = _changed(spec, rule, checked)
    start, old = turn_start(game), game.rules
    board = None if old.board_spec is spec.own_board else old.board_spec
    rules = positions.make_rules(changed, board, old.players, old.teams, old.changes())
    state = rules.make_state(start.state.where[:], start.state.turn, old.kit.describe(start.state))
    return Game(rules, state, game.seed, None if game.length else game.opening)


def _warn_if_it_still_holds(game: Game, rule: str) -> None:
    """Some laws only describe or explain what the board, the engine or another law does."""
    laws = game.rules.spec.laws
    if has(f"left-out-{rule}", game.name) and laws[rule].mark != "own":
        warnings.warn(say(f"left-out-{rule}", game=game.name), stacklevel=3)
    elif laws[rule] not in laws.defining(*(name for name in METHODS if name != "shapes")):
        warnings.warn(say("left-out", rule=rule), stacklevel=3)


def _checked(name: str, function: object) -> tuple[str, Method]:
    name = parsing.one_of(name, METHODS)
    wanted = list(inspect.signature(getattr(Law, name)).parameters)[1:]
    fault = InvalidInput("law-function", method=name, arguments=", ".join(wanted))
    if not callable(function):
        raise fault
    try:
        inspect.signature(function).bind(*wanted)
    except TypeError:
        raise fault from None
    return name, function


def _guarded(rule: str, method: str, function: Method) -> Method:
    """The function as a law's method: a fault gets a short message, and a check's sentence becomes a `No`."""

    @wraps(function)
    def guarded(*asked: object) -> object:
        try:
            answer = function(*asked)
        except CodeFailed:  # from another law that this one asked
            raise
        except FAULTS as error:
            name = getattr(function, "__name__", method)
            raise CodeFailed("law-raised", rule=rule, name=name, **cause_and_line(error)) from error
        if method not in REFUSING or answer is None or isinstance(answer, No):
            return answer
        if not isinstance(answer, str):
            raise CodeFailed("law-sentence", rule=rule, value=quote(answer))
        return No("own-words", sentence=answer[: limits.CAPTION])

    return guarded


@lru_cache(maxsize=256)
def _changed(spec: GameSpec, rule: str, methods: tuple[tuple[str, Method], ...]) -> GameSpec:
    """The game with this law. It has a name of its own, so that no look-up by name finds the old laws."""
    old = next((law for law in spec.laws if law.id == rule), None)
    parts = {name: staticmethod(_guarded(rule, name, one)) for name, one in methods}
    law = type("OwnLaw", (Law,), {"id": rule, "mark": "own", "about": old.about if old else "", **parts})()
    functions = [function for _, function in methods]
    text = next(filter(None, map(inspect.getdoc, functions)), "")
    sentences = {f"rule-{rule}": " ".join(text.split())[: limits.CAPTION]}
    if old is None:
        title = getattr(functions[0], "__name__", "")
        sentences[f"title-{rule}"] = title.replace("_", " ").capitalize() if title.isidentifier() else rule
    stem = spec.name.partition("_changed")[0][:16]
    name = next(name for n in count(1) if (name := f"{stem}_changed{n}") not in GAMES)
    changed = spec.by_laws(name=name, laws=spec.laws.replacing(law), own_words={**spec.own_words, **sentences})
    add_game(changed)
    return changed
