"""Simulate many games, and compare two readings of a rule."""

import time
from functools import partial
from math import hypot

from explorer.analysis.simulation import Simulation
from explorer.analysis.strategies import STRATEGIES
from explorer.app.lab import lab as lab_questions
from explorer.app.lab.lab import Lab, Run, Variant, variants
from explorer.app.page import ChartPage, Widgets, under_way
from explorer.draw import Html, board_name, html, join, options_told, results, scene_of, tag
from explorer.draw.drawing import picture
from explorer.draw.figures.charts import simulation_chart
from explorer.engine import Game, Move, Refusal
from explorer.files import disk
from explorer.text import number
from explorer.ui import Controls, big_button, do, fields, live
from explorer.ui.base import Drawing
from explorer.ui.controls import advanced

PAUSE = 0.6  # seconds between two redraws of a simulation that is running


class LabPage(ChartPage):
    """A form, then the results in words, then their charts."""

    WIDE = True

    def build(self) -> Widgets:
        self.lab = lab = self.models.lab
        lab_questions.follow(lab, self.game.rules)
        lab.find_difference()
        self.jobs = [lab.job, lab.search]
        return [self.panel(self.draw), self.panel(self.small_print)]

    def draw(self, ui: Controls) -> object:
        lab, asked = self.lab, lab_questions.asked(self.lab)
        if lab.variant:
            return self.questions(ui, asked), self.players(ui), self.positions(ui), self.controls(ui), self.effects(ui)
        own = tag("details", tag("summary", ui.say("lab-own")), self.players(ui), self.controls(ui))
        summaries = tag("div", (self.summary(ui, one) for one in lab.simulations))
        return self.questions(ui, asked), live(self.answer(ui) if asked else None), own, summaries

    def chart(self) -> str:
        return "lab"

    def refresh(self) -> None:
        """The chart stands between the two panels, once a game has ended."""
        lab, lang, chart = self.lab, self.lang, self.context.charts.get("lab")
        shown = [chart] if chart and any(one.results.lengths for one in lab.simulations) else []
        self.widgets = [*self.widgets[:1], *shown, *self.widgets[-1:]]
        stage = time.monotonic() // PAUSE if lab.job.running else [one.results.games for one in lab.simulations]
        for chart in shown:
            make = partial(simulation_chart, dict(zip(lab.titles(lang), lab.simulations, strict=True)), lang)
            chart.show(Drawing((lab.simulations, stage, lang), make, own_height=True))

    def questions(self, ui: Controls, asked: str | None) -> Html:
        """Pressing one runs it, and pressing it again leaves it."""
        names = [*lab_questions.QUESTIONS, *[lab_questions.RULE] * bool(variants(self.game.rules))]
        presses = {name: do(self.ask, None if name == asked else name) for name in names}
        buttons = (
            big_button(ui, ui.say(f"lab-ask-{name}"), "", presses[name], pressed=name == asked) for name in names
        )
        return tag("div.questions", buttons)

    def ask(self, question: str | None) -> None:
        lab_questions.ask(self.lab, self.game.rules, question)

    def players(self, ui: Controls) -> Html:
        """The fields for who plays, and for which other reading, if any, is played too."""
        lab, rules, kinds = self.lab, self.game.rules, ui.named("strategy", STRATEGIES)
        seats = [
            ui.select(ui.say(f"player-{c}"), kinds, kind, partial(lab.seat, c)) for c, kind in lab.strategies.items()
        ]
        others: list[tuple[str, Variant | None]] = [(ui.say("compare-nothing"), None)]
        others += [(variant.label(rules, ui.lang), variant) for variant in variants(rules)]
        about = ui.say("lab-about", board=board_name(rules.board_spec, ui.lang), n=len(rules.players))
        return join(
            tag("p", about, " ", " ".join(options_told(rules.changes(), ui.lang, rules.game))),
            fields(seats, ui.check("alternate", *lab.bind(Lab.alternate))),
            ui.select(ui.say("compare-with"), others, lab.variant, self.compare) if len(others) > 1 else None,
        )

    def compare(self, variant: Variant | None) -> None:
        self.lab.compare(variant)
        if variant and self.lab.done() < 1:
            self.lab.run()

    def controls(self, ui: Controls) -> Html:
        lab = self.lab
        return join(
            fields(
                ui.entry(ui.say("games"), *lab.bind(Lab.games)),
                ui.action("lab-continue" if lab.stopped else "run", lab.run, "primary", on=not lab.job.running),
                ui.action("stop", lab.job.stop, on=lab.job.running),
                ui.action("export-csv", self.export, on=bool(lab.simulations)),
            ),
            advanced(
                ui,
                fields(
                    ui.entry(ui.say("seed"), *lab.bind(Lab.seed)),
                    ui.entry(ui.say("max-turns"), *lab.bind(Lab.max_turns)),
                ),
            ),
            tag("progress.progress", value=f"{lab.done():.3f}", aria_hidden="true"),
        )

    def summary(self, ui: Controls, simulation: Simulation) -> Html:
        count, length = results.summary(simulation, ui.lang)
        if not simulation.results.lengths:
            return tag("p", count)
        wins = (
            ui.say("labelled", label=label, value=results.with_interval(simulation.results.share(n), ui.lang))
            for label, n, _ in results.shares(simulation, ui.lang)
        )
        # A screen reader gets the chart's figures in words.
        return join(tag("p", count), tag("h3", length), tag("p.unseen", ui.say("lab-wins"), ". ", "; ".join(wins)))

    def small_print(self, ui: Controls) -> Html:
        earlier = [self.earlier_run(ui, run) for run in self.lab.earlier if run[0].results.games]
        return join(
            tag("p.small", ui.say("assumes-lab")) if self.lab.simulations else None,
            [tag("h3", ui.say("lab-earlier")), earlier] if earlier else None,
        )

    def earlier_run(self, ui: Controls, run: Run) -> Html:
        """Results that the form no longer describes, each with what was played."""
        return tag("div.note.small", (tag("p", results.in_a_line(one, ui.lang)) for one in run))

    def export(self) -> None:
        runs, lang = self.lab.simulations, self.lang
        named = dict(zip(self.lab.titles(lang), runs, strict=True))
        rows = results.side_by_side(named, lang) if len(runs) > 1 else results.spreadsheet(runs[0], lang)
        self.context.download(f"{self.game.name}-simulation.csv", disk.csv_text(rows, self.lang))

    def answer(self, ui: Controls) -> Html | None:
        lab = self.lab
        if lab.job.running or lab.stopped:
            return under_way(ui, lab.job, lab.run)
        found = lab_questions.answer(lab, ui.lang)
        return tag("p.note.point", tag("b", found[0]), " ", found[1]) if found else None

    def positions(self, ui: Controls) -> Html:
        if not self.lab.searched:
            return under_way(ui, self.lab.search, self.lab.find_difference)
        if not (difference := self.lab.difference):
            return tag("p.note", ui.say("no-difference"))
        move = next((answer for answer in difference.answers if isinstance(answer, Move)), None)
        sides = zip(self.lab.titles(ui.lang), difference.games, difference.answers, strict=True)
        shown = (tag("div", tag("h3", title), self.ruling(ui, game, move, answer)) for title, game, answer in sides)
        return tag("div.pair", shown)

    def ruling(self, ui: Controls, game: Game, move: Move | None, answer: Move | Refusal | None) -> Html:
        """`move` is the one on which the two readings differ."""
        lang, paths, refused = ui.lang, (answer,) if isinstance(answer, Move) else (), None
        if isinstance(answer, Refusal):
            told = html.refusal(answer, lang)
            refused = move.target if move and move.target in game.rules.board.index else None
        else:
            told = tag("p.yes", answer.say(lang) if answer else ui.say("may-pass"))
        scene = scene_of(game, lang, paths=paths, refused=refused, selected=move.source if move else None)
        return join(
            Html(picture(scene)), tag("p", html.player(game.turn, lang), " ", html.dice_or_cards(game, lang)), told
        )

    def effects(self, ui: Controls) -> Html | None:
        simulations, change = self.lab.simulations, None
        if not simulations:
            return None
        if all(simulation.results.lengths.total() > 1 for simulation in simulations):
            a, b = (simulation.results.length() for simulation in simulations)
            gain, margin = b.value - a.value, hypot(a.high - a.value, b.high - b.value)
            facts = {"change": ("+" if gain >= 0 else "") + number(gain, ui.lang), "margin": number(margin, ui.lang)}
            change = tag("p.note", ui.say("length-change" if abs(gain) > margin else "length-same", **facts))
        sides = zip(self.lab.titles(ui.lang), simulations, strict=True)
        columns = (tag("div", tag("h3", title), self.summary(ui, one)) for title, one in sides)
        return tag("div", change, tag("div.pair", columns), data_in_view=str(self.lab.job.running))
