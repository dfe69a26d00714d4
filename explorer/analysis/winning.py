"""Winning chances: of a position, and after each roll or card. They are exact in an ending that has been solved."""

from dataclasses import dataclass, field
from fractions import Fraction

from explorer.analysis.ending import solved_ending
from explorer.analysis.experiment import awaiting_draw, before_chance
from explorer.analysis.jobs import Work, finish
from explorer.analysis.search import NARROW, WIDE, Turn, Width, evaluator_of, ranked_turns
from explorer.engine.evaluator import chance_of
from explorer.engine.game import Game, a_game, turn_start
from explorer.engine.kit import Draw
from explorer.engine.moves import Move
from explorer.engine.rules import Rules
from explorer.engine.state import State
from explorer.kits.cards import DRAW, PLAY, Cards, CardState
from explorer.text import say
from explorer.text.language import language
from explorer.text.tables import Row, Tabular

EXACT, ESTIMATE, ROUGH = "exact", "estimate", "rough"


class Valuer:
    """Values one position and those that follow from it: by a solved ending if one is at hand, or by the evaluator."""

    def __init__(self, rules: Rules, state: State) -> None:
        self.rules, self.evaluator, self.ending = rules, evaluator_of(rules), solved_ending(rules, state)
        self.basis = EXACT if self.ending or state.winner >= 0 else ROUGH if self.evaluator.rough else ESTIMATE

    def chances(self, state: State, viewer: int) -> list[float]:
        """Each side's, between two turns."""
        return self.ending.chances(state) if self.ending else self.evaluator.chances(state, viewer)

    def log_odds(self, state: State, viewer: int) -> float:
        return (self.ending or self.evaluator).log_odds(state, viewer)

    def turns(self, state: State, width: Width = WIDE) -> list[Turn]:
        """The ways to play the rest of the turn, the best first."""
        return ranked_turns(self.rules, state, WIDE if self.ending else width, (self.ending or self.evaluator).log_odds)


def valuer_of(game: Game) -> Valuer:
    return Valuer(game.rules, turn_start(game).state)


def played(game: Game, turn: Turn) -> Game:
    return game.after(*turn.steps) if turn.steps else game.skip(turn.discard)


def moves_since(before: Game, after: Game) -> tuple[Move, ...]:
    moves = []
    while after.length > before.length and after.event:
        moves += [after.event.value] * (after.event.kind == "move")
        after = after.undo()
    return tuple(reversed(moves))


def in_brief(moves: tuple[Move, ...], discard: str | None) -> str:
    """A turn as a table's cell."""
    if moves:
        return ", ".join(f"{m.source} → {m.target}" for m in moves)
    return say("brief-discard", language(), rank=discard) if discard else say("brief-no-move", language())


class WinningChances(Tabular, dict[str, float]):
    """Each colour's chance. `basis` is "exact", "estimate" or "rough"."""

    basis = ESTIMATE

    @property
    def rows(self) -> list[Row]:
        return [{"colour": colour, "win": win} for colour, win in self.items()]

    def note(self) -> str:
        return basis_note(self.basis)


def basis_note(basis: str) -> str:
    """What a table of winning chances says of itself."""
    return say(f"note-{basis}", language())


def winning_chances(game: Game) -> WinningChances:
    """Each colour's chance if everyone plays as the coach does, from what the player to move can see.

    Teammates share one chance. Once the dice are thrown or the card drawn, it is the chance after the best play.
    """
    rules, state, valuer = a_game(game).rules, game.state, valuer_of(game)
    if not (game.waiting or game.winners):
        state = valuer.turns(state, NARROW)[0].after
    chances = valuer.chances(state, game.state.turn)
    found = WinningChances({colour: chances[side] for colour, side in zip(rules.players, rules.side, strict=True)})
    found.basis = valuer.basis
    return found


@dataclass(frozen=True)
class Consequence:
    """One roll or rank: its `chance`, the `moves` of its best play, and the chance to `win` after them."""

    draw: Draw
    chance: Fraction
    moves: tuple[Move, ...]
    discard: str | None
    game: Game = field(repr=False)
    win: float
    luck: float

    @property
    def roll(self) -> tuple[int, ...] | None:
        return None if isinstance(self.draw, str) else self.draw

    @property
    def rank(self) -> str | None:
        return self.draw if isinstance(self.draw, str) else None

    @property
    def turn(self) -> str:
        return in_brief(self.moves, self.discard)

    def row(self) -> Row:
        draw = {"roll": "-".join(map(str, self.roll))} if self.roll else {"rank": self.rank}
        return draw | {"chance": float(self.chance), "turn": self.turn, "win": self.win, "luck": self.luck}


class Consequences(Tabular, list[Consequence]):
    basis = ESTIMATE

    @property
    def rows(self) -> list[Row]:
        return [one.row() for one in self]

    @property
    def mean(self) -> float:
        """The winning chance before the throw or draw."""
        return sum(float(one.chance) * one.win for one in self)

    def note(self) -> str:
        return basis_note(self.basis)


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
        rules.receive(after, draw)
        return after
    if after.stock and draw not in after.stock:
        hand = next(hand for seat, hand in enumerate(after.hands) if seat != after.turn and draw in hand)
        hand[hand.index(draw)], after.stock[-1] = after.stock[-1], draw
    rules.receive(after, draw)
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


def consequences(game: Game) -> Consequences:
    """What each roll, or each rank that can be drawn, is worth.

    After the throw or draw, it is for the one just made. A short hand that was set by hand is taken to draw one more.
    """
    game = awaiting_draw(before_chance(a_game(game)))
    if not (game.waiting or game.winners) and (drawn := last_draw(game)):
        game = drawn[0]
    return finish(finding_consequences(game))


def finding_consequences(game: Game) -> Work[Consequences]:
    """There are none unless a throw or a draw comes next."""
    found = Consequences()
    if not game.waiting:
        return found
    rules, valuer, chances = game.rules, valuer_of(game), game.draws()
    yield from (0.0 for _ in valuer.evaluator.preparing())
    best = yield from best_turns(valuer, game.state, WIDE)
    mean = sum(float(chances[draw]) * chance_of(turn.log_odds) for draw, turn in best.items())
    for draw, turn in best.items():
        before = Game(rules, after_draw(rules, game.state, draw), game.seed)
        after = before if rules.kit.drawing_after(game.state) else played(before, turn)
        moves, win = moves_since(before, after), chance_of(turn.log_odds)
        found.append(Consequence(draw, chances[draw], moves, turn.discard, after, win, win - mean))
    found.basis = valuer.basis
    return found
