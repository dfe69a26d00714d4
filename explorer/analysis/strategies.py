"""The computer's three levels: random, greedy (the most steps toward home) and coach; or a user's function."""

from collections.abc import Callable, Sequence
from random import Random

from explorer.analysis.own_code import OwnStrategy
from explorer.analysis.search import NARROW, ordered_steps, quick_turn, ranked_turns
from explorer.analysis.winning import played, valuer_of
from explorer.engine import Game, InvalidInput, Move, Rules, State, Step, a_game, parsing, quote
from explorer.engine.evaluator import steps_home
from explorer.engine.kit import Chance

STRATEGIES = ("random", "greedy", "coach")
Strategy = str | Callable[[Game], Move]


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


def _greedy(rules: Rules, state: State, chance: Chance) -> tuple[Step, ...]:
    home = steps_home(rules)
    own = [(piece, home[seat]) for seat in rules.team[state.turn] for piece in rules.pieces[seat]]

    def progress(after: State, _: int) -> float:
        # Ties fall at random, or two greedy players could repeat themselves for ever.
        return chance() - sum([steps.get(after.where[piece], 999) for piece, steps in own])

    return next((turn.steps for turn in ranked_turns(rules, state, NARROW, progress) if turn.steps), ())


def _any_card(state: State, chance: Chance) -> str | None:
    return state.hand[int(chance() * len(state.hand))] if state.hand else None


def _own_turn(rules: Rules, state: State, strategy: OwnStrategy, chance: Chance, game_number: int) -> None:
    """With no move, a function that does not choose its discard makes it as `greedy` does: at random."""
    if not rules.steps(state):
        rules.skip(state, strategy.discard(rules, state, game_number) or _any_card(state, chance))
        return
    start, steps = state.copy(), list[Step]()
    while state.turns == start.turns:
        steps.append(strategy.step(rules, start, steps, game_number))
        rules.apply(state, steps[-1])


def take_turn(rules: Rules, state: State, strategy: str | OwnStrategy, chance: Chance, game_number: int = 0) -> None:
    """Throw or draw, and play, in place."""
    if strategy == "random":
        rules.random_turn(state, chance)
    elif isinstance(strategy, OwnStrategy):
        rules.kit.get_ready(state, chance)
        _own_turn(rules, state, strategy, chance, game_number)
    else:
        rules.kit.get_ready(state, chance)
        best = quick_turn(rules, state) if strategy == "coach" else None
        for step in (steps := best.steps if best else _greedy(rules, state, chance)):
            rules.apply(state, step)
        if not steps:
            rules.skip(state, best.discard if best else _any_card(state, chance))
    while rules.kit.drawing_after(state):
        rules.kit.receive(state, rules.kit.sample(state, chance))


def computer_turn(game: Game, strategy: Strategy = "coach") -> Game:
    """The game after the computer has finished this turn, throwing or drawing as needed."""
    player = read_strategy(strategy)
    last = a_game(game).state.turns - game.rules.kit.drawing_after(game.state)
    while not game.winners and (game.state.turns == last or game.rules.kit.drawing_after(game.state)):
        chance = Random(f"{game.seed}/computer/{game.length}").random
        if game.waiting:
            game = game.receive()
        elif isinstance(player, OwnStrategy):
            game = player.play(game)
        elif player == "coach":
            game = played(game, valuer_of(game).turns(game.state)[0])
        elif not (steps := ordered_steps(game.rules, game.state)):
            game = game.skip(_any_card(game.state, chance))
        elif player == "greedy":
            game = game.after(*_greedy(game.rules, game.state, chance))
        else:
            game = game.after(steps[int(chance() * len(steps))])
    return game
