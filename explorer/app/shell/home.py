"""The first page: which game, its aim, and the ways in."""

from explorer.app.page import Page, Widgets
from explorer.app.page_id import PageId
from explorer.app.shell.sections import way_into
from explorer.draw.html import tag
from explorer.engine.spec import featured
from explorer.ui.actions import do
from explorer.ui.controls import Controls, big_button
from explorer.ui.static_board import StaticBoard


class Home(Page):
    def build(self) -> Widgets:
        self.on_board = StaticBoard(self.game, self.going(PageId.POSITION))
        return super().build()

    def draw(self, ui: Controls) -> object:
        sections = {"how": PageId.HOW} | self.class_section()
        sections |= {"play": way_into("play", self.workspace), "check": PageId.POSITION}
        # The header has only our own games, so this is the way back to any other that is open.
        games = [
            ui.action(f"game-{name}", do(self.workspace.switch, name), pressed=name == self.game.name)
            for name in dict.fromkeys([*featured(), *self.workspace.game_models])
        ]
        buttons = (
            big_button(
                ui,
                ui.say(f"section-{name}"),
                ui.say(f"section-{name}-about"),
                self.going(page_id),
                "first" * (name == "how"),
            )
            for name, page_id in sections.items()
        )
        return (
            tag("h1.title", "Rules Explorer"),
            tag("div.row.games", games),
            tag("p", ui.say("about", game=self.game.name, name=ui.say("game", game=self.game.name))),
            tag("div.big-buttons", buttons),
        )

    def class_section(self) -> dict[str, PageId]:
        """On a class's server, a pupil's or the teacher's."""
        if not (visitor := self.context.visitor):
            return {}
        if visitor.teacher:
            return {"class": PageId.CLASS}
        return {} if self.workspace.enrolment.with_friends else {"join": PageId.JOIN}
