"""The first page: the ways in."""

from explorer.app.page import Page, Widgets
from explorer.engine.spec import featured
from explorer.models.page_id import PageId
from explorer.models.static_board import StaticBoard
from explorer.view.html import Html, tag
from explorer.widgets.actions import Action, do
from explorer.widgets.controls import Controls


class Home(Page):
    def build(self) -> Widgets:
        self.on_board = StaticBoard(self.game, self.going(PageId.POSITION))
        return super().build()

    def draw(self, ui: Controls) -> object:
        doors = self.class_door() | {
            "check": self.going(PageId.POSITION),
            "learn": self.going(PageId.LEARN if self.models.spec.teaching.course else PageId.PRACTICE),
            "play": self.begin,
            "explore": self.going(PageId.ODDS),
            "teach": self.going(PageId.LESSON),
        }
        # The header has only our own games, so this is the way back to any other that is open.
        games = [
            ui.action(f"game-{name}", do(self.workspace.switch, name), pressed=name == self.game.name)
            for name in dict.fromkeys([*featured(), *self.workspace.game_models])
        ]
        return (
            tag("h1.title", "Rules Explorer"),
            tag("div.row", games),
            tag("p", ui.say("about", game=self.game.name, name=ui.say("game", game=self.game.name))),
            tag("div.doors", (self.door(ui, name, enter) for name, enter in doors.items())),
        )

    def class_door(self) -> dict[str, Action]:
        """On a class's server, a pupil's or the teacher's."""
        if not (visitor := self.context.visitor):
            return {}
        return {"class": self.going(PageId.CLASS)} if visitor.teacher else {"join": self.going(PageId.JOIN)}

    def door(self, ui: Controls, name: str, enter: Action) -> Html:
        return ui.button(
            [tag("b", ui.say(f"section-{name}")), tag("span", ui.say(f"door-{name}"))], enter, "block door"
        )

    def begin(self) -> None:
        if self.game.waiting and not self.game.length:
            self.session.receive()
        self.workspace.go(PageId.PLAY)
