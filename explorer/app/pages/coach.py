"""The coach's ranking, and two turns side by side."""

from functools import partial

from explorer.analysis.coach import Advice
from explorer.analysis.exact import opponents
from explorer.analysis.playouts import MOST_TURNS as ROLLOUT_TURNS
from explorer.app.page import Widgets
from explorer.app.pages.analysis_page import AnalysisPage, under_way
from explorer.app.pages.solve import Solve
from explorer.engine.game import Game
from explorer.models.explore.coaching import ROLLOUTS, Coaching
from explorer.models.jobs import Job
from explorer.models.page_id import PageId
from explorer.models.play.session import Session
from explorer.view import game_log, html
from explorer.view.drawing import picture
from explorer.view.html import Html, join, tag
from explorer.view.results import with_interval
from explorer.view.scene import last_moves, scene_of
from explorer.widgets.actions import do
from explorer.widgets.controls import Controls, advanced, fields
from explorer.widgets.trial import together


def nothing_to_rank(ui: Controls, session: Session) -> Html:
    game = session.game
    if game.waiting:
        receive = ui.button(ui.say("receive", game=game.name), session.receive, "primary")
        return join(tag("p", ui.say("no-wait", game=game.name)), receive)
    return tag("p.note", ui.say("no-over" if game.winners else "nothing-to-rank", game=game.name))


def already_played(ui: Controls, game: Game) -> Html | None:
    if not (game.state.rest and last_moves(game)):
        return None
    return tag("p.note", ui.say("already-played", move=last_moves(game)[0].say(ui.lang)))


class Coach(AnalysisPage):
    def build(self) -> Widgets:
        self.on_board = self.coaching = self.models.coaching
        self.coaching.follow(self.game)
        return super().build()

    def jobs(self) -> list[Job]:
        return [self.models.coaching.job]

    def draw(self, ui: Controls) -> object:
        solve = advanced(ui, ui.action("page-solve", self.going(PageId.SOLVE)))
        return self.ranking(ui), solve if Solve.suits(self.game.rules) else None

    def ranking(self, ui: Controls) -> object:
        coaching, game = self.coaching, self.game
        if not coaching.ranked:
            return self.whose_turn(ui), under_way(ui, coaching.job, coaching.rank)
        if not coaching.advice:
            return self.whose_turn(ui), nothing_to_rank(ui, self.session)
        sampled = ui.say("assumes-rollouts", n=ROLLOUTS, limit=ROLLOUT_TURNS) if coaching.wins else None
        return (
            tag("p", html.player(game.turn, ui.lang), " ", html.dice_or_cards(game, ui.lang)),
            already_played(ui, game),
            tag(
                "div.row",
                ui.action("follow", self.follow, "primary"),
                ui.action("rollouts", coaching.roll_out, on=not coaching.job.running),
                ui.action("page-whatif", self.compare, pressed=False),
            ),
            under_way(ui, coaching.job, coaching.roll_out) if coaching.job.running else None,
            (self.entry(ui, n, advice) for n, advice in enumerate(coaching.advice)),
            tag("p.small", ui.say("assumes-coach", game=game.name), " ", sampled),
        )

    def entry(self, ui: Controls, n: int, advice: Advice) -> Html:
        coaching, lang = self.coaching, ui.lang
        card = f"[{ui.say('card-name', rank=advice.using)}] " if self.game.hand else ""
        told = [tag("b", f"{n + 1}. {card}"), advice.what(lang), " "]
        told.append(tag("i", advice.why(lang)))
        if n < len(coaching.wins):
            told.append(tag("p", tag("b", ui.say("rollout-wins", share=with_interval(coaching.wins[n], lang)))))
        return ui.button(told, coaching.setting(Coaching.chosen, n), "block advice", pressed=n == coaching.chosen)

    def compare(self) -> None:
        self.models.two_turns.start_from(self.coaching.chosen)
        self.workspace.go(PageId.WHAT_IF)

    def follow(self) -> None:
        self.session.advance(self.coaching.advice[self.coaching.chosen].game)
        self.workspace.go(PageId.PLAY)


class WhatIf(AnalysisPage):
    """The coach with two turns side by side: its own, or ones that the user has played here and taken back."""

    WIDE = True

    def build(self) -> Widgets:
        self.pair, self.opponents = self.models.two_turns, len(opponents(self.game))
        self.pair.follow()
        return super().build()

    def jobs(self) -> list[Job]:
        return [self.models.two_turns.job]

    def draw(self, ui: Controls) -> object:
        pair = self.pair
        if not pair.ranked:
            return under_way(ui, pair.job, pair.rank)
        if not pair.advice:
            return nothing_to_rank(ui, self.session)
        turns = [(self.label(ui, n, turn), n) for n, turn in enumerate(pair.turns)]
        left, right = pair.turns[pair.left], pair.turns[pair.right]
        keys = ["whatif-about", "assumes-coach", "assumes-threat", *["assumes-together"] * (self.opponents > 1)]
        notes = (ui.say(key, game=self.game.name) for key in keys)
        weighed = left in pair.risks and right in pair.risks
        return (
            already_played(ui, self.game),
            fields(
                ui.select(ui.say("line-left"), turns, pair.left, partial(pair.choose, "left")),
                ui.select(ui.say("line-right"), turns, pair.right, partial(pair.choose, "right")),
                ui.action("page-whatif", self.going(PageId.COACH), pressed=True),
            ),
            None if weighed else under_way(ui, pair.job, pair.go_on),
            tag("div.pair", self.side(ui, left, right), self.side(ui, right, left)),
            tag("p.small", " ".join(notes)),
        )

    def label(self, ui: Controls, n: int, turn: Game) -> str:
        told = ", ".join(
            ui.say("short-move", source=move.source, target=move.target, n=ui.say("card-face", rank=str(move.using)))
            for move in self.pair.moves_to(turn)
        ) or game_log.last_event(turn, ui.lang)
        rank = n - len(self.pair.tried) + 1
        return f"{rank if rank > 0 else ui.say('yours')}. {told}"

    def side(self, ui: Controls, after: Game, other: Game) -> Html:
        lang, advice, moves = ui.lang, self.pair.advice_on(after), self.pair.moves_to(after)
        told = " ".join(move.say(lang) for move in moves) or game_log.last_event(after, lang)
        return tag(
            "div",
            Html(picture(scene_of(after, lang, (), trail=moves))),
            tag("p", told, " ", tag("i", advice.why(lang)) if advice else None),
            tag("p", tag("b", ui.say("pieces-threat")), " ", self.risks(ui, after)),
            ui.action("keep-both", do(self.follow, after, other)),
        )

    def risks(self, ui: Controls, after: Game) -> str:
        if after not in self.pair.risks:
            return "…"
        told = (
            ui.say(
                "labelled",
                label=ui.say("a-square", square=square),
                value=together(ui, self.game, chance, self.opponents),
            )
            for square, chance in self.pair.risks[after].items()
        )
        return "; ".join(told) or ui.say("no-threat")

    def follow(self, chosen: Game, other: Game) -> None:
        self.pair.play(chosen, other)
        self.workspace.go(PageId.PLAY)
