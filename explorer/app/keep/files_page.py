"""Save and open."""

from collections.abc import Mapping
from functools import partial

from explorer.app.keep.opening import open_text
from explorer.app.page import Page
from explorer.app.page_id import PageId
from explorer.app.play.branches import start_of
from explorer.app.workspace import Workspace
from explorer.draw import game_log
from explorer.draw.html import Html, join, tag
from explorer.draw.rulebook import board_name
from explorer.engine.game import Game
from explorer.files import positions, records
from explorer.ui.actions import do
from explorer.ui.controls import Controls, fields


class Files(Page):
    def draw(self, ui: Controls) -> object:
        workspace, autosave = self.workspace, self.context.autosave
        return (
            tag("p", ui.say("work-kept" if autosave.on and not autosave.failing else "nothing-kept")),
            tag(
                "div.row",
                ui.action("save-game", self.save_game, "primary"),
                ui.action("save-position", self.save_position),
                ui.action("page-progress", self.going(PageId.PROGRESS)) if workspace.progress.done else None,
                ui.action("share-own", self.going(PageId.LESSON)) if workspace.lesson.levels else None,
            ),
            tag("h3", ui.say("open")),
            ui.upload("open-file", partial(open_text, workspace)),
            ui.entry(ui.say("paste-code"), *workspace.bind(Workspace.share_code), rows=2),
            fields(ui.action("open-code", self.open_code)),
            self.branches(ui) if self.session.branches else None,
            self.other_tabs(ui) if autosave.others else None,
            tag("p", ui.action("start-afresh", autosave.ask_to_erase)) if autosave.on else None,
        )

    def other_tabs(self, ui: Controls) -> Html:
        autosave = self.context.autosave
        tabs = (ui.button(when, do(autosave.turn_to, name)) for name, when in autosave.others)
        return join(tag("h3", ui.say("other-tabs")), tag("div.row", tabs))

    def branches(self, ui: Controls) -> Html:
        ends = []
        for end in reversed(self.session.branches):
            label = tag("b", self.label(ui, end), " ", ui.say("branch", n=end.state.turns))
            told = [label, " ", game_log.last_turns(end, ui.lang, 1, True)]
            ends.append(ui.button(told, do(self.take_branch, end), "block"))
        return join(tag("h3", ui.say("branches")), ends)

    def label(self, ui: Controls, end: Game) -> str:
        """Which game a line belongs to: this one, or an earlier one with its players, board and rules."""
        start, rules = start_of(end), end.rules
        if start is self.session.line[0]:
            return ui.say("line-of-this-game")
        seats = self.session.seatings[start].seats if start in self.session.seatings else {}

        def player(colour: str) -> str:
            name = ui.say(f"player-{colour}")
            return f"{name} ({ui.say(f'seat-{seats[colour]}')})" if colour in seats else name

        told = [", ".join(" + ".join(map(player, side)) for side in rules.sides), board_name(rules.board_spec, ui.lang)]
        told += [ui.say("page-house")] * bool(rules.changes())
        kind = "earlier-game" if start.opening else "earlier-position"
        return ui.say(kind, about=" · ".join(told))

    def save_game(self) -> None:
        self._save("game", records.screen_record(self.session.saved()))

    def save_position(self) -> None:
        """A position's own format has no seats and no half-played turn."""
        if self.game.state.rest or self.session.seats:
            self._save("position", records.position_record(self.game, self.session.seats, self.session.open_hands))
        else:
            self._save("position", {"version": 1} | positions.position(records.storable(self.game)))

    def _save(self, what: str, data: Mapping[str, object]) -> None:
        self.context.download(f"{self.game.name}-{what}.json", records.file_text(data))

    def open_code(self) -> None:
        open_text(self.workspace, self.workspace.share_code)
        self.workspace.share_code = ""

    def take_branch(self, end: Game) -> None:
        self.session.take(end)
        self.workspace.go(PageId.PLAY)
