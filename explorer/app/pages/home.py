"""The first page: the ways in."""

from explorer.app.page import Page, Widgets
from explorer.engine.spec import featured
from explorer.models.glance import Glance
from explorer.models.workspace import Place
from explorer.view.html import Html, tag
from explorer.widgets.actions import Action, do
from explorer.widgets.controls import Controls


class Home(Page):
    def build(self) -> Widgets:
        self.on_board = Glance(self.game, self.going(Place.POSITION))
        return super().build()

    def draw(self, ui: Controls) -> object:
        doors = self.class_door() | {
            "check": self.going(Place.POSITION),
            "learn": self.going(Place.LEARN if self.desk.spec.teaching.course else Place.PRACTICE),
            "play": self.begin,
            "explore": self.going(Place.ODDS),
            "teach": self.going(Place.LESSON),
        }
        # The header has only our own games, so this is the way back to any other that is open.
        games = [
            ui.action(f"game-{name}", do(self.workspace.switch, name), pressed=name == self.game.name)
            for name in dict.fromkeys([*featured(), *self.workspace.desks])
        ]
        return (
            tag("h1.title", "Rules Explorer"),
            tag("div.row", games),
            tag("p", ui.say("about", game=self.game.name, name=ui.say("game", game=self.game.name))),
            tag("div.doors", (self.door(ui, name, enter) for name, enter in doors.items())),
        )

    def class_door(self) -> dict[str, Action]:
        """On a class's server, a pupil's or the teacher's."""
        if not (visit := self.shell.visit):
            return {}
        return {"class": self.going(Place.CLASS)} if visit.teacher else {"join": self.going(Place.JOIN)}

    def door(self, ui: Controls, name: str, enter: Action) -> Html:
        return ui.button(
            [tag("b", ui.say(f"section-{name}")), tag("span", ui.say(f"door-{name}"))], enter, "block door"
        )

    def begin(self) -> None:
        if self.game.waiting and not self.game.length:
            self.session.receive()
        self.workspace.go(Place.PLAY)
