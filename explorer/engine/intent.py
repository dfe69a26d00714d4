"""Which piece, and which die or card, a player means by pointing at a square. It never decides what is legal."""

from typing import NamedTuple

from explorer.engine.board import PRIVATE
from explorer.engine.kit import State
from explorer.engine.moves import DieOrCard, Refusal, Step
from explorer.engine.rules import Referee, Rules

TELLING = 4
"""From this closeness a refusal names a particular mistake, such as a card played in the wrong direction."""


class _Guess(NamedTuple):
    """A piece that may have been meant, and why its move is refused."""

    piece: int
    miss: int  # how far from the target its move would end
    gap: int  # how far from the target it stands
    refusal: Refusal


def meant(rules: Rules, state: State, target: str, dice_or_cards: list[DieOrCard]) -> tuple[list[Step], list[Refusal]]:
    """The legal ways there, the nearest piece's first; or else the refusals of the piece that would end nearest."""
    referee, side = rules.referee(state), rules.side[state.turn]
    own = [piece for piece in rules.distinct(state) if rules.side[rules.seat[piece]] == side]
    squares = {piece: rules.locate(target, piece) for piece in own}
    gaps = {square: rules.board.gaps(square) for square in set(squares.values())}
    far = len(rules.board.ids)
    gap = {piece: gaps[squares[piece]].get(state.where[piece], far) for piece in own}
    steps: list[Step] = []
    guesses = []
    for piece in sorted(own, key=gap.__getitem__):
        for using in dice_or_cards:
            answer = rules.answer(state, piece, squares[piece], using)
            if isinstance(answer, Refusal):
                miss = 0 if answer.reached else _miss(referee, piece, squares[piece], using, gaps[squares[piece]])
                guesses.append(_Guess(piece, miss, gap[piece], answer))
            else:
                steps += answer
    if steps:
        return steps, []
    some_out = any(rules.board.kind[state.where[piece]] not in PRIVATE for piece in own)

    def unlikely(guess: _Guess) -> bool:
        """A piece that cannot move is meant only if it would have ended on the very square."""
        if rules.waits(guess.piece, state.where[guess.piece]):
            return some_out and bool(guess.miss)
        return guess.refusal.check == "check_piece" and bool(guess.miss)

    best = min(guesses, key=lambda guess: (unlikely(guess), not guess.refusal.reached, guess.miss, guess.gap))
    its_own = [guess.refusal for guess in guesses if guess.piece == best.piece]
    return [], most_likely_first(rules, state, best.piece, squares[best.piece], its_own)


def most_likely_first(rules: Rules, state: State, piece: int, target: int, refusals: list[Refusal]) -> list[Refusal]:
    """One piece's refusals, one for each die or card, with the one most likely meant first.

    That is a die or card whose whole count is the distance, in either direction; or else a joker, if the target holds
    another piece; or else the one whose legal move ends nearest; or else, with no legal move, whose count is nearest.
    """
    if len(refusals) < 2:
        return refusals
    referee, gaps, far = rules.referee(state), rules.board.gaps(target), len(rules.board.ids)
    source, end = referee.piece(piece).square, rules.board.places[target]
    distances = {source.steps_to(end), end.steps_to(source)} - {None, 0}
    legal = rules.steps(state, piece)

    def rank(refusal: Refusal) -> tuple[int, int, int]:
        assert refusal.using is not None
        actions = referee.actions(refusal.using)
        # A card's two parts make its whole count, but a die's rest is the other die.
        counts = {abs(one.steps) + (abs(one.rest) if rules.kit.hands else 0) for one in actions}
        misses = [gaps.get(step.target, far) for step in legal if step.using == refusal.using]
        if counts & distances or (refusal.reached and not rules.kit.hands):
            return 0, 0, -refusal.closeness
        if aims_at_a_piece(rules, state, refusal):
            return 1 if state.at.get(target, piece) != piece else 4, 0, -refusal.closeness
        if misses:
            return 2, min(misses), -refusal.closeness
        nearest = min(
            (abs(count - distance) for count in counts if count for distance in distances if distance), default=far
        )
        return 3, nearest, -refusal.closeness

    return sorted(refusals, key=rank)


def aims_at_a_piece(rules: Rules, state: State, refusal: Refusal) -> bool:
    """Whether it is about a card, such as the joker, that is played at another piece."""
    actions = [] if refusal.using is None else rules.referee(state).actions(refusal.using)
    return any(action.verb in ("jump", "swap") for action in actions)


def _miss(referee: Referee, number: int, target: int, using: DieOrCard, gaps: dict[int, int]) -> int:
    source, far = referee.piece(number).square, len(referee.seating.board.ids)
    if referee.seating.waits(number, source.number):
        return min((gaps.get(square.number, far) for square in source.next()), default=far)
    fewest = source.steps_to(referee.seating.board.places[target])
    misses = []
    for action in referee.actions(using):
        misses += [gaps.get(end.number, far) for end in source.paths(action.steps)]
        if fewest is not None and action.steps > 0:  # a move that overshoots the goal has no end on the board
            misses.append(abs(fewest - action.steps))
    return min(misses, default=gaps.get(source.number, far))
