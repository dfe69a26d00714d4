"""Winning chances: of a position, and after each roll or card; and how far they can be trusted."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, lru_cache
from statistics import fmean
from typing import NamedTuple, TypeVar

from explorer.analysis.ending import Ending
from explorer.analysis.experiment import awaiting_draw, before_chance
from explorer.analysis.jobs import Work, finish
from explorer.analysis.search import NARROW, USUAL, WIDE, Turn, Width, evaluator_of, ranked_turns
from explorer.engine import Draw, Game, InvalidInput, Move, Rules, State, a_game, quote, turn_start
from explorer.engine.evaluator import chance_of
from explorer.files.boards import shipped_boards
from explorer.kits.cards import DRAW, PLAY, Cards, CardState
from explorer.text import language, say, square_name
from explorer.text.tables import OneRow, Row, Tabular


class Precision(NamedTuple):
    """A chance is written to the nearest `step`. Two turns are alike within `tie`, and a `mistake` loses that much."""

    step: float
    tie: float
    mistake: float


EXACT, ESTIMATE, APPROXIMATE, ROUGH = "exact", "estimate", "approximate", "rough"
PRECISION = {  # docs/chances.md has the errors that these follow from
    EXACT: Precision(0.001, 0.001, 0.02),
    ESTIMATE: Precision(0.01, 0.02, 0.1),  # on the set-ups that the evaluator was fitted on
    APPROXIMATE: Precision(0.1, 0.04, 0.2),  # on other boards, with house rules, or with a low stock
    ROUGH: Precision(0.1, 0.1, 0.3),  # on a very large board, or in a game with no evaluator of its own
}
LOW_STOCK = 20  # cards: with fewer, the measured error reaches 7 points


@lru_cache(maxsize=16)
def estimate_basis(rules: Rules) -> str:
    """How good the evaluator's figures are with this board and these options."""
    if evaluator_of(rules).rough:
        return ROUGH
    options = rules.spec.options
    presets = [options.read({}), *(options.read({"preset": name}) for name in options.presets)]
    ours = rules.board_spec in shipped_boards().values() and rules.changes() in map(options.changes, presets)
    return ESTIMATE if ours else APPROXIMATE


class Valuer:
    """Values one position and those that follow from it.

    It is exact in the `ending` given, and in one that takes only a moment to solve. Otherwise it asks the evaluator.
    """

    def __init__(self, rules: Rules, state: State, ending: Ending | None = None) -> None:
        if not (ending is None or isinstance(ending, Ending)):
            raise InvalidInput("wrong-ending", value=quote(ending)).at(field="ending")
        self.rules, self.evaluator = rules, evaluator_of(rules)
        if not (ending and ending.covers(rules, state)):
            solved = self.evaluator.solved(state)
            ending = Ending(rules, solved) if solved else None
        self.ending = ending
        self.basis = EXACT if ending or state.winner >= 0 else estimate_basis(rules)
        if self.basis == ESTIMATE and isinstance(state, CardState) and len(state.stock) < LOW_STOCK:
            self.basis = APPROXIMATE

    def chances(self, state: State, viewer: int) -> list[float]:
        """Each side's, between two turns."""
        return self.ending.chances(state) if self.ending else self.evaluator.chances(state, viewer)

    def log_odds(self, state: State, viewer: int) -> float:
        return (self.ending or self.evaluator).log_odds(state, viewer)

    def turns(self, state: State, width: Width = USUAL) -> list[Turn]:
        """The ways to play the rest of the turn, the best first."""
        if self.ending:
            return ranked_turns(self.rules, state, WIDE, self.ending.log_odds)
        return ranked_turns(self.rules, state, width)


def valuer_of(game: Game, ending: Ending | None = None) -> Valuer:
    return Valuer(game.rules, turn_start(game).state, ending)


def preparing_valuer(game: Game, ending: Ending | None = None) -> Work[Valuer]:
    yield from (0.0 for _ in evaluator_of(game.rules).preparing())
    return valuer_of(game, ending)


def played(game: Game, turn: Turn) -> Game:
    return game.after(*turn.steps) if turn.steps else game.skip(turn.discard)


