"""Simulations of many games, under one set of rules or under two."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from traitlets import Bool, Unicode

from explorer.analysis.placement import Difference, searching
from explorer.analysis.simulation import MAX_TURNS, Estimate, Results, Simulation, in_step
from explorer.draw import board_name, options_told
from explorer.draw.game_log import side_name
from explorer.draw.results import with_interval
from explorer.engine import BoardSpec, InvalidInput, Rules, limits, parsing, spec_of
from explorer.engine.errors import in_form
from explorer.engine.seating import even_seats
from explorer.files import positions
from explorer.files.boards import boards_for
from explorer.text import listed, percent, say
from explorer.ui import SHARED, Job, Model, Steps, Value, many, stored
from explorer.ui.model import Codec, KeyOf, ValueOf, scheduler

MOST_RUNS = 20
GAMES = "1000"
Run = tuple[Simulation, ...]  # one for each set of rules compared


def alike(rules: Rules, other: Rules) -> bool:
    return rules is other or positions.setting(rules) == positions.setting(other)


@dataclass(frozen=True)
class Variant:
    """One change to a game's rules: an option's value, a preset or a board."""

    option: Mapping[str, object] | None = None
    preset: str = ""
    board_spec: BoardSpec | None = None

    def of(self, rules: Rules) -> Rules:
        options = {"preset": self.preset} if self.preset else rules.changes() | dict(self.option or {})
        return positions.changed(rules, board=self.board_spec or rules.board_spec, options=options)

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


def _simulation_data(simulation: Simulation, key_of: KeyOf) -> object:
    asked = {name: getattr(simulation.setup, name) for name in ("seed", "strategies", "alternate", "max_turns")}
    counts = ("turns", "unfinished", "first_player_wins", "wins", "strategy_wins", "lengths")
    found = {name: getattr(simulation.results, name) for name in counts} | {"played": simulation.results.games}
    return {"rules": key_of(simulation.rules), "games": simulation.games} | asked | found


def _read_simulation(data: dict[str, Any], value_of: ValueOf) -> Simulation:
    game = positions.new_game(value_of(data["rules"]))
    simulation = Simulation(game, data["games"], data["seed"], data["strategies"], data["alternate"], data["max_turns"])
    totals = data["played"], data["turns"], data["unfinished"], data["first_player_wins"]
    lengths = Counter({int(turns): games for turns, games in data["lengths"].items()})
    simulation.results = Results(*totals, Counter(data["wins"]), Counter(data["strategy_wins"]), lengths)
    return simulation


SIMULATION = Codec(_simulation_data, _read_simulation)
VARIANT = Codec(
    lambda one, key_of: {"option": one.option, "preset": one.preset, "board": SHARED.write(one.board_spec, key_of)},
    lambda data, value_of: Variant(data["option"], data["preset"], SHARED.read(data["board"], value_of)),
)


class Lab(Model):
    """A form, and the runs made with it. The results on show are always those of the form as it stands."""

    rules = stored("rules", Value[Rules](), SHARED)
    # As they were typed: the simulation reads them, and names the one at fault.
    games = stored("games", Unicode(GAMES))
    seed = stored("seed", Unicode("1"))
    max_turns = stored("max_turns", Unicode(str(MAX_TURNS)))
    strategies = stored("strategies", Value[dict[str, str]]({}))
    alternate = stored("alternate", Bool(False))
    runs = stored("runs", Value[tuple[Run, ...]](()), many(many(SIMULATION)))  # the latest last
    variant = stored("variant", Value[Variant | None](None), VARIANT)  # that the rules are compared with
    difference = Value[Difference | None](None)  # a position on which the two differ
    searched = Bool(False)  # to the end, whether or not one was found

    def __init__(self, job: Job, search: Job) -> None:
        super().__init__()
        self.job, self.search = self.own(job), self.own(search)

    def follow(self, rules: Rules) -> None:
        if not self.rules or not alike(rules, self.rules):
            # Seat by seat, and a new seat plays as the last did, so that a question outlasts a change of colours.
            self.rules, kinds = rules, list(self.strategies.values()) or ["random"]
            self.strategies = {colour: kinds[min(n, len(kinds) - 1)] for n, colour in enumerate(rules.players)}
            self.compare(self.variant if self.variant in variants(rules) else None)

    def compare(self, variant: Variant | None) -> None:
        self.job.stop()
        self.search.stop()
        self.variant, self.difference, self.searched = variant, None, False
        self.find_difference()

    def find_difference(self) -> None:
        if self.variant and not (self.searched or self.search.running):
            self.search.start(self._searching())

    def _searching(self) -> Steps:
        self.difference = yield from searching(self.rules, self.compared()[1])
        self.searched = True

    def compared(self) -> list[Rules]:
        return [self.rules, self.variant.of(self.rules)] if self.variant else [self.rules]

    def titles(self, lang: str) -> list[str]:
        """A name for each set of rules, if there are two."""
        return [say("this-table", lang), self.variant.label(self.rules, lang)] if self.variant else [""]

    @property
    def simulations(self) -> Run:
        """The run that the form describes, if it has been made."""
        return next(filter(self._describes, self.runs), ())

    @property
    def earlier(self) -> list[Run]:
        """The other runs, the latest first."""
        return [run for run in reversed(self.runs) if not self._describes(run)]

    def _describes(self, run: Run) -> bool:
        try:
            typed = [parsing.whole(self.games, 1, limits.GAMES), parsing.whole(self.max_turns, 1, limits.TURNS)]
            form = *typed, parsing.seed(self.seed), tuple(self.strategies.values()), self.alternate
        except InvalidInput:
            return False
        setup = run[0].setup
        same_rules = len(run) == 1 + bool(self.variant) and all(map(alike, [one.rules for one in run], self.compared()))
        return same_rules and form == (run[0].games, setup.max_turns, setup.seed, setup.strategies, setup.alternate)

    @property
    def stopped(self) -> bool:
        """Whether the run on show was stopped before its end."""
        return not self.job.running and self.done() < 1 and bool(self.simulations)

    def seat(self, colour: str, strategy: str) -> None:
        self.strategies = self.strategies | {colour: strategy}

    def run(self) -> None:
        """A stopped run goes on from where it was."""
        run = self.simulations if self.stopped else self._new_run()
        self.runs = (*reversed(self.earlier), run)[-MOST_RUNS:]
        self.job.start(self._running(run))

    def _new_run(self) -> Run:
        seats = list(self.strategies.values())
        with in_form(games="games", max_turns="max-turns", seed="seed"):
            return tuple(
                Simulation(positions.new_game(rules), self.games, self.seed, seats, self.alternate, self.max_turns)
                for rules in self.compared()
            )

    def _running(self, run: Run) -> Steps:
        yield from in_step(run, scheduler.get().workers, scheduler.get().pool())

    def done(self) -> float:
        """What part is played of the run under way, or else of the one on show."""
        run = self.runs[-1] if self.job.running else self.simulations
        return run[0].results.games / run[0].games if run else 0


FAIR, FIRST, PLAN = QUESTIONS = "fair", "first", "plan"
RULE = "rule"  # the question that compares two sets of rules
COACHES_GAMES = "400"  # coaches take far longer over a game


class Finding(NamedTuple):
    share: Estimate  # of the games won
    fair: float  # the share that luck alone would give

    @property
    def verdict(self) -> str:
        return "more" if self.share.low > self.fair else "less" if self.share.high < self.fair else "unclear"


def _form(rules: Rules, question: str | None) -> tuple[dict[str, str], bool]:
    """Each colour's strategy, and whether the seats rotate. Random and greedy players would hide an unfair board."""
    if question == PLAN:
        return {colour: "greedy" if colour in rules.sides[0] else "random" for colour in rules.players}, True
    return dict.fromkeys(rules.players, {FAIR: "coach", FIRST: "greedy"}.get(question or "", "random")), False


