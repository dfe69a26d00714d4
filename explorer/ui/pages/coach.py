"""The coach's ranking, and two turns side by side."""

from collections.abc import Generator

from explorer.analysis import exact
from explorer.analysis.coach import ROLLOUT_TURNS, Advice, advise, rolling_out
from explorer.analysis.results import Estimate
from explorer.engine.game import Game
from explorer.ui.page import Widget
from explorer.ui.pages.odds import Insight, exactly
from explorer.view import charts, html
from explorer.view.drawing import picture
from explorer.view.html import Html, button, join, tag
from explorer.view.scene import Scene, last_moves, scene_of

ROLLOUTS = 200


class Coach(Insight):
    def enter(self) -> None:
        self.app.stop("rollouts")
        self.advice, self.chosen = advise(self.game), 0
        self.wins: dict[int, Estimate] = {}

    def insight(self) -> list[Widget]:
        return [self.panel(self.ranking)]

    def nothing_to_rank(self) -> Html:
        game = self.game
        if game.waiting:
            return join(
                tag("p", self.say("no-wait", game=game.name)),
                self.action(f"receive-{game.name}", "receive", kind="primary"),
            )
        return tag("p.note", self.say("no-over" if game.winners else "nothing-to-rank"))

    def ranking(self) -> Html:
        lang, entries = self.lang, []
        if not self.advice:
            return join(self.whose_turn(), self.nothing_to_rank())
        for n, advice in enumerate(self.advice):
            card = f"[{self.say('card-name', rank=advice.moves[0].using)}] " if self.game.hand else ""
            wins = (
                tag("p", tag("b", self.say("rollout-wins", share=charts.with_interval(self.wins[n], lang))))
                if n in self.wins
                else None
            )
            told = [
                tag("b", f"{n + 1}. {card}"),
                " ".join(move.say(lang) for move in advice.moves),
                " ",
                tag("i", advice.why(lang)),
                wins,
            ]
            entries.append(button(told, "advice", n, kind="block advice", pressed=n == self.chosen))
        busy = "rollouts" in self.app.jobs
        actions = [
            self.action("follow", "follow", kind="primary"),
            self.action("working" if busy else "rollouts", "rollouts"),
        ]
        notes = [
            self.say("assumes-coach", game=self.game.name),
            self.say("assumes-rollouts", n=ROLLOUTS, limit=ROLLOUT_TURNS) if self.wins else "",
        ]
        return join(
            tag("p", html.player(self.game.turn, lang), " ", html.means(self.game, lang)),
            tag("div.row", actions),
            entries,
            tag("p.small", " ".join(notes)),
        )

    def scene(self) -> Scene:
        shown = self.advice[self.chosen].moves if self.advice and not self.session.hand_hidden else ()
        return scene_of(self.game, self.lang, (), paths=shown)

    def do_receive(self, _: str) -> None:
        self.session.receive()
        self.app.go(self.app.page_name)

    def do_advice(self, n: str) -> None:
        self.chosen = int(n) % len(self.advice)

    def do_follow(self, _: str) -> None:
        self.session.advance(self.advice[self.chosen].game)
        self.app.go("play")

    def do_rollouts(self, _: str) -> None:
        def job(advice: list[Advice], colour: str) -> Generator[None, None, None]:
            for n, one in enumerate(advice):
                self.wins[n] = yield from rolling_out(one.game, colour, ROLLOUTS, 0, "random")

        if "rollouts" not in self.app.jobs:
            self.app.start("rollouts", job(self.advice, self.game.turn), lambda _: None)


class WhatIf(Coach):
    """Any two turns: the coach's, or ones that the user has played here and taken back."""

    WIDE = True
    MOST = 60

    def enter(self) -> None:
        game, session = self.game, self.session
        self.advice = advise(game, self.MOST)
        tried = []
        for end in (session.line[-1], *session.branches[::-1]) if self.advice else ():
            line = end.history()[game.length :]
            if line and line[0] is game:
                tried += [moment for moment in line if moment.table.turns > game.table.turns][:1]
        self.tried = [moment for moment in dict.fromkeys(tried) if last_moves(moment)]
        self.turns = self.tried + [advice.game for advice in self.advice]
        self.left, self.right = 0, min(1, len(self.turns) - 1)

    def label(self, n: int) -> str:
        moves = last_moves(self.turns[n])
        told = ", ".join(
            self.say("short-move", source=m.source, target=m.target, n=self.say("card-face", rank=str(m.using)))
            for m in moves
        )
        return f"{self.say('yours') if n < len(self.tried) else n - len(self.tried) + 1}. {told}"

    def insight(self) -> list[Widget]:
        if not self.advice:
            return [self.panel(self.nothing_to_rank)]
        turns = [(self.label(n), n) for n in range(len(self.turns))]
        sides = [
            self.select(self.say(f"line-{side}"), turns, getattr(self, side), self.sets(side))
            for side in ("left", "right")
        ]
        assumes = " ".join(
            self.say(key, game=self.game.name)
            for key in ("whatif-about", "assumes-coach", f"assumes-threat-{self.game.name}")
        )
        return [
            self.row(*sides),
            self.panel(lambda: [tag("div.pair", self.side("left"), self.side("right")), tag("p.small", assumes)]),
        ]

    def side(self, side: str) -> Html:
        lang, before, after = self.lang, self.game, self.turns[getattr(self, side)]
        table = after.table.copy()
        table.turn = before.table.turn
        danger = exact.danger(Game(after.rules, table))
        ids = after.rules.board.ids
        own = [ids[table.where[piece]] for piece in after.rules.pieces[table.turn]]
        risks = [
            self.say("labelled", label=self.say("a-square", square=s), value=exactly(danger[s], lang))
            for s in own
            if s in danger
        ]
        advice = next((a for a in self.advice if after.rules.key(a.game.table) == after.rules.key(after.table)), None)
        return tag(
            "div",
            Html(picture(scene_of(after, lang, (), trail=last_moves(after)))),
            tag(
                "p",
                " ".join(move.say(lang) for move in last_moves(after)),
                " ",
                tag("i", advice.why(lang)) if advice else None,
            ),
            tag("p", tag("b", self.say("pieces-threat")), " ", "; ".join(risks) or self.say("no-threat")),
            self.action("keep-both", "follow", side),
        )

    def do_follow(self, side: str) -> None:
        chosen, other = (
            self.turns[n] for n in ((self.left, self.right) if side == "left" else (self.right, self.left))
        )
        if other is not chosen and other not in self.tried:
            self.session.keep(other)
        self.session.advance(chosen)
        self.app.go("play")