@dataclass(frozen=True)
class WholeTurn:
    """The rest of a turn, which leads from the game `before` it to this `game`."""

    before: Game = field(repr=False)
    game: Game = field(repr=False)

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        moves, game = [], self.game
        while game.length > self.before.length and game.event:
            moves += [game.event.value] * (game.event.kind == "move")
            game = game.undo()
        return tuple(reversed(moves))

    @property
    def discard(self) -> str | None:
        event = self.game.event
        return event.value if event and event.kind == "skip" and self.game is not self.before else None

    @property
    def turn(self) -> str:
        """As a table's cell, with the squares as Python names them."""
        return self.words(language(), named=False)

    def words(self, lang: str, named: bool = True) -> str:
        """In a few characters, which no other way to play it shares: with its card, and a teammate's colour."""
        if self.discard:
            return say("short-discard", lang, card=self.discard, game=self.game.name)
        ways = []
        for move in self.moves:
            ends = [square_name(square, lang) if named else square for square in (move.source, move.target)]
            whose = "" if move.colour == self.before.turn else say(f"player-{move.colour}", lang) + " "
            ways.append(whose + (" ⇄ " if move.step.verb == "swap" else " → ").join(ends))
        if ways and isinstance(card := self.moves[0].using, str):
            return say("short-with", lang, turn=", ".join(ways), card=card, game=self.game.name)
        return ", ".join(ways) or say("short-no-move", lang)


R = TypeVar("R", bound=OneRow)


class WithBasis(Tabular):
    """Results that rest on winning chances. `basis` is a key of `PRECISION`."""

    basis = ESTIMATE

    def note(self) -> str:
        return say(f"chances-{self.basis}", language())


class WinningTable(WithBasis, list[R]):
    def __init__(self, basis: str = ESTIMATE, items: Iterable[R] = ()) -> None:
        super().__init__(items)
        self.basis = basis

    @property
    def rows(self) -> list[Row]:
        return [item.row() for item in self]


class WinningChances(WithBasis, dict[str, float]):
    @property
    def rows(self) -> list[Row]:
        return [{"colour": colour, "win": win} for colour, win in self.items()]


def winning_chances(game: Game, *, ending: Ending | None = None) -> WinningChances:
    """Each colour's chance if everyone plays as the coach does, from what the player to move can see.

    Teammates share one chance. Once the dice are thrown or the card drawn, it is the chance after the best play.
    """
    rules, state, valuer = a_game(game).rules, game.state, valuer_of(game, ending)
    # The network can overlook what a hand is about to do, so each card that may come from the stock is played.
    drawing = isinstance(state, CardState) and state.stage == DRAW and state.stock and not game.winners
    if drawing and isinstance(rules.kit, Cards) and len(game.hand) + 1 == rules.kit.full_hand:
        chances = mean_chances(valuer, game, finish(best_turns(valuer, state, NARROW)))
    else:
        chances = valuer.chances(state if game.waiting or game.winners else valuer.turns(state)[0].after, state.turn)
    found = WinningChances({colour: chances[side] for colour, side in zip(rules.players, rules.side, strict=True)})
    found.basis = valuer.basis
    return found


@dataclass(frozen=True)
class Consequence(WholeTurn):
    """One roll or rank: its `chance`, the `moves` of its best play, and the chance to `win` after them."""

    draw: Draw
    chance: Fraction
    win: float
    luck: float

    @property
    def roll(self) -> tuple[int, ...] | None:
        return None if isinstance(self.draw, str) else self.draw

    @property
    def rank(self) -> str | None:
        return self.draw if isinstance(self.draw, str) else None

    def row(self) -> Row:
        draw = {"roll": "-".join(map(str, self.roll))} if self.roll else {"rank": self.rank}
        return draw | {"chance": float(self.chance), "turn": self.turn, "win": self.win, "luck": self.luck}


class Consequences(WinningTable[Consequence]):
    @property
    def mean(self) -> float:
        """The winning chance before the throw or draw."""
        return sum(float(one.chance) * one.win for one in self)

    def of(self, draw: Draw) -> Consequence | None:
        return next((one for one in self if one.draw == draw), None)


