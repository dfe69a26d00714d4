"""A level: a position, a roll or hand, a goal and a sentence or two."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import NamedTuple

from explorer.analysis.experiment import ChanceEvent, Experiment, experiment
from explorer.analysis.placement import around
from explorer.analysis.winning import PRECISION, estimate_basis, played, valuer_of
from explorer.engine import DieOrCard, Game, Move, Refusal, spec_of
from explorer.engine.evaluator import chance_of
from explorer.engine.kit import highest, who_starts
from explorer.files.positions import new_game
from explorer.kits.cards import Cards
from explorer.lessons.chances import question
from explorer.text import say, square_name


class SetupQuestion(NamedTuple):
    """`options` and `answer` are numbers, colours, or "yes", "no" and "tie". The reason is the sentence `why-WHY`."""

    options: list[str]
    answer: str
    why: str
    facts: dict[str, object]
    throws: dict[str, list[int]] | None = None


def _number(right: int, seed: int, why: str, **facts: object) -> SetupQuestion:
    low = max(1, right - seed % 4)
    return SetupQuestion([str(n) for n in range(low, low + 4)], str(right), why, {"n": right, **facts})


def _pawns(game: Game, seed: int) -> SetupQuestion:
    return _number(len(game.rules.pieces[game.state.turn]), seed, "pawns")


def _all_pawns(game: Game, seed: int) -> SetupQuestion:
    each = " + ".join(str(len(own)) for own in game.rules.pieces)
    return _number(len(game.state.where), seed, "all-pawns", each=each)


def _most_players(game: Game, seed: int) -> SetupQuestion:
    return _number(min(game.rules.spec.most_players, len(game.rules.board_spec.colours())), seed, "most-players")


def _starts(game: Game, seed: int) -> SetupQuestion:
    throws = who_starts(game.players, Random(f"{seed}/quiz").random)[0]
    first, *tied = highest(throws)
    facts = {"colour": first, "n": sum(throws[first])}
    return SetupQuestion([*game.players, "tie"], "tie" if tied else first, "tie" if tied else "starts", facts, throws)


def _next(game: Game, _: int) -> SetupQuestion:
    after = next((state for _, state in game.rules.whole_turns(game.state)), None) or game.skip().state
    colour = game.players[after.turn]
    return SetupQuestion(list(game.players), colour, "again" if colour == game.turn else "next", {"colour": colour})


def _skip(game: Game, _: int) -> SetupQuestion:
    why = "must-play" if not game.may_skip else "may-skip" if game.moves() else "stuck"
    return SetupQuestion(["yes", "no"], "yes" if game.may_skip else "no", why, {})


def _teammate(game: Game, _: int) -> SetupQuestion:
    """The next teammate clockwise."""
    teammate = game.players[game.rules.team[game.state.turn][1]]
    return SetupQuestion(
        [c for c in game.players if c != game.turn], teammate, "teammate", {"n": len(game.rules.teams)}
    )


def _dealt(game: Game) -> int:
    return len(new_game(game.rules).hand)


def _all_cards(game: Game, seed: int) -> SetupQuestion:
    each, players = _dealt(game), len(game.players)
    return _number(each * players, seed, "all-cards", each=each, players=players)


def _choice(game: Game, seed: int) -> SetupQuestion:
    draws_first = new_game(game.rules).waiting
    return _number(_dealt(game) + draws_first, seed, "choice" if draws_first else "draw-after", each=_dealt(game))


def _decks(game: Game, seed: int) -> SetupQuestion:
    assert isinstance(game.rules.kit, Cards)
    why = "own-decks" if game.rules.options.get("decks") else "decks"
    return _number(game.rules.kit.decks, seed, why, players=len(game.players))


SETUP_QUESTIONS: dict[str, Callable[[Game, int], SetupQuestion]] = {
    "pawns": _pawns,
    "all-pawns": _all_pawns,
    "most-players": _most_players,
    "fewest-players": lambda _, seed: _number(2, seed, "fewest-players"),
    "starts": _starts,
    "next": _next,
    "skip": _skip,
    "teammate": _teammate,
    "decks": _decks,
    "hand": lambda game, seed: _number(_dealt(game), seed, "hand"),
    "all-cards": _all_cards,
    "choice": _choice,
    "kept": lambda game, seed: _number(_dealt(game), seed, "kept"),
}
_ALIKE = {
    "pawns": ("all-pawns", "most-players", "fewest-players"),
    "hand": ("all-cards", "pawns"),
    "choice": ("kept",),
}


def alike(quiz: str) -> tuple[str, ...]:
    """This question, and the others on the same rule."""
    return quiz, *_ALIKE.get(quiz, ())


BEST = "best"
MOVING = ("land", "capture", "turn", "win", BEST)
CHANCE = "chance"
KINDS = (*MOVING, "mark", "judge", "rule", "quiz", CHANCE)


@dataclass(frozen=True)
class Goal:
    """Play so as to `land` on `target`, `capture`, `win`, just end the `turn`, or come near the coach's `best`;
    `mark` where `source` can go;
    `judge` the move from `source` to `target`, or pick the `rule` that forbids it; answer a `quiz`; or give the
    `chance` of an `event`, which with `target` and `by` makes a `ChanceEvent`.

    With `using`, only that die or card will do. The fields' names are stored: never change one.
    """

    kind: str
    source: str = ""
    target: str = ""
    using: DieOrCard | None = None
    quiz: str = ""
    seed: int = 0
    event: str = ""
    by: str = ""


class MarkCount(NamedTuple):
    """How a pupil's marks compare with the squares that a piece can reach."""

    found: int
    missing: int
    wrong: int

    @property
    def credit(self) -> float:
        """From 0 to 1. A wrong mark costs as much as a missing one, so marking every square earns little."""
        return self.found / sum(self) if sum(self) else 1.0


