"""The coach's ranking, and two turns side by side."""

from explorer.analysis import exact
from explorer.analysis.coach import ROLLOUT_TURNS, Advice
from explorer.app.page import Widgets
from explorer.app.pages.insight import Insight, under_way
from explorer.app.pages.odds import chance_at
from explorer.engine.game import Game
from explorer.models.coaching import ROLLOUTS, Coaching, TwoTurns
from explorer.models.session import Session
from explorer.models.workspace import Place
from explorer.view import html
from explorer.view.drawing import picture
from explorer.view.html import Html, join, tag
from explorer.view.results import with_interval
from explorer.view.scene import last_moves, scene_of
from explorer.widgets.actions import do
from explorer.widgets.controls import Controls, fields


def nothing_to_rank(ui: Controls, session: Session) -> Html:
    game = session.game
    if game.waiting:
        receive = ui.button(ui.say("receive", game=game.name), session.receive, "primary")
        return join(tag("p", ui.say("no-wait", game=game.name)), receive)
    return tag("p.note", ui.say("no-over" if game.winners else "nothing-to-rank", game=game.name))


class Coach(Insight):
    def build(self) -> Widgets:
        self.on_board = self.coaching = self.desk.coaching
        self.coaching.follow(self.game)
        return super().build()

    def draw(self, ui: Controls) -> object:
        coaching, game = self.coaching, self.game
        if not coaching.ranked:
            return self.whose_turn(ui), under_way(ui, coaching.job, coaching.rank)
        if not coaching.advice:
            return self.whose_turn(ui), nothing_to_rank(ui, self.session)
        sampled = ui.say("assumes-rollouts", n=ROLLOUTS, limit=ROLLOUT_TURNS) if coaching.wins else None
        return (
            tag("p", html.player(game.turn, ui.lang), " ", html.means(game, ui.lang)),
            tag(
                "div.row",
                ui.action("follow", self.follow, "primary"),
                ui.action("working" if coaching.job.running else "rollouts", coaching.roll_out),
            ),
            (self.entry(ui, n, advice) for n, advice in enumerate(coaching.advice)),
            tag("p.small", ui.say("assumes-coach", game=game.name), " ", sampled),
        )

    def entry(self, ui: Controls, n: int, advice: Advice) -> Html:
        coaching, lang = self.coaching, ui.lang
        card = f"[{ui.say('card-name', rank=advice.moves[0].using)}] " if self.game.hand else ""
        told = [tag("b", f"{n + 1}. {card}"), " ".join(move.say(lang) for move in advice.moves), " "]
        told.append(tag("i", advice.why(lang)))
        if n < len(coaching.wins):
            told.append(tag("p", tag("b", ui.say("rollout-wins", share=with_interval(coaching.wins[n], lang)))))
        return ui.button(told, coaching.setting(Coaching.chosen, n), "block advice", pressed=n == coaching.chosen)

    def follow(self) -> None:
        self.session.advance(self.coaching.advice[self.coaching.chosen].game)
        self.workspace.go(Place.PLAY)


class WhatIf(Insight):
    """Any two turns: the coach's, or ones that the user has played here and taken back."""

    WIDE = True

    def build(self) -> Widgets:
        self.pair = self.desk.two_turns
        self.pair.follow()
        return super().build()

    def draw(self, ui: Controls) -> object:
        pair = self.pair
        if not pair.ranked:
            return under_way(ui, pair.job, pair.rank)
        if not pair.advice:
            return nothing_to_rank(ui, self.session)
        turns = [(self.label(ui, n, turn), n) for n, turn in enumerate(pair.turns)]
        left, right = pair.turns[pair.left], pair.turns[pair.right]
        notes = (ui.say(key, game=self.game.name) for key in ("whatif-about", "assumes-coach", "assumes-threat"))
        return (
            fields(
                ui.select(ui.say("line-left"), turns, *pair.bind(TwoTurns.left)),
                ui.select(ui.say("line-right"), turns, *pair.bind(TwoTurns.right)),
            ),
            tag("div.pair", self.side(ui, left, right), self.side(ui, right, left)),
            tag("p.small", " ".join(notes)),
        )

    def label(self, ui: Controls, n: int, turn: Game) -> str:
        told = ", ".join(
            ui.say("short-move", source=move.source, target=move.target, n=ui.say("card-face", rank=str(move.using)))
            for move in last_moves(turn)
        )
        rank = n - len(self.pair.tried) + 1
        return f"{rank if rank > 0 else ui.say('yours')}. {told}"

    def side(self, ui: Controls, after: Game, other: Game) -> Html:
        lang, rules = ui.lang, after.rules
        advice = next((a for a in self.pair.advice if rules.key(a.game.table) == rules.key(after.table)), None)
        told = " ".join(move.say(lang) for move in last_moves(after))
        return tag(
            "div",
            Html(picture(scene_of(after, lang, (), trail=last_moves(after)))),
            tag("p", told, " ", tag("i", advice.why(lang)) if advice else None),
            tag("p", tag("b", ui.say("pieces-threat")), " ", "; ".join(self.risks(ui, after)) or ui.say("no-threat")),
            ui.action("keep-both", do(self.follow, after, other)),
        )

    def risks(self, ui: Controls, after: Game) -> list[str]:
        """The threats to the player who has just moved."""
        rules, table = after.rules, after.table.copy()
        table.turn = self.game.table.turn
        danger = exact.danger(Game(rules, table))
        own = (rules.board.ids[table.where[piece]] for piece in rules.pieces[table.turn])
        return [chance_at(ui, square, danger[square]) for square in own if square in danger]

    def follow(self, chosen: Game, other: Game) -> None:
        self.pair.play(chosen, other)
        self.workspace.go(Place.PLAY)
