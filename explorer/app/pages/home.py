"""The first page: four ways in."""

from explorer.app.page import Page, Widgets
from explorer.engine.spec import featured
from explorer.models.glance import Glance
from explorer.models.workspace import Place
from explorer.view.html import tag
from explorer.widgets.actions import do
from explorer.widgets.controls import Controls


class Home(Page):
    def build(self) -> Widgets:
        self.on_board = Glance(self.game, self.begin)
        return super().build()

    def draw(self, ui: Controls) -> object:
        doors = {
            "learn": self.going(Place.LEARN if self.desk.spec.teaching.course else Place.PRACTICE),
            "play": self.begin,
            "explore": self.going(Place.ODDS),
            "teach": self.going(Place.POSITION),
        }
        # The header has only our own games, so this is the way back to any other that is open.
        others = [name for name in self.workspace.desks if name not in (*featured(), self.game.name)]
        return (
            tag("h1", "Rules Explorer"),
            tag("p", ui.say("about", game=self.game.name, name=ui.say("game", game=self.game.name))),
            (
                ui.button([tag("b", ui.say(f"section-{name}")), ui.say(f"door-{name}")], enter, "block door")
                for name, enter in doors.items()
            ),
            tag("div.row", (ui.action(f"game-{name}", do(self.workspace.switch, name)) for name in others)),
        )

    def begin(self) -> None:
        if self.game.waiting and not self.game.length:
            self.session.receive()
        self.workspace.go(Place.PLAY)
