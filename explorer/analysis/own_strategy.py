"""A user's function as a strategy: what it is shown, and what is said when it goes wrong."""

import json
import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from explorer.engine.errors import InvalidInput, quote
from explorer.engine.game import Game, turn_start
from explorer.engine.moves import Move, Refusal, Step
from explorer.engine.rules import Rules
from explorer.engine.spec import spec_of
from explorer.engine.state import State
from explorer.files import positions


class StrategyFailed(InvalidInput):
    def _render_traceback_(self) -> list[str]:
        """IPython shows this alone. The message has the student's line; the frames between are ours."""
        return [str(self)]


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
    given |= {colour: " ".join(squares) for colour, squares in start.pieces.items()} | {"turn": start.turn}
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
    name: str
    function: Callable[[Game], Move]

    def step(self, rules: Rules, state: State, played: Sequence[Step] = (), game_number: int = 0) -> Step:
        """Its next move, once `played` has been played from `table`. There must be a legal one."""

        def shown() -> Game:
            game = as_seen(rules, state, game_number).after(*played)
            game.seed += len(played)  # so that a random second move does not follow the first
            return game

        game = shown()
        legal = rules.steps(game.state)
        try:
            answer: object = self.function(game)
        except Exception as error:
            own_frames = traceback.extract_tb(error.__traceback__)[1:]
            line = str(own_frames[0].lineno) if own_frames else "1"
            cause = f"{type(error).__name__}: {error}"
            raise self._failed("strategy-raised", shown(), cause=cause, line=line) from error
        if isinstance(answer, Move) and answer.origin is game and answer.step in legal:
            return answer.step
        return self._meant(shown(), answer)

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

    def _failed(self, key: str, game: Game, **facts: str) -> StrategyFailed:
        return StrategyFailed(key, name=self.name, position=as_python(game), **facts)
