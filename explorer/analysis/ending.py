"""The best play in a small two-player Sniggle ending: dynamic programming over every position it can reach."""

from collections.abc import Generator
from dataclasses import dataclass

from explorer.analysis.dice_odds import WAYS, Roll
from explorer.analysis.jobs import finish
from explorer.engine import limits
from explorer.engine.errors import InvalidInput
from explorer.engine.game import Game
from explorer.games.sniggle.rules import SniggleRules, SniggleTable
from explorer.games.sniggle.tables import DICE

Key = tuple[int, tuple[int, ...]]


@dataclass(frozen=True)
class Ending:
    """Answers for the game that was solved, and for any that follows from it."""

    _numbers: dict[Key, int]
    _first_wins: list[float]

    def __len__(self) -> int:
        return len(self._first_wins)

    def chance(self, game: Game, colour: str) -> float:
        """The chance that `colour` wins if both play their best."""
        if game.roll and not game.winners:
            return self.chance(self.best(game), colour)
        first = self._first_wins[self._numbers[game.table.turn, game.rules.key(game.table)]]
        return first if game.rules.seat_of(colour) == 0 else 1 - first

    def best(self, game: Game) -> Game:
        """The game after the best way to play its roll."""
        if game.waiting or game.winners or game.may_skip:
            return game.skip()
        options = [game.after(*steps) for steps, _ in game.rules.whole_turns(game.table)]
        return max(options, key=lambda after: self.chance(after, game.turn))


def solve_ending(game: Game) -> Ending:
    return finish(solving(game))


def solving(game: Game) -> Generator[None, None, Ending]:
    rules = game.rules
    if not isinstance(rules, SniggleRules) or len(rules.players) != 2 or game.table.rest:
        raise InvalidInput("not-ending")
    assert isinstance(game.table, SniggleTable)
    tables: list[SniggleTable] = []
    numbers: dict[Key, int] = {}

    def number(table: SniggleTable, turn: int) -> int:
        key = turn, rules.key(table)
        if key not in numbers:
            if len(tables) >= limits.ENDING_POSITIONS:
                raise InvalidInput("big-ending", limit=limits.ENDING_POSITIONS)
            numbers[key] = len(tables)
            tables.append(table.copy())
            tables[-1].turn = turn
        return numbers[key]

    def ends(table: SniggleTable, roll: Roll) -> list[SniggleTable]:
        table.roll = roll
        return [after for _, after in rules.whole_turns(table)]

    number(game.table, game.table.turn)
    choices: list[list[tuple[int, tuple[int, ...]]]] = []
    for table in tables:
        found: dict[tuple[int, ...], int] = {}
        seat = table.turn
        alone = {die: ends(table, (die, die)) for die in DICE} if len(table.playing[seat]) == 1 else {}
        passed = {die: {number(t, t.turn if t.winner >= 0 else 1 - seat) for t in ts} for die, ts in alone.items()}
        for (a, b), ways in WAYS.items() if table.winner < 0 else ():
            # S5: the last pawn's choices for a roll are its choices for either die.
            options = (
                passed[a] | passed[b]
                if alone and a != b
                else {number(t, t.turn) for t in alone.get(a) or ends(table, (a, b))}
            )
            group = tuple(sorted(options or {number(table, seat if a == b else 1 - seat)}))
            found[group] = found.get(group, 0) + ways
        choices.append([(ways, group) for group, ways in found.items()])
        yield
    wins = [0.5 if table.winner < 0 else float(table.winner == 0) for table in tables]
    togo = [rules.board.distances(rules.board.squares("finish", colour)) for colour in rules.players]
    order = sorted(
        range(len(tables)), key=lambda n: sum(togo[rules.seat[p]].get(s, 0) for p, s in enumerate(tables[n].where))
    )
    for _ in range(5000):
        change = 0.0
        for n in order:
            if choices[n]:
                best = min if tables[n].turn else max
                value = sum([ways * best(map(wins.__getitem__, group)) for ways, group in choices[n]]) / 36
                change, wins[n] = max(change, abs(value - wins[n])), value
        if change < 1e-11:
            break
        yield
    return Ending(numbers, wins)
