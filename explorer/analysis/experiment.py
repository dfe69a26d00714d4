"""One throw or draw as a random experiment: which of its outcomes make an event happen, and so with what chance."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import comb
from random import Random
from typing import NamedTuple

from explorer.analysis import exact, placement
from explorer.analysis.exact import comes_home
from explorer.analysis.jobs import Work, finish
from explorer.engine import PRIVATE, Draw, Game, InvalidInput, Step, a_game, parsing, turn_start, within
from explorer.engine.chances import Reach
from explorer.files import positions
from explorer.kits.cards import DRAW, Cards, CardState
from explorer.kits.dice import rolls

EVENTS = LAND, CAPTURE, HIT, LOSE, HOME = "land", "capture", "hit", "lose", "home"


class ChanceEvent(NamedTuple):
    """The player can `land` on `square`, `capture` or get a piece `home`; must `lose` the turn; or can be `hit`.

    A hit is `by` one opponent, on a piece put on `square`, or with no square on any piece of the player's side.
    """

    event: str
    square: str = ""
    by: str = ""


@dataclass(frozen=True)
class Experiment:
    """An event, and the throws or cards that make it happen."""

    game: Game  # as the player sees it; for a hit on a square, with a piece there
    chance_event: ChanceEvent
    ways: Mapping[Draw, int]  # how many of the equally likely throws, or unseen cards, give each roll or rank
    favourable: frozenset[Draw]
    taken: int  # in one try: a throw, a card, an opponent's whole hand, or nothing if the card is already drawn
    held: tuple[str, ...]  # the player's own cards, if they count
    reaches: Mapping[Draw, Reach]  # what the thrower can do with each

    @property
    def key(self) -> str:
        """Equal for two users whose tries can be added together. No card goes into it, only the chance."""
        game = self.game
        same = [positions.setting(game.rules), game.pieces, game.turn, self.chance_event, str(self.chance)]
        return hashlib.sha256(json.dumps(same).encode()).hexdigest()[:16]

    @property
    def thrower(self) -> Game:
        return _thrower(self.game, self.chance_event)

    @property
    def total(self) -> int:
        return sum(self.ways.values())

    @property
    def count(self) -> int:
        return sum(self.ways[draw] for draw in self.favourable)

    @property
    def deciding(self) -> list[str]:
        """The ranks in hand that settle the matter before any draw: one playable card saves the turn."""
        loses = self.chance_event.event == LOSE
        return [card for card in dict.fromkeys(self.held) if (card in self.favourable) != loses]

    @property
    def chance(self) -> Fraction:
        if self.chance_event.event == LOSE:
            return Fraction(0 if self.deciding else comb(self.count, self.taken), comb(self.total, self.taken))
        misses = 0 if self.deciding else comb(self.total - self.count, self.taken)
        return 1 - Fraction(misses, comb(self.total, self.taken))

    @property
    def settled(self) -> bool:
        """Whether the hand decides, whatever is drawn."""
        return bool(self.deciding) or not self.taken

    @property
    def lit(self) -> frozenset[Draw]:
        """The draws after which it happens: once the hand has settled it, all of them or none."""
        return frozenset(self.ways if self.chance else ()) if self.settled else self.favourable

    def tries(self, rng: Random) -> Iterator[tuple[list[Draw], bool]]:
        """Endless tries from the same position: what was thrown or drawn, and whether the event happened."""
        pile = list(Counter(self.ways).elements())
        needs = all if self.chance_event.event == LOSE else any
        while True:
            drawn = rng.sample(pile, self.taken)
            yield drawn, needs(draw in self.favourable for draw in (*self.held, *drawn))

    def example(self, draw: Draw) -> Work[Game | None]:
        """The game after moves with this roll or card that make the event happen; one move, if one is enough."""
        if draw not in self.favourable or self.chance_event.event == LOSE:
            return None
        start = self.thrower.given(draw)
        firsts = start.rules.steps(start.state)
        for step in firsts:
            if self._makes_it(start, step):
                return start.after(step)
        for middle in (start.after(step) for step in firsts if step.rest):
            yield None
            for step in start.rules.steps(middle.state):
                if self._makes_it(middle, step):
                    return middle.after(step)
        return None

    def _makes_it(self, before: Game, step: Step) -> bool:
        rules, state, (event, square, _) = before.rules, before.state, self.chance_event
        if event == LAND:
            return rules.board.ids[step.target] == square
        if event == HOME:
            return comes_home(rules, state, step)
        sent_back = before.move(step).sent_back if step.target in state.at else ()
        side = rules.sides[rules.side[self.game.state.turn]]
        if event == CAPTURE:
            return any(hit.colour not in side for hit in sent_back)
        return any(hit.colour in side and square in ("", hit.source) for hit in sent_back)


def before_chance(game: Game) -> Game:
    """The position before this turn's throw or draw. A hand that was set by hand stays as it is: no card is drawn."""
    game = turn_start(game)
    if game.winners or game.waiting:
        return game
    while game.event and game.event.kind == "chance" and game.undo().state.turn == game.state.turn:
        game = game.undo()
        if game.waiting:
            return game
    if game.hand:
        return game
    state = game.state.copy()
    state.roll, state.moved, state.rest = (), -1, 0
    return Game(game.rules, state, game.seed)


