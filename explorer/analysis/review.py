"""A game, turn by turn: what each throw or card was worth, what each choice cost, and how they add up."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from operator import sub
from typing import NamedTuple

from explorer.analysis.coach import distinct_turns
from explorer.analysis.ending import Ending
from explorer.analysis.jobs import Work, finish, part_of
from explorer.analysis.search import NARROW
from explorer.analysis.winning import (
    ESTIMATE,
    PRECISION,
    Valuer,
    WholeTurn,
    WinningTable,
    best_turns,
    last_draw,
    played,
    preparing_valuer,
)
from explorer.engine import Draw, Game, State, a_game, turn_start
from explorer.engine.evaluator import EVERYONE, NOBODY, chance_of
from explorer.kits.cards import CardState
from explorer.text import say
from explorer.text.tables import Row

EVEN = 0.06  # a smaller lead in luck or in choices is not told


class Account(NamedTuple):
    """For each side: what a turn's `luck` and `choice` added, and its chance once `played`, with every hand on view."""

    luck: list[float]
    choice: list[float]
    played: list[float]


@dataclass(frozen=True)
class ReviewedTurn:
    """One turn, from the position `before` its first move to the one `after` it. The best play leads to `instead`.

    `win` is its player's chance after it. `luck` is what the throw or card added to that, and `loss` what the choice
    took away. `chances` has each side's after it, by the board alone.
    """

    number: int
    colour: str
    win: float
    luck: float
    loss: float
    before: Game = field(repr=False)
    after: Game = field(repr=False)
    instead: Game = field(repr=False)
    chances: tuple[float, ...] = field(repr=False)
    basis: str = field(repr=False)
    choices: int = field(repr=False)  # the distinct ways to play it
    account: Account = field(repr=False)

    @property
    def played(self) -> str:
        return WholeTurn(self.before, self.after).turn

    @property
    def best(self) -> str:
        return WholeTurn(self.before, self.instead).turn

    @property
    def is_mistake(self) -> bool:
        """Whether it lost more than the estimates' own error could explain."""
        return self.loss >= PRECISION[self.basis].mistake

    def row(self) -> Row:
        return {name: getattr(self, name) for name in ("number", "colour", "played", "best", "win", "luck", "loss")}


@dataclass(frozen=True)
class Total:
    """A colour's chance at the `start`, and what everyone's `luck` and `choices` added. The four sum to its result."""

    colour: str
    start: float
    luck: float
    choices: float
    unexplained: float

    def row(self) -> Row:
        return dict(vars(self))


class Review(WinningTable[ReviewedTurn]):
    def __init__(self, turns: Iterable[ReviewedTurn] = ()) -> None:
        turns = list(turns)
        super().__init__(max((turn.basis for turn in turns), key=list(PRECISION).index, default=ESTIMATE), turns)

    def costliest(self, count: int = 3) -> list[ReviewedTurn]:
        """The mistakes, the worst first."""
        return sorted((turn for turn in self if turn.is_mistake), key=lambda turn: -turn.loss)[:count]

    @property
    def summary(self) -> list[Total]:
        """A row for each colour, with every hand on view. A game under way has its present chances for a result.

        Luck and choices are each added up turn by turn. What they leave of the result is the estimates' own error.
        """
        totals = WinningTable[Total](self.basis)
        if not self:
            return totals
        first, accounts = self[0].before, [turn.account for turn in self]
        start, (waiting, _) = starting_chances(first.history()[0]), last_draw(first) or (first, None)
        dealt = Valuer(first.rules, waiting.state).chances(waiting.state, EVERYONE)
        for colour, side in zip(first.players, first.rules.side, strict=True):
            choices = sum(one.choice[side] for one in accounts)
            luck = dealt[side] - start[side] + sum(one.luck[side] for one in accounts)
            unexplained = accounts[-1].played[side] - start[side] - luck - choices
            totals.append(Total(colour, start[side], luck, choices, unexplained))
        return totals

    def verdict(self, lang: str, names: dict[str, str] | None = None) -> str:
        """Who was luckier and who played better, as far as the unexplained part could not overturn it."""
        if not self:
            return ""
        sides = {side[0]: side for side in self[0].before.rules.sides}
        totals = [total for total in self.summary if total.colour in sides]

        def ahead(values: list[float]) -> tuple[str, ...]:
            top, second, *_ = sorted(values, reverse=True)
            return sides[totals[values.index(top)].colour] if top - second > EVEN else ()

        def leader(values: list[float], signs: tuple[int, ...]) -> tuple[str, ...]:
            """The side that is ahead, if it still is with the unexplained part added with each of these signs."""
            pairs = list(zip(values, totals, strict=True))
            shifted = ([value + sign * total.unexplained for value, total in pairs] for sign in signs)
            return ahead(values) if all(ahead(one) == ahead(values) for one in shifted) else ()

        def told(key: str, side: tuple[str, ...]) -> str:
            who = " + ".join((names or {}).get(colour) or say(f"player-{colour}", lang) for colour in side)
            return say(f"{key}-{'more' if side else 'even'}", lang, names=who, n=len(side), sides=len(sides))

        # Small losses add up to no skill, and whoever made the worst mistake did not play better.
        careful, worst = leader([total.choices for total in totals], (1, -1)), self.costliest(1)
        careful = careful if worst and worst[0].colour not in careful else ()
        lucky = leader([total.luck for total in totals], (1,))  # what is no choice can only be more luck
        return say("luck-and-play", lang, luck=told("luck", lucky), play=told("play", careful))


