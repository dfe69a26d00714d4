"""Exact solutions: a lone piece, and a small ending."""

from explorer.app.page import Page, Widgets
from explorer.app.pages.analysis_page import under_way
from explorer.engine import limits
from explorer.engine.rules import Rules
from explorer.engine.spec import spec_of
from explorer.files import positions
from explorer.models.jobs import Job
from explorer.text import number, percent
from explorer.view import game_log
from explorer.view.html import Html, join, tag
from explorer.widgets.actions import do
from explorer.widgets.controls import Controls, live


class Solve(Page):
    LACKING = "no-solver"

    @classmethod
    def suits(cls, rules: Rules) -> bool:
        return spec_of(rules).lone_piece is not None

    def build(self) -> Widgets:
        self.on_board = self.solver = self.models.solver
        self.solver.follow(self.game)
        return super().build()

    def jobs(self) -> list[Job]:
        return [self.models.solver.job]

    def draw(self, ui: Controls) -> object:
        solver = self.solver
        if solver.turns is None:
            return under_way(ui, solver.job, solver.map_out)
        working = under_way(ui, solver.job, solver.solve) if solver.job.running else None
        return live(self.lone(ui)), live(self.ending(ui)), working

    def lone(self, ui: Controls) -> Html:
        game, turns, square = self.solver.game, self.solver.turns or {}, self.solver.square
        if square is None or square not in turns:
            square = game.rules.name(game.rules.starts[game.state.turn][0])
        told = ui.say("lone-from", square=square, n=number(turns[square], ui.lang, 6)) if square in turns else None
        return join(
            tag("h2", ui.say("lone-title", game=game.name)),
            tag("p", ui.say("lone-about", game=game.name, colour=game.turn)),
            tag("p.note", told) if told else None,
        )

    def ending(self, ui: Controls) -> Html:
        game, solver, found = self.solver.game, self.solver, []
        if solver.ending:
            chance = percent(solver.ending.chance(game, game.turn), ui.lang, 4)
            told = ui.say("ending-chance", colour=game.turn, chance=chance, n=len(solver.ending))
            found.append(tag("p", tag("b", told)))
        if best := solver.best():
            found.append(tag("p", ui.say("ending-best"), " ", game_log.last_turns(best, ui.lang)))
        return join(
            tag("h2", ui.say("ending-title")),
            tag("p", ui.say("ending-about", limit=limits.ENDING_POSITIONS)),
            tag(
                "div.row",
                ui.action("solve-ending", solver.solve, "primary", on=not solver.job.running),
                ui.action("example-ending", self.example) if self.models.spec.teaching.ending else None,
                ui.action("from-game", do(solver.show, self.game)) if game is not self.game else None,
            ),
            tag("div.yes", found) if found else None,
            tag("p.small", ui.say("assumes-solver")),
        )

    def example(self) -> None:
        game = positions.read_position({"game": self.game.name, **(self.models.spec.teaching.ending or {})})
        self.solver.show(game)
        self.solver.solve()
