"""The rules for one board, players and options. They play by the laws alone, unless a fast path overrides them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic

from explorer.engine.board import BoardSpec, Path, Square
from explorer.engine.errors import InvalidInput, quote, within
from explorer.engine.kit import Chance, Kit, State, T
from explorer.engine.laws import CHECKS, Action, Attempt, Law, Laws, No, Piece, Position, RefusalOrder
from explorer.engine.moves import DieOrCard, Refusal, Step, Tried
from explorer.engine.options import Chosen, Options
from explorer.engine.seating import Seating, read_players, read_teams

Check = Callable[[Position, Attempt], No | None]


def _checked(law: Law, check: str) -> Check:
    """`return False` reads like a refusal, but would allow the move."""
    ask = getattr(law, check)

    def answer(position: Position, move: Attempt) -> No | None:
        if (no := ask(position, move)) is None or isinstance(no, No):
            return no
        raise InvalidInput("law-answer", rule=law.id, value=quote(no))

    return answer


class LawIndex:
    """The laws, grouped by the methods that they define."""

    def __init__(self, laws: Laws) -> None:
        self.laws = laws
        self.checks: dict[str, list[tuple[Law, Check]]] = {
            check: [(law, _checked(law, check)) for law in laws.defining(check)] for check in CHECKS
        }
        self.acting, self.effects = laws.defining("actions"), laws.defining("then")
        self.repeating, self.winning = laws.defining("plays_again"), laws.defining("has_won")


class Referee(Position):
    """A Position that asks the laws which moves are legal in it, and plays them."""

    def __init__(self, seating: Seating, law_index: LawIndex, state: State) -> None:
        super().__init__(seating, state)
        self.law_index = law_index
        self._possible: list[Attempt] | None = None  # once listed whole, since a `check_turn` asks again for each move

    def actions(self, using: DieOrCard) -> list[Action]:
        return list(dict.fromkeys(action for law in self.law_index.acting for action in law.actions(self, using)))

    def attempt(self, piece: Piece, target: Square, using: DieOrCard, action: Action) -> Attempt:
        path: Path = ()
        if action.steps:
            path = piece.square.paths(action.steps).get(target, ())
        elif action.verb:
            path = piece.square, target
        occupant = None if target is piece.square else self.piece_on(target)
        return Attempt(piece, target, using, *action, path, occupant)

    def attempts(self, piece: Piece, target: Square, using: DieOrCard) -> list[Attempt]:
        """One for each way to use the die or card; and one with no verb if there is none."""
        return [self.attempt(piece, target, using, action) for action in self.actions(using) or [Action("")]]

    def objections(self, move: Attempt) -> tuple[str, list[tuple[Law, No]]]:
        """The first check that the move fails, with all the laws that object at it; or no check, if it is legal."""
        for check, laws in self.law_index.checks.items():
            found = [(law, no) for law, ask in laws if (no := ask(self, move))]
            if found or (check == "check_route" and not move.path):
                return check, found
        return "", []

    def obeys(self, law: type) -> bool:
        return any(isinstance(one, law) for one in self.law_index.laws)

    def objects(self, law: Law, move: Attempt) -> bool:
        """Whether this law is among the move's objections."""
        early = [ask for check in CHECKS[:2] for one, ask in self.law_index.checks[check] if one is law]
        if not move.path and not any(ask(self, move) for ask in early):
            return False
        return any(one is law for one, _ in self.objections(move)[1])

    def _passes(self, check: str, move: Attempt) -> bool:
        for _, ask in self.law_index.checks[check]:  # noqa: SIM110 (the laws' innermost loop)
            if ask(self, move):
                return False
        return True

    def possible_moves(self) -> Iterator[Attempt]:
        if self._possible is not None:
            return iter(self._possible)
        # The laws may let a player move any piece, but most questions are settled by the player's own.
        seats, turn = self.seating.seat, self.state.turn
        numbers = sorted(self.seating.distinct(self.state), key=lambda number: seats[number] != turn)
        return self._moves_of([self.piece(number) for number in numbers])

    def _moves_of(self, movers: list[Piece]) -> Iterator[Attempt]:
        for using in self.to_play:
            for action in self.actions(using):
                for piece in movers:
                    if self._passes("check_piece", self.attempt(piece, piece.square, using, action)):
                        for target in piece.square.paths(action.steps) if action.steps else self.seating.board.places:
                            move = self.attempt(piece, target, using, action)
                            if self._passes("check_route", move) and self._passes("check_landing", move):
                                yield move

    def legal_moves(self, piece: Piece | None = None) -> Iterator[Attempt]:
        if piece is None:
            self._possible = list(self.possible_moves())
        moves = self.possible_moves() if piece is None else self._moves_of([piece])
        return (move for move in moves if self._passes("check_turn", move))

    def after(self, move: Attempt) -> Referee:
        position = Referee(self.seating, self.law_index, self.state.copy())
        position.make(move)
        return position

    def make(self, move: Attempt) -> None:
        """Move the piece, changing this state, and let the laws have their effects."""
        self._possible = None
        self.put(move.piece, move.target)
        for law in self.law_index.effects:
            law.then(self, move)
        self.seating.kit.use(self.state, move.using)
        self.state.moved, self.state.rest = move.piece.number, move.rest

    def clear_up(self) -> None:
        """A square holds one piece, so any piece that the laws have left without a square starts again."""
        for number, square in enumerate(self.state.where):
            if self.state.at.get(square) != number:
                self.send_back(self.piece(number))

    def step(self, move: Attempt) -> Step:
        """A legal move in the engine's numbers. The turn goes on only if its rest can be played."""
        rest = 0 if self.strands(move) else move.rest
        return Step(move.piece.number, move.target.number, move.using, move.verb, move.steps, rest)

    def attempt_of(self, step: Step) -> Attempt:
        piece, target = self.piece(step.piece), self.seating.board.places[step.target]
        alike = [one for one in self.actions(step.using) if one[:2] == (step.verb, step.length)]
        return self.attempt(piece, target, step.using, next((one for one in alike if one.rest == step.rest), alike[0]))

    def plays_again(self, played: DieOrCard | None = None) -> list[Law]:
        """The laws that give another turn, after this die or card is played, or after a lost turn."""
        self.played = played
        return [law for law in self.law_index.repeating if law.plays_again(self)]

    def has_won(self, colour: str) -> list[Law]:
        return [law for law in self.law_index.winning if law.has_won(self, colour)]

    def shaping(self, laws: Iterable[Law], step: Step, path: Iterable[int]) -> list[Law]:
        """Those of these laws without which this legal step, by this path, would be impossible or end otherwise."""
        move = self.attempt_of(step)._replace(path=tuple(self.seating.board.places[square] for square in path))
        self.played = step.using
        return [
            law
            for law in laws
            if law.shapes(self, move)
            or law.plays_again(self)
            or (law in self.law_index.winning and law.has_won(self.after(move), self.turn))
        ]


