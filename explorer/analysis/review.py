"""A game, turn by turn: what each throw or card was worth, what each choice cost, and how they add up."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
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
    mean_chances,
    played,
    preparing_valuer,
)
from explorer.engine import Game, a_game, turn_start
from explorer.engine.evaluator import EVERYONE, NOBODY, chance_of
from explorer.kits.cards import CardState
from explorer.text import say
from explorer.text.tables import Row


class Account(NamedTuple):
    """One turn, with a figure for each side. All but the last are as its player saw them."""

    before: list[float]  # the chance before the throw or draw
    luck: list[float]  # what that added
    choice: list[float]  # what the play added
    after: list[float]
    played: list[float]  # the chance after it, with every hand on view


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
        start, end = starting_chances(first.history()[0]), accounts[-1].played
        for colour, side in zip(first.players, first.rules.side, strict=True):
            before, drawn, chosen, after, _ = ([part[side] for part in parts] for parts in zip(*accounts, strict=True))
            # From one player's view to the next, the chance changes by the cards that only one of them sees.
            luck, choices = sum(drawn) + sum(map(sub, [*before, end[side]], [start[side], *after])), sum(chosen)
            totals.append(Total(colour, start[side], luck, choices, end[side] - start[side] - luck - choices))
        return totals

    def verdict(self, lang: str, names: dict[str, str] | None = None) -> str:
        """Who was luckier and who played better, as far as the unexplained part could not overturn it."""
        if not self:
            return ""
        sides = {side[0]: side for side in self[0].before.rules.sides}
        totals, even = [total for total in self.summary if total.colour in sides], PRECISION[self.basis].mistake

        def told(key: str, leader: str) -> str:
            side = sides.get(leader, ())
            who = " + ".join((names or {}).get(colour) or say(f"player-{colour}", lang) for colour in side)
            return say(f"{key}-{'more' if side else 'even'}", lang, names=who, n=len(side), sides=len(sides))

        # Small losses add up to no skill, and whoever made the worst mistake did not play better.
        careful, worst = _leader(totals, "choices", (0, 1, -1), even), self.costliest(1)
        careful = careful if worst and worst[0].colour not in sides.get(careful, ()) else ""
        lucky = _leader(totals, "luck", (0, 1), even)  # what is no choice can only be more luck
        return say("luck-and-play", lang, luck=told("luck", lucky), play=told("play", careful))


def _leader(totals: list[Total], part: str, signs: tuple[int, ...], even: float) -> str:
    """The colour that leads in this part by more than `even`, with the unexplained added with each sign; or none."""
    leaders = set()
    for sign in signs:
        ranked = sorted([(getattr(one, part) + sign * one.unexplained, one.colour) for one in totals], reverse=True)
        leaders.add(ranked[0][1] if ranked[0][0] - ranked[1][0] > even else "")
    return leaders.pop() if len(leaders) == 1 else ""


def review(game: Game, *, ending: Ending | None = None) -> Review:
    """A row for each turn played so far. With cards, each is judged by what its player could see."""
    turns = enumerate(turns_of(a_game(game)), 1)
    return Review(finish(reviewing(before, after, number, ending)) for number, (before, after) in turns)


def turns_of(game: Game) -> Iterator[tuple[Game, Game]]:
    """Each whole turn: the position before its first move, and after its last."""
    return ((turn_start(moment.undo()), moment) for moment in game.history() if ends_a_turn(moment))


def ends_a_turn(moment: Game) -> bool:
    return bool(moment.event and moment.event.kind != "chance" and (moment.winners or not moment.state.rest))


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
    own = partial(valuer.chances, viewer=seat)
    expected = mean = coached = own(best.after)
    if drawn := last_draw(before):
        waiting, draw = drawn
        turns = yield from part_of(best_turns(valuer, waiting.state, NARROW), 0, 1)
        mean, coached = mean_chances(valuer, waiting, turns), own(turns[draw].after)
        if isinstance(state := waiting.state.copy(), CardState):
            state.refill()  # an empty stock gives the hidden cards away, but only until the draw
        expected = own(state)
    lucks, choice = list(map(sub, coached, mean)), list(map(sub, own(after.state), own(instead.state)))
    account = Account(expected, lucks, choice, own(after.state), valuer.chances(after.state, EVERYONE))
    luck, chances = lucks[before.rules.side[seat]], tuple(valuer.chances(after.state, NOBODY))
    return ReviewedTurn(
        number, before.turn, win, luck, loss, before, after, instead, chances, valuer.basis, len(ways), account
    )
