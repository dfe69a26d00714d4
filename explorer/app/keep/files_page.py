"""Save and open."""

from collections.abc import Mapping
from functools import partial

from explorer.app.explore.exploration import LINK, Original
from explorer.app.game_models import GameModels
from explorer.app.keep.opening import open_text
from explorer.app.page import Page
from explorer.app.page_id import PageId
from explorer.app.workspace import Workspace
from explorer.draw import game_log
from explorer.draw.html import Html, join, tag
from explorer.draw.rulebook import board_name
from explorer.files import positions, records
from explorer.files.records import Saved
from explorer.ui.actions import Action, do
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
            self.earlier(ui),
            self.other_tabs(ui) if autosave.others else None,
            tag("p", ui.action("start-afresh", autosave.ask_to_erase)) if autosave.on else None,
        )

    def other_tabs(self, ui: Controls) -> Html:
        autosave = self.context.autosave
        tabs = (ui.button(when, do(autosave.turn_to, name)) for name, when in autosave.others)
        return join(tag("h3", ui.say("other-tabs")), tag("div.row", tabs))

    def earlier(self, ui: Controls) -> Html | None:
        analyses = self.models.exploration.earlier if self.models.has(GameModels.exploration) else ()
        games = [
            self.entry(ui, saved, "earlier-game", do(self.workspace.play, saved)) for saved in self.models.play.earlier
        ]
        games += [
            self.entry(ui, saved, "earlier-analysis", do(self.workspace.explore, Original(LINK, saved)))
            for saved in analyses
        ]
        return join(tag("h3", ui.say("set-aside")), games) if games else None

    def entry(self, ui: Controls, saved: Saved, key: str, reopen: Action) -> Html:
        game = saved.shown
        about = [game_log.who_plays(saved, ui.lang), board_name(game.rules.board_spec, ui.lang)]
        about += [ui.say("page-house")] * bool(game.rules.changes())
        label = tag("b", ui.say(key, about=" · ".join(about)), " ", ui.say("branch", n=game.state.turns))
        return ui.button([label, " ", game_log.last_turns(game, ui.lang, 1, True)], reopen, "block")

    def save_game(self) -> None:
        self._save("game", records.screen_record(self.workspace.on_screen()))

    def save_position(self) -> None:
        """A position's own format has no players' names, no seats and no half-played turn."""
        saved = self.workspace.on_screen()
        if saved.shown.state.rest or saved.seats or saved.names:
            self._save("position", records.position_record(saved))
        else:
            self._save("position", {"version": 1} | positions.position(records.storable(saved.shown)))

    def _save(self, what: str, data: Mapping[str, object]) -> None:
        self.context.download(f"{self.game.name}-{what}.json", records.file_text(data))

    def open_code(self) -> None:
        open_text(self.workspace, self.workspace.share_code)
        self.workspace.share_code = ""
