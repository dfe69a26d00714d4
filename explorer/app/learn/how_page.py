"""How to play, for the board and the house rules of the game in Play."""

from explorer.app.learn.how_panel import TutorialPanel
from explorer.app.page import Page, Widgets
from explorer.app.page_id import PageId
from explorer.app.play.session import any_seed
from explorer.engine.game import Game
from explorer.files import positions


class How(Page):
    HANDS_ON = True

    def build(self) -> Widgets:
        self.on_board = tutorial = self.models.tutorial
        tutorial.follow(self.game.rules)
        in_class = self.context.as_pupil.admitted or self.workspace.pupil
        onward = None if in_class else self.going(PageId.NEW)
        return [TutorialPanel(tutorial, lang=self.lang, notices=self.context.notices, onward=onward)]

    def position_shown(self) -> Game:
        """A new game, which takes this board and these rules to the class."""
        return positions.new_game(self.game.rules, any_seed())

    def about_position(self) -> dict[str, str]:
        return {"page": PageId.HOW.value}
