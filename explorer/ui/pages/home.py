"""The first page: four ways in."""

from explorer.ui.page import Page, Widget
from explorer.view.html import button, tag

DOORS = {"learn": "learn", "play": "play", "explore": "odds", "teach": "position"}


class Home(Page):
    def build(self) -> list[Widget]:
        doors = [
            button([tag("b", self.say(f"section-{name}")), self.say(f"door-{name}")], "enter", page, kind="block door")
            for name, page in DOORS.items()
        ]
        return [self.panel(lambda: [tag("h1", "Rules Explorer"), tag("p", self.say(f"about-{self.game.name}")), doors])]

    def do_enter(self, page: str) -> None:
        if page == "play" and self.game.waiting and not self.game.length:
            self.session.receive()
        self.app.go(page)

    def click(self, square: str) -> None:
        self.do_enter("play")
