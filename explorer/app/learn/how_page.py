"""How to play, for the board and the house rules of the user's game."""

from explorer.app.learn.how_panel import TutorialPanel
from explorer.app.page import Page, Widgets
from explorer.app.page_id import PageId
from explorer.app.play.forms import USUAL_LEVEL, fairly_seated
from explorer.app.play.session import any_seed
from explorer.engine.game import Game
from explorer.files import positions
from explorer.files.records import Saved


class How(Page):
    HANDS_ON = True

    def build(self) -> Widgets:
        self.on_board = tutorial = self.models.tutorial
        tutorial.follow(self.game.rules)
        in_class = self.context.as_pupil.admitted or self.workspace.pupil
        onward = None if in_class else self.play
        return [TutorialPanel(tutorial, lang=self.lang, notices=self.context.notices, onward=onward)]

    def play(self) -> None:
        """A whole game against the computer, with the board and the rules that have just been taught."""
        game = positions.new_game(fairly_seated(self.models.tutorial.rules), any_seed())
        self.workspace.play(Saved(game, seats=dict.fromkeys(game.players[1:], USUAL_LEVEL)))

    def position_shown(self) -> Game:
        """A new game, which takes this board and these rules to the class."""
        return positions.new_game(self.game.rules, any_seed())

    def about_position(self) -> dict[str, str]:
        return {"page": PageId.HOW.value}
