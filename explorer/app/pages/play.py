"""Playing: throw or draw, move, step back and forward."""

from explorer.app.page import Page, Widgets
from explorer.app.pages.analysis_page import under_way
from explorer.models.jobs import Job
from explorer.models.page_id import PageId
from explorer.view.html import Html
from explorer.widgets.controls import Controls
from explorer.widgets.history import Log, Timeline
from explorer.widgets.turn import Chooser, Commentary, TextView, TurnPanel

PACE = 800  # milliseconds between two steps of the computer's


class Play(Page):
    def build(self) -> Widgets:
        session, lang, notices = self.session, self.lang, self.context.notices
        self.on_board, self.computer = session, self.models.computer
        if not self.computer.job.running:
            self.computer.thinking_about = None
        return [
            TurnPanel(
                session, lang=lang, notices=notices, new_game=self.going(PageId.NEW), tally=self.going(PageId.GUESSES)
            ),
            self.panel(self.thinking),
            Commentary(session, lang=lang, notices=notices),
            Chooser(session, lang=lang, notices=notices),
            Timeline(session, lang=lang, notices=notices),
            Log(session, lang=lang, notices=notices),
            TextView(session, lang=lang, notices=notices),
        ]

    def thinking(self, ui: Controls) -> Html | None:
        computer = self.computer
        return under_way(ui, computer.job, computer.step) if computer.held_up else None

    def jobs(self) -> list[Job]:
        return [self.models.computer.job]

    def outdated(self) -> bool:
        return False

    def delay(self) -> int:
        return PACE if self.session.wants_tick and not self.models.computer.held_up else 0

    def tick(self) -> None:
        self.computer.step()
