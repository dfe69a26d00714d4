"""The best play in a small ending of two players with dice: dynamic programming over every position it can reach."""

from collections.abc import Generator
from dataclasses import dataclass

from explorer.analysis.jobs import finish
from explorer.engine import limits
from explorer.engine.errors import InvalidInput
from explorer.engine.game import Game, a_game
from explorer.engine.state import State
from explorer.files.positions import setting
from explorer.kits.dice import rolls

Key = tuple[int, tuple[int, ...]]


@dataclass(frozen=True)
class Ending:
    """Answers for the game that was solved, and for any that follows from it."""

    _numbers: dict[Key, int]
    _first_wins: list[float]
    _setting: dict[str, object]

    def __len__(self) -> int:
        return len(self._first_wins)

    def chance(self, game: Game, colour: str) -> float:
        """The chance that `colour` wins if both play their best."""
        if self._solved(game).roll and not game.winners:
            return self.chance(self.best(game), colour)
        if (number := self._numbers.get((game.state.turn, game.rules.key(game.state)))) is None:
            raise InvalidInput("other-position")
        first = self._first_wins[number]
        return first if game.rules.seat_of(colour) == 0 else 1 - first

    def best(self, game: Game) -> Game:
        """The game after the best way to play its roll."""
        if self._solved(game).waiting or game.winners or game.may_skip:
            return game.skip()
        options = [game.after(*steps) for steps, _ in game.rules.whole_turns(game.state)]
        return max(options, key=lambda after: self.chance(after, game.turn))

    def _solved(self, game: Game) -> Game:
        if setting(a_game(game).rules) != self._setting:
            raise InvalidInput("other-position")
        return game


def solve_ending(game: Game) -> Ending:
    return finish(solving(a_game(game)))


def solving(game: Game) -> Generator[None, None, Ending]:
    rules = game.rules
    if not rules.kit.count or len(rules.players) != 2 or game.state.rest:
        raise InvalidInput("not-ending")
    tables: list[State] = []
    numbers: dict[Key, int] = {}

    def number(state: State) -> int:
        key = state.turn, rules.key(state)
        if key not in numbers:
            if len(tables) >= limits.ENDING_POSITIONS:
                raise InvalidInput("big-ending", limit=limits.ENDING_POSITIONS)
            numbers[key] = len(tables)
            tables.append(state.copy())
        return numbers[key]

    def ends(state: State) -> set[int]:
        if found := {number(after) for _, after in rules.whole_turns(state)}:
            return found
        passed = state.copy()
        rules.skip(passed, None)
        return {number(passed)}

    number(game.state)
    ways_of = rolls(rules.kit.count)
    throws = sum(ways_of.values())
    choices: list[list[tuple[int, tuple[int, ...]]]] = []
    for state in tables:
        found: dict[tuple[int, ...], int] = {}
        for roll, ways in ways_of.items() if state.winner < 0 else ():
            state.roll = roll
            group = tuple(sorted(ends(state)))
            found[group] = found.get(group, 0) + ways
        choices.append([(ways, group) for group, ways in found.items()])
        yield
    wins = [0.5 if state.winner < 0 else float(state.winner == 0) for state in tables]
    togo = [rules.board.distances(rules.board.homes(colour)) for colour in rules.players]
    order = sorted(
        range(len(tables)), key=lambda n: sum(togo[rules.seat[p]].get(s, 0) for p, s in enumerate(tables[n].where))
    )
    for _ in range(5000):
        change = 0.0
        for n in order:
            if choices[n]:
                best = min if tables[n].turn else max
                value = sum([ways * best(map(wins.__getitem__, group)) for ways, group in choices[n]]) / throws
                change, wins[n] = max(change, abs(value - wins[n])), value
        if change < 1e-11:
            break
        yield
    return Ending(numbers, wins, setting(rules))