@dataclass(frozen=True, eq=False, kw_only=True)
class Definition:
    """The part of a `GameSpec` that decides what is legal."""

    name: str
    laws: Laws
    kit: Kit
    most_players: int = 4
    teams: bool = False
    start_area: bool = False
    options: Options = field(default_factory=Options)
    refusal_order: RefusalOrder = field(default_factory=RefusalOrder)

    def rule_about(self, subject: str) -> str:
        """The id of the rule about the "players" or the "turn"; the first rule, if none says that it is."""
        return next((law.id for law in self.laws if law.about == subject), next(iter(self.laws)).id)

    def rule_defining(self, method: str) -> str:
        return next((law.id for law in self.laws.defining(method)), self.rule_about("turn"))


class Rules(Seating, Generic[T]):
    """Lists, plays and refuses moves on a State, for one board, set of players and choice of options."""

    def __init__(
        self, spec: Definition, board_spec: BoardSpec, players: object, teams: object = None, options: object = None
    ) -> None:
        self.spec, self.game, self.law_index = spec, spec.name, LawIndex(spec.laws)
        self.MARKS: dict[str, str] = {law.id: law.mark for law in spec.laws}
        self.PLAYERS_RULE, self.TURN_RULE = spec.rule_about("players"), spec.rule_about("turn")
        self.WIN_RULE, self.PASS_RULE = spec.rule_defining("has_won"), spec.rule_defining("check_pass")
        with within("board"):
            board_spec.require(playable=False)
        with within("players"):
            colours = read_players(players, board_spec, spec.most_players, self.PLAYERS_RULE)
        with within("teams"):
            sides = read_teams(teams, colours, spec.teams, self.PLAYERS_RULE)
        with within("rules"):
            chosen = spec.options.read({} if options is None else options)
        super().__init__(board_spec, colours, sides, chosen, spec.kit, spec.start_area)
        self._marks = {rule: "option" if self.changes_to(rule) else mark for rule, mark in self.MARKS.items()}
        self.compile()

    def compile(self) -> None:
        """Where a fast path builds its tables."""

    # The options, and what they do to the rulebook.

    def changes(self) -> Chosen:
        return self.spec.options.changes(self.options)

    def changes_to(self, rule: str) -> Chosen:
        return self.spec.options.changes_to(self.options, rule)

    def in_force(self) -> list[str]:
        return [rule for rule, mark in self.MARKS.items() if mark != "option" or self.changes_to(rule)]

    def mark(self, rule: str) -> str:
        return self._marks[rule]

    # What only the laws answer.

    def referee(self, state: State) -> Referee:
        return Referee(self, self.law_index, state)

    def no(self, rule: str, reason: str, closeness: int = 0, mark: str | None = None, **facts: object) -> Refusal:
        """`mark` narrows a rule that is partly the sheet's and partly our reading."""
        general = self.mark(rule)
        return Refusal(
            rule, mark if mark and general == "both" else general, reason, {"game": self.game, **facts}, closeness
        )

    def answer(self, state: T, piece: int, target: int, using: DieOrCard) -> list[Step] | Refusal:
        """Each way in which this die or card takes the piece there; or else why the nearest attempt fails."""
        referee, steps, refusals = self.referee(state), [], []
        for move in referee.attempts(referee.piece(piece), self.board.places[target], using):
            check, objections = referee.objections(move)
            if check:
                count_is_right = check != "check_piece" and bool(move.steps and move.path)
                refusals.append((count_is_right, self.refusal(check, move, objections)))
            else:
                steps.append(referee.step(move))
        return steps or max(refusals, key=lambda found: (found[0], found[1].closeness))[1]

    def refusal(self, check: str, move: Attempt, objections: list[tuple[Law, No]]) -> Refusal:
        order = self.spec.refusal_order
        facts = {"colour": move.colour, self.kit.thing: move.using, **order.facts(check, move)}
        facts |= {"source": self.name(move.source.number), "square": self.name(move.target.number)}
        first, *others = (
            self.no(law.id, no.reason, order.closeness(check, move, no), no.mark, **facts | no.facts)
            for law, no in order.in_order(objections) or [(self.spec.laws[self.TURN_RULE], No("no-route"))]
        )
        if first.reason == "not-yours" and first.mark == "option":  # no option lets a player move an opponent's piece
            first = replace(first, mark="sheet")
        # Where no part of a split gets there, it is the whole card that is counted.
        whole_card = self.kit.hands and not move.path and move.steps * move.rest > 0
        steps = move.steps + move.rest if whole_card else move.steps
        tried = Tried(move.source.name, move.target.name, steps, tuple(square.name for square in move.path))
        return replace(first, also=tuple(others), check=check, tried=tried)

    def refuse_skip(self, state: T) -> Refusal | None:
        """Why the player may not lose the turn or discard."""
        referee, laws = self.referee(state), self.spec.laws.defining("check_pass")
        objections = [(law, no) for law in laws if (no := law.check_pass(referee))]
        for law, no in self.spec.refusal_order.in_order(objections):
            return self.no(law.id, no.reason, 0, no.mark, **no.facts)
        # A sheet that is silent on passing lets only a player with no move pass.
        return self.no(self.PASS_RULE, "must-move") if not laws and any(referee.legal_moves()) else None

    def cites(self, state: T, step: Step) -> tuple[str, ...]:
        """The rules that allow and shape this legal step, in the sheet's order."""
        shaping = self.referee(state).shaping(self.spec.laws, step, self.path(state, step))
        return tuple(law.id for law in shaping) or (self.TURN_RULE,)

    def is_cited(self, state: T, step: Step, rule: str) -> bool:
        """Whether `cites` has this rule, without asking the other laws."""
        if rule == self.TURN_RULE:
            return rule in self.cites(state, step)
        return bool(self.referee(state).shaping([self.spec.laws[rule]], step, self.path(state, step)))

    def winner(self, state: T) -> int:
        """The side that has won, or -1."""
        referee = self.referee(state)
        return next((n for n, side in enumerate(self.sides) if referee.has_won(side[0])), -1)

    def impossible(self, state: T) -> InvalidInput | None:
        """Why no real game could reach this position, although the rules can still answer for it."""
        referee = self.referee(state)
        return next(filter(None, (law.check_position(referee) for law in self.spec.laws)), None)

    # What the kit answers.

    def make_state(self, where: list[int], turn: int, position: Mapping[str, Any]) -> T:
        state = self.blank_state(where, turn)
        self.kit.lay_out(state, position)
        state.winner = self.winner(state)
        return state

    # What a fast path may override. It must give the answers that these do.

    def blank_state(self, where: list[int], turn: int) -> T:
        state: T = self.kit.blank_state(where, turn)
        return state

    def steps(self, state: T, piece: int | None = None) -> list[Step]:
        """The legal next parts of the turn, of one piece or of all."""
        referee = self.referee(state)
        return [referee.step(move) for move in referee.legal_moves(None if piece is None else referee.piece(piece))]

    def path(self, state: T, step: Step) -> Sequence[int]:
        return [square.number for square in self.referee(state).attempt_of(step).path]

    def apply(self, state: T, step: Step) -> None:
        referee = self.referee(state)
        again = bool(referee.plays_again(step.using))
        referee.make(referee.attempt_of(step))
        referee.clear_up()
        state.winner = self.winner(state)
        if not step.rest or state.winner >= 0:
            self.kit.end_turn(state, step.using, again)

    def displaced(self, state: T, step: Step) -> list[tuple[int, int]]:
        """The other pieces that this step moves, each with where it ends."""
        after = state.copy()
        self.apply(after, step)
        return [(p, now) for p, now in enumerate(after.where) if now != state.where[p] and p != step.piece]

    def may_skip(self, state: T, steps: Sequence[Step] = ()) -> bool:
        """A caller that has listed the `steps` can save a fast path from listing them again."""
        return self.refuse_skip(state) is None

    def skip(self, state: T, using: DieOrCard | None) -> None:
        self.kit.lose_turn(state, using, bool(self.referee(state).plays_again()))

    def random_turn(self, state: T, chance: Chance) -> None:
        """Throw or draw, then play some legal turn."""
        self.kit.get_ready(state, chance)
        turns = state.turns
        while state.turns == turns:
            if steps := self.steps(state):
                self.apply(state, steps[int(chance() * len(steps))])
            else:
                self.skip(state, state.hand[int(chance() * len(state.hand))] if state.hand else None)

    def whole_turns(self, state: T) -> Iterator[tuple[tuple[Step, ...], T]]:
        """Every legal way to finish this turn, and the state that it leaves."""
        for step in self.steps(state):
            after = state.copy()
            self.apply(after, step)
            if after.rest:
                for second in self.steps(after):
                    last = after.copy()
                    self.apply(last, second)
                    yield (step, second), last
            else:
                yield (step,), after
