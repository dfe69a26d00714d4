"""Exact odds, by listing the turns of each roll or rank. In the middle of a turn, for the position before it."""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping
from fractions import Fraction

from explorer.analysis.jobs import Work, finish
from explorer.analysis.placement import can_stand, is_ours, with_own_piece_on
from explorer.engine import (
    PRIVATE,
    Draw,
    Game,
    InvalidInput,
    Rules,
    State,
    Step,
    a_game,
    parsing,
    spec_of,
    turn_start,
    within,
)
from explorer.engine.chances import Chances, Odds, Prospect, Prospects, Reach, Survey
from explorer.engine.kit import T


def holding(rules: Rules[T], state: T, seat: int, draw: Draw) -> T:
    """A copy in which that seat begins its turn with this roll or card."""
    state = state.copy()
    state.turn, state.rest, state.moved = seat, 0, -1
    rules.kit.give(state, draw)
    return state


def _sent_back(rules: Rules, before: State, after: State, pieces: list[int]) -> set[int]:
    """The squares from which any of these pieces went back to the start."""
    moves = ((before.where[piece], after.where[piece]) for piece in pieces)
    return {was for was, now in moves if was != now and rules.board.kind[now] == "start"}


def comes_home(rules: Rules, state: State, step: Step) -> bool:
    homes = rules.board.homes(rules.colour_of(step.piece))
    return step.target in homes and state.where[step.piece] not in homes


class Listing:
    """What one player could do with each roll or rank, found by playing every turn."""

    def __init__(self, rules: Rules, state: State, seat: int) -> None:
        self.rules, self.state, self.seat = rules, state, seat
        self.opposing = [piece for piece, owner in enumerate(rules.seat) if rules.side[owner] != rules.side[seat]]

    def _turns(self, draw: Draw) -> Iterator[tuple[tuple[Step, ...], State, set[int]]]:
        """Each turn's steps, the state that it leaves, and the squares of the opponents that it sends back."""
        before = holding(self.rules, self.state, self.seat, draw)
        for steps, after in self.rules.whole_turns(before) if before.winner < 0 else ():
            yield steps, after, _sent_back(self.rules, before, after, self.opposing)

    def reach(self, draw: Draw) -> Reach:
        played: set[Step] = set()
        hits: set[int] = set()
        for steps, _, hit in self._turns(draw):
            played.update(steps)
            hits |= hit
        home = any(comes_home(self.rules, self.state, step) for step in played)
        return Reach({step.target for step in played}, hits, home)

    def prospect(self, draw: Draw, chance: Fraction) -> Prospect:
        captures = {self.rules.key(after): bool(hit) for _, after, hit in self._turns(draw)}
        return Prospect(chance, len(captures), sum(captures.values()))


def danger_by_listing(
    rules: Rules, state: State, attackers: list[int], _: int, only: Container[int] | None = None
) -> Work[dict[str, Fraction]]:
    """The chance that at least one attacker, each playing from this very position, can hit a piece on each square."""
    chance, draws, found = rules.kit.chances_of_opponent(state), list(rules.kit.draws(state)), {}
    for piece, there in _placements(rules, state, only) if state.winner < 0 else ():
        missed = Fraction(1)
        for seat in attackers:
            hitting = []
            for draw in draws:
                yield None
                if _hits(rules, holding(rules, there, seat, draw), piece):
                    hitting.append(draw)
            missed *= 1 - chance(hitting)
        if missed < 1:
            found[rules.board.ids[there.where[piece]]] = 1 - missed
    return found


def _placements(rules: Rules, state: State, only: Container[int] | None) -> Iterator[tuple[int, State]]:
    """For each open square, but those of opponents who cannot be hit, the table with a piece of the player's there."""
    for square, kind in enumerate(rules.board.kind):
        wanted = only is None or square in only
        if wanted and kind not in PRIVATE and (square not in state.at or can_stand(rules, state, square)):
            there = with_own_piece_on(rules, state, square)
            yield there.at[square], there


def _hits(rules: Rules, state: State, piece: int) -> bool:
    return any(_sent_back(rules, state, after, [piece]) for _, after in rules.whole_turns(state))


def survey(game: Game) -> Survey:
    return (spec_of(a_game(game)).survey or Listing)(game.rules, turn_start(game).state, game.state.turn)


def odds(game: Game) -> Odds:
    """For a fresh throw; or for the hand and the card still to be drawn."""
    return odds_of(turn_start(a_game(game)), finish(reaches(game)))


def odds_of(game: Game, each: Mapping[Draw, Reach]) -> Odds:
    """From what each roll or rank can reach. A game with a survey of its own lists even the safe pieces."""
    rules, board, chance = game.rules, game.rules.board, game.rules.kit.chances_to_hold(game.state)
    landings: dict[int, list[Draw]] = defaultdict(list)
    for draw, found in each.items():
        for square in found.squares:
            landings[square].append(draw)
    reach = {board.ids[square]: odds for square, draws in sorted(landings.items()) if (odds := chance(draws))}
    opposing = [square for square in game.state.where if not is_ours(rules, game.state, square)]
    threats = {
        board.ids[square]: chance([draw for draw, found in each.items() if square in found.hits])
        for square in opposing
        if board.kind[square] not in PRIVATE or spec_of(game).survey
    }
    return Odds(1 - chance([draw for draw, found in each.items() if found.squares]), Chances(reach), Chances(threats))


def prospects(game: Game) -> dict[Draw, Prospect]:
    """Each roll, low die first, or each rank."""
    start = turn_start(a_game(game))
    turns = Listing(game.rules, start.state, game.state.turn)
    return Prospects({draw: turns.prospect(draw, chance) for draw, chance in start.draws().items()})


def reaches(game: Game) -> Work[dict[Draw, Reach]]:
    """What each roll, low die first, or each rank lets the player to move do."""
    turns, draws, found = survey(game), turn_start(game).draws(), {}
    for n, draw in enumerate(draws):
        yield n / len(draws)
        found[draw] = turns.reach(draw)
    return found


def opponents(game: Game) -> list[str]:
    """Clockwise from the player to move."""
    side, turn = game.rules.side, game.state.turn
    seats = [(turn + n) % len(side) for n in range(len(side))]
    return [game.players[seat] for seat in seats if side[seat] != side[turn]]


def danger(game: Game, *, by: str | None = None, extra_throws: int = 0) -> dict[str, Fraction]:
    """The threat map: the chance that a piece of the player to move can be hit on each square; safe ones are left out.

    On an opponent's square, it is the chance once that piece has gone back; left out, if it cannot be hit.
    With dice, `by` is one opponent, or by default any of them; `extra_throws=1` adds the throw after a double.
    With cards, it is by default the next opponent.
    """
    return Chances(finish(endangering(a_game(game), by, extra_throws)))


def endangering(game: Game, by: str | None, extra_throws: int) -> Work[dict[str, Fraction]]:
    with within("by"):
        seats = [game.rules.seat_of(colour) for colour in opponents(game)]
        if by is not None:
            seats = [game.rules.seat_of(parsing.one_of(parsing.colour(by), opponents(game)))]
    with within("extra_throws"):
        extra_throws = parsing.whole(extra_throws, 0, 1)
        if extra_throws and not spec_of(game).extra_throws:
            raise InvalidInput("other-game")
    attackers = seats[:1] if game.rules.kit.hands else seats
    return (spec_of(game).danger or danger_by_listing)(game.rules, turn_start(game).state, attackers, extra_throws)
