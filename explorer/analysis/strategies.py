"""The computer's three levels: random, greedy (the most steps toward home) and coach; or a user's function."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from explorer.analysis.own_code import OwnStrategy
from explorer.analysis.search import NARROW, evaluator_of, ordered_steps, ranked_turns
from explorer.analysis.winning import valuer_of
from explorer.engine import parsing
from explorer.engine.errors import InvalidInput, quote
from explorer.engine.evaluator import steps_home
from explorer.engine.game import Game, a_game, turn_start
from explorer.engine.kit import Chance, State
from explorer.engine.moves import DieOrCard, Move, Step
from explorer.engine.rules import Rules

STRATEGIES = ("random", "greedy", "coach")
Strategy = str | Callable[[Game], Move]
Choice = tuple[Step, ...] | DieOrCard | None  # the steps to play; or else a card to discard, or a lost turn


def read_strategy(strategy: object, name: str = "") -> str | OwnStrategy:
    if callable(strategy):
        return OwnStrategy(name or str(getattr(strategy, "__name__", type(strategy).__name__)), strategy)
    if not isinstance(strategy, str):
        raise InvalidInput("strategy-kind", value=quote(repr(strategy)), known=", ".join(STRATEGIES))
    return parsing.one_of(strategy, STRATEGIES)


def named_strategies(strategies: Sequence[object]) -> tuple[tuple[str, ...], dict[str, str | OwnStrategy]]:
    """A name for each, and each by its name. A function is numbered if its name is another strategy's."""
    read = list(map(read_strategy, strategies))
    found: dict[str, str | OwnStrategy] = {one: one for one in read if isinstance(one, str)}
    names = []
    for one in read:
        name, count = one if isinstance(one, str) else one.name, 1
        while found.setdefault(name, one) != one and isinstance(one, OwnStrategy):
            count += 1
            name = f"{one.name} {count}"
        names.append(name)
    return tuple(names), found


def preparing(rules: Rules) -> Iterator[float]:
    """The coach's first estimate on a board takes a moment. This does that work in slices."""
    return evaluator_of(rules).preparing()


def _choose(rules: Rules, state: State, strategy: str, chance: Chance) -> Choice:
    if strategy == "coach":
        best = ranked_turns(rules, state)[0]
        return best.steps or best.discard
    home = steps_home(rules)
    own = [(piece, home[seat]) for seat in rules.team[state.turn] for piece in rules.pieces[seat]]

    def progress(after: State, _: int) -> float:
        # Ties fall at random, or two greedy players could repeat themselves for ever.
        return chance() - sum([steps.get(after.where[piece], 999) for piece, steps in own])

    moving = (turn.steps for turn in ranked_turns(rules, state, NARROW, progress) if turn.steps)
    return next(moving, None) or _any_card(state, chance)


def _any_card(state: State, chance: Chance) -> str | None:
    return state.hand[int(chance() * len(state.hand))] if state.hand else None


def _own_turn(rules: Rules, state: State, strategy: OwnStrategy, chance: Chance, game_number: int) -> None:
    """With no move, a function that does not choose its discard makes it as `greedy` does: at random."""
    if not rules.steps(state):
        rules.skip(state, strategy.discard(rules, state, game_number) or _any_card(state, chance))
        return
    start, played = state.copy(), list[Step]()
    while state.turns == start.turns:
        played.append(strategy.step(rules, start, played, game_number))
        rules.apply(state, played[-1])


def take_turn(rules: Rules, state: State, strategy: str | OwnStrategy, chance: Chance, game_number: int = 0) -> None:
    """Throw or draw, and play, in place."""
    if strategy == "random":
        rules.random_turn(state, chance)
    elif isinstance(strategy, OwnStrategy):
        rules.kit.get_ready(state, chance)
        _own_turn(rules, state, strategy, chance, game_number)
    else:
        rules.kit.get_ready(state, chance)
        if isinstance(choice := _choose(rules, state, strategy, chance), tuple):
            for step in choice:
                rules.apply(state, step)
        else:
            rules.skip(state, choice)
    while rules.kit.drawing_after(state):
        rules.kit.receive(state, rules.kit.sample(state, chance))


def computer_turn(game: Game, strategy: Strategy = "coach") -> Game:
    """The game after the computer has finished this turn, throwing or drawing as needed."""
    player = read_strategy(strategy)
    last = a_game(game).state.turns - game.rules.kit.drawing_after(game.state)
    while not game.winners and (game.state.turns == last or game.rules.kit.drawing_after(game.state)):
        if game.waiting:
            game = game.receive()
            continue
        chance = Random(f"{game.seed}/computer/{game.length}").random
        if player == "coach":
            best = valuer_of(game).turns(game.state)[0]
            choice: Choice = best.steps or best.discard
        elif player == "greedy":
            choice = _choose(game.rules, game.state, "greedy", chance)
        else:
            choice = _one_step(game, player, chance)
        game = game.after(*choice) if isinstance(choice, tuple) else game.skip(choice)
    return game


def _one_step(game: Game, player: str | OwnStrategy, chance: Chance) -> Choice:
    if not (steps := ordered_steps(game.rules, game.state)):
        chosen = None if isinstance(player, str) else player.discard(game.rules, game.state)
        return chosen or _any_card(game.state, chance)
    if isinstance(player, str):
        return (steps[int(chance() * len(steps))],)
    start = turn_start(game)
    played = [game.event.value.step] if start is not game and game.event else []
    return (player.step(game.rules, start.state, played),)
