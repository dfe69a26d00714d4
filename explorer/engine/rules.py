"""A game's rules at one table. They play by the laws alone; a fast path overrides the methods that it can."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic

from explorer.engine.board import Plan
from explorer.engine.errors import InvalidInput, within
from explorer.engine.kit import Chance, Kit
from explorer.engine.laws import Blame, Law, Laws, No
from explorer.engine.moves import Refusal, Step, Using
from explorer.engine.options import Chosen, Options
from explorer.engine.position import Attempt
from explorer.engine.referee import Bench, Referee
from explorer.engine.seating import Seating, read_players, read_teams
from explorer.engine.table import T, Table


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
    blame: Blame = field(default_factory=Blame)

    def rule_about(self, subject: str) -> str:
        """The id of the rule about the "players" or the "turn"; the first rule, if none says that it is."""
        return next((law.id for law in self.laws if law.about == subject), next(iter(self.laws)).id)

    def rule_defining(self, method: str) -> str:
        return next((law.id for law in self.laws.defining(method)), self.rule_about("turn"))


class Rules(Seating, Generic[T]):
    def __init__(
        self, spec: Definition, plan: Plan, players: object, teams: object = None, options: object = None
    ) -> None:
        self.spec, self.game, self.bench = spec, spec.name, Bench(spec.laws)
        self.MARKS: dict[str, str] = {law.id: law.mark for law in spec.laws}
        self.OPTIONS, self.MOST_PLAYERS, self.TEAMS = spec.options.choices, spec.most_players, spec.teams
        self.PLAYERS_RULE, self.TURN_RULE = spec.rule_about("players"), spec.rule_about("turn")
        self.WIN_RULE, self.PASS_RULE = spec.rule_defining("has_won"), spec.rule_defining("check_pass")
        with within("board"):
            plan.require(playable=False)
        with within("players"):
            colours = read_players(players, plan, spec.most_players, self.PLAYERS_RULE)
        with within("teams"):
            sides = read_teams(teams, colours, spec.teams, self.PLAYERS_RULE)
        with within("rules"):
            chosen = self.read_options({} if options is None else options)
        super().__init__(plan, colours, sides, chosen, spec.kit, spec.start_area)
        self._marks = {rule: "option" if self.changes_to(rule) else mark for rule, mark in self.MARKS.items()}
        self.compile()

    def compile(self) -> None:
        """Where a fast path builds its tables."""

    # The options, and what they do to the rulebook.

    def read_options(self, written: object) -> Chosen:
        return self.spec.options.read(written)

    def changes(self) -> Chosen:
        return self.spec.options.changes(self.options)

    def changes_to(self, rule: str) -> Chosen:
        return self.spec.options.changes_to(self.options, rule)

    def in_force(self) -> list[str]:
        return [rule for rule, mark in self.MARKS.items() if mark != "option" or self.changes_to(rule)]

    def mark(self, rule: str) -> str:
        return self._marks[rule]

    # What only the laws answer.

    def referee(self, table: Table) -> Referee:
        return Referee(self, self.bench, table)

    def no(self, rule: str, reason: str, closeness: int = 0, mark: str | None = None, **facts: object) -> Refusal:
        """`mark` narrows a rule that is partly the sheet's and partly our reading."""
        general = self.mark(rule)
        return Refusal(
            rule, mark if mark and general == "both" else general, reason, {"game": self.game, **facts}, closeness
        )

    def answer(self, table: T, piece: int, target: int, using: Using) -> list[Step] | Refusal:
        """Each way in which this die or card takes the piece there; or else why the nearest attempt fails."""
        referee, steps, refusals = self.referee(table), [], []
        for move in referee.attempts(referee.piece(piece), self.board.places[target], using):
            check, objections = referee.objections(move)
            if check:
                refusals.append(self.refusal(check, move, objections))
            else:
                steps.append(referee.step(move))
        return steps or max(refusals, key=lambda refusal: refusal.closeness)

    def refusal(self, check: str, move: Attempt, objections: list[tuple[Law, No]]) -> Refusal:
        blame = self.spec.blame
        facts = {"colour": move.colour, self.kit.thing: move.using, **blame.facts(check, move)}
        facts |= {"source": self.name(move.source.number), "square": self.name(move.target.number)}
        first, *others = (
            self.no(law.id, no.reason, blame.closeness(check, move, no), no.mark, **facts | no.facts)
            for law, no in blame.in_order(objections) or [(self.spec.laws[self.TURN_RULE], No("no-route"))]
        )
        return replace(first, also=tuple(others), check=check)

    def refuse_skip(self, table: T) -> Refusal | None:
        """Why the player may not lose the turn or discard."""
        referee, laws = self.referee(table), self.spec.laws.defining("check_pass")
        objections = [(law, no) for law in laws if (no := law.check_pass(referee))]
        for law, no in self.spec.blame.in_order(objections):
            return self.no(law.id, no.reason, 0, no.mark, **no.facts)
        # A sheet that is silent on passing lets only a player with no move pass.
        return self.no(self.PASS_RULE, "must-move") if not laws and any(referee.legal_moves()) else None

    def cites(self, table: T, step: Step) -> tuple[str, ...]:
        """The rules that allow and shape this legal step, in the sheet's order."""
        shaping = self.referee(table).shaping(self.spec.laws, step, self.path(table, step))
        return tuple(law.id for law in shaping) or (self.TURN_RULE,)

    def is_cited(self, table: T, step: Step, rule: str) -> bool:
        """Whether `cites` has this rule, without asking the other laws."""
        if rule == self.TURN_RULE:
            return rule in self.cites(table, step)
        return bool(self.referee(table).shaping([self.spec.laws[rule]], step, self.path(table, step)))

    def winner(self, table: T) -> int:
        """The side that has won, or -1."""
        referee = self.referee(table)
        return next((n for n, side in enumerate(self.sides) if referee.has_won(side[0])), -1)

    def impossible(self, table: T) -> InvalidInput | None:
        """Why no real game could reach this position, although the rules can still answer for it."""
        referee = self.referee(table)
        return next(filter(None, (law.check_position(referee) for law in self.spec.laws)), None)

    # What the kit answers.

    def set_table(self, where: list[int], turn: int, position: Mapping[str, Any]) -> T:
        table = self.blank_table(where, turn)
        self.kit.lay_out(table, position)
        table.winner = self.winner(table)
        return table

    def read_using(self, value: object) -> Using:
        return self.kit.read_using(value)

    def receive(self, table: T, value: object) -> list[int] | str:
        return self.kit.receive(table, value)

    def suppose(self, table: T, using: Using) -> T:
        self.kit.suppose(table, using)
        return table

    # What a fast path may override. It must give the answers that these do.

    def blank_table(self, where: list[int], turn: int) -> T:
        table: T = self.kit.blank_table(where, turn)
        return table

    def steps(self, table: T, piece: int | None = None) -> list[Step]:
        """The legal next parts of the turn, of one piece or of all."""
        referee = self.referee(table)
        return [referee.step(move) for move in referee.legal_moves(None if piece is None else referee.piece(piece))]

    def path(self, table: T, step: Step) -> Sequence[int]:
        return [square.number for square in self.referee(table).attempt_of(step).path]

    def apply(self, table: T, step: Step) -> None:
        referee = self.referee(table)
        again = bool(referee.plays_again())
        referee.make(referee.attempt_of(step))
        referee.clear_up()
        table.winner = self.winner(table)
        if not step.rest or table.winner >= 0:
            self.kit.end_turn(table, step.using, again)

    def displaced(self, table: T, step: Step) -> list[tuple[int, int]]:
        """The other pieces that this step moves, each with where it ends."""
        after = table.copy()
        self.apply(after, step)
        return [(p, now) for p, now in enumerate(after.where) if now != table.where[p] and p != step.piece]

    def may_skip(self, table: T) -> bool:
        return self.refuse_skip(table) is None

    def skip(self, table: T, using: Using | None) -> None:
        self.kit.lose_turn(table, using, bool(self.referee(table).plays_again()))

    def random_turn(self, table: T, chance: Chance) -> None:
        """Throw or draw, then play some legal turn."""
        self.kit.get_ready(table, chance)
        turns = table.turns
        while table.turns == turns:
            if steps := self.steps(table):
                self.apply(table, steps[int(chance() * len(steps))])
            else:
                self.skip(table, table.hand[int(chance() * len(table.hand))] if table.hand else None)

    def whole_turns(self, table: T) -> Iterator[tuple[tuple[Step, ...], T]]:
        """Every legal way to finish this turn, and the table that it leaves."""
        for step in self.steps(table):
            after = table.copy()
            self.apply(after, step)
            if after.rest:
                for second in self.steps(after):
                    last = after.copy()
                    self.apply(last, second)
                    yield (step, second), last
            else:
                yield (step,), after