def _first_colours(rules: Rules) -> Rules:
    """New game seats a mirror pair where it can, and their games would say nothing about the board."""
    return positions.changed(rules, players=len(rules.players), teams=len(rules.teams))


def asked(lab: Lab) -> str | None:
    """The question that the form stands for, if any."""
    if lab.variant:
        return RULE
    form = lab.strategies, lab.alternate
    question = next((question for question in QUESTIONS if _form(lab.rules, question) == form), None)
    return None if question == FAIR and not alike(lab.rules, _first_colours(lab.rules)) else question


def follow(lab: Lab, rules: Rules) -> None:
    """Take up the rules of the game in Play, and keep the question."""
    lab.follow(_first_colours(rules) if lab.rules and asked(lab) == FAIR else rules)


def ask(lab: Lab, rules: Rules, question: str | None) -> None:
    """Run it, unless it is already answered. None leaves every question."""
    lab.follow(_first_colours(rules) if question == FAIR else rules)
    lab.compare(variants(rules)[0] if question == RULE else None)
    lab.strategies, lab.alternate = _form(lab.rules, question)
    if lab.games in (GAMES, COACHES_GAMES):
        lab.games = COACHES_GAMES if question == FAIR else GAMES
    if question and lab.done() < 1:
        lab.run()


def answer(lab: Lab, lang: str) -> tuple[str, str] | None:
    """A verdict and its grounds. None until the run is complete: one that is read as it comes is too often false."""
    question, rules = asked(lab), lab.rules
    if not question or lab.job.running or lab.done() < 1 or not (results := lab.simulations[0].results).lengths:
        return None
    best = max(rules.sides, key=lambda side: results.wins[side[0]])
    wins = {FAIR: results.wins[best[0]], FIRST: results.first_player_wins, PLAN: results.strategy_wins["greedy"]}
    found = Finding(results.share(wins[question]), 1 / len(rules.sides))
    facts = {"share": with_interval(found.share, lang), "fair": percent(found.fair, lang)}
    grounds = say(f"lab-answer-{question}", lang, names=side_name(best, lang), **facts)
    if question != FAIR:
        return say(f"lab-verdict-{found.verdict}", lang), grounds
    even = even_seats(rules.board_spec, len(rules.players))
    if even == rules.players:  # the graph proves it, whatever the games' luck
        return say("lab-verdict-more", lang), f"{say('lab-symmetric', lang)} {grounds}"
    colours = listed([say(f"player-{colour}", lang) for colour in even or ()], lang)
    remedy = say("lab-even-seats", lang, names=colours) if even else say("lab-no-even-seats", lang)
    return say("lab-verdict-unfair" if found.verdict == "more" else "lab-verdict-unclear", lang), f"{grounds} {remedy}"
