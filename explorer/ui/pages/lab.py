"""Simulate many games, and compare two readings of a rule."""

from collections.abc import Generator
from math import hypot
from typing import Any

import ipywidgets

from explorer.analysis.readings import Difference, searching
from explorer.analysis.simulation import MAX_TURNS, Simulation
from explorer.analysis.strategies import STRATEGIES
from explorer.engine.moves import Move, Refusal
from explorer.engine.rules import Rules
from explorer.files import disk, positions
from explorer.files.boards import shipped_plans
from explorer.games.pegs.options import PRESETS
from explorer.text import number
from explorer.ui.page import Page, Widget
from explorer.view import html, results
from explorer.view.drawing import picture
from explorer.view.html import Html, join, tag
from explorer.view.rulebook import board_name, options_told
from explorer.view.scene import scene_of


class Lab(Page):
    WIDE = True
    games: Any = "1000"
    seed: Any = "1"
    max_turns: Any = str(MAX_TURNS)
    alternate = False

    def enter(self) -> None:
        if getattr(self, "rules", None) is not self.game.rules:
            self.app.stop(self.job)
            self.rules: Rules[Any] = self.game.rules
            self.strategies = dict.fromkeys(self.rules.players, "random")
            self.simulations: list[Simulation] = []

    @property
    def job(self) -> str:
        return type(self).__name__

    def controls(self) -> list[Widget]:
        def running() -> bool:
            return self.job in self.app.jobs

        fields = [
            self.entry(self.say(name.replace("_", "-")), getattr(self, name), self.sets(name))
            for name in ("games", "seed", "max_turns")
        ]
        run = self.follow(self.button("run", self.run, True), disabled=running)
        stop = self.follow(self.button("stop", lambda: self.app.stop(self.job)), disabled=lambda: not running())
        export = self.follow(self.button("export-csv", self.export), disabled=lambda: not self.simulations)
        bar = self.follow(self._make(ipywidgets.FloatProgress, "", max=1), value=self.done)
        return [self.row(*fields, run, stop, export), bar]

    def done(self) -> float:
        return sum(s.results.games for s in self.simulations) / (sum(s.games for s in self.simulations) or 1)

    def build(self) -> list[Widget]:
        kinds = self.named("strategy", STRATEGIES)
        seats = [
            self.select(self.say(f"player-{c}"), kinds, kind, lambda kind, c=c: self.strategies.update({c: kind}))
            for c, kind in self.strategies.items()
        ]
        about = self.say("lab-about", board=board_name(self.rules.plan, self.lang), n=len(self.rules.players))
        return [
            self.panel(lambda: tag("p", about, " ", " ".join(options_told(self.rules.changes(), self.lang)))),
            self.row(*seats, self.check("alternate", self.alternate, self.sets("alternate")), classes="narrow"),
            *self.controls(),
            self.panel(
                lambda: [
                    [results.plots(s, self.lang), tag("p.small", self.say("assumes-lab"))] for s in self.simulations
                ]
            ),
        ]

    def simulation(self, rules: Rules[Any]) -> Simulation:
        seats = list(self.strategies.values())
        return Simulation(positions.new_game(rules), self.games, self.seed, seats, self.alternate, self.max_turns)

    def compared(self) -> list[Rules[Any]]:
        return [self.rules]

    def run(self) -> None:
        def job(simulations: list[Simulation]) -> Generator[None, None, None]:
            for simulation in simulations:
                yield from simulation.running()

        self.simulations = list(map(self.simulation, self.compared()))
        self.app.start(self.job, job(self.simulations), lambda _: None)

    def export(self) -> None:
        rows = [row for n, s in enumerate(self.simulations) for row in results.spreadsheet(s, self.lang)[bool(n) :]]
        self.app.download(f"{self.rules.game}-simulation.csv", disk.csv_text(rows, self.lang))


