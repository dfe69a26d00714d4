"""A page that would give a hidden hand away."""

from collections.abc import Callable

from explorer.app.page import Page
from explorer.models.jobs import Job
from explorer.view import html
from explorer.view.html import Html, tag
from explorer.widgets.controls import Controls


class AnalysisPage(Page):
    def open(self) -> None:
        if self.session.hand_hidden:
            self.widgets = [self.note("hand-hidden")]
        else:
            super().open()

    def whose_turn(self, ui: Controls) -> Html:
        return tag("h2", html.chip(self.game.turn), ui.say("to-play", colour=self.game.turn))


def under_way(ui: Controls, job: Job, again: Callable[[], None]) -> Html:
    """In place of an answer that is not there yet."""
    if not job.running:
        return tag("div.row", tag("p.note", ui.say("stopped-early")), ui.action("resume", again))
    bar = tag("progress", value=job.done, aria_label=ui.say("working"))
    return tag("div.row", tag("p", ui.say("working")), bar, ui.action("stop", job.stop))