def last_draw(game: Game) -> tuple[Game, Draw] | None:
    """For a turn about to be played: the position before its roll or its last card, and that roll or card.

    None if there was none, as when a short hand was set by hand.
    """
    state, kit = game.state.copy(), game.rules.kit
    draw: Draw = tuple(sorted(state.roll))
    if isinstance(state, CardState) and isinstance(kit, Cards) and len(state.hand) >= kit.full_hand:
        if game.previous and game.event and game.event.kind == "chance" and before_chance(game).waiting:
            return before_chance(game), state.hand[-1]
        draw, state.stage = state.hands[state.turn].pop(), DRAW
        state.stock.append(draw)
    state.roll = ()
    return (Game(game.rules, state, game.seed), draw) if draw and not state.rest else None


def after_draw(rules: Rules, state: State, draw: Draw) -> State:
    """A copy of a waiting state, with this roll or card to play. Whoever really holds the card gets another."""
    after = state.copy()
    if not (isinstance(after, CardState) and isinstance(draw, str)):
        rules.kit.receive(after, draw)
        return after
    if after.stock and draw not in after.stock:
        hand = next(hand for seat, hand in enumerate(after.hands) if seat != after.turn and draw in hand)
        hand[hand.index(draw)], after.stock[-1] = after.stock[-1], draw
    rules.kit.receive(after, draw)
    if after.stage == DRAW and state.turn == after.turn:  # a hand that is still short plays with what it has
        after.stage = PLAY
    return after


def best_turns(valuer: Valuer, state: State, width: Width) -> Work[dict[Draw, Turn]]:
    """For each roll or rank that may come next. A card that is drawn after playing has a turn with no steps."""
    rules, found = valuer.rules, {}
    draws = [draw for draw, chance in rules.kit.draws(state).items() if chance]
    for n, draw in enumerate(draws):
        yield n / len(draws)
        after = after_draw(rules, state, draw)
        if rules.kit.drawing_after(state):
            found[draw] = Turn(valuer.log_odds(after, state.turn), (), None, after)
        else:
            found[draw] = valuer.turns(after, width)[0]
    return found


def mean_chances(valuer: Valuer, waiting: Game, turns: dict[Draw, Turn]) -> list[float]:
    """Each side's chance after these turns, weighted by the chances of their rolls or ranks."""
    odds, seat = waiting.draws(), waiting.state.turn
    each = [[float(odds[draw]) * win for win in valuer.chances(turn.after, seat)] for draw, turn in turns.items()]
    return [sum(wins) for wins in zip(*each, strict=True)]


def consequences(game: Game, *, ending: Ending | None = None) -> Consequences:
    """What each roll, or each rank that can be drawn, is worth.

    After the throw or draw, it is for the one just made. A short hand that was set by hand is taken to draw one more.
    """
    game = awaiting_draw(before_chance(a_game(game)))
    if not (game.waiting or game.winners) and (drawn := last_draw(game)):
        game = drawn[0]
    return finish(finding_consequences(game, ending))


def finding_consequences(game: Game, ending: Ending | None = None) -> Work[Consequences]:
    """There are none unless a throw or a draw comes next."""
    if not game.waiting:
        return Consequences()
    rules, valuer, chances = game.rules, (yield from preparing_valuer(game, ending)), game.draws()
    best, found = (yield from best_turns(valuer, game.state, USUAL)), Consequences(valuer.basis)
    mean = sum(float(chances[draw]) * chance_of(turn.log_odds) for draw, turn in best.items())
    for draw, turn in best.items():
        before, win = Game(rules, after_draw(rules, game.state, draw), game.seed), chance_of(turn.log_odds)
        after = before if rules.kit.drawing_after(game.state) else played(before, turn)
        found.append(Consequence(before, after, draw, chances[draw], win, win - mean))
    return found


def worth_of_hand(game: Game) -> Consequences:
    """For a hand with no card to come: the best play of each card that has one. `luck` is against their plain mean."""
    valuer, best = valuer_of(game), dict[str, Turn]()
    for turn in valuer.turns(game.state, WIDE):
        best.setdefault(turn.discard or str(turn.steps[0].using), turn)
    found, mean = Consequences(valuer.basis), fmean(chance_of(turn.log_odds) for turn in best.values())
    for card, turn in best.items():
        win = chance_of(turn.log_odds)
        found.append(Consequence(game, played(game, turn), card, Fraction(0), win, win - mean))
    return found
