"""A user's own strategy or law: what it is shown, what is checked, and short messages for its faults."""

import inspect
import json
import re
import traceback
import warnings
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial, wraps
from itertools import count
from random import Random
from typing import Any

from explorer.engine import (
    GAMES,
    Game,
    GameSpec,
    InvalidInput,
    Move,
    Refusal,
    Rules,
    State,
    Step,
    a_game,
    limits,
    parsing,
    quote,
    spec_of,
    turn_start,
    within,
)
from explorer.engine.laws import CHECKS, Law, No
from explorer.engine.spec import add_game
from explorer.files import positions
from explorer.text import has, say

FAULTS = (Exception, SystemExit)
"""What a user's function may raise. An interrupt is not its fault."""
LONGEST_CAUSE = 300


class CodeFailed(InvalidInput):
    """A user's function raised, or returned something that makes no sense."""

    def _render_traceback_(self) -> list[str]:
        """IPython shows this alone. The message has the user's line; the frames between are ours."""
        return [str(self)]


def cause_and_line(error: BaseException) -> dict[str, str]:
    """For an error caught around a call: its kind and words, and the last line reached in the called code's file."""
    frames = traceback.extract_tb(error.__traceback__)[1:]
    lines = [frame.lineno for frame in frames if frame.filename == frames[0].filename]
    if isinstance(error, SyntaxError) and not lines:
        return {"cause": f"{type(error).__name__}: {error.msg}", "line": str(error.lineno or 1)}
    words = "".join(c if c.isprintable() else " " for c in str(error)[:LONGEST_CAUSE])
    return {"cause": ": ".join(filter(None, (type(error).__name__, words))), "line": str(lines[-1] if lines else 1)}


def as_seen(rules: Rules, state: State, game_number: int = 0) -> Game:
    """The position with no history, a seed of its own, and the hidden cards dealt afresh.

    It is made only from what the player to move can see, so nothing in it can give the rest away.
    """
    rng = Random(f"{game_number}/{state.turns}/{state.where}/{state.roll}/{state.hand}")
    return Game(rules, rules.kit.shuffled(state, state.turn, rng.random), rng.getrandbits(62))


def as_python(game: Game) -> str:
    """The call that sets this position up, for a student to paste."""
    start, spec = turn_start(game), spec_of(game)
    given = {key: value for key, value in positions.setting(game.rules).items() if key != "game"}
    # In the engine's order, so that the pasted position lists its moves as this one did.
    for colour, pieces in zip(game.players, game.rules.pieces, strict=True):
        given[colour] = " ".join(game.rules.name(start.state.where[piece]) for piece in pieces)
    given["turn"] = start.turn
    given |= {"hand": list(start.hand)} if start.hand else {"roll": list(start.roll)}
    if given["board"] == spec.usual_board:
        del given["board"]
    written = {key: repr(value) if key == "rules" else json.dumps(value) for key, value in given.items()}
    if isinstance(given.get("board"), dict):
        written["board"] = "..."  # the user's own, too long to repeat
    call = f"{game.name}({', '.join(f'{key}={value}' for key, value in written.items())})"
    if start is not game and game.event:
        first = game.event.value
        call += f'.play("{first.source}", "{first.target}", {spec.kit.thing}={json.dumps(first.using)})'
    return call


@dataclass(frozen=True)
class OwnStrategy:
    """A function that chooses a move. If it has an attribute `discard`, that function chooses the card to discard."""

    name: str
    function: Callable[[Game], Move]

    def step(self, rules: Rules, state: State, played: Sequence[Step] = (), game_number: int = 0) -> Step:
        """Its next move, once `played` has been played from `state`. There must be a legal one."""

        def shown() -> Game:
            game = as_seen(rules, state, game_number).after(*played)
            game.seed += len(played)  # so that a random second move does not follow the first
            return game

        game = shown()
        legal = rules.steps(game.state)
        answer = self._call(self.function, game, shown)
        if isinstance(answer, Move) and answer.origin is game and answer.step in legal:
            return answer.step
        return self._meant(shown(), answer)

    def discard(self, rules: Rules, state: State, game_number: int = 0) -> str | None:
        """The card that it gives up when it has no move; None if it leaves that to chance, or has no cards."""
        choose = getattr(self.function, "discard", None)
        if not (state.hand and callable(choose)):
            return None
        shown = partial(as_seen, rules, state, game_number)
        answer = self._call(choose, shown(), shown)
        with suppress(InvalidInput):
            if (card := rules.kit.read_using(answer)) in state.hand:
                return str(card)
        raise self._failed("strategy-discard", shown(), value=quote(repr(answer)))

    def play(self, game: Game, game_number: int = 0) -> Game:
        """The game after one move, a discard or a lost turn. The dice must be thrown, or the card drawn."""
        rules, start = game.rules, turn_start(game)
        if start is not game and game.event:
            return game.after(self.step(rules, start.state, [game.event.value.step], game_number))
        if rules.steps(game.state):
            return game.after(self.step(rules, game.state, (), game_number))
        card = self.discard(rules, game.state, game_number)
        if game.hand and card is None:
            card = Random(f"{game.seed}/discard/{game.length}").choice(game.hand)
        return game.skip(card)

    def _call(self, function: Callable[[Game], object], game: Game, shown: Callable[[], Game]) -> object:
        """`shown` makes the position afresh for the message, since the function may have changed its own."""
        try:
            return function(game)
        except FAULTS as error:
            raise self._failed("strategy-raised", shown(), **cause_and_line(error)) from error

    def _meant(self, game: Game, answer: object) -> Step:
        """A move that was listed in another position will do, if it is legal in this one."""
        if isinstance(answer, Refusal):
            raise self._failed("strategy-refused", game, rule=answer.rule)
        if not isinstance(answer, Move):
            raise self._failed("strategy-answer", game, value=quote(repr(answer)))
        asked = answer.source, answer.target, answer.using
        if alike := [move.step for move in game.moves() if (move.source, move.target, move.using) == asked]:
            return next((step for step in alike if step[3:] == answer.step[3:]), alike[0])
        try:
            rule = next((way.rule for way in game.ways(*asked) if isinstance(way, Refusal)), game.rules.TURN_RULE)
        except InvalidInput:  # a move of another game or board
            rule = game.rules.TURN_RULE
        raise self._failed("strategy-illegal", game, move=f"{answer.source} → {answer.target}", rule=rule)

    def _failed(self, key: str, game: Game, **facts: str) -> CodeFailed:
        return CodeFailed(key, name=self.name, position=as_python(game), **facts)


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
