"""The coach: legal turns ranked by progress, safety and capture, and rollouts to test its advice."""

from dataclasses import dataclass, field
from random import Random

from explorer.analysis.jobs import Work, finish
from explorer.analysis.results import Estimate, share
from explorer.analysis.strategies import Strategy, judge, preparing, read_strategy, scored_turns, take_turn
from explorer.engine import limits, parsing
from explorer.engine.errors import within
from explorer.engine.game import Game, a_game
from explorer.engine.judge import Judge, Shortcut
from explorer.engine.moves import DieOrCard, Move
from explorer.text import listed, number, say
from explorer.text.tables import Row, Tabular

FIRST_PARTS = 60
SCARCE = 5  # a card that is worth more is worth a mention
ROLLOUT_TURNS = 10_000


@dataclass(frozen=True)
class Advice:
    """One way to play the rest of the turn. The gains are estimates, in the game's own unit: turns, holes or steps.

    Advice to `discard` a card has no `moves`.
    """

    moves: tuple[Move, ...]
    game: Game = field(repr=False)
    score: float
    progress: float
    safety: float
    capture: float
    card: float
    discard: str | None = None
    _shortcut: Shortcut | None = field(default=None, repr=False)
    _spare: bool = field(default=False, repr=False)  # whether no card in the hand would be missed less

    @property
    def using(self) -> DieOrCard:
        return self.discard or self.moves[0].using

    def _gains(self) -> dict[str, float]:
        return {"progress": self.progress, "safety": self.safety, "capture": self.capture, "card": self.card}

    def what(self, lang: str = "en") -> str:
        if self.discard:
            return say("advice-discard", lang, card=self.discard, game=self.game.name)
        return " ".join(move.say(lang) for move in self.moves)

    def why(self, lang: str = "en") -> str:
        name, shortcut, gains = self.game.name, self._shortcut, self._gains()
        if self.game.winners:
            return say("advice-wins", lang)
        if self.discard:
            kind = "spare" if self._spare else "scarce" if self.card < -SCARCE else "useful"
            return say(f"advice-discard-{kind}", lang, game=name)
        if shortcut:
            gains["progress"] += shortcut.taken - shortcut.gained
        reasons = [
            say(f"advice-{part}-{'gain' if gain > 0 else 'loss'}", lang, n=number(abs(gain), lang), game=name)
            for part, gain in sorted(gains.items(), key=lambda item: -abs(item[1]))
            if abs(gain) >= 0.05 and (part != "card" or gain < -SCARCE)
        ]
        told = [say("advice-because", lang, reasons=listed(reasons, lang))] if reasons else []
        if shortcut and shortcut.gained:
            key = f"advice-shortcut-{'gain' if shortcut.gained > 0 else 'loss'}"
            held, worth = "yes" if shortcut.in_hand else "no", number(abs(shortcut.gained), lang, 0)
            told.append(say(key, lang, game=name, card=shortcut.card, held=held, n=worth))
        return " ".join(told) or say("advice-neutral", lang)

    def say(self, lang: str = "en") -> str:
        return f"{self.what(lang)} {self.why(lang)}"

    def __str__(self) -> str:
        return self.say()

    def row(self) -> Row:
        turn = ", ".join(f"{move.source} → {move.target}" for move in self.moves) or f"discard {self.discard}"
        figures = {"score": self.score} | self._gains()
        return {"turn": turn, "using": self.using} | {name: float(n) + 0 for name, n in figures.items()}


class Ranked(Tabular, list[Advice]):
    @property
    def rows(self) -> list[Row]:
        return [advice.row() for advice in self]


def advise(game: Game, top: int = 5, *, discards: bool = False) -> list[Advice]:
    """The best turns for the roll or hand, best first: one for each distinct outcome.

    With `discards`, each card that may be discarded is ranked among them.
    """
    if not isinstance(top, int | float):
        with within("top"):
            top = parsing.whole(top, 0, 10**6)
    if a_game(game).waiting or game.winners:
        return Ranked()
    rules, coach = game.rules, judge(game.rules, game.state)
    found: dict[object, Advice] = {}
    for score, steps, after in sorted(scored_turns(rules, game.state, coach.score, FIRST_PARTS), key=lambda t: -t[0]):
        if len(found) >= top:
            break
        if (key := (rules.key(after), steps[0].using if game.hand else 0)) not in found:
            games = [game.after(*steps[: n + 1]) for n in range(len(steps))]
            moves = tuple(moment.event.value for moment in games if moment.event)
            gains = coach.gains(after, steps[0].using)
            found[key] = Advice(moves, games[-1], score, *gains, _shortcut=coach.shortcut(after))
    ranked = sorted([*found.values(), *(_discards(game, coach) if discards else [])], key=lambda advice: -advice.score)
    return Ranked(advice for n, advice in enumerate(ranked) if n < top)


def _discards(game: Game, coach: Judge) -> list[Advice]:
    worths = {card: coach.worth(card) for card in game.hand} if game.may_skip else {}
    return [
        Advice((), game.skip(card), -worth, 0.0, 0.0, 0.0, -worth, card, _spare=worth == min(worths.values()))
        for card, worth in worths.items()
    ]


def advising(game: Game, top: int = 5) -> Work[list[Advice]]:
    """The same in slices, discards included: on a large board, the first advice takes seconds."""
    if not (game.waiting or game.winners):
        yield from preparing(game.rules, game.state)
    return advise(game, top, discards=True)


def rollouts(game: Game, colour: str, games: int = 200, *, seed: int = 0, strategy: Strategy = "random") -> Estimate:
    """How often `colour` wins from here when everyone plays `strategy`. Cards that it cannot see are dealt afresh."""
    return finish(rolling_out(a_game(game), colour, games, seed, strategy))


def rolling_out(game: Game, colour: str, games: int, seed: int, strategy: Strategy) -> Work[Estimate]:
    rules, seat, wins = game.rules, game.rules.seat_of(colour), 0
    player, games = read_strategy(strategy), parsing.whole(games, 1, limits.GAMES)
    for n in range(games):
        chance = Random(f"{seed}/rollout/{n}").random
        state = rules.kit.shuffled(game.state, seat, chance)
        if state.rest and not isinstance(player, str):
            rules.apply(state, player.step(rules, state, (), n))
        elif state.rest:
            steps = rules.steps(state)
            rules.apply(state, steps[int(chance() * len(steps))])
        while state.winner < 0 and state.turns < game.state.turns + ROLLOUT_TURNS:
            take_turn(rules, state, player, chance, n)
            if not state.turns % 16:
                yield n / games
        wins += state.winner == rules.side[seat]
        yield (n + 1) / games
    return share(wins, games)
