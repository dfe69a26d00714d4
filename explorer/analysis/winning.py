"""Winning chances: of a position, and after each roll or card. They are exact in an ending that has been solved."""

from dataclasses import dataclass, field
from fractions import Fraction

from explorer.analysis.ending import solved_ending
from explorer.analysis.experiment import before_chance
from explorer.analysis.jobs import Work, finish
from explorer.analysis.search import NARROW, WIDE, Turn, Width, evaluator_of, ranked_turns
from explorer.engine.evaluator import chance_of
from explorer.engine.game import Game, a_game, turn_start
from explorer.engine.kit import Draw
from explorer.engine.moves import Move
from explorer.engine.rules import Rules
from explorer.engine.state import State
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
    return ", ".join(f"{m.source} → {m.target}" for m in moves) or (f"discard {discard}" if discard else "no move")


class WinningChances(Tabular, dict[str, float]):
    """Each colour's chance. `basis` is "exact", "estimate" or "rough"."""

    basis = ESTIMATE

    @property
    def rows(self) -> list[Row]:
        return [{"colour": colour, "win": win} for colour, win in self.items()]

    def note(self) -> str:
        return NOTES[self.basis]


NOTES = {
    EXACT: "Winning chances are exact.",
    ESTIMATE: "Winning chances are estimates.",
    ROUGH: "Winning chances are rough estimates: this game has no evaluator of its own.",
}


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
    """One roll or rank: its `chance`, the `moves` of its best play, and the chance to `win` in the `game` after them."""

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
        return NOTES[self.basis]


def before_draw(game: Game) -> Game:
    """The position before this turn's throw or draw, with no past. A full hand is taken without its last card."""
    game = before_chance(game)
    state = game.state.copy()
    if not (game.waiting or game.winners):
        game.rules.kit.take_back(state)
    return Game(game.rules, state, game.seed)


def after_draw(rules: Rules, state: State, draw: Draw) -> State:
    """A copy of a waiting state, with this roll or card to play, whoever really holds that card."""
    after = state.copy()
    rules.kit.suppose_drawn(after, draw)
    return after


def best_turns(valuer: Valuer, state: State, width: Width) -> Work[dict[Draw, Turn]]:
    """For each roll or rank that may come next."""
    draws, found = [draw for draw, chance in valuer.rules.kit.draws(state).items() if chance], {}
    for n, draw in enumerate(draws):
        yield n / len(draws)
        found[draw] = valuer.turns(after_draw(valuer.rules, state, draw), width)[0]
    return found


def consequences(game: Game) -> Consequences:
    """What each roll, or each rank that can be drawn, is worth. After the throw or draw, it is for the one just made."""
    return finish(finding_consequences(a_game(game)))


def finding_consequences(game: Game) -> Work[Consequences]:
    game, found = before_draw(game), Consequences()
    if game.winners:
        return found
    rules, valuer, chances = game.rules, valuer_of(game), game.draws()
    yield from (0.0 for _ in valuer.evaluator.preparing())
    best = yield from best_turns(valuer, game.state, MEDIUM)
    mean = sum(float(chances[draw]) * chance_of(turn.log_odds) for draw, turn in best.items())
    for draw, turn in best.items():
        before = Game(rules, after_draw(rules, game.state, draw), game.seed)
        after, win = played(before, turn), chance_of(turn.log_odds)
        found.append(Consequence(draw, chances[draw], moves_since(before, after), turn.discard, after, win, win - mean))
    found.basis = valuer.basis
    return found
