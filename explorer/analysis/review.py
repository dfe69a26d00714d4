"""A game, turn by turn: what each throw or card was worth, and what each choice cost."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from explorer.analysis.coach import distinct_turns, preparing_advice
from explorer.analysis.jobs import Work, finish, part_of
from explorer.analysis.search import NARROW
from explorer.analysis.winning import (
    ESTIMATE,
    ROUGH,
    Valuer,
    basis_note,
    best_turns,
    in_brief,
    last_draw,
    moves_since,
    played,
    valuer_of,
)
from explorer.engine.evaluator import chance_of
from explorer.engine.game import Game, a_game, turn_start
from explorer.kits.cards import CardState
from explorer.text.tables import Row, Tabular

SMALLEST_MISTAKE = 0.02  # a smaller loss is within the evaluator's own error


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

    @property
    def played(self) -> str:
        return self._in_brief(self.after)

    @property
    def best(self) -> str:
        return self._in_brief(self.instead)

    def _in_brief(self, end: Game) -> str:
        moves = moves_since(self.before, end)
        return in_brief(moves, None if moves or not end.event else end.event.value)

    def row(self) -> Row:
        return {name: getattr(self, name) for name in ("number", "colour", "played", "best", "win", "luck", "loss")}


class Review(Tabular, list[ReviewedTurn]):
    @property
    def rows(self) -> list[Row]:
        return [turn.row() for turn in self]

    def note(self) -> str:
        return basis_note(ROUGH if any(turn.basis == ROUGH for turn in self) else ESTIMATE)

    def costliest(self, count: int = 3) -> list[ReviewedTurn]:
        """The turns that lost most, the worst first. Those that lost under 2 points are left out."""
        return sorted((turn for turn in self if turn.loss >= SMALLEST_MISTAKE), key=lambda turn: -turn.loss)[:count]


def review(game: Game) -> Review:
    """A row for each turn played so far. With cards, each is judged by what its player could see."""
    turns = list(turns_of(a_game(game)))
    return Review(finish(reviewing(before, after, number)) for number, (before, after) in enumerate(turns, 1))


def turns_of(game: Game) -> Iterator[tuple[Game, Game]]:
    """Each whole turn: the position before its first move, and after its last."""
    for moment in game.history()[1:]:
        if moment.event and moment.event.kind != "chance" and (moment.winners or not moment.state.rest):
            yield turn_start(moment.undo()), moment


def board_chances(game: Game, valuer: Valuer | None = None) -> tuple[float, ...]:
    """Each side's chance between two turns, for someone who sees no hand."""
    state = game.state.copy()
    state.roll = ()
    if isinstance(state, CardState):
        state.hands = [[] for _ in state.hands]
    return tuple((valuer or valuer_of(game)).chances(state, state.turn))


def reviewing(before: Game, after: Game, number: int) -> Work[ReviewedTurn]:
    valuer, seat = (yield from preparing_advice(before)), before.state.turn
    best, win = distinct_turns(before, valuer)[0], chance_of(valuer.log_odds(after.state, seat))
    loss = max(0.0, round(chance_of(best.log_odds) - win, 9))
    luck = 0.0
    if drawn := last_draw(before):
        waiting, draw = drawn
        turns = yield from part_of(best_turns(valuer, waiting.state, NARROW), 0, 1)
        wins = {one: chance_of(turn.log_odds) for one, turn in turns.items()}
        chances = waiting.draws()
        luck = wins[draw] - sum(float(chances[one]) * wins[one] for one in wins) if draw in wins else 0.0
    instead = played(before, best) if loss else after
    chances_after = board_chances(after, valuer)
    return ReviewedTurn(number, before.turn, win, luck, loss, before, after, instead, chances_after, valuer.basis)