def review(game: Game, *, ending: Ending | None = None) -> Review:
    """A row for each turn played so far. With cards, each is judged by what its player could see."""
    turns = enumerate(turns_of(a_game(game)), 1)
    return Review(finish(reviewing(before, after, number, ending)) for number, (before, after) in turns)


def turns_of(game: Game) -> Iterator[tuple[Game, Game]]:
    """Each whole turn: the position before its first move, and after its last."""
    for moment in game.history()[1:]:
        if moment.event and moment.event.kind != "chance" and (moment.winners or not moment.state.rest):
            yield turn_start(moment.undo()), moment


def starting_chances(first: Game) -> list[float]:
    """Each side's before any throw or deal. If the game began with a throw for first player, before that too."""
    state, each = first.state.copy(), []
    state.roll = ()
    for seat in range(len(first.players)) if first.opening else [first.state.turn]:
        state.turn = seat
        each.append(Valuer(first.rules, state).chances(state, NOBODY))
    return [sum(chances) / len(each) for chances in zip(*each, strict=True)]


def reviewing(before: Game, after: Game, number: int, ending: Ending | None = None) -> Work[ReviewedTurn]:
    valuer, seat = (yield from preparing_valuer(before, ending)), before.state.turn
    ways = distinct_turns(before, valuer)
    best, win = ways[0], chance_of(valuer.log_odds(after.state, seat))
    loss = max(0.0, round(chance_of(best.log_odds) - win, 9))
    instead = played(before, best) if loss else after
    luck, coached = 0.0, best.after
    outcomes = [(1.0, coached)]
    if drawn := last_draw(before):
        waiting, draw = drawn
        turns = yield from part_of(best_turns(valuer, waiting.state, NARROW), 0, 1)
        mean = sum(float(chance) * chance_of(turns[one].log_odds) for one, chance in waiting.draws().items() if chance)
        luck, coached = chance_of(turns[draw].log_odds) - mean, turns[draw].after
        outcomes = [(chance, turns[one].after) for one, chance in _true_odds(waiting).items()]
    account = _account(valuer, seat, outcomes, coached, instead.state, after.state)
    chances = tuple(valuer.chances(after.state, NOBODY))
    return ReviewedTurn(
        number, before.turn, win, luck, loss, before, after, instead, chances, valuer.basis, len(ways), account
    )


def _account(
    valuer: Valuer, seat: int, outcomes: list[tuple[float, State]], coached: State, best: State, after: State
) -> Account:
    """`outcomes` has each roll's or card's chance, and the state after a quick search; `coached` is the one that came.

    A choice is judged by what its player saw. How it fared against the hidden hands is luck.
    """
    each = [[chance * win for win in valuer.chances(state, EVERYONE)] for chance, state in outcomes]
    expected, played = map(sum, zip(*each, strict=True)), valuer.chances(after, EVERYONE)
    seen = valuer.chances(after, seat)
    own_doing = map(sub, seen, valuer.chances(coached, seat))
    luck = [now - before - own for now, before, own in zip(played, expected, own_doing, strict=True)]
    return Account(luck, list(map(sub, seen, valuer.chances(best, seat))), played)


def _true_odds(waiting: Game) -> dict[Draw, float]:
    """Of each next roll or card, for someone who sees every hand."""
    if isinstance(state := waiting.state, CardState):
        pile = state.stock or state.discards
        return {card: count / len(pile) for card, count in Counter(pile).items()}
    return {roll: float(chance) for roll, chance in waiting.draws().items()}
