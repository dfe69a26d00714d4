"""Save and open."""

from collections.abc import Mapping

from explorer.app.page import Page
from explorer.engine.game import Game
from explorer.files import positions, records
from explorer.models.workspace import Place, Workspace
from explorer.view import story
from explorer.view.html import Html, join, tag
from explorer.widgets.actions import do
from explorer.widgets.controls import Controls, fields


class Files(Page):
    def draw(self, ui: Controls) -> object:
        workspace, keeper = self.workspace, self.shell.keeper
        return (
            tag("p", ui.say("work-kept" if keeper.on and not keeper.failing else "nothing-kept")),
            tag(
                "div.row",
                ui.action("save-game", self.save_game, "primary"),
                ui.action("save-position", self.save_position),
                ui.action("page-progress", self.going(Place.PROGRESS)) if workspace.progress.done else None,
                ui.action("share-own", self.going(Place.LESSON)) if workspace.lesson.levels else None,
            ),
            tag("h3", ui.say("open")),
            ui.upload("open-file", workspace.open),
            ui.entry(ui.say("paste-code"), *workspace.bind(Workspace.share_code), rows=2),
            fields(ui.action("open-code", self.open_code)),
            self.branches(ui) if self.session.branches else None,
            self.other_tabs(ui) if keeper.others else None,
        )

    def other_tabs(self, ui: Controls) -> Html:
        keeper = self.shell.keeper
        tabs = (ui.button(when, do(keeper.turn_to, name)) for name, when in keeper.others)
        return join(tag("h3", ui.say("other-tabs")), tag("div.row", tabs))

    def branches(self, ui: Controls) -> Html:
        ends = []
        for end in reversed(self.session.branches):
            told = [tag("b", ui.say("branch", n=end.table.turns)), " ", story.last_turns(end, ui.lang, 1, True)]
            ends.append(ui.button(told, do(self.take_branch, end), "block"))
        return join(tag("h3", ui.say("branches")), ends)

    def save_game(self) -> None:
        self._save("game", records.screen_record(self.session.saved()))

    def save_position(self) -> None:
        self._save("position", {"version": 1} | positions.position(records.storable(self.game)))

    def _save(self, what: str, data: Mapping[str, object]) -> None:
        self.shell.download(f"{self.game.name}-{what}.json", records.file_text(data))

    def open_code(self) -> None:
        self.workspace.open(self.workspace.share_code)
        self.workspace.share_code = ""

    def take_branch(self, end: Game) -> None:
        self.session.take(end)
        self.workspace.go(Place.PLAY)
