"""Playing: throw or draw, move, step back and forward."""

from explorer.app.page import Page, Widgets
from explorer.app.pages.insight import under_way
from explorer.models.jobs import Job
from explorer.models.workspace import Place
from explorer.view.html import Html
from explorer.widgets.controls import Controls
from explorer.widgets.history import Log, Timeline
from explorer.widgets.turn import Chooser, Commentary, TextView, Tray

PACE = 800  # milliseconds between two steps of the computer's


class Play(Page):
    def build(self) -> Widgets:
        session, lang, notices = self.session, self.lang, self.shell.notices
        self.on_board, self.computer = session, self.desk.computer
        if not self.computer.job.running:
            self.computer.pondering = None
        return [
            Tray(session, lang=lang, notices=notices, new_game=self.going(Place.NEW), tally=self.going(Place.GUESSES)),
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
        return [self.desk.computer.job]

    def outdated(self) -> bool:
        return False

    def delay(self) -> int:
        return PACE if self.session.wants_tick and not self.desk.computer.held_up else 0

    def tick(self) -> None:
        self.computer.step()
