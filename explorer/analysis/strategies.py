"""The computer's three levels: random, greedy (the most steps toward home) and coach."""

from collections.abc import Callable
from random import Random

from explorer.engine import words
from explorer.engine.game import Game, a_game
from explorer.engine.judge import Judge, steps_home
from explorer.engine.kit import Chance
from explorer.engine.moves import Step, Using
from explorer.engine.rules import Rules
from explorer.engine.spec import spec_of
from explorer.engine.table import Table

STRATEGIES = ("random", "greedy", "coach")
BEAM = 10
"""A two-part turn is searched from this many first parts, the best ones taken alone."""
Score = Callable[[Table, Using], float]
Turn = tuple[float, tuple[Step, ...], Table]


def judge(rules: Rules, table: Table) -> Judge:
    return (spec_of(rules).judge or Judge)(rules, table)


def _steps(rules: Rules, table: Table) -> list[Step]:
    """In an order that depends on the position alone, so that a reopened game goes on as it would have."""
    return sorted(rules.steps(table), key=lambda s: (s[1:], rules.seat[s.piece], rules.name(table.where[s.piece])))


def scored_turns(rules: Rules, table: Table, score: Score, beam: int) -> list[Turn]:
    def played(before: Table, steps: tuple[Step, ...]) -> Turn:
        after = before.copy()
        rules.apply(after, steps[-1])
        return round(score(after, steps[0].using), 9), steps, after

    firsts = [played(table, (step,)) for step in _steps(rules, table)]
    begun = sorted((turn for turn in firsts if turn[1][0].rest), key=lambda turn: -turn[0])[:beam]
    finished = [played(after, (*steps, second)) for _, steps, after in begun for second in _steps(rules, after)]
    return [turn for turn in firsts if not turn[1][0].rest] + finished


def _choose(rules: Rules, table: Table, strategy: str, chance: Chance) -> tuple[Step, ...] | Using | None:
    """The steps to play; or else the card to discard, or None for a lost turn."""
    cards = [using for using in rules.means(table) if isinstance(using, str)]
    if strategy == "coach":
        coach = judge(rules, table)
        turns = scored_turns(rules, table, coach.score, BEAM)
        spare = min(cards, key=coach.worth, default=None)
        best = max(turns, key=lambda turn: turn[0], default=None)
        if best and (spare is None or best[0] >= -coach.worth(spare) or not rules.may_skip(table)):
            return best[1]
        return spare
    home, side = steps_home(rules), rules.side[table.turn]
    own = [(piece, home[seat]) for piece, seat in enumerate(rules.seat) if rules.side[seat] == side]

    def progress(after: Table, _: Using) -> float:
        # Ties fall at random, or two greedy players could repeat themselves for ever.
        return chance() - (sum([steps.get(after.where[p], 999) for p, steps in own]) if strategy == "greedy" else 0)

    if turns := scored_turns(rules, table, progress, BEAM if strategy == "greedy" else 1):
        return max(turns, key=lambda turn: turn[0])[1]
    return cards[int(chance() * len(cards))] if cards else None


def take_turn(rules: Rules, table: Table, strategy: str, chance: Chance) -> None:
    """Throw or draw, and play, in place."""
    if strategy == "random":
        rules.random_turn(table, chance)
    else:
        rules.kit.get_ready(table, chance)
        if isinstance(choice := _choose(rules, table, strategy, chance), tuple):
            for step in choice:
                rules.apply(table, step)
        else:
            rules.skip(table, choice)
    while rules.kit.drawing_after(table):
        rules.receive(table, rules.kit.sample(table, chance))


def computer_turn(game: Game, strategy: str = "coach") -> Game:
    """The game after the computer has finished this turn, throwing or drawing as needed."""
    strategy = words.one_of(strategy, STRATEGIES)
    last = a_game(game).table.turns - game.rules.kit.drawing_after(game.table)
    while not game.winners and (game.table.turns == last or game.rules.kit.drawing_after(game.table)):
        if game.waiting:
            game = game.receive()
            continue
        chance = Random(f"{game.seed}/computer/{game.length}").random
        choice = (
            _random_step(game, chance) if strategy == "random" else _choose(game.rules, game.table, strategy, chance)
        )
        game = game.after(*choice) if isinstance(choice, tuple) else game.skip(choice)
    return game


def _random_step(game: Game, chance: Chance) -> tuple[Step, ...] | Using | None:
    if steps := _steps(game.rules, game.table):
        return (steps[int(chance() * len(steps))],)
    return game.hand[int(chance() * len(game.hand))] if game.hand else None
