"""The coach: legal turns ranked by progress, safety and capture, and rollouts to test its advice."""

from dataclasses import dataclass, field
from random import Random

from explorer.analysis.jobs import Work, finish
from explorer.analysis.results import Estimate, share
from explorer.analysis.strategies import Strategy, judge, preparing, read_strategy, scored_turns, take_turn
from explorer.engine import limits, words
from explorer.engine.errors import within
from explorer.engine.game import Game, a_game
from explorer.engine.moves import Move
from explorer.text import listed, number, say

FIRST_PARTS = 60
ROLLOUT_TURNS = 10_000


@dataclass(frozen=True)
class Advice:
    """One way to play the turn. The gains are estimates, in the game's own unit: turns, holes or steps."""

    moves: tuple[Move, ...]
    game: Game = field(repr=False)
    score: float
    progress: float
    safety: float
    capture: float
    card: float

    def why(self, lang: str = "en") -> str:
        if self.game.winners:
            return say("advice-wins", lang)
        gains = {"progress": self.progress, "safety": self.safety, "capture": self.capture, "card": self.card}
        reasons = [
            say(f"advice-{name}-{'gain' if gain > 0 else 'loss'}", lang, n=number(abs(gain), lang), game=self.game.name)
            for name, gain in sorted(gains.items(), key=lambda item: -abs(item[1]))
            if abs(gain) >= 0.05 and (name != "card" or gain < -5)
        ]
        return say("advice-because", lang, reasons=listed(reasons, lang)) if reasons else say("advice-neutral", lang)

    def say(self, lang: str = "en") -> str:
        return " ".join([*(move.say(lang) for move in self.moves), self.why(lang)])

    def __str__(self) -> str:
        return self.say()


def advise(game: Game, top: int = 5) -> list[Advice]:
    """The best turns for the roll or hand, best first, one for each distinct outcome."""
    if not isinstance(top, int | float):
        with within("top"):
            top = words.whole(top, 0, 10**6)
    if a_game(game).waiting or game.winners:
        return []
    rules, coach = game.rules, judge(game.rules, game.table)
    found: dict[object, Advice] = {}
    for score, steps, after in sorted(scored_turns(rules, game.table, coach.score, FIRST_PARTS), key=lambda t: -t[0]):
        if len(found) >= top:
            break
        if (key := (rules.key(after), steps[0].using if game.hand else 0)) not in found:
            games = [game.after(*steps[: n + 1]) for n in range(len(steps))]
            moves = tuple(moment.event.value for moment in games if moment.event)
            found[key] = Advice(moves, games[-1], score, *coach.gains(after, steps[0].using))
    return list(found.values())


def advising(game: Game, top: int = 5) -> Work[list[Advice]]:
    """The same in slices: on a large board, the first advice takes seconds."""
    if not (game.waiting or game.winners):
        yield from preparing(game.rules, game.table)
    return advise(game, top)


def rollouts(game: Game, colour: str, games: int = 200, *, seed: int = 0, strategy: Strategy = "random") -> Estimate:
    """How often `colour` wins from here when everyone plays `strategy`. Cards that it cannot see are dealt afresh."""
    return finish(rolling_out(a_game(game), colour, games, seed, strategy))


def rolling_out(game: Game, colour: str, games: int, seed: int, strategy: Strategy) -> Work[Estimate]:
    rules, seat, wins = game.rules, game.rules.seat_of(colour), 0
    player, games = read_strategy(strategy), words.whole(games, 1, limits.GAMES)
    for n in range(games):
        chance = Random(f"{seed}/rollout/{n}").random
        table = rules.kit.shuffled(game.table, seat, chance)
        if table.rest and not isinstance(player, str):
            rules.apply(table, player.step(rules, table, (), n))
        elif table.rest:
            steps = rules.steps(table)
            rules.apply(table, steps[int(chance() * len(steps))])
        while table.winner < 0 and table.turns < game.table.turns + ROLLOUT_TURNS:
            take_turn(rules, table, player, chance, n)
            if not table.turns % 16:
                yield n / games
        wins += table.winner == rules.side[seat]
        yield (n + 1) / games
    return share(wins, games)
