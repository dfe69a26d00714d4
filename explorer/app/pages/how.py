"""How to play, for the board and the house rules of the game in Play."""

from explorer.app.page import Page, Widgets
from explorer.engine.game import Game
from explorer.models.page_id import PageId
from explorer.widgets.how_to_play import TutorialPanel


class How(Page):
    HANDS_ON = True

    def build(self) -> Widgets:
        self.on_board = tutorial = self.models.tutorial
        tutorial.follow(self.game.rules)
        in_class = self.context.as_pupil.admitted or self.workspace.pupil
        onward = None if in_class else self.going(PageId.NEW)
        return [TutorialPanel(tutorial, lang=self.lang, notices=self.context.notices, onward=onward)]

    def position_shown(self) -> Game | None:
        return None
