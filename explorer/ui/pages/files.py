"""Save and open."""

import json

from explorer.files import positions, records
from explorer.ui.page import Page, Widget
from explorer.view import story
from explorer.view.html import Html, button, join, tag


class Files(Page):
    def build(self) -> list[Widget]:
        code = self.entry(self.say("paste-code"), "", rows=2)
        return [
            self.panel(self.saving),
            code,
            self.row(self.button("open-code", lambda: self.app.open(code.value))),
            self.panel(self.branches),
        ]

    def saving(self) -> Html:
        saves = [self.action("save-game", "save", "game", "primary"), self.action("save-position", "save", "position")]
        saves += [self.action("page-progress", "go", "progress")] if self.app.progress.done else []
        saves += [self.action("share-own", "go", "lesson")] if self.app.page_named("lesson").levels else []
        return join(
            tag("p", self.say("nothing-kept")),
            tag("div.row", saves),
            tag("h3", self.say("open")),
            self.upload("open-file", "file"),
        )

    def branches(self) -> Html:
        ends = [
            button(
                [tag("b", self.say("branch", n=end.table.turns)), " ", story.last_turns(end, self.lang, 1, True)],
                "branch",
                n,
                kind="block",
            )
            for n, end in enumerate(self.session.branches)
        ]
        return join(tag("h3", self.say("branches")), ends[::-1]) if ends else Html()

    def do_save(self, what: str) -> None:
        session = self.session
        data = (
            records.record(session.line[-1], session.branches)
            if what == "game"
            else {"version": 1} | positions.position(self.game)
        )
        self.app.download(
            f"{self.game.name}-{'game' if what == 'game' else 'position'}.json",
            json.dumps(data, separators=(",", ":")) + "\n",
        )

    def do_branch(self, n: str) -> None:
        self.session.advance(self.session.branches[int(n)])
        self.app.go("play")

    def open_file(self, text: str) -> None:
        self.app.open(text)
