"""Simulations of many games, under one set of rules or under two."""

from collections.abc import Mapping
from dataclasses import dataclass

from traitlets import Bool, Int, Unicode

from explorer.analysis.readings import Difference, searching
from explorer.analysis.simulation import MAX_TURNS, Simulation, in_step
from explorer.engine.board import BoardSpec
from explorer.engine.errors import in_form
from explorer.engine.rules import Rules
from explorer.engine.spec import spec_of
from explorer.files import positions
from explorer.files.boards import boards_for
from explorer.models.jobs import Job, Steps, scheduler
from explorer.models.model import Model, Value, batched
from explorer.text import say
from explorer.view.rulebook import board_name, options_told

MOST_EARLIER = 10


def _alike(rules: Rules, other: Rules) -> bool:
    return rules is other or positions.setting(rules) == positions.setting(other)


class Lab(Model):
    rules = Value[Rules]()
    # As they were typed: the simulation reads them, and names the one at fault.
    games = Unicode("1000")
    seed = Unicode("1")
    max_turns = Unicode(str(MAX_TURNS))
    strategies = Value[dict[str, str]]()
    alternate = Bool(False)
    simulations = Value[tuple[Simulation, ...]](())
    earlier = Value[tuple[Simulation, ...]](())  # the last under other rules, for when those are on the table again

    def __init__(self, job: Job) -> None:
        super().__init__()
        self.job = self.own(job)

    @batched()
    def follow(self, rules: Rules) -> None:
        if not self.rules or not _alike(rules, self.rules):
            runs = (*self.earlier, *self.simulations) if len(self.simulations) == 1 else self.earlier
            self.rules, self.strategies = rules, dict.fromkeys(rules.players, "random")
            self._reset()
            self.simulations = tuple(run for run in runs if _alike(run.rules, rules))
            self.earlier = tuple(run for run in runs if run not in self.simulations)[-MOST_EARLIER:]

    def _reset(self) -> None:
        self.job.stop()
        self.simulations = ()

    @batched()
    def copy_form(self, other: "Lab") -> None:
        self.follow(other.rules)
        self.games, self.seed, self.max_turns = other.games, other.seed, other.max_turns
        self.strategies, self.alternate = other.strategies, other.alternate

    def seat(self, colour: str, strategy: str) -> None:
        self.strategies = self.strategies | {colour: strategy}

    def compared(self) -> list[Rules]:
        return [self.rules]

    def titles(self, lang: str) -> list[str]:
        """A name for each set of rules, if there are several."""
        return [""]

    @batched()
    def run(self) -> None:
        seats = list(self.strategies.values())
        with in_form(games="games", max_turns="max-turns", seed="seed"):
            self.simulations = tuple(
                Simulation(positions.new_game(rules), self.games, self.seed, seats, self.alternate, self.max_turns)
                for rules in self.compared()
            )
        self.job.start(self._running())

    def _running(self) -> Steps:
        yield from in_step(self.simulations, scheduler.get().workers, scheduler.get().pool())

    def done(self) -> float:
        return sum(s.results.games for s in self.simulations) / (sum(s.games for s in self.simulations) or 1)


@dataclass(frozen=True)
class Variant:
    """One change to a table's rules: an option's value, a preset or a board."""

    option: Mapping[str, object] | None = None
    preset: str = ""
    board_spec: BoardSpec | None = None

    def of(self, rules: Rules) -> Rules:
        options = {"preset": self.preset} if self.preset else rules.changes() | dict(self.option or {})
        return positions.make_rules(
            rules.game, self.board_spec or rules.board_spec, rules.players, rules.teams, options
        )

    def label(self, rules: Rules, lang: str) -> str:
        if self.board_spec:
            return say("labelled", lang, label=say("board", lang), value=board_name(self.board_spec, lang))
        if self.preset:
            return say(f"preset-{self.preset}", lang, game=rules.game)
        return options_told(dict(self.option or {}), lang, rules.game)[0]


def variants(rules: Rules) -> list[Variant]:
    """Each other value of each option, and each other preset or board."""
    options = spec_of(rules).options
    found = [
        Variant(option={name: value})
        for name, option in options.choices.items()
        for value in option.compared or option.values
        if value != rules.options[name] and (rules.teams or not option.teams_only)
    ]
    found += [Variant(preset=name) for name in options.presets if options.read({"preset": name}) != rules.options]
    same_seats = (
        board_spec
        for board_spec in boards_for(rules.game)
        if set(board_spec.colours()) == set(rules.board_spec.colours())
    )
    return found + [Variant(board_spec=board_spec) for board_spec in same_seats if board_spec != rules.board_spec]


class Readings(Lab):
    chosen = Int(0)
    difference = Value[Difference | None](None)
    searched = Bool(False)  # to the end, whether or not a difference was found

    def __init__(self, job: Job, search: Job) -> None:
        super().__init__(job)
        self.search = self.own(search)

    def _reset(self) -> None:
        self.variants = variants(self.rules)
        self.choose(0)

    @batched()
    def choose(self, n: int) -> None:
        self.other, self.chosen, self.difference = self.variants[n].of(self.rules), n, None
        self.searched = False
        super()._reset()
        self.search.start(self._searching())

    def go_on(self) -> None:
        if not (self.searched or self.search.running):
            self.search.start(self._searching())

    @batched()
    def resume(self, traits: Mapping[str, object]) -> None:
        super().resume(traits)
        if self.rules:
            self.variants = variants(self.rules)
            self.other = self.variants[self.chosen].of(self.rules)
            self.searched = False

    def _searching(self) -> Steps:
        self.difference = yield from searching(self.rules, self.other)
        self.searched = True

    def compared(self) -> list[Rules]:
        return [self.rules, self.other]

    def titles(self, lang: str) -> list[str]:
        return [say("this-table", lang), self.variants[self.chosen].label(self.rules, lang)]
