"""A page that would give a hidden hand away."""

from explorer.app.page import Page
from explorer.view import html
from explorer.view.html import Html, tag
from explorer.widgets.controls import Controls


class Insight(Page):
    def open(self) -> None:
        if self.session.hand_hidden:
            self.widgets = [self.note("hand-hidden")]
        else:
            super().open()

    def whose_turn(self, ui: Controls) -> Html:
        return tag("h2", html.chip(self.game.turn), ui.say("to-play", colour=self.game.turn))
