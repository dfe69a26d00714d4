"""Playing a game. Its analysis mode also sets the dice or the card, shows every hand, and steps back and forward."""

from explorer.app.analysis_page import under_way
from explorer.app.page import Page, Widgets
from explorer.app.page_id import PageId
from explorer.app.play.history import Log, Timeline
from explorer.app.play.session import Session
from explorer.app.play.turn import Chooser, Commentary, TextView, TurnPanel
from explorer.draw import game_log
from explorer.draw.html import Html, join, tag
from explorer.ui.controls import Controls, fields
from explorer.ui.jobs import Job
from explorer.ui.panel import FunctionPanel

PACE = 800  # milliseconds between two steps of the computer's


class Play(Page):
    def build(self) -> Widgets:
        session, lang, notices = self.session, self.lang, self.context.notices
        self.on_board, self.computer, self.analysing = session, self.models.computer, session.analysing
        if not self.computer.job.running:
            self.computer.thinking_about = None
        analysis = [kind(session, lang=lang, notices=notices) for kind in (Chooser, Timeline) if self.analysing]
        return [
            TurnPanel(session, lang=lang, notices=notices, tally=self.going(PageId.GUESSES)),
            self.panel(self.news),
            Commentary(session, lang=lang, notices=notices),
            *analysis,
            FunctionPanel(session, self.tools, lang=lang, notices=notices),
            Log(session, lang=lang, notices=notices),
            TextView(session, lang=lang, notices=notices),
        ]

    def news(self, ui: Controls) -> Html | None:
        computer = self.computer
        if self.session.game.winners:
            return self.ending(ui)
        return under_way(ui, computer.job, computer.step) if computer.held_up else None

    def ending(self, ui: Controls) -> Html:
        session = self.session
        return join(
            tag("p.point", game_log.summary(session.game, session.names, ui.lang)),
            fields(
                ui.action("rematch", session.rematch, "primary"),
                ui.action("to-review", self.going(PageId.REVIEW)),
            ),
        )

    def tools(self, ui: Controls) -> Html:
        session, game = self.session, self.session.game
        switch = ui.check("switch-analysis", *session.bind(Session.open_hands))
        if session.analysing:
            return switch
        choosing = not (game.waiting or game.winners or session.hand_hidden or session.computer_to_play)
        return fields(
            ui.action("hint", self.computer.hint, on=choosing),
            ui.button(ui.say("undo"), session.undo, any_moment=True),
            switch,
            kind="tools",
        )

    def jobs(self) -> list[Job]:
        return [self.models.computer.job]

    def outdated(self) -> bool:
        return self.analysing != self.session.analysing

    def delay(self) -> int:
        return PACE if self.session.wants_tick and not self.models.computer.held_up else 0

    def tick(self) -> None:
        self.computer.step()