@dataclass(frozen=True)
class Level:
    game: Game
    goal: Goal
    rule: str = ""
    caption: str = ""  # a teacher's own words
    key: str = ""  # or ours, in the catalogues
    number: int = -1  # its place in progress codes, which never changes
    stage: str = ""
    rule_chosen: bool = False  # by a teacher, rather than derived from the goal

    def __post_init__(self) -> None:
        """A stored position does not say which holes of a start area are filled, so the ring moves to one that is."""
        rules, at = self.game.rules, self.game.state.at
        hole = rules.board.index.get(self.goal.source)
        area = next((starts for starts in rules.starts if hole in starts), ()) if spec_of(rules).start_area else ()
        if hole not in at and (filled := [other for other in area if other in at]):
            object.__setattr__(self, "goal", replace(self.goal, source=rules.board.ids[filled[0]]))

    def story(self, lang: str) -> str:
        return say(self.key, lang, game=self.game.name) if self.key else self.caption

    def task(self, lang: str, paper: bool = False, named: bool = True) -> str:
        """The question. Unless the squares are `named`, it points to them only by the ring and the star."""
        goal, game = self.goal, self.game
        if goal.kind == CHANCE:
            return question(self.experiment, lang)
        facts: dict[str, object] = {"game": game.name, "colour": game.turn, "n": len(game.players)}
        facts |= {"source": goal.source, "target": goal.target, "using": ""}
        for fact, square in (("ringed", goal.source), ("starred", goal.target)):
            facts[fact] = f" ({square_name(square, lang)})" if named else ""
        if goal.using is not None:
            facts["using"] = " " + say("with-die" if game.roll else "with-card", lang, card=str(goal.using))
        if self.order_matters:
            facts["using"] = f"{facts['using']} {say('as-first-move', lang)}"
        task = say(f"quiz-{goal.quiz}" if goal.kind == "quiz" else f"task-{goal.kind}", lang, **facts)
        if paper and goal.kind in MOVING:
            task += " " + say("task-draw", lang, n=next(self.solutions()).length - game.length)
        return task

    @cached_property
    def order_matters(self) -> bool:
        """Whether the ringed piece could go, after another has moved, to a square asked about and forbidden now."""
        game, goal = self.game, self.goal
        if not goal.source:
            return False
        rules, state, board = game.rules, game.state, game.rules.board
        piece = state.at[board.index[goal.source]]
        asked = {board.index[goal.target]} if goal.target else set(range(len(board.ids)))
        asked -= {step.target for step in rules.steps(state, piece) if goal.using in (None, step.using)}
        for first in rules.steps(state):
            if first.rest and first.piece != piece:
                after = state.copy()
                rules.apply(after, first)
                seconds = rules.steps(after, piece) if after.rest and after.where[piece] == state.where[piece] else []
                if any(step.target in asked and goal.using in (None, step.using) for step in seconds):
                    return True
        return False

    @cached_property
    def experiment(self) -> Experiment:
        return experiment(self.game, ChanceEvent(self.goal.event, self.goal.target, self.goal.by))

    def quiz(self) -> SetupQuestion:
        return SETUP_QUESTIONS[self.goal.quiz](self.game, self.goal.seed)

    def verdict(self, target: str = "") -> Move | Refusal:
        return self.game.ways(self.goal.source, target or self.goal.target, self.goal.using)[0]

    def nearest_miss(self, marks: Iterable[str]) -> tuple[str, Refusal] | None:
        """Of the squares wrongly marked, the one to explain."""
        wrong = [(square, no) for square in sorted(marks) if isinstance(no := self.verdict(square), Refusal)]
        return max(wrong, key=lambda miss: miss[1].closeness, default=None)

    def reached(self) -> list[Move]:
        return [move for move in self.game.moves(self.goal.source) if self.goal.using in (None, move.using)]

    def count_marks(self, marks: Iterable[str]) -> MarkCount:
        right, marked = {move.target for move in self.reached()}, set(marks)
        return MarkCount(len(right & marked), len(right - marked), len(marked - right))

    def options(self) -> list[str]:
        if self.goal.kind != "rule":
            return self.quiz().options if self.goal.kind == "quiz" else ["yes", "no"] * (self.goal.kind == "judge")
        verdict, every = self.verdict(), self.game.rules.in_force()
        assert isinstance(verdict, Refusal)
        teaching, goal = spec_of(self.game).teaching, self.goal
        unfit = {*teaching.never_offered, *self.right_options()}
        referee, board = self.game.rules.referee(self.game.state), self.game.rules.board
        piece = referee.piece(self.game.state.at[board.index[goal.source]])
        for using in referee.to_play if goal.using is None else [goal.using]:
            for move in referee.attempts(piece, board.places[board.index[goal.target]], using):
                unfit |= teaching.arguable(self.game.rules.spec, referee, move)
        others = [rule for rule in every if rule not in unfit]
        chosen = Random(f"{self.goal.seed}/{self.goal.target}").sample(others, min(3, len(others)))
        return sorted([verdict.rule, *chosen], key=every.index)

    def right_options(self) -> set[str]:
        if self.goal.kind == "quiz":
            return {self.quiz().answer}
        ways = self.game.ways(self.goal.source, self.goal.target, self.goal.using)
        if self.goal.kind == "rule":
            return {rule for way in ways if isinstance(way, Refusal) for rule in way.rules}
        return {"yes" if isinstance(ways[0], Move) else "no"}

    def met(self, after: Game) -> bool:
        """Whether the moves from the level's position to `after` meet a moving goal."""
        moves = [m.event.value for m in after.history()[self.game.length + 1 :] if m.event and m.event.kind == "move"]
        moves = [move for move in moves if self.goal.using in (None, move.using)]
        if self.goal.using is not None and not moves:
            return False
        if self.goal.kind == "land":
            return any(move.target == self.goal.target for move in moves)
        if self.goal.kind == "capture":
            side = self.game.rules.sides[self.game.rules.side[self.game.state.turn]]
            return any(hit.colour not in side for move in moves for hit in move.sent_back)
        if self.goal.kind == BEST:
            whole = after.winners or after.state.turns > self.game.state.turns
            tie = PRECISION[estimate_basis(after.rules)].tie
            return bool(whole) and self._win(self.best_turn) - self._win(after) < tie
        if self.goal.kind == "win":
            return bool(after.winners and after.event and after.event.value in moves)
        return after.state.turns > self.game.state.turns

    @cached_property
    def best_turn(self) -> Game:
        return played(self.game, valuer_of(self.game).turns(self.game.state)[0])

    def _win(self, after: Game) -> float:
        return chance_of(valuer_of(self.game).log_odds(after.state, self.game.state.turn))

    def can_still_be_met(self, after: Game) -> bool:
        """Whether the rest of a half-played turn can meet a moving goal."""
        return self.goal.kind == "turn" or any(self.met(after.after(step)) for step in after.rules.steps(after.state))

    def solutions(self) -> Iterator[Game]:
        """Every way to meet a moving goal, the ones of a single move first."""
        game, unfinished = self.game, []
        if self.goal.kind == BEST and self.met(self.best_turn):
            yield self.best_turn
        if game.may_skip and self.goal.kind == "turn" and self.goal.using is None:
            yield game.skip(game.hand[0] if game.hand else None)
        for step in game.rules.steps(game.state):
            if self.met(after := game.after(step)):
                yield after
            elif step.rest:
                unfinished.append(after)
        for after in unfinished:
            yield from filter(self.met, map(after.after, game.rules.steps(after.state)))

    def turns_on(self, rule: str) -> bool:
        """Whether `rule` decides the answer, by the engine's own account of each move."""
        game, goal = self.game, self.goal
        if goal.kind == "quiz":
            return goal.quiz in alike(spec_of(game).teaching.quizzes(game.rules.spec).get(rule, ""))
        if goal.kind in MOVING:
            solutions = list(self.solutions())
            return bool(solutions) and all(rule in cited_since(game, after) for after in solutions)
        if goal.kind != "mark":
            return rule in cited(self.verdict())
        board = game.rules.board
        near = (board.ids[square] for square in around(board, board.index[goal.source], 12))
        return any(rule in cited(self.verdict(target)) for target in near if target != goal.source)


def cited(answer: Move | Refusal) -> set[str]:
    if isinstance(answer, Move):
        return set(answer.rules)
    # A square that is simply far away teaches nothing about the rule that says so.
    return {answer.rule} if answer.closeness >= 2 else set()


def cited_since(start: Game, end: Game) -> set[str]:
    events = (moment.event for moment in end.history()[start.length + 1 :])
    return {rule for event in events if event and event.kind == "move" for rule in event.value.rules}


@dataclass(frozen=True)
class Lesson:
    """`name` identifies it in progress codes: a game's name for our courses, else a digest of the levels."""

    name: str
    levels: tuple[Level, ...]
    title: str = ""
