"""What Odds and the coach share: the position that they are about, and the sign of work under way."""

from collections.abc import Callable

from explorer.app.context import AppContext
from explorer.app.game_models import GameModels
from explorer.app.page import Page
from explorer.draw import html
from explorer.draw.html import Html, tag
from explorer.ui.controls import Controls
from explorer.ui.jobs import Job


class AnalysisPage(Page):
    """A page that would give a hidden hand away."""

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self.game = self.models.explored

    @property
    def set_by_hand(self) -> bool:
        return self.game is not self.session.game

    @property
    def hidden(self) -> bool:
        return self.session.hand_hidden and not self.set_by_hand

    def outdated(self) -> bool:
        return self.game is not self.models.explored

    def open(self) -> None:
        if self.hidden:
            self.widgets = [self.note("hand-hidden")]
        else:
            super().open()

    def whose_turn(self, ui: Controls) -> Html:
        return tag("h2", html.chip(self.game.turn), ui.say("to-play", colour=self.game.turn))

    def origin(self, ui: Controls) -> Html | None:
        """Say so if the position is not that of the game in Play."""
        if not self.set_by_hand:
            return None
        back = ui.action("use-the-game", self.models.setting(GameModels.checked_at, None), "link")
        return tag("p.small", tag("b", ui.say("position-was-set")), " ", back)


def under_way(ui: Controls, job: Job, again: Callable[[], None]) -> Html:
    """In place of an answer that is not there yet."""
    if not job.running:
        return tag("div.row", tag("p.note", ui.say("stopped-early")), ui.action("resume", again))
    bar = tag("progress", value=job.done, aria_label=ui.say("working"))
    return tag("div.row", tag("p", ui.say("working")), bar, ui.action("stop", job.stop))
