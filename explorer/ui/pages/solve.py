"""Exact solutions for Sniggle: a lone pawn, and a small ending."""

from explorer.analysis.ending import Ending, solving
from explorer.analysis.lone_pawn import expected_turns
from explorer.engine import limits
from explorer.files import positions
from explorer.text import number, percent
from explorer.ui.page import Page, Widget
from explorer.view import story
from explorer.view.html import Html, join, tag
from explorer.view.scene import Heat, Scene, last_moves, scene_of

EXAMPLE = {"red": ["finish-a", "finish-c", "c3"], "blue": ["finish-b", "finish-d", "d4"]}


class Solve(Page):
    def enter(self) -> None:
        self.app.stop("ending")
        self.ending: Ending | None = None
        self.turns = expected_turns(self.game) if self.game.name == "sniggle" else {}
        self.square: str | None = None

    def build(self) -> list[Widget]:
        if self.game.name != "sniggle":
            return [self.panel(lambda: tag("p.note", self.say("only-sniggle")))]
        return [self.panel(self.lone, live=True), self.panel(self.solution, live=True)]

    def lone(self) -> Html:
        square = (
            self.square
            if self.square in self.turns
            else self.game.rules.name(self.game.rules.starts[self.game.table.turn][0])
        )
        told = (
            self.say("lone-from", square=square, n=number(self.turns[square], self.lang, 6))
            if square in self.turns
            else None
        )
        return join(
            tag("h2", self.say("lone-title")),
            tag("p", self.say("lone-about", colour=self.game.turn)),
            tag("p.note", told) if told else None,
        )

    def solution(self) -> Html:
        game, lang, found = self.game, self.lang, []
        if self.ending:
            chance = percent(self.ending.chance(game, game.turn), lang, 4)
            found.append(
                tag("p", tag("b", self.say("ending-chance", colour=game.turn, chance=chance, n=len(self.ending))))
            )
            if game.roll and not game.winners:
                found.append(tag("p", self.say("ending-best"), " ", story.last_turns(self.ending.best(game), lang)))
        actions = [
            self.action("working" if "ending" in self.app.jobs else "solve-ending", "solve", kind="primary"),
            self.action("example-ending", "example"),
        ]
        about = tag("p", self.say("ending-about", limit=limits.ENDING_POSITIONS))
        return join(
            tag("h2", self.say("ending-title")),
            about,
            tag("div.row", actions),
            tag("div.yes", found) if found else None,
            tag("p.small", self.say("assumes-solver")),
        )

    def scene(self) -> Scene:
        game, lang = self.game, self.lang
        if self.ending:
            return scene_of(
                game, lang, (), paths=last_moves(self.ending.best(game)) if game.roll and not game.winners else ()
            )
        most = max(self.turns.values(), default=1) or 1
        heat = {s: Heat(n / most, number(n, lang), number(n, lang, 6)) for s, n in self.turns.items() if n}
        return Scene(game.rules.board, lang, heat=heat) if heat else scene_of(game, lang, ())

    def click(self, square: str) -> None:
        self.square = square

    def do_solve(self, _: str) -> None:
        self.app.start("ending", solving(self.game), self.sets("ending"))

    def do_example(self, _: str) -> None:
        setting = positions.setting(positions.make_rules("sniggle", "sniggle-mini"))
        self.app.play(
            positions.read_position(setting | {"pieces": EXAMPLE, "turn": "red", "roll": [2, 5]}), page="solve"
        )
        self.do_solve("")
