"""The best play in a small ending of two players with dice: dynamic programming over every position it can reach."""

from dataclasses import dataclass, field
from math import inf, log

from explorer.analysis.jobs import Work, finish
from explorer.analysis.search import WIDE, ranked_turns
from explorer.engine import Game, InvalidInput, Rules, State, a_game, limits, spec_of
from explorer.engine.chances import Solved
from explorer.files.positions import setting
from explorer.kits.dice import rolls


@dataclass(frozen=True, eq=False)
class Ending:
    """Answers for the game that was solved, and for any that follows from it."""

    _rules: Rules = field(repr=False)
    _first_wins: Solved = field(repr=False)

    def __len__(self) -> int:
        return len(self._first_wins)

    def chance(self, game: Game, colour: str) -> float:
        """The chance that `colour` wins if both play their best."""
        if self._solved(game).roll and not game.winners:
            return self.chance(self.best(game), colour)
        return self.chances(game.state)[game.rules.seat_of(colour)]

    def best(self, game: Game) -> Game:
        """The game after the best way to play its roll."""
        if self._solved(game).waiting or game.winners or game.may_skip:
            return game.skip()
        return game.after(*ranked_turns(game.rules, game.state, WIDE, self.log_odds)[0].steps)

    def covers(self, rules: Rules, state: State) -> bool:
        same_game = rules is self._rules or setting(rules) == setting(self._rules)
        return same_game and (state.turn, rules.key(state)) in self._first_wins and not state.rest

    def chances(self, state: State) -> list[float]:
        """Each seat's, before the throw."""
        key = state.turn, self._rules.key(state)
        first = float(not state.winner) if state.winner >= 0 else self._first_wins.get(key)
        if first is None:
            raise InvalidInput("other-position")
        return [first, 1 - first]

    def log_odds(self, state: State, seat: int) -> float:
        if state.rest:  # half a turn has no value of its own, and the search is wide enough to need none
            return 0.0
        chance = self.chances(state)[seat]
        return log(chance / (1 - chance)) if 0 < chance < 1 else inf if chance > 0 else -inf

    def _solved(self, game: Game) -> Game:
        if setting(a_game(game).rules) != setting(self._rules):
            raise InvalidInput("other-position")
        return game


def solve_ending(game: Game) -> Ending:
    return finish(solving(a_game(game)))


def solving(game: Game) -> Work[Ending]:
    rules = game.rules
    if not rules.kit.count or len(rules.players) != 2 or game.state.rest:
        raise InvalidInput("not-ending")
    own_way = solver(rules, game.state) if (solver := spec_of(game).ending) and not game.winners else None
    return Ending(rules, (yield from own_way or by_the_rules(rules, game.state)))


def by_the_rules(rules: Rules, start: State) -> Work[Solved]:
    """List every turn of every position that can follow, then improve their values until none changes."""
    states: list[State] = []
    numbers: dict[tuple[int, tuple[int, ...]], int] = {}

    def number(state: State) -> int:
        key = state.turn, rules.key(state)
        if key not in numbers:
            if len(states) >= limits.ENDING_POSITIONS:
                raise InvalidInput("big-ending", limit=limits.ENDING_POSITIONS)
            numbers[key] = len(states)
            states.append(state.copy())
        return numbers[key]

    def ends(state: State) -> set[int]:
        if found := {number(after) for _, after in rules.whole_turns(state)}:
            return found
        passed = state.copy()
        rules.skip(passed, None)
        return {number(passed)}

    number(start)
    ways_of = rolls(rules.kit.count)
    throws = sum(ways_of.values())
    choices: list[list[tuple[int, tuple[int, ...]]]] = []
    for state in states:
        found: dict[tuple[int, ...], int] = {}
        for roll, ways in ways_of.items() if state.winner < 0 else ():
            state.roll = roll
            group = tuple(sorted(ends(state)))
            found[group] = found.get(group, 0) + ways
        choices.append([(ways, group) for group, ways in found.items()])
        yield None
    wins = [0.5 if state.winner < 0 else float(state.winner == 0) for state in states]
    togo = [rules.board.distances(rules.board.homes(colour)) for colour in rules.players]
    order = sorted(
        range(len(states)), key=lambda n: sum(togo[rules.seat[p]].get(s, 0) for p, s in enumerate(states[n].where))
    )
    for _ in range(5000):
        change = 0.0
        for n in order:
            if choices[n]:
                best = min if states[n].turn else max
                value = sum([ways * best(map(wins.__getitem__, group)) for ways, group in choices[n]]) / throws
                change, wins[n] = max(change, abs(value - wins[n])), value
        if change < 1e-11:
            break
        yield None
    return dict(zip(numbers, wins, strict=True))