class Readings(Lab):
    strategy = "random"

    def enter(self) -> None:
        known = getattr(self, "rules", None)
        super().enter()
        if known is not self.rules:
            self.choose(0)

    def changes(self) -> list[tuple[str, dict[str, Any]]]:
        """Each other value of each option, and each other board or preset."""
        rules, found = self.rules, list[tuple[str, dict[str, Any]]]()
        few = {"hand_size": (5, 6), "decks": (0, 1), "free_release": (0, 3)}
        for name, option in rules.OPTIONS.items():
            for value in few.get(name, option.values):
                if value != rules.options[name] and (rules.teams or "partner" not in name):
                    found.append(
                        (options_told({name: value}, self.lang)[0], {"options": rules.changes() | {name: value}})
                    )
        for name in PRESETS if rules.game == "pegs" else ():
            if rules.read_options({"preset": name}) != rules.options:
                found.append((self.say(f"preset-{name}"), {"options": {"preset": name}}))
        for plan in shipped_plans().values():
            if plan.game == rules.game and plan != rules.plan and set(plan.colours()) == set(rules.plan.colours()):
                found.append(
                    (self.say("labelled", label=self.say("board"), value=board_name(plan, self.lang)), {"board": plan})
                )
        return found

    def choose(self, n: int) -> None:
        rules, self.change = self.rules, n
        same = {"board": rules.plan, "players": rules.players, "teams": rules.teams, "options": rules.changes()}
        self.app.stop(self.job)
        self.other = positions.make_rules(rules.game, **same | self.changes()[n][1])
        self.simulations = []
        self.difference: Difference | None = None
        self.app.start("difference", searching(rules, self.other), self.sets("difference"))

    def compared(self) -> list[Rules[Any]]:
        self.strategies = dict.fromkeys(self.strategies, self.strategy)
        return [self.rules, self.other]

    def build(self) -> list[Widget]:
        change = self.select(
            self.say("compare-with"),
            [(label, n) for n, (label, _) in enumerate(self.changes())],
            self.change,
            self.choose,
        )
        strategy = self.select(
            self.say("strategies"), self.named("strategy", STRATEGIES), self.strategy, self.sets("strategy")
        )
        return [self.row(change, strategy), self.panel(self.positions), *self.controls(), self.panel(self.effects)]

    def positions(self) -> Html:
        if self.difference is None:
            return tag("p.note", self.say("working" if "difference" in self.app.jobs else "no-difference"))
        lang, sides = self.lang, []
        titles = self.say("this-table"), self.changes()[self.change][0]
        for title, game, answer in zip(titles, self.difference.games, self.difference.answers, strict=True):
            move = next((a for a in self.difference.answers if isinstance(a, Move)), None)
            refused = (
                move.target if move and isinstance(answer, Refusal) and move.target in game.rules.board.index else None
            )
            scene = scene_of(
                game,
                lang,
                paths=(answer,) if isinstance(answer, Move) else (),
                refused=refused,
                selected=move.source if move else None,
            )
            told = (
                html.refusal(answer, lang)
                if isinstance(answer, Refusal)
                else tag("p.yes", answer.say(lang) if answer else self.say("may-pass"))
            )
            sides.append(
                tag(
                    "div",
                    tag("h3", title),
                    Html(picture(scene)),
                    tag("p", html.player(game.turn, lang), " ", html.means(game, lang)),
                    told,
                )
            )
        return tag("div.pair", sides)

    def effects(self) -> Html:
        if not self.simulations:
            return Html()
        change = None
        if all(s.results.lengths.total() > 1 for s in self.simulations):
            a, b = (s.results.length() for s in self.simulations)
            margin = hypot(a.high - a.value, b.high - b.value)
            facts = {
                "change": ("+" if b.value >= a.value else "") + number(b.value - a.value, self.lang),
                "margin": number(margin, self.lang),
            }
            change = tag(
                "p.note", self.say("length-change" if abs(b.value - a.value) > margin else "length-same", **facts)
            )
        pair = tag("div.pair", (tag("div", results.plots(s, self.lang)) for s in self.simulations))
        return join(change, pair, tag("p.small", self.say("assumes-lab")))
