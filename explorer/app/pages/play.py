"""Playing: throw or draw, move, step back and forward."""

from explorer.app.page import Page, Widgets
from explorer.models.workspace import Place
from explorer.widgets.history import Log, Timeline
from explorer.widgets.turn import Chooser, Commentary, TextView, Tray

PACE = 800  # milliseconds between two steps of the computer's


class Play(Page):
    def build(self) -> Widgets:
        session, lang, notices = self.session, self.lang, self.shell.notices
        self.on_board = session
        return [
            Tray(session, lang=lang, notices=notices, new_game=self.going(Place.NEW), tally=self.going(Place.GUESSES)),
            Commentary(session, lang=lang, notices=notices),
            Chooser(session, lang=lang, notices=notices),
            Timeline(session, lang=lang, notices=notices),
            Log(session, lang=lang, notices=notices),
            TextView(session, lang=lang, notices=notices),
        ]

    def outdated(self) -> bool:
        return False

    def delay(self) -> int:
        return PACE if self.session.wants_tick else 0

    def tick(self) -> None:
        self.session.tick()