def awaiting_draw(game: Game) -> Game:
    """For a question about the next card: a hand that is not full is taken to be waiting for one."""
    state, kit = game.state.copy(), game.rules.kit
    if game.waiting or game.winners or not (isinstance(state, CardState) and isinstance(kit, Cards)):
        return game
    if not kit.draw_first or len(state.hand) >= kit.full_hand or state.rest:
        return game
    state.stage = DRAW
    return Game(game.rules, state, game.seed)


def checked(game: Game, chance_event: ChanceEvent) -> ChanceEvent:
    """In our own spelling, with only what its event needs."""
    if game.winners:
        raise InvalidInput("level-over")
    rules, board = game.rules, game.rules.board
    with within("event"):
        event = parsing.one_of(chance_event.event, EVENTS)
    if event == LAND and not chance_event.square:
        raise InvalidInput("level-target")
    square = by = ""
    if event in (LAND, HIT) and chance_event.square:
        square = board.ids[rules.locate(chance_event.square, rules.pieces[game.state.turn][0])]
    if event == HIT:
        with within("by"):
            opponents = exact.opponents(game)
            by = parsing.one_of(parsing.colour(chance_event.by), opponents) if chance_event.by else opponents[0]
        if square and not placement.can_stand(rules, game.state, board.index[square]):
            raise InvalidInput("cannot-stand", game=game.name, colour=game.turn, square=square)
    return ChanceEvent(event, square, by)


def _thrower(game: Game, chance_event: ChanceEvent) -> Game:
    """The same position, with the turn given to whoever throws or draws."""
    state = game.state.copy()
    state.turn = game.rules.seat_of(chance_event.by or game.turn)
    return Game(game.rules, state)


def sample_space(game: Game, opponent: bool = False) -> tuple[dict[Draw, int], int]:
    """The ways to get each roll or rank, and how many are taken at once, as the player to move sees it."""
    kit, state = game.rules.kit, game.state
    if not (isinstance(kit, Cards) and isinstance(state, CardState)):
        return dict(rolls(kit.count).items()), 1
    pile = kit.unseen(state, state.turn) if opponent else kit.next_pile(state)
    taken = kit.full_hand if opponent else int(state.stage == DRAW)
    return {str(rank): pile[str(rank)] for rank in kit.faces}, min(taken, pile.total())


def _happens(game: Game, chance_event: ChanceEvent, reach: Reach) -> bool:
    rules, event = game.rules, chance_event.event
    square = rules.board.index.get(chance_event.square)
    if event == HIT:
        return any(placement.is_ours(rules, game.state, hit) and square in (None, hit) for hit in reach.hits)
    return {LAND: square in reach.squares, CAPTURE: bool(reach.hits), LOSE: not reach.squares, HOME: reach.home}[event]


def experimenting(game: Game, chance_event: ChanceEvent, known: Mapping[Draw, Reach] | None = None) -> Work[Experiment]:
    """`known` is what the player's own rolls or cards reach, if that has been worked out already."""
    game = before_chance(game)
    chance_event = checked(game, chance_event)
    rules, is_hit = game.rules, chance_event.event == HIT
    ways, taken = sample_space(game, is_hit)
    square = rules.board.index.get(chance_event.square)
    if is_hit and square is not None and rules.board.kind[square] not in PRIVATE:
        game = Game(rules, placement.with_own_piece_on(rules, game.state, square), game.seed)
    if is_hit or known is None:
        known = yield from exact.reaches(_thrower(game, chance_event))
    favourable = frozenset(draw for draw, reach in known.items() if _happens(game, chance_event, reach))
    return Experiment(game, chance_event, ways, favourable, taken, () if is_hit else game.hand, known)


def experiment(game: Game, chance_event: ChanceEvent) -> Experiment:
    return finish(experimenting(awaiting_draw(before_chance(game)), chance_event))


def reaching(game: Game, square: str) -> list[Draw]:
    """The throws, as ordered pairs among the 36, or the ranks, with which some legal turn lands on `square`.

    In the middle of a turn they are for the position before it. A finished game has none.
    """
    rules = a_game(game).rules
    target = rules.locate(square, rules.pieces[game.state.turn][0])
    found = [draw for draw, reach in finish(exact.reaches(game)).items() if target in reach.squares]
    if rules.kit.hands:
        return found
    return sorted({throw for roll in found if isinstance(roll, tuple) for throw in (roll, roll[::-1])})
