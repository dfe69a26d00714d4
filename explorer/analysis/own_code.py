"""A user's own strategy or law: what it is shown, what is checked, and short messages for its faults."""

import json
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from random import Random

from explorer.engine.errors import InvalidInput, quote
from explorer.engine.game import Game, turn_start
from explorer.engine.kit import State
from explorer.engine.moves import Move, Refusal, Step
from explorer.engine.rules import Rules
from explorer.engine.spec import spec_of
from explorer.files import positions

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
            if (card := rules.read_using(answer)) in state.hand:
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
